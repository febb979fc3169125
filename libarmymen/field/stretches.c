/* A line, taken one stretch of even ground at a time: each ends where the line crosses an outline.
 */
#include "field/stretches.h"

#include <string.h>

/* Wider than any crack that rounding leaves. */
enum { BESIDE = INCH / 20 };

static length next_change(const struct stretch *line, am_id id)
{
    const struct shape *outline = &am_terrain_of(line->field, id)->outline;
    length next = am_next_crossing(outline, line->a, line->b, line->from);
    int64_t cut = line->cut ? line->cut(line, id) : 0;
    return cut > line->from && cut < next ? (length)cut : next;
}

static bool shorten_stretch(void *context, am_id id)
{
    struct stretch *line = context;
    line->to = am_min(line->to, next_change(line, id));
    return false;
}

AM_INLINE void search_along(const struct stretch *line, am_visitor *visit, void *context)
{
    am_index_search(&line->field->index, (struct sweep){line->a, line->b, HAIR}, line->marks, visit,
                    context);
}

void am_begin_stretches(struct stretch *line, const struct field *field, uint32_t marks, point a,
                        point b)
{
    line->field = field;
    line->marks = marks;
    line->cut = NULL;
    line->a = a;
    line->b = b;
    line->whole = am_line_length(a, b);
    line->to = 0;
    line->along.count = 0;
    memset(line->changes, 0, sizeof line->changes);
    search_along(line, am_note_near, &line->along);
}

bool am_next_stretch(struct stretch *line)
{
    line->from = line->to;
    line->to = line->whole;
    if (line->from == line->whole)
        return false;
    bool listed = !am_are_too_many(&line->along);
    if (!listed)
        search_along(line, shorten_stretch, line);
    for (uint32_t i = 0; listed && i < line->along.count; i++) {
        if (line->changes[i] <= line->from)
            line->changes[i] = next_change(line, line->along.ids[i]);
        line->to = am_min(line->to, line->changes[i]);
    }
    line->middle = am_toward(line->a, line->b, (line->from + line->to + 1) / 2);
    return true;
}

void am_visit_stretch(const struct stretch *line, am_visitor *visit, void *context)
{
    if (am_are_too_many(&line->along))
        am_index_search(&line->field->index, (struct sweep){line->middle, line->middle},
                        line->marks, visit, context);
    else
        for (uint32_t i = 0; i < line->along.count; i++)
            visit(context, line->along.ids[i]);
}

struct sweep am_line_beside(point a, point b, int side)
{
    point shift =
        am_scale((point){a.y - b.y, b.x - a.x}, side * BESIDE, am_max(am_distance(a, b), 1));
    return (struct sweep){am_plus(a, shift), am_plus(b, shift)};
}
