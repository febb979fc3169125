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

struct groping {
    const struct field *field;
    am_line_test *is_barred;
    const void *context;
    length square;
    point start, goal, corner; /* the last is the first square in the window, in squares */
    uint16_t parents[CELLS];
    struct step waiting[CELLS]; /* a heap, of the most promising steps */
    uint32_t count;
};

static point center_of(const struct groping *groping, int cell)
{
    return (point){(groping->corner.x + cell % SPAN) * groping->square + groping->square / 2,
                   (groping->corner.y + cell / SPAN) * groping->square + groping->square / 2};
}

static point place_of_parent(const struct groping *groping, int parent)
{
    return parent == FROM_START ? groping->start : center_of(groping, parent - 1);
}

static void push(struct groping *groping, struct step step)
{
    if (groping->count == CELLS)
        return;
    uint32_t at = groping->count++;
    for (; at && step.promise < groping->waiting[(at - 1) / 2].promise; at = (at - 1) / 2)
        groping->waiting[at] = groping->waiting[(at - 1) / 2];
    groping->waiting[at] = step;
}

static struct step pop(struct groping *groping)
{
    struct step *heap = groping->waiting, best = heap[0], last = heap[--groping->count];
    uint32_t at = 0;
    for (uint32_t child; (child = 2 * at + 1) < groping->count; at = child) {
        child += child + 1 < groping->count && heap[child + 1].promise < heap[child].promise;
        if (last.promise <= heap[child].promise)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return best;
}

static int32_t tenths_between(const struct groping *groping, point a, point b)
{
    return 10 * am_distance(a, b) / groping->square;
}

static void look_around(struct groping *groping, int cell, int parent, int32_t walked)
{
    point from = place_of_parent(groping, parent);
    for (int near = 0; near <= NEIGHBORS; near++) {
        int x = cell % SPAN + near % 3 - 1, y = cell / SPAN + near / 3 - 1, next = y * SPAN + x;
        if (x < 0 || y < 0 || x >= SPAN || y >= SPAN || groping->parents[next])
            continue;
        point to = center_of(groping, next);
        int32_t so_far = walked + tenths_between(groping, from, to);
        if (am_on_field(groping->field, to))
            push(groping, (struct step){so_far + HASTE * tenths_between(groping, to, groping->goal),
                                        so_far, (uint16_t)next, (uint16_t)parent});
    }
}

/* Gives the cell that came nearest the goal, counting from 1; or FROM_START. */
static int search(struct groping *groping, int first, bool *arrives)
{
    int nearest = FROM_START;
    look_around(groping, first, FROM_START, 0);
    for (int tries = 0; groping->count && tries < MOST_TRIES && !*arrives;) {
        struct step step = pop(groping);
        point at = center_of(groping, step.cell);
        if (groping->parents[step.cell])
            continue;
        tries++;
        if (groping->is_barred(groping->context, place_of_parent(groping, step.parent), at))
            continue;
        groping->parents[step.cell] = step.parent;
        *arrives = am_within(at, groping->goal, groping->square) &&
                   !groping->is_barred(groping->context, at, groping->goal);
        if (*arrives || am_distance_squared(at, groping->goal) <
                            am_distance_squared(place_of_parent(groping, nearest), groping->goal))
            nearest = step.cell + 1;
        look_around(groping, step.cell, step.cell + 1, step.walked);
    }
    return nearest;
}

/* Each leg runs on for as long as the line is open. */
static void straighten(struct groping *groping, int last, struct path *way)
{
    uint16_t next = 0;
    for (int cell = last, parent; cell != FROM_START; cell = parent) {
        parent = groping->parents[cell - 1];
        groping->parents[cell - 1] = next; /* from here on, its child */
        next = (uint16_t)cell;
    }
    point from = groping->start;
    for (way->count = 0; next && way->count < AM_MAX_POINTS; next = groping->parents[next - 1]) {
        int after = groping->parents[next - 1];
        if (!after || groping->is_barred(groping->context, from, center_of(groping, after - 1)))
            way->points[way->count++] = from = center_of(groping, next - 1);
    }
}

/* The window holds the start, and as much of the way to the goal as leaves room to turn back. */
static int32_t first_square(length start, length goal, length square)
{
    int32_t ahead = am_max(-SPAN / 4, am_min((goal - start) / square / 2, SPAN / 4));
    return start / square + ahead - SPAN / 2;
}

bool am_grope(const struct field *field, am_line_test *is_barred, const void *context,
              length square, point start, point goal, struct path *way)
{
    point corner = {first_square(start.x, goal.x, square), first_square(start.y, goal.y, square)};
    struct groping groping = {field, is_barred, context, square, start, goal, corner};
    bool arrives = false;
    int first = (start.y / square - corner.y) * SPAN + start.x / square - corner.x;
    straighten(&groping, search(&groping, first, &arrives), way);
    if (!arrives || way->count == AM_MAX_POINTS)
        return false;
    way->points[way->count++] = goal;
    return true;
}
