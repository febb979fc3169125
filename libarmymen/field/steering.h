/* Going round one obstacle at a time, with no search. */
#ifndef FIELD_STEERING_H
#define FIELD_STEERING_H

#include "field/passage.h"

enum { CLEARANCE = INCH / 20 };

struct corners {
    uint32_t count;
    point at[2 * AM_MAX_POINTS];
};

/* The turning points of a way round a shape that keeps that far from it. */
void am_corners_round(const struct shape *shape, length clear, struct corners *round);

enum steering { ARRIVES, GETS_FAR_ENOUGH, NEEDS_A_SEARCH };

/* A way toward the goal, as far as the length wanted. It can go round obstacles only on a field
 * where all are convex and stand apart, since only there is no turn a trap. */
enum steering am_steer(const struct field *field, struct gait gait, length margin, point start,
                       point goal, length wanted, struct path *way);

#endif
