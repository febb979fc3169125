/* The parts of the greedy bot. Each plan is false if it has no legal order to give. */
#ifndef RULESETS_SANDTRAP_TACTICS_H
#define RULESETS_SANDTRAP_TACTICS_H

#include "rulesets/sandtrap/ground.h"

/* Where a piece means to go. */
struct aim {
    point at;
    length stop_short;
    bool stays;
};

static inline bool try_order(const am_game *game, struct order *order, struct order trial)
{
    bool legal = am_is_legal(game, &trial);
    if (legal)
        *order = trial;
    return legal;
}

/* strategy.c */
struct aim am_st_aim_of(const am_game *game, am_id piece);
am_id am_st_cut_off_friend(const am_game *game, am_id piece);
am_id am_st_nearest_marker(const am_game *game, am_id piece);

/* maneuver.c */
bool am_st_plan_maneuver(const am_game *game, am_id piece, struct order *order);
bool am_st_plan_leaving(const am_game *game, am_id piece, point toward, struct order *order);

/* gunnery.c */

bool am_st_plan_fire(const am_game *game, am_id piece, struct order *order);

#endif
