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

/* A set has a bit for each corner, or for each piece of terrain. */
enum { WORD = 64, CORNER_WORDS = MOST_CORNERS / WORD };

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
    bool is_open;         /* it is neither reached nor buried */
    bool is_surveyed;     /* its footing is known, and no ground bars it */
    am_id footing;
    uint64_t tested[CORNER_WORDS]; /* the corners from which the line is blocked or slow */
};

struct search {
    struct errand errand;
    int count;
    uint64_t known[AM_MAX_TERRAIN / WORD + 1], reached[CORNER_WORDS];
    struct corner corners[MOST_CORNERS];

    /* A tournament. The second half has each corner's promise and number, and every other place has
     * the lesser of the two at twice its index. */
    uint64_t ranks[2 * MOST_CORNERS];
};

static bool has(const uint64_t *set, uint32_t member)
{
    return set[member / WORD] >> member % WORD & 1;
}

static void include(uint64_t *set, uint32_t member)
{
    set[member / WORD] |= UINT64_C(1) << member % WORD;
}

static void rank(struct search *search, int number)
{
    const struct corner *corner = &search->corners[number];
    int64_t promise = (int64_t)corner->best.walked + corner->to_goal;
    uint64_t least = corner->is_open && promise < INT32_MAX
                         ? (uint64_t)(promise * MOST_CORNERS + number)
                         : UINT64_MAX;
    for (int place = MOST_CORNERS + number; place && search->ranks[place] != least; place /= 2) {
        search->ranks[place] = least;
        least = search->ranks[place ^ 1] < least ? search->ranks[place ^ 1] : least;
    }
}

static int most_promising(const struct search *search)
{
    return search->ranks[1] == UINT64_MAX ? -1 : (int)(search->ranks[1] % MOST_CORNERS);
}

AM_INLINE bool take_if_shorter(const struct search *search, struct corner *corner, int parent)
{
    const struct corner *from = &search->corners[parent];
    length longest = corner->best.walked - from->best.walked - 1;
    if (longest < 0 || !am_within(from->at, corner->at, longest))
        return false;
    corner->best = (struct approach){from->best.walked + am_distance(from->at, corner->at), parent};
    return true;
}

static void choose_parent(struct search *search, int number)
{
    struct corner *corner = &search->corners[number];
    corner->best = corner->sure;
    for (int word = 0; word * WORD < search->count; word++)
        for (uint64_t left = search->reached[word] & ~corner->tested[word]; left; left &= left - 1)
            take_if_shorter(search, corner, word * WORD + (int)am_lowest_bit(left));
    rank(search, number);
}

static void add_corner(struct search *search, point at)
{
    if (search->count == MOST_CORNERS || !am_on_field(search->errand.field, at))
        return;
    search->corners[search->count] = (struct corner){at, am_distance(at, search->errand.goal),
                                                     .sure.walked = INT32_MAX, .is_open = true};
    choose_parent(search, search->count++);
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

static bool is_buried(const struct search *search, struct corner *corner, am_id obstacle)
{
    const struct ground *ground = search->errand.ground;
    length cost;
    if (corner->is_surveyed)
        return corner->footing == obstacle;
    corner->is_surveyed = true;
    corner->footing = am_footing(search->errand.field, corner->at, search->errand.gait.radius);
    return corner->footing == obstacle ||
           (ground && ground->toll(ground->context, corner->at, corner->at, &cost));
}

static void close_corner(struct search *search, int number)
{
    search->corners[number].is_open = false;
    rank(search, number);
}

static void reach(struct search *search, int number)
{
    close_corner(search, number);
    include(search->reached, (uint32_t)number);
    for (int i = 0; i < search->count; i++)
        if (search->corners[i].is_open && take_if_shorter(search, &search->corners[i], number))
            rank(search, i);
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
    if (obstacle && number != GOAL && is_buried(search, corner, obstacle))
        close_corner(search, number);
    else
        choose_parent(search, number);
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
    memset(search.known, 0, (errand->field->count / WORD + 1) * sizeof *search.known);
    memset(search.reached, 0, sizeof search.reached);
    memset(search.ranks, 0xff, sizeof search.ranks);
    search.corners[START] =
        (struct corner){errand->start, am_distance(errand->start, errand->goal)};
    include(search.reached, START);
    add_corner(&search, errand->goal);
    for (uint32_t i = 0; ground && i < ground->waypoint_count; i++)
        add_corner(&search, ground->waypoints[i]);

    int nearest = START, next = START;
    for (int tests = 0; tests < MOST_TESTS && search.count < MOST_CORNERS && nearest != GOAL;
         tests++) {
        if ((next = most_promising(&search)) < 0)
            break;
        try_line_to(&search, next);
        if (has(search.reached, (uint32_t)next) &&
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
