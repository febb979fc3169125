/* Finding a way where the obstacles have no known shape, and a line can only be tried.
 *
 * It is A*, hurried toward the goal, and a step is tried only when it is the best one left. */
#include "field/host_routes.h"

enum { SPAN = 64, CELLS = SPAN * SPAN, MOST_TRIES = 1024, NEIGHBORS = 8, HASTE = 2 };
enum { FROM_START = CELLS + 1 };

struct step {
    int32_t promise, walked; /* in tenths of a square */
    uint16_t cell, parent;   /* the parent's cell counts from 1 */
};

struct probe {
    const struct field *field;
    am_line_test *is_barred;
    const void *context;
    length square;
    point start, goal, corner; /* the last is the first square in the window, in squares */
    uint16_t parents[CELLS];
    struct step waiting[CELLS]; /* a heap, of the most promising steps */
    uint32_t count;
};

static point center_of(const struct probe *probe, int cell)
{
    return (point){(probe->corner.x + cell % SPAN) * probe->square + probe->square / 2,
                   (probe->corner.y + cell / SPAN) * probe->square + probe->square / 2};
}

static point place_of_parent(const struct probe *probe, int parent)
{
    return parent == FROM_START ? probe->start : center_of(probe, parent - 1);
}

static void push(struct probe *probe, struct step step)
{
    if (probe->count == CELLS)
        return;
    uint32_t at = probe->count++;
    for (; at && step.promise < probe->waiting[(at - 1) / 2].promise; at = (at - 1) / 2)
        probe->waiting[at] = probe->waiting[(at - 1) / 2];
    probe->waiting[at] = step;
}

static struct step pop(struct probe *probe)
{
    struct step *heap = probe->waiting, best = heap[0], last = heap[--probe->count];
    uint32_t at = 0;
    for (uint32_t child; (child = 2 * at + 1) < probe->count; at = child) {
        child += child + 1 < probe->count && heap[child + 1].promise < heap[child].promise;
        if (last.promise <= heap[child].promise)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return best;
}

static int32_t tenths_between(const struct probe *probe, point a, point b)
{
    return 10 * am_distance(a, b) / probe->square;
}

static void look_around(struct probe *probe, int cell, int parent, int32_t walked)
{
    point from = place_of_parent(probe, parent);
    for (int near = 0; near <= NEIGHBORS; near++) {
        int x = cell % SPAN + near % 3 - 1, y = cell / SPAN + near / 3 - 1, next = y * SPAN + x;
        if (x < 0 || y < 0 || x >= SPAN || y >= SPAN || probe->parents[next])
            continue;
        point to = center_of(probe, next);
        int32_t so_far = walked + tenths_between(probe, from, to);
        if (am_on_field(probe->field, to))
            push(probe, (struct step){so_far + HASTE * tenths_between(probe, to, probe->goal),
                                      so_far, (uint16_t)next, (uint16_t)parent});
    }
}

/* Gives the cell that came nearest the goal, counting from 1; or FROM_START. */
static int search(struct probe *probe, int first, bool *arrives)
{
    int nearest = FROM_START;
    look_around(probe, first, FROM_START, 0);
    for (int tries = 0; probe->count && tries < MOST_TRIES && !*arrives;) {
        struct step step = pop(probe);
        point at = center_of(probe, step.cell);
        if (probe->parents[step.cell])
            continue;
        tries++;
        if (probe->is_barred(probe->context, place_of_parent(probe, step.parent), at))
            continue;
        probe->parents[step.cell] = step.parent;
        *arrives = am_within(at, probe->goal, probe->square) &&
                   !probe->is_barred(probe->context, at, probe->goal);
        if (*arrives || am_distance_squared(at, probe->goal) <
                            am_distance_squared(place_of_parent(probe, nearest), probe->goal))
            nearest = step.cell + 1;
        look_around(probe, step.cell, step.cell + 1, step.walked);
    }
    return nearest;
}

/* Each leg runs on for as long as the line is open. */
static void straighten(struct probe *probe, int last, struct path *way)
{
    uint16_t next = 0;
    for (int cell = last, parent; cell != FROM_START; cell = parent) {
        parent = probe->parents[cell - 1];
        probe->parents[cell - 1] = next; /* from here on, its child */
        next = (uint16_t)cell;
    }
    point from = probe->start;
    for (way->count = 0; next && way->count < AM_MAX_POINTS; next = probe->parents[next - 1]) {
        int after = probe->parents[next - 1];
        if (!after || probe->is_barred(probe->context, from, center_of(probe, after - 1)))
            way->points[way->count++] = from = center_of(probe, next - 1);
    }
}

/* The window holds the start, and as much of the way to the goal as leaves room to turn back. */
static int32_t first_square(length start, length goal, length square)
{
    int32_t ahead = am_max(-SPAN / 4, am_min((goal - start) / square / 2, SPAN / 4));
    return start / square + ahead - SPAN / 2;
}

bool am_find_host_route(const struct field *field, am_line_test *is_barred, const void *context,
                        length square, point start, point goal, struct path *way)
{
    point corner = {first_square(start.x, goal.x, square), first_square(start.y, goal.y, square)};
    struct probe probe = {field, is_barred, context, square, start, goal, corner};
    bool arrives = false;
    int first = (start.y / square - corner.y) * SPAN + start.x / square - corner.x;
    straighten(&probe, search(&probe, first, &arrives), way);
    if (!arrives || way->count == AM_MAX_POINTS)
        return false;
    way->points[way->count++] = goal;
    return true;
}
