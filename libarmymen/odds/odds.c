/* Exact odds: the weights of a function's runs, summed by result. */
#include "odds/odds.h"

#include "odds/walk.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_ENTRIES = 20000 };

struct entry {
    int32_t kind, amount;
    struct weight weight;
};

/* A caller's function ends with its first run once more, which shows up one that is not pure. */
enum stage { WALKING, REPEATING, COMPLETE };

struct am_odds {
    const struct resolver *resolver; /* NULL for a caller's function */
    struct entry *entries;           /* by kind, then amount */
    size_t count, capacity;
    enum stage stage;
    uint32_t runs;
    int32_t first_amount;
};

am_odds *am_odds_new(am_error *error)
{
    return am_allocate(sizeof(am_odds), error);
}

void am_odds_free(am_odds *odds)
{
    if (odds)
        free(odds->entries);
    free(odds);
}

static size_t place_of(const am_odds *odds, int32_t kind, int32_t amount)
{
    size_t low = 0, high = odds->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const struct entry *entry = &odds->entries[middle];
        if (entry->kind < kind || (entry->kind == kind && entry->amount < amount))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static am_status end_run(am_odds *odds, struct walk *walk, int32_t kind, int32_t amount,
                         am_error *error)
{
    AM_TRY(
        am_reserve(&odds->entries, &odds->capacity, odds->count + 1, sizeof *odds->entries, error));
    size_t place = place_of(odds, kind, amount);
    struct entry *entry = &odds->entries[place];
    bool known = place < odds->count && entry->kind == kind && entry->amount == amount;
    if (!known && odds->count == MOST_ENTRIES)
        return AM_FAIL(error, AM_LIMIT, "exact odds hold at most %d results", MOST_ENTRIES);

    struct weight weight;
    bool more = am_walk_on(walk, &weight);
    AM_TRY(am_walk_status(walk, error));
    if (known) {
        entry->weight = am_weight_plus(entry->weight, weight);
    } else {
        memmove(entry + 1, entry, (odds->count++ - place) * sizeof *entry);
        *entry = (struct entry){kind, amount, weight};
    }
    if (odds->runs++ == 0)
        odds->first_amount = amount;
    odds->stage = more ? WALKING : REPEATING;
    return AM_OK;
}

static am_status walk_all(am_odds *odds, am_dice *dice, am_trial *trial, const void *context,
                          am_error *error)
{
    while (odds->stage == WALKING) {
        struct verdict verdict;
        AM_TRY(trial(context, dice, &verdict, error));
        AM_TRY(end_run(odds, dice->walk, verdict.kind, verdict.amount, error));
        odds->resolver = verdict.resolver;
    }
    odds->stage = COMPLETE;
    return AM_OK;
}

am_odds *am_odds_of(am_trial *trial, const void *context, am_error *error)
{
    am_dice *dice = am_dice_new_enumerating(error);
    am_odds *odds = dice ? am_odds_new(error) : NULL;
    if (odds && walk_all(odds, dice, trial, context, error)) {
        am_odds_free(odds);
        odds = NULL;
    }
    am_dice_free(dice);
    return odds;
}

am_status am_odds_add(am_odds *odds, am_dice *dice, int32_t amount, am_error *error)
{
    AM_TRY(AM_GIVEN(odds, error));
    AM_TRY(AM_GIVEN(dice, error));
    if (odds->stage == COMPLETE)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "these odds are complete");
    if (dice->source != ENUMERATING || dice->walk->runs != odds->runs)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "each odds needs enumerating dice of its own");
    if (odds->stage == WALKING)
        return end_run(odds, dice->walk, 0, amount, error);

    if (amount != odds->first_amount)
        dice->walk->stumble = NOT_PURE;
    AM_TRY(am_walk_status(dice->walk, error));
    odds->stage = COMPLETE;
    return AM_OK;
}

bool am_odds_complete(const am_odds *odds)
{
    return odds && odds->stage == COMPLETE;
}

uint32_t am_odds_count(const am_odds *odds)
{
    return am_odds_complete(odds) ? (uint32_t)odds->count : 0;
}

am_status am_odds_get(const am_odds *odds, uint32_t index, am_chance *chance, am_error *error)
{
    AM_TRY(AM_GIVEN(odds, error));
    AM_TRY(am_check_index("chance", index, am_odds_count(odds), error));
    AM_TRY(AM_SIZED(chance, error));
    const struct entry *entry = &odds->entries[index];
    *chance = (am_chance){.size = chance->size,
                          .amount = entry->amount,
                          .name = odds->resolver ? odds->resolver->outcomes[entry->kind] : "",
                          .probability = entry->weight.rough,
                          .numerator = entry->weight.numerator,
                          .denominator = entry->weight.denominator,
                          .exact = entry->weight.denominator != 0};
    struct text key = am_text_in(chance->key, sizeof chance->key);
    am_text_add(&key, chance->name);
    if (entry->amount || !odds->resolver)
        am_text_format(&key, "%s%d", odds->resolver ? ":" : "", entry->amount);
    return AM_OK;
}

double am_odds_mean(const am_odds *odds)
{
    double mean = 0;
    for (uint32_t i = 0; i < am_odds_count(odds); i++)
        mean += odds->entries[i].amount * odds->entries[i].weight.rough;
    return mean;
}

double am_odds_at_least(const am_odds *odds, int32_t amount)
{
    struct weight sum = am_weight(0, 1);
    for (uint32_t i = 0; i < am_odds_count(odds); i++)
        if (odds->entries[i].amount >= amount)
            sum = am_weight_plus(sum, odds->entries[i].weight);
    return sum.rough;
}
