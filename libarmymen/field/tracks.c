/* Straight tracks that reach every part of a field, for finding a way.
 *
 * A track runs round each piece of terrain, and a lattice covers the field. A tie joins each piece,
 * the start and the goal to the lattice. So any stretch of open ground has tracks all round its
 * border, and they are joined to those round every island in it. Tracks are laid with no thought of
 * what they run into: the search tries each step. */
#include "field/tracks.h"

#include "base/error.h"
#include "field/steering.h"

enum { MOST_TRACKS = 1 << 20, MOST_LATTICE = 48, MOST_SIDES = 256 };

/* How far a track keeps from a line that it must be on one side of, whatever the rounding. */
enum { HAIR = 3 };

static void lay(struct plan *plan, point a, point b)
{
    if (plan->status || am_same_point(a, b))
        return;
    if (plan->count == MOST_TRACKS)
        plan->status = AM_LIMIT;
    else if (plan->count == plan->capacity)
        plan->status =
            am_reserve(&plan->tracks, &plan->capacity, plan->count + 1, sizeof *plan->tracks, NULL);
    if (!plan->status)
        plan->tracks[plan->count++] = a.x <= b.x ? (struct track){a, b} : (struct track){b, a};
}

static void lay_lattice(struct plan *plan)
{
    const struct field *field = plan->errand->field;
    point size = field->size;
    length lines = am_min(1 + (length)am_root(field->count), MOST_LATTICE);
    plan->cell = (point){size.x / lines + 1, size.y / lines + 1};
    for (length i = 0; i <= lines; i++) {
        point at = {am_min(i * plan->cell.x, size.x), am_min(i * plan->cell.y, size.y)};
        lay(plan, (point){at.x, 0}, (point){at.x, size.y});
        lay(plan, (point){0, at.y}, (point){size.x, at.y});
    }
}

/* Four ways out, each far enough to meet the lattice. */
static void tie_place(struct plan *plan, point at)
{
    lay(plan, at, (point){at.x - plan->cell.x, at.y});
    lay(plan, at, (point){at.x + plan->cell.x, at.y});
    lay(plan, at, (point){at.x, at.y - plan->cell.y});
    lay(plan, at, (point){at.x, at.y + plan->cell.y});
}

/* Westward from the westernmost point, so that a chain of ties cannot come round to its start. */
static void tie_shape(struct plan *plan, const struct shape *shape)
{
    point west = shape->corners[0];
    for (uint32_t i = 1; i < shape->count; i++)
        west = shape->corners[i].x < west.x ? shape->corners[i] : west;
    west.x -= shape->radius;
    length beyond = west.x - 2 * plan->errand->clear;
    lay(plan, (point){west.x + 2 * HAIR, west.y},
        (point){beyond - beyond % plan->cell.x - 1, west.y});
}

/* Straight sides that keep just outside an arc, from the last point laid. */
static point lay_arc(struct plan *plan, point last, point center, length radius, angle from,
                     angle sweep)
{
    /* With 1.6 sides to the circle for each root of the radius, corners stick out by 2. */
    length circle = am_min(4 + 8 * (length)am_root(radius) / 5, MOST_SIDES);
    length sides = 1 + sweep * circle / FULL_CIRCLE;
    point half = am_direction(sweep / (2 * sides) + 1), whole = am_direction(0);
    point out = {1 + (length)((int64_t)(radius + 1) * whole.x / half.x), 0};
    for (length i = 0; i < sides; i++) {
        point next = am_plus(center, am_rotate(out, from + sweep * (2 * i + 1) / (2 * sides)));
        lay(plan, last, next);
        last = next;
    }
    return last;
}

/* From an edge to its track. Only on a slant does rounding need allowing for. */
static point shift_of(point a, point b, length out)
{
    point edge = am_minus(b, a);
    return am_minus(am_toward(a, am_plus(a, (point){edge.y, -edge.x}), out + (edge.x && edge.y)),
                    a);
}

/* That far outside the outline, or inside it if that is negative. */
static void lay_tight(struct plan *plan, const struct shape *shape, length out)
{
    if (shape->radius && shape->radius + out > 0) {
        point center = shape->corners[0], east = {center.x + shape->radius + out + 1, center.y};
        lay(plan, lay_arc(plan, east, center, shape->radius + out, 0, FULL_CIRCLE), east);
    }
    for (uint32_t i = 0; !shape->radius && i < shape->count; i++) {
        point a = shape->corners[i], b = am_next_corner(shape, i),
              c = shape->corners[(i + 2) % shape->count];
        point shift = shift_of(a, b, out), last = am_plus(b, shift);
        lay(plan, am_plus(a, shift), last);
        if (out > HAIR && am_cross(am_minus(b, a), am_minus(c, b)) > 0) {
            angle from = am_bearing(a, b);
            last = lay_arc(plan, last, b, out, from - HALF_CIRCLE / 2,
                           am_wrap_angle(am_bearing(b, c) - from));
        }
        lay(plan, last, am_plus(b, shift_of(b, c, out)));
    }
}

static void lay_wide(struct plan *plan, const struct shape *shape)
{
    struct corners round;
    if (!shape->radius && !shape->convex) {
        lay_tight(plan, shape, plan->errand->clear);
        return;
    }
    am_corners_round(shape, plan->errand->clear, &round);
    for (uint32_t i = 0; i < round.count; i++)
        lay(plan, round.at[i], round.at[(i + 1) % round.count]);
}

/* Whether anything is low enough to start a stair. */
static bool has_steps(const struct errand *errand)
{
    const struct field *field = errand->field;
    for (am_id id = 0; (id = am_next_terrain(field, id));)
        if (1U << am_terrain_of(field, id)->form & SHEER &&
            am_terrain_of(field, id)->height <= errand->gait.climb)
            return true;
    return false;
}

static void lay_terrain(struct plan *plan, enum spacing spacing)
{
    const struct errand *errand = plan->errand;
    const struct field *field = errand->field;
    length radius = errand->gait.radius;
    bool climbs = spacing == TIGHT && ((errand->gait.going == STAIRS && has_steps(errand)) ||
                                       am_footing(field, errand->start, radius));
    for (am_id id = 0; (id = am_next_terrain(field, id));) {
        const struct terrain *terrain = am_terrain_of(field, id);
        const struct shape *shape = &terrain->outline;
        bool sheer = 1U << terrain->form & SHEER;
        if (!sheer && !errand->ground)
            continue;
        tie_shape(plan, shape);
        if (spacing == WIDE) {
            lay_wide(plan, shape);
            continue;
        }
        lay_tight(plan, shape, radius);
        if (sheer && climbs)
            lay_tight(plan, shape, radius - 2 * HAIR);
        if (errand->ground) {
            lay_tight(plan, shape, HAIR);
            lay_tight(plan, shape, -HAIR);
        }
    }
}

struct plan am_lay_tracks(const struct errand *errand, enum spacing spacing)
{
    struct plan plan = {errand};
    lay_lattice(&plan);
    tie_place(&plan, errand->start);
    tie_place(&plan, errand->goal);
    for (uint32_t i = 0; errand->ground && i < errand->ground->waypoint_count; i++)
        tie_place(&plan, errand->ground->waypoints[i]);
    lay_terrain(&plan, spacing);
    return plan;
}
