/* What the bots' own files share. */
#ifndef BOTS_BOTS_H
#define BOTS_BOTS_H

#include "core/action.h"

/* Each bot's dice come from streams that are far from the game's own, and from each other's. */
#define RANDOM_STREAMS (UINT64_C(2) << 62)
#define SEARCH_STREAMS (UINT64_C(3) << 62)

static inline int32_t am_bot_to_play(const am_game *game)
{
    return am_side_of(game, game->state->side)->bot;
}

/* The greedy order for the side whose go it is. Its verb is NULL if there is none. */
void am_plan_greedily(const am_game *game, bool may_move, struct order *order);

/* One step of am_game_play(): an action, real or imagined by the search bot. The search is kept
 * from one call to the next, and has no view while none is under way. */
struct search;
am_status am_play_a_little(am_game *game, struct search *search, am_error *error);

/* Refuses an order with no verb. */
am_status am_check_choice(const am_game *game, const struct order *order, am_error *error);

#endif
