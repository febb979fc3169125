/* Asking a side's bot for its choice. */
#ifndef BOTS_BOTS_H
#define BOTS_BOTS_H

#include "game/order.h"

/* The scratch game is made when it is first needed, and is the caller's to free. */
am_status am_have_scratch(const am_game *game, am_game **scratch, am_error *error);
am_status am_choose(const am_game *game, am_game **scratch, struct order *order, am_error *error);

#endif
