/* The spatial index, for pieces and terrain alike: a complete quadtree kept in an array. */
#include "field/index.h"

#include <stdlib.h>

/* The children of node n are 4n + 1 to 4n + 4. */
enum { ENTRIES_A_LEAF = 4, DEEPEST = 7, MOST_WAITING = 3 * DEEPEST + 1 };

static int depth_for(uint32_t capacity)
{
    int depth = 0;
    while (depth < DEEPEST && (uint32_t)ENTRIES_A_LEAF << 2 * depth < capacity)
        depth++;
    return depth;
}

static uint32_t first_node_at(int depth)
{
    return ((1U << 2 * depth) - 1) / 3;
}

size_t am_index_bytes(uint32_t capacity)
{
    return (capacity + first_node_at(depth_for(capacity) + 1)) * sizeof(struct index_node);
}

struct index am_index_view(void *memory, uint32_t capacity, point size)
{
    struct index_node *entries = memory;
    return (struct index){entries, entries + capacity, size, depth_for(capacity)};
}

static uint32_t leaf_under(const struct index *index, box bounds)
{
    point at = am_box_center(bounds);
    int32_t last = (1 << index->depth) - 1;
    int32_t column = am_min(am_max(at.x, 0) * (last + 1) / index->size.x, last);
    int32_t row = am_min(am_max(at.y, 0) * (last + 1) / index->size.y, last);
    uint32_t node = 0;
    for (int bit = index->depth - 1; bit >= 0; bit--)
        node = 4 * node + 1 + (uint32_t)((column >> bit & 1) + 2 * (row >> bit & 1));
    return node;
}

static void absorb(struct index_node *node, const struct index_node *part)
{
    if (part->marks) {
        node->bounds = node->marks ? am_box_union(node->bounds, part->bounds) : part->bounds;
        node->marks |= part->marks;
    }
}

void am_index_insert(const struct index *index, am_id id, box bounds, uint32_t marks)
{
    uint32_t node = leaf_under(index, bounds);
    struct index_node *entry = &index->entries[id - 1];
    *entry = (struct index_node){bounds, marks, index->nodes[node].next};
    index->nodes[node].next = id;
    for (; node; node = (node - 1) / 4)
        absorb(&index->nodes[node], entry);
    absorb(&index->nodes[0], entry);
}

void am_index_remove(const struct index *index, am_id id)
{
    uint32_t node = leaf_under(index, index->entries[id - 1].bounds);
    struct index_node *leaf = &index->nodes[node];
    leaf->marks = 0;
    for (am_id *link = &leaf->next; *link;) {
        struct index_node *entry = &index->entries[*link - 1];
        if (*link == id) {
            *link = entry->next;
        } else {
            absorb(leaf, entry);
            link = &entry->next;
        }
    }
    while (node) {
        node = (node - 1) / 4;
        index->nodes[node].marks = 0;
        for (uint32_t child = 4 * node + 1; child <= 4 * node + 4; child++)
            absorb(&index->nodes[node], &index->nodes[child]);
    }
}

/* Looks for a gap along each axis and across the line. Doubled, so that centers are whole. */
static bool may_touch(const struct index_node *node, const struct sweep *sweep, uint32_t marks)
{
    if (!(node->marks & marks))
        return false;
    box bounds = node->bounds;
    point line = am_minus(sweep->b, sweep->a), span = {abs(line.x), abs(line.y)};
    point apart = am_minus(am_plus(sweep->a, sweep->b), am_plus(bounds.low, bounds.high));
    point size = {bounds.high.x - bounds.low.x + 2 * sweep->reach,
                  bounds.high.y - bounds.low.y + 2 * sweep->reach};
    return abs(apart.x) <= size.x + span.x && abs(apart.y) <= size.y + span.y &&
           llabs(am_cross(line, apart)) <= am_dot(size, (point){span.y, span.x});
}

bool am_index_search(const struct index *index, struct sweep sweep, uint32_t marks,
                     am_visitor *visit, void *context)
{
    uint32_t waiting[MOST_WAITING], count = 0, first_leaf = first_node_at(index->depth);
    if (may_touch(&index->nodes[0], &sweep, marks))
        waiting[count++] = 0;
    while (count) {
        uint32_t node = waiting[--count];
        for (am_id id = index->nodes[node].next; id; id = index->entries[id - 1].next)
            if (may_touch(&index->entries[id - 1], &sweep, marks) && visit(context, id))
                return true;
        for (uint32_t child = 4 * node + 1; node < first_leaf && child <= 4 * node + 4; child++)
            if (may_touch(&index->nodes[child], &sweep, marks))
                waiting[count++] = child;
    }
    return false;
}

struct candidate {
    int64_t square; /* of the distance */
    uint32_t number;
};

static int64_t square_to_box(point from, box bounds)
{
    point nearest = {am_min(am_max(from.x, bounds.low.x), bounds.high.x),
                     am_min(am_max(from.y, bounds.low.y), bounds.high.y)};
    return am_distance_squared(from, nearest);
}

/* Stacks a node's marked children, with the nearest on top. */
static uint32_t stack_children(const struct index *index, uint32_t node, point from, uint32_t marks,
                               struct candidate *stack)
{
    uint32_t count = 0;
    for (uint32_t child = 4 * node + 1; child <= 4 * node + 4; child++) {
        if (!(index->nodes[child].marks & marks))
            continue;
        int64_t square = square_to_box(from, index->nodes[child].bounds);
        uint32_t place = count++;
        for (; place && stack[place - 1].square < square; place--)
            stack[place] = stack[place - 1];
        stack[place] = (struct candidate){square, child};
    }
    return count;
}

am_id am_index_nearest(const struct index *index, point from, length reach, uint32_t marks,
                       am_visitor *accept, void *context)
{
    struct candidate waiting[MOST_WAITING], best = {am_reach_squared(reach) + 1, 0};
    uint32_t count = 0, first_leaf = first_node_at(index->depth);
    waiting[count++] = (struct candidate){0, 0};
    while (count) {
        struct candidate node = waiting[--count];
        if (node.square > best.square)
            continue;
        if (node.number < first_leaf)
            count += stack_children(index, node.number, from, marks, waiting + count);
        for (am_id id = index->nodes[node.number].next; id; id = index->entries[id - 1].next) {
            const struct index_node *entry = &index->entries[id - 1];
            int64_t square = am_distance_squared(from, am_box_center(entry->bounds));
            bool nearer = square < best.square || (square == best.square && id < best.number);
            if (nearer && entry->marks & marks && (!accept || accept(context, id)))
                best = (struct candidate){square, id};
        }
    }
    return best.number;
}
