/* Reading a ruleset's declaration, as armymen-ruleset(5) describes it. */
#ifndef IO_DECLARATION_READING_H
#define IO_DECLARATION_READING_H

#include "io/reader.h"
#include "rulesets/declared/declared.h"

/* Memory that is freed all at once, or never. */
struct arena {
    struct block *blocks;
    size_t size;
};

enum { MOST_SLOTS = 8 * MOST_ACTIONS + MOST_RESOLVERS + 2 * STEPS, MOST_LISTED = 48 };

struct reading {
    struct arena arena;
    struct declared *declared;
    am_rules so_far;             /* only its book is set, for the lists of its names */
    const struct ruleset *start; /* the ruleset that it extends, or the blank one */
    struct table tables[MOST_TABLES + 1];
    struct slot slots[MOST_SLOTS];
};

/* reading.c */
void *am_carve(struct reading *reading, size_t count, size_t size, am_error *error);
void am_arena_release(struct arena *arena);

/* Each leaves its result alone when the node is NULL. */
am_status am_read_text(struct reading *reading, const struct node *node, const char *what,
                       size_t size, const char **text, am_error *error);
am_status am_read_rule(struct reading *reading, const struct node *node, const char **rule,
                       am_error *error);
am_status am_read_choice(const struct node *node, const char *what, const char *const *words,
                         uint32_t *index, am_error *error);

/* A word that none of those taken is like. */
am_status am_read_new_name(struct reading *reading, const struct node *node,
                           struct vocabulary taken, const char **name, am_error *error);
am_status am_read_new_names(struct reading *reading, const struct node *list, const char *what,
                            uint32_t most, const char *const **names, am_error *error);

/* Counts the keys of a map whose keys are the user's own names. */
am_status am_count_keys(const struct node *map, const char *what, uint32_t most, uint32_t *count,
                        am_error *error);

static inline const struct node *am_next_key(const struct node *key)
{
    return key->next->next;
}

static inline const struct node *am_value_of_key(const struct node *key)
{
    return key->next->kind == NOTHING ? NULL : key->next;
}

/* Its name is the three parts, with dots between those that are not NULL. */
am_status am_add_slot(struct reading *reading, const char *section, const char *owner,
                      const char *name, slot_id *slot, am_error *error);
void am_require_slot(struct reading *reading, slot_id slot, const struct node *where);

/* properties.c */
enum usage { A_COLUMN, AN_ADDED_COLUMN, AN_OPTION, AN_INPUT, A_STATE };

/* The spec may have these keys, and for state the two after them. */
enum {
    SPEC_TYPE,
    SPEC_LEAST,
    SPEC_MOST,
    SPEC_DEFAULT,
    SPEC_HELP,
    SPEC_RULE,
    SPEC_TONE,
    SPEC_FATAL
};

/* A property may be a row of any table before that one. */
am_status am_read_spec(struct reading *reading, const struct node *key, enum usage usage,
                       uint32_t before_table, struct property *property, struct entries *spec,
                       am_error *error);

/* A copy of the list, which may be NULL, with room for more. */
struct property *am_copy_properties(struct reading *reading, const struct property *list,
                                    uint32_t more, am_error *error);

/* The amount's bounds are set already. With no piece to ask about, it cannot be a unit's cell. */
am_status am_read_amount(struct reading *reading, const struct node *node, bool of_piece,
                         struct amount *amount, am_error *error);

/* The sections, in the order in which they depend on one another. */
am_status am_declare_tables(struct reading *reading, const struct node *options,
                            const struct node *columns, const struct node *rows, am_error *error);
am_status am_declare_state(struct reading *reading, const struct node *map, am_error *error);
am_status am_declare_sentences(struct reading *reading, const struct node *map, am_error *error);
am_status am_declare_events(struct reading *reading, const struct node *map, am_error *error);
am_status am_declare_resolvers(struct reading *reading, const struct node *map, am_error *error);
am_status am_declare_turn(struct reading *reading, const struct node *map, am_error *error);
am_status am_declare_actions(struct reading *reading, const struct node *map, am_error *error);

/* declaration.c. The reading is the context. */
am_builder am_build_declaration;

#endif
