/* Eight boxes side by side, and the questions that the index puts to all of them at once.
 *
 * Each question is written twice: plainly, and with AVX2 for the processors that have it. */
#ifndef FIELD_LANES_H
#define FIELD_LANES_H

#include "field/index.h"

#include <string.h>

enum { LANES = 8 };

struct lanes {
    length west[LANES], south[LANES], east[LANES], north[LANES];
    uint32_t marks[LANES]; /* 0 for a lane that is not in use */
};

/* How near a box may be, and its lane, as one number that sorts by the first. It comes from the
 * bits of a float, and is only ever a reason to look closer. */
typedef int32_t nearness;
enum { OUT_OF_REACH = INT32_MAX };

static inline nearness am_nearness(float square)
{
    nearness bits;
    memcpy(&bits, &square, sizeof bits);
    return bits & -LANES;
}

static inline box am_lane(const struct lanes *node, unsigned lane)
{
    return (box){{node->west[lane], node->south[lane]}, {node->east[lane], node->north[lane]}};
}

/* A bit for each marked lane that meets the box. */
static inline unsigned am_lanes_meeting(const struct lanes *node, box within, uint32_t marks)
{
    unsigned met = 0;
    for (unsigned i = 0; i < LANES; i++)
        if (node->marks[i] & marks && node->west[i] <= within.high.x &&
            node->east[i] >= within.low.x && node->south[i] <= within.high.y &&
            node->north[i] >= within.low.y)
            met |= 1U << i;
    return met;
}

/* Doubled, so that a center is whole. */
static inline float am_lane_gap(length low, length high, length at, bool centers)
{
    return (float)(centers ? 2 * at - low - high : 2 * (at - am_min(am_max(at, low), high)));
}

/* To the center of each box, or to its nearest point. */
static inline void am_lanes_nearness(const struct lanes *node, point from, uint32_t marks,
                                     bool centers, nearness *each)
{
    for (int i = 0; i < LANES; i++) {
        float x = am_lane_gap(node->west[i], node->east[i], from.x, centers);
        float y = am_lane_gap(node->south[i], node->north[i], from.y, centers);
        each[i] = node->marks[i] & marks ? am_nearness(x * x + y * y) | i : OUT_OF_REACH;
    }
}

/* Gives the least, and puts it out of reach. */
static inline nearness am_lanes_take_nearest(nearness *each)
{
    nearness least = OUT_OF_REACH;
    for (int i = 0; i < LANES; i++)
        least = am_min(least, each[i]);
    each[least % LANES] = OUT_OF_REACH;
    return least;
}

#ifdef AM_VECTORS
#include <immintrin.h>

AM_VECTORS static inline __m256i am_load(const void *lanes)
{
    return _mm256_loadu_si256(lanes);
}

AM_VECTORS static inline __m256i am_unmarked(const struct lanes *node, uint32_t marks)
{
    return _mm256_cmpeq_epi32(am_load(node->marks) & _mm256_set1_epi32((int)marks),
                              _mm256_setzero_si256());
}

AM_VECTORS static inline unsigned am_vector_meeting(const struct lanes *node, box within,
                                                    uint32_t marks)
{
    __m256i apart = _mm256_cmpgt_epi32(am_load(node->west), _mm256_set1_epi32(within.high.x)) |
                    _mm256_cmpgt_epi32(am_load(node->south), _mm256_set1_epi32(within.high.y)) |
                    _mm256_cmpgt_epi32(_mm256_set1_epi32(within.low.x), am_load(node->east)) |
                    _mm256_cmpgt_epi32(_mm256_set1_epi32(within.low.y), am_load(node->north));
    return 0xff ^
           (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(apart | am_unmarked(node, marks)));
}

AM_VECTORS static inline __m256 am_vector_gap(const length *low, const length *high, length at,
                                              bool centers)
{
    __m256i own = _mm256_set1_epi32(at);
    __m256i inside = _mm256_min_epi32(_mm256_max_epi32(own, am_load(low)), am_load(high));
    __m256i twice =
        centers ? _mm256_add_epi32(am_load(low), am_load(high)) : _mm256_add_epi32(inside, inside);
    return _mm256_cvtepi32_ps(_mm256_sub_epi32(_mm256_add_epi32(own, own), twice));
}

AM_VECTORS static inline void am_vector_nearness(const struct lanes *node, point from,
                                                 uint32_t marks, bool centers, nearness *each)
{
    __m256 x = am_vector_gap(node->west, node->east, from.x, centers);
    __m256 y = am_vector_gap(node->south, node->north, from.y, centers);
    __m256i bits = _mm256_castps_si256(x * x + y * y) & _mm256_set1_epi32(-LANES);
    _mm256_storeu_si256((void *)each, bits | _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7) |
                                          _mm256_srli_epi32(am_unmarked(node, marks), 1));
}

AM_VECTORS static inline nearness am_vector_take_nearest(nearness *each)
{
    __m256i all = am_load(each);
    __m256i least = _mm256_min_epi32(all, _mm256_permute2x128_si256(all, all, 1));
    least = _mm256_min_epi32(least, _mm256_shuffle_epi32(least, _MM_SHUFFLE(1, 0, 3, 2)));
    least = _mm256_min_epi32(least, _mm256_shuffle_epi32(least, _MM_SHUFFLE(2, 3, 0, 1)));
    _mm256_storeu_si256((void *)each, all | _mm256_srli_epi32(_mm256_cmpeq_epi32(all, least), 1));
    return _mm_cvtsi128_si32(_mm256_castsi256_si128(least));
}
#endif

#endif
