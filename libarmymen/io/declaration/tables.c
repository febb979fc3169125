/* Reading a declaration's options, columns and rows. */
#include "io/board.h"
#include "io/declaration/reading.h"
#include "rules/conversions.h"

#include <stdio.h>

/* A row is read as a map, which has room for only so many keys. */
enum { MOST_COLUMNS = MOST_KEYS - 2 };

static am_status find_table(const struct reading *reading, const struct node *key, uint32_t *index)
{
    const struct declared *declared = reading->declared;
    if (!declared->base || !am_same_word(key->text, "weapons"))
        return am_find_word(am_table_names(&reading->so_far), key->text, index, NULL);
    *index = declared->ruleset.book.weapons;
    return AM_OK;
}

/* In a ruleset that extends none, the units stay last, so that they can refer to any other table.
 */
static am_status add_table(struct reading *reading, const struct node *key, am_error *error)
{
    struct rulebook *book = &reading->declared->ruleset.book;
    uint32_t at = am_word_count(am_table_names(&reading->so_far));
    struct table table = {.row_size = AM_WORD_SIZE};
    if (at == MOST_TABLES)
        return AM_FAULT_AT(key, "a ruleset has at most %d tables", MOST_TABLES);
    AM_TRY(am_read_new_name(reading, key, am_table_names(&reading->so_far), &table.name, error));
    char *word = am_carve(reading, AM_NAME_SIZE, 1, error);
    if (!word)
        return AM_NO_MEMORY;
    snprintf(word, AM_NAME_SIZE, "row of %s", table.name);
    table.row_word = word;
    if (!reading->declared->base) {
        reading->tables[at--] = reading->tables[book->units];
        book->weapons += book->weapons == book->units;
        book->units++;
        book->weapons = am_same_word(table.name, "weapons") ? at : book->weapons;
    }
    reading->tables[at] = table;
    return AM_OK;
}

/* Gives the rows that a table has already their new cells. */
static am_status widen_rows(struct reading *reading, struct table *table, size_t old_size,
                            uint32_t old_columns, am_error *error)
{
    if (!table->rows)
        return AM_OK;
    char *rows = am_carve(reading, table->row_count, table->row_size, error);
    if (!rows)
        return AM_NO_MEMORY;
    for (uint32_t i = 0; i < table->row_count; i++) {
        memcpy(rows + i * table->row_size, (const char *)table->rows + i * old_size, old_size);
        am_put_fallbacks(table->columns + old_columns, rows + i * table->row_size);
    }
    table->rows = rows;
    return AM_OK;
}

static am_status change_default(const struct node *key, struct property *option, am_error *error)
{
    if (option->words == am_measures)
        return AM_FAULT_AT(key, "the measure is a scenario's to choose; write a length as 30 cm");
    if (option->type == AM_ROW)
        return AM_FAULT_AT(key, "only a scenario can set %s", option->name);
    return am_read_value(key->next, option, NULL, &option->fallback, error);
}

static am_status add_columns(struct reading *reading, uint32_t which, const struct node *map,
                             am_error *error)
{
    struct table *table = &reading->tables[which];
    uint32_t had = am_property_count(table->columns), count = had, more, index;
    size_t old_size = table->row_size;
    enum usage usage = which == OPTIONS ? AN_OPTION : table->row_count ? AN_ADDED_COLUMN : A_COLUMN;
    AM_TRY(am_count_keys(map, which == OPTIONS ? "more options" : "more columns",
                         MOST_COLUMNS - had, &more, error));
    struct property *columns = am_copy_properties(reading, table->columns, more, error);
    if (!columns)
        return AM_NO_MEMORY;
    table->columns = columns;
    table->row_size = (old_size + 7) / 8 * 8;
    for (const struct node *key = am_first_child(map); key; key = am_next_key(key)) {
        struct vocabulary names = am_property_names(which ? "column" : "option", columns);
        struct property column = {.offset = table->row_size};
        struct entries spec;
        AM_TRY(am_expect(key, SCALAR, "a name", error));
        if (which == OPTIONS && !am_find_word(names, key->text, &index, NULL) && index < had) {
            AM_TRY(change_default(key, &columns[index], error));
            continue;
        }
        if (am_same_word(key->text, "like") || am_same_word(key->text, "name"))
            return AM_FAULT_AT(key, "every row has a \"%s\" already", key->text);
        AM_TRY(am_read_new_name(reading, key, names, &column.name, error));
        AM_TRY(am_read_spec(reading, key, usage, which, &column, &spec, error));
        columns[count++] = column;
        table->row_size += sizeof(int32_t);
    }
    table->row_size = (table->row_size + 7) / 8 * 8;
    return widen_rows(reading, table, old_size, had, error);
}

