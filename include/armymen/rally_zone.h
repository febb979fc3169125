/* The resolvers of the Rally Zone game. See am_rally_zone_fire(3). */
#ifndef ARMYMEN_RALLY_ZONE_H
#define ARMYMEN_RALLY_ZONE_H

#include <armymen/squads.h>

#ifdef __cplusplus
extern "C" {
#endif

enum am_rally_zone_fire_outcome {
    AM_RALLY_ZONE_MISS = 0,
    AM_RALLY_ZONE_CASUALTY = 1,
    AM_RALLY_ZONE_CASUALTY_AND_RALLY_ZONE = 2
};

enum am_rally_zone_snipe_outcome { AM_RALLY_ZONE_SNIPER_MISSES = 0, AM_RALLY_ZONE_KILLED = 1 };

AM_API am_status am_rally_zone_fire(const am_rules *rules, am_dice *dice, int32_t men,
                                    bool machine_gun, bool cover, am_outcome *outcome,
                                    am_error *error);
AM_API am_status am_rally_zone_mortar(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                      am_error *error);
AM_API am_status am_rally_zone_rally(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                     am_error *error);
AM_API am_status am_rally_zone_officer(const am_rules *rules, am_dice *dice, int32_t attempt,
                                       int32_t bonus_die, am_outcome *outcome, am_error *error);
AM_API am_status am_rally_zone_snipe(const am_rules *rules, am_dice *dice, int32_t points,
                                     am_outcome *outcome, am_error *error);
AM_API am_status am_rally_zone_morale(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                      am_error *error);
AM_API am_status am_rally_zone_card(const am_rules *rules, am_dice *dice, int32_t cards,
                                    am_outcome *outcome, am_error *error);
AM_API am_status am_rally_zone_site(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                    am_error *error);

#ifdef __cplusplus
}
#endif

#endif
