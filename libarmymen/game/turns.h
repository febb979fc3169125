/* The start of a game, and the passing of goes and turns. */
#ifndef GAME_TURNS_H
#define GAME_TURNS_H

#include "position/game.h"

static inline am_id am_next_side(const am_game *game, am_id side)
{
    return side % game->state->side_count + 1;
}

am_status am_start(am_game *game, am_dice *dice, am_error *error);

/* GR-5, for two sides: finds who goes first, unless the set-up has said. */
am_status am_roll_for_first(am_game *game, am_error *error);

/* GR-5: puts the sides that have a place in a new order. */
am_status am_roll_for_order(am_game *game, const char *rule, am_error *error);

/* The side with the next place after this one, or zero. */
am_id am_side_after(const am_game *game, int32_t place);

void am_give_go(am_game *game, am_id side);

/* Ends a full round. False if that ends the game. */
bool am_next_turn(am_game *game);

#endif
