/* What the greedy bot needs to know of the dice allocation game. */
#include "bots/greedy.h"
#include "bots/squad_tactics.h"
#include "rulesets/dice_allocation/dice_allocation.h"

/* A unit always keeps its morale and its ground, and fires what dice are left. */
static struct tempo tempo(struct greed *greed, am_id piece, bool next_turn)
{
    const am_game *game = greed->game;
    const struct options *options = options_of(game->rules);
    const struct allocation *unit = allocation_of(game, piece);
    struct tempo tempo = am_sq_tempo(game, piece, next_turn);
    int32_t dice = next_turn ? dice_for(game->rules, unit->company.quality) - options->steady_cost
                             : dice_left(game, piece);
    int32_t holding = next_turn || !unit->held ? options->hold_cost : 0;
    bool is_free = options->free_advance && unit->orders == ADVANCE;
    tempo.standing = dice - (unit->orders == DEFEND ? 0 : holding);
    tempo.before_move = 0;
    tempo.after_move = dice - (is_free ? 0 : options->advance_cost + holding);
    if (tempo.after_move < 0)
        tempo.stride = 0;
    return tempo;
}

static int32_t harm(struct greed *greed, struct exchange fire)
{
    const am_game *game = greed->game;
    bool long_range = 2 * fire.distance > squad_options_of(game->rules)->range;
    return AM_FORECAST(&greed->forecaster, am_da_fire_resolver, fire.firer, fire.target,
                       fire.effort, (int32_t)am_type_of(game, fire.firer),
                       (int32_t)am_type_of(game, fire.target), fire.cover, long_range)
               .mean /
           am_sq_points_left(game, fire.target);
}

/* DA-10: so many loss points bring a test, which near its own edge may be the end of it. */
static int32_t peril(const am_game *game, am_id piece, point at, int32_t harm)
{
    int32_t tests =
        harm * am_sq_points_left(game, piece) / am_max(options_of(game->rules)->test_every, 1);
    return am_sq_chance_to_flee(game, piece, at, tests);
}

static void plan(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    struct order hold = {&am_da_hold, piece};
    *order = (struct order){piece ? &am_da_steady : &am_da_end_turn, piece};
    if (!piece || am_is_legal(game, order))
        return;
    am_act_greedily(greed, piece, order);
    if (order->verb != &am_da_move && am_is_legal(game, &hold))
        *order = hold;
}

const struct doctrine am_da_doctrine = {&am_da_shoot,   .tempo = tempo, .harm = harm,
                                        SQUAD_DOCTRINE, .peril = peril, .plan = plan};
