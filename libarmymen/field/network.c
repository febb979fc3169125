/* The network that tracks make. A track's stops are found when a search first comes to it, so the
 * work follows the search. The cells of a grid tell which tracks are near one another. */
#include "field/network.h"

#include "base/error.h"

enum {
    MOST_STOPS = 1 << 20,
    MOST_PASSINGS = 1 << 24,
    MOST_WORK = 1 << 29,
};

/* The cells give a track's stops nearly in order, so sorting by insertion is quick for this many.
 */
enum { FEW = 512 };

/* A stop is no farther than this from its track. */
enum { ROUNDING = 2 };

struct run {
    uint32_t first, count; /* of its stops; none until they are found */
    uint32_t met_by;       /* the last track that was compared with it, counting from 1 */
};

/* A track, and one of its stops. */
struct call {
    uint32_t track, stop;
};

/* A stop is one number, which sorts by how far along its track it is, and then by its place. */
enum { PLACE_BITS = 20, PLACE_MASK = (1 << PLACE_BITS) - 1 };
_Static_assert((int)LONGEST <= (int)PLACE_MASK, "every place on a field fits");

static uint64_t stop_on(const struct track *track, point at)
{
    uint64_t along = (uint64_t)abs(at.x - track->a.x) + (uint64_t)abs(at.y - track->a.y);
    return (along << PLACE_BITS | (uint64_t)at.x) << PLACE_BITS | (uint64_t)at.y;
}

static point place_of(uint64_t stop)
{
    return (point){(length)(stop >> PLACE_BITS & PLACE_MASK), (length)(stop & PLACE_MASK)};
}

static int compare_points(point a, point b)
{
    return a.x != b.x ? a.x - b.x : a.y - b.y;
}

static bool comes_first(const struct track *a, const struct track *b)
{
    int order = compare_points(a->a, b->a);
    return (order ? order : compare_points(a->b, b->b)) < 0;
}

static bool can_work(struct network *network, size_t more)
{
    if ((network->work += more) > MOST_WORK && !network->plan.status)
        network->plan.status = AM_LIMIT;
    return network->plan.status == AM_OK;
}

static point cell_of(const struct network *network, point at)
{
    box grid = network->grid;
    return (point){(am_min(am_max(at.x, grid.low.x), grid.high.x) - grid.low.x) >> network->shift,
                   (am_min(am_max(at.y, grid.low.y), grid.high.y) - grid.low.y) >> network->shift};
}

static size_t number_of(const struct network *network, point cell)
{
    return (size_t)cell.y * (size_t)(network->last_cell.x + 1) + (size_t)cell.x;
}

static bool may_pass_through(const struct network *network, struct sweep line, point cell)
{
    point low =
        am_plus(network->grid.low, (point){cell.x << network->shift, cell.y << network->shift});
    box bounds = {low, {low.x + (1 << network->shift), low.y + (1 << network->shift)}};
    return !cell.x || !cell.y || cell.x == network->last_cell.x || cell.y == network->last_cell.y ||
           am_box_along_line(bounds, line.a, line.b, line.reach);
}

typedef void cell_visitor(struct network *network, uint32_t track, size_t cell);

AM_INLINE void visit_cells(struct network *network, uint32_t number, cell_visitor *visit)
{
    struct sweep line = {network->plan.tracks[number].a, network->plan.tracks[number].b, ROUNDING};
    box bounds = am_sweep_bounds(line);
    point low = cell_of(network, bounds.low), high = cell_of(network, bounds.high);
    bool is_broad = high.x - low.x > 1 && high.y - low.y > 1;
    if (is_broad && !can_work(network, (size_t)(high.x - low.x) * (size_t)(high.y - low.y)))
        return;
    for (point cell = low; cell.y <= high.y; cell.y++)
        for (cell.x = low.x; cell.x <= high.x; cell.x++)
            if (!is_broad || may_pass_through(network, line, cell))
                visit(network, number, number_of(network, cell));
}

static void count_in_cell(struct network *network, AM_UNUSED uint32_t track, size_t cell)
{
    network->starts[cell]++;
}

