/* Writing JSON or YAML, the same in every locale. */
#ifndef IO_WRITER_H
#define IO_WRITER_H

#include "position/game.h"

enum style {
    JSON_FILE, /* each top-level key, and each item of a top-level list, has a line */
    JSON_LINE,
    YAML_FILE,
};

/* A map or a list, which appears only if something is put in it. */
struct nest {
    struct text *text;
    enum style style;
    bool is_list;
    bool is_block; /* in YAML: a line for each member, and no brackets */
    struct nest *parent;
    const char *key; /* in its parent; NULL in a list */
    bool open;
    enum measure measure; /* of the lengths in it */
};

static inline struct nest am_map_in(struct nest *parent, const char *key)
{
    return (struct nest){parent->text, parent->style, .parent = parent, .key = key,
                         .measure = parent->measure};
}

static inline struct nest am_list_in(struct nest *parent, const char *key)
{
    return (struct nest){parent->text,     parent->style, true,
                         .parent = parent, .key = key,    .measure = parent->measure};
}

static inline struct nest am_as_block(struct nest nest)
{
    nest.is_block = nest.style == YAML_FILE;
    return nest;
}

/* Starts a member, whose value the caller adds to the text. */
struct text *am_begin(struct nest *nest, const char *key);
void am_end(const struct nest *nest);

/* The second leaves out an empty name, as the third does a zero. */
void am_put_text(struct nest *nest, const char *key, const char *text);
void am_put_name(struct nest *nest, const char *key, const char *name);
void am_put_integer(struct nest *nest, const char *key, int64_t value);
void am_put_true(struct nest *nest, const char *key, bool value);
void am_put_hundredths(struct nest *nest, const char *key, int32_t value);
void am_put_length(struct nest *nest, const char *key, length value);
void am_put_point(struct nest *nest, const char *key, point at);
void am_put_property(struct nest *nest, const struct property *property, const am_rules *rules,
                     int32_t value);

/* Those that differ from the original; or with none, from their fallbacks. */
void am_put_properties(struct nest *nest, const struct property *list, const am_rules *rules,
                       const void *holder, const void *original);

/* A piece's type, pose and name. */
void am_put_model(struct nest *item, const am_game *game, const struct piece *piece,
                  const char *name);

/* Sixteen hexadecimal digits. */
struct phrase am_digest_text(const struct text *text);

/* Gives a growing text to the caller, or frees it and fails if memory ran out on the way. */
char *am_finish_text(struct text *text, am_error *error);

#endif
