/* The part of a save that is no part of the position: who plays, and which callbacks it needs.
 * The hash leaves it out, and the checksum covers both. */
#ifndef IO_PLAYERS_H
#define IO_PLAYERS_H

#include "io/reader.h"
#include "io/writer.h"

#define AM_PLAYER_KEYS "bots", "playouts", "tasks", "callbacks", "hash", "checksum"

void am_put_players(struct nest *file, const am_game *game);

/* From the values of those keys. The script may be NULL. For a replay, a missing observer, bot or
 * world does no harm. */
am_status am_read_players(am_game *game, const struct node *const *given, const am_script *script,
                          bool for_replay, am_error *error);

#endif
