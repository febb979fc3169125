/* What scenarios and saves give in the same way: the rules, the field and its terrain. */
#include "io/board.h"

#include "game/setup.h"
#include "rules/conversions.h"
#include "rules/tables.h"
#include "rulesets/registry.h"

#include <armymen/setup.h>

/* The first required column that a row leaves out, or NULL. */
static const char *first_missing(const struct table *about, const struct entries *row)
{
    for (uint32_t i = 0; about->columns[i].name; i++)
        if (about->columns[i].required && !row->values[row->first_property + i])
            return about->columns[i].name;
    return NULL;
}

static am_status fill_row(const struct entries *entries, am_rules *rules, void *row,
                          am_error *error)
{
    AM_TRY(am_fill_properties(entries, rules, false, row, error));
    for (uint32_t key = entries->first_property; entries->keys[key]; key++)
        if (entries->values[key] &&
            entries->properties[key - entries->first_property].type == AM_LENGTH)
            rules->converted |= am_has_metric_unit(entries->values[key]->text);
    return AM_OK;
}

static am_status read_row(am_rules *rules, uint32_t table, const struct node *key, bool *seen,
                          am_error *error)
{
    const struct table *about = am_table_of(rules, table);
    const struct node *cells = key->next->kind == NOTHING ? NULL : key->next;
    struct entries entries;
    am_id row;
    uint32_t model = 0;
    AM_TRY(am_expect(key, SCALAR, "the name of a row", error));
    AM_TRY(am_read_entries(cells, key->text, AM_WORDS("like"), about->columns, &entries, error));
    const struct node *like = entries.values[0];
    AM_TRY(am_read_word(like, am_row_names(rules, table), &model, error));

    /* In 1.0, a whole row with the name of a later one was the user's own, and so it still is. */
    am_error unknown = {.size = sizeof unknown};
    const char *missing = first_missing(about, &entries);
    bool exists = am_find_row(rules, table, key->text, &row, &unknown) == AM_OK;
    bool is_later = exists && am_is_later_row(rules, table, row);
    if (!exists && am_stands_alone(key) && key->next->next && !am_stands_alone(key->next->next))
        return AM_FAULT_AT(key,
                           "the comma after \"%.64s\" is ambiguous: put a name that holds a "
                           "comma in quotes, or give a new %s its colon",
                           key->text, about->row_word);
    if (exists && seen[row])
        return AM_FAULT_AT(key, "the %s \"%s\" is given twice", about->row_word, key->text);
    if (exists && like && model + 1 != row && !is_later)
        return AM_FAULT_AT(like, "\"like\" makes a new %s, and \"%s\" exists already",
                           about->row_word, key->text);
    if (!exists || (is_later && (like ? model + 1 != row : !missing)))
        AM_TRY_AT(key, am_add_row(rules, table, key->text, like ? model + 1 : 0, &row, error));
    seen[row] = true;

    /* A new row that is not whole is more likely a misspelled old one. */
    if (!exists && !like && missing)
        return AM_FAULT_AT(key, "%s (a new %s needs \"like\", or its own \"%s\")", unknown.message,
                           about->row_word, missing);
    return fill_row(&entries, rules, am_row(rules, table, row), error);
}

am_status am_read_tables(am_rules *rules, const struct node *map, am_error *error)
{
    const struct node *edits[MOST_TABLES] = {0};
    AM_TRY(am_expect(map, MAP, "tables", error));
    for (const struct node *key = am_first_child(map); key; key = key->next->next) {
        uint32_t table;
        AM_TRY(am_expect(key, SCALAR, "the name of a table", error));
        AM_TRY_AT(key, am_find_table(rules, key->text, &table, error));
        if (table == OPTIONS)
            return AM_FAULT_AT(key, "options go at the top level, not under \"tables\"");
        if (edits[table])
            return AM_FAULT_AT(key, "the table \"%s\" is given twice",
                               am_table_of(rules, table)->name);
        edits[table] = key->next;
    }
    /* In the ruleset's order, so that a row can refer to a new row of an earlier table. */
    for (uint32_t table = 0; table < MOST_TABLES; table++) {
        bool seen[AM_MAX_ROWS + 1] = {0};
        if (!edits[table] || edits[table]->kind == NOTHING)
            continue;
        AM_TRY(am_expect(edits[table], MAP, am_table_of(rules, table)->name, error));
        for (const struct node *key = edits[table]->first; key; key = key->next->next)
            AM_TRY(read_row(rules, table, key, seen, error));
    }
    return AM_OK;
}

