/* The spatial index, for pieces and terrain alike: a tree of boxes, eight to a node, in an array.
 *
 * Each box bounds the entries below it and knows their marks (a side, or a form of terrain), so a
 * search skips what cannot match. An entry that moves keeps its slot, and the boxes above it only
 * grow. Now and then they are fitted again, and less often the entries are sorted into new slots.
 * The order of visits depends on that history, so no result may depend on it. */
#ifndef FIELD_INDEX_H
#define FIELD_INDEX_H

#include "base/compiler.h"
#include "field/shape.h"

/* On Windows, gcc may spill a vector to a stack that is not aligned for it (its bug 54412). */
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define AM_AVX2 __attribute__((target("avx2")))
#endif

/* A block is the entries under one node of level 1: few enough for a bit each. */
enum { LANES = 8, BLOCK = LANES * LANES, TALLEST_TREE = 5 };

/* Eight boxes side by side. */
struct lanes {
    length west[LANES], south[LANES], east[LANES], north[LANES];
    int32_t marks[LANES]; /* 0 for a lane that is not in use */
};

static inline box am_lane(const struct lanes *node, unsigned lane)
{
    return (box){{node->west[lane], node->south[lane]}, {node->east[lane], node->north[lane]}};
}

/* A view of memory that the owner provides. The memory holds no pointers. */
struct index {
    struct lanes *levels[TALLEST_TREE]; /* the entries themselves are at level 0 */
    int top;
    uint32_t capacity;
    uint32_t *changes;     /* since the last sort */
    uint16_t *slots, *ids; /* each the other's inverse, and kept XOR its own place */
    bool avx2;             /* the processor has it; the results are the same without */
};

/* A line with some reach about it. With both ends the same, it is a circle. */
struct sweep {
    point a, b;
    length reach;
};

static inline box am_sweep_bounds(struct sweep sweep)
{
    return am_box_grown(am_box_union((box){sweep.a, sweep.a}, (box){sweep.b, sweep.b}),
                        sweep.reach);
}

/* One that does not fills its bounds. */
static inline bool am_slants(struct sweep sweep)
{
    return sweep.a.x != sweep.b.x && sweep.a.y != sweep.b.y;
}

typedef bool am_visitor(void *context, am_id id);

/* The first few that a search meets. When there are too many, its user must search again instead.
 */
enum { MOST_NEAR = 16 };

struct near {
    uint32_t count;
    am_id ids[MOST_NEAR];
};

static inline bool am_are_too_many(const struct near *near)
{
    return near->count > MOST_NEAR;
}

/* A visitor, whose context is the list. */
static inline bool am_note_near(void *context, am_id id)
{
    struct near *near = context;
    if (near->count < MOST_NEAR)
        near->ids[near->count] = id;
    near->count++;
    return am_are_too_many(near);
}

size_t am_index_bytes(uint32_t capacity);

/* Zeroed memory is an empty index. */
struct index am_index_view(void *memory, uint32_t capacity);

/* Also moves an entry that is there already. */
void am_index_insert(const struct index *index, am_id id, box bounds, uint32_t marks);
void am_index_remove(const struct index *index, am_id id);

/* For filling an index quickly: it cannot be searched again until it has been sorted. */
void am_index_load(const struct index *index, am_id id, box bounds, uint32_t marks);
void am_index_sort(const struct index *index);

static inline am_id am_id_in_slot(const struct index *index, uint32_t slot)
{
    return (index->ids[slot] ^ slot) + 1;
}

/* A scan gives a bit for each slot that meets a box, in an index of one block. */
typedef uint64_t am_scanner(const struct index *, length, length, length, length, uint32_t);
typedef bool am_searcher(const struct index *, const struct sweep *, uint32_t, am_visitor *,
                         void *);
typedef am_id am_finder(const struct index *, point, length, uint32_t, am_visitor *, void *);
am_scanner am_plain_meeting, am_avx2_meeting;
am_searcher am_plain_search, am_avx2_search;
am_finder am_plain_nearest, am_avx2_nearest;

#ifdef AM_AVX2
#define AM_BY_LANES(index, name) ((index)->avx2 ? am_avx2_##name : am_plain_##name)
#else
#define AM_BY_LANES(index, name) am_plain_##name
#endif

/* Visits every marked entry whose box, grown by the reach, the line meets, until a visit returns
 * true. A small index is scanned first and visited from here, where the visitor can be inlined. */
AM_INLINE bool am_index_search(const struct index *index, struct sweep sweep, uint32_t marks,
                               am_visitor *visit, void *context)
{
    if (index->capacity > BLOCK)
        return AM_BY_LANES(index, search)(index, &(struct sweep){sweep.a, sweep.b, sweep.reach},
                                          marks, visit, context);
    box within = am_sweep_bounds(sweep);
    for (uint64_t slots = AM_BY_LANES(index, meeting)(index, within.low.x, within.low.y,
                                                      within.high.x, within.high.y, marks);
         slots; slots &= slots - 1) {
        unsigned slot = am_lowest_bit(slots);
        box bounds = am_lane(&index->levels[0][slot / LANES], slot % LANES);
        if ((!am_slants(sweep) || am_box_along_line(bounds, sweep.a, sweep.b, sweep.reach)) &&
            visit(context, slot + 1))
            return true;
    }
    return false;
}

/* The marked entry with the nearest center within reach, among those accepted; the lowest id
 * breaks a tie. With no visitor, all are accepted. */
static inline am_id am_index_nearest(const struct index *index, point from, length reach,
                                     uint32_t marks, am_visitor *accept, void *context)
{
    return AM_BY_LANES(index, nearest)(index, from, reach, marks, accept, context);
}

#endif
