/* What the greedy bot needs to know of the one-page game. */
#include "bots/greedy.h"
#include "position/marks.h"
#include "rulesets/one_page/one_page.h"

static struct tempo tempo(struct greed *greed, am_id piece, bool next_turn)
{
    const am_game *game = greed->game;
    const struct unit *unit = unit_of(game, piece);
    bool fires =
        next_turn || (man_of(game, piece)->step == READY && !am_op_check_loaded(game, piece, NULL));
    return (struct tempo){am_op_range(game->rules, unit, is_prone(game, piece)),
                          am_op_allowance(game, piece), fires, fires && !unit->heavy};
}

static int32_t harm(struct greed *greed, struct exchange fire)
{
    const am_game *game = greed->game;
    if (unit_of(game, fire.firer)->area)
        return AM_FORECAST(&greed->forecaster, am_op_blast_resolver, fire.firer, fire.target, 1)
            .mean;
    return AM_FORECAST(&greed->forecaster, am_op_shot_resolver, fire.firer, fire.target,
                       (int32_t)am_type_of(game, fire.firer), fire.distance,
                       is_prone(game, fire.firer))
        .chance[AM_ONE_PAGE_KILLED];
}

/* A tie is fought again. */
static int32_t charge(struct greed *greed, am_id attacker, am_id defender)
{
    struct forecast melee =
        am_forecast(&greed->forecaster, &am_op_melee_resolver, attacker, defender, NULL, 0);
    return melee.chance[AM_ONE_PAGE_ATTACKER_WINS] + melee.chance[AM_ONE_PAGE_TIE] / 2;
}

static int32_t crowd(const am_game *game, const struct order *shot)
{
    if (!unit_of(game, shot->actor)->area)
        return 1;
    return am_op_men_in_blast(game, shot->target, am_enemy_marks(game, shot->actor)) -
           am_op_men_in_blast(game, shot->target, am_friend_marks(game, shot->actor));
}

static void plan(struct greed *greed, am_id piece, struct order *order)
{
    if (piece && !am_op_opponent(greed->game, piece))
        am_act_greedily(greed, piece, order);
    else
        am_op_plan(greed->game, piece, true, order);
}

const struct doctrine am_op_doctrine = {&am_op_shoot,       .tempo = tempo,   .harm = harm,
                                        .sees = am_op_sees, .charge = charge, .crowd = crowd,
                                        .plan = plan};
