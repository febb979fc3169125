/* A game as one side knows it, or as it might be. See am_game_view(3) and am_game_suppose(3). */
#ifndef ARMYMEN_VIEW_H
#define ARMYMEN_VIEW_H

#include <armymen/action.h>

#ifdef __cplusplus
extern "C" {
#endif

AM_API am_game *am_game_view(const am_game *game, am_id side, uint64_t seed, am_error *error);
AM_API am_game *am_game_suppose(const am_game *game, am_id piece, double x, double y, double facing,
                                am_error *error);
AM_API am_status am_game_relay(am_game *game, const am_action *action, am_dice *dice,
                               am_error *error);

#ifdef __cplusplus
}
#endif

#endif
