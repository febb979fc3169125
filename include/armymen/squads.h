/* What the resolvers of the five squad games share. See am_rally_zone_fire(3). */
#ifndef ARMYMEN_SQUADS_H
#define ARMYMEN_SQUADS_H

#include <armymen/dice.h>
#include <armymen/outcome.h>

enum am_squad_test_outcome { AM_SQUAD_PASSES = 0, AM_SQUAD_FAILS = 1 };

#endif
