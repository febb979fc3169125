/* Reporting a failure to a caller who may not want to hear of it. */
#include "base/error.h"

#include "base/sized.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *am_version(void)
{
    return AM_VERSION;
}

const char *am_status_name(am_status status)
{
    static const char *const names[] = {
        [AM_OK] = "ok",
        [AM_BAD_ARGUMENT] = "bad-argument",
        [AM_UNKNOWN_NAME] = "unknown-name",
        [AM_ILLEGAL] = "illegal",
        [AM_NEED_DICE] = "need-dice",
        [AM_BAD_FILE] = "bad-file",
        [AM_LIMIT] = "limit",
        [AM_NO_MEMORY] = "no-memory",
        [AM_CALLBACK_FAILED] = "callback-failed",
        [AM_MISSING_CALLBACK] = "missing-callback",
        [AM_DIFFERS] = "differs",
    };
    return (size_t)status < AM_COUNT(names) ? names[status] : "unknown";
}

static void set_message(am_error *error, const char *message, size_t room)
{
    static const char cut[] = "...";
    bool fits = strlen(message) < room;
    am_copy_printable(error->message, fits ? room : room - strlen(cut), message);
    if (!fits)
        memcpy(error->message + strlen(error->message), cut, sizeof cut);
}

void am_report(am_error *error, am_status status, const char *rule, const char *format, ...)
{
    am_error made = {.status = status};
    char message[2 * sizeof made.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    set_message(&made, message, sizeof made.message - sizeof made.rule);
    if (rule) {
        size_t used = strlen(made.message);
        snprintf(made.rule, sizeof made.rule, "%s", rule);
        snprintf(made.message + used, sizeof made.message - used, " [%s]", rule);
    }
    am_pass_on(&made, error);
}

void am_pass_on(const am_error *cause, am_error *error)
{
    if (error != cause)
        (void)AM_WRITE(error, cause, NULL);
}

am_status am_pass_on_with(const am_error *cause, am_error *error, const char *format, ...)
{
    am_error made = *cause;
    char message[2 * sizeof made.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof made.message, format, arguments);
    va_end(arguments);

    memcpy(message + strlen(message), cause->message, strlen(cause->message) + 1);
    set_message(&made, message, sizeof made.message);
    am_pass_on(&made, error);
    return made.status;
}

am_status am_check_index(const char *what, uint32_t index, size_t count, am_error *error)
{
    if (index >= count)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "no %s has index %lu: there are %lu", what,
                       (unsigned long)index, (unsigned long)count);
    return AM_OK;
}

am_status am_give_text(const char *made, char *text, size_t text_size, am_error *error)
{
    size_t needed = strlen(made) + 1;
    AM_TRY(AM_GIVEN(text, error));
    if (text_size < needed)
        return AM_FAIL(error, AM_LIMIT, "the text needs a buffer of %d bytes", (int)needed);
    memcpy(text, made, needed);
    return AM_OK;
}

void *am_allocate(size_t size, am_error *error)
{
    void *memory = calloc(1, size);
    if (!memory)
        (void)AM_OUT_OF_MEMORY(error);
    return memory;
}

am_status am_reserve(void *items, size_t *capacity, size_t needed, size_t item_size,
                     am_error *error)
{
    if (needed <= *capacity)
        return AM_OK;
    size_t grown = needed + needed / 2;
    void *array;
    memcpy(&array, items, sizeof array);
    array = needed < SIZE_MAX / 2 / item_size ? realloc(array, grown * item_size) : NULL;
    if (!array)
        return AM_OUT_OF_MEMORY(error);
    memcpy(items, &array, sizeof array);
    *capacity = grown;
    return AM_OK;
}
