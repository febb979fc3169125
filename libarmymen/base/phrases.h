/* A script's words, kept for ever: an outcome or an event points at them, and may outlive it. */
#ifndef BASE_PHRASES_H
#define BASE_PHRASES_H

#include "base/error.h"

typedef uint16_t phrase_id;

/* The same words are kept once. When there is no more room, they become "untold", since only an
 * explanation depends on them. */
phrase_id am_keep_phrase(const char *text);
const char *am_kept_phrase(phrase_id id);

/* Checks and keeps a caller's words. They may be NULL or empty, and are then NULL. */
am_status am_take_phrase(const char *what, const char *text, size_t size, const char **kept,
                         am_error *error);

#endif
