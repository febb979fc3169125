/* A real action, and not one that a bot or the odds imagine: it is logged, and observers are told.
 */
#include "play/play.h"

#include "base/sized.h"
#include "game/turns.h"
#include "position/callbacks.h"
#include "position/events.h"
#include "position/view.h"

#include <armymen/view.h>

/* Observers hear of their own umpire's actions too, so two of them could keep each other busy for
 * ever. */
enum { MOST_FOLLOWING_EVENTS = 100000 };

static am_status carry_out(am_game *game, const struct history_entry *entry, am_dice *dice,
                           struct tape *tape, struct answers *answers, am_error *error)
{
    struct order order;
    am_status status;
    game->calling.tape = tape;
    game->calling.answers = answers;
    am_enter(game);
    if (entry->inputs.kind == AN_ORDER) {
        order = entry->order;
        status = am_apply_order(game, &order, dice, error);
    } else {
        status = entry->inputs.kind == THE_START
                     ? am_start(game, dice, error)
                     : am_apply_umpire_action(game, &entry->umpire, error);
    }
    game->calling.tape = NULL;
    game->calling.answers = NULL;
    return am_leave(game, status, error);
}

am_status am_replay_entry(am_game *game, const struct history_entry *entry, struct tape *tape,
                          am_error *error)
{
    const struct entry_inputs *inputs = &entry->inputs;
    struct answers answers = {inputs->answers.all, inputs->answers.count, .recalled = true};
    am_dice table = {SUPPLIED, .faces = inputs->tape.faces, .face_count = inputs->tape.count};
    return carry_out(game, entry, inputs->table_dice ? &table : NULL, tape, &answers, error);
}

static am_status keep_placings(struct history_entry *entry, am_error *error)
{
    struct umpire_action *umpire = &entry->umpire;
    if (entry->inputs.kind != BY_THE_UMPIRE || umpire->kind != PLACE_PIECES)
        return AM_OK;
    size_t size = umpire->placings.count * sizeof *umpire->placings.all;
    if (!(entry->inputs.placings = am_allocate(size + 1, error)))
        return AM_NO_MEMORY;
    umpire->placings.all = memcpy(entry->inputs.placings, umpire->placings.all, size);
    return AM_OK;
}

static am_status carry_out_and_log(am_game *game, struct history_entry *entry, am_dice *dice,
                                   am_error *error)
{
    struct entry_inputs *inputs = &entry->inputs;
    uint64_t first_event = am_log_end(&game->log);
    AM_TRY(am_history_reserve(game, error));
    AM_TRY(keep_placings(entry, error));
    inputs->table_dice = dice != NULL;
    am_status status =
        carry_out(game, entry, dice, dice ? &inputs->tape : NULL, &inputs->answers, error);
    if (status == AM_OK) {
        am_sort_answers(&inputs->answers);
        am_history_add(game->history, entry, first_event);
    }
    am_inputs_release(inputs);
    return status;
}

static am_status perform(am_game *game, struct history_entry *entry, am_dice *dice, am_error *error)
{
    if (!game->log.recording || game->log.on_loan)
        return carry_out(game, entry, dice, NULL, NULL, error);
    if (!dice || dice->source != ENUMERATING)
        return carry_out_and_log(game, entry, dice, error);

    /* They show no faces, so nothing before this can be done again. */
    AM_TRY(carry_out(game, entry, dice, NULL, NULL, error));
    am_free_history(game->history);
    game->history = NULL;
    return AM_OK;
}

