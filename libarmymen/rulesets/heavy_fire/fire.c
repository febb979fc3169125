/* Shooting and reloading: what a unit sees, who has cover, and what a hit does. */
#include "game/attack_odds.h"
#include "position/labels.h"
#include "position/marks.h"
#include "position/pieces.h"
#include "position/world.h"
#include "rulesets/heavy_fire/heavy_fire.h"

static struct scene scene_of(const am_game *game)
{
    return (struct scene){game->field,
                          scaled(game->rules, options_of(game->rules)->window_reach)}; /* HF-13 */
}

/* HF-7. A man halfway round a corner has the corner on the line to his center, so it is one test.
 */
bool am_hf_has_cover(const am_game *game, am_id firer, am_id target)
{
    const struct options *options = options_of(game->rules);
    const struct figure *body = &am_piece_of(game, target)->body;
    return am_has_cover(game, &am_piece_of(game, firer)->body, body,
                        am_percent_of(body->height, options->waist_percent),
                        scaled(game->rules, options->cover_reach));
}

bool am_hf_could_see(const am_game *game, am_id viewer, am_id target)
{
    struct scene scene = scene_of(game);
    return am_can_see(game, &scene, am_body_of(game, viewer), am_body_of(game, target));
}

struct sight am_hf_sight(const am_game *game, am_id viewer, am_id target)
{
    struct scene scene = scene_of(game);
    int hidden = am_share_hidden(game, &scene, &am_piece_of(game, viewer)->body,
                                 &am_piece_of(game, target)->body, 1);
    return (struct sight){hidden < 100 && am_faces(game, viewer, target), /* HF-5 */
                          am_hf_has_cover(game, viewer, target), hidden};
}

static bool is_officer(void *game, am_id piece)
{
    return unit_of(game, piece)->officer;
}

/* HF-11: one of his own side, who may be himself. */
static bool near_officer(const am_game *game, am_id piece)
{
    return am_index_nearest(
        &game->index, am_place_of(game, piece),
        am_limit(game->rules, scaled(game->rules, options_of(game->rules)->officer_reach)),
        am_friend_marks(game, piece), is_officer, (void *)game);
}

bool am_hf_must_reload(const am_game *game, am_id piece)
{
    const struct options *options = options_of(game->rules);
    return options->reload && soldier_of(game, piece)->shots >= options->shots_per_load;
}

static am_status check_shoot(const am_game *game, struct order *order, am_error *error)
{
    am_id firer = order->actor, target = order->target;
    AM_TRY(am_hf_check_point(game, firer, error));
    if (am_hf_must_reload(game, firer))
        return AM_REFUSE(error, "HF-12", "%s must reload first", am_label(game, firer).text);
    AM_TRY(am_check_enemy(game, order, "HF-6", error));
    AM_TRY(am_hf_check_range(game->rules, unit_of(game, firer),
                             am_range_between(game, firer, target), error));
    if (!am_faces(game, firer, target))
        return AM_REFUSE(error, "HF-5", "%s is not facing %s", am_label(game, firer).text,
                         am_label(game, target).text);
    if (!am_hf_could_see(game, firer, target))
        return AM_REFUSE(error, "HF-5", "%s cannot see %s", am_label(game, firer).text,
                         am_label(game, target).text);
    return AM_OK;
}

static am_status stake_shot(const am_game *game, const struct order *order, am_dice *dice,
                            struct verdict *verdict, am_error *error)
{
    am_id firer = order->actor, target = order->target;
    return am_hf_shot(game->rules, am_between(dice, firer, target), am_type_of(game, firer),
                      am_range_between(game, firer, target), am_hf_has_cover(game, firer, target),
                      near_officer(game, target), soldier_of(game, target)->wounded, verdict,
                      error);
}

static am_status shoot(am_game *game, const struct order *order, am_error *error)
{
    const struct options *options = options_of(game->rules);
    am_id firer = order->actor, target = order->target;
    struct verdict shot;
    AM_TRY(stake_shot(game, order, game->dice, &shot, error));
    am_hf_spend_point(game, firer);
    soldier_of(game, firer)->shots += options->reload;
    am_tell(game, &(struct event){&am_core_events[SHOT], "HF-6", firer, target, .verdict = &shot});

    if (shot.kind == AM_HEAVY_FIRE_KILLED) {
        am_kill(game, target, firer, "HF-6");
    } else if (shot.kind == AM_HEAVY_FIRE_WOUNDED) {
        soldier_of(game, target)->wounded = true;
        am_tell(game, &(struct event){&am_hf_events[WOUNDED], "HF-10", firer, target});
    } else if (shot.kind == AM_HEAVY_FIRE_SUPPRESSED) {
        soldier_of(game, target)->suppressed = options->suppression;
        am_tell(game, &(struct event){&am_hf_events[SUPPRESSED], "HF-9", firer, target,
                                      .amount = options->suppression});
    }
    return AM_OK;
}

const struct verb am_hf_shoot = {
    "shoot",           NEEDS_ACTOR | NEEDS_TARGET, check_shoot, shoot, stake_shot,
    .role = AN_ATTACK, .help = "fires at an enemy"};

static am_status check_reload(const am_game *game, struct order *order, am_error *error)
{
    AM_TRY(am_hf_check_point(game, order->actor, error));
    if (!options_of(game->rules)->reload)
        return AM_REFUSE(error, "HF-12", "nobody reloads unless the option reload is on");
    if (!soldier_of(game, order->actor)->shots)
        return AM_REFUSE(error, "HF-12", "%s is fully loaded", am_label(game, order->actor).text);
    return AM_OK;
}

static am_status reload(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    am_hf_spend_point(game, order->actor);
    soldier_of(game, order->actor)->shots = 0;
    am_tell(game, &(struct event){&am_hf_events[RELOADED], "HF-12", order->actor});
    return AM_OK;
}

const struct verb am_hf_reload = {"reload", NEEDS_ACTOR, check_reload, reload,
                                  .help = "spends a point to load again"};

static int32_t harm_of(const am_game *game, am_id piece)
{
    return am_is_lost(am_piece_of(game, piece)) ? 2 : soldier_of(game, piece)->wounded;
}

const struct attack_rules am_hf_attacks = {harm_of};
