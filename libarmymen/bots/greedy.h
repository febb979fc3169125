/* The greedy bot: one policy for every game, which plays the scenario without search. */
#ifndef BOTS_GREEDY_H
#define BOTS_GREEDY_H

#include "bots/doctrine.h"

/* For a piece that can act; with piece 0, for a side that has none. The game is nobody else's, as
 * the bot tries places on it, and is left as it was. */
am_status am_plan_by_doctrine(am_game *game, am_id piece, struct order *order, am_error *error);

/* The rest are for a doctrine's own plan, and for a piece on the field.
 *
 * A shot or a move, with what it gains; or else 0, and whatever the bot hold would do. */
int32_t am_act_greedily(struct greed *greed, am_id piece, struct order *order);

/* Aims a shot, which may name a weapon of that reach, at the best target for whom it is legal.
 * Gives what it gains, or 0 if there is none. */
int32_t am_aim_greedily(struct greed *greed, struct order *shot, length reach);

/* For a piece that the ruleset's own plan moves better, such as a vehicle. It takes that plan's
 * order, unless it has somewhere to be. */
void am_follow_intent(struct greed *greed, am_id piece, struct order *order);

#endif
