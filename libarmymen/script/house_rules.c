/* House rules for a resolver: the modifiers that come before it, and the function that replaces it.
 */
#include "script/house_rules.h"

#include "base/sized.h"
#include "position/callbacks.h"
#include "rules/call.h"
#include "rules/conversions.h"

/* One resolution under house rules. */
struct house_call {
    struct parties parties;
    am_dice *dice;
    struct verdict *verdict;
    struct bonuses bonuses;
    bool replacing, decided;
    bool is_original;  /* the function is a declared resolver's own, and replaces nothing */
    bool ran_original; /* so the resolver's own rule has had a say */
    const char *because, *rule;
};

/* One that states no bounds has the widest. */
static struct property bounded(const char *name, int32_t least, int32_t most, int32_t lowest)
{
    return (struct property){name, AM_INTEGER, .least = most ? least : lowest,
                             .most = most ? most : MOST_AMOUNT};
}

static struct property amounts_of(const struct resolver *resolver)
{
    return bounded("amount", resolver->least, resolver->most, 0);
}

static struct property extras_of(const struct resolver *resolver, uint32_t index)
{
    const struct property *extra = &resolver->extras[index];
    return bounded(extra->name, extra->least, extra->most, -MOST_AMOUNT);
}

static int32_t clamp(int32_t value, struct property bounds)
{
    return am_max(bounds.least, am_min(value, bounds.most));
}

/* A modified roll can run off the end of what the game has a meaning for. */
static void keep_in_bounds(struct verdict *verdict)
{
    const struct resolver *resolver = verdict->resolver;
    int32_t kinds = (int32_t)am_word_count(am_words("", resolver->outcomes));
    verdict->kind = clamp(verdict->kind, (struct property){.most = kinds - 1});
    verdict->amount = clamp(verdict->amount, amounts_of(resolver));
    for (uint32_t i = 0; i < am_property_count(resolver->extras); i++)
        verdict->extras[i] = clamp(verdict->extras[i], extras_of(resolver, i));
}

static am_status run_original(am_call *call, am_error *error)
{
    struct house_call *house = call->house;
    struct verdict verdict = am_verdict_for(call);
    house->bonuses.thrown = false;
    house->dice->bonuses = house->bonuses.count ? &house->bonuses : NULL;
    am_status status = call->resolver->original(call->rules, house->dice, &verdict, error);
    house->dice->bonuses = NULL; /* a replacement's own dice fall as they are */
    AM_TRY(status);
    AM_TRY(am_dice_status(house->dice, error));
    if (house->bonuses.count)
        keep_in_bounds(&verdict);
    *house->verdict = verdict;
    house->decided = house->ran_original = true;
    return AM_OK;
}

static void note_bonuses(const struct house_call *house)
{
    if (house->dice->notes)
        memcpy(house->dice->notes->bonuses, house->bonuses.all, sizeof house->bonuses.all);
}

static am_status call_hook(const struct hook *hook, am_call *call, am_error *error)
{
    struct house_call *house = call->house;
    const am_game *game = house->parties.game;
    am_error own = {.size = sizeof own};
    AM_TRY(am_begin_query(game, error));
    am_status status = hook->role == MODIFY
                           ? ((am_modifier *)hook->function)(hook->about.user, call, AM_LEND(&own))
                           : ((am_replacement *)hook->function)(hook->about.user, call, house->dice,
                                                                AM_LEND(&own));
    if (status == AM_OK && house->replacing && !house->decided)
        am_report(&own, status = AM_CALLBACK_FAILED, NULL, "it decided nothing");
    return am_end_query(game, hook, status, &own, error);
}

/* A replacement that never asked the original is a rule in its own right. */
static am_status decide_by(const struct hook *hook, am_call *call, am_error *error)
{
    struct house_call *house = call->house;
    struct verdict *verdict = house->verdict;
    house->replacing = true;
    AM_TRY(call_hook(hook, call, error));
    if (house->because)
        verdict->because = house->because;
    if (house->rule)
        *(house->is_original || house->ran_original ? &verdict->because_rule : &verdict->rule) =
            house->rule;
    return AM_OK;
}

