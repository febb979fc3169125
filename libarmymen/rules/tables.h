/* Finding, reading and editing the cells of the rules' tables. */
#ifndef RULES_TABLES_H
#define RULES_TABLES_H

#include "rules/rules.h"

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

/* A copy of the row like, or with like 0, of the columns' fallbacks. */
am_status am_add_row(am_rules *rules, uint32_t table, const char *name, am_id like, am_id *id,
                     am_error *error);

#endif
