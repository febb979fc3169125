/* What the greedy bot needs to know of the island assault. */
#include "bots/greedy.h"
#include "bots/squad_tactics.h"
#include "rulesets/island_assault/island_assault.h"

static struct tempo tempo(struct greed *greed, am_id piece, bool next_turn)
{
    struct tempo tempo = am_sq_tempo(greed->game, piece, next_turn);
    if (!next_turn && hand_of(greed->game)->orders < 2)
        tempo.before_move = tempo.after_move = 0;
    return tempo;
}

static int32_t harm(struct greed *greed, struct exchange fire)
{
    const am_game *game = greed->game;
    return AM_FORECAST(&greed->forecaster, am_ia_fire_resolver, fire.firer, fire.target,
                       company_of(game, fire.firer)->quality, (int32_t)am_type_of(game, fire.firer),
                       (int32_t)am_type_of(game, fire.target), fire.cover)
               .mean /
           am_sq_points_left(game, fire.target);
}

/* IA-4: a hit brings a test if the enemy has a six. That is taken as once for every five points. */
static int32_t peril(const am_game *game, am_id piece, point at, int32_t harm)
{
    return am_sq_chance_to_flee(game, piece, at, harm * am_sq_points_left(game, piece) / 5);
}

/* Orders are scarce, so each goes to whichever unit gains most by it. With no goal to race for,
 * that is one that can fire. One with nothing to gain passes, which is free, and is not weighed
 * again. */
static void plan(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    int32_t most = 0;
    am_ia_plan(game, piece, false, order);
    if (!piece || order->verb == &am_ia_press)
        return;
    bool only_shots = order->verb == &am_ia_shoot && !game->state->goal_count;
    for (am_id id = 0; (id = am_sq_next_of(game, game->state->side, id));) {
        struct order own = {&am_ia_shoot, id};
        if (!am_can_act(game, id))
            continue;
        int32_t gain = only_shots
                           ? am_aim_greedily(greed, &own, squad_options_of(game->rules)->range)
                           : am_act_greedily(greed, id, &own);
        if (!gain && !only_shots) {
            *order = (struct order){&am_sq_pass, id};
            return;
        }
        int32_t worth = am_share_of(gain, 100 * am_sq_company_strength(game, id)) + (gain > 0);
        if (worth > most) {
            most = worth;
            *order = own;
        }
    }
}

const struct doctrine am_ia_doctrine = {&am_ia_shoot,   .tempo = tempo, .harm = harm,
                                        SQUAD_DOCTRINE, .peril = peril, .plan = plan};
