/* Laying out a game. The public calls, the scenario reader and the loader all come through here. */
#ifndef GAME_SETUP_H
#define GAME_SETUP_H

#include "position/game.h"

#include <armymen/setup.h>

/* These read a caller's struct, and check what they can without looking at the other pieces. */
am_status am_take_terrain(const am_game *game, const am_terrain *terrain, struct terrain *taken,
                          am_error *error);
am_status am_take_piece(const am_game *game, const am_piece *piece, struct piece *taken,
                        char name[AM_NAME_SIZE], am_error *error);

/* In place of the terrain with that id; or with 0, after all the rest. */
am_status am_lay_terrain(am_game *game, am_id id, const struct terrain *terrain, am_error *error);

/* The limits on a new piece, which one from a save need not keep. */
am_status am_check_deployment(const am_game *game, const struct piece *piece, am_error *error);
am_status am_set_trait(am_game *game, am_id id, const char *name, const char *setting,
                       am_error *error);

/* Checks only what holds throughout a game, and not the limits on a new army. */
am_status am_add_piece(am_game *game, struct piece piece, const char *name, am_error *error);

am_status am_check_ready(const am_game *game, am_error *error);

/* For the calls that only set-up allows. */
am_status am_check_setting_up(const am_game *game, am_error *error);

/* Whether the limits on a new army hold: where it may stand, and what it may be worth. */
static inline bool am_army_limits_apply(const am_game *game)
{
    return !game->state->turn && !game->underway;
}

/* Whether the set-up can put a piece aboard another. */
static inline bool am_has_berths(const am_game *game)
{
    return am_ruleset_of(game)->transport && am_ruleset_of(game)->transport->check_berth;
}

#endif
