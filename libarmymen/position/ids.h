/* Checking the ids and the names that come from outside. */
#ifndef POSITION_IDS_H
#define POSITION_IDS_H

#include "position/game.h"

/* These check an id that came from outside, and the game's handle too. */
am_status am_check_side(const am_game *game, am_id id, am_error *error);
am_status am_check_group(const am_game *game, am_id id, am_error *error);
am_status am_check_piece(const am_game *game, am_id id, am_error *error);
am_status am_check_terrain(const am_game *game, am_id id, am_error *error);
am_status am_check_in_play(const am_game *game, am_id id, am_error *error);
am_status am_check_on_field(const am_game *game, am_id id, am_error *error);

/* Says nothing of the piece, not even whose it is. */
static inline am_status am_refuse_unseen(am_id piece, am_error *error)
{
    return AM_REFUSE(error, "GR-8", "piece %u cannot be seen", piece);
}

#endif
