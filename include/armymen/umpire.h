/* What the umpire may do outside the rules. See am_umpire_move(3). */
#ifndef ARMYMEN_UMPIRE_H
#define ARMYMEN_UMPIRE_H

#include <armymen/setup.h>

#ifdef __cplusplus
extern "C" {
#endif

/* See am_umpire_place(3). */
typedef struct am_placement {
    uint32_t size;
    am_id piece;
    am_point at;
    double facing;
    bool has_facing; /* without one, the piece keeps its own */
} am_placement;

AM_API am_status am_umpire_place(am_game *game, const am_placement *placements,
                                 size_t placement_count, double tolerance, am_error *error);

AM_API am_status am_umpire_move(am_game *game, am_id piece, double x, double y, double facing,
                                am_error *error);
AM_API am_status am_umpire_wound(am_game *game, am_id piece, int32_t wounds, am_id by,
                                 am_error *error);
AM_API am_status am_umpire_heal(am_game *game, am_id piece, int32_t wounds, am_error *error);
AM_API am_status am_umpire_kill(am_game *game, am_id piece, am_id by, am_error *error);
AM_API am_status am_umpire_remove(am_game *game, am_id piece, am_error *error);

AM_API am_status am_umpire_change_terrain(am_game *game, am_id id, const am_terrain *terrain,
                                          am_error *error);
AM_API am_status am_umpire_remove_terrain(am_game *game, am_id id, am_error *error);
AM_API am_status am_umpire_set_rule(am_game *game, const char *table, const char *row,
                                    const char *column, const char *text, am_error *error);
AM_API am_status am_umpire_grant(am_game *game, am_id side, int32_t money, am_error *error);
AM_API am_status am_umpire_end(am_game *game, am_id winner, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
