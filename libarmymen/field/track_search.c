/* Finding a way along the tracks, for when going by corners fails.
 *
 * It is A* from stop to stop. Each step is first tried as a straight line from the last turn, as in
 * Theta*, so the way leaves the tracks wherever that is shorter. */
#include "field/track_search.h"

#include "base/error.h"

enum { NONE = -1 };

/* One for each stop. Of the stops at one place, the first stands for the junction. */
struct node {
    int32_t junction, next_here;
    int32_t parent; /* the last turn on the way here; NONE until it is reached */
    int64_t walked;
};

struct step {
    int64_t promise, walked;
    int32_t from, to;
    int32_t by; /* for a short cut, the junction that it passes by; else NONE */
    bool tested;
};

struct search {
    const struct errand *errand;
    struct stops stops;
    struct node *nodes;
    struct step *waiting; /* a heap */
    size_t count, capacity;
    am_status status;
    int32_t start, nearest;
};

static point place_of(const struct search *search, int32_t node)
{
    return search->stops.all[node].at;
}

static am_status join_stops(struct search *search)
{
    size_t count = search->stops.count, size = 2;
    while (size < 2 * count)
        size *= 2;
    int32_t *table = calloc(size, sizeof *table); /* of junctions, counting from 1 */
    struct node *nodes = search->nodes = calloc(count, sizeof *nodes);
    for (int32_t i = 0; table && nodes && (size_t)i < count; i++) {
        point at = place_of(search, i);
        size_t slot =
            ((uint32_t)at.x * 0x9e3779b1U + (uint32_t)at.y * 0x85ebca6bU) >> 8 & (size - 1);
        while (table[slot] && !am_same_point(place_of(search, table[slot] - 1), at))
            slot = (slot + 1) & (size - 1);
        table[slot] = table[slot] ? table[slot] : i + 1;
        int32_t first = table[slot] - 1;
        nodes[i] = (struct node){first, first == i ? NONE : nodes[first].next_here, NONE};
        if (first != i)
            nodes[first].next_here = i;
        if (am_same_point(at, search->errand->start))
            search->start = search->nearest = first;
    }
    am_status status = !table || !nodes ? AM_NO_MEMORY : search->start == NONE ? AM_LIMIT : AM_OK;
    free(table);
    return status;
}

static void push(struct search *search, struct step step)
{
    if (search->status || (search->status = am_reserve(&search->waiting, &search->capacity,
                                                       search->count + 1, sizeof step, NULL)))
        return;
    struct step *heap = search->waiting;
    size_t at = search->count++;
    step.promise = step.walked + am_distance(place_of(search, step.to), search->errand->goal);
    for (; at && step.promise < heap[(at - 1) / 2].promise; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = step;
}

static struct step pop(struct search *search)
{
    struct step *heap = search->waiting, best = heap[0], last = heap[--search->count];
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < search->count; at = child) {
        child += child + 1 < search->count && heap[child + 1].promise < heap[child].promise;
        if (last.promise <= heap[child].promise)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return best;
}

static void offer(struct search *search, int32_t from, int32_t by, int32_t to)
{
    length line = am_distance(place_of(search, from), place_of(search, to));
    if (search->nodes[to].parent == NONE)
        push(search, (struct step){0, search->nodes[from].walked + line, from, to, by});
}

static void reach(struct search *search, struct step step)
{
    const struct stop *stops = search->stops.all;
    struct node *nodes = search->nodes;
    point goal = search->errand->goal;
    nodes[step.to].parent = step.from;
    nodes[step.to].walked = step.walked;
    if (am_distance_squared(place_of(search, step.to), goal) <
        am_distance_squared(place_of(search, search->nearest), goal))
        search->nearest = step.to;
    for (int32_t here = step.to; here != NONE; here = nodes[here].next_here)
        for (int32_t next = here - 1; next <= here + 1; next += 2)
            if (next >= 0 && (size_t)next < search->stops.count &&
                stops[next].track == stops[here].track)
                offer(search, step.from, step.from == step.to ? NONE : step.to,
                      nodes[next].junction);
}

static void try_step(struct search *search, struct step step)
{
    length cost = 0;
    bool open = step.tested || !am_barrier_between(search->errand, place_of(search, step.from),
                                                   place_of(search, step.to), &cost);
    int64_t walked = search->nodes[step.from].walked + cost;
    if (open && walked <= step.walked) {
        reach(search, step);
        return;
    }
    if (open)
        push(search, (struct step){0, walked, step.from, step.to, NONE, true});
    if (step.by != NONE)
        offer(search, step.by, NONE, step.to);
}

static void retrace(const struct search *search, struct path *way)
{
    uint32_t turns = 0;
    for (int32_t i = search->nearest; i != search->start; i = search->nodes[i].parent)
        turns++;
    way->count = turns < AM_MAX_POINTS ? turns : AM_MAX_POINTS;
    for (int32_t i = search->nearest; i != search->start; i = search->nodes[i].parent)
        if (--turns < AM_MAX_POINTS)
            way->points[turns] = place_of(search, i);
}

static bool has_arrived(const struct search *search)
{
    return am_same_point(place_of(search, search->nearest), search->errand->goal);
}

static enum finding explore(struct search *search, struct path *way)
{
    reach(search, (struct step){.from = search->start, .to = search->start});
    while (search->count && !search->status && !has_arrived(search)) {
        struct step step = pop(search);
        if (search->nodes[step.to].parent == NONE)
            try_step(search, step);
    }
    if (search->status)
        return NO_MEMORY_TO_SEARCH;
    retrace(search, way);
    return has_arrived(search) ? WAY_FOUND : NO_WAY;
}

enum finding am_search_tracks(const struct errand *errand, enum spacing spacing, struct path *way)
{
    struct search search = {errand, .start = NONE};
    am_status status = am_lay_tracks(errand, spacing, &search.stops);
    status = status ? status : join_stops(&search);
    enum finding finding = status == AM_OK      ? explore(&search, way)
                           : status == AM_LIMIT ? UNDECIDED
                                                : NO_MEMORY_TO_SEARCH;
    free(search.stops.all);
    free(search.nodes);
    free(search.waiting);
    return finding;
}
