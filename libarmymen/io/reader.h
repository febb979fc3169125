/* Reading typed values out of a document's nodes. A NULL node is a key that was left out. */
#ifndef IO_READER_H
#define IO_READER_H

#include "io/document.h"
#include "rules/property.h"

enum { MOST_KEYS = 80 };

/* A map, sorted into the keys that were asked for. */
struct entries {
    const struct node *map;
    const char *keys[MOST_KEYS + 1];
    const struct node *values[MOST_KEYS];
    const struct property *properties;
    uint32_t first_property;
};

/* The map may have the keys, then the properties' names, once each. Either list may be NULL. */
am_status am_read_entries(const struct node *map, const char *what, const char *const *keys,
                          const struct property *properties, struct entries *entries,
                          am_error *error);
am_status am_require(const struct entries *entries, uint32_t key, am_error *error);

/* Whether a key has no colon, as b has none in {a: 1, b}. */
bool am_stands_alone(const struct node *key);

/* Refuses such a key if it may be the rest of the value before it, which is NULL for the first. */
am_status am_check_comma(const struct node *before, const struct node *key, am_error *error);

/* With whole set, the required properties must be there. */
am_status am_fill_properties(const struct entries *entries, const am_rules *rules, bool whole,
                             void *holder, am_error *error);

/* Both steps, for a map that holds only properties. */
am_status am_read_properties(const struct node *map, const char *what,
                             const struct property *properties, const am_rules *rules, void *holder,
                             am_error *error);

/* These leave their result alone when the node is NULL. */
am_status am_expect(const struct node *node, enum node_kind kind, const char *what,
                    am_error *error);
am_status am_read_value(const struct node *node, const struct property *property,
                        const am_rules *rules, int32_t *value, am_error *error);
am_status am_read_integer(const struct node *node, const char *what, int32_t least, int32_t most,
                          int32_t *value, am_error *error);
am_status am_read_flag(const struct node *node, const char *what, bool *flag, am_error *error);
am_status am_read_word(const struct node *node, struct vocabulary words, uint32_t *index,
                       am_error *error);
am_status am_read_name(const struct node *node, const char *what, char *name, size_t size,
                       am_error *error);

/* Lengths are in the measure of the rules, which note any metric unit; or with none, in inches. */
am_status am_read_length(const struct node *node, const char *what, length least, length most,
                         am_rules *rules, double *inches, am_error *error);
am_status am_read_angle(const struct node *node, const char *what, double *degrees,
                        am_error *error);
am_status am_read_pair(const struct node *node, const char *what, length least, length most,
                       am_rules *rules, am_point *inches, am_error *error);

/* At most AM_MAX_POINTS. Its messages say "terrain has at most 32 corners", or the like. */
am_status am_read_points(const struct node *list, const char *whose, const char *what,
                         am_rules *rules, am_point *points, uint32_t *count, am_error *error);

static inline const struct node *am_first_child(const struct node *node)
{
    return node ? node->first : NULL;
}

#endif
