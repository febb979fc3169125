/* All that has been done in a game: enough to do it again, from a copy of where it began. */
#ifndef PLAY_HISTORY_H
#define PLAY_HISTORY_H

#include "game/order.h"
#include "play/umpire_action.h"
#include "position/world.h"

enum entry_kind { THE_START, AN_ORDER, BY_THE_UMPIRE };

/* What came from outside the game while an entry was done. */
struct entry_inputs {
    enum entry_kind kind;
    bool follows;    /* an observer did it, so it is one step with the entry before */
    bool table_dice; /* the caller's, and not the game's own; only those are taped */
    struct tape tape;
    struct answers answers;
    struct placing *placings; /* that its umpire's action points to */
};

struct history_entry {
    struct entry_inputs inputs;
    union {
        struct order order; /* as it was given, and not as the check settled it */
        struct umpire_action umpire;
    };
};

/* A copy of the game after so many entries, so that an undo need not go back to the origin. */
struct checkpoint {
    am_game *game;
    size_t entries;
};

struct history {
    am_game *origin;
    struct checkpoint *checkpoints;
    size_t checkpoint_count, checkpoint_capacity;
    struct stored_entry *entries;
    size_t count, capacity;
    size_t done;                /* the rest have been undone */
    uint32_t steps, steps_done; /* which can be undone, as the start cannot */
    char *packed;               /* the orders and umpire's actions, at their own sizes */
    size_t room;

    /* The game before its latest placing, which is the last of so many entries; or 0. */
    am_game *before_placing;
    size_t placed;

    /* While a file follows the game (io/kept_log.c). */
    struct kept_log *kept;
    void (*free_kept)(struct kept_log *kept);
    size_t entries_kept; /* the first so many are still as the file has them */
};

static inline size_t am_entries_done(const am_game *game)
{
    return game->history ? game->history->done : 0;
}

void am_free_history(struct history *history);
void am_inputs_release(struct entry_inputs *inputs);

am_status am_check_history_readable(const am_game *game, am_error *error);

/* Makes room for one entry, and copies the game if it is the first or a checkpoint is due. */
am_status am_history_reserve(am_game *game, am_error *error);

/* Takes over its inputs, and forgets whatever had been undone. */
void am_history_add(struct history *history, struct history_entry *entry, uint64_t first_event);

/* The inputs stay the history's. */
void am_history_read(const struct history *history, size_t index, struct history_entry *entry);

/* The latest that has at most so many entries. */
struct checkpoint am_checkpoint_before(const struct history *history, size_t entries);

/* How many entries there are in the first so many steps. */
size_t am_entries_in(const struct history *history, uint32_t steps);

uint64_t *am_first_event_of(const struct history *history, size_t index);

#endif
