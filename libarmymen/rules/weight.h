/* A probability: a fraction while it fits 64 bits, and always a double. */
#ifndef RULES_WEIGHT_H
#define RULES_WEIGHT_H

#include <stdint.h>

/* Common factors are left in until it is read or would overflow: they cost more than the rules. */
struct weight {
    uint64_t numerator, denominator; /* both 0 once they have overflowed */
    double rough;
};

#define AM_CERTAIN ((struct weight){1, 1, 1})

struct weight am_lowest_terms(struct weight weight);
struct weight am_wide_product(struct weight a, struct weight b);
struct weight am_unlike_sum(struct weight a, struct weight b);

/* No probability passes 1, so where a denominator fits, its numerator does. */
static inline struct weight am_weight_times(struct weight a, struct weight b)
{
    if ((a.denominator | b.denominator) >> 32)
        return am_wide_product(a, b);
    return (struct weight){a.numerator * b.numerator, a.denominator * b.denominator,
                           a.rough * b.rough};
}

static inline struct weight am_weight_plus(struct weight a, struct weight b)
{
    if (a.denominator != b.denominator)
        return am_unlike_sum(a, b);
    return (struct weight){a.numerator + b.numerator, a.denominator, a.rough + b.rough};
}

#endif
