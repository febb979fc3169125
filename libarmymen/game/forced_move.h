/* A move that no player orders, as when a man flees or is pushed. */
#ifndef GAME_FORCED_MOVE_H
#define GAME_FORCED_MOVE_H

#include "position/game.h"

/* Toward the mark, or with a negative distance away from it, round obstacles and as far as there is
 * room. False if the piece cannot move at all. */
bool am_force_move(am_game *game, am_id piece, point mark, length distance, const char *rule);

#endif
