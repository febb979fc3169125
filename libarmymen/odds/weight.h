/* A probability: a fraction while it fits 64 bits, and always a double. */
#ifndef ODDS_WEIGHT_H
#define ODDS_WEIGHT_H

#include <stdint.h>

struct weight {
    uint64_t numerator, denominator; /* in lowest terms; both 0 once they have overflowed */
    double rough;
};

struct weight am_weight(uint64_t numerator, uint64_t denominator);
struct weight am_weight_times(struct weight a, struct weight b);
struct weight am_weight_plus(struct weight a, struct weight b);

#endif
