/* Undo and redo. Undo goes back to a checkpoint, and does again the steps that it keeps. */
#include "base/interrupt.h"
#include "play/play.h"
#include "position/callbacks.h"
#include "position/tasks.h"

#include <armymen/history.h>

static am_status check_steps(const am_game *game, uint32_t steps, bool back, am_error *error)
{
    AM_TRY(am_check_idle(game, error));
    const struct history *history = game->history;
    uint32_t most = !history ? 0
                    : back   ? history->steps_done
                             : history->steps - history->steps_done;
    const char *what = back ? "undo" : "redo";
    if (steps <= most)
        return AM_OK;
    return most ? AM_REFUSE(error, NULL, "there %s only %u to %s", most == 1 ? "is" : "are", most,
                            what)
                : AM_REFUSE(error, NULL, "there is nothing to %s", what);
}

am_status am_keep_players(am_game *past, const am_game *game, am_error *error)
{
    for (am_id side = 1; side <= game->state->side_count; side++) {
        am_side_of(past, side)->bot = am_side_of(game, side)->bot;
        am_side_of(past, side)->playouts = am_side_of(game, side)->playouts;
    }
    am_keep_tasks(past, game);
    if (past->rules->script == game->rules->script)
        return AM_OK;
    AM_TRY(am_own_rules(past, error));
    am_script_free(past->rules->script);
    past->rules->script = am_script_share(game->rules->script);
    return AM_OK;
}

static am_status rebuild(am_game *past, const am_game *game, size_t first, size_t entries,
                         am_error *error)
{
    struct history_entry entry;
    past->log.recording = false;
    past->disposable = true;
    for (size_t i = first; i < entries; i++) {
        AM_TRY(am_check_interrupt(error));
        am_history_read(game->history, i, &entry);
        AM_TRY(am_replay_entry(past, &entry, NULL, error));
    }
    return am_keep_players(past, game, error);
}

am_game *am_game_as_it_was(const am_game *game, size_t entries, am_error *error)
{
    bool has_past = game->history && game->history->count;
    struct checkpoint from =
        has_past ? am_checkpoint_before(game->history, entries) : (struct checkpoint){0};
    am_game *past = am_game_clone(has_past ? from.game : game, error);
    if (!past)
        return NULL;
    am_enter(game);
    if (am_leave(game, rebuild(past, game, from.entries, entries, error), error) == AM_OK)
        return past;
    am_game_free(past);
    return NULL;
}

am_status am_game_undo(am_game *game, uint32_t steps, am_error *error)
{
    AM_TRY(check_steps(game, steps, true, error));
    if (!steps)
        return AM_OK;
    struct history *history = game->history;
    size_t entries = am_entries_in(history, history->steps_done - steps);
    am_error own = {.size = sizeof own};
    am_game *past = am_game_as_it_was(game, entries, &own);
    if (!past) {
        am_pass_on(&own, error);
        return own.status;
    }
    am_game_swap(game, past);
    am_log_cut(&game->log, *am_first_event_of(history, entries));
    history->done = entries;
    history->steps_done -= steps;
    am_game_free(past);
    return AM_OK;
}

am_status am_game_redo(am_game *game, uint32_t steps, am_error *error)
{
    AM_TRY(check_steps(game, steps, false, error));
    if (!steps)
        return AM_OK;
    struct history *history = game->history;
    size_t entries = am_entries_in(history, history->steps_done + steps);
    uint64_t events = am_log_end(&game->log);
    am_game *before = am_game_clone(game, error);
    am_status status = before ? AM_OK : AM_NO_MEMORY;
    for (size_t i = history->done; i < entries && status == AM_OK; i++) {
        struct history_entry entry;
        am_history_read(history, i, &entry);
        *am_first_event_of(history, i) = am_log_end(&game->log);
        status = am_check_interrupt(error);
        status = status ? status : am_replay_entry(game, &entry, NULL, error);
    }
    if (status == AM_OK) {
        history->done = entries;
        history->steps_done += steps;
    } else if (before) {
        am_game_swap(game, before);
        am_log_cut(&game->log, events);
    }
    am_game_free(before);
    return status;
}
