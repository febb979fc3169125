/* GR-15: ground that bars or slows a way, and the crossings that carry one over it. */
#include "field/ground.h"

static bool bars(const struct terrain *terrain, enum traveler who)
{
    return terrain->passage == BARRED || (terrain->passage == ON_FOOT_ONLY && who == A_VEHICLE);
}

struct sample {
    const struct field *field;
    enum traveler who;
    point at;
    struct underfoot ground, crossing; /* a cost of 0 while there is none */
};

static bool note_ground(void *context, am_id id)
{
    struct sample *sample = context;
    const struct terrain *terrain = am_terrain_of(sample->field, id);
    struct underfoot *found = terrain->passage == CROSSING ? &sample->crossing : &sample->ground;
    if (!am_terrain_holds(terrain, sample->at))
        return false;
    found->cost = am_max(found->cost, terrain->cost);
    if (bars(terrain, sample->who) && (!found->barred_by || id < found->barred_by))
        found->barred_by = id;
    return false;
}

static struct underfoot result_of(const struct sample *sample)
{
    struct underfoot found = sample->crossing.cost ? sample->crossing : sample->ground;
    found.cost = am_max(found.cost, USUAL_COST);
    return found;
}

static bool is_plain(const struct field *field, enum traveler who)
{
    return !field->has_ground || who == A_FLYER;
}

struct underfoot am_underfoot(const struct field *field, enum traveler who, point at)
{
    struct sample sample = {field, who, at};
    if (!is_plain(field, who))
        am_index_search(&field->index, (struct sweep){at, at}, GROUND, note_ground, &sample);
    return result_of(&sample);
}

static struct underfoot under_stretch(const struct stretch *line, enum traveler who)
{
    struct sample sample = {line->field, who, line->middle};
    am_visit_stretch(line, note_ground, &sample);
    return result_of(&sample);
}

static bool is_crossing_near(void *context, am_id id)
{
    const struct sample *sample = context;
    const struct terrain *terrain = am_terrain_of(sample->field, id);
    return terrain->passage == CROSSING &&
           am_shape_near_line(&terrain->outline, sample->at, sample->at, 2 * HAIR);
}

bool am_is_bridged(const struct stretch *line)
{
    const point points[] = {am_toward(line->a, line->b, line->from), line->middle,
                            am_toward(line->a, line->b, line->to)};
    bool bridged = true;
    for (int i = 0; i < 3 && bridged; i++)
        bridged = am_index_search(&line->field->index,
                                  (struct sweep){points[i], points[i], 2 * HAIR}, GROUND,
                                  is_crossing_near, &(struct sample){line->field, .at = points[i]});
    return bridged;
}

static am_id first_bar(const struct field *field, enum traveler who, struct sweep way, bool *wading)
{
    struct stretch line;
    for (am_begin_stretches(&line, field, GROUND, way.a, way.b);
         line.along.count && am_next_stretch(&line);) {
        am_id bar = under_stretch(&line, who).barred_by;
        if (bar && !*wading && !am_is_bridged(&line))
            return bar;
        *wading &= bar || line.to - line.from <= HAIR;
    }
    return 0;
}

am_id am_ground_between(const struct field *field, enum traveler who, point a, point b)
{
    if (is_plain(field, who))
        return 0;
    bool waded = am_underfoot(field, who, a).barred_by, wading = waded;
    am_id bar = first_bar(field, who, (struct sweep){a, b}, &wading);
    if (!bar && !wading)
        bar = am_underfoot(field, who, b).barred_by;
    if (bar || waded || !first_bar(field, who, am_line_beside(a, b, 1), &wading))
        return bar;
    return first_bar(field, who, am_line_beside(a, b, -1), &wading);
}

/* Walks until the budget is spent. Both are in hundredths of a length. */
static length walk(const struct field *field, enum traveler who, point at, const struct path *path,
                   int64_t budget, int64_t *spent)
{
    length walked = 0;
    *spent = 0;
    for (uint32_t i = 0; i < path->count; at = path->points[i++]) {
        struct stretch line;
        for (am_begin_stretches(&line, field, GROUND, at, path->points[i]);
             am_next_stretch(&line);) {
            int64_t cost = under_stretch(&line, who).cost, span = line.to - line.from;
            if (*spent + span * cost > budget)
                return walked + (length)((budget - *spent) / cost);
            *spent += span * cost;
            walked += (length)span;
        }
    }
    return walked;
}

