/* What the greedy bot needs to know of Heavy Fire. */
#include "bots/greedy.h"
#include "rulesets/heavy_fire/heavy_fire.h"

/* Shares of a man. One who is suppressed does nothing for a while, and a second wound may kill. */
enum { FOR_SUPPRESSING = CERTAIN / 4, FOR_WOUNDING = CERTAIN / 4 };

static struct tempo tempo(struct greed *greed, am_id piece, bool next_turn)
{
    const am_game *game = greed->game;
    int32_t points = next_turn ? unit_of(game, piece)->points : am_hf_points_left(game, piece);
    if (next_turn && soldier_of(game, piece)->suppressed)
        points = 0;
    return (struct tempo){scaled(game->rules, unit_of(game, piece)->range),
                          am_hf_allowance(game, piece), points, points - 1, points - 1};
}

static int32_t harm(struct greed *greed, struct exchange fire)
{
    const am_game *game = greed->game;
    const struct soldier *target = soldier_of(game, fire.target);
    struct forecast shot = AM_FORECAST(&greed->forecaster, am_hf_shot_resolver, fire.firer,
                                       fire.target, (int32_t)am_type_of(game, fire.firer),
                                       fire.distance, fire.cover, false, target->wounded);
    return fire.effort * (shot.chance[AM_HEAVY_FIRE_KILLED] +
                          am_share_of(shot.chance[AM_HEAVY_FIRE_WOUNDED], FOR_WOUNDING) +
                          am_share_of(shot.chance[AM_HEAVY_FIRE_SUPPRESSED],
                                      target->suppressed ? 0 : FOR_SUPPRESSING));
}

static void plan(struct greed *greed, am_id piece, struct order *order)
{
    if (piece && !am_hf_must_reload(greed->game, piece))
        am_act_greedily(greed, piece, order);
    else
        am_hf_plan(greed->game, piece, true, order);
}

const struct doctrine am_hf_doctrine = {
    &am_hf_shoot, true, tempo, harm, .sees = am_hf_could_see, .has_cover = am_hf_has_cover,
    .plan = plan};
