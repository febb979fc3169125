/* What a man stands on, and where he can walk (GR-3). */
#ifndef FIELD_PASSAGE_H
#define FIELD_PASSAGE_H

#include "field/field.h"

enum going {
    STAIRS, /* each step up is measured from what he stands on */
    FLOOR,  /* or from the ground, so that steps are no help */
    FLIGHT, /* only partitions are in the way */
};

struct gait {
    length radius; /* of a base; or half the width of a hull */
    length climb;  /* the highest step up */
    enum going going;
};

/* A base is rigid, so it rests on the tallest solid terrain under any part of it. A slope gives
 * elevation, and is no footing, since it is never in the way. */
am_id am_footing(const struct field *field, point at, length radius);
length am_elevation(const struct field *field, point at, length radius);

/* The terrain that a base would rest on with its center off it, or zero. A partition is all edge.
 */
am_id am_edge_under(const struct field *field, point at, length radius);

/* Whether the place is on top of something with no step near enough to its height, here or anywhere
 * on the field. */
bool am_is_too_high(const struct field *field, struct gait gait, point from, point place);

/* Terrain too tall to climb on the way from a to b, or zero. */
am_id am_obstacle_between(const struct field *field, struct gait gait, point a, point b);

/* The same, for the ends of a hull that has come to rest, which its passage does not sweep. */
am_id am_obstacle_under(const struct field *field, struct gait gait, const struct figure *hull);

#endif
