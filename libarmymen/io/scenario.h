/* The scenario reader, for one who edits the document first. */
#ifndef IO_SCENARIO_H
#define IO_SCENARIO_H

#include "io/document.h"
#include "io/formats.h"
#include "position/game.h"

#include <armymen/game.h>

struct scenario_request {
    uint64_t seed;
    const am_script *script; /* or NULL */
    am_game *game;           /* the caller's to free, even after a failure */
};

/* Its context is a scenario_request. */
am_builder am_build_scenario;

#endif
