/* Reading what a declaration has to tell: its rules' sentences, its events and its resolvers. */
#include "io/declaration/reading.h"

enum { MOST_SENTENCES = 500, MOST_OUTCOMES = 32 };

static const char *sentence_at(const void *list, uint32_t index)
{
    return ((const struct sentence *)list)[index].id;
}

am_status am_declare_sentences(struct reading *reading, const struct node *map, am_error *error)
{
    uint32_t count;
    AM_TRY(am_count_keys(map, "rules", MOST_SENTENCES, &count, error));
    struct sentence *all = am_carve(reading, count + 1, sizeof *all, error), *next = all;
    if (!all)
        return AM_NO_MEMORY;
    for (const struct node *key = am_first_child(map); key; key = am_next_key(key), next++) {
        struct sentence sentence = {0};
        AM_TRY(am_read_rule(reading, key, &sentence.id, error));
        AM_TRY(am_read_new_name(reading, key, (struct vocabulary){"rule", sentence_at, all},
                                &sentence.id, error));
        AM_TRY(am_read_text(reading, key->next, "rule's sentence", AM_TEXT_SIZE, &sentence.text,
                            error));
        *next = sentence;
    }
    reading->declared->looks.sentences = all;
    return AM_OK;
}

/* Each name in braces must be one of the keys, and may have a question mark and words after it if
 * that is allowed. It sets a bit for each that is used. */
static am_status read_template(struct reading *reading, const struct node *node,
                               struct vocabulary keys, bool may_ask, const char **says,
                               uint32_t *used, am_error *error)
{
    AM_TRY(am_read_text(reading, node, "text", AM_TITLE_SIZE, says, error));
    if (!node)
        return AM_OK;
    for (const char *open = *says; (open = strchr(open, '{')); open++) {
        char key[AM_NAME_SIZE] = "";
        size_t size = strcspn(open + 1, "{}");
        uint32_t index;
        if (open[size + 1] != '}' || size >= sizeof key)
            return AM_FAULT_AT(node, "a { must be closed by a } within %d bytes", AM_NAME_SIZE - 1);
        memcpy(key, open + 1, strcspn(open + 1, may_ask ? "?}" : "}"));
        AM_TRY_AT(node, am_find_word(keys, key, &index, error));
        if (strcmp(key, keys.at(keys.list, index)) != 0)
            return AM_FAULT_AT(node, "write {%s} as {%s}", key, keys.at(keys.list, index));
        *used |= 1U << index;
    }
    return AM_OK;
}

static am_status read_event(struct reading *reading, const struct node *key,
                            struct event_kind *kind, am_error *error)
{
    enum { SAYS, EFFECT };
    static const char *const keys[] = {"actor",  "target", "group", "side",
                                       "amount", "radius", "to",    NULL};
    static const uint32_t fields[] = {BY_ACTOR,    ON_TARGET,   OF_GROUP, AM_FIELD_SIDE,
                                      WITH_AMOUNT, WITH_RADIUS, AT_POINT};
    static const char *const effects[] = {"none", "notice", "shot", "strike", "aim", "blast", NULL};
    static const struct {
        enum event_effect effect;
        uint32_t needs;
    } drawn[] = {{NO_EFFECT, 0},      {A_NOTICE, AT_POINT}, {SHOOTS_AT, BY_ACTOR},
                 {STRIKES, BY_ACTOR}, {AIMS, BY_ACTOR},     {BURSTS, AT_POINT | WITH_RADIUS}};

    const struct node *value = am_value_of_key(key);
    bool is_map = value && value->kind == MAP;
    struct entries entries;
    uint32_t used = 0, effect = 0;
    AM_TRY(am_read_entries(is_map ? value : NULL, "an event", AM_WORDS("says", "effect"), NULL,
                           &entries, error));
    const struct node *says = is_map ? entries.values[SAYS] : value;
    if (!says)
        return AM_FAULT_AT(key, "the event \"%s\" needs the words that it says", key->text);
    AM_TRY(read_template(reading, says, am_words("field", keys), false, &kind->says, &used, error));
    AM_TRY(am_read_choice(entries.values[EFFECT], "effect", effects, &effect, error));
    kind->effect = drawn[effect].effect;
    kind->has = drawn[effect].needs;
    for (size_t i = 0; i < AM_COUNT(fields); i++)
        kind->has |= used >> i & 1 ? fields[i] : 0;
    kind->may_have = BETWEEN_TWO | OF_GROUP | WITH_AMOUNT | WITH_RADIUS | WITH_ROLL;
    return AM_OK;
}

am_status am_declare_events(struct reading *reading, const struct node *map, am_error *error)
{
    struct declared *declared = reading->declared;
    uint32_t had = 0, more;
    while (declared->base && declared->base->events[had].name)
        had++;
    AM_TRY(am_count_keys(map, "events", MOST_LISTED, &more, error));
    struct event_kind *all =
        am_carve(reading, had + DECLARED_EVENTS + more + 1, sizeof *all, error);
    if (!all)
        return AM_NO_MEMORY;
    if (had)
        memcpy(all, declared->base->events, had * sizeof *all);
    declared->ruleset.events = all;
    declared->events = memcpy(all + had, am_declared_events, DECLARED_EVENTS * sizeof *all);

    struct event_kind *next = all + had + DECLARED_EVENTS;
    for (const struct node *key = am_first_child(map); key; key = am_next_key(key)) {
        struct event_kind kind = {0};
        AM_TRY(am_read_new_name(reading, key, am_event_names(&reading->so_far), &kind.name, error));
        AM_TRY(read_event(reading, key, &kind, error));
        *next++ = kind;
    }
    return AM_OK;
}

