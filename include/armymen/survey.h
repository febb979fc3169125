/* The questions that rules ask of a position. See am_game_get(3). */
#ifndef ARMYMEN_SURVEY_H
#define ARMYMEN_SURVEY_H

#include <armymen/action.h>
#include <armymen/looks.h>

#ifdef __cplusplus
extern "C" {
#endif

AM_API am_status am_game_get(const am_game *game, am_holder holder, am_id id, const char *name,
                             am_value *value, am_error *error);

/* These two fill as many ids as there is room for, and count them all. */
AM_API am_status am_game_pieces_near(const am_game *game, double x, double y, double distance,
                                     am_id *ids, uint32_t room, uint32_t *count, am_error *error);
AM_API am_status am_game_terrain_along(const am_game *game, double x, double y, double to_x,
                                       double to_y, am_id *ids, uint32_t room, uint32_t *count,
                                       am_error *error);

AM_API am_status am_game_elevation(const am_game *game, double x, double y, double *elevation,
                                   am_error *error);
AM_API am_status am_game_path_cost(const am_game *game, am_id piece, const am_point *points,
                                   uint32_t point_count, double *cost, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
