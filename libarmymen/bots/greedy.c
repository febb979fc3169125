/* The greedy bot: one policy for every game, which plays the scenario without search.
 *
 * A piece weighs its best shot against the best spot that it could move to. What a shot does and
 * what a move costs come from the ruleset's doctrine, and where it ought to be from its intent. */
#include "bots/greedy.h"

#include "bots/spots.h"
#include "bots/tactics.h"

struct shot_value {
    int32_t standing, before_move;
};

static struct shot_value value_of_shot(const struct survey *survey, const struct foe *foe,
                                       const struct order *shot, length reach, bool cover)
{
    struct greed *greed = survey->greed;
    struct exchange fire = {survey->piece, foe->id, survey->now.standing,
                            foe->distance, cover,   shot->weapon};
    int64_t value = (int64_t)foe->value *
                    (greed->doctrine->crowd ? greed->doctrine->crowd(greed->game, shot) : 1);
    int32_t standing = am_share_of(value, am_harm_within(greed, reach, fire));
    fire.effort = survey->now.before_move;
    return (struct shot_value){standing, am_share_of(value, am_harm_within(greed, reach, fire))};
}

/* Sight is traced only to a target that could be the best so far. */
static struct shot_value aim(const struct survey *survey, struct order *shot, length reach)
{
    const am_game *game = survey->greed->game;
    struct shot_value best = {0};
    am_id target = 0;
    for (const struct foe *foe = survey->foes; foe < survey->foes + survey->count; foe++) {
        shot->target = foe->id;
        if (foe->distance > reach)
            continue;
        struct shot_value value = value_of_shot(survey, foe, shot, reach, false);
        if (value.standing <= best.standing || !am_is_legal(game, shot))
            continue;
        if (am_is_covered(survey->greed, survey->piece, foe->id))
            value = value_of_shot(survey, foe, shot, reach, true);
        if (value.standing > best.standing) {
            best = value;
            target = foe->id;
        }
    }
    shot->target = target;
    return best;
}

int32_t am_aim_greedily(struct greed *greed, struct order *shot, length reach)
{
    struct survey survey;
    am_survey(&survey, greed, shot->actor);
    am_weigh_foes(&survey);
    return aim(&survey, shot, reach).standing;
}

/* False if it faces him already, and goes nowhere. */
static bool face_the_enemy(const struct survey *survey, struct order *move)
{
    const am_game *game = survey->greed->game;
    point end = am_path_end(survey->at, &move->path);
    const struct foe *nearest = survey->foes;
    for (const struct foe *foe = survey->foes; foe < survey->foes + survey->count; foe++)
        if (am_distance_squared(end, foe->at) < am_distance_squared(end, nearest->at))
            nearest = foe;
    return (move->path.count || !am_faces(game, survey->piece, nearest->id)) &&
           am_try_facing(game, move, am_bearing(end, nearest->at));
}

static bool wants_a_fight(const struct intent *intent)
{
    return !intent->has_place && intent->drive >= CREEPS;
}

int32_t am_act_greedily(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    struct survey survey;
    struct best_spots spots;
    am_survey(&survey, greed, piece);
    if (survey.now.standing > 0 || survey.now.stride > 0)
        am_weigh_foes(&survey);
    am_begin_order(order, greed->doctrine->shoot, piece);
    struct shot_value shot = {0};
    if (survey.now.standing > 0)
        shot = aim(&survey, order, survey.now.reach);

    /* It fires first if that leaves its move whole, and no move would take it round his cover. */
    if (shot.standing && shot.before_move == shot.standing &&
        (!survey.now.after_move || !am_is_covered(greed, piece, order->target)))
        return shot.standing;

    am_find_best_spots(&survey, &spots);
    int32_t idle = spots.here.standing, moved = spots.there.standing + spots.there.fire;
    int32_t fired =
        am_max(shot.standing + idle, shot.before_move ? shot.before_move + spots.safest : idle);
    if (shot.standing && (!spots.moves || fired >= moved))
        return shot.standing;

    bool faces = greed->doctrine->faces && survey.count;
    if (spots.moves) {
        *order = spots.move;
        if (faces)
            face_the_enemy(&survey, order);
        return am_max(moved - idle - spots.there.fire / 2, 1);
    }
    am_begin_order(order, am_ruleset_of(game)->move, piece);
    if (faces && face_the_enemy(&survey, order))
        return 1;

    /* The ruleset's own plan knows how to look for an enemy who is hidden. */
    am_ruleset_of(game)->plan(game, piece, !survey.count && wants_a_fight(&survey.intent), order);
    return 0;
}

void am_follow_intent(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    struct survey survey;
    am_survey(&survey, greed, piece);
    am_weigh_foes(&survey);
    const struct intent *intent = &survey.intent;
    if (!intent->has_place || !am_intent_gap(game, intent, survey.at) || !am_march(&survey, order))
        am_ruleset_of(game)->plan(game, piece, wants_a_fight(intent), order);
}

am_status am_plan_by_doctrine(am_game *game, am_id piece, struct order *order, am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    struct greed greed;
    AM_TRY(am_begin_greed(&greed, game, error));
    if (greed.doctrine->plan)
        greed.doctrine->plan(&greed, piece, order);
    else if (piece)
        am_act_greedily(&greed, piece, order);
    if (greed.forecaster.is_out_of_memory)
        return AM_OUT_OF_MEMORY(error);
    if (greed.forecaster.is_lost || !(piece || greed.doctrine->plan))
        ruleset->plan(game, piece, true, order);
    order->vetted = order->trusted = false;
    return AM_OK;
}
