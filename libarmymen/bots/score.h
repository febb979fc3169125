/* How well a side stands, in any ruleset. */
#ifndef BOTS_SCORE_H
#define BOTS_SCORE_H

#include "position/game.h"

enum { WON = 100000 };

static inline int32_t am_worth_of(const am_game *game, am_id piece)
{
    return am_ruleset_of(game)->worth ? am_ruleset_of(game)->worth(game, piece) : 1;
}

/* From -WON to WON, with 0 for a draw or an even fight. */
int32_t am_score(const am_game *game, am_id side);

#endif
