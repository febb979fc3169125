/* A resolver is one rule as a function of the tables, its inputs and dice. It knows no game. */
#ifndef RULES_RESOLVER_H
#define RULES_RESOLVER_H

#include "rules/dice.h"
#include "rules/rules.h"

enum { MOST_INPUTS = 10, MOST_EXTRAS = 4, MOST_AMOUNT = 1000000 };

struct resolver {
    const char *name;
    const char *help;
    const char *rule;
    const char *const *outcomes;
    bool counts; /* the amount is told even when it is zero */

    /* Opens the explanation: "{distance}" is an input, and "{prone?, prone}" is said if one is set.
     */
    const char *says;

    const struct property *inputs;
    const struct property *extras; /* optional */
    am_rule *original;             /* the rule itself, without house rules */

    /* For house rules. The throw that a modifier goes to, where that is not the first; and the
     * amounts that the game can take. Without these, one that counts has 0 to MOST_AMOUNT, and
     * any other has none. */
    const char *main_roll;
    int32_t least, most;

    /* What it throws and what the dice need; NULL if it throws none. "{kill_on}" is an option,
     * "{qualities.dice}" is a whole column, and "{inch}" is one inch in the rules' measure. */
    const char *dice;

    /* Optional. Reads the game's own way of writing an input, such as R2 for a distance, where the
     * text is no ordinary value. It may set later inputs too. On a failure that leaves the error
     * alone, the ordinary refusal stands. */
    bool (*shorthand)(const am_rules *rules, uint32_t input, const char *typed, int32_t *inputs,
                      am_error *error);
};

struct verdict {
    const struct resolver *resolver;
    int32_t inputs[MOST_INPUTS];

    /* For the rule to fill. */
    int32_t kind; /* among the resolver's outcomes */
    int32_t amount;
    int32_t extras[MOST_EXTRAS];
    const char *because, *because_rule; /* when the dice do not tell the whole story */
    const char *rule;                   /* a replacement's own, instead of the resolver's */
};

static inline const char *am_rule_of(const struct verdict *verdict)
{
    return verdict->rule ? verdict->rule : verdict->resolver->rule;
}

static inline void am_overrule(struct verdict *verdict, int32_t kind, const char *because,
                               const char *rule)
{
    verdict->kind = kind;
    verdict->because = because;
    verdict->because_rule = rule;
}

/* All that is needed to explain a resolution later. */
struct working {
    struct verdict verdict;
    struct roll_notes notes;
};

/* Resolves the verdict's inputs, under any house rules. While the dice are gathering odds, it runs
 * once for each way that they can fall. */
am_status am_resolve(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                     am_error *error);

/* Adds a run to the odds that are being gathered, and says if another is wanted. */
bool am_gather(am_dice *dice, const struct verdict *verdict);

/* How a value of each type is passed: inside the library, and by its users. */
#define AM_INSIDE_AM_INTEGER int32_t
#define AM_INSIDE_AM_FLAG bool
#define AM_INSIDE_AM_LENGTH length
#define AM_INSIDE_AM_CHOICE int32_t
#define AM_INSIDE_AM_ROW am_id
#define AM_OUTSIDE_AM_INTEGER int32_t
#define AM_OUTSIDE_AM_FLAG bool
#define AM_OUTSIDE_AM_LENGTH double
#define AM_OUTSIDE_AM_CHOICE int32_t
#define AM_OUTSIDE_AM_ROW am_id

/* NOLINTBEGIN(bugprone-macro-parentheses): these spell declarations. */
#define AM_AS_INSIDE(kind, input, ...) AM_INSIDE_##kind input,
#define AM_AS_OUTSIDE(kind, input, ...) AM_OUTSIDE_##kind input,
#define AM_AS_ARGUMENT(kind, input, ...) input,
#define AM_AS_STORED(kind, input, ...) (int32_t)(input),
#define AM_AS_FETCHED(kind, input, ...) AM_INSIDE_##kind input = (AM_INSIDE_##kind) * next++;
#define AM_AS_PROPERTY(kind, input, ...) {.name = #input, .type = kind, __VA_ARGS__},
#define AM_NO_INPUTS(INPUT)

