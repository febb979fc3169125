/* The spatial index: searching it. On x86-64 each search is compiled twice, once with AVX2. */
#include "field/lanes.h"

AM_INLINE unsigned lanes_met(const struct lanes *node, struct sweep sweep, box within,
                             uint32_t marks, bool slants, bool exact, am_signs *signs)
{
    unsigned lanes = am_lanes_meeting(node, within, marks, signs);
    return slants ? am_lanes_along(node, lanes, sweep, exact, signs) : lanes;
}

/* A bit for each slot of the block that the sweep meets. */
AM_INLINE uint64_t met_in_block(const struct index *index, uint32_t block, struct sweep sweep,
                                box within, uint32_t marks, bool slants, am_signs *signs)
{
    const struct lanes *leaves = &index->levels[0][block * LANES];
    uint64_t slots = 0;
    for (unsigned met =
             lanes_met(&index->levels[1][block], sweep, within, marks, slants, false, signs);
         met; met &= met - 1) {
        unsigned leaf = am_lowest_bit(met);
        slots |= (uint64_t)lanes_met(&leaves[leaf], sweep, within, marks, slants, true, signs)
                 << leaf * LANES;
    }
    return slots;
}

AM_INLINE uint64_t meeting(const struct index *index, box within, uint32_t marks, am_signs *signs)
{
    const struct lanes *leaves = index->levels[0];
    if (index->capacity > 2 * LANES)
        return met_in_block(index, 0, (struct sweep){0}, within, marks, false, signs);
    unsigned first = am_lanes_meeting(leaves, within, marks, signs);
    return index->top ? first | am_lanes_meeting(leaves + 1, within, marks, signs) << LANES : first;
}

/* For an index of more than one block. It finds the entries of several blocks before it visits any,
 * since a call would cost it all that it holds in vector registers. */
AM_INLINE bool search(const struct index *index, struct sweep sweep, uint32_t marks, bool slants,
                      am_visitor *visit, void *context, am_signs *signs)
{
    box within = am_sweep_bounds(sweep);
    unsigned waiting[TALLEST_TREE] = {0};
    uint32_t number = 0;
    for (int level = index->top;; level--) {
        unsigned lanes =
            lanes_met(&index->levels[level][number], sweep, within, marks, slants, false, signs);
        if (level == 2) {
            uint16_t found[LANES * BLOCK];
            size_t count = 0;
            for (; lanes; lanes &= lanes - 1) {
                uint32_t block = number * LANES + am_lowest_bit(lanes);
                for (uint64_t slots =
                         met_in_block(index, block, sweep, within, marks, slants, signs);
                     slots; slots &= slots - 1)
                    found[count++] =
                        (uint16_t)am_id_in_slot(index, block * BLOCK + am_lowest_bit(slots));
            }
            for (size_t i = 0; i < count; i++)
                if (visit(context, found[i]))
                    return true;
        }
        for (; !lanes; number /= LANES) {
            if (level == index->top)
                return false;
            lanes = waiting[++level];
        }
        waiting[level] = lanes & (lanes - 1);
        number = number * LANES + am_lowest_bit(lanes);
    }
}

/* A search for the nearest, and how far it has got. */
struct hunt {
    point from;
    length reach;
    uint32_t marks;
    am_visitor *accept;
    void *context;
    am_id best;
    int64_t least;
    nearness limit;
};

/* Its entries are tried nearest first, since accepting one may cost much. */
AM_INLINE void hunt_in_block(struct hunt *hunt, const struct index *index, uint32_t block,
                             am_signs *signs)
{
    const struct lanes *leaves = &index->levels[0][block * LANES];
    nearness each[BLOCK];
    unsigned rows = 0;
    box within = am_box_around(hunt->from, hunt->reach + 1);
    for (unsigned near =
             index->top ? am_lanes_meeting(&index->levels[1][block], within, hunt->marks, signs)
                        : 1;
         near; near &= near - 1) {
        unsigned leaf = am_lowest_bit(near);
        am_lanes_nearness(&leaves[leaf], hunt->from, hunt->marks, true, (int32_t)(leaf * LANES),
                          each + LANES * rows++);
    }
    for (uint32_t next = 0;
         rows && (next = am_least_from(each, rows, next)) < (uint32_t)hunt->limit; next++) {
        uint32_t slot = next % BLOCK;
        int64_t square = am_distance_squared(
            hunt->from, am_box_center(am_lane(&leaves[slot / LANES], slot % LANES)));
        am_id id = am_id_in_slot(index, block * BLOCK + slot);
        if ((square < hunt->least || (square == hunt->least && id < hunt->best)) &&
            (!hunt->accept || hunt->accept(hunt->context, id))) {
            hunt->best = id;
            hunt->limit = am_nearness_limit(hunt->least = square);
        }
    }
}

AM_INLINE am_id nearest(const struct index *index, point from, length reach, uint32_t marks,
                        am_visitor *accept, void *context, am_signs *signs)
{
    struct hunt hunt = {from, reach, marks, accept, context, .least = am_reach_squared(reach) + 1};
    hunt.limit = am_nearness_limit(hunt.least);
    if (index->top <= 1) {
        hunt_in_block(&hunt, index, 0, signs);
        return hunt.best;
    }
    nearness waiting[TALLEST_TREE][LANES];
    uint32_t floors[TALLEST_TREE], number = 0;
    for (int level = index->top;; level--) {
        if (level == 1) {
            hunt_in_block(&hunt, index, number, signs);
            hunt.reach = (length)am_root(hunt.least);
            level++;
            number /= LANES;
        } else {
            am_lanes_nearness(&index->levels[level][number], from, marks, false, 0, waiting[level]);
            floors[level] = 0;
        }
        uint32_t next;
        for (; (next = am_least_from(waiting[level], 1, floors[level])) >= (uint32_t)hunt.limit;
             number /= LANES)
            if (level++ == index->top)
                return hunt.best;
        floors[level] = next + 1;
        number = number * LANES + next % LANES;
    }
}

#define SEARCHES(kind, target)                                                                     \
    target uint64_t am_##kind##_meeting(const struct index *index, length west, length south,      \
                                        length east, length north, uint32_t marks)                 \
    {                                                                                              \
        return meeting(index, (box){{west, south}, {east, north}}, marks, am_##kind##_signs);      \
    }                                                                                              \
    target bool am_##kind##_search(const struct index *index, const struct sweep *sweep,           \
                                   uint32_t marks, am_visitor *visit, void *context)               \
    {                                                                                              \
        return am_slants(*sweep)                                                                   \
                   ? search(index, *sweep, marks, true, visit, context, am_##kind##_signs)         \
                   : search(index, *sweep, marks, false, visit, context, am_##kind##_signs);       \
    }                                                                                              \
    target am_id am_##kind##_nearest(const struct index *index, point from, length reach,          \
                                     uint32_t marks, am_visitor *accept, void *context)            \
    {                                                                                              \
        return nearest(index, from, reach, marks, accept, context, am_##kind##_signs);             \
    }

SEARCHES(plain, )
#ifdef AM_AVX2
SEARCHES(avx2, AM_AVX2)
#endif
