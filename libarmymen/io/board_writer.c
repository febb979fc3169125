/* Writing what scenarios and saves give in the same way: the rules, the field and its terrain. */
#include "io/board_writer.h"

/* What has changed in one of the ruleset's own rows. A later row says that it is no new one. */
static void put_edits(struct nest *table, const am_rules *rules, uint32_t which, am_id id)
{
    const struct table *about = am_table_of(rules, which);
    struct nest row = am_map_in(table, am_row_name(rules, which, id));
    am_put_properties(&row, about->columns, rules, am_row(rules, which, id),
                      (const char *)about->rows + (id - 1) * about->row_size);
    if (row.open && am_is_later_row(rules, which, id))
        am_put_name(&row, "like", row.key);
    am_end(&row);
}

static void put_added_row(struct nest *table, const am_rules *rules, uint32_t which, am_id id)
{
    struct nest row = am_map_in(table, am_row_name(rules, which, id));
    am_put_properties(&row, am_table_of(rules, which)->columns, rules, am_row(rules, which, id),
                      NULL);
    if (!row.open)
        am_text_add(am_begin(table, row.key), "{}");
    am_end(&row);
}

static void put_tables(struct nest *file, const am_rules *rules)
{
    struct nest tables = am_as_block(am_map_in(file, "tables"));
    for (uint32_t i = OPTIONS + 1; am_table_of(rules, i)->name; i++) {
        struct nest table = am_as_block(am_map_in(&tables, am_table_of(rules, i)->name));
        for (am_id id = 1; id <= am_table_of(rules, i)->row_count; id++)
            if (!am_is_added(rules, i, id))
                put_edits(&table, rules, i, id);
        for (const uint8_t *id = rules->tables[i].added; *id; id++)
            put_added_row(&table, rules, i, *id);
        am_end(&table);
    }
    am_end(&tables);
}

void am_put_board(struct nest *file, const am_game *game)
{
    const am_rules *rules = game->rules;
    struct nest options = am_map_in(file, "options");
    am_put_name(file, "ruleset", rules->book->name);
    am_put_name(file, "title", am_name_at(game->names, game->state->title));
    if (file->measure != IN_INCHES)
        am_put_name(file, "measure", am_measures[file->measure]);
    for (const struct property *each = am_table_of(rules, OPTIONS)->columns; each->name; each++) {
        int32_t value = am_property_get(each, am_options(rules));
        if (value != each->fallback && (each->words != am_measures || file->measure == IN_INCHES))
            am_put_property(&options, each, rules, value);
    }
    am_end(&options);
    put_tables(file, rules);
    am_put_point(file, "field", game->field->size);
}

/* Whether a middle and a size, which people edit more easily, would give just these corners. */
static bool is_plain_rectangle(const struct shape *outline, point middle, point size)
{
    struct shape plain = am_rectangle(middle, size, 0);
    return outline->count == 4 && am_shape_settle(&plain) &&
           memcmp(plain.corners, outline->corners, 4 * sizeof(point)) == 0;
}

void am_put_terrain(struct nest *item, const am_rules *rules, const struct terrain *terrain)
{
    const struct shape *outline = &terrain->outline;
    box bounds = am_shape_bounds(outline);
    point middle = am_box_center(bounds), size = am_minus(bounds.high, bounds.low);
    struct nest corners = am_list_in(item, "corners");
    am_put_name(item, "kind", am_row_name(rules, TERRAIN, terrain->kind));
    am_put_name(item, "name", terrain->name);
    if (terrain->height)
        am_put_length(item, "height", terrain->height);
    if (outline->radius) {
        am_put_point(item, "at", outline->corners[0]);
        am_put_length(item, "radius", outline->radius);
    } else if (item->style == YAML_FILE && am_max(size.x, size.y) <= LONGEST &&
               is_plain_rectangle(outline, middle, size)) {
        am_put_point(item, "at", middle);
        am_put_point(item, "size", size);
    } else {
        for (uint32_t i = 0; i < outline->count; i++)
            am_put_point(&corners, NULL, outline->corners[i]);
    }
    am_end(&corners);
    am_put_true(item, "removed", terrain->removed);
}
