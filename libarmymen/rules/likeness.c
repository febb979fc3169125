/* What is known only of a ruleset's own rows, extended to the rows that users add. */
#include "rules/likeness.h"

#include <stdlib.h>

enum { UNLIKE = 1000, CLASS_WEIGHT = 64 };

static int64_t distance(const am_rules *rules, uint32_t table, am_id a, am_id b,
                        const char *const *class_columns);

/* A weapon that a user added counts as the ruleset's own that is most like it. */
/* NOLINTNEXTLINE(misc-no-recursion): each step goes to an earlier table. */
static am_id nearest_own_row(const am_rules *rules, uint32_t table, am_id row)
{
    uint32_t own_rows = am_table_of(rules, table)->row_count;
    am_id nearest = row;
    int64_t least = INT64_MAX;
    for (am_id own = 1; row && am_is_added(rules, table, row) && own <= own_rows; own++) {
        int64_t apart =
            am_is_added(rules, table, own) ? INT64_MAX : distance(rules, table, row, own, NULL);
        if (apart < least) {
            least = apart;
            nearest = own;
        }
    }
    return nearest;
}

/* From 0 to UNLIKE. Nothing is as far from any number as one word is from another. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static int64_t difference(const am_rules *rules, uint32_t table, const struct property *column,
                          int64_t a, int64_t b)
{
    if (a == b)
        return 0;
    if (column->type == AM_ROW && column->table < table &&
        nearest_own_row(rules, column->table, (am_id)a) ==
            nearest_own_row(rules, column->table, (am_id)b))
        return 0;
    if (column->type == AM_ROW || column->type == AM_CHOICE)
        return UNLIKE;
    return UNLIKE * llabs(a - b) / (llabs(a) + llabs(b));
}

static int64_t weight_of(const struct property *column, const char *const *class_columns)
{
    int64_t weight = 1;
    for (; class_columns && *class_columns; class_columns++)
        if (weight > 1 || strcmp(*class_columns, column->name) == 0)
            weight *= CLASS_WEIGHT;
    return weight;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static int64_t distance(const am_rules *rules, uint32_t table, am_id a, am_id b,
                        const char *const *class_columns)
{
    int64_t sum = 0;
    for (const struct property *each = am_table_of(rules, table)->columns; each->name; each++)
        sum += weight_of(each, class_columns) *
               difference(rules, table, each, am_property_get(each, am_row(rules, table, a)),
                          am_property_get(each, am_row(rules, table, b)));
    return sum;
}

static am_id own_row_named(const am_rules *rules, uint32_t table, const char *name)
{
    for (am_id row = 1; row <= am_table_of(rules, table)->row_count; row++)
        if (!am_is_added(rules, table, row) && am_same_word(am_row_name(rules, table, row), name))
            return row;
    return 0;
}

int32_t am_value_by_likeness(const am_rules *rules, uint32_t table, am_id row,
                             const struct row_value *values, const char *const *class_columns)
{
    for (const struct row_value *each = values; each->row && !am_is_added(rules, table, row);
         each++)
        if (strcmp(each->row, am_row_name(rules, table, row)) == 0)
            return each->value;

    int32_t value = values->value;
    int64_t least = INT64_MAX;
    for (; values->row; values++) {
        am_id own = own_row_named(rules, table, values->row);
        if (!own)
            continue;
        /* Some rows differ only in name, so that settles a tie: "big-mortar" is a mortar. */
        bool namesake = strstr(am_row_name(rules, table, row), values->row);
        int64_t apart = 2 * distance(rules, table, row, own, class_columns) + !namesake;
        if (apart < least) {
            least = apart;
            value = values->value;
        }
    }
    return value;
}
