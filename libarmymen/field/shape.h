/* Footprints: circles and simple polygons, and how near a line comes to them. */
#ifndef FIELD_SHAPE_H
#define FIELD_SHAPE_H

#include "field/measure.h"

#include <stdlib.h>

typedef struct {
    point low, high;
} box;

/* A circle has a radius and one corner, its center. A polygon's corners run counterclockwise. */
struct shape {
    length radius;
    uint32_t count;
    point corners[AM_MAX_POINTS];

    /* Terrain and settled polygons have bounds. A polygon that is upright is exactly those. */
    bool convex, upright;
    box bounds;
};

static inline box am_box_around(point center, length radius)
{
    return (box){{center.x - radius, center.y - radius}, {center.x + radius, center.y + radius}};
}

static inline box am_box_grown(box a, length by)
{
    return (box){{a.low.x - by, a.low.y - by}, {a.high.x + by, a.high.y + by}};
}

static inline box am_box_union(box a, box b)
{
    return (box){{am_min(a.low.x, b.low.x), am_min(a.low.y, b.low.y)},
                 {am_max(a.high.x, b.high.x), am_max(a.high.y, b.high.y)}};
}

/* Along whichever axis it is wider; 0 or less if they meet. */
static inline length am_box_gap(box a, box b)
{
    return am_max(am_max(a.low.x - b.high.x, b.low.x - a.high.x),
                  am_max(a.low.y - b.high.y, b.low.y - a.high.y));
}

static inline bool am_box_holds(box a, point p)
{
    return ((p.x - a.low.x) | (a.high.x - p.x) | (p.y - a.low.y) | (a.high.y - p.y)) >= 0;
}

static inline point am_box_center(box a)
{
    return (point){(a.low.x + a.high.x) / 2, (a.low.y + a.high.y) / 2};
}

/* Whether the endless line through a and b meets the box, grown by the reach. Doubled within, so
 * that centers are whole. */
static inline bool am_box_along_line(box bounds, point a, point b, length reach)
{
    point line = am_minus(b, a), apart = am_minus(am_plus(a, b), am_plus(bounds.low, bounds.high));
    point size = {bounds.high.x - bounds.low.x + 2 * reach,
                  bounds.high.y - bounds.low.y + 2 * reach};
    return llabs(am_cross(line, apart)) <= am_dot(size, (point){abs(line.y), abs(line.x)});
}

static inline point am_next_corner(const struct shape *shape, uint32_t i)
{
    return shape->corners[i + 1 < shape->count ? i + 1 : 0];
}

/* These two spare the copying of all the room for corners. */
static inline void am_set_circle(struct shape *shape, point center, length radius)
{
    shape->radius = radius;
    shape->count = 1;
    shape->corners[0] = center;
    shape->convex = true;
    shape->upright = false;
}

void am_set_rectangle(struct shape *shape, point center, point size, angle turned);

struct shape am_circle(point center, length radius);
struct shape am_rectangle(point center, point size, angle turned);

/* Puts a polygon's corners in order. False if its edges cross or it encloses nothing. */
bool am_shape_settle(struct shape *shape);

box am_shape_bounds(const struct shape *shape);

/* The outline counts as inside, in all of these. */
bool am_shape_contains(const struct shape *shape, point p);
bool am_shape_holds_line(const struct shape *shape, point a, point b);
bool am_shape_near_line(const struct shape *shape, point a, point b, length reach);

/* Whether a point is inside, and farther than the margin from the outline. */
bool am_shape_holds_deep(const struct shape *shape, point p, length margin);

/* How far from a the line to b crosses the outline, at each place that it does and in no order.
 * Both ends must be on a field, and the length is their distance. Gives the count. */
uint32_t am_find_crossings(const struct shape *shape, point a, point b, length whole,
                           length found[AM_MAX_POINTS]);

/* Whether a line crosses edges that are within reach of its start, and edges that are not. The rim
 * of a circle is one edge. */
struct crossings {
    bool near, far;
};
struct crossings am_shape_crossings(const struct shape *shape, point from, point to, length reach);

#endif
