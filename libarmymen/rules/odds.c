/* Exact odds: the weights of a function's runs, summed by result. */
#include "rules/odds.h"

#include "base/sized.h"
#include "rules/walk.h"

#include <stdlib.h>

enum { MOST_ENTRIES = 20000 };
_Static_assert(AM_WORD_SIZE + sizeof ":-2147483648" <= AM_NAME_SIZE, "a key has room");

struct entry {
    int32_t kind, amount;
    struct weight weight;
};

/* A caller's function ends with its first run once more, which shows up one that is not pure. */
enum stage { WALKING, REPEATING, COMPLETE };

struct am_odds {
    const struct resolver *resolver; /* NULL for plain amounts */
    struct entry *entries;           /* by kind, then amount */
    size_t count, capacity;
    enum stage stage;
    uint32_t runs;
    int32_t first_amount;
    struct entry few[16]; /* the entries, until there are more */
};

/* The odds that are being found, and how that is going. */
struct gathering {
    am_odds *odds;
    am_status status;
    am_error *error;
};

am_odds *am_odds_new(am_error *error)
{
    am_odds *odds = malloc(sizeof *odds);
    if (!odds) {
        (void)AM_OUT_OF_MEMORY(error);
        return NULL;
    }
    memset(odds, 0, offsetof(am_odds, few));
    odds->entries = odds->few;
    odds->capacity = AM_COUNT(odds->few);
    return odds;
}

void am_odds_free(am_odds *odds)
{
    if (odds && odds->entries != odds->few)
        free(odds->entries);
    free(odds);
}

static bool comes_before(const struct entry *entry, int32_t kind, int32_t amount)
{
    return entry->kind < kind || (entry->kind == kind && entry->amount < amount);
}

static size_t place_of(const am_odds *odds, int32_t kind, int32_t amount)
{
    size_t low = 0, high = odds->count;
    if (high && comes_before(&odds->entries[high - 1], kind, amount))
        return high; /* results mostly rise with the dice */
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (comes_before(&odds->entries[middle], kind, amount))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static am_status make_room(am_odds *odds, am_error *error)
{
    if (odds->count < odds->capacity)
        return AM_OK;
    size_t capacity = 2 * odds->capacity + 1;
    struct entry *entries = malloc(capacity * sizeof *entries);
    if (!entries)
        return AM_OUT_OF_MEMORY(error);
    memcpy(entries, odds->entries, odds->count * sizeof *entries);
    if (odds->entries != odds->few)
        free(odds->entries);
    odds->entries = entries;
    odds->capacity = capacity;
    return AM_OK;
}

/* The result's entry, or the place for one. Nothing can fail after this. */
static am_status find_place(am_odds *odds, int32_t kind, int32_t amount, size_t *place, bool *known,
                            am_error *error)
{
    *place = place_of(odds, kind, amount);
    *known = *place < odds->count && odds->entries[*place].kind == kind &&
             odds->entries[*place].amount == amount;
    if (!*known && odds->count == MOST_ENTRIES)
        return AM_FAIL(error, AM_LIMIT, "exact odds hold at most %d results", MOST_ENTRIES);
    return *known ? AM_OK : make_room(odds, error);
}

static void enter(am_odds *odds, size_t place, bool known, struct entry result)
{
    struct entry *entry = &odds->entries[place];
    if (known) {
        entry->weight = am_weight_plus(entry->weight, result.weight);
        return;
    }
    if (place < odds->count)
        memmove(entry + 1, entry, (odds->count - place) * sizeof *entry);
    odds->count++;
    *entry = result;
}

am_status am_odds_credit(am_odds *odds, int32_t amount, struct weight weight, am_error *error)
{
    size_t place;
    bool known;
    AM_TRY(find_place(odds, 0, amount, &place, &known, error));
    enter(odds, place, known, (struct entry){0, amount, weight});
    return AM_OK;
}

void am_odds_close(am_odds *odds)
{
    if (odds->count == 1)
        odds->entries[0].weight = AM_CERTAIN; /* however fine the fractions that it is made of */
    odds->stage = COMPLETE;
}

static am_status end_run(am_odds *odds, struct walk *walk, int32_t kind, int32_t amount,
                         am_error *error)
{
    size_t place;
    bool known;
    struct entry result = {kind, amount};
    AM_TRY(find_place(odds, kind, amount, &place, &known, error));
    bool more = am_walk_on(walk, &result.weight);
    if (walk->stumble)
        return am_walk_status(walk, error);
    enter(odds, place, known, result);
    if (odds->runs++ == 0)
        odds->first_amount = amount;
    odds->stage = more ? WALKING : REPEATING;
    return AM_OK;
}

bool am_gather(am_dice *dice, const struct verdict *verdict)
{
    struct gathering *gathering = dice->gathering;
    gathering->status =
        end_run(gathering->odds, dice->walk, verdict->kind, verdict->amount, gathering->error);
    return gathering->status == AM_OK && gathering->odds->stage == WALKING;
}

static am_odds *walk_all(am_trial *trial, const void *context, bool reruns, am_error *error)
{
    am_odds *odds = am_odds_new(error);
    if (!odds)
        return NULL;
    struct walk walk;
    struct verdict verdict;
    struct gathering gathering = {odds, AM_OK, error};
    am_dice dice = {ENUMERATING, .walk = &walk, .gathering = reruns ? &gathering : NULL};
    am_status status;
    am_walk_begin(&walk);
    do {
        status = trial(context, &dice, &verdict, error);
        if (status == AM_OK)
            status = reruns ? gathering.status
                            : end_run(odds, &walk, verdict.kind, verdict.amount, error);
    } while (status == AM_OK && odds->stage == WALKING);
    am_walk_release(&walk);

    if (status != AM_OK) {
        am_odds_free(odds);
        return NULL;
    }
    odds->resolver = verdict.resolver;
    am_odds_close(odds);
    return odds;
}

am_odds *am_odds_of(am_trial *trial, const void *context, am_error *error)
{
    return walk_all(trial, context, false, error);
}

am_odds *am_odds_of_resolver(am_trial *trial, const void *context, am_error *error)
{
    return walk_all(trial, context, true, error);
}

am_status am_odds_add(am_odds *odds, am_dice *dice, int32_t amount, am_error *error)
{
    AM_TRY(AM_GIVEN(odds, error));
    AM_TRY(AM_GIVEN(dice, error));
    AM_TRY(am_check_dice_idle(dice, error));
    if (odds->stage == COMPLETE)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "these odds are complete");
    if (dice->source != ENUMERATING || dice->walk->runs != odds->runs)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "each odds needs enumerating dice of its own");
    if (odds->stage == WALKING)
        return end_run(odds, dice->walk, 0, amount, error);

    if (amount != odds->first_amount)
        dice->walk->stumble = NOT_PURE;
    AM_TRY(am_walk_status(dice->walk, error));
    am_odds_close(odds);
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

