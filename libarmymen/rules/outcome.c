/* Handing a resolver's verdict to the caller, and explaining it on demand. */
#include "base/sized.h"
#include "rules/conversions.h"
#include "rules/resolver.h"

_Static_assert(sizeof(struct working) <= sizeof((am_outcome){0}.working), "the ABI fixes its room");

am_status am_give_outcome(const struct working *working, am_outcome *outcome, am_error *error)
{
    const struct verdict *verdict = &working->verdict;
    const struct resolver *resolver = verdict->resolver;
    am_outcome made = {.kind = verdict->kind,
                       .amount = verdict->amount,
                       .roll_count = working->notes.count,
                       .extra_count = am_property_count(resolver->extras),
                       .name = resolver->outcomes[verdict->kind],
                       .resolver = resolver->name,
                       .rule = am_rule_of(verdict)};
    memcpy(made.working, working, am_working_size(&working->notes));
    return AM_WRITE(outcome, &made, error);
}

static am_status take_outcome(const am_outcome *outcome, struct working *working, am_error *error)
{
    am_outcome given;
    AM_TRY(AM_READ(&given, outcome, error));
    if (!given.resolver)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "no resolver has filled this outcome");
    memcpy(working, given.working, sizeof *working);
    return AM_OK;
}

/* Enumerating dice give a result and show no faces. */
static uint32_t faces_shown(const struct noted_roll *note)
{
    return note->faces[0] ? (uint32_t)am_min(note->roll.count, AM_MAX_FACES) : 0;
}

struct subject {
    const struct verdict *verdict;
    const am_rules *rules;
};

static void tell_input(struct text *text, const char *key, const void *context)
{
    const struct subject *subject = context;
    const struct property *inputs = subject->verdict->resolver->inputs;
    size_t size = strcspn(key, "?");
    for (int i = 0; inputs[i].name; i++) {
        int32_t value = subject->verdict->inputs[i];
        if (strncmp(inputs[i].name, key, size) != 0 || inputs[i].name[size])
            continue;
        if (key[size])
            am_text_add(text, value ? key + size + 1 : "");
        else
            am_text_add(text, am_property_words(&inputs[i], subject->rules, value).text);
    }
}

static void tell_extra(struct text *text, const char *key, const void *context)
{
    const struct verdict *verdict = context;
    for (uint32_t i = 0; i < am_property_count(verdict->resolver->extras); i++) {
        if (strcmp(verdict->resolver->extras[i].name, key) == 0) {
            am_text_format(text, "%d", verdict->extras[i]);
            return;
        }
    }
    am_text_format(text, "{%s}", key);
}

static struct phrase reason_for(const struct roll *roll, const struct verdict *verdict)
{
    struct phrase reason;
    struct text text = am_text_in(reason.text, sizeof reason.text);
    am_text_expand(&text, roll->reason ? roll->reason : "", tell_extra, verdict);
    return reason;
}

enum { MOST_LISTED = MOST_MODIFIERS + AM_MAX_MODIFIERS + AM_MAX_ADDED_MODIFIERS };

/* The rule's own, and then those of house rules. */
static uint32_t list_modifiers(const struct noted_roll *note, const struct roll_notes *notes,
                               struct modifier list[MOST_LISTED])
{
    uint32_t count = 0;
    for (int i = 0; i < MOST_MODIFIERS; i++)
        if (note->roll.modifiers[i].amount)
            list[count++] = note->roll.modifiers[i];
    for (const struct stated_modifier *each = note->stated; each < note->stated + AM_MAX_MODIFIERS;
         each++)
        if (each->amount)
            list[count++] = (struct modifier){each->amount, am_kept_phrase(each->reason)};
    for (int i = 0; i < AM_MAX_ADDED_MODIFIERS; i++)
        if (note->bonuses >> i & 1)
            list[count++] = (struct modifier){notes->bonuses[i].amount, notes->bonuses[i].reason};
    return count;
}

static void tell_modifiers(struct text *text, const struct noted_roll *note,
                           const struct roll_notes *notes, bool summed)
{
    struct modifier list[MOST_LISTED];
    uint32_t count = list_modifiers(note, notes, list);
    bool each = note->roll.need_most && note->roll.count > 1;
    for (uint32_t i = 0; i < count; i++)
        am_text_format(text, " %+d %sfor %s", list[i].amount, each ? "each " : "", list[i].reason);
    if (summed || (count && !note->roll.need_most))
        am_text_format(text, " = %d", note->result);
}

static void tell_roll(struct text *text, const struct noted_roll *note,
                      const struct working *working)
{
    const struct verdict *verdict = &working->verdict;
    const struct roll *roll = &note->roll;
    bool hits = roll->need_most != 0, needs = roll->need || roll->reason;

    if (roll->percentile) {
        am_text_format(text, " needs %s: rolled %02d", reason_for(roll, verdict).text,
                       note->faces[0] ? note->faces[0] % 100 : note->result);
        tell_modifiers(text, note, &working->notes, false);
        return;
    }
    if (needs)
        am_text_format(text, " needs %d", roll->need);
    if (hits && roll->need_most < roll->sides)
        am_text_format(text, " to %d", roll->need_most);
    if (roll->reason)
        am_text_format(text, " (%s)", reason_for(roll, verdict).text);

    am_text_add(text, roll->count ? ": rolled" : ": no dice");
    for (uint32_t i = 0; i < faces_shown(note); i++)
        am_text_format(text, "%s%d", i && !hits ? "+" : " ", note->faces[i]);
    if (roll->count > AM_MAX_FACES)
        am_text_add(text, " and more");
    tell_modifiers(text, note, &working->notes,
                   !needs && (roll->count != 1 || roll->sides > UINT8_MAX));
}

