/* A ruleset's tables and options, as one user or one family of cloned games has them. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "base/corrections.h"
#include "rules/hooks.h"
#include "rules/rulebook.h"

struct rows {
    char *data;
    size_t row_size, capacity;
    uint32_t count;
};

struct am_rules {
    atomic_uint users;
    const struct rulebook *book;
    int32_t revision; /* see base/corrections.h */
    struct rows tables[MOST_TABLES];
    am_script *script; /* NULL with no callbacks */
};

static inline const struct table *am_table_of(const am_rules *rules, uint32_t table)
{
    return &rules->book->tables[table];
}

static inline void *am_row(const am_rules *rules, uint32_t table, am_id row)
{
    return rules->tables[table].data + (row - 1) * rules->tables[table].row_size;
}

static inline const struct common_options *am_options(const am_rules *rules)
{
    return am_row(rules, OPTIONS, 1);
}

am_rules *am_rules_of(const struct rulebook *book, am_error *error);
am_rules *am_rules_share(am_rules *rules);

/* NULL if there is no such row. */
const char *am_row_name(const am_rules *rules, uint32_t table, am_id row);
struct vocabulary am_row_names(const am_rules *rules, uint32_t table);

struct vocabulary am_table_names(const am_rules *rules);

static inline bool am_has_role(const am_rules *rules, enum role_of_hook role)
{
    return rules->script && rules->script->roles >> role & 1;
}

#endif
