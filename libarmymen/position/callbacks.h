/* Calling a script's queries from within a game.
 *
 * They are asked from deep in checks and searches that have no way to fail. So a failure is kept on
 * the game, no query is asked after it, and whoever entered the game reports it on leaving. */
#ifndef POSITION_CALLBACKS_H
#define POSITION_CALLBACKS_H

#include "position/game.h"
#include "rules/hooks.h"

/* A read-only call brackets its work with these, so that no query can change the game under it.
 * A game with no script is not written to, unless a search for a way runs out of memory. */
void am_enter(const am_game *game);
am_status am_leave(const am_game *game, am_status status, am_error *error);

/* The failure that is kept, if there is one, or else the status. */
am_status am_callback_status(const am_game *game, am_status status, am_error *error);

/* These go round each call of a hook. The game may be NULL. */
am_status am_begin_query(const am_game *game, am_error *error);
am_status am_end_query(const am_game *game, const struct hook *hook, am_status status,
                       am_error *own, am_error *error);
void am_keep_failure(const am_game *game, const am_error *failure);

/* No query may change a game, and only the umpire may in an observer. These check the handle too.
 */
am_status am_check_changeable(const am_game *game, am_error *error);
am_status am_check_idle(const am_game *game, am_error *error);

#endif
