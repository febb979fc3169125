/* Woods and buildings along a line. Hollow pieces of one kind that touch are one (GR-3).
 *
 * Every question is put to the ground that the pieces cover together, so the answer does not depend
 * on how that ground was divided among them. */
#include "field/hollows.h"

/* Distances along a line and beside it are worked out in these parts of a hundredth. */
enum { FINE = 16, THICK = SKIN * FINE };

/* A stretch of a line that is in a shape, or in its skin. */
struct span {
    int64_t from, to;
    uint32_t edge; /* that it runs through, unless it is wholly inside */
};

struct spans {
    uint32_t count;
    struct span all[AM_MAX_POINTS + AM_MAX_POINTS / 2];
};

struct line {
    point a, way;
    int64_t whole;
};

struct offset {
    int64_t along, aside;
};

static struct line line_of(point a, point b)
{
    point way = am_same_point(a, b) ? (point){1, 0} : am_minus(b, a);
    return (struct line){a, way, am_root(am_dot(way, way) * FINE * FINE)};
}

static struct offset offset_of(const struct line *line, point p)
{
    point out = am_minus(p, line->a);
    return (struct offset){am_dot(line->way, out) * FINE * FINE / line->whole,
                           am_cross(line->way, out) * FINE * FINE / line->whole};
}

static point place_of(const struct line *line, struct offset offset)
{
    point left = {-line->way.y, line->way.x};
    return am_plus(line->a, am_plus(am_scale(line->way, offset.along, line->whole),
                                    am_scale(left, offset.aside, line->whole)));
}

static int64_t clamped(int64_t value, int64_t least, int64_t most)
{
    return value < least ? least : value > most ? most : value;
}

/* How far along the line the edge from c to d is, where it is that far aside. */
static int64_t along_at(struct offset c, struct offset d, int64_t aside)
{
    return aside == c.aside
               ? c.along
               : c.along + (d.along - c.along) * (aside - c.aside) / (d.aside - c.aside);
}

static void add_span(struct spans *spans, int64_t one, int64_t other, int64_t more, uint32_t edge)
{
    spans->all[spans->count++] =
        (struct span){(one < other ? one : other) - more, (one < other ? other : one) + more, edge};
}

/* They come in no order, may overlap, and go on past both ends of the line. */
static void find_spans(const struct shape *shape, const struct line *line, struct spans *spans)
{
    struct offset c = offset_of(line, shape->corners[0]), d;
    spans->count = 0;
    if (shape->radius) {
        int64_t radius = (int64_t)shape->radius * FINE + THICK;
        if (llabs(c.aside) <= radius)
            add_span(spans, c.along, c.along, am_root(radius * radius - c.aside * c.aside), 0);
        return;
    }
    int64_t crossings[AM_MAX_POINTS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < shape->count; i++, c = d) {
        d = offset_of(line, am_next_corner(shape, i));
        int64_t one = clamped(c.aside, -THICK, THICK), other = clamped(d.aside, -THICK, THICK);
        if (one != other || one == c.aside || other == d.aside)
            add_span(spans, one == other && one != c.aside ? d.along : along_at(c, d, one),
                     one == other && other != d.aside ? c.along : along_at(d, c, other), THICK, i);
        if ((c.aside > 0) == (d.aside > 0))
            continue;
        int64_t crossing = along_at(c, d, 0);
        uint32_t at = count++;
        for (; at && crossings[at - 1] > crossing; at--)
            crossings[at] = crossings[at - 1];
        crossings[at] = crossing;
    }
    for (uint32_t i = 0; i + 1 < count; i += 2)
        add_span(spans, crossings[i], crossings[i + 1], 0, 0);
}

struct trace {
    const struct field *field;
    am_id kind;
    struct line line;
    int64_t at;        /* how far it has come */
    struct span found; /* the best way on from there */
    am_id piece;       /* whose span that is */
};

static const struct shape *outline_if_of_kind(const struct trace *trace, am_id id)
{
    const struct terrain *terrain = am_terrain_of(trace->field, id);
    return !trace->kind || terrain->kind == trace->kind ? &terrain->outline : NULL;
}

static bool holds_start(void *context, am_id id)
{
    const struct trace *trace = context;
    const struct shape *outline = outline_if_of_kind(trace, id);
    point at = trace->line.a;
    return outline && am_shape_near_line(outline, at, at, am_skin(trace->field));
}

bool am_in_hollow(const struct field *field, am_id kind, point at)
{
    return am_index_search(&field->index, (struct sweep){at, at, SKIN}, 1U << HOLLOW, holds_start,
                           &(struct trace){field, kind, {at}});
}