/* By hand, since printf() would take longer than finding the odds did. */
static void write_key(am_chance *chance)
{
    char digits[sizeof "2147483648"], *at = chance->key;
    for (const char *name = chance->name; *name && at < chance->key + AM_WORD_SIZE;)
        *at++ = *name++;
    if (chance->amount || !*chance->name) {
        uint32_t rest =
            chance->amount < 0 ? 0 - (uint32_t)chance->amount : (uint32_t)chance->amount;
        int count = 0;
        if (*chance->name)
            *at++ = ':';
        if (chance->amount < 0)
            *at++ = '-';
        do
            digits[count++] = (char)('0' + rest % 10);
        while (rest /= 10);
        while (count)
            *at++ = digits[--count];
    }
    *at = '\0';
}

am_status am_odds_get(const am_odds *odds, uint32_t index, am_chance *chance, am_error *error)
{
    AM_TRY(AM_GIVEN(odds, error));
    AM_TRY(am_check_index("chance", index, am_odds_count(odds), error));
    const struct entry *entry = &odds->entries[index];
    struct weight weight = am_lowest_terms(entry->weight);
    am_chance made = {.amount = entry->amount,
                      .name = odds->resolver ? odds->resolver->outcomes[entry->kind] : "",
                      .probability = weight.rough,
                      .numerator = weight.numerator,
                      .denominator = weight.denominator,
                      .exact = weight.denominator != 0};
    write_key(&made);
    return AM_WRITE(chance, &made, error);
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
    struct weight sum = {0, 1};
    for (uint32_t i = 0; i < am_odds_count(odds); i++)
        if (odds->entries[i].amount >= amount)
            sum = am_weight_plus(sum, odds->entries[i].weight);
    return am_lowest_terms(sum).rough;
}
