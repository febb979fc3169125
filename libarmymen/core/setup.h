/* Laying out a game. The public calls, the scenario reader and the loader all come through here. */
#ifndef CORE_SETUP_H
#define CORE_SETUP_H

#include "core/game.h"

#include <armymen/setup.h>

/* Checks only what holds throughout a game, and not the limits on a new army. */
am_status am_add_piece(am_game *game, struct piece piece, const char *name, am_error *error);

am_status am_check_ready(const am_game *game, am_error *error);

/* For the calls that only set-up allows. */
am_status am_check_setting_up(const am_game *game, am_error *error);

#endif
