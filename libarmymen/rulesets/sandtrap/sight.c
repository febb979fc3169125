/* Lines of sight: terrain, wrecks, smoke, and the woods in between. */

#include "position/secrets.h"
#include "position/world.h"
#include "rulesets/sandtrap/ground.h"

struct line {
    const am_game *game;
    point a, b;
};

static bool is_smoke_on_line(void *context, am_id id)
{
    const struct line *line = context;
    struct shape cloud = am_outline(am_body_of(line->game, id));
    return am_type_of(line->game, id) == SMOKE && am_shape_near_line(&cloud, line->a, line->b, 0);
}

/* ST-37. With both ends the same, it asks about one point. */
bool am_st_in_smoke(const am_game *game, point a, point b)
{
    return options_of(game->rules)->smoke &&
           am_index_search(&game->index, (struct sweep){a, b}, OBJECT_MARK, is_smoke_on_line,
                           &(struct line){game, a, b});
}

static struct scene scene_of(const am_game *game)
{
    return am_scene_with(game, WRECK_MARK); /* ST-25 */
}

/* A commander looks out of his hatch, and so from the middle, and may lean as a man does. */
static struct figure eyes_of(const am_game *game, am_id viewer)
{
    struct figure eyes = *am_body_of(game, viewer);
    eyes.radius = eyes.hull ? am_options(game->rules)->base_radius : eyes.radius;
    eyes.hull = 0;
    return eyes;
}

bool am_st_in_sight(const am_game *game, am_id viewer, const struct figure *target)
{
    struct scene scene = scene_of(game);
    struct figure eyes = eyes_of(game, viewer);
    return !am_st_in_smoke(game, eyes.at, target->at) && am_can_see(game, &scene, &eyes, target) &&
           (!options_of(game->rules)->concealment ||
            am_st_cover_along(game, eyes.at, target->at).between <= reach_of(game)); /* ST-32 */
}

static int percent_hidden(const am_game *game, am_id viewer, am_id target)
{
    struct scene scene = scene_of(game);
    struct figure eyes = eyes_of(game, viewer);
    return am_share_hidden(game, &scene, &eyes, am_body_of(game, target), 1);
}

/* ST-6 */
bool am_st_has_cover(const am_game *game, am_id firer, am_id target)
{
    return class_of(game, target) != MAN &&
           (am_st_is_dug_in(game, target, am_place_of(game, firer)) ||
            percent_hidden(game, firer, target) >= options_of(game->rules)->cover_percent);
}

struct sight am_st_sight(const am_game *game, am_id viewer, am_id target)
{
    bool visible = am_sees(game, side_of(game, viewer), target) &&
                   am_st_in_sight(game, viewer, am_body_of(game, target));
    return (struct sight){visible, am_st_has_cover(game, viewer, target),
                          percent_hidden(game, viewer, target)};
}