/* Each cell's part is filled from its end. */
static void enter_in_cell(struct network *network, uint32_t track, size_t cell)
{
    network->passing[--network->starts[cell]] = track;
}

static am_status fill_cells(struct network *network)
{
    size_t cells = number_of(network, network->last_cell) + 1;
    uint32_t *starts = network->starts = calloc(cells + 1, sizeof *starts);
    if (!starts || !(network->runs = calloc(network->plan.count, sizeof *network->runs)))
        return AM_NO_MEMORY;
    for (uint32_t track = 0; track < network->plan.count; track++)
        visit_cells(network, track, count_in_cell);
    for (size_t i = 1; i <= cells; i++)
        starts[i] += starts[i - 1];
    if (network->plan.status || starts[cells] > MOST_PASSINGS)
        return AM_LIMIT;
    if (!(network->passing = calloc(starts[cells] + 1, sizeof *network->passing)))
        return AM_NO_MEMORY;
    for (uint32_t track = 0; track < network->plan.count; track++)
        visit_cells(network, track, enter_in_cell);
    return network->plan.status;
}

/* There are at least as many tracks as cells. */
static void fit_grid(struct network *network, const struct field *field)
{
    box grid = {field->size, {0, 0}};
    for (am_id id = 0; (id = am_next_terrain(field, id));)
        grid = am_box_union(grid, am_terrain_of(field, id)->outline.bounds);
    grid.low = (point){am_max(grid.low.x, 0), am_max(grid.low.y, 0)};
    grid.high = (point){am_min(am_max(grid.high.x, grid.low.x), field->size.x),
                        am_min(am_max(grid.high.y, grid.low.y), field->size.y)};
    network->grid = grid;
    do {
        network->shift++;
        network->last_cell = cell_of(network, grid.high);
    } while (((int64_t)network->last_cell.x + 1) * (network->last_cell.y + 1) >
             (int64_t)network->plan.count);
}

struct network am_open_network(const struct errand *errand, enum spacing spacing)
{
    struct network network = {am_lay_tracks(errand, spacing)};
    if (!network.plan.status) {
        fit_grid(&network, errand->field);
        network.plan.status = fill_cells(&network);
    }
    return network;
}

static void add_stop(struct network *network, const struct track *track, point at)
{
    struct plan *plan = &network->plan;
    if (plan->status || !am_on_field(plan->errand->field, at))
        return;
    plan->status = network->stop_count == MOST_STOPS
                       ? AM_LIMIT
                       : am_reserve(&network->stops, &network->stop_capacity,
                                    network->stop_count + 1, sizeof *network->stops, NULL);
    if (!plan->status)
        network->stops[network->stop_count++] = stop_on(track, at);
}

/* Their ends count. Parallel tracks never cross. */
static bool find_crossing(const struct track *one, const struct track *other, point *at)
{
    point way = am_minus(one->b, one->a), across = am_minus(other->b, other->a);
    point apart = am_minus(other->a, one->a);
    int64_t whole = am_cross(way, across), sign = whole < 0 ? -1 : 1;
    int64_t part = sign * am_cross(apart, across), other_part = sign * am_cross(apart, way);
    whole *= sign;
    if (!whole || part < 0 || part > whole || other_part < 0 || other_part > whole)
        return false;
    for (; whole >> 39; whole /= 2) /* so that the product fits */
        part /= 2;
    *at = am_plus(one->a, am_scale(way, part, whole));
    return true;
}

/* Two tracks are always taken in one order, so that both round their crossing alike. */
static void cross_in_cell(struct network *network, uint32_t number, size_t cell)
{
    const struct track *own = &network->plan.tracks[number];
    length south = am_min(own->a.y, own->b.y), north = am_max(own->a.y, own->b.y);
    uint32_t first = network->starts[cell], end = network->starts[cell + 1];
    if (!can_work(network, end - first))
        return;
    for (const uint32_t *each = network->passing + first; each < network->passing + end; each++) {
        const struct track *other = &network->plan.tracks[*each];
        if (other->a.x > own->b.x || other->b.x < own->a.x ||
            am_max(other->a.y, other->b.y) < south || am_min(other->a.y, other->b.y) > north ||
            network->runs[*each].met_by == number + 1)
            continue;
        network->runs[*each].met_by = number + 1;
        bool leads = comes_first(own, other);
        point at;
        if (find_crossing(leads ? own : other, leads ? other : own, &at) &&
            !am_same_point(at, own->a) && !am_same_point(at, own->b))
            add_stop(network, own, at);
    }
}

