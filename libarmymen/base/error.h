/* Reporting a failure to a caller who may not want to hear of it. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/text.h"

AM_PRINTF(4)
void am_report(am_error *error, am_status status, const char *rule, const char *format, ...);

/* These give back the status. With no error to fill, the message is not even evaluated, so a bot
 * tries an action at no cost in text. */
#define AM_FAIL_BY(error, status, rule, ...)                                                       \
    ((error) ? am_report(error, status, rule, __VA_ARGS__) : (void)0, (status))
#define AM_FAIL(error, status, ...) AM_FAIL_BY(error, status, NULL, __VA_ARGS__)
#define AM_REFUSE(error, rule, ...) AM_FAIL_BY(error, AM_ILLEGAL, rule, __VA_ARGS__)
#define AM_OUT_OF_MEMORY(error) AM_FAIL(error, AM_NO_MEMORY, "out of memory")

/* Leaves the function with any status but AM_OK. */
#define AM_TRY(call)                                                                               \
    do {                                                                                           \
        am_status tried = (call);                                                                  \
        if (tried != AM_OK)                                                                        \
            return tried;                                                                          \
    } while (0)

/* For a public call's own arguments. */
#define AM_GIVEN(pointer, error)                                                                   \
    ((pointer) ? AM_OK : AM_FAIL(error, AM_BAD_ARGUMENT, "%s is NULL", #pointer))
#define AM_ENDED(array, error)                                                                     \
    (memchr(array, '\0', sizeof(array))                                                            \
         ? AM_OK                                                                                   \
         : AM_FAIL(error, AM_LIMIT, "%s is longer than %d bytes", #array, (int)sizeof(array) - 1))

/* Hands a caller an error that was made elsewhere. */
void am_pass_on(const am_error *cause, am_error *error);

/* The same, with these words before its message. Gives back its status. */
AM_PRINTF(3)
am_status am_pass_on_with(const am_error *cause, am_error *error, const char *format, ...);

am_status am_check_index(const char *what, uint32_t index, size_t count, am_error *error);

/* Copies text to a caller's buffer, whole or not at all. */
am_status am_give_text(const char *made, char *text, size_t text_size, am_error *error);

/* calloc() that reports its failure. */
void *am_allocate(size_t size, am_error *error);

/* Makes room for that many items in the array that *items points to, or changes nothing. */
am_status am_reserve(void *items, size_t *capacity, size_t needed, size_t item_size,
                     am_error *error);

/* A field that counts only with its has_ flag would otherwise be lost without a word. */
static inline am_status am_check_flagged(const char *field, bool set, bool flag, am_error *error)
{
    return set && !flag
               ? AM_FAIL(error, AM_BAD_ARGUMENT, "%s is set, and has_%s is not", field, field)
               : AM_OK;
}

#endif
