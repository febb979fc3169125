/* How well a side stands, in any ruleset. */
#ifndef BOTS_SCORE_H
#define BOTS_SCORE_H

#include "position/game.h"

enum { WON = 100000 };

/* From -WON to WON, with 0 for a draw or an even fight. */
int32_t am_score(const am_game *game, am_id side);

#endif
