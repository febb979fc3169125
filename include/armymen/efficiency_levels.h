/* The resolver of the efficiency levels game. See am_efficiency_levels_fire(3). */
#ifndef ARMYMEN_EFFICIENCY_LEVELS_H
#define ARMYMEN_EFFICIENCY_LEVELS_H

#include <armymen/squads.h>

#ifdef __cplusplus
extern "C" {
#endif

AM_API am_status am_efficiency_levels_fire(const am_rules *rules, am_dice *dice, int32_t men,
                                           bool machine_gun, bool cover, am_outcome *outcome,
                                           am_error *error);

#ifdef __cplusplus
}
#endif

#endif
