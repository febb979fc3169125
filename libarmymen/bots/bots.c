/* The bots. Each is a pure function of the state, so asking one changes nothing. */
#include "bots/bots.h"

#include "base/sized.h"
#include "bots/search.h"
#include "bots/simple.h"
#include "game/action.h"
#include "position/callbacks.h"
#include "position/ids.h"
#include "position/secrets.h"
#include "position/view.h"
#include "script/script.h"

#include <armymen/bots.h>

const char *am_bot_name(uint32_t index)
{
    return index < am_word_count(am_words("bot", am_bots)) ? am_bots[index] : NULL;
}

am_status am_game_set_bot(am_game *game, am_id side, const char *bot, am_error *error)
{
    uint32_t index;
    AM_TRY(am_check_changeable(game, error));
    AM_TRY(am_check_side(game, side, error));
    AM_TRY(am_find_word(am_bot_names(game->rules), bot, &index, error));
    am_side_of(game, side)->bot = (uint8_t)index;
    return AM_OK;
}

am_status am_game_set_playouts(am_game *game, am_id side, int32_t playouts, am_error *error)
{
    AM_TRY(am_check_changeable(game, error));
    AM_TRY(am_check_side(game, side, error));
    if (playouts < 1 || playouts > AM_MAX_PLAYOUTS)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "playouts must be from 1 to %d, not %d",
                       AM_MAX_PLAYOUTS, playouts);
    am_side_of(game, side)->playouts = playouts;
    return AM_OK;
}

/* GR-8. The view keeps the seed and the count of actions only as the random bot's stream. */
static am_status choose_from_view(const am_game *game, am_game *view, struct order *order,
                                  am_error *error)
{
    bool only_reads = am_bot_to_play(game) != GREEDY && !game->rules->script;
    AM_TRY(only_reads ? am_refresh_view(view, game, error)
                      : am_fill_view(view, game, game->state->side, error));
    view->state->seed = game->state->seed;
    view->state->actions = game->state->actions;
    if (am_bot_to_play(game) == GREEDY)
        AM_TRY(am_plan_greedily(view, order, error));
    else
        am_choose_simply(view, order);
    AM_TRY(am_callback_status(view, AM_OK, error));
    am_take_from_view(game, order);
    order->vetted = order->trusted = false;
    return AM_OK;
}

/* Where nothing is hidden, a copy is as good as a view, and quicker. */
static am_status choose_on_copy(const am_game *game, am_game *copy, struct order *order,
                                am_error *error)
{
    AM_TRY(am_game_reset(copy, game, error));
    AM_TRY(am_plan_greedily(copy, order, error));
    return am_callback_status(copy, AM_OK, error);
}

static am_status choose_by_search(const am_game *game, am_game *view, struct order *order,
                                  am_error *error)
{
    struct search search;
    AM_TRY(am_search_begin(&search, game, view, error));
    AM_TRY(am_search_continue(&search, 0, error));
    am_search_choice(&search, order);
    return AM_OK;
}

/* Its view's dice are its own, and differ from one choice to the next. */
static am_status choose_by_script(const am_game *game, am_game *view, struct order *order,
                                  am_error *error)
{
    const struct hook *hook = am_hook_of_bot(game->rules, (uint32_t)am_bot_to_play(game));
    struct generator stream =
        am_generator_seeded(game->state->seed, RANDOM_STREAMS + game->state->actions);
    am_action action = {sizeof action};
    am_error own = {.size = sizeof own};
    AM_TRY(am_fill_view(view, game, game->state->side, error));
    am_reseed(view, am_generator_next(&stream));
    am_side_of(view, game->state->side)->bot = GREEDY; /* for it to fall back on */

    AM_TRY(am_begin_query(view, error));
    am_status status =
        ((am_bot *)hook->function)(hook->about.user, view, AM_LEND(&action), AM_LEND(&own));
    if (status == AM_OK &&
        (am_game_check(view, &action, &own) || am_take_action(view, &action, order, &own)))
        status = AM_CALLBACK_FAILED;
    AM_TRY(am_end_query(view, hook, status, &own, error));
    am_take_from_view(game, order);
    return AM_OK;
}

am_status am_have_scratch(const am_game *game, am_game **scratch, am_error *error)
{
    return *scratch || (*scratch = am_game_like(game, 0, error)) ? AM_OK : AM_NO_MEMORY;
}

static am_status ask_bot(const am_game *game, am_game **scratch, struct order *order,
                         am_error *error)
{
    int32_t bot = am_bot_to_play(game);
    bool hides = am_hides(game);
    if (!hides && (bot == RUSH || bot == HOLD || bot == RANDOM))
        am_choose_simply(game, order);
    else if (am_have_scratch(game, scratch, error))
        return AM_NO_MEMORY;
    else
        AM_TRY((bot >= FIRST_OWN_BOT ? choose_by_script
                : bot == SEARCH      ? choose_by_search
                : hides              ? choose_from_view
                                     : choose_on_copy)(game, *scratch, order, error));
    return am_check_choice(game, order, error);
}

am_status am_choose(const am_game *game, am_game **scratch, struct order *order, am_error *error)
{
    AM_TRY(am_check_playing(game, error));
    am_enter(game);
    return am_leave(game, ask_bot(game, scratch, order, error), error);
}

am_status am_game_choose(const am_game *game, am_action *action, am_error *error)
{
    struct order order;
    AM_TRY(AM_SIZED(action, error));
    am_game *scratch = NULL;
    am_status status = am_choose(game, &scratch, &order, error);
    am_game_free(scratch);
    AM_TRY(status);
    return am_give_action(game->rules, &order, action, error);
}
