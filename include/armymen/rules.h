/* A ruleset's tables and options. See am_rules_new(3) and am_rules_get(3). */
#ifndef ARMYMEN_RULES_H
#define ARMYMEN_RULES_H

#include <armymen/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct am_rules am_rules;

typedef enum am_type {
    AM_INTEGER = 0,
    AM_FLAG = 1,
    AM_LENGTH = 2,  /* inches */
    AM_ANGLE = 3,   /* degrees counterclockwise from east */
    AM_DECIMAL = 4, /* to two places */
    AM_CHOICE = 5,  /* one of a list of words, numbered from 0 */
    AM_ROW = 6      /* a row of a table, by id */
} am_type;

/* Describes a column, an option or a resolver's input. The strings are static. */
typedef struct am_property {
    uint32_t size;
    am_type type;
    const char *name;
    const char *help;
    const char *rule;
    const char *table; /* for AM_ROW; otherwise NULL */
    double least;
    double most;
    double fallback; /* the value when none is given */
    bool required;
    bool ruling;       /* the number is this project's, not the author's */
    char choices[256]; /* for AM_CHOICE, separated by spaces */
} am_property;

typedef struct am_value {
    uint32_t size;
    am_type type;
    const char *name; /* static */
    double number;
    char text[AM_WORD_SIZE]; /* as a scenario would give it */
    bool ruling;             /* the ruleset's own value for this cell is ours, not the author's */
    const char *table;       /* static: a row's table, "piece" for a piece's id, or NULL */
} am_value;

typedef enum am_listing {
    AM_TABLES = 0,
    AM_RESOLVERS = 1,
    AM_ACTIONS = 2,
    AM_EVENTS = 3,
    AM_RULE_IDS = 4
} am_listing;

AM_API const char *am_ruleset_name(uint32_t index);

AM_API am_rules *am_rules_new(const char *ruleset, am_error *error);
AM_API am_rules *am_rules_clone(const am_rules *rules, am_error *error);
AM_API void am_rules_free(am_rules *rules);
AM_API const char *am_rules_name(const am_rules *rules);
AM_API const char *am_rules_list(const am_rules *rules, am_listing listing, uint32_t index);

/* The manual's text for a rule such as "OP-5". It is static. */
AM_API const char *am_rules_sentence(const am_rules *rules, const char *id, am_error *error);

AM_API am_id am_rules_unit(const am_rules *rules, const char *name);
AM_API am_id am_rules_weapon(const am_rules *rules, const char *name);
AM_API am_id am_rules_row(const am_rules *rules, const char *table, const char *name);
AM_API const char *am_rules_row_name(const am_rules *rules, const char *table, am_id row);
AM_API uint32_t am_rules_column_count(const am_rules *rules, const char *table);
AM_API am_status am_rules_column(const am_rules *rules, const char *table, uint32_t index,
                                 am_property *column, am_error *error);

/* The table "options" has one row, whose name is NULL. */
AM_API am_status am_rules_get(const am_rules *rules, const char *table, const char *row,
                              const char *column, am_value *value, am_error *error);
AM_API am_status am_rules_set(am_rules *rules, const char *table, const char *row,
                              const char *column, double number, am_error *error);
AM_API am_status am_rules_set_text(am_rules *rules, const char *table, const char *row,
                                   const char *column, const char *text, am_error *error);
AM_API am_id am_rules_add_row(am_rules *rules, const char *table, const char *name,
                              const char *like, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