static void list_spans(const struct trace *trace, am_id id, struct spans *spans)
{
    const struct shape *outline = outline_if_of_kind(trace, id);
    spans->count = 0;
    if (outline)
        find_spans(outline, &trace->line, spans);
}

static bool note_farthest(void *context, am_id id)
{
    struct trace *trace = context;
    struct spans spans;
    list_spans(trace, id, &spans);
    for (const struct span *span = spans.all; span < spans.all + spans.count; span++) {
        if (span->from <= trace->at &&
            (span->to > trace->found.to || (span->to == trace->found.to && id < trace->piece))) {
            trace->found = *span;
            trace->piece = id;
        }
    }
    return false;
}

static bool note_first(void *context, am_id id)
{
    struct trace *trace = context;
    struct spans spans;
    list_spans(trace, id, &spans);
    for (const struct span *span = spans.all; span < spans.all + spans.count; span++)
        if (span->to > 0 && span->from < trace->at)
            trace->at = span->from;
    return false;
}

/* On from piece to piece, until the line leaves them or ends. */
static length follow(struct trace *trace)
{
    trace->found.to = trace->at;
    do {
        trace->at = trace->found.to;
        point here = place_of(&trace->line, (struct offset){trace->at});
        am_index_search(&trace->field->index, (struct sweep){here, here, 2 * SKIN}, 1U << HOLLOW,
                        note_farthest, trace);
    } while (trace->found.to > trace->at && trace->found.to < trace->line.whole + FINE);
    return (length)((trace->found.to + FINE - 1) / FINE);
}

length am_depth_along(const struct field *field, am_id kind, point a, point b)
{
    return follow(&(struct trace){field, kind, line_of(a, b)});
}

length am_own_depth(const struct field *field, am_id kind, point man, point a, point b)
{
    struct trace trace = {field, kind, line_of(a, b)};
    length depth = follow(&trace);
    if (depth)
        return depth;
    trace.at = trace.line.whole;
    am_index_search(&field->index, (struct sweep){a, b, 2 * SKIN}, 1U << HOLLOW, note_first,
                    &trace);
    point entry = place_of(&trace.line, (struct offset){trace.at + THICK});
    bool is_his = am_depth_along(field, kind, man, entry) + 2 * SKIN >= am_distance(man, entry);
    return is_his ? follow(&trace) : 0;
}

/* Whether a wall that runs along the line, with the inside on its left, is still there. */
static bool is_wall(const struct trace *trace, const struct line *wall, int64_t along)
{
    return am_in_hollow(trace->field, trace->kind, place_of(wall, (struct offset){along, THICK})) &&
           !am_in_hollow(trace->field, trace->kind,
                         place_of(wall, (struct offset){along, -3 * THICK}));
}

/* A circle's rim is one wall. */
static bool rim_is_near(const struct trace *trace, const struct shape *circle, length reach)
{
    struct line spoke = line_of(circle->corners[0], trace->line.a);
    point outside = place_of(&spoke, (struct offset){(int64_t)(circle->radius + 3 * SKIN) * FINE});
    return circle->radius - am_distance(spoke.a, trace->line.a) <= reach &&
           !am_in_hollow(trace->field, trace->kind, outside);
}

bool am_sees_out(const struct field *field, am_id kind, point inside, point other, length reach)
{
    struct trace trace = {field, kind, line_of(inside, other)};
    length depth = follow(&trace);
    if (depth <= reach + SKIN || depth >= am_distance(inside, other))
        return true;
    const struct shape *shape = &am_terrain_of(field, trace.piece)->outline;
    if (shape->radius)
        return rim_is_near(&trace, shape, reach);

    /* The wall may run on through other pieces. So find the first point of its line that is within
     * reach, and ask if the wall gets that far. */
    uint32_t edge = trace.found.edge;
    struct line wall = line_of(shape->corners[edge], am_next_corner(shape, edge));
    struct offset man = offset_of(&wall, inside);
    int64_t most = (int64_t)reach * FINE;
    if (llabs(man.aside) > most)
        return false;
    int64_t half = am_root(most * most - man.aside * man.aside);
    int64_t exit = offset_of(&wall, place_of(&trace.line, (struct offset){trace.found.to})).along;
    exit = clamped(exit, 0, wall.whole);
    int64_t nearest = clamped(exit, man.along - half, man.along + half);
    return nearest == exit || is_wall(&trace, &wall, nearest);
}

bool am_meets_between(const struct terrain *terrain, point a, point b, length from, length to)
{
    struct line line = line_of(a, b);
    struct spans spans;
    if (from >= to)
        return false;
    find_spans(&terrain->outline, &line, &spans);
    for (const struct span *span = spans.all; span < spans.all + spans.count; span++)
        if (span->to > (int64_t)from * FINE && span->from < (int64_t)to * FINE)
            return true;
    return false;
}
