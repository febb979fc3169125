/* Places that might be cover from an enemy. Whether they are is for the game's own rules to say. */
#ifndef BOTS_COVER_H
#define BOTS_COVER_H

#include "position/game.h"

enum { MOST_COVER = 4 };

/* Behind or in the terrain nearest the piece, within a stride of it. Gives how many. */
uint32_t am_find_cover(const am_game *game, am_id piece, length stride, point enemy, point *spots);

#endif
