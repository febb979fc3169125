/* Letting the bots play on. */
#ifndef PLAY_AUTOPLAY_H
#define PLAY_AUTOPLAY_H

#include "bots/search.h"

/* One step of am_game_play(): an action, real or imagined by the search bot. The search is kept
 * from one call to the next, and has no view while none is under way. */
am_status am_play_a_little(am_game *game, struct search *search, am_error *error);

#endif
