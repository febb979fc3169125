/* What scenarios and saves give in the same way: the rules, the field and its terrain. */
#ifndef IO_BOARD_H
#define IO_BOARD_H

#include "field/field.h"
#include "io/reader.h"
#include "position/game.h"

/* Both kinds of file list these keys first. */
#define AM_BOARD_KEYS                                                                              \
    "ruleset", "options", "tables", "field", "title", "terrain", "measure", "converted"
enum {
    KEY_RULESET,
    KEY_OPTIONS,
    KEY_TABLES,
    KEY_FIELD,
    KEY_TITLE,
    KEY_TERRAIN,
    KEY_MEASURE,
    KEY_CONVERTED,
    BOARD_KEYS
};

/* Once *game is set it is the caller's to free, whatever the status.
 *
 * A save's numbers are inches in any measure. So with `deferred`, the game is left in inches, and
 * the caller sets that measure when he has read the rest. */
am_status am_read_board(const struct entries *file, const am_script *script, uint64_t seed,
                        int32_t revision, enum measure *deferred, am_game **game, am_error *error);

/* Edits rows and adds them, from a map of tables. */
am_status am_read_tables(am_rules *rules, const struct node *map, am_error *error);

/* A list of terrain pieces, of the kind given unless they name their own. */
am_status am_read_terrain(am_game *game, const struct node *list, const char *kind,
                          am_error *error);

/* The rules are those for am_read_length(). */
am_status am_read_terrain_piece(const am_game *game, const struct node *map, const char *kind,
                                am_rules *rules, struct terrain *taken, am_error *error);

#endif
