/* The spatial index: searching it. Each search is compiled twice, for the two kinds of lanes. */
#include "base/compiler.h"
#include "field/lanes.h"

static am_id id_in(const struct index *index, uint32_t slot)
{
    return (index->ids[slot] ^ slot) + 1;
}

typedef unsigned meeting(const struct lanes *, box, uint32_t);

AM_INLINE bool search(const struct index *index, const struct sweep *sweep, uint32_t marks,
                      am_visitor *visit, void *context, meeting *meet)
{
    box within =
        am_box_union(am_box_around(sweep->a, sweep->reach), am_box_around(sweep->b, sweep->reach));
    bool slants = sweep->a.x != sweep->b.x && sweep->a.y != sweep->b.y;
    unsigned waiting[TALLEST_TREE];
    uint32_t number = 0;
    int level = index->top;
    unsigned lanes = meet(index->levels[level], within, marks);
    for (;;) {
        while (!lanes) {
            if (level == index->top)
                return false;
            lanes = waiting[++level];
            number /= LANES;
        }
        unsigned lane = am_lowest_bit(lanes);
        lanes &= lanes - 1;
        if (slants && !am_box_along_line(am_lane(&index->levels[level][number], lane), sweep->a,
                                         sweep->b, sweep->reach))
            continue;
        if (level) {
            waiting[level--] = lanes;
            number = number * LANES + lane;
            lanes = meet(&index->levels[level][number], within, marks);
        } else if (visit(context, id_in(index, number * LANES + lane))) {
            return true;
        }
    }
}

typedef void measuring(const struct lanes *, point, uint32_t, bool, nearness *);
typedef nearness taking(nearness *);

/* Generous by more than a float can be out, so that no box at that distance is passed over. */
static nearness limit_for(int64_t square)
{
    return am_nearness((float)(4 * square)) + 3 * LANES;
}

AM_INLINE am_id nearest(const struct index *index, point from, length reach, uint32_t marks,
                        am_visitor *accept, void *context, measuring *measure, taking *take)
{
    nearness waiting[TALLEST_TREE][LANES];
    int64_t least = am_reach_squared(reach) + 1;
    nearness limit = limit_for(least);
    am_id best = 0;
    uint32_t number = 0;
    int level = index->top;
    measure(index->levels[level], from, marks, level == 0, waiting[level]);
    for (;;) {
        nearness next = take(waiting[level]);
        unsigned lane = (unsigned)next % LANES;
        if (next > limit) {
            if (level++ == index->top)
                return best;
            number /= LANES;
        } else if (level) {
            number = number * LANES + lane;
            level--;
            measure(&index->levels[level][number], from, marks, level == 0, waiting[level]);
        } else {
            int64_t square =
                am_distance_squared(from, am_box_center(am_lane(&index->levels[0][number], lane)));
            am_id id = id_in(index, number * LANES + lane);
            if ((square < least || (square == least && id < best)) &&
                (!accept || accept(context, id))) {
                best = id;
                limit = limit_for(least = square);
            }
        }
    }
}

#ifdef AM_VECTORS
AM_VECTORS bool am_vector_search(const struct index *index, const struct sweep *sweep,
                                 uint32_t marks, am_visitor *visit, void *context)
{
    return search(index, sweep, marks, visit, context, am_vector_meeting);
}

AM_VECTORS am_id am_vector_nearest(const struct index *index, point from, length reach,
                                   uint32_t marks, am_visitor *accept, void *context)
{
    return nearest(index, from, reach, marks, accept, context, am_vector_nearness,
                   am_vector_take_nearest);
}
#endif

bool am_plain_search(const struct index *index, const struct sweep *sweep, uint32_t marks,
                     am_visitor *visit, void *context)
{
    return search(index, sweep, marks, visit, context, am_lanes_meeting);
}

am_id am_plain_nearest(const struct index *index, point from, length reach, uint32_t marks,
                       am_visitor *accept, void *context)
{
    return nearest(index, from, reach, marks, accept, context, am_lanes_nearness,
                   am_lanes_take_nearest);
}
