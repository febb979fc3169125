/* A real action, and not one that a bot or the odds imagine: it is logged, and observers are told.
 */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "game/action.h"
#include "play/history.h"

/* With no dice, these use the game's own. */
am_status am_play_logged_order(am_game *game, const struct order *order, am_dice *dice,
                               am_error *error);

static inline am_status am_play_order(am_game *game, struct order *order, am_dice *dice,
                                      am_error *error)
{
    return game->rules->script || game->log.recording
               ? am_play_logged_order(game, order, dice, error)
               : am_apply_order(game, order, dice, error);
}

am_status am_play_umpire_action(am_game *game, const struct umpire_action *umpire, am_error *error);

/* Does an entry again, with the dice and the answers in its inputs. It is not logged, and no
 * observer is told. The tape is optional, and takes the faces that it throws. */
am_status am_replay_entry(am_game *game, const struct history_entry *entry, struct tape *tape,
                          am_error *error);

/* Who plays each side, to what end, and who watches, are no part of the history. */
am_status am_keep_players(am_game *past, const am_game *game, am_error *error);

/* A copy after only the first so many entries of its history. It records no events. */
am_game *am_game_as_it_was(const am_game *game, size_t entries, am_error *error);

#endif
