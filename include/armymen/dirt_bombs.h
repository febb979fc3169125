/* The resolvers of Dirt Bombs. See am_dirt_bombs_shot(3). */
#ifndef ARMYMEN_DIRT_BOMBS_H
#define ARMYMEN_DIRT_BOMBS_H

#include <armymen/dice.h>
#include <armymen/outcome.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Of a shot, a blast and the wire, where a miss is named "unharmed". */
enum am_dirt_bombs_harm {
    AM_DIRT_BOMBS_MISS = 0,
    AM_DIRT_BOMBS_WOUNDED = 1,
    AM_DIRT_BOMBS_KILLED = 2
};

enum am_dirt_bombs_scatter_outcome {
    AM_DIRT_BOMBS_CENTER = 0,
    AM_DIRT_BOMBS_NORTH = 1,
    AM_DIRT_BOMBS_EAST = 2,
    AM_DIRT_BOMBS_SOUTH = 3,
    AM_DIRT_BOMBS_WEST = 4
};

AM_API am_status am_dirt_bombs_shot(const am_rules *rules, am_dice *dice, am_id weapon,
                                    double distance, bool cover, bool binoculars, bool wounded,
                                    am_outcome *outcome, am_error *error);
AM_API am_status am_dirt_bombs_scatter(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                       am_error *error);
AM_API am_status am_dirt_bombs_blast(const am_rules *rules, am_dice *dice, double gap,
                                     am_outcome *outcome, am_error *error);
AM_API am_status am_dirt_bombs_wire(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                    am_error *error);
AM_API am_status am_dirt_bombs_price(const am_rules *rules, am_dice *dice, am_id unit, am_id second,
                                     am_id third, bool sprinting, am_outcome *outcome,
                                     am_error *error);
AM_API am_status am_dirt_bombs_haggle(const am_rules *rules, am_dice *dice, int32_t first,
                                      int32_t second, am_outcome *outcome, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
