/* The words of a typed order, and what each looks like before any game is asked. */
#ifndef PRESENT_ORDER_WORDS_H
#define PRESENT_ORDER_WORDS_H

#include "game/order.h"

enum word_kind {
    PLAIN_WORD,   /* a unit's name, a type, a weapon or text */
    FILLER_WORD,  /* to */
    ID_WORD,      /* 12, x12 or #12 */
    LENGTH_WORD,  /* 4.5 or 15cm */
    POINT_WORD,   /* 3,4 or (3, 4) */
    COMPASS_WORD, /* north-east or ne */
    TOWARD_WORD,
    NAMED_WORD, /* facing=90 */
};

struct word {
    const char *text; /* without its quotes */
    bool quoted;
    enum word_kind kind;
    double number;  /* an id, an amount, or a compass point's degrees */
    double inches;  /* the same word as a length */
    am_point point; /* a point, or one inch toward a compass point */
};

enum { MOST_WORDS = 100 };

struct words {
    uint32_t count;
    struct word list[MOST_WORDS];
    char letters[AM_TEXT_SIZE];
};

am_status am_split_order(const char *text, enum measure measure, struct words *words,
                         am_error *error);
struct word am_classify_word(const char *text, enum measure measure);

extern const char *const am_compass_points[];

/* The part that takes the words which have no name= before them, or 0. */
static inline unsigned am_part_for_words(const struct verb *verb)
{
    return verb->parts & NEEDS_MODEL    ? NEEDS_MODEL
           : verb->parts & TAKES_WEAPON ? TAKES_WEAPON
                                        : verb->parts & (NEEDS_TEXT | TAKES_TEXT);
}

#endif
