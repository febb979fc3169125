/* What a man stands on, and where he can walk (GR-3). */
#include "field/passage.h"

#include "base/compiler.h"

/* A ledge narrower than this gives no foothold. */
enum { FOOTHOLD = INCH / 20 };

/* So many that a part of the longest line is less than a foothold. */
enum { PARTS = 1 << 22 };

struct survey {
    const struct field *field;
    struct sweep base;
    length ceiling;  /* taller terrain is ignored */
    bool whole_line; /* only terrain that is under all of the line counts */
    am_id tallest;
    length height;
};

static bool is_taller(const struct survey *survey, const struct terrain *terrain, am_id id)
{
    return terrain->height > survey->height ||
           (terrain->height == survey->height && id < survey->tallest);
}

static bool note_if_taller(void *context, am_id id)
{
    struct survey *survey = context;
    const struct terrain *terrain = am_terrain_of(survey->field, id);
    struct sweep base = survey->base;
    if (is_taller(survey, terrain, id) && terrain->height <= survey->ceiling &&
        (survey->whole_line ? am_shape_holds_line(&terrain->outline, base.a, base.b)
                            : am_shape_near_line(&terrain->outline, base.a, base.b, base.reach))) {
        survey->tallest = id;
        survey->height = terrain->height;
    }
    return false;
}

static uint32_t in_the_way(struct gait gait)
{
    return gait.going == FLIGHT ? 1U << PARTITION : SHEER;
}

static length highest_step(struct gait gait, length standing)
{
    return gait.going == STAIRS ? standing + gait.climb : am_max(standing, gait.climb);
}

static struct survey tallest_under(const struct field *field, point a, point b, struct gait gait,
                                   length ceiling, bool whole_line)
{
    /* A base that only touches terrain is not on it. */
    struct survey survey = {field, {a, b, gait.radius - 1}, ceiling, whole_line, 0, 0};
    am_index_search(&field->index, survey.base, in_the_way(gait), note_if_taller, &survey);
    return survey;
}

am_id am_footing(const struct field *field, point at, length radius)
{
    return tallest_under(field, at, at, (struct gait){radius}, LONGEST, false).tallest;
}

am_id am_edge_under(const struct field *field, point at, length radius)
{
    am_id edge = am_footing(field, at, radius);
    const struct terrain *top = edge ? am_terrain_of(field, edge) : NULL;
    if (!top || top->form != SOLID)
        return edge;
    if (!AM_CORRECTED(field, JOINED_ROOFS))
        return am_shape_contains(&top->outline, at) ? 0 : edge;
    struct survey center = {field, {at, at, SKIN}, LONGEST};
    am_index_search(&field->index, center.base, 1U << SOLID, note_if_taller, &center);
    return center.height == top->height ? 0 : edge;
}

bool am_is_too_high(const struct field *field, struct gait gait, point from, point place)
{
    length height = tallest_under(field, place, place, gait, LONGEST, false).height;
    if (height <= highest_step(gait, tallest_under(field, from, from, gait, LONGEST, false).height))
        return false;
    for (am_id id = 0; gait.going == STAIRS && (id = am_next_terrain(field, id));) {
        const struct terrain *step = am_terrain_of(field, id);
        if (1U << step->form & SHEER && step->height < height &&
            step->height + gait.climb >= height)
            return false;
    }
    return true;
}

length am_elevation(const struct field *field, point at, length radius)
{
    struct survey survey = {field, {at, at, radius - 1}, LONGEST};
    am_index_search(&field->index, survey.base, LIFTS, note_if_taller, &survey);
    return survey.height;
}

/* The greatest height that could be gained if every step along the line came in the best order. */
static length highest_hope(const struct field *field, struct gait gait, length standing, point a,
                           point b)
{
    while (!am_within(a, b, FOOTHOLD)) {
        length step = tallest_under(field, a, b, gait, highest_step(gait, standing), false).height;
        if (step <= standing)
            break;
        standing = step;
    }
    return highest_step(gait, standing);
}

/* What he stands on at a stop along the line. Rounding can put the stop just off a roof that the
 * line has not quite left, so his last footing holds until he is well clear of it. */
