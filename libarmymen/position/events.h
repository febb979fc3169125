/* Telling what has happened, as a rule does it. */
#ifndef POSITION_EVENTS_H
#define POSITION_EVENTS_H

#include "position/game.h"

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

void am_record(am_game *game, const struct event *event);

void am_credit_kill(am_game *game, am_id killer, am_id victim);

/* Inline, so that a game which records nothing does not even build the event. */
static inline void am_tell(am_game *game, const struct event *event)
{
    if (event->kind == &am_core_events[KILLED] && event->actor)
        am_credit_kill(game, event->actor, event->target);
    if (game->log.recording) {
        struct event told = *event;
        am_record(game, &told);
    }
}

static inline am_status am_reserve_events(am_game *game, am_error *error)
{
    return am_log_reserve(&game->log, game->state->piece_capacity, error);
}

struct vocabulary am_event_names(const am_rules *rules);

#endif
