/* The bots that do not search: greedy, rush, hold and random. */
#ifndef BOTS_SIMPLE_H
#define BOTS_SIMPLE_H

#include "game/order.h"

/* Each bot's dice come from streams that are far from the game's own, and from each other's. */
#define RANDOM_STREAMS (UINT64_C(2) << 62)
#define SEARCH_STREAMS (UINT64_C(3) << 62)

static inline int32_t am_bot_to_play(const am_game *game)
{
    return am_side_of(game, game->state->side)->bot;
}

/* The greedy order for the side whose go it is, on a game that is nobody else's. Its verb is NULL
 * if there is none. */
am_status am_plan_greedily(am_game *game, struct order *order, am_error *error);

/* The same for rush, or for hold if it may not move. They only read the game. */
void am_plan_rashly(const am_game *game, bool may_move, struct order *order);

/* Refuses an order with no verb. */
am_status am_check_choice(const am_game *game, const struct order *order, am_error *error);

/* The order of rush, hold or random, whichever plays the side whose go it is. */
void am_choose_simply(const am_game *game, struct order *order);

#endif
