/* What a man stands on, and where he can walk (GR-3). */
#ifndef FIELD_PASSAGE_H
#define FIELD_PASSAGE_H

#include "field/field.h"

struct gait {
    length radius; /* of his base */
    length climb;  /* the highest single step up */
};

/* A base is rigid, so it rests on the tallest solid terrain under any part of it. */
am_id am_footing(const struct field *field, point at, length radius);
length am_elevation(const struct field *field, point at, length radius);

/* Terrain too tall to climb on the way from a to b, or zero. */
am_id am_obstacle_between(const struct field *field, struct gait gait, point a, point b);

#endif
