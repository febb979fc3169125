/* Enumerating dice: a walk over every result of every throw that a function makes. */
#include "odds/walk.h"

#include <stdlib.h>

/* Takes in one more die, whose faces add 0 to most: each equally likely for a total; for hits, 0
 * in `misses` ways and 1 in `hits`. While this runs, a numerator counts ways. */
static void add_die(struct weight *weights, int32_t known, int32_t most, uint64_t misses,
                    uint64_t hits)
{
    double sides = (double)(misses + hits * (uint64_t)most);
    for (int32_t sum = known + most - 1; sum >= 0; sum--) {
        struct weight total = {0};
        for (int32_t step = sum < known ? 0 : sum - known + 1; step <= most && step <= sum;
             step++) {
            uint64_t ways = step ? hits : misses;
            total.numerator += weights[sum - step].numerator * ways;
            total.rough += weights[sum - step].rough * (double)ways / sides;
        }
        weights[sum] = total;
    }
}

static enum stumble weigh(struct fork *fork)
{
    bool total = fork->hit_faces == 0, certain = fork->hit_faces == fork->sides;
    struct weight hit = am_weight(total ? 1 : (uint64_t)fork->hit_faces, (uint64_t)fork->sides);
    int32_t most = total ? fork->sides - 1 : !certain;
    int64_t result_count = (int64_t)fork->count * most + 1;
    if (result_count > MOST_RESULTS)
        return TOO_WIDE;
    if (am_reserve(&fork->weights, &fork->capacity, (size_t)result_count, sizeof hit, NULL))
        return NO_ROOM;
    fork->lowest = total || certain ? fork->count : 0;
    fork->result_count = (int32_t)result_count;

    uint64_t all_ways = 1; /* 0 once it has overflowed */
    fork->weights[0] = am_weight(1, 1);
    for (int32_t die = 0; most && die < fork->count; die++) {
        add_die(fork->weights, die * most + 1, most, total ? 1 : hit.denominator - hit.numerator,
                hit.numerator);
        all_ways = all_ways <= UINT64_MAX / hit.denominator ? all_ways * hit.denominator : 0;
    }
    for (struct weight *each = fork->weights; each < fork->weights + result_count; each++)
        *each =
            all_ways ? am_weight(each->numerator, all_ways) : (struct weight){0, 0, each->rough};
    return NO_STUMBLE;
}

static enum stumble enter(struct walk *walk, const struct roll *roll)
{
    if (walk->depth == DEEPEST_WALK)
        return TOO_DEEP;
    struct fork *fork = &walk->forks[walk->depth];
    int32_t hit_faces = roll->need_most ? roll->need_most - roll->need + 1 : 0;
    bool same =
        fork->count == roll->count && fork->sides == roll->sides && fork->hit_faces == hit_faces;
    if (walk->depth < walk->replayed)
        return same ? NO_STUMBLE : NOT_PURE;

    fork->taken = 0;
    fork->count = roll->count;
    fork->sides = roll->sides;
    fork->hit_faces = hit_faces;
    return same ? NO_STUMBLE : weigh(fork);
}

int32_t am_walk_throw(struct walk *walk, const struct roll *roll)
{
    if (walk->stumble || (walk->stumble = enter(walk, roll)))
        return roll->need_most ? 0 : roll->count;
    struct fork *fork = &walk->forks[walk->depth++];
    if (walk->depth >= walk->replayed) {
        struct weight own = fork->weights[fork->taken];
        fork->so_far = fork == walk->forks ? own : am_weight_times(fork[-1].so_far, own);
    }
    return fork->lowest + fork->taken;
}

bool am_walk_on(struct walk *walk, struct weight *weight)
{
    uint32_t depth = walk->depth;
    if (!walk->stumble && depth < walk->replayed)
        walk->stumble = NOT_PURE;
    if (walk->stumble)
        return false;

    *weight = depth ? walk->forks[depth - 1].so_far : am_weight(1, 1);
    while (depth && ++walk->forks[depth - 1].taken == walk->forks[depth - 1].result_count)
        depth--;
    walk->replayed = depth;
    walk->depth = 0;
    if (++walk->runs == MOST_RUNS && depth)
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
        return AM_FAIL(error, AM_LIMIT, "exact odds allow at most %d runs", MOST_RUNS);
    default:
        return AM_OUT_OF_MEMORY(error);
    }
}

void am_walk_free(struct walk *walk)
{
    for (int i = 0; walk && i < DEEPEST_WALK; i++)
        free(walk->forks[i].weights);
    free(walk);
}
