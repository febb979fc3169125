/* The bots. Each is a pure function of the state, so asking one changes nothing. */
#include "bots/bots.h"

#include "bots/search.h"
#include "core/secrets.h"

#include <armymen/bots.h>
#include <armymen/setup.h>

const char *am_bot_name(uint32_t index)
{
    return index < am_word_count(am_words("bot", am_bots)) ? am_bots[index] : NULL;
}

am_status am_game_set_bot(am_game *game, am_id side, const char *bot, am_error *error)
{
    uint32_t index;
    AM_TRY(am_check_side(game, side, error));
    AM_TRY(am_find_word(am_words("bot", am_bots), bot, &index, error));
    am_side_of(game, side)->bot = (uint8_t)index;
    return AM_OK;
}

am_status am_game_set_playouts(am_game *game, am_id side, int32_t playouts, am_error *error)
{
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
}

void am_plan_greedily(const am_game *game, bool may_move, struct order *order)
{
    am_id active = game->state->active;
    clear(order);
    am_ruleset_of(game)->plan(game, next_to_act(game, active ? active : 1), may_move, order);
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

/* The scratch game is made when it is first needed, and is the caller's to free. */
static am_status choose(const am_game *game, am_game **scratch, struct order *order,
                        am_error *error)
{
    AM_TRY(am_check_playing(game, error));
    bool searches = am_bot_to_play(game) == SEARCH;
    if (!searches && !am_hides(game))
        choose_openly(game, order);
    else if (have_scratch(game, scratch, error))
        return AM_NO_MEMORY;
    else
        AM_TRY((searches ? choose_by_search : choose_from_view)(game, *scratch, order, error));
    return am_check_choice(game, order, error);
}

am_status am_game_choose(const am_game *game, am_action *action, am_error *error)
{
    struct order order;
    AM_TRY(AM_SIZED(action, error));
    am_game *scratch = NULL;
    am_status status = choose(game, &scratch, &order, error);
    am_game_free(scratch);
    AM_TRY(status);
    am_give_action(game->rules, &order, action);
    return AM_OK;
}

am_status am_game_play(am_game *game, uint32_t most_actions, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    if (!game->state->turn)
        AM_TRY(am_game_start(game, NULL, error));
    for (uint32_t taken = 0; !am_is_over(game) && (!most_actions || taken < most_actions);
         taken++) {
        struct order order;
        AM_TRY(choose(game, &game->scratch, &order, error));
        AM_TRY(am_apply_order(game, &order, NULL, error));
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
    return am_apply_order(game, &order, NULL, error);
}

am_status am_game_step(am_game *game, am_error *error)
{
    if (game && game->state->turn)
        AM_TRY(am_check_playing(game, error));
    return am_game_play(game, 1, error);
}
