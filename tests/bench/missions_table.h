/* What a mission needs to know of a ruleset. */
#ifndef MISSIONS_TABLE_H
#define MISSIONS_TABLE_H

#include "missions.h"

enum { GREEN = 1, TAN = 2 };
enum { ARMY_TYPES = 6, BATTERY = 4 };

/* Lengths are in inches. */
struct theater {
    const char *ruleset;
    double width, depth; /* of a usual field */
    double move;         /* of a man, in a usual turn */
    double range;        /* the longest in the army */
    int units;           /* in a usual army */
    int turns;           /* that a usual battle takes */
    const char *wall, *woods, *hill;
    const char *quarry;           /* the marked man's type */
    const char *army[ARMY_TYPES]; /* taken in order, and round again */
    const char *leader;           /* where each side must have one, and a home */
    const char *option; /* one that would add to the armies or limit them, and its value here */
    double setting;
    bool boundless; /* fire reaches beyond that range, to the end of the field */
    /* A table of cards that strike anywhere. An unopposed mission keeps only its row "blank". */
    const char *deck;
    const char *battery[BATTERY]; /* mortars and their crews, where the game has any */
};

/* NULL if the ruleset has none. */
const struct theater *theater_of(const char *ruleset);

#endif