am_status am_read_terrain_piece(const am_game *game, const struct node *map, const char *kind,
                                am_rules *rules, struct terrain *taken, am_error *error)
{
    enum { KIND, NAME, AT, SIZE, RADIUS, CORNERS, HEIGHT, ANGLE, REMOVED };
    struct entries entries;
    AM_TRY(am_read_entries(
        map, "a terrain piece",
        AM_WORDS("kind", "name", "at", "size", "radius", "corners", "height", "angle", "removed"),
        NULL, &entries, error));
    const struct node *const *given = entries.values;
    if (!given[CORNERS])
        AM_TRY(am_require(&entries, AT, error));
    else if (given[AT])
        return AM_FAULT_AT(given[AT], "corners are places on the field, so they take no \"at\"");

    am_terrain terrain = {.size = sizeof terrain};
    am_point size = {0, 0};
    uint32_t row = 0;
    struct vocabulary kinds = am_row_names(game->rules, TERRAIN);
    AM_TRY(am_expect(given[KIND], SCALAR, kinds.what, error));
    if (given[KIND])
        AM_TRY_AT(given[KIND], am_find_noun(kinds, given[KIND]->text, &row, error));
    AM_COPY(terrain.kind, given[KIND] ? am_row_name(game->rules, TERRAIN, row + 1) : kind);
    AM_TRY(am_read_name(given[NAME], "name", terrain.name, sizeof terrain.name, error));
    AM_TRY(am_read_pair(given[AT], "at", -FARTHEST, FARTHEST, rules, &terrain.at, error));
    AM_TRY(am_read_pair(given[SIZE], "size", 1, LONGEST, rules, &size, error));
    AM_TRY(am_read_length(given[RADIUS], "radius", 1, LONGEST, rules, &terrain.radius, error));
    AM_TRY(am_read_points(given[CORNERS], "terrain", "corners", rules, terrain.corners,
                          &terrain.corner_count, error));
    AM_TRY(am_read_length(given[HEIGHT], "height", 1, LONGEST, rules, &terrain.height, error));
    AM_TRY(am_read_angle(given[ANGLE], "angle", &terrain.angle, error));
    terrain.width = size.x;
    terrain.depth = size.y;
    AM_TRY_AT(map, am_take_terrain(game, &terrain, taken, error));
    return am_read_flag(given[REMOVED], "removed", &taken->removed, error);
}

am_status am_read_terrain(am_game *game, const struct node *list, const char *kind, am_error *error)
{
    AM_TRY(am_expect(list, LIST, "terrain", error));
    for (const struct node *each = am_first_child(list); each; each = each->next) {
        struct terrain terrain;
        AM_TRY(am_read_terrain_piece(game, each, kind, game->rules, &terrain, error));
        AM_TRY_AT(each, am_lay_terrain(game, 0, &terrain, error));
    }
    return AM_OK;
}

/* The measure comes first, wherever it stands, since the other options may be lengths. */
static am_status read_options(const struct entries *file, am_rules *rules, enum measure *deferred,
                              am_error *error)
{
    struct common_options *common = am_row(rules, OPTIONS, 1);
    const struct node *measure = file->values[KEY_MEASURE];
    struct entries options;
    uint32_t key = 0;
    AM_TRY(am_read_entries(file->values[KEY_OPTIONS], "options", NULL,
                           am_table_of(rules, OPTIONS)->columns, &options, error));
    while (options.properties[key].words != am_measures)
        key++;
    if (measure && options.values[key])
        return AM_FAULT_AT(measure, "\"measure\" is given twice; it is also on line %d",
                           options.values[key]->line);
    AM_TRY(am_read_value(measure ? measure : options.values[key], &options.properties[key], rules,
                         &common->measure, error));
    options.values[key] = NULL;
    if (deferred) {
        *deferred = am_measure_of(rules);
        common->measure = IN_INCHES;
    }
    AM_TRY(am_read_flag(file->values[KEY_CONVERTED], "converted", &rules->converted, error));
    return fill_row(&options, rules, common, error);
}

static am_status make_game(const struct entries *file, am_rules *rules, uint64_t seed,
                           am_game **game, am_error *error)
{
    const struct node *const *given = file->values;
    am_point size = {0, 0};
    point corner;

    AM_TRY(am_read_tables(rules, given[KEY_TABLES], error));
    AM_TRY(am_require(file, KEY_FIELD, error));
    AM_TRY(am_read_pair(given[KEY_FIELD], "field", INCH, LONGEST, rules, &size, error));
    AM_TRY(am_take_point("field", size, &corner, error));
    *game = am_game_of(am_rules_share(rules), corner, seed, error);
    return *game ? AM_OK : AM_NO_MEMORY;
}

am_status am_read_board(const struct entries *file, const am_script *script, uint64_t seed,
                        int32_t revision, enum measure *deferred, am_game **game, am_error *error)
{
    const struct node *ruleset = file->values[KEY_RULESET];
    AM_TRY(am_require(file, KEY_RULESET, error));
    AM_TRY(am_expect(ruleset, SCALAR, "ruleset", error));
    am_rules *rules = am_rules_named(script, ruleset->text, error);
    if (!rules)
        return am_blame(ruleset, error->status, error);
    if (revision)
        rules->revision = am_min(revision, rules->revision);
    am_status status = read_options(file, rules, deferred, error);
    if (status == AM_OK)
        status = make_game(file, rules, seed, game, error);
    am_rules_free(rules);
    AM_TRY(status);

    char title[AM_TITLE_SIZE] = "";
    AM_TRY(am_read_name(file->values[KEY_TITLE], "title", title, sizeof title, error));
    AM_TRY(am_game_set_title(*game, title, error));
    return am_read_terrain(*game, file->values[KEY_TERRAIN], "obstacle", error);
}
