/* Telling what has happened, as a rule does it. */
#ifndef POSITION_EVENTS_H
#define POSITION_EVENTS_H

#include "position/game.h"

#include <armymen/event.h>

/* What a picture shows of an event. */
enum event_effect {
    NO_EFFECT,
    A_TURN,
    A_HEADING,
    MOVES,
    SHOOTS_AT,
    STRIKES,
    AIMS,
    BURSTS,
    A_LOSS,
    A_NOTICE
};
extern const char *const am_effects[];

/* What a rule can tell, as the fields that it sets. */
enum {
    BY_ACTOR = AM_FIELD_SIDE | AM_FIELD_ACTOR | AM_FIELD_FROM | AM_FIELD_TO | AM_FIELD_FACING,
    ON_TARGET = AM_FIELD_TARGET | AM_FIELD_TO,
    BETWEEN_TWO = BY_ACTOR | ON_TARGET,
    AT_POINT = AM_FIELD_TO,
    OF_AREA = AM_FIELD_AREA,
    OF_GROUP = AM_FIELD_GROUP,
    WITH_AMOUNT = AM_FIELD_AMOUNT,
    WITH_RADIUS = AM_FIELD_RADIUS,
    WITH_PATH = AM_FIELD_PATH,
    WITH_ROLL = AM_FIELD_OUTCOME,
};

/* says may use {actor}, {target}, {side}, {sides}, {amount}, {length} (of the path), {radius},
 * {to}, {facing}, {area}, {group}, {name} (the actor's own), {words} and {phase} (which the amount
 * numbers). An outcome's explanation, or else the rule, is added after it. */
struct event_kind {
    const char *name;
    const char *says;
    uint32_t has, may_have; /* any may have a side, and a loss its cause */
    enum event_effect effect;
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

    bool fatal; /* its target is lost by it, though only in a later action */

    /* For its own side alone. Even without this, nobody is told of a piece that he cannot see. */
    bool secret;
    am_id kept_from; /* a side that is not told, whatever it sees */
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

/* The core's, and then the ruleset's own. */
static inline const struct event_kind *am_event_kind_at(const struct ruleset *ruleset,
                                                        uint32_t index)
{
    return index < CORE_EVENTS ? &am_core_events[index] : &ruleset->events[index - CORE_EVENTS];
}

#endif
