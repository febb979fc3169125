/* Areas, and who is in one. */
#ifndef POSITION_AREAS_H
#define POSITION_AREAS_H

#include "position/game.h"

static inline bool am_in_area(const am_game *game, am_id area, point at)
{
    return am_shape_contains(&am_terrain_of(game->field, area)->outline, at);
}

static inline point am_middle_of(const am_game *game, am_id terrain)
{
    return am_box_center(am_shape_bounds(&am_terrain_of(game->field, terrain)->outline));
}

typedef bool am_piece_test(const am_game *game, am_id piece);

/* The marked pieces whose centers are in it, and that pass the test if there is one. */
int32_t am_count_in_area(const am_game *game, am_id area, uint32_t marks, am_piece_test *test);

#endif
