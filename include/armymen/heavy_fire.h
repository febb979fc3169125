/* The resolver of Heavy Fire. See am_heavy_fire_shot(3). */
#ifndef ARMYMEN_HEAVY_FIRE_H
#define ARMYMEN_HEAVY_FIRE_H

#include <armymen/dice.h>
#include <armymen/outcome.h>

#ifdef __cplusplus
extern "C" {
#endif

enum am_heavy_fire_shot_outcome {
    AM_HEAVY_FIRE_MISS = 0,
    AM_HEAVY_FIRE_SUPPRESSED = 1,
    AM_HEAVY_FIRE_WOUNDED = 2,
    AM_HEAVY_FIRE_KILLED = 3
};

AM_API am_status am_heavy_fire_shot(const am_rules *rules, am_dice *dice, am_id unit,
                                    double distance, bool cover, bool near_officer, bool wounded,
                                    am_outcome *outcome, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
