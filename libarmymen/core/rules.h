/* A ruleset's tables and options, as one user or one family of cloned games has them. */
#ifndef CORE_RULES_H
#define CORE_RULES_H

#include "core/corrections.h"
#include "core/ruleset.h"

struct rows {
    char *data;
    size_t row_size, capacity;
    uint32_t count;
};

struct am_rules {
    atomic_uint users;
    const struct ruleset *ruleset;
    int32_t revision; /* see core/corrections.h */
    struct rows tables[MOST_TABLES];
    am_script *script; /* NULL with no callbacks */
};

static inline const struct table *am_table_of(const am_rules *rules, uint32_t table)
{
    return &rules->ruleset->tables[table];
}

static inline void *am_row(const am_rules *rules, uint32_t table, am_id row)
{
    return rules->tables[table].data + (row - 1) * rules->tables[table].row_size;
}

static inline const struct common_options *am_options(const am_rules *rules)
{
    return am_row(rules, OPTIONS, 1);
}

am_rules *am_rules_of(const struct ruleset *ruleset, am_error *error);
am_rules *am_rules_share(am_rules *rules);

/* NULL if there is no such row. */
const char *am_row_name(const am_rules *rules, uint32_t table, am_id row);
struct vocabulary am_row_names(const am_rules *rules, uint32_t table);

am_status am_find_table(const am_rules *rules, const char *name, uint32_t *table, am_error *error);
am_status am_find_row(const am_rules *rules, uint32_t table, const char *name, am_id *row,
                      am_error *error);

struct cell {
    const struct property *column;
    void *row;
    bool ruling;
};

am_status am_find_cell(const am_rules *rules, const char *table, const char *row,
                       const char *column, struct cell *cell, am_error *error);
am_status am_set_cell(am_rules *rules, const struct cell *cell, const char *text, am_error *error);

/* A copy of the row like, or with like 0, of the columns' fallbacks. It becomes the last row. */
am_status am_add_row(am_rules *rules, uint32_t table, const char *name, am_id like,
                     am_error *error);

/* The names behind am_rules_list(). */
struct vocabulary am_listed(const am_rules *rules, am_listing listing);

#endif
