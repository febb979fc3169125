/* What is known only of a ruleset's own rows, extended to the rows that users add. */
#ifndef RULES_LIKENESS_H
#define RULES_LIKENESS_H

#include "rules/rules.h"

/* Lists of these end with one that has no row. */
struct row_value {
    const char *row;
    int32_t value;
};

/* The value listed for the row, or else for the listed row whose cells are most like its own.
 * Each of the class columns, which are optional, outweighs all that come after it. */
int32_t am_value_by_likeness(const am_rules *rules, uint32_t table, am_id row,
                             const struct row_value *values, const char *const *class_columns);

#endif