static int compare_stops(const void *first, const void *second)
{
    const uint64_t *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

static void sort_stops(uint64_t *stops, size_t count)
{
    if (count > FEW)
        qsort(stops, count, sizeof *stops, compare_stops);
    for (size_t i = 1, at; count <= FEW && i < count; i++) {
        uint64_t stop = stops[i];
        for (at = i; at && stop < stops[at - 1]; at--)
            stops[at] = stops[at - 1];
        stops[at] = stop;
    }
}

static void find_stops(struct network *network, uint32_t number)
{
    const struct track *track = &network->plan.tracks[number];
    struct run *run = &network->runs[number];
    run->first = (uint32_t)network->stop_count;
    add_stop(network, track, track->a);
    add_stop(network, track, track->b);
    visit_cells(network, number, cross_in_cell);
    run->count = (uint32_t)network->stop_count - run->first;
    if (run->count)
        sort_stops(network->stops + run->first, run->count);
}

static void add_call(struct network *network, struct call call)
{
    struct plan *plan = &network->plan;
    if (!plan->status && !(plan->status = am_reserve(&network->calls, &network->call_capacity,
                                                     network->call_count + 1, sizeof call, NULL)))
        network->calls[network->call_count++] = call;
}

/* A track stops at a place once for each that crosses it there. */
static void add_calls(struct network *network, uint32_t number, point at)
{
    const struct track *track = &network->plan.tracks[number];
    if (!network->runs[number].count)
        find_stops(network, number);
    uint64_t wanted = stop_on(track, at);
    uint32_t low = network->runs[number].first, end = low + network->runs[number].count;
    for (uint32_t high = end; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (network->stops[middle] < wanted)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < end && network->stops[low] == wanted; low++)
        add_call(network, (struct call){number, low});
}

static void find_calls(struct network *network, point at)
{
    const uint32_t *starts = &network->starts[number_of(network, cell_of(network, at))];
    box about = am_box_around(at, ROUNDING);
    for (uint32_t i = starts[0]; i < starts[1]; i++) {
        const struct track *track = &network->plan.tracks[network->passing[i]];
        if (track->a.x <= about.high.x && track->b.x >= about.low.x &&
            am_min(track->a.y, track->b.y) <= about.high.y &&
            am_max(track->a.y, track->b.y) >= about.low.y &&
            am_box_along_line(about, track->a, track->b, 0))
            add_calls(network, network->passing[i], at);
    }
    can_work(network, starts[1] - starts[0]);
}

static void sort_calls(struct network *network)
{
    const struct track *tracks = network->plan.tracks;
    struct call *calls = network->calls;
    for (size_t i = 1, at; i < network->call_count && can_work(network, i); i++) {
        struct call call = calls[i];
        for (at = i; at && comes_first(&tracks[call.track], &tracks[calls[at - 1].track]); at--)
            calls[at] = calls[at - 1];
        calls[at] = call;
    }
}

void am_visit_neighbors(struct network *network, point at, void (*visit)(void *context, point next),
                        void *context)
{
    if (network->plan.status)
        return;
    network->call_count = 0;
    find_calls(network, at);
    sort_calls(network);

    /* The first, and then the rest from the last back. This settles ties between ways. */
    for (size_t i = 0; i < network->call_count && !network->plan.status; i++) {
        struct call call = network->calls[i ? network->call_count - i : 0];
        struct run run = network->runs[call.track];
        if (call.stop > run.first)
            visit(context, place_of(network->stops[call.stop - 1]));
        if (call.stop + 1 < run.first + run.count)
            visit(context, place_of(network->stops[call.stop + 1]));
    }
}

void am_close_network(struct network *network)
{
    free(network->plan.tracks);
    free(network->starts);
    free(network->passing);
    free(network->runs);
    free(network->stops);
    free(network->calls);
}
