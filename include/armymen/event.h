/* What happened, in enough detail to animate and explain it. See am_game_event(3). */
#ifndef ARMYMEN_EVENT_H
#define ARMYMEN_EVENT_H

#include <armymen/game.h>
#include <armymen/outcome.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The fields of an am_event, as bits. */
enum am_field {
    AM_FIELD_SIDE = 1,
    AM_FIELD_ACTOR = 2,
    AM_FIELD_TARGET = 4,
    AM_FIELD_AREA = 8,
    AM_FIELD_GROUP = 16,
    AM_FIELD_AMOUNT = 32,
    AM_FIELD_FROM = 64,
    AM_FIELD_TO = 128,
    AM_FIELD_FACING = 256,
    AM_FIELD_RADIUS = 512,
    AM_FIELD_PATH = 1024,
    AM_FIELD_OUTCOME = 2048,
    AM_FIELD_CAUSE = 4096
};

typedef struct am_event {
    uint32_t size;
    uint32_t index;
    uint32_t turn;
    const char *kind; /* one of the ruleset's AM_EVENTS; static, as is the rule */
    const char *rule;
    am_id side;
    am_id actor;
    am_id target;
    am_id area;
    am_id group;
    int32_t amount;
    bool has_outcome;
    am_point from; /* where the actor stood */
    am_point to;   /* the end of a move, a blast's impact, or where the target stood */
    double facing; /* the actor's, afterwards */
    double radius; /* of a blast */
    uint32_t point_count;
    am_point path[AM_MAX_POINTS];
    char text[AM_TEXT_SIZE];

    /* Since 1.1. */
    uint32_t fields;    /* those that are set */
    uint32_t cause;     /* of a loss: the index of an earlier event */
    const char *effect; /* its kind's */
} am_event;

AM_API am_status am_game_event(const am_game *game, uint32_t index, am_event *event,
                               am_error *error);
AM_API am_status am_game_event_outcome(const am_game *game, uint32_t index, am_outcome *outcome,
                                       am_error *error);
AM_API void am_game_clear_events(am_game *game);
AM_API void am_game_record_events(am_game *game, bool record);

#ifdef __cplusplus
}
#endif

#endif
