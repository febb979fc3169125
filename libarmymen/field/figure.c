/* The room that a piece takes up: a round base, or a hull that turns with it. */
#include "field/figure.h"

void am_trace_outline(const struct figure *figure, struct shape *outline)
{
    if (figure->hull)
        am_set_rectangle(outline, figure->at, (point){figure->hull, 2 * figure->radius},
                         figure->facing);
    else
        am_set_circle(outline, figure->at, figure->radius);
}

struct shape am_outline(const struct figure *figure)
{
    struct shape outline;
    am_trace_outline(figure, &outline);
    return outline;
}

bool am_figure_near_shape(const struct figure *figure, const struct shape *shape, length gap)
{
    if (!figure->hull)
        return am_shape_near_line(shape, figure->at, figure->at, figure->radius + gap);
    if (shape->radius)
        return am_figure_near_point(figure, shape->corners[0], shape->radius + gap);

    /* A hull that is a little smaller touches what this one overlaps. */
    struct figure own = *figure;
    own.radius += am_min(gap, 0);
    own.hull += 2 * am_min(gap, 0);
    struct shape outline;
    am_trace_outline(&own, &outline);
    for (uint32_t i = 0; i < outline.count; i++)
        if (am_shape_near_line(shape, outline.corners[i], am_next_corner(&outline, i),
                               am_max(gap, 0)))
            return true;
    return am_shape_contains(&outline, shape->corners[0]);
}

/* For a point as the hull sees it, taken that much farther out along each axis. */
static bool hull_near_point(const struct figure *hull, point seen, length farther, length gap)
{
    point beyond = {am_max(abs(seen.x) + farther - hull->hull / 2, 0),
                    am_max(abs(seen.y) + farther - hull->radius, 0)};
    return am_dot(beyond, beyond) <= (int64_t)gap * gap;
}

bool am_figure_near_point(const struct figure *figure, point p, length gap)
{
    if (!am_within(figure->at, p, am_figure_span(figure) + gap))
        return false;
    if (!figure->hull)
        return true;
    point out = am_minus(p, figure->at),
          seen = am_turn_to(out, am_rough_direction(-figure->facing));
    if (hull_near_point(figure, seen, am_rough_doubt(out), gap))
        return true;
    return hull_near_point(figure, seen, -am_rough_doubt(out), gap) &&
           hull_near_point(figure, am_rotate(out, -figure->facing), 0, gap);
}

/* How far the other hull is beyond this one's front, back or sides; below 0 if beyond none. */
static length clearance(const struct figure *own, point direction, const struct figure *other,
                        point other_direction)
{
    point back = {direction.x, -direction.y};
    point center = am_turn_to(am_minus(other->at, own->at), back);
    point along = am_turn_to(am_turn_to((point){other->hull / 2, 0}, other_direction), back);
    point across = am_turn_to(am_turn_to((point){0, other->radius}, other_direction), back);
    return am_max(abs(center.x) - abs(along.x) - abs(across.x) - own->hull / 2,
                  abs(center.y) - abs(along.y) - abs(across.y) - own->radius);
}

bool am_figures_within(const struct figure *a, const struct figure *b, length gap)
{
    if (!a->hull || !b->hull)
        return a->hull ? am_figure_near_point(a, b->at, b->radius + gap)
                       : am_figure_near_point(b, a->at, a->radius + gap);
    if (!am_within(a->at, b->at, am_figure_span(a) + am_figure_span(b) + gap))
        return false;
    /* Rectangles overlap unless a side of one parts them. Only a near thing needs the outlines. */
    length size = am_figure_span(a) + am_figure_span(b) + abs(gap);
    length doubt = 8 + 4 * am_rough_doubt((point){size, size});
    point one_way = am_rough_direction(a->facing), other_way = am_rough_direction(b->facing);
    length apart = am_max(clearance(a, one_way, b, other_way), clearance(b, other_way, a, one_way));
    if (apart > gap + doubt || apart < -doubt)
        return apart < 0;

    /* Both ways, so that rounding cannot make the answer depend on which of them moved. */
    struct shape one = am_outline(a), other = am_outline(b);
    return am_figure_near_shape(a, &other, gap) && am_figure_near_shape(b, &one, gap);
}

length am_gap(const struct figure *a, const struct figure *b)
{
    length low = 0, high = am_distance(a->at, b->at);
    while (low < high) {
        length middle = (low + high) / 2;
        if (am_figures_within(a, b, middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
