/* A ruleset's description of itself, as JSON. */
#include "game/order.h"
#include "position/events.h"
#include "present/json.h"
#include "rules/conversions.h"
#include "rules/dice_text.h"

#include <armymen/armymen.h>

static void put_words(struct nest *parent, const char *key, const char *const *words)
{
    struct nest list = am_list_in(parent, key);
    for (; *words; words++)
        am_put_text(&list, NULL, *words);
    am_json_end(&list);
}

static void put_parts(struct nest *parent, const char *key, uint32_t parts)
{
    struct nest list = am_list_in(parent, key);
    for (; parts; parts &= parts - 1)
        am_put_text(&list, NULL, am_action_parts[am_lowest_bit(parts)].name);
    am_json_end(&list);
}

static void put_fields(struct nest *parent, const char *key, uint32_t fields)
{
    static const char *const names[] = {"side",   "actor",   "target", "area",   "group",
                                        "amount", "from",    "to",     "facing", "radius",
                                        "path",   "outcome", "cause"};
    struct nest list = am_list_in(parent, key);
    for (; fields; fields &= fields - 1)
        am_put_text(&list, NULL, names[am_lowest_bit(fields)]);
    am_json_end(&list);
}

static void put_actions(struct nest *root, const am_rules *rules)
{
    struct nest map = am_map_in(root, "actions");
    am_action_kind kind = {sizeof kind};
    for (uint32_t i = 0; am_rules_action_kind(rules, i, &kind, NULL) == AM_OK; i++) {
        struct nest item = am_map_in(&map, kind.name);
        am_put_text(&item, "role", kind.role);
        am_json_flag(&item, "attack", kind.attack);
        put_parts(&item, "needs", kind.needs);
        put_parts(&item, "takes", kind.takes);
        am_put_text(&item, "help", kind.help);
        am_end(&item);
    }
    am_json_end(&map);
}

static void put_events(struct nest *root, const am_rules *rules)
{
    struct nest map = am_map_in(root, "events");
    am_event_kind kind = {sizeof kind};
    for (uint32_t i = 0; am_rules_event_kind(rules, i, &kind, NULL) == AM_OK; i++) {
        struct nest item = am_map_in(&map, kind.name);
        am_put_text(&item, "effect", kind.effect);
        put_fields(&item, "has", kind.has);
        put_fields(&item, "may_have", kind.may_have);
        am_end(&item);
    }
    am_json_end(&map);
}

static void put_properties(struct nest *parent, const char *key, const am_rules *rules,
                           const struct property *list)
{
    static const char *const types[] = {
        [AM_INTEGER] = "integer", [AM_FLAG] = "flag",       [AM_LENGTH] = "length",
        [AM_ANGLE] = "angle",     [AM_DECIMAL] = "decimal", [AM_CHOICE] = "choice",
        [AM_ROW] = "row"};
    struct nest map = am_map_in(parent, key);
    for (; list->name; list++) {
        struct nest item = am_map_in(&map, list->name);
        am_property about = {sizeof about};
        am_value fallback = am_value_of(list, rules, list->fallback);
        (void)am_give_property(list, rules, &about, NULL);
        am_put_text(&item, "type", types[list->type]);
        am_json_name(&item, "help", about.help);
        am_json_name(&item, "rule", about.rule);
        am_json_flag(&item, "ruling", about.ruling);
        if (about.required)
            am_json_name(&item, "default", NULL);
        else
            am_json_value(&item, "default", &fallback);
        if (list->type == AM_CHOICE) {
            put_words(&item, "choices", list->words);
        } else if (list->type == AM_ROW) {
            am_put_text(&item, "table", about.table);
        } else if (list->type != AM_FLAG && list->type != AM_ANGLE) {
            am_json_number(&item, "least", about.least);
            am_json_number(&item, "most", about.most);
        }
        am_end(&item);
    }
    am_json_end(&map);
}

static void put_row(struct nest *parent, const char *key, const am_rules *rules, uint32_t table,
                    am_id row)
{
    struct nest map = am_map_in(parent, key);
    for (const struct property *column = am_table_of(rules, table)->columns; column->name;
         column++) {
        am_value cell =
            am_value_of(column, rules, am_property_get(column, am_row(rules, table, row)));
        am_json_value(&map, column->name, &cell);
    }
    am_json_end(&map);
}

static void put_tables(struct nest *root, const am_rules *rules)
{
    struct nest options = am_map_in(root, "options"), tables = am_map_in(root, "tables");
    put_properties(&options, "columns", rules, am_table_of(rules, OPTIONS)->columns);
    put_row(&options, "values", rules, OPTIONS, 1);
    am_end(&options);
    for (uint32_t table = OPTIONS + 1; am_table_of(rules, table)->name; table++) {
        struct nest item = am_map_in(&tables, am_table_of(rules, table)->name);
        struct nest rows = am_map_in(&item, "rows");
        put_properties(&item, "columns", rules, am_table_of(rules, table)->columns);
        for (am_id row = 1; row <= rules->tables[table].count; row++)
            put_row(&rows, am_row_name(rules, table, row), rules, table, row);
        am_json_end(&rows);
        am_end(&item);
    }
    am_json_end(&tables);
}

static void put_dice(struct nest *item, const am_rules *rules, const struct resolver *resolver)
{
    char dice[AM_TEXT_SIZE];
    struct text text = am_text_in(dice, sizeof dice);
    am_describe_dice(&text, resolver, rules);
    am_json_name(item, "dice", dice);
}

static void put_resolvers(struct nest *root, const am_rules *rules)
{
    struct nest map = am_map_in(root, "resolvers");
    for (const struct resolver *const *each = rules->book->resolvers; *each; each++) {
        struct nest item = am_map_in(&map, (*each)->name);
        am_put_text(&item, "rule", (*each)->rule);
        am_put_text(&item, "help", (*each)->help);
        put_dice(&item, rules, *each);
        put_words(&item, "outcomes", (*each)->outcomes);
        put_properties(&item, "inputs", rules, (*each)->inputs);
        am_end(&item);
    }
    am_json_end(&map);
}

static void put_sentences(struct nest *root, const am_rules *rules)
{
    struct nest map = am_map_in(root, "rules");
    const char *id;
    for (uint32_t i = 0; (id = am_rules_list(rules, AM_RULE_IDS, i)); i++)
        am_json_name(&map, id, am_rules_sentence(rules, id, NULL));
    am_json_end(&map);
}

static am_status put_looks(struct nest *root, const am_rules *rules, am_error *error)
{
    struct nest map = am_map_in(root, "looks");
    const char *type;
    for (am_id row = 1; (type = am_row_name(rules, rules->book->units, row)); row++) {
        am_look look = {sizeof look};
        AM_TRY(am_rules_look(rules, type, &look, error));
        am_json_look(&map, type, &look);
    }
    am_json_end(&map);
    return AM_OK;
}

static am_status put_rules(struct nest *root, const void *context, am_error *error)
{
    const am_rules *rules = context;
    am_put_text(root, "name", rules->book->name);
    am_json_number(root, "revision", rules->revision);
    put_actions(root, rules);
    put_events(root, rules);
    put_resolvers(root, rules);
    put_tables(root, rules);
    put_sentences(root, rules);
    return put_looks(root, rules, error);
}

char *am_rules_json(const am_rules *rules, am_error *error)
{
    return AM_GIVEN(rules, error) ? NULL : am_json_text(false, put_rules, rules, error);
}
