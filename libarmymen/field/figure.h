/* The room that a piece takes up: a round base, or a hull that turns with it. */
#ifndef FIELD_FIGURE_H
#define FIELD_FIGURE_H

#include "field/shape.h"

struct figure {
    point at;
    angle facing;
    length radius; /* of a base; or half the width of a hull */
    length hull;   /* its length, along the facing; 0 for a round base */
    length height, elevation;
};

/* No part of it is farther than this from its center. */
static inline length am_figure_span(const struct figure *figure)
{
    return figure->radius + (figure->hull + 1) / 2;
}

struct shape am_outline(const struct figure *figure);
void am_trace_outline(const struct figure *figure, struct shape *outline); /* with no copy */

/* Whether the outlines come within that gap. A gap of OVERLAP asks if they share any ground. */
enum { OVERLAP = -1 };
bool am_figure_near_shape(const struct figure *figure, const struct shape *shape, length gap);
bool am_figure_near_point(const struct figure *figure, point p, length gap);
bool am_figures_within(const struct figure *a, const struct figure *b, length gap);

/* Between outlines; 0 when they touch or overlap. */
length am_gap(const struct figure *a, const struct figure *b);

#endif
