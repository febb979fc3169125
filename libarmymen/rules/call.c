/* Calling any resolver from its descriptor. */
#include "rules/call.h"

#include "base/sized.h"
#include "rules/conversions.h"
#include "rules/dice_text.h"
#include "rules/odds.h"
#include "rules/walk.h"

#include <armymen/call.h>

#include <stdlib.h>

/* A house rule may call on other resolvers, and so by mistake on itself. */
static am_status check_not_under_way(const am_call *call, am_error *error)
{
    AM_TRY(AM_GIVEN(call, error));
    if (call->house)
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "a house rule cannot resolve its own call: ask for the original");
    return AM_OK;
}

am_status am_resolve(const am_rules *rules, am_dice *dice, struct verdict *verdict, am_error *error)
{
    const struct verdict undecided = *verdict;
    const struct resolver *resolver = verdict->resolver;
    am_rule *rule =
        rules->script ? rules->script->stand_ins[am_resolver_index(rules, resolver)] : NULL;
    for (;;) {
        if (dice->notes)
            dice->notes->count = 0;
        AM_TRY((rule ? rule : resolver->original)(rules, dice, verdict, error));
        if (!dice->gathering || !am_gather(dice, verdict))
            return am_dice_status(dice, error);
        *verdict = undecided;
    }
}

static am_status invoke(const void *context, am_dice *dice, struct verdict *verdict,
                        am_error *error)
{
    const am_call *call = context;
    for (int i = 0; call->resolver->inputs[i].name; i++)
        if (call->resolver->inputs[i].required && !call->given[i])
            return AM_FAIL(error, AM_BAD_ARGUMENT, "%s needs a value for %s", call->resolver->name,
                           call->resolver->inputs[i].name);
    *verdict = am_verdict_for(call);
    return am_resolve(call->rules, dice, verdict, error);
}

am_status am_work_out(const am_call *call, am_dice *dice, struct working *working, am_error *error)
{
    AM_TRY(check_not_under_way(call, error));
    struct dice_mark mark = dice->mark;
    if (dice->walk)
        dice->walk->effort += EFFORT_OF_A_CALL;

    /* The dice may be those that a replacement was handed, in the middle of another resolution. */
    struct roll_notes *notes = dice->notes;
    struct bonuses *bonuses = dice->bonuses, *on_request = dice->on_request;
    dice->notes = &working->notes;
    dice->bonuses = dice->on_request = NULL;
    am_status status = invoke(call, dice, &working->verdict, error);
    dice->notes = notes;
    dice->bonuses = bonuses;
    dice->on_request = on_request;
    if (status != AM_OK)
        am_dice_rewind(dice, mark);
    return status;
}

am_status am_call_resolve(const am_call *call, am_dice *dice, am_outcome *outcome, am_error *error)
{
    struct working working;
    AM_TRY(AM_GIVEN(call, error));
    AM_TRY(AM_GIVEN(dice, error));
    AM_TRY(AM_SIZED(outcome, error));
    AM_TRY(am_work_out(call, dice, &working, error));
    return am_give_outcome(&working, outcome, error);
}

am_odds *am_call_odds(const am_call *call, am_error *error)
{
    return check_not_under_way(call, error) ? NULL : am_odds_of_resolver(invoke, call, error);
}

am_status am_set_input(am_call *call, uint32_t index, double number, am_error *error)
{
    AM_TRY(am_property_from_number(&call->resolver->inputs[index], call->rules, number,
                                   &call->inputs[index], error));
    call->given[index] = true;
    return AM_OK;
}

am_status am_check_resolver(const am_rules *rules, const struct resolver *resolver, am_error *error)
{
    AM_TRY(AM_GIVEN(rules, error));
    for (const struct resolver *const *own = rules->book->resolvers; *own; own++)
        if (*own == resolver)
            return AM_OK;
    return AM_FAIL(error, AM_BAD_ARGUMENT, "the rules are %s, and this %s is another ruleset's",
                   rules->book->name, resolver->name);
}

