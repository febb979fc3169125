/* The resolvers of the dice allocation game. See am_dice_allocation_fire(3). */
#ifndef ARMYMEN_DICE_ALLOCATION_H
#define ARMYMEN_DICE_ALLOCATION_H

#include <armymen/squads.h>

#ifdef __cplusplus
extern "C" {
#endif

enum am_dice_allocation_umpire_outcome {
    AM_DICE_ALLOCATION_CARRY_ON = 0,
    AM_DICE_ALLOCATION_DEFEND = 1
};

AM_API am_status am_dice_allocation_fire(const am_rules *rules, am_dice *dice, int32_t pool,
                                         am_id firer, am_id target, bool cover, bool long_range,
                                         am_outcome *outcome, am_error *error);
AM_API am_status am_dice_allocation_morale(const am_rules *rules, am_dice *dice,
                                           am_outcome *outcome, am_error *error);
AM_API am_status am_dice_allocation_umpire(const am_rules *rules, am_dice *dice, int32_t lost,
                                           int32_t enemy_lost, am_outcome *outcome,
                                           am_error *error);

#ifdef __cplusplus
}
#endif

#endif
