/* Forecasts: the exact odds of a resolver, in whole numbers, and remembered from choice to choice.
 */
#ifndef BOTS_FORECAST_H
#define BOTS_FORECAST_H

#include "position/game.h"
#include "rules/weight.h"

/* Chances and shares are in ten thousandths, so that every machine makes the same choice. */
enum { CERTAIN = 10000, MOST_KINDS = 6 };

struct forecast {
    uint16_t chance[MOST_KINDS]; /* by kind of outcome */
    int32_t mean;                /* of the amount, in ten thousandths */
};

/* The chance of one run of enumerating dice, out of FINE. */
enum { FINE = 1 << 30 };
int64_t am_fine_share(struct weight weight);

enum { PASSING_FORECASTS = 64 };

struct remembered {
    uint64_t key;
    struct forecast forecast;
};

/* It lasts for one choice. */
struct forecaster {
    am_game *game;
    bool is_lost; /* some odds could not be found, so its forecasts mean nothing */
    bool is_out_of_memory;

    /* Those of house rules that read the game, and so hold only for this position. */
    uint32_t passing_count;
    struct remembered passing[PASSING_FORECASTS];
};

am_status am_begin_forecasts(struct forecaster *forecaster, am_game *game, am_error *error);

/* Where the forecast with that key is kept, for as long as the rules last. Another may be there. */
struct remembered *am_memo_slot(const struct forecaster *forecaster, uint64_t key);

/* The inputs are all of the resolver's, in its order. */
struct forecast am_forecast(struct forecaster *forecaster, const struct resolver *resolver,
                            am_id actor, am_id target, const int32_t *inputs, size_t count);

#define AM_FORECAST(forecaster, resolver, actor, target, ...)                                      \
    am_forecast(forecaster, &(resolver), actor, target, (const int32_t[]){__VA_ARGS__},            \
                sizeof((const int32_t[]){__VA_ARGS__}) / sizeof(int32_t))

static inline int32_t am_share_of(int64_t whole, int64_t share)
{
    return (int32_t)(whole * share / CERTAIN);
}

#endif
