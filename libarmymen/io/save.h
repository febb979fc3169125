/* What the writer and the reader of saves agree on. See armymen-save(5). */
#ifndef IO_SAVE_H
#define IO_SAVE_H

#include "io/formats.h"
#include "io/reader.h"
#include "io/writer.h"

void am_put_save(struct nest *file, const am_game *game);

/* The parts of its position, in their order. A log's digest is made from each by itself. */
void am_put_setting(struct nest *file, const am_game *game); /* the rules, field and terrain */
void am_put_forces(struct nest *file, const am_game *game);  /* the sides and groups */
void am_put_saved_piece(struct nest *item, const am_game *game, am_id id);
void am_put_stakes(struct nest *file, const am_game *game);   /* the goals and claims */
void am_put_standing(struct nest *file, const am_game *game); /* the turn and the dice */

struct load_request {
    const am_script *script;
    bool for_replay;
    int32_t revision; /* a log's own, or 0 for the latest */
    am_game *game;    /* the caller's to free, even after a failure */
};

/* Its context is a load_request. */
am_builder am_build_save;

/* For any file whose first map has its mark as a key, and its format as the value. It comes before
 * the keys are checked, since a newer format may have keys that this one lacks. */
am_status am_check_format(const struct node *root, const char *mark, int32_t newest,
                          const char *what, am_error *error);

#endif
