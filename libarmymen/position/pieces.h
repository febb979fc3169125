/* Adding, placing, hiding and losing pieces, with the index and the counts kept true. */
#ifndef POSITION_PIECES_H
#define POSITION_PIECES_H

#include "position/game.h"

/* Fails if the game has as many pieces as a game may have. */
am_status am_check_piece_limit(const am_game *game, am_error *error);

/* Makes room for that many more pieces, or for as many as a game may have. */
am_status am_room_for_pieces(am_game *game, uint32_t more, am_error *error);

length am_pose_height(const am_rules *rules, struct model model);

/* A new piece, in play, with the ruleset's fallbacks and its own size. */
struct piece am_cast_piece(const am_game *game, am_id side, struct model model);

/* Makes it one of the game's, in room that is already there. Zero if there is none. */
am_id am_insert_piece(am_game *game, const struct piece *piece);

/* For a state whose index is empty: these index all the pieces, and the second counts them too. */
void am_index_pieces(am_game *game);
void am_recount_pieces(am_game *game);

/* Enters a piece that belongs in the index, at its place. The second finds its elevation too. */
void am_index_piece(am_game *game, am_id id);
void am_stand_piece(am_game *game, am_id id);

/* After the ground has changed: finds the elevation of every piece that has a place. */
void am_settle_pieces(am_game *game);

/* Stands a piece there, from reserve, from its carrier or from another place. */
void am_put_piece(am_game *game, am_id id, point at, angle facing);

/* Also takes it out of the index, and out of any carrier. */
void am_set_fate(am_game *game, am_id id, enum fate fate);
void am_kill(am_game *game, am_id victim, am_id killer, const char *rule);

/* Only for a unit in play, under rules that hide. It tells no event. */
void am_set_hidden(am_game *game, am_id piece, bool hidden);

#endif
