/* Lengths, angles and distances in integers, so that every machine measures alike. */
#include "field/measure.h"

#include "base/compiler.h"

enum { QUARTER = FULL_CIRCLE / 4, ONE = UNIT_VECTOR };

static uint64_t high_product(uint64_t a, uint64_t b)
{
    uint64_t a_low = (uint32_t)a, a_high = a >> 32, b_low = (uint32_t)b, b_high = b >> 32;
    uint64_t middle = a_high * b_low + (a_low * b_low >> 32);
    uint64_t carry = (a_low * b_high + (uint32_t)middle) >> 32;
    return a_high * b_high + (middle >> 32) + carry;
}

bool am_product_at_most(uint64_t a, uint64_t b, uint64_t c, uint64_t d)
{
    if ((a | b | c | d) >> 32) {
        uint64_t left = high_product(a, b), right = high_product(c, d);
        if (left != right)
            return left < right;
    }
    return a * b <= c * d;
}

int64_t am_fine_distance(point a, point b)
{
    return am_root(am_distance_squared(a, b) * FINE_PARTS * FINE_PARTS);
}

point am_toward(point a, point b, length distance)
{
    return am_along(a, b, distance, am_fine_distance(a, b));
}

angle am_wrap_angle(int32_t any)
{
    any %= FULL_CIRCLE;
    return any < 0 ? any + FULL_CIRCLE : any;
}

static uint64_t term(uint64_t square, uint64_t sum, uint32_t n)
{
    return ONE - (uint32_t)(square * sum >> 30) / (n * (n + 1));
}

/* Taylor's series within the first quarter, where ONE stands for 1. */
AM_INLINE int32_t sine(uint32_t a)
{
    const uint64_t half_pi = 1686629713;
    uint64_t x = half_pi * a / QUARTER, square = x * x >> 30;
    uint64_t tail = term(square, term(square, term(square, term(square, ONE, 14), 12), 10), 8);
    return (int32_t)(x * term(square, term(square, term(square, tail, 6), 4), 2) >> 30);
}

static point turned_by_quarters(point unit, uint32_t quarters)
{
    unit = quarters & 1 ? (point){-unit.y, unit.x} : unit;
    return quarters & 2 ? (point){-unit.x, -unit.y} : unit;
}

point am_direction(angle a)
{
    uint32_t whole = (uint32_t)am_wrap_angle(a), part = whole % QUARTER;
    return turned_by_quarters(part ? (point){sine(QUARTER - part), sine(part)} : (point){ONE, 0},
                              whole / QUARTER);
}

/* Three terms, fitted to the first quarter. Within, 65,536 stands for 1. */
static int32_t rough_sine(uint32_t a)
{
    uint64_t x = (uint64_t)a * 477219 >> 16, square = x * x >> 16;
    return (int32_t)(x * (102933 - (square * (42155 - (square * 4765 >> 16)) >> 16)) >> 2);
}

point am_rough_direction(angle a)
{
    uint32_t whole = (uint32_t)am_wrap_angle(a), part = whole % QUARTER;
    return turned_by_quarters((point){rough_sine(QUARTER - part), rough_sine(part)},
                              whole / QUARTER);
}

/* The arc tangent of low / high in 65,536ths of an angle's step, to within 64 of them. The series
 * is 4.4.49 of Abramowitz and Stegun. */
static int64_t fine_slope(length low, length high)
{
    static const int64_t terms[] = {3077586,    -17357828, 46073847,   -80841635, 114420763,
                                    -152566896, 214679118, -357911922, ONE};
    const int64_t to_steps = 375493621; /* 18,000 * 65,536 / pi */
    int64_t x = ((int64_t)low << 30) / high, square = x * x >> 30, sum = 0;
    for (size_t i = 0; i < sizeof terms / sizeof *terms; i++)
        sum = terms[i] + sum * square / ONE;
    return (x * sum >> 30) * to_steps >> 30;
}

/* The last angle that is not past the way. */
angle am_bearing(point from, point to)
{
    enum { STEP = 65536, DOUBT = 256 };
    point way = am_minus(to, from);
    angle base = 0;
    if (am_same_point(from, to))
        return 0;
    for (; way.x <= 0 || way.y < 0; base += QUARTER)
        way = (point){way.y, -way.x};
    if (way.y == 0)
        return base;

    int64_t fine = way.y <= way.x ? fine_slope(way.y, way.x)
                                  : (int64_t)QUARTER * STEP - fine_slope(way.x, way.y);
    angle found = (angle)((fine + DOUBT) / STEP);
    bool doubtful = (fine + DOUBT) % STEP < 2 * DOUBT;
    return base + (doubtful && (found == QUARTER || am_cross(am_direction(found), way) < 0)
                       ? found - 1
                       : found);
}

bool am_is_ahead(point from, angle facing, point to)
{
    point way = am_minus(to, from);
    int64_t ahead = am_dot(am_rough_direction(facing), way);
    return (llabs(ahead) > (int64_t)am_rough_doubt(way) * ONE
                ? ahead
                : am_dot(am_direction(facing), way)) >= 0;
}

length am_path_length(point start, const struct path *path)
{
    int64_t fine = 0;
    for (uint32_t i = 0; i < path->count; start = path->points[i++])
        fine += am_fine_distance(start, path->points[i]);
    return (length)(fine / FINE_PARTS);
}

void am_path_trim(point start, struct path *path, length most)
{
    int64_t left = (int64_t)most * FINE_PARTS;
    for (uint32_t i = 0; i < path->count; start = path->points[i++]) {
        int64_t leg = am_fine_distance(start, path->points[i]);
        if (leg >= left + FINE_PARTS) {
            point part = am_scale(am_minus(path->points[i], start), left > 0 ? left : 0, leg);
            path->points[i] = am_plus(start, part);
            path->count = i + 1;
            return;
        }
        left -= leg;
    }
}

bool am_path_stop_near(point start, struct path *path, point center, length reach)
{
    for (uint32_t i = 0; i < path->count; start = path->points[i++]) {
        point end = path->points[i];
        length whole = am_distance(start, end), outside = -1;
        int64_t abreast = whole ? am_dot(am_minus(end, start), am_minus(center, start)) / whole : 0;
        length inside = abreast < 0 ? 0 : abreast < whole ? (length)abreast : whole;
        point stop = inside == whole ? end : am_toward(start, end, inside);
        if (!am_within(stop, center, reach))
            continue;
        while (inside - outside > 1) {
            length middle = (inside + outside) / 2;
            point trial = am_toward(start, end, middle);
            if (am_within(trial, center, reach)) {
                inside = middle;
                stop = trial;
            } else {
                outside = middle;
            }
        }
        path->points[i] = stop;
        path->count = i + 1;
        return true;
    }
    return false;
}
