/* What messages and events call things. */
#ifndef POSITION_LABELS_H
#define POSITION_LABELS_H

#include "position/game.h"

/* "green rifleman 3" or "green bazooka Sarge"; "cereal box" or "obstacle 2"; "(4, 2.5)". */
struct phrase am_label(const am_game *game, am_id piece);
struct phrase am_terrain_label(const am_game *game, am_id terrain);
struct phrase am_point_label(const am_game *game, point at);

/* "green first squad", or "green group 3". */
struct phrase am_group_label(const am_game *game, am_id id);

#endif
