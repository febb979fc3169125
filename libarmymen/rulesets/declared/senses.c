/* GR-18: how the pieces of a declared game see, take cover and move. */
#include "position/world.h"
#include "rulesets/declared/declared.h"

static const struct declared_options *options_of(const am_game *game)
{
    return am_row(game->rules, OPTIONS, 1);
}

static struct scene scene_of(const am_game *game)
{
    length window_reach = declared_of(game)->base ? 0 : options_of(game)->window_reach;
    return (struct scene){game->field, am_scaled(game->rules, window_reach)};
}

bool am_declared_sees(const am_game *game, am_id viewer, am_id target)
{
    struct scene scene = scene_of(game);
    bool sees = am_can_see(game, &scene, am_body_of(game, viewer), am_body_of(game, target));
    return am_amend(game, &declared_of(game)->sees, sees, viewer, target);
}

bool am_sees_point(const am_game *game, am_id viewer, point at)
{
    struct scene scene = scene_of(game);
    const struct common_options *options = am_options(game->rules);
    struct figure man = {at, .radius = options->base_radius, .height = options->standing_height};
    man.elevation = am_ground_at(game, at, man.radius);
    return am_can_see(game, &scene, am_body_of(game, viewer), &man);
}

bool am_declared_cover(const am_game *game, am_id firer, am_id target)
{
    const struct figure *body = am_body_of(game, target);
    if (game->calling.cover_supposed)
        return true;
    bool covered = am_has_cover(game, am_body_of(game, firer), body,
                                am_percent_of(body->height, options_of(game)->waist_percent),
                                am_scaled(game->rules, options_of(game)->cover_reach));
    return am_amend(game, &declared_of(game)->cover, covered, firer, target);
}

static struct sight sight(const am_game *game, am_id viewer, am_id target)
{
    const struct declared *declared = declared_of(game);
    struct scene scene = scene_of(game);
    int hidden =
        am_share_hidden(game, &scene, am_body_of(game, viewer), am_body_of(game, target), 1);
    bool visible = (!declared->has_facing || am_faces(game, viewer, target)) &&
                   am_amend(game, &declared->sees, hidden < 100, viewer, target);
    return (struct sight){visible, am_declared_cover(game, viewer, target),
                          game->calling.cover_supposed ? 50 : hidden};
}

static length allowance(const am_game *game, am_id piece)
{
    return am_amount_of(game, &action_of(am_ruleset_of(game)->move)->allowance, piece);
}

static struct gait gait(const am_game *game, am_id piece)
{
    const struct declared_options *options = options_of(game);
    length waist = am_percent_of(options->common.standing_height, options->waist_percent);
    return (struct gait){am_body_of(game, piece)->radius, waist, STAIRS};
}

void am_fit_senses(struct ruleset *ruleset)
{
    ruleset->sight = sight;
    ruleset->allowance = allowance;
    ruleset->gait = gait;
}
