/* A probability: a fraction while it fits 64 bits, and always a double. */
#include "odds/weight.h"

#include <stdbool.h>

static uint64_t common_factor(uint64_t a, uint64_t b)
{
    while (b) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static bool product_fits(uint64_t a, uint64_t b)
{
    return (a | b) >> 32 == 0 || b == 0 || a <= UINT64_MAX / b;
}

struct weight am_weight(uint64_t numerator, uint64_t denominator)
{
    uint64_t factor = common_factor(numerator, denominator);
    return (struct weight){numerator / factor, denominator / factor,
                           (double)numerator / (double)denominator};
}

/* No probability passes 1, so where a denominator fits, its numerator does. */
struct weight am_weight_times(struct weight a, struct weight b)
{
    struct weight product = {0, 0, a.rough * b.rough};
    if (a.denominator && b.denominator) {
        struct weight one = am_weight(a.numerator, b.denominator);
        struct weight other = am_weight(b.numerator, a.denominator);
        if (product_fits(one.denominator, other.denominator))
            return am_weight(one.numerator * other.numerator, one.denominator * other.denominator);
    }
    return product;
}

struct weight am_weight_plus(struct weight a, struct weight b)
{
    if (a.denominator && b.denominator) {
        uint64_t factor = common_factor(a.denominator, b.denominator);
        uint64_t for_a = b.denominator / factor, for_b = a.denominator / factor;
        if (product_fits(a.denominator, for_a))
            return am_weight(a.numerator * for_a + b.numerator * for_b, a.denominator * for_a);
    }
    return (struct weight){0, 0, a.rough + b.rough};
}
