/* The bots. Each is a pure function of the state, so asking one changes nothing. */
#include "bots/bots.h"

#include "bots/search.h"
#include "core/queries.h"
#include "core/secrets.h"
#include "core/sized.h"
#include "play/play.h"

#include <armymen/bots.h>
#include <armymen/setup.h>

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

/* The first piece that can act, looking from this one on and round again; or zero. */
static am_id next_to_act(const am_game *game, am_id from)
{
    uint32_t count = game->state->piece_count;
    for (uint32_t i = 0; i < count; i++, from = from == count ? 1 : from + 1)
        if (am_can_act(game, from))
            return from;
    return 0;
}

/* What a bot that finds nothing to do leaves behind. */
static void clear(struct order *order)
{
    order->verb = NULL;
    order->actor = order->target = 0;
}

struct last_resort {
    struct offers offers;
    struct order *order;
};

static bool is_an_attack(const struct order *order)
{
    return order->verb && order->verb->stake && order->target;
}

/* A menu begins with the best attack, if there is one, and ends with doing nothing. */
static void keep_attack_or_last(struct offers *offers, const struct order *order)
{
    struct order *kept = ((struct last_resort *)offers)->order;
    if (!is_an_attack(kept))
        *kept = *order;
}

/* GR-12: a script may forbid what a bot has chosen, or all that one piece could do. */
static void obey_script(const am_game *game, am_id piece, struct order *order)
{
    if (!game->rules->script || (order->verb && am_is_legal(game, order)))
        return;
    struct last_resort resort = {{game, keep_attack_or_last}, order};
    clear(order);
    am_ruleset_of(game)->offer(&resort.offers, piece);
    for (am_id id = 1; !order->verb && id <= game->state->piece_count; id++)
        if (id != piece && am_can_act(game, id))
            am_ruleset_of(game)->offer(&resort.offers, id);
    if (!order->verb)
        am_ruleset_of(game)->offer(&resort.offers, 0);
}

struct lottery {
    struct offers offers;
    struct generator dice;
    uint32_t entries;
    struct order *winner;
};

static void enter_lottery(struct offers *offers, const struct order *order)
{
    struct lottery *lottery = (struct lottery *)offers;
    if (am_generator_below(&lottery->dice, ++lottery->entries) == 0)
        *lottery->winner = *order;
}

static void choose_at_random(const am_game *game, struct order *order)
{
    const struct state *state = game->state;
    struct lottery lottery = {{game, enter_lottery},
                              am_generator_seeded(state->seed, RANDOM_STREAMS + state->actions),
                              .winner = order};
    am_id piece = state->active;
    clear(order);
    if (!piece || !am_can_act(game, piece))
        piece = next_to_act(game, 1 + am_generator_below(&lottery.dice, state->piece_count));
    am_ruleset_of(game)->offer(&lottery.offers, piece);
    obey_script(game, piece, order);
}

void am_plan_greedily(const am_game *game, bool may_move, struct order *order)
{
    am_id piece = next_to_act(game, game->state->active ? game->state->active : 1);
    clear(order);
    am_ruleset_of(game)->plan(game, piece, may_move, order);
    obey_script(game, piece, order);
}

static void choose_openly(const am_game *game, struct order *order)
{
    int32_t bot = am_bot_to_play(game);
    if (bot == RANDOM)
        choose_at_random(game, order);
    else
        am_plan_greedily(game, bot == GREEDY, order);
}

/* GR-8. The view keeps the seed and the count of actions only as the random bot's stream. */
static am_status choose_from_view(const am_game *game, am_game *view, struct order *order,
                                  am_error *error)
{
    AM_TRY(am_fill_view(view, game, game->state->side, error));
    view->state->seed = game->state->seed;
    view->state->actions = game->state->actions;
    choose_openly(view, order);
    AM_TRY(am_heed(view, AM_OK, error));
    am_take_from_view(game, order);
    order->vetted = false;
    return AM_OK;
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

am_status am_check_choice(const am_game *game, const struct order *order, am_error *error)
{
    if (!order->verb)
        return AM_REFUSE(error, NULL, "%s has no legal action",
                         am_side_name(game, game->state->side));
    return AM_OK;
}

static am_status have_scratch(const am_game *game, am_game **scratch, am_error *error)
{
    return *scratch || (*scratch = am_game_like(game, 0, error)) ? AM_OK : AM_NO_MEMORY;
}

static am_status ask_bot(const am_game *game, am_game **scratch, struct order *order,
                         am_error *error)
{
    int32_t bot = am_bot_to_play(game);
    if (bot < SEARCH && !am_hides(game))
        choose_openly(game, order);
    else if (have_scratch(game, scratch, error))
        return AM_NO_MEMORY;
    else
        AM_TRY((bot < SEARCH    ? choose_from_view
                : bot == SEARCH ? choose_by_search
                                : choose_by_script)(game, *scratch, order, error));
    return am_check_choice(game, order, error);
}

/* The scratch game is made when it is first needed, and is the caller's to free. */
static am_status choose(const am_game *game, am_game **scratch, struct order *order,
                        am_error *error)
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
    am_status status = choose(game, &scratch, &order, error);
    am_game_free(scratch);
    AM_TRY(status);
    return am_give_action(game->rules, &order, action, error);
}

am_status am_game_play(am_game *game, uint32_t most_actions, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    AM_TRY(am_check_idle(game, error));
    if (!game->state->turn)
        AM_TRY(am_game_start(game, NULL, error));
    for (uint32_t taken = 0; !am_is_over(game) && (!most_actions || taken < most_actions);
         taken++) {
        struct order order;
        AM_TRY(choose(game, &game->scratch, &order, error));
        AM_TRY(am_play_order(game, &order, NULL, error));
    }
    return AM_OK;
}

am_status am_play_a_little(am_game *game, struct search *search, am_error *error)
{
    if (!game->state->turn)
        AM_TRY(am_game_start(game, NULL, error));
    if (search->view) {
        AM_TRY(am_search_continue(search, 1, error));
    } else if (am_is_over(game) || am_bot_to_play(game) != SEARCH) {
        return am_game_play(game, 1, error);
    } else {
        AM_TRY(have_scratch(game, &game->scratch, error));
        AM_TRY(am_search_begin(search, game, game->scratch, error));
    }
    if (!am_search_is_done(search))
        return AM_OK;
    struct order order;
    am_search_choice(search, &order);
    search->view = NULL;
    return am_play_order(game, &order, NULL, error);
}

am_status am_game_step(am_game *game, am_error *error)
{
    if (game && game->state->turn)
        AM_TRY(am_check_playing(game, error));
    return am_game_play(game, 1, error);
}
