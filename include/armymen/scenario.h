/* Setting a game up from YAML or JSON. See am_scenario_open(3) and armymen-scenario(5). */
#ifndef ARMYMEN_SCENARIO_H
#define ARMYMEN_SCENARIO_H

#include <armymen/game.h>

#ifdef __cplusplus
extern "C" {
#endif

AM_API am_game *am_scenario_open(const char *path, uint64_t seed, am_error *error);
AM_API am_game *am_scenario_read(const char *data, size_t data_size, const char *name,
                                 uint64_t seed, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
