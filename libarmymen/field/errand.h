/* What the searches for a way share: the question, and the kinds of answer. */
#ifndef FIELD_ERRAND_H
#define FIELD_ERRAND_H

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

/* A search is undecided only on a field with more crossing outlines than it has room for. */
enum finding { UNDECIDED, WAY_FOUND, NO_WAY, NO_MEMORY_TO_SEARCH };

/* Who wants to go where. */
struct errand {
    const struct field *field;
    struct gait gait;
    const struct ground *ground;
    length clear; /* how far from obstacles he likes to keep his center */
    point start, goal;
};

/* Sets the cost only where there is ground, and the line is open. */
static inline am_id am_barrier_between(const struct errand *errand, point a, point b, length *cost)
{
    const struct ground *ground = errand->ground;
    am_id obstacle = am_obstacle_between(errand->field, errand->gait, a, b);
    return obstacle || !ground ? obstacle : ground->toll(ground->context, a, b, cost);
}

#endif
