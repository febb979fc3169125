/* Reading many pieces at once, or only those that have changed. See am_game_array(3) and
 * am_game_changed_piece(3). */
#ifndef ARMYMEN_BULK_H
#define ARMYMEN_BULK_H

#include <armymen/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Describes one fact that every piece has. */
typedef struct am_array {
    uint32_t size;
    am_type type;
    bool is_state;    /* it is the ruleset's own, as am_game_piece_state() gives it */
    const char *name; /* static */
} am_array;

AM_API uint32_t am_game_array_count(const am_game *game);
AM_API am_status am_game_array(const am_game *game, uint32_t index, am_array *array,
                               double *numbers, size_t number_count, am_error *error);

AM_API am_id am_game_changed_piece(const am_game *game, const am_game *before, am_id after);
AM_API am_id am_game_changed_terrain(const am_game *game, const am_game *before, am_id after);

#ifdef __cplusplus
}
#endif

#endif