/* Declares a resolver once, and is followed by the body of its rule, which sees rules, dice, each
 * input by name, verdict and error. INPUTS lists INPUT(type, name, the rest of its property).
 *
 * It defines the descriptor, id_resolver, through which anyone can call it; the function id(), for
 * the game; and the typed export, which checks and rounds its arguments. */
#define AM_RESOLVER(id, export, INPUTS, ...)                                                       \
    static am_status id##_rule(const am_rules *, am_dice *, INPUTS(AM_AS_INSIDE) struct verdict *, \
                               am_error *);                                                        \
                                                                                                   \
    static am_status id##_original(const am_rules *rules, am_dice *dice, struct verdict *verdict,  \
                                   am_error *error)                                                \
    {                                                                                              \
        AM_UNUSED const int32_t *next = verdict->inputs;                                           \
        INPUTS(AM_AS_FETCHED)                                                                      \
        return id##_rule(rules, dice, INPUTS(AM_AS_ARGUMENT) verdict, error);                      \
    }                                                                                              \
                                                                                                   \
    static const struct property id##_inputs[] = {INPUTS(AM_AS_PROPERTY){0}};                      \
    const struct resolver id##_resolver = {                                                        \
        .inputs = id##_inputs, .original = id##_original, __VA_ARGS__};                            \
                                                                                                   \
    am_status id(const am_rules *rules, am_dice *dice,                                             \
                 INPUTS(AM_AS_INSIDE) struct verdict *verdict, am_error *error)                    \
    {                                                                                              \
        *verdict = (struct verdict){&id##_resolver, {INPUTS(AM_AS_STORED) 0}};                     \
        return am_resolve(rules, dice, verdict, error);                                            \
    }                                                                                              \
                                                                                                   \
    am_status export(const am_rules *rules, am_dice *dice,                                         \
                     INPUTS(AM_AS_OUTSIDE) am_outcome *outcome, am_error *error)                   \
    {                                                                                              \
        const double numbers[] = {INPUTS(AM_AS_ARGUMENT) 0};                                       \
        return am_resolve_numbers(&id##_resolver, rules, dice, numbers, outcome, error);           \
    }                                                                                              \
                                                                                                   \
    static am_status id##_rule(AM_UNUSED const am_rules *rules, AM_UNUSED am_dice *dice,           \
                               INPUTS(AM_AS_INSIDE) struct verdict *verdict,                       \
                               AM_UNUSED am_error *error)
/* NOLINTEND(bugprone-macro-parentheses) */

am_status am_check_resolver(const am_rules *rules, const struct resolver *resolver,
                            am_error *error);
am_status am_resolve_numbers(const struct resolver *resolver, const am_rules *rules, am_dice *dice,
                             const double *numbers, am_outcome *outcome, am_error *error);

/* The part of a working that is in use. */
static inline size_t am_working_size(const struct roll_notes *notes)
{
    for (uint32_t i = 0; i < notes->count; i++)
        if (notes->rolls[i].bonuses)
            return sizeof(struct working);
    return offsetof(struct working, notes.rolls) + notes->count * sizeof(struct noted_roll);
}

am_status am_give_outcome(const struct working *working, am_outcome *outcome, am_error *error);

/* "rifleman at 8 in needs 5 (within half range): rolled 5, killed [OP-5]" */
void am_explain(struct text *text, const struct working *working, const am_rules *rules);

/* GR-5, for a ruleset of two sides to list among its resolvers. */
extern const struct resolver am_first_roll_resolver;
am_status am_first_roll(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                        am_error *error);

/* GR-5 again, for a ruleset that puts more than two sides in order. */
extern const struct resolver am_place_roll_resolver;
am_status am_place_roll(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                        am_error *error);

/* Its place in the ruleset's list. */
uint32_t am_resolver_index(const am_rules *rules, const struct resolver *resolver);

struct vocabulary am_resolver_names(const am_rules *rules);

#endif
