/* The resolvers of the island assault game. See am_island_assault_fire(3). */
#ifndef ARMYMEN_ISLAND_ASSAULT_H
#define ARMYMEN_ISLAND_ASSAULT_H

#include <armymen/squads.h>

#ifdef __cplusplus
extern "C" {
#endif

AM_API am_status am_island_assault_fire(const am_rules *rules, am_dice *dice, am_id quality,
                                        am_id firer, am_id target, bool cover, am_outcome *outcome,
                                        am_error *error);
AM_API am_status am_island_assault_orders(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                          am_error *error);
AM_API am_status am_island_assault_morale(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                          am_error *error);

#ifdef __cplusplus
}
#endif

#endif
