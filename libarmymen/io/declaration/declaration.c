/* Reading a whole declaration. */
#include "io/declaration/reading.h"
#include "rulesets/registry.h"

enum {
    NAME,
    EXTENDS,
    SIDES,
    FACING,
    TURN_KEY,
    OPTIONS_KEY,
    COLUMNS,
    TABLES,
    STATE,
    RULES,
    EVENTS,
    RESOLVERS,
    ACTIONS
};

static const char *library_at(AM_UNUSED const void *list, uint32_t index)
{
    return am_ruleset_name(index);
}

static am_status read_start(struct reading *reading, const struct entries *file, am_error *error)
{
    struct declared *declared = reading->declared;
    const struct node *extends = file->values[EXTENDS];
    AM_TRY(am_expect(extends, SCALAR, "extends", error));
    if (extends)
        AM_TRY_AT(extends, am_find_ruleset(extends->text, &declared->base, error));
    reading->start = declared->base ? declared->base : &am_blank_ruleset;
    declared->ruleset = *reading->start;
    reading->so_far.book = &declared->ruleset.book;
    declared->ruleset.book.extends = reading->start->book.name;
    if (reading->start->looks)
        declared->looks = *reading->start->looks;
    for (int key = SIDES; extends && key <= TURN_KEY; key++)
        if (file->values[key])
            return AM_FAULT_AT(file->values[key], "a ruleset that extends %s keeps its %s",
                               declared->base->book.name, file->keys[key]);
    AM_TRY(am_require(file, NAME, error));
    return am_read_new_name(reading, file->values[NAME], (struct vocabulary){"ruleset", library_at},
                            &declared->ruleset.book.name, error);
}

static am_status read_sides_and_senses(struct reading *reading, const struct node *const *given,
                                       am_error *error)
{
    struct declared *declared = reading->declared;
    int32_t sides = 2;
    AM_TRY(am_read_integer(given[SIDES], "sides", 2, AM_MAX_SIDES, &sides, error));
    declared->ruleset.most_sides = (uint32_t)sides;
    AM_TRY(am_read_flag(given[FACING], "facing", &declared->has_facing, error));
    declared->sees.bounds = (struct property){"sees", AM_FLAG};
    declared->cover.bounds = (struct property){"cover", AM_FLAG};
    AM_TRY(am_add_slot(reading, "sees", NULL, NULL, &declared->sees.function, error));
    return am_add_slot(reading, "cover", NULL, NULL, &declared->cover.function, error);
}

am_status am_build_declaration(const struct node *root, void *context, am_error *error)
{
    struct reading *reading = context;
    struct declared *declared = reading->declared = am_carve(reading, 1, sizeof *declared, error);
    struct entries file;
    if (!declared)
        return AM_NO_MEMORY;
    AM_TRY(
        am_read_entries(root, "a ruleset",
                        AM_WORDS("name", "extends", "sides", "facing", "turn", "options", "columns",
                                 "tables", "state", "rules", "events", "resolvers", "actions"),
                        NULL, &file, error));
    const struct node *const *given = file.values;
    AM_TRY(read_start(reading, &file, error));
    AM_TRY(declared->base ? AM_OK : read_sides_and_senses(reading, given, error));
    AM_TRY(am_declare_tables(reading, given[OPTIONS_KEY], given[COLUMNS], given[TABLES], error));
    AM_TRY(am_declare_state(reading, given[STATE], error));
    AM_TRY(am_declare_sentences(reading, given[RULES], error));
    AM_TRY(am_declare_events(reading, given[EVENTS], error));
    AM_TRY(am_declare_resolvers(reading, given[RESOLVERS], error));
    AM_TRY(declared->base ? AM_OK : am_declare_turn(reading, given[TURN_KEY], error));
    AM_TRY(am_declare_actions(reading, given[ACTIONS], error));

    struct slot *slots = am_carve(reading, declared->slot_count + 1, sizeof *slots, error);
    if (!slots)
        return AM_NO_MEMORY;
    declared->slots = memcpy(slots, reading->slots, declared->slot_count * sizeof *slots);
    am_fit_declared(declared);
    return AM_OK;
}
