/* What the greedy bot needs to know of Operation Sandtrap. */
#include "bots/greedy.h"
#include "position/tasks.h"
#include "rulesets/sandtrap/tactics.h"

/* Explosives are left to the game's own gunnery. */
static struct tempo tempo(struct greed *greed, am_id piece, bool next_turn)
{
    const am_game *game = greed->game;
    am_id arm = weapon_of(game, piece);
    const struct weapon *weapon = arm ? weapon_row(game->rules, arm) : NULL;
    int32_t shots = weapon && !weapon->circle ? weapon->shots : 0;
    bool moves = next_turn || game->state->phase == MOVEMENT;
    return (struct tempo){shots ? range_of(game->rules, weapon) : 0,
                          moves ? am_st_legs(game, piece).open : 0, shots, 0, shots};
}

static int32_t harm(struct greed *greed, struct exchange fire)
{
    const am_game *game = greed->game;
    int32_t once = AM_FORECAST(&greed->forecaster, am_st_shot_resolver, fire.firer, fire.target,
                               (int32_t)weapon_of(game, fire.firer), fire.distance,
                               am_st_armor_facing(game, fire.target, am_place_of(game, fire.firer)),
                               fire.cover)
                       .chance[AM_SANDTRAP_DESTROYED];
    int32_t spared = CERTAIN;
    for (int32_t i = 0; i < fire.effort && spared && once; i++)
        spared = am_share_of(spared, CERTAIN - once);
    return CERTAIN - spared;
}

/* Whether the game's own strategy should move it: it keeps its lines, and minds its radios. */
static bool has_duty(const am_game *game, am_id piece)
{
    const struct options *options = options_of(game->rules);
    const struct status *status = status_of(game, piece);
    return class_of(game, piece) != MAN || am_piece_of(game, piece)->carrier ||
           !weapon_of(game, piece) || am_st_bomb_of(game, piece) || status->prisoners ||
           status->escaping || options->radios || options->defender ||
           (options->morale && is_officer(game, piece)) || am_st_cut_off_friend(game, piece) ||
           am_st_is_at_gun(game, piece);
}

static void plan(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    am_st_plan(game, piece, true, order);
    if (!piece || game->state->phase != MOVEMENT || am_piece_of(game, piece)->carrier ||
        !(order->verb == &am_st_move || order->verb == &am_st_pass))
        return;
    struct order own;
    if (!has_duty(game, piece))
        am_act_greedily(greed, piece, &own);
    else if (am_task_of(game, piece).kind || am_is_marked(greed, piece))
        am_follow_intent(greed, piece, &own);
    else
        return;
    /* The bot hold would end the whole side's phase. */
    *order = own.verb == &am_st_end_phase ? (struct order){&am_st_pass, piece} : own;
}

const struct doctrine am_st_doctrine = {&am_st_shoot, .tempo = tempo, .harm = harm, .plan = plan};
