/* Footprints: circles and simple polygons, and how near a line comes to them. */
#include "field/shape.h"

static bool point_near_line(point p, point a, point b, length reach)
{
    point line = am_minus(b, a), out = am_minus(p, a);
    int64_t along = am_dot(line, out), whole = am_dot(line, line), most = (int64_t)reach * reach;
    if (along <= 0)
        return am_dot(out, out) <= most;
    if (along >= whole)
        return am_distance_squared(p, b) <= most;
    int64_t aside = am_cross(line, out);
    uint64_t size = (uint64_t)(aside < 0 ? -aside : aside);
    if (!((size | (uint64_t)most | (uint64_t)whole) >> 32))
        return size * size <= (uint64_t)most * (uint64_t)whole;
    return am_product_at_most(size, size, (uint64_t)most, (uint64_t)whole);
}

static bool straddles(point a, point b, point c, point d)
{
    int64_t one = am_cross(am_minus(b, a), am_minus(c, a));
    int64_t other = am_cross(am_minus(b, a), am_minus(d, a));
    return (one < 0 && other > 0) || (one > 0 && other < 0);
}

static bool lines_cross(point a, point b, point c, point d)
{
    return straddles(a, b, c, d) && straddles(c, d, a, b);
}

static bool lines_touch(point a, point b, point c, point d)
{
    return lines_cross(a, b, c, d) || point_near_line(a, c, d, 0) || point_near_line(b, c, d, 0) ||
           point_near_line(c, a, b, 0) || point_near_line(d, a, b, 0);
}

void am_set_rectangle(struct shape *shape, point center, point size, angle turned)
{
    point low = {-size.x / 2, -size.y / 2}, high = am_plus(low, size), way = am_direction(turned);
    const point corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
    am_set_circle(shape, center, 0);
    shape->count = 4;
    for (int i = 0; i < 4; i++)
        shape->corners[i] = am_plus(center, am_turn_to(corners[i], way));
}

struct shape am_circle(point center, length radius)
{
    struct shape shape;
    am_set_circle(&shape, center, radius);
    return shape;
}

struct shape am_rectangle(point center, point size, angle turned)
{
    struct shape shape;
    am_set_rectangle(&shape, center, size, turned);
    return shape;
}

bool am_shape_settle(struct shape *shape)
{
    point *corners = shape->corners;
    if (shape->count > 1 && am_same_point(corners[0], corners[shape->count - 1]))
        shape->count--;

    int64_t area = 0;
    for (uint32_t i = 0; i < shape->count; i++) {
        area += am_cross(corners[i], am_next_corner(shape, i));
        /* Neighbors share a corner, and the last edge is a neighbor of the first. */
        for (uint32_t k = i + 2; k < shape->count - (i == 0); k++)
            if (lines_touch(corners[i], corners[i + 1], corners[k], am_next_corner(shape, k)))
                return false;
    }
    for (uint32_t i = 0; area < 0 && i < shape->count / 2; i++) {
        point swapped = corners[i];
        corners[i] = corners[shape->count - 1 - i];
        corners[shape->count - 1 - i] = swapped;
    }
    shape->convex = shape->upright = true;
    for (uint32_t i = 0; i < shape->count; i++) {
        point edge = am_minus(am_next_corner(shape, i), corners[i]);
        point next = am_minus(corners[(i + 2) % shape->count], am_next_corner(shape, i));
        shape->convex &= am_cross(edge, next) >= 0;
        shape->upright &= shape->count == 4 && (edge.x == 0) != (edge.y == 0);
    }
    shape->bounds = am_shape_bounds(shape);
    return area != 0;
}

box am_shape_bounds(const struct shape *shape)
{
    box bounds = am_box_around(shape->corners[0], shape->radius);
    for (uint32_t i = 1; i < shape->count; i++)
        bounds = am_box_union(bounds, am_box_around(shape->corners[i], 0));
    return bounds;
}

static int64_t square_to_box(point p, box bounds)
{
    point nearest = {am_min(am_max(p.x, bounds.low.x), bounds.high.x),
                     am_min(am_max(p.y, bounds.low.y), bounds.high.y)};
    return am_distance_squared(p, nearest);
}

bool am_shape_contains(const struct shape *shape, point p)
{
    if (shape->radius)
        return point_near_line(shape->corners[0], p, p, shape->radius);
    if (shape->upright)
        return am_box_holds(shape->bounds, p);
    bool inside = false;
    for (uint32_t i = 0; i < shape->count; i++) {
        point a = shape->corners[i], b = am_next_corner(shape, i);
        int64_t aside = am_cross(am_minus(b, a), am_minus(p, a));
        if (aside == 0 && am_dot(am_minus(a, p), am_minus(b, p)) <= 0)
            return true;
        if ((a.y > p.y) != (b.y > p.y) && (aside > 0) == (b.y > a.y))
            inside = !inside;
    }
    return inside;
}

