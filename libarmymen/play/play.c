/* A real deed, and not one that a bot or the odds imagine: it is logged, and observers are told. */
#include "play/play.h"

#include "base/sized.h"
#include "game/turns.h"
#include "position/callbacks.h"
#include "position/events.h"
#include "position/view.h"

#include <armymen/view.h>

/* Observers hear of their own decrees too, so two of them could keep each other busy for ever. */
enum { MOST_FOLLOWING_EVENTS = 100000 };

static am_status carry_out(am_game *game, const struct deed *deed, am_dice *dice, struct tape *tape,
                           struct answers *answers, am_error *error)
{
    struct order order;
    am_status status;
    game->calling.tape = tape;
    game->calling.answers = answers;
    am_enter(game);
    if (deed->minutes.kind == AN_ORDER) {
        order = deed->order;
        status = am_apply_order(game, &order, dice, error);
    } else {
        status = deed->minutes.kind == THE_START ? am_start(game, dice, error)
                                                 : am_apply_decree(game, &deed->decree, error);
    }
    game->calling.tape = NULL;
    game->calling.answers = NULL;
    return am_leave(game, status, error);
}

am_status am_reenact(am_game *game, const struct deed *deed, struct tape *tape, am_error *error)
{
    const struct minutes *minutes = &deed->minutes;
    struct answers answers = {minutes->answers.all, minutes->answers.count, .recalled = true};
    am_dice table = {SUPPLIED, .faces = minutes->tape.faces, .face_count = minutes->tape.count};
    return carry_out(game, deed, minutes->table_dice ? &table : NULL, tape, &answers, error);
}

static am_status carry_out_and_log(am_game *game, struct deed *deed, am_dice *dice, am_error *error)
{
    struct minutes *minutes = &deed->minutes;
    uint64_t first_event = am_log_end(&game->log);
    AM_TRY(am_history_reserve(game, error));
    minutes->table_dice = dice != NULL;
    am_status status =
        carry_out(game, deed, dice, dice ? &minutes->tape : NULL, &minutes->answers, error);
    if (status == AM_OK) {
        am_sort_answers(&minutes->answers);
        am_history_add(game->history, deed, first_event);
    }
    am_minutes_release(minutes);
    return status;
}

static am_status perform(am_game *game, struct deed *deed, am_dice *dice, am_error *error)
{
    if (!game->log.recording || game->log.on_loan)
        return carry_out(game, deed, dice, NULL, NULL, error);
    if (!dice || dice->source != ENUMERATING)
        return carry_out_and_log(game, deed, dice, error);

    /* They show no faces, so nothing before this can be done again. */
    AM_TRY(carry_out(game, deed, dice, NULL, NULL, error));
    am_history_free(game->history);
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

/* An observer's own decrees are told of by the loop that is calling it. */
static am_status play(am_game *game, struct deed *deed, enum deed_kind kind, am_dice *dice,
                      am_error *error)
{
    deed->minutes = (struct minutes){kind, .follows = game->calling.observing && game->history};
    struct event_log *log = &game->log;
    if (game->calling.observing || !am_has_role(game->rules, OBSERVE) || game->state->viewer)
        return perform(game, deed, dice, error);

    size_t first = log->count;
    log->on_loan = !log->recording;
    log->recording = true;
    am_status status = perform(game, deed, dice, error);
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
    struct deed deed;
    deed.order = *order;
    return play(game, &deed, AN_ORDER, dice, error);
}

am_status am_play_decree(am_game *game, const struct decree *decree, am_error *error)
{
    if (!game->state->turn)
        return am_apply_decree(game, decree, error);
    struct deed deed;
    deed.decree = *decree;
    return play(game, &deed, A_DECREE, NULL, error);
}

am_status am_game_start(am_game *game, am_dice *dice, am_error *error)
{
    struct deed deed;
    AM_TRY(am_check_idle(game, error));
    AM_TRY(am_check_dice_idle(dice, error));
    return play(game, &deed, THE_START, dice, error);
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