static am_status read_inputs(struct reading *reading, const struct node *map,
                             struct resolver *resolver, am_error *error)
{
    uint32_t count;
    AM_TRY(am_count_keys(map, "inputs", MOST_INPUTS, &count, error));
    struct property *inputs = am_copy_properties(reading, NULL, count, error), *next = inputs;
    if (!inputs)
        return AM_NO_MEMORY;
    for (const struct node *key = am_first_child(map); key; key = am_next_key(key)) {
        struct property input = {0};
        struct entries spec;
        AM_TRY(
            am_read_new_name(reading, key, am_property_names("input", inputs), &input.name, error));
        AM_TRY(am_read_spec(reading, key, AN_INPUT, MOST_TABLES, &input, &spec, error));
        *next++ = input;
    }
    resolver->inputs = inputs;
    return AM_OK;
}

static am_status read_extras(struct reading *reading, const struct node *list,
                             struct resolver *resolver, am_error *error)
{
    const char *const *names = NULL;
    AM_TRY(am_read_new_names(reading, list, "extras", MOST_EXTRAS, &names, error));
    struct property *extras = am_copy_properties(reading, NULL, MOST_EXTRAS, error);
    if (!extras)
        return AM_NO_MEMORY;
    for (int i = 0; names && names[i]; i++)
        extras[i].name = names[i];
    resolver->extras = extras;
    return AM_OK;
}

static am_status read_resolver(struct reading *reading, const struct node *key,
                               struct declared_resolver *own, am_error *error)
{
    enum { INPUTS, OUTCOMES, COUNTS, EXTRAS, SAYS, DICE, RULE, HELP };
    struct resolver *resolver = &own->resolver;
    struct entries entries;
    if (!am_value_of_key(key))
        return AM_FAULT_AT(key, "the resolver \"%s\" needs its outcomes", resolver->name);
    AM_TRY(am_read_entries(
        key->next, "a resolver",
        AM_WORDS("inputs", "outcomes", "counts", "extras", "says", "dice", "rule", "help"), NULL,
        &entries, error));
    const struct node *const *given = entries.values;
    AM_TRY(am_require(&entries, OUTCOMES, error));
    AM_TRY(read_inputs(reading, given[INPUTS], resolver, error));
    AM_TRY(am_read_new_names(reading, given[OUTCOMES], "outcomes", MOST_OUTCOMES,
                             &resolver->outcomes, error));
    AM_TRY(am_read_flag(given[COUNTS], "counts", &resolver->counts, error));
    AM_TRY(read_extras(reading, given[EXTRAS], resolver, error));
    AM_TRY(read_template(reading, given[SAYS], am_property_names("input", resolver->inputs), true,
                         &resolver->says, &(uint32_t){0}, error));
    AM_TRY(am_read_text(reading, given[DICE], "text", AM_TITLE_SIZE, &resolver->dice, error));
    AM_TRY(am_read_rule(reading, given[RULE], &resolver->rule, error));
    AM_TRY(am_read_text(reading, given[HELP], "help", AM_TITLE_SIZE, &resolver->help, error));
    AM_TRY(am_add_slot(reading, "resolvers", resolver->name, NULL, &own->function, error));
    am_require_slot(reading, own->function, key);
    reading->slots[own->function - 1].is_for_resolver = true;
    return AM_OK;
}

am_status am_declare_resolvers(struct reading *reading, const struct node *map, am_error *error)
{
    struct ruleset *ruleset = &reading->declared->ruleset;
    const struct resolver *roll_off =
        ruleset->most_sides == 2 ? &am_first_roll_resolver : &am_place_roll_resolver;
    const struct resolver *const *had =
        ruleset->book.resolvers ? ruleset->book.resolvers : AM_LIST(struct resolver, roll_off);
    const struct resolver **all = am_carve(reading, MOST_RESOLVERS + 1, sizeof(void *), error);
    uint32_t count = 0, more;
    if (!all)
        return AM_NO_MEMORY;
    for (; had[count]; count++)
        all[count] = had[count];
    ruleset->book.resolvers = all;

    AM_TRY(am_count_keys(map, "more resolvers", MOST_RESOLVERS - count, &more, error));
    struct declared_resolver *own = am_carve(reading, more, sizeof *own, error);
    if (!own)
        return AM_NO_MEMORY;
    for (const struct node *key = am_first_child(map); key; key = am_next_key(key), own++) {
        own->resolver =
            (struct resolver){.help = "", .rule = "GR-17", .original = am_declared_rule};
        AM_TRY(am_read_new_name(reading, key, am_resolver_names(&reading->so_far),
                                &own->resolver.name, error));
        AM_TRY(read_resolver(reading, key, own, error));
        all[count++] = &own->resolver;
    }
    return AM_OK;
}