bool am_shape_holds_line(const struct shape *shape, point a, point b)
{
    for (uint32_t i = 0; !shape->radius && i < shape->count; i++)
        if (lines_touch(a, b, shape->corners[i], am_next_corner(shape, i)))
            return false;
    return am_shape_contains(shape, a) && am_shape_contains(shape, b);
}

bool am_shape_holds_deep(const struct shape *shape, point p, length margin)
{
    if (shape->radius)
        return am_distance(shape->corners[0], p) + margin < shape->radius;
    for (uint32_t i = 0; i < shape->count; i++)
        if (point_near_line(p, shape->corners[i], am_next_corner(shape, i), margin))
            return false;
    return am_shape_contains(shape, p);
}

/* A line that misses a box is nearest to it at one of its own ends, or at a corner. */
static bool box_near_line(const struct shape *shape, point a, point b, length reach)
{
    box bounds = shape->bounds;
    length apart = am_box_gap(bounds, am_box_union((box){a, a}, (box){b, b}));
    if (apart <= 0 && am_box_along_line(bounds, a, b, 0))
        return true;
    if (apart > reach || reach <= 0 || !am_box_along_line(bounds, a, b, reach))
        return false;
    int64_t most = (int64_t)reach * reach;
    if (square_to_box(a, bounds) <= most || square_to_box(b, bounds) <= most)
        return true;
    for (uint32_t i = 0; !am_same_point(a, b) && i < 4; i++)
        if (point_near_line(shape->corners[i], a, b, reach))
            return true;
    return false;
}

/* Whether all of a polygon is plainly out of reach of the endless line through a and b. */
static bool lies_to_one_side(const struct shape *shape, point a, point b, length reach)
{
    point line = am_minus(b, a);
    int64_t near = (int64_t)abs(reach) * (abs(line.x) + abs(line.y));
    bool left = true, right = true;
    for (uint32_t i = 0; i < shape->count; i++) {
        int64_t aside = am_cross(line, am_minus(shape->corners[i], a));
        left &= aside > near;
        right &= aside < -near;
    }
    return left || right;
}

bool am_shape_near_line(const struct shape *shape, point a, point b, length reach)
{
    if (shape->radius)
        return point_near_line(shape->corners[0], a, b, shape->radius + reach);
    if (shape->upright)
        return box_near_line(shape, a, b, reach);
    if (lies_to_one_side(shape, a, b, reach))
        return false;
    for (uint32_t i = 0; i < shape->count; i++)
        if (lines_cross(a, b, shape->corners[i], am_next_corner(shape, i)))
            return true;
    for (uint32_t i = 0; i < shape->count; i++) {
        point c = shape->corners[i], d = am_next_corner(shape, i);
        if (point_near_line(c, a, b, reach) || point_near_line(a, c, d, reach) ||
            point_near_line(b, c, d, reach))
            return true;
    }
    return am_shape_contains(shape, a);
}

struct crossings am_shape_crossings(const struct shape *shape, point from, point to, length reach)
{
    struct crossings crossings = {0};
    if (shape->radius && am_shape_near_line(shape, from, to, 0)) {
        length off_the_rim = am_distance(from, shape->corners[0]) - shape->radius;
        *(off_the_rim <= reach && -off_the_rim <= reach ? &crossings.near : &crossings.far) = true;
    }
    for (uint32_t i = 0; !shape->radius && i < shape->count; i++) {
        point c = shape->corners[i], d = am_next_corner(shape, i);
        if (lines_touch(from, to, c, d))
            *(point_near_line(from, c, d, reach) ? &crossings.near : &crossings.far) = true;
    }
    return crossings;
}

uint32_t am_find_crossings(const struct shape *shape, point a, point b, length whole,
                           length found[AM_MAX_POINTS])
{
    point line = am_minus(b, a);
    uint32_t count = 0;
    if (shape->radius && whole) {
        point out = am_minus(shape->corners[0], a);
        int64_t along = am_dot(line, out) / whole, aside = am_cross(line, out) / whole;
        int64_t square = (int64_t)shape->radius * shape->radius - aside * aside;
        if (square > 0) {
            found[count++] = (length)(along - am_root(square));
            found[count++] = (length)(along + am_root(square));
        }
        return count;
    }
    point c, d = am_minus(shape->corners[shape->count - 1], a);
    int64_t one, other = am_cross(line, d);
    for (uint32_t i = 0; i < shape->count; i++) {
        c = d;
        d = am_minus(shape->corners[i], a);
        one = other;
        other = am_cross(line, d);
        if (((one ^ other) >= 0 && one && other) || one == other)
            continue;
        int64_t ahead = other > one ? am_cross(c, d) : am_cross(d, c);
        uint64_t part = (uint64_t)ahead, all = (uint64_t)llabs(other - one);
        if (ahead >= 0 && part <= all)
            found[count++] = (length)((part * (uint64_t)whole + all / 2) / all);
    }
    return count;
}
