/* What a ruleset's actions and events are like. See am_rules_action_kind(3). */
#ifndef ARMYMEN_KINDS_H
#define ARMYMEN_KINDS_H

#include <armymen/event.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The parts of an am_action, as bits. */
enum am_part {
    AM_PART_ACTOR = 1,
    AM_PART_TARGET = 2,
    AM_PART_PATH = 4,
    AM_PART_FACING = 8,
    AM_PART_AT = 16,
    AM_PART_TYPE = 32,
    AM_PART_POSE = 64,
    AM_PART_WEAPON = 128,
    AM_PART_AMOUNT = 256,
    AM_PART_TEXT = 512
};

/* In both, the strings are static. */
typedef struct am_action_kind {
    uint32_t size;
    uint32_t needs; /* the parts that it must have */
    uint32_t takes; /* those that it may have besides */
    bool attack;
    const char *name;
    const char *role; /* attack, move, pass, end or other */
    const char *help;
} am_action_kind;

typedef struct am_event_kind {
    uint32_t size;
    uint32_t has;      /* the fields that are always set */
    uint32_t may_have; /* those that may be besides */
    const char *name;
    const char *effect; /* what to show */
} am_event_kind;

AM_API am_status am_rules_action_kind(const am_rules *rules, uint32_t index, am_action_kind *kind,
                                      am_error *error);
AM_API am_status am_rules_event_kind(const am_rules *rules, uint32_t index, am_event_kind *kind,
                                     am_error *error);

#ifdef __cplusplus
}
#endif

#endif
