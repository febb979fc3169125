/* Writing a game's history as a replay, a line at a time. See armymen-replay(5). */
#ifndef IO_LOG_H
#define IO_LOG_H

#include "io/digest.h"
#include "rules/dice.h"

struct log_writer {
    am_game *past; /* the game as it was after the entries that have been written */
    size_t entries;
    struct digest digest;
    struct tape tape;
};

void am_put_log_heading(struct text *text, const am_game *origin, bool running);

/* After a failure of either, the writer is fit only to be released. */
am_status am_put_log_entry(struct text *text, struct log_writer *writer, const am_game *game,
                           am_error *error);
am_status am_put_log_ending(struct text *text, const struct log_writer *writer, const am_game *game,
                            am_error *error);

am_status am_check_log_size(size_t size, am_error *error);
void am_log_writer_release(struct log_writer *writer);

#endif
