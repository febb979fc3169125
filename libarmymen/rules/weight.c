/* A probability: a fraction while it fits 64 bits, and always a double. */
#include "rules/weight.h"

#include <stdbool.h>

static uint64_t common_factor(uint64_t a, uint64_t b)
{
    while (b) {
        uint64_t rest = (a | b) >> 32 ? a % b : (uint32_t)a % (uint32_t)b; /* the faster division */
        a = b;
        b = rest;
    }
    return a;
}

static bool product_fits(uint64_t a, uint64_t b)
{
    return (a | b) >> 32 == 0 || b == 0 || a <= UINT64_MAX / b;
}

static void cancel(uint64_t *numerator, uint64_t *denominator)
{
    uint64_t factor = common_factor(*denominator, *numerator);
    if (factor > 1) {
        *numerator /= factor;
        *denominator /= factor;
    }
}

struct weight am_lowest_terms(struct weight weight)
{
    cancel(&weight.numerator, &weight.denominator);
    if (weight.denominator)
        weight.rough = (double)weight.numerator / (double)weight.denominator;
    return weight;
}

struct weight am_wide_product(struct weight a, struct weight b)
{
    if (!product_fits(a.denominator, b.denominator)) {
        cancel(&a.numerator, &a.denominator);
        cancel(&b.numerator, &b.denominator);
        cancel(&a.numerator, &b.denominator);
        cancel(&b.numerator, &a.denominator);
    }
    if (!product_fits(a.denominator, b.denominator))
        return (struct weight){0, 0, a.rough * b.rough};
    return (struct weight){a.numerator * b.numerator, a.denominator * b.denominator,
                           a.rough * b.rough};
}

static bool add_exactly(struct weight a, struct weight b, struct weight *sum)
{
    if (!a.denominator || !b.denominator)
        return false;
    uint64_t factor = common_factor(a.denominator, b.denominator);
    uint64_t for_a = b.denominator / factor, for_b = a.denominator / factor;
    if (!product_fits(a.denominator, for_a))
        return false;
    sum->numerator = a.numerator * for_a + b.numerator * for_b;
    sum->denominator = a.denominator * for_a;
    return true;
}

struct weight am_unlike_sum(struct weight a, struct weight b)
{
    struct weight sum = {0, 0, a.rough + b.rough};
    if (a.denominator && b.denominator && !add_exactly(a, b, &sum))
        add_exactly(am_lowest_terms(a), am_lowest_terms(b), &sum);
    return sum;
}