/* Legs are rounded down one by one here, and together in a path's length. So only the extra counts.
 */
length am_ground_cost(const struct field *field, enum traveler who, point start,
                      const struct path *path)
{
    length whole = am_path_length(start, path);
    int64_t spent;
    if (is_plain(field, who))
        return whole;
    length walked = walk(field, who, start, path, INT64_MAX, &spent);
    int64_t extra = spent / USUAL_COST - walked;
    return whole + (length)(extra < 2 * FARTHEST ? extra : 2 * FARTHEST);
}

length am_ground_afford(const struct field *field, enum traveler who, point start,
                        const struct path *path, length cost)
{
    int64_t spent;
    length whole = am_path_length(start, path);
    if (is_plain(field, who) || am_ground_cost(field, who, start, path) <= cost)
        return am_min(whole, cost);

    /* Cutting a path moves its end a little, and so where it crosses each outline. */
    length most = walk(field, who, start, path, (int64_t)cost * USUAL_COST, &spent);
    for (length back = 1; most > 0; most -= back, back *= 2) {
        struct path cut = *path;
        am_path_trim(start, &cut, most);
        if (am_ground_cost(field, who, start, &cut) <= cost)
            return most;
    }
    return 0;
}

static int64_t detour(const struct waypoints *waypoints, point by)
{
    return (int64_t)am_distance(waypoints->start, by) + am_distance(by, waypoints->goal);
}

void am_add_waypoint(struct waypoints *waypoints, point at)
{
    if (waypoints->count < MOST_WAYPOINTS) {
        waypoints->all[waypoints->count++] = at;
        return;
    }
    point *worst = waypoints->all;
    for (point *each = worst; each < waypoints->all + MOST_WAYPOINTS; each++)
        worst = detour(waypoints, *each) > detour(waypoints, *worst) ? each : worst;
    *worst = detour(waypoints, at) < detour(waypoints, *worst) ? at : *worst;
}

void am_add_crossing(struct waypoints *waypoints, const struct shape *crossing)
{
    point center = am_box_center(am_shape_bounds(crossing));
    am_add_waypoint(waypoints, center);
    for (uint32_t i = 0; !crossing->radius && i < crossing->count; i++)
        am_add_waypoint(waypoints, am_toward(am_middle_of_edge(crossing, i), center, -NUDGE));
}

/* It may be quicker to go round slow ground. These never crowd a crossing out. */
static void add_corners(struct ground_survey *survey, const struct terrain *terrain)
{
    box bounds = am_shape_bounds(&terrain->outline);
    for (int i = 0;
         i < 4 && !bars(terrain, survey->who) && survey->waypoints.count < MOST_WAYPOINTS; i++)
        am_add_waypoint(&survey->waypoints,
                        (point){i % 2 ? bounds.low.x - NUDGE : bounds.high.x + NUDGE,
                                i / 2 ? bounds.low.y - NUDGE : bounds.high.y + NUDGE});
}

static am_id toll(const void *context, point a, point b, length *cost)
{
    const struct ground_survey *survey = context;
    am_id bar = am_same_point(a, b) ? am_underfoot(survey->field, survey->who, a).barred_by
                                    : am_ground_between(survey->field, survey->who, a, b);
    *cost = bar ? 0 : am_ground_cost(survey->field, survey->who, a, &(struct path){1, {b}});
    return bar;
}

struct ground am_survey_ground(struct ground_survey *survey)
{
    const struct field *field = survey->field;
    struct waypoints *waypoints = &survey->waypoints;
    for (am_id id = 0; (id = am_next_terrain(field, id));)
        if (am_terrain_of(field, id)->passage == CROSSING)
            am_add_crossing(waypoints, &am_terrain_of(field, id)->outline);
    for (am_id id = 0; (id = am_next_terrain(field, id));)
        if (am_terrain_of(field, id)->cost > USUAL_COST &&
            am_shape_near_line(&am_terrain_of(field, id)->outline, waypoints->start,
                               waypoints->goal, 0))
            add_corners(survey, am_terrain_of(field, id));
    return (struct ground){toll, survey, waypoints->all, waypoints->count};
}
