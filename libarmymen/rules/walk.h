/* Enumerating dice: a walk over every result of every throw that a function makes.
 *
 * The function is run again and again. Each run replays the last one's throws up to the deepest
 * that has another result to give, like an odometer. */
#ifndef RULES_WALK_H
#define RULES_WALK_H

#include "base/error.h"
#include "rules/spread.h"

enum { DEEPEST_WALK = 64, MOST_RUNS = 1000000, SPARE_BRANCHES = 128 };

/* Effort is counted in throws. A walk is not judged too long until it has had its trial. */
enum { TRIAL_EFFORT = 350000, EFFORT_OF_A_CALL = 50 };

/* One throw of the current run. */
struct fork {
    struct throw throw;
    int32_t branch_count, taken, capacity;
    bool allocated;     /* its branches are not among the walk's spares */
    uint32_t first_run; /* that came this way */
    struct branch *branches;
    struct weight so_far; /* of the run, up to and with this throw */
};

enum stumble { NO_STUMBLE, NOT_PURE, TOO_DEEP, TOO_WIDE, TOO_MANY_RUNS, NO_ROOM };

struct walk {
    uint32_t depth;    /* throws made in this run */
    uint32_t replayed; /* throws that this run must make as the last one did */
    uint32_t runs;
    uint64_t effort;
    enum stumble stumble; /* ends the walk for good */

    /* For a walk that sets out from a junction: the results that lead there, which come first. */
    const int32_t *lead;
    size_t lead_left;
    bool stops_at_junctions;
    int32_t junction; /* where this run stopped, or 0 */

    uint32_t forks_used, spares_used; /* the rest of these two arrays is never read */
    struct fork forks[DEEPEST_WALK];
    struct branch spares[SPARE_BRANCHES];
};

void am_walk_begin(struct walk *walk);
void am_walk_release(struct walk *walk);

int32_t am_walk_throw(struct walk *walk, const struct throw *throw);

/* Ends a run and gives its weight. After the last it is false, and the walk is at its start. */
bool am_walk_on(struct walk *walk, struct weight *weight);

am_status am_walk_status(const struct walk *walk, am_error *error);

#endif
