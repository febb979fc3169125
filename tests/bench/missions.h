/* Missions for any ruleset, each with as many layouts as one cares to number. */
#ifndef MISSIONS_H
#define MISSIONS_H

#include <armymen/armymen.h>

/* Each is named for what green must do. Green is side 1, and starts in the south. */
enum mission_kind { ESCAPE, TAKE, DEFEND, KILL, SURVIVE, MISSION_KINDS };

struct mission {
    const char *ruleset;
    enum mission_kind kind;
    /* Tan is three times as strong, has no goal, and holds still out of range of green's. */
    bool unopposed;
    uint32_t layout;
};

const char *mission_name(enum mission_kind kind);

/* The number of a set's nth layout. No layout is in both sets. */
uint32_t mission_layout(bool tuning, uint32_t n);

/* A game that has not been started, or NULL with the error, which must be given. The seed changes
 * only the dice. The area is named
 * "objective", and the marked man "Quarry". */
am_game *mission_new(const struct mission *mission, uint64_t seed, am_error *error);

#endif
