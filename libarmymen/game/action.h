/* Checking an order, and applying it whole or not at all. */
#ifndef GAME_ACTION_H
#define GAME_ACTION_H

#include "game/order.h"

am_status am_check_playing(const am_game *game, am_error *error);

am_status am_check_order(const am_game *game, struct order *order, am_error *error);
am_status am_check_enemy(const am_game *game, const struct order *order, const char *rule,
                         am_error *error);
bool am_is_legal(const am_game *game, const struct order *order);
bool am_is_legal_on(const am_game *game, am_id target, const void *order); /* for searches */

/* The same, and notes in the order if the check found nothing in it to settle. */
bool am_vet(const am_game *game, struct order *order);

/* Makes room for the pieces and the events that one change can bring. */
am_status am_prepare_for_change(am_game *game, am_error *error);

/* With no dice, these use the game's own. */
am_status am_apply_order(am_game *game, struct order *order, am_dice *dice, am_error *error);
typedef am_status am_change(am_game *game, const struct order *order, am_error *error);
am_status am_transact(am_game *game, am_change *change, const struct order *order, am_dice *dice,
                      am_error *error);

/* Takes the orders that a ruleset offers. */
struct offers {
    const am_game *game;
    void (*take)(struct offers *offers, const struct order *order);
};

/* Passes the order on if it is legal. */
void am_offer(struct offers *offers, const struct order *order);

static inline bool am_can_act(const am_game *game, am_id piece)
{
    const struct piece *own = am_piece_of(game, piece);
    return own->side == game->state->side && am_is_at_hand(own) &&
           am_ruleset_of(game)->can_act(game, piece);
}

#endif
