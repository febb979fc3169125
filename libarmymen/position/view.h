/* GR-8: a side's view of the game. */
#ifndef POSITION_VIEW_H
#define POSITION_VIEW_H

#include "position/game.h"

/* Rebuilds a game that was made like this one as the side's view, with no dice yet. */
am_status am_fill_view(am_game *view, const am_game *game, am_id side, am_error *error);

/* With fresh dice from the seed, and no events. */
am_game *am_view_of(const am_game *game, am_id side, uint64_t seed, am_error *error);

/* The same, for the side whose go it is, copying only what has changed since the last call. Nobody
 * may change this view or play on in it, and whether a side lurks in it may be out of date. */
am_status am_refresh_view(am_game *view, const am_game *game, am_error *error);

#endif
