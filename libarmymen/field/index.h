/* The spatial index, for pieces and terrain alike: a complete quadtree kept in an array.
 *
 * An entry lives in the leaf under its center. Each node bounds the entries below it and knows
 * their marks (a side, or a form of terrain), so a search skips what cannot match. The order of
 * visits depends on the tree's depth, so no result may depend on it. */
#ifndef FIELD_INDEX_H
#define FIELD_INDEX_H

#include "field/shape.h"

struct index_node {
    box bounds;
    uint32_t marks;
    am_id next; /* a leaf's first entry, or the entry after this one */
};

/* A view of memory that the owner provides. The memory holds no pointers. */
struct index {
    struct index_node *entries; /* by id - 1 */
    struct index_node *nodes;
    point size;
    int depth;
};

/* A line with some reach about it. With both ends the same, it is a circle. */
struct sweep {
    point a, b;
    length reach;
};

typedef bool am_visitor(void *context, am_id id);

size_t am_index_bytes(uint32_t capacity);

/* Zeroed memory is an empty index. */
struct index am_index_view(void *memory, uint32_t capacity, point size);

void am_index_insert(const struct index *index, am_id id, box bounds, uint32_t marks);
void am_index_remove(const struct index *index, am_id id);

/* Visits at least every marked entry that the sweep touches, until a visit returns true. */
bool am_index_search(const struct index *index, struct sweep sweep, uint32_t marks,
                     am_visitor *visit, void *context);

/* The marked entry with the nearest center within reach, among those accepted; the lowest id
 * breaks a tie. With no visitor, all are accepted. */
am_id am_index_nearest(const struct index *index, point from, length reach, uint32_t marks,
                       am_visitor *accept, void *context);

#endif
