/* The rush bot's plans, on which the menu and the greedy bot draw too. */
#ifndef RULESETS_DIRT_BOMBS_TACTICS_H
#define RULESETS_DIRT_BOMBS_TACTICS_H

#include "bots/tactics.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

/* tactics.c */
bool am_db_spares_friends(const am_game *game, const struct order *attack);

/* shopping.c */
typedef point am_db_wish(const am_game *game, am_id piece, am_id area);
am_db_wish am_db_wanted_spot;
am_worth_it am_db_on_the_floor;
point am_db_refuge(const am_game *game, am_id area);
bool am_db_place_near(const am_game *game, am_id piece, struct order *order,
                      am_db_wish *wanted_spot, am_worth_it *suits);
bool am_db_plan_purchase(const am_game *game, struct order *order);
bool am_db_plan_placing(const am_game *game, am_id piece, struct order *order);
bool am_db_plan_drop(const am_game *game, am_id piece, struct order *order);
bool am_db_plan_leader(const am_game *game, struct order *order);

/* march.c. A snag is a piece in the way of a move, or zero. */
typedef am_id am_db_snag(const am_game *game, const struct order *move);
bool am_db_go_round(const am_game *game, struct order *move, point goal, am_db_snag *snag_on);
bool am_db_turn_to(const am_game *game, struct order *move, point goal);
am_id am_db_enemy_at_hand(const am_game *game, am_id piece, length reach);
am_id am_db_work_for(const am_game *game, am_id piece);
bool am_db_go_to_work(const am_game *game, struct order *move, am_id work);
bool am_db_plan_leaving(const am_game *game, am_id piece, struct order *order);
bool am_db_plan_march(const am_game *game, am_id piece, struct order *order);

#endif
