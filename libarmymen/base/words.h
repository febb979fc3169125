/* Looking up the words that people type. Case, spaces, hyphens and underscores do not matter. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include "base/error.h"

/* The words of any list: at() gives NULL after the last, and "" for an item that has none. */
struct vocabulary {
    const char *what;
    const char *(*at)(const void *list, uint32_t index);
    const void *list;
};

#define AM_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The vocabulary of an array of strings that ends with NULL. */
struct vocabulary am_words(const char *what, const char *const *words);

uint32_t am_word_count(struct vocabulary words);
void am_join_words(struct text *text, struct vocabulary words, const char *between);
bool am_same_word(const char *a, const char *b);

/* NULL if none is near enough to be what was meant. */
const char *am_nearest_word(struct vocabulary words, const char *typed);

/* A failure suggests the nearest word, or lists them all. */
am_status am_find_word(struct vocabulary words, const char *word, uint32_t *index, am_error *error);

/* The same, but "riflemen" finds "rifleman" if no word is spelled so. */
am_status am_find_noun(struct vocabulary words, const char *word, uint32_t *index, am_error *error);

/* Whether a user's own name for something is printable and fits a buffer of that size. */
am_status am_check_name(const char *what, const char *name, size_t size, am_error *error);

#endif
