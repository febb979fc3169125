/* Games for the suites that try one field in many rulesets. */
#ifndef TESTS_FIELDS_H
#define TESTS_FIELDS_H

#include "position/pieces.h"
#include "support.h"

static const struct {
    const char *ruleset, *man, *wall;
} GAMES[] = {
    {"one-page", "rifleman", "obstacle"},       {"heavy-fire", "rifleman", "obstacle"},
    {"dirt-bombs", "leader", "wall"},           {"sandtrap", "rifleman", "building"},
    {"kriegsspiel", "section", "obstacle"},     {"rally-zone", "squad", "obstacle"},
    {"efficiency-levels", "squad", "obstacle"}, {"dice-allocation", "infantry", "obstacle"},
    {"island-assault", "infantry", "obstacle"},
};

/* One man a side, in opposite corners of a field of 100 inches. */
static inline am_game *two_men(int which, const char *more)
{
    char green[80], tan[80];
    snprintf(green, sizeof green, "[{type: %s, at: [2.5, 2.5]}]", GAMES[which].man);
    snprintf(tan, sizeof tan, "[{type: %s, at: [97.5, 97.5]}]", GAMES[which].man);
    return laid_out(GAMES[which].ruleset, more, green, tan);
}

static inline void add_terrain(am_game *game, const char *kind, am_terrain terrain)
{
    terrain.size = sizeof terrain;
    snprintf(terrain.kind, sizeof terrain.kind, "%s", kind);
    MADE(am_game_add_terrain(game, &terrain, &error));
}

static inline double between(double low, double high)
{
    return low + (high - low) * below(1000000) / 1e6;
}

static inline point spot(double x, double y)
{
    return (point){(length)lround(x * INCH), (length)lround(y * INCH)};
}

/* One draw at a time, since compilers differ in the order of a call's arguments. */
static inline point spot_between(double low, double high)
{
    double x = between(low, high);
    return spot(x, between(low, high));
}

#endif
