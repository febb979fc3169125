/* Going round one obstacle at a time, with no search. */
#include "field/steering.h"

enum { MOST_LOOKS = 12 };

static void go_round_circle(point center, length radius, struct corners *round)
{
    /* An octagon's corners are 1.083 times as far out as its sides. */
    length out = radius + radius / 12 + 1, slant = (length)(((int64_t)out * 46341 + 32768) >> 16);
    point straight = {out, 0}, diagonal = {slant, slant};
    for (int quarter = 0; quarter < 4; quarter++) {
        round->at[round->count++] = am_plus(center, straight);
        round->at[round->count++] = am_plus(center, diagonal);
        straight = (point){-straight.y, straight.x};
        diagonal = (point){-diagonal.y, diagonal.x};
    }
}

/* Each edge is pushed out and lengthened by the clearance. At a right angle the two ends meet. */
static void go_round_polygon(const struct shape *shape, length clear, struct corners *round)
{
    point before = shape->corners[shape->count - 1];
    point in = am_scale(am_minus(shape->corners[0], before), clear,
                        am_distance(before, shape->corners[0]));
    for (uint32_t i = 0; i < shape->count; i++) {
        point at = shape->corners[i], after = am_next_corner(shape, i);
        point out = am_scale(am_minus(after, at), clear, am_distance(at, after));
        point one = am_plus(at, (point){in.x + in.y, in.y - in.x});
        point other = am_plus(at, (point){out.y - out.x, -out.x - out.y});
        if (am_cross(in, out) > 0) {
            round->at[round->count++] = one;
            round->at[round->count] = other;
            round->count += !am_within(one, other, CLEARANCE / 2);
        }
        in = out;
    }
}

void am_corners_round(const struct shape *shape, length clear, struct corners *round)
{
    round->count = 0;
    if (shape->radius) {
        go_round_circle(shape->corners[0], shape->radius + clear, round);
    } else if (shape->upright) {
        point low = am_minus(shape->bounds.low, (point){clear, clear}),
              high = am_plus(shape->bounds.high, (point){clear, clear});
        round->at[round->count++] = low;
        round->at[round->count++] = (point){high.x, low.y};
        round->at[round->count++] = high;
        round->at[round->count++] = (point){low.x, high.y};
    } else {
        go_round_polygon(shape, clear, round);
    }
}

/* The outermost corner, as seen from here, on the side where the obstacle sticks out less. Each
 * step that way makes it stick out less still, so a mover does not change his mind. */
static bool corner_to_make_for(const struct field *field, const struct corners *round, point from,
                               point goal, point *corner)
{
    point line = am_minus(goal, from), outermost[2] = {line, line};
    int64_t sticks_out[2] = {0};
    bool off_field[2] = {0};
    for (uint32_t i = 0; i < round->count; i++) {
        point out = am_minus(round->at[i], from);
        int64_t aside = am_cross(line, out);
        bool left = aside > 0;
        if (am_dot(out, out) <= CLEARANCE)
            continue;
        outermost[left] = (am_cross(outermost[left], out) > 0) == left ? out : outermost[left];
        sticks_out[left] = llabs(aside) > sticks_out[left] ? llabs(aside) : sticks_out[left];
        off_field[left] |= !am_on_field(field, round->at[i]);
    }
    bool left = off_field[false] || (!off_field[true] && sticks_out[true] < sticks_out[false]);
    *corner = am_plus(from, outermost[left]);
    return !off_field[left] && sticks_out[left];
}

/* A goal on the obstacle would have him circle it for ever. */
static bool is_under(const struct shape *outline, point goal, length radius)
{
    return (outline->radius || am_box_gap(outline->bounds, (box){goal, goal}) < radius) &&
           am_shape_near_line(outline, goal, goal, radius - 1);
}

enum steering am_steer(const struct field *field, struct gait gait, length margin, point start,
                       point goal, length wanted, struct path *way)
{
    length clear = gait.radius + margin + CLEARANCE;
    point mark = goal;
    way->count = 0;
    for (int look = 0; look < MOST_LOOKS; look++) {
        am_id obstacle = am_obstacle_between(field, gait, start, mark);
        struct corners round;
        if (obstacle) {
            const struct shape *outline = &am_terrain_of(field, obstacle)->outline;
            if (field->least_gap < 2 * clear || is_under(outline, goal, gait.radius))
                return NEEDS_A_SEARCH;
            am_corners_round(outline, clear, &round);
            if (!corner_to_make_for(field, &round, start, mark, &mark))
                return NEEDS_A_SEARCH;
            continue;
        }
        way->points[way->count++] = mark;
        if (am_same_point(mark, goal))
            return ARRIVES;
        if ((wanted -= am_distance(start, mark)) < 0)
            return GETS_FAR_ENOUGH;
        start = mark;
        mark = goal;
    }
    return NEEDS_A_SEARCH;
}
