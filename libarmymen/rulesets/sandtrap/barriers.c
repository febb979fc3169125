/* What stands between two places: walls that part men, and hills that screen them. */
#include "position/world.h"
#include "rulesets/sandtrap/sandtrap.h"

struct barrier {
    const struct field *field;
    point a, b;
    length above;
};

static bool is_across_line(void *context, am_id id)
{
    const struct barrier *barrier = context;
    const struct terrain *terrain = am_terrain_of(barrier->field, id);
    return terrain->height > barrier->above &&
           am_shape_near_line(&terrain->outline, barrier->a, barrier->b, 1);
}

static bool rises_between(const am_game *game, uint32_t forms, point a, point b, length above)
{
    return am_index_search(&game->field->index, (struct sweep){a, b, 2}, forms, is_across_line,
                           &(struct barrier){game->field, a, b, above});
}

static bool stands_above(const am_game *game, const struct figure *figure, length height)
{
    am_id footing = am_footing(game->field, figure->at, figure->radius);
    return footing && am_terrain_of(game->field, footing)->height > height;
}

/* ST-43: by solid terrain that is over the lower one's head. Hills part nobody. */
bool am_st_are_parted(const am_game *game, const struct figure *a, const struct figure *b)
{
    length head = am_min(a->elevation, b->elevation) + am_options(game->rules)->standing_height;
    return AM_CORRECTED(game->rules, WALLS_PART_MEN) &&
           (rises_between(game, SHEER, a->at, b->at, head) || stands_above(game, a, head) ||
            stands_above(game, b, head));
}

bool am_st_is_at_hand(const am_game *game, am_id a, am_id b)
{
    return reaches(game, a, b) && !am_st_are_parted(game, am_body_of(game, a), am_body_of(game, b));
}

/* ST-8: he throws no higher than he throws far. */
bool am_st_is_too_high_to_throw(const am_game *game, am_id man, point aim, length range)
{
    const struct figure *body = am_body_of(game, man);
    return AM_CORRECTED(game->rules, GRENADES_HAVE_A_CEILING) &&
           rises_between(game, SHEER, body->at, aim, body->elevation + range);
}

/* ST-35: one that is higher than the ground at both ends, however low it is. */
bool am_st_hill_between(const am_game *game, point a, point b)
{
    return rises_between(game, 1U << SLOPE, a, b,
                         am_max(am_ground_at(game, a, 1), am_ground_at(game, b, 1)));
}
