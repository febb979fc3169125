/* The resolvers of Richard Clarke's kriegsspiel. See am_kriegsspiel_fire(3). */
#ifndef ARMYMEN_KRIEGSSPIEL_H
#define ARMYMEN_KRIEGSSPIEL_H

#include <armymen/squads.h>

#ifdef __cplusplus
extern "C" {
#endif

enum am_kriegsspiel_target {
    AM_KRIEGSSPIEL_GREAT = 0,
    AM_KRIEGSSPIEL_OK = 1,
    AM_KRIEGSSPIEL_POOR = 2
};

enum am_kriegsspiel_fire_outcome { AM_KRIEGSSPIEL_HITS = 0, AM_KRIEGSSPIEL_PINNED = 1 };

enum am_kriegsspiel_wound_outcome {
    AM_KRIEGSSPIEL_CLOSE_SHAVE = 0,
    AM_KRIEGSSPIEL_WOUNDED = 1,
    AM_KRIEGSSPIEL_KILLED = 2
};

AM_API am_status am_kriegsspiel_fire(const am_rules *rules, am_dice *dice, int32_t pool,
                                     double distance, int32_t target, am_outcome *outcome,
                                     am_error *error);
AM_API am_status am_kriegsspiel_wound(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                      am_error *error);
AM_API am_status am_kriegsspiel_umpire(const am_rules *rules, am_dice *dice, bool surprise,
                                       bool moved_in_open, bool cover, bool firer_pinned,
                                       am_outcome *outcome, am_error *error);
AM_API am_status am_kriegsspiel_move(const am_rules *rules, am_dice *dice, int32_t pool, am_id unit,
                                     am_outcome *outcome, am_error *error);
AM_API am_status am_kriegsspiel_spot(const am_rules *rules, am_dice *dice, int32_t pool,
                                     am_outcome *outcome, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
