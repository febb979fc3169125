/* All that has been done in a game: enough to do it again, from a copy of where it began. */
#ifndef PLAY_HISTORY_H
#define PLAY_HISTORY_H

#include "game/order.h"
#include "play/umpire_action.h"
#include "position/world.h"

enum deed_kind { THE_START, AN_ORDER, A_DECREE };

/* What came from outside the game while a deed was done. */
struct minutes {
    enum deed_kind kind;
    bool follows;    /* an observer did it, so it is one step with the deed before */
    bool table_dice; /* the caller's, and not the game's own; only those are taped */
    struct tape tape;
    struct answers answers;
};

struct deed {
    struct minutes minutes;
    union {
        struct order order; /* as it was given, and not as the check settled it */
        struct decree decree;
    };
};

struct history {
    am_game *origin;
    struct history_entry *entries;
    size_t count, capacity;
    size_t done;                /* the rest have been undone */
    uint32_t steps, steps_done; /* which can be undone, as the start cannot */
    char *packed;               /* the orders and decrees, at their own sizes */
    size_t room;
};

void am_history_free(struct history *history);
void am_minutes_release(struct minutes *minutes);

/* Makes room for one deed, and if it is the first, copies the game. */
am_status am_history_reserve(am_game *game, am_error *error);

/* Takes over its minutes, and forgets whatever had been undone. */
void am_history_add(struct history *history, struct deed *deed, uint64_t first_event);

/* The minutes stay the history's. */
void am_history_read(const struct history *history, size_t index, struct deed *deed);

/* How many deeds there are in the first so many steps. */
size_t am_deeds_in(const struct history *history, uint32_t steps);

uint64_t *am_first_event_of(const struct history *history, size_t index);

#endif
