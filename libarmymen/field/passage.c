/* What a man stands on, and where he can walk (GR-3). */
#include "field/passage.h"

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

static bool note_if_taller(void *context, am_id id)
{
    struct survey *survey = context;
    const struct terrain *terrain = am_terrain_of(survey->field, id);
    struct sweep base = survey->base;
    bool taller = terrain->height > survey->height ||
                  (terrain->height == survey->height && id < survey->tallest);
    if (taller && terrain->height <= survey->ceiling &&
        (survey->whole_line ? am_shape_holds_line(&terrain->outline, base.a, base.b)
                            : am_shape_near_line(&terrain->outline, base.a, base.b, base.reach))) {
        survey->tallest = id;
        survey->height = terrain->height;
    }
    return false;
}

static struct survey tallest_under(const struct field *field, point a, point b, length radius,
                                   length ceiling, bool whole_line)
{
    /* A base that only touches terrain is not on it. */
    struct survey survey = {field, {a, b, radius - 1}, ceiling, whole_line, 0, 0};
    am_index_search(&field->index, survey.base, 1U << SOLID, note_if_taller, &survey);
    return survey;
}

am_id am_footing(const struct field *field, point at, length radius)
{
    return tallest_under(field, at, at, radius, LONGEST, false).tallest;
}

length am_elevation(const struct field *field, point at, length radius)
{
    return tallest_under(field, at, at, radius, LONGEST, false).height;
}

/* The greatest height that could be gained if every step along the line came in the best order. */
static length highest_hope(const struct field *field, struct gait gait, length standing, point a,
                           point b)
{
    while (!am_within(a, b, FOOTHOLD)) {
        length step = tallest_under(field, a, b, gait.radius, standing + gait.climb, false).height;
        if (step <= standing)
            break;
        standing = step;
    }
    return standing + gait.climb;
}

/* What he stands on at a stop along the line. Rounding can put the stop just off a roof that the
 * line has not quite left, so his last footing holds until he is well clear of it. */
static const struct terrain *keep_footing(const struct field *field, const struct terrain *last,
                                          point at, length radius)
{
    am_id id = am_footing(field, at, radius);
    const struct terrain *under = id ? am_terrain_of(field, id) : NULL;
    bool holds = last && (!under || last->height > under->height) &&
                 am_shape_near_line(&last->outline, at, at, radius + 1);
    return holds ? last : under;
}

static point along(point a, point b, int32_t parts)
{
    return am_plus(a, am_scale(am_minus(b, a), parts, PARTS));
}

/* Most lines are plainly open or plainly shut. Only stairs and roof edges are cut finer, by halves:
 * the stretch being tried runs from `done` for `stride` parts of the line. */
am_id am_obstacle_between(const struct field *field, struct gait gait, point a, point b)
{
    const struct terrain *footing = NULL;
    for (int32_t done = 0, stride = PARTS; done < PARTS;) {
        point from = along(a, b, done), to = along(a, b, done + stride);
        struct survey top = tallest_under(field, from, to, gait.radius, LONGEST, false);
        if (top.height > gait.climb) {
            footing = keep_footing(field, footing, from, gait.radius);
            if (top.height > highest_hope(field, gait, footing ? footing->height : 0, from, to))
                return top.tallest;
            length floor = tallest_under(field, from, to, gait.radius, LONGEST, true).height;
            if (top.height > floor + gait.climb && !am_within(from, to, FOOTHOLD)) {
                stride /= 2;
                continue;
            }
        }
        if (footing)
            footing = keep_footing(field, footing, along(a, b, done + stride / 2), gait.radius);
        done += stride;
        stride = done & -done;
    }
    return 0;
}