static am_status resolve(am_call *call, const am_script *script, am_error *error)
{
    struct house_call *house = call->house;
    am_dice *dice = house->dice;
    uint32_t subject = am_resolver_index(call->rules, call->resolver), place = 0;
    for (const struct hook *hook; (hook = am_next_hook(script, MODIFY, subject, &place));)
        AM_TRY(call_hook(hook, call, error));

    const struct hook *replacement = am_next_hook(script, REPLACE, subject, &(uint32_t){0});
    if (!replacement)
        return run_original(call, error);

    /* It may read the original's rolls, so odds cannot lump them into bands. */
    struct roll_notes notes, *wanted = dice->notes;
    notes.count = 0;
    dice->notes = wanted ? wanted : &notes;
    memcpy(house->verdict->inputs, call->inputs, sizeof call->inputs);
    dice->on_request = &house->bonuses;
    am_status status = decide_by(replacement, call, error);
    dice->on_request = NULL;
    dice->notes = wanted;
    return status;
}

/* With a function, that alone decides. With none, the house rules do. */
static am_status lend_call(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                           const struct hook *function, am_error *error)
{
    struct house_call house = {dice->parties, dice, verdict, .is_original = function};
    am_call call = {rules, verdict->resolver, .house = &house};
    memcpy(call.inputs, verdict->inputs, sizeof call.inputs);
    memset(call.given, true, sizeof call.given);
    struct gathering *gathering = dice->gathering;
    bool in_use = dice->in_use;
    am_script *script = am_script_share(rules->script); /* a callback may add to the rules' */
    dice->gathering = NULL;
    dice->in_use = true;

    am_status status = function ? decide_by(function, &call, error) : resolve(&call, script, error);
    if (!function)
        note_bonuses(&house);
    dice->gathering = gathering;
    dice->in_use = in_use;
    am_script_free(script);
    return status;
}

am_status am_follow_house_rules(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                                am_error *error)
{
    return lend_call(rules, dice, verdict, NULL, error);
}

am_status am_resolve_by(const struct hook *function, const am_rules *rules, am_dice *dice,
                        struct verdict *verdict, am_error *error)
{
    AM_TRY(lend_call(rules, dice, verdict, function, error));
    for (uint32_t i = 0; dice->notes && i < dice->notes->count; i++)
        if (!dice->notes->rolls[i].roll.purpose)
            dice->notes->rolls[i].roll.purpose = verdict->resolver->name;
    return AM_OK;
}

static struct parties parties_of(const am_call *call)
{
    bool in_game = call && call->house && call->house->parties.game;
    if (!in_game)
        return (struct parties){0};
    call->house->dice->parties_read = true;
    return call->house->parties;
}

const am_game *am_call_game(const am_call *call)
{
    return parties_of(call).game;
}

am_id am_call_actor(const am_call *call)
{
    return parties_of(call).actor;
}

am_id am_call_target(const am_call *call)
{
    return parties_of(call).target;
}

static am_status check_stage(const am_call *call, bool replacing, const char *what, am_error *error)
{
    AM_TRY(AM_GIVEN(call, error));
    if (!call->house || call->house->replacing != replacing)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "only a %s can %s",
                       replacing ? "replacement" : "modifier callback", what);
    return AM_OK;
}

/* Empty where the first throw is the main one. */
static const char *main_roll_of(const am_call *call)
{
    return call->resolver->main_roll ? call->resolver->main_roll : "";
}

