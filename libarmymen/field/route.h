/* Finding a way round obstacles. */
#ifndef FIELD_ROUTE_H
#define FIELD_ROUTE_H

#include "field/passage.h"

/* For a game in which more than walls bars a way, or slows it. */
struct ground {
    /* The terrain that bars a line, or else zero and what the line costs, which is no less than its
     * length. A line with no length asks if the point itself is barred. */
    am_id (*toll)(const void *context, point a, point b, length *cost);
    const void *context;

    /* Places that are worth trying, such as the ends of bridges and roads. */
    const point *waypoints;
    uint32_t waypoint_count;
};

/* A short way that stays on the field. If the goal cannot be reached, the way goes as near
 * as it can, and the result is false. A long way is cut at AM_MAX_POINTS turns.
 * It swings wide of each corner by the margin. The ground may be NULL. */
bool am_find_way(const struct field *field, struct gait gait, const struct ground *ground,
                 length margin, point start, point goal, struct path *way);

#endif
