/* A ruleset's tables and options, as one user or one family of cloned games has them. */
#include "rules/rules.h"

#include <stdlib.h>

const struct property am_terrain_columns[] = {AM_TERRAIN_COLUMNS, {0}};

static am_status fill_table(struct rows *rows, const void *from, uint32_t count, size_t row_size,
                            am_error *error)
{
    rows->data = am_allocate((count ? count : 1) * row_size, error);
    if (!rows->data)
        return AM_NO_MEMORY;
    if (from)
        memcpy(rows->data, from, count * row_size);
    rows->row_size = row_size;
    rows->capacity = rows->count = count;
    return AM_OK;
}

/* With nothing to copy, the tables are the ruleset's own. */
static am_rules *make_rules(const struct rulebook *book, const am_rules *copied, am_error *error)
{
    am_rules *rules = am_allocate(sizeof *rules, error);
    if (!rules)
        return NULL;
    atomic_init(&rules->users, 1);
    rules->book = book;
    rules->revision = copied ? copied->revision : am_latest_revision_of(book);
    rules->converted = copied && copied->converted;
    rules->script = copied ? am_script_share(copied->script) : NULL;
    for (uint32_t i = 0; book->tables[i].name; i++) {
        const struct table *table = &book->tables[i];
        if (fill_table(&rules->tables[i], copied ? copied->tables[i].data : table->rows,
                       copied ? copied->tables[i].count : table->row_count, table->row_size,
                       error)) {
            am_rules_free(rules);
            return NULL;
        }
        if (copied)
            memcpy(rules->tables[i].added, copied->tables[i].added, sizeof rules->tables[i].added);
    }
    return rules;
}

am_rules *am_rules_of(const struct rulebook *book, am_error *error)
{
    am_rules *rules = make_rules(book, NULL, error);
    if (rules)
        am_put_fallbacks(book->tables[OPTIONS].columns, am_row(rules, OPTIONS, 1));
    return rules;
}

am_rules *am_rules_clone(const am_rules *rules, am_error *error)
{
    return AM_GIVEN(rules, error) ? NULL : make_rules(rules->book, rules, error);
}

am_rules *am_rules_share(am_rules *rules)
{
    atomic_fetch_add(&rules->users, 1);
    return rules;
}

void am_rules_free(am_rules *rules)
{
    if (!rules || atomic_fetch_sub(&rules->users, 1) != 1)
        return;
    for (uint32_t i = 0; i < MOST_TABLES; i++)
        free(rules->tables[i].data);
    am_script_free(rules->script);
    free(rules);
}

const char *am_rules_name(const am_rules *rules)
{
    return rules ? rules->book->name : NULL;
}

static const char *table_at(const void *book, uint32_t index)
{
    return ((const struct rulebook *)book)->tables[index].name;
}

struct vocabulary am_table_names(const am_rules *rules)
{
    return (struct vocabulary){"table", table_at, rules->book};
}

static const char *row_at(const void *list, uint32_t index)
{
    const struct rows *rows = list;
    return index < rows->count ? rows->data + index * rows->row_size : NULL;
}

const char *am_row_name(const am_rules *rules, uint32_t table, am_id row)
{
    return row_at(&rules->tables[table], row - 1);
}

struct vocabulary am_row_names(const am_rules *rules, uint32_t table)
{
    return (struct vocabulary){am_table_of(rules, table)->row_word, row_at, &rules->tables[table]};
}
