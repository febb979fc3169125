/* The spatial index: keeping it. Its searches are in search.c. */
#include "field/index.h"

/* So few entries are searched about as quickly in the order that they came. An index of one
 * block relies on that order. */
enum { WORTH_SORTING = 2 * BLOCK };

static uint32_t nodes_for(uint32_t count)
{
    return count > LANES ? (count + LANES - 1) / LANES : 1;
}

size_t am_index_bytes(uint32_t capacity)
{
    size_t nodes = 1;
    for (uint32_t count = nodes_for(capacity); count > 1; count = nodes_for(count))
        nodes += count;
    return nodes * sizeof(struct lanes) + sizeof(uint32_t) + capacity * sizeof(uint16_t[2]);
}

struct index am_index_view(void *memory, uint32_t capacity)
{
    struct index index = {{memory}, .capacity = capacity};
    for (uint32_t count = nodes_for(capacity); count > 1; count = nodes_for(count), index.top++)
        index.levels[index.top + 1] = index.levels[index.top] + count;
    index.changes = (uint32_t *)(index.levels[index.top] + 1);
    index.slots = (uint16_t *)(index.changes + 1);
    index.ids = index.slots + capacity;
#ifdef AM_AVX2
    index.avx2 = __builtin_cpu_supports("avx2");
#endif
    return index;
}

static void set_lane(struct lanes *level, uint32_t slot, box bounds, uint32_t marks)
{
    struct lanes *node = &level[slot / LANES];
    node->west[slot % LANES] = bounds.low.x;
    node->south[slot % LANES] = bounds.low.y;
    node->east[slot % LANES] = bounds.high.x;
    node->north[slot % LANES] = bounds.high.y;
    node->marks[slot % LANES] = (int32_t)marks;
}

/* Makes the lane above a node as small as will hold it. */
static void refit(const struct index *index, int level, uint32_t number)
{
    const struct lanes *node = &index->levels[level][number];
    box bounds = {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
    uint32_t marks = 0;
    for (unsigned lane = 0; lane < LANES; lane++) {
        if (node->marks[lane])
            bounds = am_box_union(bounds, am_lane(node, lane));
        marks |= (uint32_t)node->marks[lane];
    }
    set_lane(index->levels[level + 1], number, marks ? bounds : (box){{0}}, marks);
}

static void refit_all(const struct index *index)
{
    uint32_t count = index->capacity;
    for (int level = 0; level < index->top; level++) {
        count = nodes_for(count);
        for (uint32_t number = 0; number < count; number++)
            refit(index, level, number);
    }
}

static uint32_t slot_of(const struct index *index, am_id id)
{
    return index->slots[id - 1] ^ (id - 1);
}

void am_index_load(const struct index *index, am_id id, box bounds, uint32_t marks)
{
    set_lane(index->levels[0], slot_of(index, id), bounds, marks);
}

void am_index_insert(const struct index *index, am_id id, box bounds, uint32_t marks)
{
    uint32_t slot = slot_of(index, id);
    set_lane(index->levels[0], slot, bounds, marks);
    for (int level = 1; level <= index->top; level++) {
        const struct lanes *node = &index->levels[level][(slot /= LANES) / LANES];
        uint32_t had = (uint32_t)node->marks[slot % LANES];
        set_lane(index->levels[level], slot,
                 had ? am_box_union(bounds, am_lane(node, slot % LANES)) : bounds, marks | had);
    }
    if (++*index->changes >= 2 * index->capacity)
        am_index_sort(index);
    else if (*index->changes % (index->capacity / 2 + 1) == 0)
        refit_all(index);
}

void am_index_remove(const struct index *index, am_id id)
{
    set_lane(index->levels[0], slot_of(index, id), (box){{0}}, 0);
}

enum key { BY_X, BY_Y };

/* By marks first, with the empty slots last. */
static int64_t key_of(const struct index *index, uint32_t slot, enum key key)
{
    const struct lanes *node = &index->levels[0][slot / LANES];
    slot %= LANES;
    return (key == BY_X ? node->west[slot] + node->east[slot]
                        : node->south[slot] + node->north[slot]) -
           node->marks[slot] * (INT64_C(1) << 32);
}

static void swap(const struct index *index, uint32_t a, uint32_t b)
{
    struct lanes *entries = index->levels[0];
    box bounds = am_lane(&entries[a / LANES], a % LANES);
    uint32_t marks = (uint32_t)entries[a / LANES].marks[a % LANES], id = index->ids[a] ^ a;
    set_lane(entries, a, am_lane(&entries[b / LANES], b % LANES),
             (uint32_t)entries[b / LANES].marks[b % LANES]);
    set_lane(entries, b, bounds, marks);
    index->ids[a] = (uint16_t)(index->ids[b] ^ b ^ a);
    index->ids[b] = (uint16_t)(id ^ b);
}

/* Hoare's selection: afterwards no slot before the middle has a greater key than any after. */
static void split(const struct index *index, int32_t low, int32_t middle, int32_t high,
                  enum key key)
{
    while (low < high) {
        int64_t pivot = key_of(index, (uint32_t)middle, key);
        int32_t up = low, down = high;
        while (up <= down) {
            while (key_of(index, (uint32_t)up, key) < pivot)
                up++;
            while (key_of(index, (uint32_t)down, key) > pivot)
                down--;
            if (up <= down)
                swap(index, (uint32_t)up++, (uint32_t)down--);
        }
        low = down < middle ? up : low;
        high = up > middle ? down : high;
    }
}

/* Halves the slots by their marks, and among those that are alike, across the longer way.
 * NOLINTNEXTLINE(misc-no-recursion): the span is a power of two, and halves each time. */
static void sort_span(const struct index *index, uint32_t first, uint32_t span)
{
    uint32_t end = first + span < index->capacity ? first + span : index->capacity;
    if (span <= LANES || first >= end)
        return;
    box spread = {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
    for (uint32_t slot = first; slot < end; slot++) {
        const struct lanes *node = &index->levels[0][slot / LANES];
        point at = am_box_center(am_lane(node, slot % LANES));
        if (node->marks[slot % LANES])
            spread = am_box_union(spread, (box){at, at});
    }
    if (spread.low.x > spread.high.x)
        return;
    enum key key = spread.high.x - spread.low.x > spread.high.y - spread.low.y ? BY_X : BY_Y;
    if (first + span / 2 < end)
        split(index, (int32_t)first, (int32_t)(first + span / 2), (int32_t)end - 1, key);
    sort_span(index, first, span / 2);
    sort_span(index, first + span / 2, span / 2);
}

void am_index_sort(const struct index *index)
{
    *index->changes = 0;
    if (index->capacity > WORTH_SORTING) {
        sort_span(index, 0, 1U << 3 * (index->top + 1));
        for (uint32_t slot = 0; slot < index->capacity; slot++) {
            uint32_t place = index->ids[slot] ^ slot;
            index->slots[place] = (uint16_t)(slot ^ place);
        }
    }
    refit_all(index);
}
