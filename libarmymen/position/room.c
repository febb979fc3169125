/* Who is near a place, and whether a piece has room there. */
#include "position/room.h"

#include "field/passage.h"
#include "position/labels.h"

struct neighbors {
    const am_game *game;
    const struct figure *figure;
    length gap;
    am_piece_filter *filter;
    const void *context;
    am_id nearest;
};

static bool note_if_nearer(void *context, am_id id)
{
    struct neighbors *near = context;
    const am_game *game = near->game;
    if (near->nearest) {
        int64_t best = am_distance_squared(near->figure->at, am_place_of(game, near->nearest));
        int64_t own = am_distance_squared(near->figure->at, am_place_of(game, id));
        if (own > best || (own == best && id > near->nearest))
            return false;
    }
    if (am_figures_within(near->figure, &am_piece_of(game, id)->body, near->gap) &&
        (!near->filter || near->filter(game, id, near->context)))
        near->nearest = id;
    return false;
}

am_id am_piece_near(const am_game *game, const struct figure *figure, length gap, uint32_t marks,
                    am_piece_filter *filter, const void *context)
{
    gap = gap == OVERLAP ? OVERLAP - am_slack(game->rules) : am_gap_limit(game->rules, gap);
    struct neighbors near = {game, figure, gap, filter, context};
    am_index_search(&game->index,
                    (struct sweep){figure->at, figure->at, am_figure_span(figure) + gap + 1}, marks,
                    note_if_nearer, &near);
    return near.nearest;
}

static bool is_another(const am_game *game, am_id id, const void *context)
{
    const struct transport_rules *transport = am_ruleset_of(game)->transport;
    am_id excused = *(const am_id *)context;
    return id != excused && !(excused && transport && transport->goes_with &&
                              transport->goes_with(game, id, excused));
}

am_id am_overlapped(const am_game *game, const struct figure *figure, uint32_t marks, am_id excused)
{
    return am_piece_near(game, figure, OVERLAP, marks, is_another, &excused);
}

am_status am_check_room(const am_game *game, const struct figure *figure, am_id excused,
                        am_error *error)
{
    if (!am_on_field(game->field, figure->at))
        return AM_REFUSE(error, "GR-2", "%s is off the field, which ends at %s",
                         am_point_label(game, figure->at).text,
                         am_point_label(game, game->field->size).text);
    am_id other = am_overlapped(game, figure, am_known_marks(game), excused);
    if (other)
        return AM_REFUSE(error, "GR-2", "a piece at %s would overlap %s",
                         am_point_label(game, figure->at).text, am_label(game, other).text);
    return AM_OK;
}

am_status am_check_room_for(const am_game *game, const struct piece *piece, am_error *error)
{
    if (piece->is_object && am_on_field(game->field, piece->body.at))
        return AM_OK;
    return am_check_room(game, &piece->body, 0, error);
}

/* In play it would be on top, but whoever placed it more likely meant beside. */
am_status am_check_footing(const am_game *game, const struct figure *figure, am_error *error)
{
    am_id edge = am_edge_under(game->field, figure->at, figure->radius);
    if (!edge && figure->hull)
        edge = am_obstacle_under(game->field, (struct gait){figure->radius, 0, FLOOR}, figure);
    if (edge)
        return AM_REFUSE(error, "GR-3", "a piece at %s overlaps the edge of %s: put it %sclear",
                         am_point_label(game, figure->at).text, am_terrain_label(game, edge).text,
                         am_terrain_of(game->field, edge)->form == SOLID ? "on top, or " : "");
    return AM_OK;
}

bool am_has_elbow_room(const am_game *game, const struct figure *figure,
                       AM_UNUSED const void *context)
{
    return !am_piece_near(game, figure, 2 * am_options(game->rules)->base_radius, BODY_MARKS, NULL,
                          NULL);
}

struct circle {
    const am_game *game;
    point center;
    length radius;
    am_visitor *accept;
    void *context;
};

static bool is_accepted_within(void *context, am_id id)
{
    const struct circle *circle = context;
    return am_within(circle->center, am_place_of(circle->game, id), circle->radius) &&
           (!circle->accept || circle->accept(circle->context, id));
}

bool am_anyone_within(const am_game *game, point at, length reach, uint32_t marks,
                      am_visitor *accept, void *context)
{
    return am_index_search(&game->index, (struct sweep){at, at, reach}, marks, is_accepted_within,
                           &(struct circle){game, at, reach, accept, context});
}

am_id am_nearest_enemy(const am_game *game, am_id piece, length reach)
{
    return am_index_nearest(&game->index, am_place_of(game, piece), reach,
                            am_enemy_marks(game, piece), NULL, NULL);
}