/* A replacement's own throws have none. */
static const char *purpose_of(const struct roll *roll)
{
    return roll->purpose ? roll->purpose : "house rule";
}

static void cite(struct text *text, const char *rule, const char **last)
{
    if (rule && strcmp(rule, *last) != 0) {
        am_text_format(text, ", %s", rule);
        *last = rule;
    }
}

/* An outcome named "inches" keeps its name and its amount in any measure, and only its words
 * change. */
static void tell_result(struct text *text, const struct verdict *verdict, const am_rules *rules)
{
    const char *name = verdict->resolver->outcomes[verdict->kind];
    if (am_measure_of(rules) != IN_INCHES && strcmp(name, am_measures[IN_INCHES]) == 0)
        am_text_format(text, ", %s",
                       am_length_in(am_measure_of(rules), (int64_t)verdict->amount * INCH).text);
    else if (verdict->resolver->counts || verdict->amount)
        am_text_format(text, ", %s %d", name, verdict->amount);
    else
        am_text_format(text, ", %s", name);
}

void am_explain(struct text *text, const struct working *working, const am_rules *rules)
{
    const struct verdict *verdict = &working->verdict;
    const struct resolver *resolver = verdict->resolver;
    const struct noted_roll *notes = working->notes.rolls;

    if (resolver->says)
        am_text_expand(text, resolver->says, tell_input, &(struct subject){verdict, rules});
    else if (!working->notes.count)
        am_text_add(text, resolver->name);
    for (uint32_t i = 0; i < working->notes.count; i++) {
        if (i || !resolver->says)
            am_text_format(text, "%s%s", i ? "; " : "", purpose_of(&notes[i].roll));
        tell_roll(text, &notes[i], working);
    }
    tell_result(text, verdict, rules);
    if (verdict->because)
        am_text_format(text, " (%s)", verdict->because);

    const char *last = am_rule_of(verdict);
    am_text_format(text, " [%s", last);
    for (uint32_t i = 0; i < working->notes.count; i++)
        cite(text, notes[i].roll.rule, &last);
    cite(text, verdict->because_rule, &last);
    am_text_add(text, "]");
}

am_status am_outcome_text(const am_outcome *outcome, const am_rules *rules, char *text,
                          size_t text_size, am_error *error)
{
    struct working working;
    char made[AM_TEXT_SIZE];
    struct text explanation = am_text_in(made, sizeof made);
    AM_TRY(take_outcome(outcome, &working, error));
    AM_TRY(am_check_resolver(rules, working.verdict.resolver, error));
    am_explain(&explanation, &working, rules);
    return am_give_text(made, text, text_size, error);
}

am_status am_outcome_roll(const am_outcome *outcome, uint32_t index, am_roll *roll, am_error *error)
{
    struct working working;
    AM_TRY(take_outcome(outcome, &working, error));
    AM_TRY(am_check_index("roll", index, working.notes.count, error));

    const struct noted_roll *note = &working.notes.rolls[index];
    am_roll made = {.count = note->roll.count,
                    .sides = note->roll.sides,
                    .need = note->roll.need,
                    .need_most = note->roll.need_most,
                    .result = note->result,
                    .purpose = purpose_of(&note->roll),
                    .rule = note->roll.rule ? note->roll.rule : "",
                    .face_count = faces_shown(note)};
    AM_COPY(made.reason, reason_for(&note->roll, &working.verdict).text);
    for (uint32_t i = 0; i < made.face_count; i++)
        made.faces[i] = note->faces[i];
    struct modifier list[MOST_LISTED];
    made.modifier_count = list_modifiers(note, &working.notes, list);
    for (; made.modifier_count > AM_MAX_MODIFIERS; made.modifier_count--)
        list[AM_MAX_MODIFIERS - 1] = (struct modifier){
            list[AM_MAX_MODIFIERS - 1].amount + list[made.modifier_count - 1].amount, "the rest"};
    for (uint32_t i = 0; i < made.modifier_count; i++) {
        made.modifiers[i] = list[i].amount;
        AM_COPY(made.modifier_reasons[i], list[i].reason);
    }
    return AM_WRITE(roll, &made, error);
}

am_status am_outcome_extra(const am_outcome *outcome, uint32_t index, am_value *extra,
                           am_error *error)
{
    struct working working;
    AM_TRY(take_outcome(outcome, &working, error));
    const struct property *extras = working.verdict.resolver->extras;
    AM_TRY(am_check_index("extra", index, am_property_count(extras), error));
    return am_give_value(&extras[index], NULL, working.verdict.extras[index], extra, error);
}
