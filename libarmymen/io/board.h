/* What scenarios and saves give in the same way: the rules, the field and its terrain. */
#ifndef IO_BOARD_H
#define IO_BOARD_H

#include "field/field.h"
#include "io/reader.h"
#include "position/game.h"

/* Both kinds of file list these keys first. */
#define AM_BOARD_KEYS "ruleset", "options", "tables", "field", "title", "terrain"
enum { KEY_RULESET, KEY_OPTIONS, KEY_TABLES, KEY_FIELD, KEY_TITLE, KEY_TERRAIN, BOARD_KEYS };

/* Once *game is set it is the caller's to free, whatever the status. */
am_status am_read_board(const struct entries *file, uint64_t seed, int32_t revision, am_game **game,
                        am_error *error);

/* A list of terrain pieces, of the kind given unless they name their own. */
am_status am_read_terrain(am_game *game, const struct node *list, const char *kind,
                          am_error *error);

am_status am_read_terrain_piece(const am_game *game, const struct node *map, const char *kind,
                                struct terrain *taken, am_error *error);

#endif
