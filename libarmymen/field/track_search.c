/* Finding a way along the tracks, for when going by corners fails.
 *
 * It is A* from stop to stop. Each step is first tried as a straight line from the last turn, as in
 * Theta*, so the way leaves the tracks wherever that is shorter. */
#include "field/track_search.h"

#include "base/error.h"
#include "field/network.h"

enum { NONE = -1, START = 0, FIRST_SLOTS = 256 };

/* A stop that the search has met. */
struct node {
    point at;
    int32_t parent; /* the last turn on the way here; NONE until it is reached */
    int64_t walked;
};

struct step {
    int64_t promise, walked;
    int32_t from, to;
    int32_t by; /* for a short cut, the node that it passes by; else NONE */
    bool tested;
};

struct search {
    const struct errand *errand;
    struct network network;
    struct node *nodes;
    size_t node_count, node_capacity;
    int32_t *slots; /* a hash table of the nodes by place, counting from 1 */
    size_t slot_count;
    int32_t last_turn, in_hand;
    struct step *waiting; /* a heap */
    size_t count, capacity;
    am_status status;
    int32_t nearest;
};

static point place_of(const struct search *search, int32_t node)
{
    return search->nodes[node].at;
}

static int32_t *slot_for(const struct search *search, point at)
{
    size_t mask = search->slot_count - 1;
    size_t slot = ((uint32_t)at.x * 0x9e3779b1U + (uint32_t)at.y * 0x85ebca6bU) >> 8 & mask;
    while (search->slots[slot] && !am_same_point(place_of(search, search->slots[slot] - 1), at))
        slot = (slot + 1) & mask;
    return &search->slots[slot];
}

static am_status make_room_for_node(struct search *search)
{
    if (2 * search->node_count < search->slot_count)
        return AM_OK;
    search->slot_count = search->slot_count ? 4 * search->slot_count : FIRST_SLOTS;
    AM_TRY(am_reserve(&search->nodes, &search->node_capacity, search->slot_count / 2,
                      sizeof *search->nodes, NULL));
    free(search->slots);
    if (!(search->slots = calloc(search->slot_count, sizeof *search->slots)))
        return AM_NO_MEMORY;
    for (int32_t node = 0; (size_t)node < search->node_count; node++)
        *slot_for(search, place_of(search, node)) = node + 1;
    return AM_OK;
}

/* NONE once memory has run out. */
static int32_t node_at(struct search *search, point at)
{
    if (search->status || (search->status = make_room_for_node(search)))
        return NONE;
    int32_t *slot = slot_for(search, at);
    if (!*slot) {
        search->nodes[search->node_count++] = (struct node){at, NONE};
        *slot = (int32_t)search->node_count;
    }
    return *slot - 1;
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
    if (search->nodes[to].parent != NONE)
        return;
    length line = am_distance(place_of(search, from), place_of(search, to));
    push(search, (struct step){0, search->nodes[from].walked + line, from, to, by});
}

static void offer_neighbor(void *context, point at)
{
    struct search *search = context;
    int32_t from = search->last_turn, to = node_at(search, at);
    if (to != NONE)
        offer(search, from, from == search->in_hand ? NONE : search->in_hand, to);
}

static void reach(struct search *search, struct step step)
{
    struct node *nodes = search->nodes;
    point goal = search->errand->goal;
    nodes[step.to].parent = step.from;
    nodes[step.to].walked = step.walked;
    if (am_distance_squared(place_of(search, step.to), goal) <
        am_distance_squared(place_of(search, search->nearest), goal))
        search->nearest = step.to;
    search->last_turn = step.from;
    search->in_hand = step.to;
    am_visit_neighbors(&search->network, place_of(search, step.to), offer_neighbor, search);
    search->status = search->status ? search->status : search->network.plan.status;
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
    for (int32_t i = search->nearest; i != START; i = search->nodes[i].parent)
        turns++;
    way->count = turns < AM_MAX_POINTS ? turns : AM_MAX_POINTS;
    for (int32_t i = search->nearest; i != START; i = search->nodes[i].parent)
        if (--turns < AM_MAX_POINTS)
            way->points[turns] = place_of(search, i);
}

static bool has_arrived(const struct search *search)
{
    return am_same_point(place_of(search, search->nearest), search->errand->goal);
}

static enum finding explore(struct search *search, struct path *way)
{
    if (node_at(search, search->errand->start) == START)
        reach(search, (struct step){.from = START, .to = START});
    while (search->count && !search->status && !has_arrived(search)) {
        struct step step = pop(search);
        if (search->nodes[step.to].parent == NONE)
            try_step(search, step);
    }
    if (search->status)
        return search->status == AM_LIMIT ? UNDECIDED : NO_MEMORY_TO_SEARCH;
    retrace(search, way);
    return has_arrived(search) ? WAY_FOUND : NO_WAY;
}

enum finding am_search_tracks(const struct errand *errand, enum spacing spacing, struct path *way)
{
    if (!am_on_field(errand->field, errand->start))
        return UNDECIDED;
    struct search search = {errand, am_open_network(errand, spacing)};
    enum finding finding = explore(&search, way);
    am_close_network(&search.network);
    free(search.slots);
    free(search.nodes);
    free(search.waiting);
    return finding;
}
