/* What a resolver throws and what the dice need, in words. */
#include "rules/dice_text.h"

#include "rules/conversions.h"

/* With more, the sentence would not be short, and might not fit. */
enum { MOST_ROWS_TOLD = 8 };

static void tell_column(struct text *text, const am_rules *rules, uint32_t table,
                        const struct property *column)
{
    if (rules->tables[table].count > MOST_ROWS_TOLD) {
        am_text_format(text, "see %s in the table %s", column->name,
                       am_table_of(rules, table)->name);
        return;
    }
    for (am_id row = 1; row <= rules->tables[table].count; row++) {
        int32_t value = am_property_get(column, am_row(rules, table, row));
        if (table != OPTIONS)
            am_text_format(text, "%s%s: ", row > 1 ? ", " : "", am_row_name(rules, table, row));
        am_text_add(text, am_property_text(column, rules, value).text);
    }
}

static void tell_key(struct text *text, const char *key, const void *context)
{
    const am_rules *rules = context;
    const char *dot = strchr(key, '.'), *name = dot ? dot + 1 : key;
    if (strcmp(key, "inch") == 0) {
        am_text_add(text, am_length_text(rules, INCH).text);
        return;
    }
    for (uint32_t i = 0; am_table_of(rules, i)->name; i++) {
        const struct table *table = am_table_of(rules, i);
        if (dot ? strncmp(table->name, key, (size_t)(dot - key)) != 0 : i != OPTIONS)
            continue;
        for (const struct property *column = table->columns; column->name; column++) {
            if (strcmp(column->name, name) == 0) {
                tell_column(text, rules, i, column);
                return;
            }
        }
    }
    am_text_format(text, "{%s}", key);
}

void am_describe_dice(struct text *text, const struct resolver *resolver, const am_rules *rules)
{
    am_text_expand(text, resolver->dice ? resolver->dice : "", tell_key, rules);
}
