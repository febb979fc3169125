/* Writing SVG as stencils: drawings that are given once, and used by id. */
#ifndef PRESENT_PICTURE_STENCILS_H
#define PRESENT_PICTURE_STENCILS_H

#include "io/writer.h"

#define INK "#23261d"

/* No stencil is larger. */
enum { STENCIL_SIZE = 8192 };

/* An id is a digest, so pictures that share a page cannot clash. It is empty for no drawing. */
struct stencil {
    char id[16];
};

struct stencils {
    struct nest *map;  /* takes each by its id; or if that is NULL, */
    struct text *defs; /* takes them one after another */
    bool muted;        /* the caller has these already, so they are only noted */
    uint64_t *known;   /* an open hash table */
    size_t room;
};

/* With room for those of so many things. The caller frees known. */
am_status am_prepare_stencils(struct stencils *stencils, size_t things, am_error *error);

/* Gives the id that goes with the key, and whether its drawing has yet to be written. */
bool am_wants_stencil(struct stencils *stencils, const char *key, struct stencil *stencil);

/* The rest is what comes between the id and the closing tag: attributes, a ">" and the inside. */
void am_write_stencil(struct stencils *stencils, struct stencil stencil, const char *element,
                      const char *rest);

/* Both of the above, for a drawing that is its own key. */
struct stencil am_cut_stencil(struct stencils *stencils, const char *element, const char *rest);

void am_use_stencil(struct text *text, struct stencil stencil, const char *transform);

/* A user's words, which stay words. */
void am_add_escaped(struct text *text, const char *words);

/* To two places or to four, with no zeros at the end, in every locale. */
struct phrase am_decimal(double number, int places);
#define NUMBER(number) am_decimal(number, 2).text
#define SCALE(number) am_decimal(number, 4).text

/* Copies the next run of letters in lower case, and moves past it. False if there is none. */
bool am_next_word(const char **at, char word[AM_WORD_SIZE]);

#endif
