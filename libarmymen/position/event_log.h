/* The log of what happened. It keeps numbers; the words are made when someone reads them. */
#ifndef POSITION_EVENT_LOG_H
#define POSITION_EVENT_LOG_H

#include "rules/resolver.h"

struct logged {
    const struct event_kind *kind;
    const char *rule, *says;
    size_t details; /* where its path starts; its working and its words follow */
    uint32_t turn;
    am_id side, actor, target, area, group;
    uint32_t witnesses; /* the marks of the sides that saw it */
    uint32_t cause;     /* of a loss: how many events back, or 0 */
    int32_t amount;
    point from, to;
    angle facing;
    length radius;
    uint16_t point_count, working_size, words_size;
    bool has_place, fatal;
};

struct event_log {
    bool recording;
    bool on_loan;          /* it records only until the observers have been told */
    uint64_t cleared;      /* events, which came before the first that it holds */
    uint64_t action_start; /* the end of the log as the latest action began */
    bool has_fatal;
    bool has_secret; /* some event has been kept from a side */
    struct logged *entries;
    size_t count, capacity;
    char *details; /* paths and workings, at their own sizes */
    size_t used, room;
};

/* Counting from the game's first event, cleared or not. */
static inline uint64_t am_log_end(const struct event_log *log)
{
    return log->cleared + log->count;
}

/* Makes room for what one action tells, while the action can still be refused. Tied roll-offs and
 * wire crossings have no bound, so am_tell() makes more if it runs short. */
am_status am_log_reserve(struct event_log *log, uint32_t pieces, am_error *error);
void am_log_release(struct event_log *log);
void am_log_cut(struct event_log *log, uint64_t end);

/* Whether one more event might not fit. */
bool am_log_is_full(const struct event_log *log);

/* Adds to the last event's details, in room that has been reserved. */
void am_log_add_detail(struct event_log *log, const void *detail, size_t size);

static inline size_t am_details_size(const struct logged *entry)
{
    return entry->point_count * sizeof(point) + entry->working_size + entry->words_size;
}

#endif