am_status am_resolve_numbers(const struct resolver *resolver, const am_rules *rules, am_dice *dice,
                             const double *numbers, am_outcome *outcome, am_error *error)
{
    AM_TRY(am_check_resolver(rules, resolver, error));
    am_call call = {rules, resolver};
    for (uint32_t i = 0; resolver->inputs[i].name; i++)
        AM_TRY(am_set_input(&call, i, numbers[i], error));
    return am_call_resolve(&call, dice, outcome, error);
}

am_call *am_call_new(const am_rules *rules, const char *resolver, am_error *error)
{
    uint32_t index;
    if (AM_GIVEN(rules, error) || am_find_word(am_resolver_names(rules), resolver, &index, error))
        return NULL;
    am_call *call = am_allocate(sizeof *call, error);
    if (!call)
        return NULL;
    /* Only the count of users changes, so the rules may be freed before the call. */
    call->rules = am_rules_share((am_rules *)rules);
    call->resolver = rules->book->resolvers[index];
    for (int i = 0; call->resolver->inputs[i].name; i++)
        call->inputs[i] = call->resolver->inputs[i].fallback;
    return call;
}

void am_call_free(am_call *call)
{
    if (call)
        am_rules_free((am_rules *)call->rules);
    free(call);
}

const am_rules *am_call_rules(const am_call *call)
{
    return call ? call->rules : NULL;
}

am_status am_call_describe(const am_call *call, am_resolver *resolver, am_error *error)
{
    AM_TRY(AM_GIVEN(call, error));
    am_resolver made = {.input_count = am_property_count(call->resolver->inputs),
                        .name = call->resolver->name,
                        .help = call->resolver->help,
                        .rule = call->resolver->rule};
    struct text outcomes = am_text_in(made.outcomes, sizeof made.outcomes);
    am_join_words(&outcomes, am_words("", call->resolver->outcomes), " ");
    struct text dice = am_text_in(made.dice, sizeof made.dice);
    am_describe_dice(&dice, call->resolver, call->rules);
    return AM_WRITE(resolver, &made, error);
}

am_status am_call_input(const am_call *call, uint32_t index, am_property *input, am_error *error)
{
    AM_TRY(AM_GIVEN(call, error));
    AM_TRY(am_check_index("input", index, am_property_count(call->resolver->inputs), error));
    return am_give_property(&call->resolver->inputs[index], call->rules, input, error);
}

static am_status find_input(const am_call *call, const char *name, uint32_t *index, am_error *error)
{
    AM_TRY(AM_GIVEN(call, error));
    return am_find_word(am_property_names("input", call->resolver->inputs), name, index, error);
}

am_status am_call_set(am_call *call, const char *input, double number, am_error *error)
{
    uint32_t index;
    AM_TRY(find_input(call, input, &index, error));
    return am_set_input(call, index, number, error);
}

am_status am_call_set_text(am_call *call, const char *input, const char *text, am_error *error)
{
    uint32_t index;
    AM_TRY(find_input(call, input, &index, error));
    const struct resolver *resolver = call->resolver;
    am_error cause = {.size = sizeof cause};
    if (am_property_from_text(&resolver->inputs[index], call->rules, text, &call->inputs[index],
                              &cause) &&
        !(text && resolver->shorthand &&
          resolver->shorthand(call->rules, index, text, call->inputs, &cause))) {
        am_pass_on(&cause, error);
        return cause.status;
    }
    call->given[index] = true;
    return AM_OK;
}

am_status am_call_get(const am_call *call, const char *input, am_value *value, am_error *error)
{
    uint32_t index;
    AM_TRY(find_input(call, input, &index, error));
    if (call->resolver->inputs[index].required && !call->given[index])
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s has no value yet",
                       call->resolver->inputs[index].name);
    return am_give_value(&call->resolver->inputs[index], call->rules, call->inputs[index], value,
                         error);
}

uint32_t am_resolver_index(const am_rules *rules, const struct resolver *resolver)
{
    uint32_t index = 0;
    while (rules->book->resolvers[index] && rules->book->resolvers[index] != resolver)
        index++;
    return index;
}

static const char *resolver_at(const void *book, uint32_t index)
{
    const struct resolver *resolver = ((const struct rulebook *)book)->resolvers[index];
    return resolver ? resolver->name : NULL;
}

struct vocabulary am_resolver_names(const am_rules *rules)
{
    return (struct vocabulary){"resolver", resolver_at, rules->book};
}
