/* The resolvers of the one-page game. See am_one_page_shot(3). */
#ifndef ARMYMEN_ONE_PAGE_H
#define ARMYMEN_ONE_PAGE_H

#include <armymen/dice.h>
#include <armymen/outcome.h>

#ifdef __cplusplus
extern "C" {
#endif

enum am_one_page_shot_outcome { AM_ONE_PAGE_MISS = 0, AM_ONE_PAGE_KILLED = 1 };

enum am_one_page_melee_outcome {
    AM_ONE_PAGE_ATTACKER_WINS = 0,
    AM_ONE_PAGE_TIE = 1,
    AM_ONE_PAGE_DEFENDER_WINS = 2
};

enum am_one_page_blast_outcome { AM_ONE_PAGE_LOSSES = 0 };

AM_API am_status am_one_page_shot(const am_rules *rules, am_dice *dice, am_id unit, double distance,
                                  bool prone, am_outcome *outcome, am_error *error);
AM_API am_status am_one_page_melee(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                   am_error *error);
AM_API am_status am_one_page_blast(const am_rules *rules, am_dice *dice, int32_t men,
                                   am_outcome *outcome, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
