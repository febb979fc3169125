/* Letting the library play a side. See am_game_play(3). */
#ifndef ARMYMEN_BOTS_H
#define ARMYMEN_BOTS_H

#include <armymen/action.h>

#ifdef __cplusplus
extern "C" {
#endif

AM_API const char *am_bot_name(uint32_t index);
AM_API am_status am_game_set_bot(am_game *game, am_id side, const char *bot, am_error *error);
AM_API am_status am_game_choose(const am_game *game, am_action *action, am_error *error);
AM_API am_status am_game_step(am_game *game, am_error *error);
AM_API am_status am_game_play(am_game *game, uint32_t most_actions, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
