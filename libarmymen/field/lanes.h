/* The questions that the index puts to eight boxes at once.
 *
 * They are written once, on the compiler's own vectors, which it turns into AVX2, SSE2, NEON or
 * WebAssembly's SIMD. Each asks for the sign of a difference, because gcc compares lane by lane
 * where a vector is wider than the processor's. A compiler with no vectors takes a lane at a time.
 */
#ifndef FIELD_LANES_H
#define FIELD_LANES_H

#include "field/index.h"

#include <string.h>

#ifdef __GNUC__
typedef int32_t ints __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef float floats __attribute__((vector_size(4 * LANES)));
#define TO_FLOATS(whole) __builtin_convertvector(whole, floats)
#define BITS_OF(real) ((ints)(real))
#else
typedef int32_t ints;
typedef float floats;
#define TO_FLOATS(whole) ((floats)(whole))
#define BITS_OF(real)                                                                              \
    ((union {                                                                                      \
         floats value;                                                                             \
         ints bits;                                                                                \
     }){real}                                                                                      \
         .bits)
#endif

enum { WIDTH = sizeof(ints) / sizeof(int32_t) };

#define AT(array, lane) (*(ints *)((array) + (lane)))
#define IF_NEGATIVE(whole) ((whole) >> 31)

/* A bit for each lane that is negative. AVX2 has an instruction for it that gcc does not find. */
typedef unsigned am_signs(const int32_t *each);

static inline unsigned am_plain_signs(const int32_t *each)
{
    static const int32_t bits[LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
    int32_t signs = 0;
    for (int i = 0; i < LANES; i++)
        signs |= IF_NEGATIVE(each[i]) & bits[i];
    return (unsigned)signs;
}

#ifdef AM_AVX2
AM_AVX2 static inline unsigned am_avx2_signs(const int32_t *each)
{
    return (unsigned)__builtin_ia32_movmskps256((floats)AT(each, 0));
}
#endif

/* A bit for each marked lane that meets the box. */
AM_INLINE unsigned am_lanes_meeting(const struct lanes *node, box within, uint32_t marks,
                                    am_signs *signs)
{
    int32_t apart[LANES];
    for (int i = 0; i < LANES; i += WIDTH)
        AT(apart, i) = (within.high.x - AT(node->west, i)) | (AT(node->east, i) - within.low.x) |
                       (within.high.y - AT(node->south, i)) | (AT(node->north, i) - within.low.y) |
                       ((AT(node->marks, i) & (int32_t)marks) - 1);
    return signs(apart) ^ ((1U << LANES) - 1);
}

/* Those of these lanes that pass am_box_along_line(). Floats settle all but the near things, which
 * pass too unless it must be exact. */
AM_INLINE unsigned am_lanes_along(const struct lanes *node, unsigned lanes, struct sweep sweep,
                                  bool exact, am_signs *signs)
{
    point line = am_minus(sweep.b, sweep.a), ends = am_plus(sweep.a, sweep.b);
    const ints zero = {0}; /* a lone float would be a double on s390x, and not fit a vector */
    floats x = TO_FLOATS(zero + line.x), across = TO_FLOATS(zero + abs(line.x));
    floats y = TO_FLOATS(zero + line.y), up = TO_FLOATS(zero + abs(line.y));
    floats doubt = 16 * (across + up);
    int32_t missed[LANES], unsure[LANES];
    for (int i = 0; i < LANES; i += WIDTH) {
        ints west = AT(node->west, i), south = AT(node->south, i);
        ints east = AT(node->east, i), north = AT(node->north, i);
        floats aside =
            x * TO_FLOATS(ends.y - (south + north)) - y * TO_FLOATS(ends.x - (west + east));
        floats room = up * TO_FLOATS(east - west + 2 * sweep.reach) +
                      across * TO_FLOATS(north - south + 2 * sweep.reach);
        AT(missed, i) = BITS_OF(room - aside + doubt) | BITS_OF(room + aside + doubt);
        AT(unsure, i) = BITS_OF(room - aside - doubt) | BITS_OF(room + aside - doubt);
    }
    lanes &= ~signs(missed);
    for (unsigned left = exact ? lanes & signs(unsure) : 0; left; left &= left - 1)
        if (!am_box_along_line(am_lane(node, am_lowest_bit(left)), sweep.a, sweep.b, sweep.reach))
            lanes ^= left & -left;
    return lanes;
}

/* How near a box may be, and its place in a block, as one number that sorts by the first. It comes
 * from the bits of a float, and is only ever a reason to look closer. */
typedef int32_t nearness;

/* Generous by more than a float can be out, so that no box at that distance is passed over. */
static inline nearness am_nearness_limit(int64_t square)
{
    return (union {
               float value;
               nearness bits;
           }){(float)(4 * square)}
               .bits +
           3 * BLOCK;
}

/* To the center of each box, or to its nearest point. Lengths are doubled, so that a center is
 * whole. The places count from `first`. */
AM_INLINE void am_lanes_nearness(const struct lanes *node, point from, uint32_t marks, bool centers,
                                 int32_t first, nearness *each)
{
    static const int32_t places[LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    for (int i = 0; i < LANES; i += WIDTH) {
        ints west = from.x - AT(node->west, i), east = AT(node->east, i) - from.x;
        ints south = from.y - AT(node->south, i), north = AT(node->north, i) - from.y;
        floats x = TO_FLOATS(
            centers ? west - east : 2 * ((west & IF_NEGATIVE(west)) + (east & IF_NEGATIVE(east))));
        floats y =
            TO_FLOATS(centers ? south - north
                              : 2 * ((south & IF_NEGATIVE(south)) + (north & IF_NEGATIVE(north))));
        ints unmarked = IF_NEGATIVE((AT(node->marks, i) & (int32_t)marks) - 1) & INT32_MAX;
        AT(each, i) = (BITS_OF(x * x + y * y) & -BLOCK) | AT(places, i) | first | unmarked;
    }
}

/* The least in those rows of lanes that is no less than the floor; or more than any limit. */
AM_INLINE uint32_t am_least_from(const nearness *each, unsigned rows, uint32_t floor)
{
    uint32_t above[LANES], least = INT32_MAX;
    for (int i = 0; i < LANES; i++)
        above[i] = (uint32_t)each[i] - floor;
    for (each += LANES; --rows; each += LANES)
        for (int i = 0; i < LANES; i++)
            above[i] = (uint32_t)each[i] - floor < above[i] ? (uint32_t)each[i] - floor : above[i];
    for (int i = 0; i < LANES; i++)
        least = above[i] < least ? above[i] : least;
    return least + floor;
}

#endif
