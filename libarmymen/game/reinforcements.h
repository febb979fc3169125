/* GR-14: pieces that come onto the field after the start. */
#ifndef GAME_REINFORCEMENTS_H
#define GAME_REINFORCEMENTS_H

#include "position/game.h"

/* Tells of a piece that has come onto the field in play, and gives it what goes with it. */
am_status am_welcome(am_game *game, am_id piece, am_error *error);

/* As a turn begins. One for which there is no room waits for the next. */
void am_bring_reinforcements(am_game *game);

#endif
