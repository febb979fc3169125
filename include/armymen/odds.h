/* Exact odds. See am_odds_get(3) and am_odds_new(3). */
#ifndef ARMYMEN_ODDS_H
#define ARMYMEN_ODDS_H

#include <armymen/dice.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct am_odds am_odds;

typedef struct am_chance {
    uint32_t size;
    int32_t amount;
    const char *name; /* static; empty for whole attacks and a caller's own function */
    double probability;
    uint64_t numerator; /* in lowest terms; both are 0 unless exact */
    uint64_t denominator;
    bool exact;             /* the fraction fits 64 bits */
    char key[AM_NAME_SIZE]; /* "name", or "name:amount" when the amount is not 0 */
} am_chance;

AM_API uint32_t am_odds_count(const am_odds *odds);
AM_API am_status am_odds_get(const am_odds *odds, uint32_t index, am_chance *chance,
                             am_error *error);
AM_API double am_odds_mean(const am_odds *odds);
AM_API double am_odds_at_least(const am_odds *odds, int32_t amount);
AM_API void am_odds_free(am_odds *odds);

/* For a function of the caller's own, run on enumerating dice until the odds are complete. */
AM_API am_odds *am_odds_new(am_error *error);
AM_API am_status am_odds_add(am_odds *odds, am_dice *dice, int32_t amount, am_error *error);
AM_API bool am_odds_complete(const am_odds *odds);

#ifdef __cplusplus
}
#endif

#endif
