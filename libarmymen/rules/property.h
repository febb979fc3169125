/* A named, typed and bounded number: a column, an option, a resolver's input or a piece of state.
 *
 * Each is stored as an integer, in hundredths if it has a fraction. Declaring one is all it takes
 * to have it listed, edited, checked, saved and hashed. */
#ifndef RULES_PROPERTY_H
#define RULES_PROPERTY_H

#include "base/words.h"
#include "field/measure.h"

#include <armymen/rules.h>

#include <string.h>

enum referent { NO_REFERENT, A_PIECE, A_TERRAIN };

/* Lists of these end with one that has no name. */
struct property {
    const char *name;
    am_type type;
    size_t offset;       /* in the struct that holds it */
    size_t width;        /* in bytes: 1 or 2 for a small member, or else an int32_t */
    int32_t least, most; /* for the types that are plain numbers */
    int32_t fallback;
    bool required;
    bool ruling;
    bool may_be_none;         /* for AM_ROW: 0 is allowed, and is typed "none" */
    const char *const *words; /* for AM_CHOICE */
    uint32_t table;           /* for AM_ROW */
    const char *rule;
    const char *help;

    /* For a ruleset's own state. */
    bool trait;           /* the set-up may give it */
    bool secret;          /* the enemy's view has the fallback instead */
    enum referent refers; /* an id or 0, which a load checks and a view renumbers */
};

/* Begins the property that describes a struct's member, under the member's own name. */
#define AM_MEMBER(holder, member, kind)                                                            \
    .name = #member, .type = (kind), .offset = offsetof(holder, member),                           \
    .width = sizeof((holder *)0)->member

int32_t am_property_get(const struct property *property, const void *holder);
void am_property_put(const struct property *property, void *holder, int32_t value);

struct vocabulary am_property_names(const char *what, const struct property *list);
uint32_t am_property_count(const struct property *list);
void am_put_fallbacks(const struct property *list, void *holder);

#endif
