/* The results that one throw can have, and the weight of each. */
#include "rules/spread.h"

/* One die adds 0 to `most`: 0 in `misses` ways, and each of the others in `hits` ways. */
struct die {
    int32_t most;
    uint32_t misses, hits, sides;
};

static struct die die_of(const struct throw *throw)
{
    if (!throw->hit_faces)
        return (struct die){throw->sides - 1, 1, 1, (uint32_t) throw->sides};
    struct weight hit =
        am_lowest_terms((struct weight){(uint64_t) throw->hit_faces, (uint64_t) throw->sides});
    uint32_t hits = (uint32_t)hit.numerator, sides = (uint32_t)hit.denominator;
    return (struct die){hits < sides, hits < sides ? sides - hits : 1, hits, sides};
}

/* Zero if they pass 64 bits. */
static uint64_t all_ways(struct die die, int32_t count)
{
    uint64_t all = 1;
    for (; count > 0 && all; count--)
        all = all >> 32 == 0 || all <= UINT64_MAX / die.sides ? all * die.sides : 0;
    return all;
}

/* Die by die, from the top down, with a window over the sums that the new die can raise. */
static void count_ways(struct die die, int32_t count, uint64_t *ways)
{
    ways[0] = 1;
    for (int32_t top = 0; top < count * die.most; top += die.most) {
        uint64_t window = 0;
        for (int32_t sum = top + die.most; sum >= 0; sum--) {
            uint64_t own = sum <= top ? ways[sum] : 0;
            window += (sum >= die.most ? ways[sum - die.most] : 0) - own;
            ways[sum] = own * die.misses + window * die.hits;
        }
    }
}

/* The same in doubles, where a window would lose the small chances in rounding. */
static void estimate(struct die die, int32_t count, double *chances)
{
    double miss = (double)die.misses / die.sides, hit = (double)die.hits / die.sides;
    chances[0] = 1;
    for (int32_t top = 0; top < count * die.most; top += die.most) {
        for (int32_t sum = top + die.most; sum >= 0; sum--) {
            double chance = 0;
            for (int32_t step = sum <= top ? 0 : sum - top; step <= die.most && step <= sum; step++)
                chance += chances[sum - step] * (step ? hit : miss);
            chances[sum] = chance;
        }
    }
}

/* The first result after this one that the rule can tell from it. */
static int32_t next_apart(const struct throw *throw, int32_t result, int32_t end)
{
    int32_t next = throw->banded ? end : result + 1;
    for (int i = 0; throw->banded && i < MOST_BANDS - 1; i++)
        if (throw->marks[i] > result && throw->marks[i] < next)
            next = throw->marks[i];
    return next;
}

int32_t am_spread(const struct throw *throw, struct branch *branches)
{
    union {
        uint64_t ways[MOST_RESULTS];
        double chances[MOST_RESULTS];
    } each;
    struct die die = die_of(throw);
    uint64_t all = all_ways(die, throw->count);
    bool even = throw->count == 1 && !throw->hit_faces;
    if (!all)
        estimate(die, throw->count, each.chances);
    else if (!even)
        count_ways(die, throw->count, each.ways);

    int32_t lowest = throw->hit_faces && die.most ? 0 : throw->count, count = 0;
    int32_t end = lowest + throw->count * die.most + 1;
    double one_way = all ? 1 / (double)all : 0;
    for (int32_t result = lowest, next; result < end; result = next) {
        next = next_apart(throw, result, end);
        struct weight band = {even ? (uint64_t)(next - result) : 0, all};
        for (int32_t i = result - lowest; !even && i < next - lowest; i++) {
            if (all)
                band.numerator += each.ways[i];
            else
                band.rough += each.chances[i];
        }
        band.rough += (double)band.numerator * one_way;
        branches[count++] = (struct branch){band, result};
    }
    return count;
}
