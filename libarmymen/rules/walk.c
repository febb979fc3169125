/* Enumerating dice: a walk over every result of every throw that a function makes. */
#include "rules/walk.h"

#include <stdlib.h>
#include <string.h>

enum { RUNS_A_FORECAST = 256 };

void am_walk_begin(struct walk *walk)
{
    memset(walk, 0, offsetof(struct walk, forks));
}

void am_walk_release(struct walk *walk)
{
    for (uint32_t i = 0; i < walk->forks_used; i++)
        if (walk->forks[i].allocated)
            free(walk->forks[i].branches);
}

static bool make_room(struct walk *walk, struct fork *fork, int32_t needed)
{
    bool spare = !fork->allocated && walk->spares_used + (uint32_t)needed <= SPARE_BRANCHES;
    struct branch *branches =
        spare ? walk->spares + walk->spares_used : malloc((size_t)needed * sizeof *branches);
    if (!branches)
        return false;
    if (fork->allocated)
        free(fork->branches);
    walk->spares_used += spare ? (uint32_t)needed : 0;
    fork->branches = branches;
    fork->capacity = needed;
    fork->allocated = !spare;
    return true;
}

static enum stumble spread(struct walk *walk, struct fork *fork, const struct throw *throw)
{
    int64_t results = am_result_count(throw);
    if (results > MOST_RESULTS)
        return TOO_WIDE;
    int32_t needed = throw->banded ? MOST_BANDS : (int32_t)results;
    if (needed > fork->capacity && !make_room(walk, fork, needed))
        return NO_ROOM;
    fork->throw = *throw;
    fork->branch_count = am_spread(throw, fork->branches);
    return NO_STUMBLE;
}

/* Field by field, since a wide load of what was just stored in pieces would stall. */
static bool is_same(const struct throw *a, const struct throw *b)
{
    return a->count == b->count && a->sides == b->sides && a->hit_faces == b->hit_faces &&
           a->banded == b->banded && a->marks[0] == b->marks[0] && a->marks[1] == b->marks[1];
}

static enum stumble enter(struct walk *walk, const struct throw *throw)
{
    if (walk->depth == DEEPEST_WALK)
        return TOO_DEEP;
    struct fork *fork = &walk->forks[walk->depth];
    if (walk->depth < walk->replayed)
        return is_same(&fork->throw, throw) ? NO_STUMBLE : NOT_PURE;

    if (walk->depth == walk->forks_used)
        walk->forks[walk->forks_used++] = (struct fork){0};
    fork->taken = 0;
    fork->first_run = walk->runs;
    return is_same(&fork->throw, throw) ? NO_STUMBLE : spread(walk, fork, throw);
}

int32_t am_walk_throw(struct walk *walk, const struct throw *throw)
{
    walk->effort++;
    if (walk->lead_left) {
        walk->lead_left--;
        return *walk->lead++;
    }
    if (walk->stumble || (walk->stumble = enter(walk, throw)))
        return throw->hit_faces ? 0 : throw->count;
    struct fork *fork = &walk->forks[walk->depth++];
    const struct branch *branch = &fork->branches[fork->taken];
    if (walk->depth >= walk->replayed)
        fork->so_far =
            fork == walk->forks ? branch->weight : am_weight_times(fork[-1].so_far, branch->weight);
    return branch->result;
}

/* The runs that the whole walk will take, if each fork's later branches are like its earlier. */
static double forecast(const struct walk *walk)
{
    double whole = 1;                /* of the branch that the fork is on */
    uint32_t since = walk->runs - 1; /* that branch's first run */
    for (uint32_t i = walk->depth; i-- > 0;) {
        const struct fork *fork = &walk->forks[i];
        double done = since - fork->first_run, seen = walk->runs - since;
        double each = fork->taken ? done / fork->taken : seen >= RUNS_A_FORECAST ? whole : 0;
        whole += done + (fork->branch_count - fork->taken - 1) * (each > seen ? each : seen);
        since = fork->first_run;
    }
    return whole;
}

bool am_walk_on(struct walk *walk, struct weight *weight)
{
    uint32_t depth = walk->depth;
    if (!walk->stumble && depth < walk->replayed)
        walk->stumble = NOT_PURE;
    if (walk->stumble)
        return false;

    *weight = depth ? walk->forks[depth - 1].so_far : AM_CERTAIN;
    bool hopeless = ++walk->runs % RUNS_A_FORECAST == 0 && walk->effort > TRIAL_EFFORT &&
                    forecast(walk) > MOST_RUNS;
    while (depth && ++walk->forks[depth - 1].taken == walk->forks[depth - 1].branch_count)
        depth--;
    walk->replayed = depth;
    walk->depth = 0;
    if (depth && (hopeless || walk->runs == MOST_RUNS))
        walk->stumble = TOO_MANY_RUNS;
    return depth > 0;
}

am_status am_walk_status(const struct walk *walk, am_error *error)
{
    switch (walk->stumble) {
    case NO_STUMBLE:
        return AM_OK;
    case NOT_PURE:
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "the function is not pure: given the same dice, it did something else");
    case TOO_DEEP:
        return AM_FAIL(error, AM_LIMIT, "exact odds follow at most %d throws", DEEPEST_WALK);
    case TOO_WIDE:
        return AM_FAIL(error, AM_LIMIT, "exact odds allow a throw at most %d results",
                       MOST_RESULTS);
    case TOO_MANY_RUNS:
        return AM_FAIL(error, AM_LIMIT,
                       "exact odds allow at most %d runs: throw dice together, or fewer",
                       MOST_RUNS);
    default:
        return AM_OUT_OF_MEMORY(error);
    }
}