static const struct terrain *keep_footing(const struct field *field, const struct terrain *last,
                                          point at, struct gait gait)
{
    am_id id = tallest_under(field, at, at, gait, LONGEST, false).tallest;
    const struct terrain *under = id ? am_terrain_of(field, id) : NULL;
    bool holds = last && (!under || last->height > under->height) &&
                 am_shape_near_line(&last->outline, at, at, gait.radius + 1);
    return holds ? last : under;
}

static point along(point a, point b, int32_t parts)
{
    return am_plus(a, am_scale(am_minus(b, a), parts, PARTS));
}

struct glance {
    struct survey survey;
    length climb;
    bool steps; /* something on the line is low enough to step onto, or is under its start */
};

static bool note_at_a_glance(void *context, am_id id)
{
    struct glance *glance = context;
    struct survey *survey = &glance->survey;
    const struct terrain *terrain = am_terrain_of(survey->field, id);
    struct sweep base = survey->base;
    bool is_low = terrain->height <= glance->climb, is_tallest = is_taller(survey, terrain, id);
    bool by_start = am_box_gap(terrain->outline.bounds, (box){base.a, base.a}) <= abs(base.reach);
    if (!(is_low || by_start || is_tallest) ||
        !am_shape_near_line(&terrain->outline, base.a, base.b, base.reach))
        return false;
    glance->steps |=
        is_low || (by_start && am_shape_near_line(&terrain->outline, base.a, base.a, base.reach));
    if (is_tallest) {
        survey->tallest = id;
        survey->height = terrain->height;
    }
    return false;
}

/* Stairs and roof edges are cut finer, by halves: the stretch being tried runs from `done` for
 * `stride` parts of the line. */
AM_APART static am_id obstacle_on_stairs(const struct field *field, struct gait gait, point a,
                                         point b)
{
    const struct terrain *footing = NULL;
    for (int32_t done = 0, stride = PARTS; done < PARTS;) {
        point from = along(a, b, done), to = along(a, b, done + stride);
        struct survey top = tallest_under(field, from, to, gait, LONGEST, false);
        if (top.height > gait.climb) {
            footing = keep_footing(field, footing, from, gait);
            if (top.height > highest_hope(field, gait, footing ? footing->height : 0, from, to))
                return top.tallest;
            length floor = tallest_under(field, from, to, gait, LONGEST, true).height;
            if (top.height > highest_step(gait, floor) && !am_within(from, to, FOOTHOLD)) {
                stride /= 2;
                continue;
            }
        }
        if (footing)
            footing = keep_footing(field, footing, along(a, b, done + stride / 2), gait);
        done += stride;
        stride = done & -done;
    }
    return 0;
}

/* Most lines are plainly open or plainly shut. */
am_id am_obstacle_between(const struct field *field, struct gait gait, point a, point b)
{
    struct glance glance = {{field, {a, b, gait.radius - 1}}, gait.climb};
    am_index_search(&field->index, glance.survey.base, in_the_way(gait), note_at_a_glance, &glance);
    if (glance.survey.height <= gait.climb)
        return 0;
    return glance.steps ? obstacle_on_stairs(field, gait, a, b) : glance.survey.tallest;
}

struct berth {
    const struct field *field;
    const struct figure *hull;
    length highest;
    am_id obstacle;
};

static bool note_if_fouled(void *context, am_id id)
{
    struct berth *berth = context;
    const struct terrain *terrain = am_terrain_of(berth->field, id);
    if (terrain->height > berth->highest && (!berth->obstacle || id < berth->obstacle) &&
        am_figure_near_shape(berth->hull, &terrain->outline, OVERLAP))
        berth->obstacle = id;
    return false;
}

am_id am_obstacle_under(const struct field *field, struct gait gait, const struct figure *hull)
{
    length standing = tallest_under(field, hull->at, hull->at, gait, LONGEST, false).height;
    struct berth berth = {field, hull, highest_step(gait, standing)};
    am_index_search(&field->index, (struct sweep){hull->at, hull->at, am_figure_span(hull)},
                    in_the_way(gait), note_if_fouled, &berth);
    return berth.obstacle;
}
