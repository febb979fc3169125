/* The log of what happened, and the room that it takes. */
#include "position/event_log.h"

#include <stdlib.h>

am_status am_log_reserve(struct event_log *log, uint32_t pieces, am_error *error)
{
    if (!log->recording)
        return AM_OK;
    /* At worst every piece rolls once, and a few things are said of each. */
    size_t rolls = pieces + 16;
    AM_TRY(am_reserve(&log->entries, &log->capacity, log->count + 4 * rolls, sizeof *log->entries,
                      error));
    return am_reserve(&log->details, &log->room, log->used + rolls * sizeof(struct working), 1,
                      error);
}

void am_log_release(struct event_log *log)
{
    free(log->entries);
    free(log->details);
    *log = (struct event_log){.recording = log->recording};
}

void am_log_cut(struct event_log *log, uint64_t end)
{
    log->cleared = end < log->cleared ? end : log->cleared;
    if (end < am_log_end(log)) {
        log->count = (size_t)(end - log->cleared);
        log->used = log->entries[log->count].details;
    }
}

void am_log_add_detail(struct event_log *log, const void *detail, size_t size)
{
    memcpy(log->details + log->used, detail, size);
    log->used += size;
}

bool am_log_is_full(const struct event_log *log)
{
    return log->count == log->capacity || log->room - log->used < sizeof(struct working) +
                                                                      sizeof(struct path) +
                                                                      sizeof(struct phrase);
}
