/* Forecasts: the exact odds of a resolver, in whole numbers, and remembered from choice to choice.
 *
 * What is remembered follows from the rules alone, so no choice depends on those before it. */
#include "bots/forecast.h"

#include "rules/call.h"
#include "rules/walk.h"

enum { LASTING_FORECASTS = 2048, MOST_MEAN = 100000 * CERTAIN };

struct memo {
    struct remembered slots[LASTING_FORECASTS];
};

am_status am_begin_forecasts(struct forecaster *forecaster, am_game *game, am_error *error)
{
    forecaster->game = game;
    forecaster->is_lost = forecaster->is_out_of_memory = false;
    forecaster->passing_count = 0;
    if (!game->memo)
        game->memo = am_allocate(sizeof *game->memo, error);
    return game->memo ? AM_OK : AM_NO_MEMORY;
}

int64_t am_fine_share(struct weight weight)
{
    if (!weight.denominator)
        return (int64_t)(weight.rough * FINE);
    for (; weight.denominator >> 32; weight.denominator >>= 1)
        weight.numerator >>= 1;
    return (int64_t)(weight.numerator * FINE / weight.denominator);
}

static int32_t coarse_share(int64_t fine)
{
    int64_t share = (fine / 16 * CERTAIN + FINE / 32) / (FINE / 16);
    return share < MOST_MEAN ? (int32_t)share : MOST_MEAN;
}

/* False if the odds cannot be found. Dice that fall in too many ways are no fault of a house
 * rule's, since play needs only one of them. */
static bool walk_all(struct forecaster *forecaster, const am_call *call, am_dice *dice,
                     struct forecast *forecast)
{
    int64_t chances[MOST_KINDS] = {0}, mean = 0;
    struct walk walk;
    bool more = true;
    am_walk_begin(dice->walk = &walk);
    while (more && !walk.stumble) {
        struct verdict verdict = am_verdict_for(call);
        struct weight weight;
        walk.effort += EFFORT_OF_A_CALL;
        if (am_resolve(call->rules, dice, &verdict, NULL))
            break;
        more = am_walk_on(&walk, &weight);
        chances[am_min(verdict.kind, MOST_KINDS - 1)] += am_fine_share(weight);
        mean += am_fine_share(weight) * am_max(verdict.amount, 0);
    }
    if (walk.stumble)
        forecaster->game->calling.failure.status = AM_OK;
    forecaster->is_out_of_memory = walk.stumble == NO_ROOM;
    am_walk_release(&walk);
    dice->walk = NULL;

    for (int kind = 0; kind < MOST_KINDS; kind++)
        forecast->chance[kind] = (uint16_t)coarse_share(chances[kind]);
    forecast->mean = coarse_share(mean);
    return !more && !walk.stumble;
}

struct remembered *am_memo_slot(const struct forecaster *forecaster, uint64_t key)
{
    return &forecaster->game->memo->slots[key % LASTING_FORECASTS];
}

static struct forecast work_out(struct forecaster *forecaster, am_call *call,
                                struct parties parties, uint64_t key)
{
    uint64_t passing_key = am_stir(key, (uint64_t)parties.actor << 32 | parties.target);
    struct remembered *passing = forecaster->passing, found = {key};
    for (uint32_t i = 0; i < forecaster->passing_count && i < PASSING_FORECASTS; i++)
        if (passing[i].key == passing_key)
            return passing[i].forecast;

    am_dice dice = {ENUMERATING, .parties = parties};
    if (forecaster->is_lost || !walk_all(forecaster, call, &dice, &found.forecast)) {
        forecaster->is_lost = true;
        return (struct forecast){0};
    }
    if (dice.parties_read)
        passing[forecaster->passing_count++ % PASSING_FORECASTS] =
            (struct remembered){passing_key, found.forecast};
    else
        *am_memo_slot(forecaster, key) = found;
    return found.forecast;
}

struct forecast am_forecast(struct forecaster *forecaster, const struct resolver *resolver,
                            am_id actor, am_id target, const int32_t *inputs, size_t count)
{
    const am_game *game = forecaster->game;
    uint64_t key = am_stir(1, (uintptr_t)resolver);
    for (size_t i = 0; i < count; i++)
        key = am_stir(key, (uint32_t)inputs[i]);
    const struct remembered *slot = am_memo_slot(forecaster, key);
    if (slot->key == key)
        return slot->forecast;

    am_call call = {game->rules, resolver};
    for (size_t i = 0; i < count; i++)
        call.inputs[i] = inputs[i];
    return work_out(forecaster, &call, (struct parties){game, actor, target}, key);
}
