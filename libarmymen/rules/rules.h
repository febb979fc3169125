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
    uint8_t added[AM_MAX_ROWS + 1]; /* the ids of the user's own rows, in his order, and then 0 */
};

struct am_rules {
    atomic_uint users;
    const struct rulebook *book;
    int32_t revision; /* see base/corrections.h */
    bool converted;   /* a length has been given in a metric unit; no part of the hash */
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

/* What is read or written with no rules at hand is in inches. */
static inline enum measure am_measure_of(const am_rules *rules)
{
    return rules ? (enum measure)am_options(rules)->measure : IN_INCHES;
}

/* A length for a message: "12 in" or "30 cm", and the same with no unit. */
static inline struct phrase am_length_text(const am_rules *rules, length hundredths)
{
    return am_length_in(am_measure_of(rules), hundredths);
}

static inline struct phrase am_bare_length(const am_rules *rules, length hundredths)
{
    return am_number_in(am_measure_of(rules), hundredths);
}

/* GR-1: metric places and limits are each rounded to the hundredth of an inch. So two places that
 * are just a limit apart can measure this much more than it. */
static inline length am_slack(const am_rules *rules)
{
    bool metric = rules->converted || am_options(rules)->measure != IN_INCHES;
    return metric && AM_CORRECTED(rules, METRIC_SLACK) ? 2 : 0;
}

/* The most that a distance can measure and be within the limit. */
static inline length am_limit(const am_rules *rules, length limit)
{
    return limit + am_slack(rules);
}

/* Between outlines, the figures' sizes have been rounded too. */
static inline length am_gap_limit(const am_rules *rules, length gap)
{
    return gap + am_slack(rules) * 3 / 2;
}

/* Along a path, so has every turning point. */
static inline length am_path_limit(const am_rules *rules, const struct path *path, length limit)
{
    return limit + am_slack(rules) * (length)path->count;
}

am_rules *am_rules_of(const struct rulebook *book, am_error *error);
am_rules *am_rules_share(am_rules *rules);

/* Whether a row is the user's own. */
static inline bool am_is_added(const am_rules *rules, uint32_t table, am_id row)
{
    return strchr((const char *)rules->tables[table].added, (int)row) != NULL;
}

/* Whether it is one of the ruleset's that 1.0 lacked. */
static inline bool am_is_later_row(const am_rules *rules, uint32_t table, am_id row)
{
    const struct table *about = am_table_of(rules, table);
    return row > about->row_count - about->later_rows && !am_is_added(rules, table, row);
}

/* NULL if there is no such row. */
const char *am_row_name(const am_rules *rules, uint32_t table, am_id row);
struct vocabulary am_row_names(const am_rules *rules, uint32_t table);

struct vocabulary am_table_names(const am_rules *rules);

static inline bool am_has_role(const am_rules *rules, enum role_of_hook role)
{
    return rules->script && rules->script->roles >> role & 1;
}

#endif