am_status am_call_add_modifier(am_call *call, int32_t amount, const char *reason, const char *roll,
                               am_error *error)
{
    AM_TRY(AM_GIVEN(reason, error));
    AM_TRY(check_stage(call, false, "add a modifier", error));
    struct bonuses *bonuses = &call->house->bonuses;
    const char *purpose = roll && *roll ? roll : main_roll_of(call);
    AM_TRY(am_check_modifier(amount, reason, error));
    AM_TRY(am_check_name("name of the roll", purpose, AM_WORD_SIZE, error));
    if (!amount)
        return AM_OK;
    if (bonuses->count == AM_MAX_ADDED_MODIFIERS)
        return AM_FAIL(error, AM_LIMIT, "house rules add at most %d modifiers to a resolver",
                       AM_MAX_ADDED_MODIFIERS);
    bonuses->all[bonuses->count].amount = amount;
    AM_COPY(bonuses->all[bonuses->count].reason, reason);
    AM_COPY(bonuses->purposes[bonuses->count], purpose);
    bonuses->count++;
    return AM_OK;
}

int32_t am_call_modifier_total(const am_call *call)
{
    const struct bonuses *bonuses = call && call->house ? &call->house->bonuses : NULL;
    int32_t total = 0;
    for (uint32_t i = 0; bonuses && i < bonuses->count; i++)
        if (am_same_word(bonuses->purposes[i], main_roll_of(call)))
            total += bonuses->all[i].amount;
    return total;
}

am_status am_call_original(am_call *call, am_outcome *outcome, am_error *error)
{
    AM_TRY(AM_SIZED(outcome, error));
    AM_TRY(check_stage(call, true, "call the original", error));
    if (call->house->is_original)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s replaces nothing, so it has no original",
                       call->resolver->name);

    /* The outcome has these rolls alone. The explanation has them after any earlier ones. */
    am_dice *dice = call->house->dice;
    struct roll_notes *all = dice->notes;
    struct working working;
    working.notes.count = 0;
    dice->notes = &working.notes;
    note_bonuses(call->house);
    am_status status = run_original(call, error);
    dice->notes = all;
    AM_TRY(status);
    for (uint32_t i = 0; i < working.notes.count && all->count < MOST_ROLLS; i++)
        all->rolls[all->count++] = working.notes.rolls[i];
    working.verdict = *call->house->verdict;
    return am_give_outcome(&working, outcome, error);
}

am_status am_call_decide(am_call *call, const char *outcome, int32_t amount, am_error *error)
{
    uint32_t kind;
    AM_TRY(AM_GIVEN(outcome, error));
    AM_TRY(check_stage(call, true, "decide an outcome", error));
    struct property amounts = amounts_of(call->resolver);
    struct verdict *verdict = call->house->verdict;
    AM_TRY(am_find_word(am_words("outcome", call->resolver->outcomes), outcome, &kind, error));
    if (amount && !call->resolver->counts && !call->resolver->most &&
        AM_CORRECTED(call->rules, NO_STRAY_AMOUNTS))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "an outcome of %s has no amount, so it cannot be %d",
                       call->resolver->name, amount);
    AM_TRY(am_property_from_number(&amounts, NULL, amount, &amount, error));
    if (!call->house->decided || verdict->kind != (int32_t)kind || verdict->amount != amount)
        am_overrule(verdict, (int32_t)kind, call->house->is_original ? NULL : "by a house rule",
                    NULL);
    verdict->amount = amount;
    call->house->decided = true;
    return AM_OK;
}

am_status am_call_set_extra(am_call *call, const char *extra, int32_t number, am_error *error)
{
    static const struct property none[] = {{0}};
    uint32_t index;
    AM_TRY(AM_GIVEN(extra, error));
    AM_TRY(check_stage(call, true, "set an extra", error));
    const struct property *extras = call->resolver->extras;
    AM_TRY(am_find_word(am_property_names("extra", extras ? extras : none), extra, &index, error));
    struct property bounds = extras_of(call->resolver, index);
    return am_property_from_number(&bounds, NULL, number, &call->house->verdict->extras[index],
                                   error);
}

am_status am_call_explain(am_call *call, const char *because, const char *rule, am_error *error)
{
    AM_TRY(check_stage(call, true, "explain an outcome", error));
    AM_TRY(am_take_phrase("reason", because, AM_NAME_SIZE, &because, error));
    AM_TRY(am_take_phrase("rule's ID", rule, RULE_SIZE, &call->house->rule, error));
    call->house->because = because;
    return AM_OK;
}
