/* The results that one throw can have, and the weight of each. */
#ifndef RULES_SPREAD_H
#define RULES_SPREAD_H

#include "rules/weight.h"

#include <stdbool.h>

enum { MOST_RESULTS = 1001, MOST_BANDS = 3 };

/* All of a roll that bears on its odds. */
struct throw
{
    int32_t count, sides;
    int32_t hit_faces; /* 0 for a total */
    int32_t banded;    /* its rule asks only which of the marks the result reaches */
    int32_t marks[MOST_BANDS - 1];
};

struct branch {
    struct weight weight;
    int32_t result; /* of a band, its lowest */
};

static inline int64_t am_result_count(const struct throw *throw)
{
    int64_t most = throw->hit_faces ? throw->hit_faces < throw->sides : throw->sides - 1;
    return throw->count * most + 1;
}

/* For a throw of at most MOST_RESULTS. Fills a branch for each result or band, and counts them. */
int32_t am_spread(const struct throw *throw, struct branch *branches);

#endif
