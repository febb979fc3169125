/* Finding a way round obstacles: A* over their corners.
 *
 * Both the corners and the lines between them are found lazily. A line is tested only when it is
 * the most promising, and an obstacle's corners join the search only once it has blocked one. So
 * the work follows what is in the way, not what is on the field, and needs no heap. */
#include "field/route.h"

#include "field/steering.h"

#include <string.h>

enum { MOST_CORNERS = 512, MOST_TESTS = 16384, START = 0, GOAL = 1 };

enum progress { OPEN, REACHED, BURIED };

/* A way to a corner: its last line is from the parent. */
struct approach {
    length walked; /* INT32_MAX if there is none */
    int parent;
};

struct corner {
    point at;
    length to_goal;
    struct approach best; /* as if its last line were no slower than it is long, until tested */
    struct approach sure; /* the best of those whose last line has been tested, and proved slow */
    enum progress progress;
    uint32_t tested[MOST_CORNERS / 32]; /* the corners from which the line is blocked or slow */
};

struct search {
    const struct field *field;
    struct gait gait;
    const struct ground *ground;
    length margin;
    point goal;
    int count;
    uint32_t known[AM_MAX_TERRAIN / 32 + 1];
    struct corner corners[MOST_CORNERS];
};

static bool has(const uint32_t *set, uint32_t member)
{
    return set[member / 32] >> member % 32 & 1;
}

static void include(uint32_t *set, uint32_t member)
{
    set[member / 32] |= 1U << member % 32;
}

static void consider_parent(struct search *search, struct corner *corner, int parent)
{
    const struct corner *from = &search->corners[parent];
    if (from->progress != REACHED || has(corner->tested, (uint32_t)parent))
        return;
    int64_t walked = (int64_t)from->best.walked + am_distance(from->at, corner->at);
    if (walked < corner->best.walked)
        corner->best = (struct approach){(length)walked, parent};
}

static void choose_parent(struct search *search, struct corner *corner)
{
    corner->best = corner->sure;
    for (int parent = 0; parent < search->count; parent++)
        consider_parent(search, corner, parent);
}

static void add_corner(struct search *search, point at)
{
    if (search->count == MOST_CORNERS || !am_on_field(search->field, at))
        return;
    struct corner *corner = &search->corners[search->count];
    *corner = (struct corner){
        .at = at, .to_goal = am_distance(at, search->goal), .sure.walked = INT32_MAX};
    choose_parent(search, corner);
    search->count++;
}

static void go_round(struct search *search, am_id obstacle)
{
    struct corners round;
    if (has(search->known, obstacle))
        return;
    include(search->known, obstacle);
    am_corners_round(&am_terrain_of(search->field, obstacle)->outline,
                     search->gait.radius + search->margin, &round);
    for (uint32_t i = 0; i < round.count; i++)
        add_corner(search, round.at[i]);
}

static int most_promising(const struct search *search)
{
    int best = -1;
    int64_t shortest = INT32_MAX;
    for (int i = 0; i < search->count; i++) {
        const struct corner *corner = &search->corners[i];
        if (corner->progress == OPEN && (int64_t)corner->best.walked + corner->to_goal < shortest) {
            shortest = (int64_t)corner->best.walked + corner->to_goal;
            best = i;
        }
    }
    return best;
}

static am_id barrier_between(const struct search *search, point a, point b, length *cost)
{
    const struct ground *ground = search->ground;
    am_id obstacle = am_obstacle_between(search->field, search->gait, a, b);
    return obstacle || !ground ? obstacle : ground->toll(ground->context, a, b, cost);
}

static bool is_buried(const struct search *search, point at, am_id obstacle)
{
    const struct ground *ground = search->ground;
    length cost;
    return am_footing(search->field, at, search->gait.radius) == obstacle ||
           (ground && ground->toll(ground->context, at, at, &cost));
}

static void reach(struct search *search, int number)
{
    search->corners[number].progress = REACHED;
    for (int i = 0; i < search->count; i++)
        if (search->corners[i].progress == OPEN)
            consider_parent(search, &search->corners[i], number);
}

static void try_line_to(struct search *search, int number)
{
    struct corner *corner = &search->corners[number];
    const struct corner *from = &search->corners[corner->best.parent];
    length cost = 0;
    am_id obstacle = corner->best.walked == corner->sure.walked
                         ? 0
                         : barrier_between(search, from->at, corner->at, &cost);
    int64_t walked = (int64_t)from->best.walked + cost;
    if (!obstacle && walked <= corner->best.walked) {
        reach(search, number);
        return;
    }
    include(corner->tested, (uint32_t)corner->best.parent);
    if (!obstacle && walked < corner->sure.walked)
        corner->sure = (struct approach){(length)walked, corner->best.parent};
    if (obstacle && number != GOAL && is_buried(search, corner->at, obstacle))
        corner->progress = BURIED;
    else
        choose_parent(search, corner);
    if (obstacle)
        go_round(search, obstacle);
}

static void retrace(const struct search *search, int end, struct path *way)
{
    uint32_t turns = 0;
    for (int i = end; i != START; i = search->corners[i].best.parent)
        turns++;
    way->count = turns < AM_MAX_POINTS ? turns : AM_MAX_POINTS;
    for (int i = end; i != START; i = search->corners[i].best.parent)
        if (--turns < AM_MAX_POINTS)
            way->points[turns] = search->corners[i].at;
}

/* From the last corner that can be reached, straight on until something is in the way. */
static void go_on_toward_goal(const struct search *search, point from, struct path *way)
{
    length open = 0, shut = am_distance(from, search->goal);
    while (shut - open > CLEARANCE) {
        length middle = (open + shut) / 2, cost;
        if (barrier_between(search, from, am_toward(from, search->goal, middle), &cost))
            shut = middle;
        else
            open = middle;
    }
    if (open > 2 * CLEARANCE && way->count < AM_MAX_POINTS)
        way->points[way->count++] = am_toward(from, search->goal, open - CLEARANCE);
}

bool am_find_way(const struct field *field, struct gait gait, const struct ground *ground,
                 length margin, point start, point goal, struct path *way)
{
    goal =
        (point){am_min(am_max(goal.x, 0), field->size.x), am_min(am_max(goal.y, 0), field->size.y)};

    struct search search; /* large, so only what is used is cleared */
    search.field = field;
    search.gait = gait;
    search.ground = ground;
    search.margin = margin + CLEARANCE;
    search.goal = goal;
    search.count = 1;
    memset(search.known, 0, (field->count / 32 + 1) * sizeof *search.known);
    search.corners[START] =
        (struct corner){.at = start, .to_goal = am_distance(start, goal), .progress = REACHED};
    add_corner(&search, goal);
    for (uint32_t i = 0; ground && i < ground->waypoint_count; i++)
        add_corner(&search, ground->waypoints[i]);

    int nearest = START;
    for (int tests = 0; tests < MOST_TESTS && nearest != GOAL; tests++) {
        int next = most_promising(&search);
        if (next < 0)
            break;
        try_line_to(&search, next);
        if (search.corners[next].progress == REACHED &&
            (next == GOAL || search.corners[next].to_goal < search.corners[nearest].to_goal))
            nearest = next;
    }
    retrace(&search, nearest, way);
    if (nearest != GOAL)
        go_on_toward_goal(&search, search.corners[nearest].at, way);
    return nearest == GOAL;
}
