/* Blasts: where one lands, and whose outline it reaches. */
#include "features/blast.h"

#include "field/shelter.h"

point am_scattered(point firer, point aim, angle way, length distance)
{
    point onward = am_scale(am_minus(aim, firer), distance, am_distance(firer, aim));
    return am_plus(aim, am_rotate(onward, way));
}

bool am_blast_reaches(const am_game *game, const struct figure *figure, point impact, length radius)
{
    return am_figure_near_point(figure, impact, am_gap_limit(game->rules, radius)) &&
           !am_partition_between(game->field, impact, figure->at);
}

bool am_in_blast(const am_game *game, am_id piece, point impact, length radius)
{
    const struct piece *victim = am_piece_of(game, piece);
    return am_is_on_field(victim) && !victim->is_object &&
           am_blast_reaches(game, &victim->body, impact, radius);
}
