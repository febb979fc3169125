/* The log of what happened. It keeps numbers; the words are made when someone reads them. */
#ifndef CORE_EVENTS_H
#define CORE_EVENTS_H

#include "core/resolver.h"

/* says may use {actor}, {target}, {side}, {sides}, {amount}, {length} (of the path), {radius},
 * {to}, {facing}, {area}, {group}, {name} (the actor's own), {words} and {phase} (which the amount
 * numbers). An outcome's explanation, or else the rule, is added after it. */
struct event_kind {
    const char *name;
    const char *says;
};

enum {
    ROLL_OFF,
    TURN,
    PHASE_BEGUN,
    GO,
    MOVED,
    SHOT,
    KILLED,
    ARRIVED,
    UMPIRED,
    GAME_OVER,
    CORE_EVENTS
};
extern const struct event_kind am_core_events[CORE_EVENTS];

struct event {
    const struct event_kind *kind;
    const char *rule;
    am_id actor, target;
    am_id side; /* for an event with no actor; when 0, the side whose go it is */
    int32_t amount;
    length radius;
    const char *says;              /* instead of the kind's own words */
    const struct verdict *verdict; /* the one that the game's dice have just decided */
    const struct path *path;       /* which the actor has just walked from `from` */
    point from;
    const point *impact; /* instead of where the target stood */
    am_id area, group;
    const struct phrase *words; /* what no number can say */

    /* For its own side alone. Even without this, nobody is told of a piece that he cannot see. */
    bool secret;
};

struct event_log {
    bool recording;
    bool on_loan;     /* it records only until the observers have been told */
    uint64_t cleared; /* events, which came before the first that it holds */
    struct logged *entries;
    size_t count, capacity;
    char *details; /* paths and workings, at their own sizes */
    size_t used, room;
};

/* Makes room for what one action tells, while the action can still be refused. Tied roll-offs and
 * wire crossings have no bound, so am_tell() makes more if it runs short. */
am_status am_log_reserve(am_game *game, am_error *error);
void am_log_release(struct event_log *log);

/* Counting from the game's first event, cleared or not. */
static inline uint64_t am_log_end(const struct event_log *log)
{
    return log->cleared + log->count;
}

void am_log_cut(struct event_log *log, uint64_t end);
const struct event_kind *am_logged_kind(const struct event_log *log, size_t index);
void am_record(am_game *game, const struct event *event);

/* Fills a view's empty log with the events that its side saw. */
am_status am_log_copy_seen(am_game *view, const am_game *game, am_id side, am_error *error);

#endif
