/* Who goes first, in every ruleset. See am_roll_off(3). */
#ifndef ARMYMEN_ROLL_OFF_H
#define ARMYMEN_ROLL_OFF_H

#include <armymen/dice.h>
#include <armymen/outcome.h>

#ifdef __cplusplus
extern "C" {
#endif

enum am_roll_off_outcome {
    AM_ROLL_OFF_FIRST_WINS = 0,
    AM_ROLL_OFF_TIE = 1,
    AM_ROLL_OFF_SECOND_WINS = 2
};

AM_API am_status am_initiative(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                               am_error *error);
AM_API am_status am_roll_off(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                             am_error *error);

#ifdef __cplusplus
}
#endif

#endif
