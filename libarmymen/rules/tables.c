/* Finding, reading and editing the cells of the rules' tables. */
#include "rules/tables.h"

#include "base/sized.h"
#include "rules/conversions.h"

am_status am_find_table(const am_rules *rules, const char *name, uint32_t *table, am_error *error)
{
    AM_TRY(AM_GIVEN(rules, error));
    if (name && am_same_word(name, "weapons")) {
        *table = rules->book->weapons;
        return AM_OK;
    }
    return am_find_word(am_table_names(rules), name, table, error);
}

am_status am_find_row(const am_rules *rules, uint32_t table, const char *name, am_id *row,
                      am_error *error)
{
    uint32_t index = 0;
    if (table != OPTIONS || name)
        AM_TRY(am_find_word(am_row_names(rules, table), name, &index, error));
    *row = index + 1;
    return AM_OK;
}

am_id am_rules_row(const am_rules *rules, const char *table, const char *name)
{
    uint32_t index;
    am_id row;
    if (am_find_table(rules, table, &index, NULL) || am_find_row(rules, index, name, &row, NULL))
        return 0;
    return row;
}

am_id am_rules_unit(const am_rules *rules, const char *name)
{
    uint32_t index;
    if (!rules || am_find_noun(am_row_names(rules, rules->book->units), name, &index, NULL))
        return 0;
    return index + 1;
}

am_id am_rules_weapon(const am_rules *rules, const char *name)
{
    return am_rules_row(rules, "weapons", name);
}

const char *am_rules_row_name(const am_rules *rules, const char *table, am_id row)
{
    uint32_t index;
    if (am_find_table(rules, table, &index, NULL) || index == OPTIONS)
        return NULL;
    return am_row_name(rules, index, row);
}

uint32_t am_rules_column_count(const am_rules *rules, const char *table)
{
    uint32_t index;
    if (am_find_table(rules, table, &index, NULL))
        return 0;
    return am_property_count(am_table_of(rules, index)->columns);
}

am_status am_rules_column(const am_rules *rules, const char *table, uint32_t index,
                          am_property *column, am_error *error)
{
    uint32_t which;
    AM_TRY(am_find_table(rules, table, &which, error));
    const struct property *columns = am_table_of(rules, which)->columns;
    AM_TRY(am_check_index("column", index, am_property_count(columns), error));
    return am_give_property(&columns[index], rules, column, error);
}

am_status am_find_cell(const am_rules *rules, const char *table, const char *row,
                       const char *column, struct cell *cell, am_error *error)
{
    uint32_t which, index;
    am_id id;
    AM_TRY(am_find_table(rules, table, &which, error));
    AM_TRY(am_find_row(rules, which, row, &id, error));
    const struct table *about = am_table_of(rules, which);
    const struct property *columns = about->columns;
    AM_TRY(am_find_word(am_property_names(which == OPTIONS ? "option" : "column", columns), column,
                        &index, error));
    *cell = (struct cell){&columns[index], am_row(rules, which, id)};
    cell->ruling = !am_is_added(rules, which, id) &&
                   (cell->column->ruling ||
                    (about->is_ruling && about->is_ruling(cell->row, cell->column->name)));
    return AM_OK;
}

am_status am_rules_get(const am_rules *rules, const char *table, const char *row,
                       const char *column, am_value *value, am_error *error)
{
    struct cell cell;
    AM_TRY(am_find_cell(rules, table, row, column, &cell, error));
    am_value made = am_value_of(cell.column, rules, am_property_get(cell.column, cell.row));
    made.ruling = cell.ruling;
    return AM_WRITE(value, &made, error);
}

am_status am_rules_set(am_rules *rules, const char *table, const char *row, const char *column,
                       double number, am_error *error)
{
    struct cell cell;
    int32_t value;
    AM_TRY(am_find_cell(rules, table, row, column, &cell, error));
    AM_TRY(am_property_from_number(cell.column, rules, number, &value, error));
    am_property_put(cell.column, cell.row, value);
    return AM_OK;
}

am_status am_set_cell(am_rules *rules, const struct cell *cell, const char *text, am_error *error)
{
    int32_t value;
    AM_TRY(am_property_from_text(cell->column, rules, text, &value, error));
    rules->converted |= am_measure_of(rules) != IN_INCHES; /* its places stay metric ones */
    am_property_put(cell->column, cell->row, value);
    rules->converted |= cell->column->type == AM_LENGTH && am_has_metric_unit(text);
    return AM_OK;
}

am_status am_rules_set_text(am_rules *rules, const char *table, const char *row, const char *column,
                            const char *text, am_error *error)
{
    struct cell cell;
    AM_TRY(am_find_cell(rules, table, row, column, &cell, error));
    return am_set_cell(rules, &cell, text, error);
}

/* A row that 1.0 lacked gives way to a user's row of its name, or to one that 1.0 had room for. */
static am_status find_slot(const am_rules *rules, uint32_t table, const char *name, am_id *slot,
                           am_error *error)
{
    const struct table *about = am_table_of(rules, table);
    if (am_find_row(rules, table, name, slot, NULL) == AM_OK)
        return am_is_later_row(rules, table, *slot)
                   ? AM_OK
                   : AM_FAIL(error, AM_BAD_ARGUMENT, "the %s \"%s\" exists already",
                             about->row_word, am_row_name(rules, table, *slot));
    *slot = rules->tables[table].count + 1;
    for (am_id row = about->row_count; *slot > AM_MAX_ROWS && row; row--)
        *slot = am_is_later_row(rules, table, row) ? row : *slot;
    return *slot <= AM_MAX_ROWS
               ? AM_OK
               : AM_FAIL(error, AM_LIMIT, "a table has at most %d rows", AM_MAX_ROWS);
}

am_status am_add_row(am_rules *rules, uint32_t table, const char *name, am_id like, am_id *id,
                     am_error *error)
{
    struct rows *rows = &rules->tables[table];
    const struct table *about = am_table_of(rules, table);
    char own_name[AM_WORD_SIZE] = {0}; /* the caller's may point into the rows, which move */
    AM_TRY(am_check_name("name of a row", name, sizeof own_name, error));
    memcpy(own_name, name, strlen(name) + 1);
    if (am_same_word(name, "") || am_same_word(name, "none") || strchr(name, '+'))
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "a new %s needs a name that is not \"none\" and has no +", about->row_word);
    AM_TRY(find_slot(rules, table, name, id, error));
    AM_TRY(am_reserve(&rows->data, &rows->capacity, *id, rows->row_size, error));

    void *row = am_row(rules, table, *id);
    rows->count += *id > rows->count;
    rows->added[strlen((const char *)rows->added)] = (uint8_t)*id;
    if (like)
        memmove(row, am_row(rules, table, like), rows->row_size);
    else
        am_put_fallbacks(about->columns, row);
    memcpy(row, own_name, sizeof own_name);
    return AM_OK;
}

am_id am_rules_add_row(am_rules *rules, const char *table, const char *name, const char *like,
                       am_error *error)
{
    uint32_t which;
    am_id model, id;
    if (am_find_table(rules, table, &which, error) || AM_GIVEN(like, error) ||
        am_find_row(rules, which, like, &model, error) ||
        am_add_row(rules, which, name, model, &id, error))
        return 0;
    return id;
}
