/* Finding a way round obstacles: A* over their corners.
 *
 * Both the corners and the lines between them are found lazily. A line is tested only when it is
 * the most promising, and an obstacle's corners join the search only once it has blocked one. So
 * the work follows what is in the way, not what is on the field, and needs no heap.
 *
 * That settles nearly every route. A maze, a tight gap or a stair goes to track_search.c. */
#include "field/route.h"

#include "base/compiler.h"
#include "field/steering.h"
#include "field/track_search.h"

#include <string.h>

enum { MOST_CORNERS = 256, MOST_TESTS = 2048, START = 0, GOAL = 1 };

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
    struct errand errand;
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
    if (search->count == MOST_CORNERS || !am_on_field(search->errand.field, at))
        return;
    struct corner *corner = &search->corners[search->count];
    *corner = (struct corner){
        .at = at, .to_goal = am_distance(at, search->errand.goal), .sure.walked = INT32_MAX};
    choose_parent(search, corner);
    search->count++;
}

static void go_round(struct search *search, am_id obstacle)
{
    struct corners round;
    if (has(search->known, obstacle))
        return;
    include(search->known, obstacle);
    am_corners_round(&am_terrain_of(search->errand.field, obstacle)->outline, search->errand.clear,
                     &round);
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

static bool is_buried(const struct search *search, point at, am_id obstacle)
{
    const struct ground *ground = search->errand.ground;
    length cost;
    return am_footing(search->errand.field, at, search->errand.gait.radius) == obstacle ||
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
                         : am_barrier_between(&search->errand, from->at, corner->at, &cost);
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
static void go_on_toward_goal(const struct errand *errand, struct path *way)
{
    point from = am_path_end(errand->start, way);
    length open = 0, shut = am_distance(from, errand->goal);
    while (shut - open > CLEARANCE) {
        length middle = (open + shut) / 2, cost;
        if (am_barrier_between(errand, from, am_toward(from, errand->goal, middle), &cost))
            shut = middle;
        else
            open = middle;
    }
    if (open > 2 * CLEARANCE && way->count < AM_MAX_POINTS)
        way->points[way->count++] = am_toward(from, errand->goal, open - CLEARANCE);
}

/* NO_WAY here means only that these corners give none. */
AM_APART static enum finding search_corners(const struct errand *errand, struct path *way)
{
    const struct ground *ground = errand->ground;
    struct search search; /* large, so only what is used is cleared */
    search.errand = *errand;
    search.count = 1;
    memset(search.known, 0, (errand->field->count / 32 + 1) * sizeof *search.known);
    search.corners[START] = (struct corner){.at = errand->start,
                                            .to_goal = am_distance(errand->start, errand->goal),
                                            .progress = REACHED};
    add_corner(&search, errand->goal);
    for (uint32_t i = 0; ground && i < ground->waypoint_count; i++)
        add_corner(&search, ground->waypoints[i]);

    int nearest = START, next = START;
    for (int tests = 0; tests < MOST_TESTS && search.count < MOST_CORNERS && nearest != GOAL;
         tests++) {
        if ((next = most_promising(&search)) < 0)
            break;
        try_line_to(&search, next);
        if (search.corners[next].progress == REACHED &&
            (next == GOAL || search.corners[next].to_goal < search.corners[nearest].to_goal))
            nearest = next;
    }
    retrace(&search, nearest, way);
    return nearest == GOAL ? WAY_FOUND : next < 0 ? NO_WAY : UNDECIDED;
}

static bool is_plainly_shut(const struct errand *errand)
{
    const struct ground *ground = errand->ground;
    length cost;
    return am_is_too_high(errand->field, errand->gait, errand->start, errand->goal) ||
           (ground && ground->toll(ground->context, errand->goal, errand->goal, &cost) &&
            !ground->toll(ground->context, errand->start, errand->start, &cost));
}

enum finding am_find_way(const struct field *field, struct gait gait, const struct ground *ground,
                         length margin, point start, point goal, struct path *way)
{
    goal =
        (point){am_min(am_max(goal.x, 0), field->size.x), am_min(am_max(goal.y, 0), field->size.y)};
    struct errand errand = {field, gait, ground, gait.radius + margin + CLEARANCE, start, goal};
    enum finding finding = search_corners(&errand, way);
    if (finding == UNDECIDED)
        finding = am_search_tracks(&errand, WIDE, way);
    if (finding == WAY_FOUND)
        return finding;
    if (finding == NO_WAY && !is_plainly_shut(&errand)) {
        struct path tight;
        if ((finding = am_search_tracks(&errand, TIGHT, &tight)) == WAY_FOUND) {
            am_path_copy(way, &tight);
            return finding;
        }
    }
    go_on_toward_goal(&errand, way);
    return finding;
}
