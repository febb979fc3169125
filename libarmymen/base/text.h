/* Building text, the same in every locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/compiler.h"

#include <armymen/base.h>

/* Fills a caller's buffer, or a growing one that the caller frees, or with neither only a digest.
 */
struct text {
    char *data;
    size_t size, used;
    bool grows;
    bool cut; /* something did not fit, or memory ran out */
    uint64_t digest;
};

/* A few words returned by value, to be used within the same expression. */
struct phrase {
    char text[AM_TITLE_SIZE];
};

struct text am_text_in(char *buffer, size_t size);
void am_text_put(struct text *text, const char *bytes, size_t count);
void am_text_add(struct text *text, const char *string);

/* For short results: the size of a message at most. */
AM_PRINTF(2) void am_text_format(struct text *text, const char *format, ...);

/* Copies a template, and calls fill with what stands between each pair of braces. */
void am_text_expand(struct text *text, const char *template,
                    void (*fill)(struct text *text, const char *key, const void *context),
                    const void *context);

/* 1250 is "1250", "12.5" and "00000000000004e2". */
struct phrase am_whole(int64_t value);
struct phrase am_hundredths(int64_t value);
struct phrase am_hexadecimal(uint64_t value);

/* The end of a long path, so that it cannot crowd the cause out of a message. */
struct phrase am_tail(const char *path);

/* The size of the UTF-8 character here; 0 if it is broken, or would steer a terminal. */
size_t am_printable_size(const char *at);

/* Copies as much as fits, in whole characters, with '?' for each unprintable byte. */
void am_copy_printable(char *to, size_t size, const char *from);
#define AM_COPY(array, from) am_copy_printable(array, sizeof(array), from)

#endif
