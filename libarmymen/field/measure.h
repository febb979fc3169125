/* Lengths, angles and distances in integers, so that every machine measures alike. */
#ifndef FIELD_MEASURE_H
#define FIELD_MEASURE_H

#include <armymen/base.h>

#include <math.h>
#include <stdlib.h>

typedef int32_t length; /* hundredths of an inch */
typedef int32_t angle;  /* hundredths of a degree, counterclockwise from east */

typedef struct {
    length x, y;
} point;

enum {
    INCH = 100,
    DEGREE = 100,
    HALF_CIRCLE = 180 * DEGREE,
    FULL_CIRCLE = 360 * DEGREE,
    LONGEST = AM_MAX_INCHES * INCH,
    /* No coordinate passes this, so a product of two differences fits 64 bits with room. */
    FARTHEST = 2 * LONGEST,
};

struct path {
    uint32_t count;
    point points[AM_MAX_POINTS]; /* without the start */
};

static inline length am_min(length a, length b)
{
    return a < b ? a : b;
}

static inline length am_max(length a, length b)
{
    return a > b ? a : b;
}

/* Rounded down, and no longer than any field is across. */
static inline length am_percent_of(length whole, int32_t percent)
{
    int64_t part = (int64_t)whole * percent / 100;
    return part < FARTHEST ? (length)part : FARTHEST;
}

static inline bool am_same_point(point a, point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline point am_plus(point a, point b)
{
    return (point){a.x + b.x, a.y + b.y};
}

static inline point am_minus(point a, point b)
{
    return (point){a.x - b.x, a.y - b.y};
}

static inline int64_t am_dot(point a, point b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

/* Positive when b points to the left of a. */
static inline int64_t am_cross(point a, point b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static inline int64_t am_distance_squared(point a, point b)
{
    return am_dot(am_minus(b, a), am_minus(b, a));
}

/* The greatest square whose root am_distance() reads as no more than reach. */
static inline int64_t am_reach_squared(length reach)
{
    return (int64_t)reach * reach + reach;
}

static inline bool am_within(point a, point b, length reach)
{
    return am_distance_squared(a, b) <= am_reach_squared(reach);
}

/* Rounded down. sqrt() only guesses; the integers decide. */
static inline int64_t am_root(int64_t square)
{
    int64_t root = (int64_t)sqrt((double)square);
    while (root * root > square)
        root--;
    while ((root + 1) * (root + 1) <= square)
        root++;
    return root;
}

/* To the nearest hundredth (GR-1). */
static inline length am_distance(point a, point b)
{
    int64_t square = am_distance_squared(a, b);
    length root = (length)am_root(square);
    return root + (square > am_reach_squared(root));
}

/* Whether a * b <= c * d, in 128 bits. */
bool am_product_at_most(uint64_t a, uint64_t b, uint64_t c, uint64_t d);

static inline length am_divide_rounding(int64_t value, int64_t by)
{
    return (length)((value + (value < 0 ? -by : by) / 2) / by);
}

/* vector * numerator / denominator, rounded so that a negated vector gives the negated result. */
static inline point am_scale(point vector, int64_t numerator, int64_t denominator)
{
    if (denominator == 0)
        return (point){0, 0};
    return (point){am_divide_rounding(vector.x * numerator, denominator),
                   am_divide_rounding(vector.y * numerator, denominator)};
}

/* In parts of a hundredth, rounded down. */
enum { FINE_PARTS = 256 };
int64_t am_fine_distance(point a, point b);

/* The point at that distance from a on the way to b. The second is for one who has measured it. */
point am_toward(point a, point b, length distance);

static inline point am_along(point a, point b, length distance, int64_t fine_distance)
{
    return am_plus(a, am_scale(am_minus(b, a), (int64_t)distance * FINE_PARTS, fine_distance));
}

angle am_wrap_angle(int32_t any);
/* The turn from one to the other, the shorter way round; positive to the left. */
static inline angle am_swing(angle from, angle to)
{
    return am_wrap_angle(to - from + HALF_CIRCLE) - HALF_CIRCLE;
}

/* An angle as a long vector, which turns any number of others for the cost of one sine and cosine.
 */
enum { UNIT_VECTOR = 1 << 30 };
point am_direction(angle a);

static inline point am_turn_to(point vector, point direction)
{
    return (point){
        am_divide_rounding(am_dot(vector, (point){direction.x, -direction.y}), UNIT_VECTOR),
        am_divide_rounding(am_dot(vector, (point){direction.y, direction.x}), UNIT_VECTOR)};
}

/* Several times quicker, for a test that is seldom close. A vector that it turns is out by no more
 * than the doubt, along either axis. */
point am_rough_direction(angle a);

static inline length am_rough_doubt(point vector)
{
    return 1 + (abs(vector.x) + abs(vector.y) + 4095) / 4096;
}

static inline point am_rotate(point vector, angle by)
{
    return am_turn_to(vector, am_direction(by));
}
angle am_bearing(point from, point to);

/* Whether a point lies in the half circle ahead, its edge included. */
bool am_is_ahead(point from, angle facing, point to);

/* Rounded down, so that a move of the full allowance survives the rounding of its end (GR-1). */
length am_path_length(point start, const struct path *path);
void am_path_trim(point start, struct path *path, length most);

/* Ends the path at its first point within reach of the center. False if it has none. */
bool am_path_stop_near(point start, struct path *path, point center, length reach);

static inline void am_path_copy(struct path *to, const struct path *from)
{
    to->count = from->count;
    for (uint32_t i = 0; i < from->count; i++)
        to->points[i] = from->points[i];
}

static inline point am_path_end(point start, const struct path *path)
{
    return path->count ? path->points[path->count - 1] : start;
}

#endif