static am_status read_columns(struct reading *reading, const struct node *map, am_error *error)
{
    const struct node *given[MOST_TABLES] = {0};
    uint32_t count, index = 0;
    AM_TRY(am_count_keys(map, "tables", MOST_TABLES, &count, error));
    for (const struct node *key = am_first_child(map); key; key = am_next_key(key)) {
        AM_TRY(am_expect(key, SCALAR, "the name of a table", error));
        if (find_table(reading, key, &index))
            AM_TRY(add_table(reading, key, error));
    }
    for (const struct node *key = am_first_child(map); key; key = am_next_key(key)) {
        AM_TRY(find_table(reading, key, &index));
        if (index == OPTIONS)
            return AM_FAULT_AT(key, "options go at the top level, not under \"columns\"");
        if (given[index])
            return AM_FAULT_AT(key, "the columns of %s are given twice",
                               reading->tables[index].name);
        given[index] = key;
        AM_TRY(add_columns(reading, index, am_value_of_key(key), error));
    }
    return AM_OK;
}

/* The rows that a scenario's reader has put in these rules become the ruleset's own. */
static am_status adopt_rows(struct reading *reading, const am_rules *rules, am_error *error)
{
    for (uint32_t i = TERRAIN; reading->tables[i].name; i++) {
        const struct rows *rows = &rules->tables[i];
        char *kept = am_carve(reading, rows->count, rows->row_size, error);
        if (!kept)
            return AM_NO_MEMORY;
        if (!rows->count)
            return AM_FAIL(error, AM_BAD_FILE, "%s has no rows: give some under \"tables\"",
                           reading->tables[i].name);
        reading->tables[i].rows = memcpy(kept, rows->data, rows->count * rows->row_size);
        reading->tables[i].row_count = rows->count;
    }
    return AM_OK;
}

static am_status read_rows(struct reading *reading, const struct node *map, am_error *error)
{
    am_rules *rules = am_rules_of(&reading->declared->ruleset.book, error);
    if (!rules)
        return AM_NO_MEMORY;
    am_status status = am_read_tables(rules, map, error);
    status = status ? status : adopt_rows(reading, rules, error);
    am_rules_free(rules);
    return map ? am_blame(map, status, error) : status;
}

static const struct property *find_column(const struct property *columns, const char *name,
                                          am_type type)
{
    for (; columns->name; columns++)
        if (strcmp(columns->name, name) == 0 && columns->type == type)
            return columns;
    return NULL;
}

am_status am_declare_tables(struct reading *reading, const struct node *options,
                            const struct node *columns, const struct node *rows, am_error *error)
{
    struct rulebook *book = &reading->declared->ruleset.book;
    for (uint32_t i = 0; book->tables[i].name; i++) {
        reading->tables[i] = book->tables[i];
        reading->tables[i].later_rows = 0; /* 1.0 had no scenario for this ruleset */
    }
    book->tables = reading->tables;
    AM_TRY(add_columns(reading, OPTIONS, options, error));
    AM_TRY(read_columns(reading, columns, error));
    AM_TRY(read_rows(reading, rows, error));
    reading->declared->worth =
        find_column(reading->tables[book->units].columns, "worth", AM_INTEGER);
    if (!reading->declared->base)
        reading->declared->scale =
            find_column(reading->tables[OPTIONS].columns, "scale", AM_DECIMAL);

    struct table *kept = am_carve(reading, 1, sizeof reading->tables, error);
    if (!kept)
        return AM_NO_MEMORY;
    book->tables = memcpy(kept, reading->tables, sizeof reading->tables);
    return AM_OK;
}
