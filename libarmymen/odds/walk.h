/* Enumerating dice: a walk over every result of every throw that a function makes.
 *
 * The function is run again and again. Each run replays the last one's throws up to the deepest
 * that has another result to give, like an odometer. */
#ifndef ODDS_WALK_H
#define ODDS_WALK_H

#include "core/dice.h"
#include "odds/weight.h"

enum { DEEPEST_WALK = 64, MOST_RUNS = 1000000, MOST_RESULTS = 1001 };

/* One throw of the current run. */
struct fork {
    int32_t count, sides, hit_faces; /* hit_faces is 0 for a total */
    int32_t lowest, result_count, taken;
    struct weight *weights; /* of each result */
    size_t capacity;
    struct weight so_far; /* of the run, up to and with this throw */
};

enum stumble { NO_STUMBLE, NOT_PURE, TOO_DEEP, TOO_WIDE, TOO_MANY_RUNS, NO_ROOM };

struct walk {
    uint32_t depth;    /* throws made in this run */
    uint32_t replayed; /* throws that this run must make as the last one did */
    uint32_t runs;
    enum stumble stumble; /* ends the walk for good */
    struct fork forks[DEEPEST_WALK];
};

int32_t am_walk_throw(struct walk *walk, const struct roll *roll);

/* Ends a run and gives its weight. After the last it is false, and the walk is at its start. */
bool am_walk_on(struct walk *walk, struct weight *weight);

am_status am_walk_status(const struct walk *walk, am_error *error);
void am_walk_free(struct walk *walk);

#endif
