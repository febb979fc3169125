/* What a man stands on, and where he can walk (GR-3). */
#include "field/passage.h"

/* A ledge narrower than this gives no foothold. */
enum { FOOTHOLD = INCH / 20 };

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
static length highest_hope(const struct field *field, struct gait gait, point a, point b)
{
    length standing = am_elevation(field, a, gait.radius);
    while (!am_within(a, b, FOOTHOLD)) {
        length step = tallest_under(field, a, b, gait.radius, standing + gait.climb, false).height;
        if (step <= standing)
            break;
        standing = step;
    }
    return standing + gait.climb;
}

/* Most lines are plainly open or plainly shut. Only stairs and roof edges are cut finer, and the
 * longest line is down to a foothold in 21 halvings. */
am_id am_obstacle_between(const struct field *field, struct gait gait, point a, point b)
{
    point stops[32] = {b};
    for (int count = 1; count;) {
        point stop = stops[count - 1];
        struct survey top = tallest_under(field, a, stop, gait.radius, LONGEST, false);
        if (top.height > gait.climb) {
            if (top.height > highest_hope(field, gait, a, stop))
                return top.tallest;
            length floor = tallest_under(field, a, stop, gait.radius, LONGEST, true).height;
            if (top.height > floor + gait.climb && !am_within(a, stop, FOOTHOLD)) {
                stops[count++] = (point){(a.x + stop.x) / 2, (a.y + stop.y) / 2};
                continue;
            }
        }
        a = stop;
        count--;
    }
    return 0;
}