static am_status tell_of(am_game *game, const am_script *script, uint32_t index, am_error *error)
{
    uint32_t kind, place = 0;
    am_event event;
    event.size = 0; /* until an observer wants it */
    AM_TRY(am_find_word(am_event_names(game->rules), game->log.entries[index].kind->name, &kind,
                        error));
    for (const struct hook *hook; (hook = am_next_hook(script, OBSERVE, kind, &place));) {
        am_error own = {.size = sizeof own};
        if (!event.size) {
            event.size = sizeof event;
            AM_TRY(am_game_event(game, index, &event, error));
        }
        am_status status =
            ((am_observer *)hook->function)(hook->about.user, game, AM_LEND(&event), AM_LEND(&own));
        if (status != AM_OK) {
            am_hook_failure(hook, AM_CALLBACK_FAILED, &own);
            am_pass_on(&own, error);
            return AM_CALLBACK_FAILED;
        }
    }
    return AM_OK;
}

static am_status tell_observers(am_game *game, size_t first, am_error *error)
{
    size_t most = game->log.count + MOST_FOLLOWING_EVENTS;
    for (size_t i = first; i < game->log.count; i++) {
        if (game->log.count > most)
            return AM_FAIL(error, AM_LIMIT, "the observers keep answering their own events");
        AM_TRY(tell_of(game, game->rules->script, (uint32_t)i, error));
    }
    return AM_OK;
}

/* An observer's own umpire's actions are told of by the loop that is calling it. */
static am_status play(am_game *game, struct history_entry *entry, enum entry_kind kind,
                      am_dice *dice, am_error *error)
{
    entry->inputs =
        (struct entry_inputs){kind, .follows = game->calling.observing && game->history};
    struct event_log *log = &game->log;
    if (game->calling.observing || !am_has_role(game->rules, OBSERVE) || game->state->viewer)
        return perform(game, entry, dice, error);

    size_t first = log->count;
    log->on_loan = !log->recording;
    log->recording = true;
    am_status status = perform(game, entry, dice, error);
    game->calling.observing = true;
    if (status == AM_OK)
        status = tell_observers(game, first, error);
    game->calling.observing = false;
    if (log->on_loan)
        am_log_cut(log, log->cleared + first);
    log->recording = !log->on_loan;
    log->on_loan = false;
    return status;
}

am_status am_play_logged_order(am_game *game, const struct order *order, am_dice *dice,
                               am_error *error)
{
    struct history_entry entry;
    entry.order = *order;
    return play(game, &entry, AN_ORDER, dice, error);
}

am_status am_play_umpire_action(am_game *game, const struct umpire_action *umpire, am_error *error)
{
    if (!game->state->turn)
        return am_apply_umpire_action(game, umpire, error);
    struct history_entry entry;
    entry.umpire = *umpire;
    return play(game, &entry, BY_THE_UMPIRE, NULL, error);
}

am_status am_game_start(am_game *game, am_dice *dice, am_error *error)
{
    struct history_entry entry;
    AM_TRY(am_check_idle(game, error));
    AM_TRY(am_check_dice_idle(dice, error));
    return play(game, &entry, THE_START, dice, error);
}

static am_status take_order(const am_game *game, const am_action *action, const am_dice *dice,
                            struct order *order, am_error *error)
{
    AM_TRY(am_check_idle(game, error));
    AM_TRY(am_check_dice_idle(dice, error));
    return am_take_action(game, action, order, error);
}

am_status am_game_apply(am_game *game, const am_action *action, am_dice *dice, am_error *error)
{
    struct order order;
    AM_TRY(take_order(game, action, dice, &order, error));
    return am_play_order(game, &order, dice, error);
}

/* The view does the refusing, so the reason is in its words and ids. */
am_status am_game_relay(am_game *game, const am_action *action, am_dice *dice, am_error *error)
{
    struct order order;
    AM_TRY(take_order(game, action, dice, &order, error));
    AM_TRY(am_check_playing(game, error));
    am_enter(game);
    am_game *view = am_view_of(game, game->state->side, 0, error);
    am_status status = view ? am_game_check(view, action, error) : AM_NO_MEMORY;
    am_game_free(view);
    AM_TRY(am_leave(game, status, error));
    am_take_from_view(game, &order);
    return am_play_order(game, &order, dice, error);
}
