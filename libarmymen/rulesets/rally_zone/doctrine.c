/* What the greedy bot needs to know of the Rally Zone game. */
#include "bots/greedy.h"
#include "bots/squad_tactics.h"
#include "position/tasks.h"
#include "rulesets/rally_zone/rally_zone.h"

static struct tempo tempo(struct greed *greed, am_id piece, bool next_turn)
{
    struct tempo tempo = am_sq_tempo(greed->game, piece, next_turn);
    tempo.before_move = 0;
    if (unit_of(greed->game, piece)->officer)
        tempo.standing = tempo.after_move = 0;
    if (!next_turn && greed->game->state->phase != MOVE_PHASE)
        tempo.stride = 0;
    return tempo;
}

/* RZ-5: counted in markers, so many of which send a man to the Zone. */
static int32_t harm(struct greed *greed, struct exchange fire)
{
    const am_game *game = greed->game;
    int32_t a_man = options_of(game->rules)->marker_limit;
    if (unit_of(game, fire.target)->officer)
        return 0;
    struct forecast shot = AM_FORECAST(&greed->forecaster, am_rz_fire_resolver, fire.firer,
                                       fire.target, am_max(men_on_field(game, fire.firer), 1),
                                       roster_of(game, fire.firer)->machine_gun, fire.cover);
    int32_t markers = shot.chance[AM_RALLY_ZONE_CASUALTY] +
                      shot.chance[AM_RALLY_ZONE_CASUALTY_AND_RALLY_ZONE] * (1 + a_man);
    return markers /
           am_max(men_on_field(game, fire.target) * a_man - roster_of(game, fire.target)->markers,
                  1);
}

/* RZ-7: an officer who failed would destroy it. */
static bool is_on_its_last_legs(const am_game *game, am_id squad)
{
    return men_on_field(game, squad) == 1 &&
           roster_of(game, squad)->markers + 1 >= options_of(game->rules)->marker_limit;
}

/* RZ-2: a morale card strikes anywhere, and the enemy will play it where it can destroy. */
static int32_t peril(const am_game *game, am_id piece, point at, AM_UNUSED int32_t harm)
{
    int64_t cards = 0, tests = 0;
    if (unit_of(game, piece)->officer || !am_sq_would_flee(game, piece, at))
        return 0;
    for (am_id row = 1; row <= game->rules->tables[CARDS].count; row++) {
        const struct card *card = am_row(game->rules, CARDS, row);
        cards += card->copies;
        tests += card->morale ? card->copies : 0;
    }
    return cards ? am_sq_chance_to_flee(game, piece, at, (int32_t)(CERTAIN * tests / cards)) : 0;
}

/* RZ-2: a morale card can destroy only a squad that is near its own edge. */
static void strike_to_rout(struct greed *greed, struct order *order)
{
    const am_game *game = greed->game;
    const struct card *card = am_row(game->rules, CARDS, battle_of(game)->card);
    struct order trial = *order;
    int32_t most = 0;
    for (trial.target = 1; trial.target <= game->state->piece_count; trial.target++) {
        if (!am_is_legal(game, &trial))
            continue;
        bool routs =
            card->morale && am_sq_would_flee(game, trial.target, am_place_of(game, trial.target));
        int32_t priority = am_priority(greed, trial.target);
        int32_t gain = routs ? 100 * priority * am_rz_worth(game, trial.target) : priority - 1;
        if (gain > most) {
            most = gain;
            order->target = trial.target;
        }
    }
}

/* An officer keeps with the squads, unless he is marked or has a task. */
static void plan(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    int32_t phase = game->state->phase;
    bool follows = piece && unit_of(game, piece)->officer && !am_is_marked(greed, piece) &&
                   !am_task_of(game, piece).kind;
    if (piece && !follows && (phase == MOVE_PHASE || phase == FIRE_PHASE))
        am_act_greedily(greed, piece, order);
    else
        am_rz_plan(game, piece, true, order);
    if (order->verb == &am_rz_strike)
        strike_to_rout(greed, order);
    if (order->verb == &am_rz_tend && is_on_its_last_legs(game, order->target))
        *order = (struct order){&am_sq_pass, piece};
}

const struct doctrine am_rz_doctrine = {&am_rz_shoot,   .tempo = tempo, .harm = harm,
                                        SQUAD_DOCTRINE, .peril = peril, .plan = plan};
