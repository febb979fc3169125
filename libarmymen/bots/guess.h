/* Guessing where hidden enemies are, from what a side knows. */
#ifndef BOTS_GUESS_H
#define BOTS_GUESS_H

#include "position/game.h"

/* Puts a few hidden enemies on a copy of a view, which needs room for one more piece. The same luck
 * gives the same guess. */
void am_guess_at_hidden(am_game *view, uint64_t luck);

#endif
