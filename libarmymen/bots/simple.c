/* The bots that do not search: greedy, rush, hold and random. */
#include "bots/simple.h"

#include "bots/greedy.h"
#include "game/action.h"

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

struct draw {
    struct offers offers;
    struct generator dice;
    uint32_t entries;
    struct order *winner;
};

static void enter_draw(struct offers *offers, const struct order *order)
{
    struct draw *draw = (struct draw *)offers;
    if (am_generator_below(&draw->dice, ++draw->entries) == 0)
        *draw->winner = *order;
}

static void choose_at_random(const am_game *game, struct order *order)
{
    const struct state *state = game->state;
    struct draw draw = {{game, enter_draw},
                        am_generator_seeded(state->seed, RANDOM_STREAMS + state->actions),
                        .winner = order};
    am_id piece = state->active;
    clear(order);
    if (!piece || !am_can_act(game, piece))
        piece = next_to_act(game, 1 + am_generator_below(&draw.dice, state->piece_count));
    am_ruleset_of(game)->offer(&draw.offers, piece);
    obey_script(game, piece, order);
}

static am_id piece_to_plan_for(const am_game *game)
{
    return next_to_act(game, game->state->active ? game->state->active : 1);
}

am_status am_plan_greedily(am_game *game, struct order *order, am_error *error)
{
    am_id piece = piece_to_plan_for(game);
    clear(order);
    AM_TRY(am_plan_by_doctrine(game, piece, order, error));
    obey_script(game, piece, order);
    return AM_OK;
}

void am_plan_rashly(const am_game *game, bool may_move, struct order *order)
{
    am_id piece = piece_to_plan_for(game);
    clear(order);
    am_ruleset_of(game)->plan(game, piece, may_move, order);
    obey_script(game, piece, order);
}

void am_choose_simply(const am_game *game, struct order *order)
{
    int32_t bot = am_bot_to_play(game);
    if (bot == RANDOM)
        choose_at_random(game, order);
    else
        am_plan_rashly(game, bot != HOLD, order);
}

am_status am_check_choice(const am_game *game, const struct order *order, am_error *error)
{
    if (!order->verb)
        return AM_REFUSE(error, NULL, "%s has no legal action",
                         am_side_name(game, game->state->side));
    return AM_OK;
}
