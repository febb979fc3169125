/* Actions as a player types them. See am_game_parse(3). */
#ifndef ARMYMEN_ORDERS_H
#define ARMYMEN_ORDERS_H

#include <armymen/action.h>

#ifdef __cplusplus
extern "C" {
#endif

AM_API am_status am_game_parse(const am_game *game, const char *text, am_action *action,
                               am_error *error);

/* AM_TEXT_SIZE bytes hold any order. */
AM_API am_status am_game_spell(const am_game *game, const am_action *action, char *text,
                               size_t text_size, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
