/* A line, taken one stretch of even ground at a time: each ends where the line crosses an outline.
 */
#include "field/stretches.h"

#include <string.h>

/* Wider than any crack that rounding leaves. */
enum { BESIDE = INCH / 20 };

static void note_change(struct stretch *line, int64_t where)
{
    length *changes = line->changes;
    if (where <= line->from || where >= line->horizon)
        return;
    uint32_t at = line->change_count++;
    for (; at && changes[at - 1] < where; at--)
        changes[at] = changes[at - 1];
    changes[at] = (length)where;
    if (line->change_count == MOST_CHANGES) {
        line->horizon = changes[0];
        memmove(changes, changes + 1, --line->change_count * sizeof *changes);
    }
}

static bool note_changes(void *context, am_id id)
{
    struct stretch *line = context;
    length found[AM_MAX_POINTS];
    length distance = (length)((line->fine + FINE_PARTS / 2) / FINE_PARTS);
    uint32_t count = am_find_crossings(&am_terrain_of(line->field, id)->outline, line->a, line->b,
                                       distance, found);
    while (count)
        note_change(line, found[--count]);
    if (line->cut)
        note_change(line, line->cut(line, id));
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
    line->fine = am_fine_distance(a, b);
    line->whole = (length)(line->fine / FINE_PARTS);
    line->to = line->horizon = 0;
    line->along.count = line->change_count = 0;
    search_along(line, am_note_near, &line->along);
}

static void look_ahead(struct stretch *line)
{
    line->horizon = line->whole;
    line->change_count = 0;
    if (am_are_too_many(&line->along))
        search_along(line, note_changes, line);
    else
        for (uint32_t i = 0; i < line->along.count; i++)
            note_changes(line, line->along.ids[i]);
}

bool am_next_stretch(struct stretch *line)
{
    line->from = line->to;
    if (line->from == line->whole)
        return false;
    if (line->from == line->horizon)
        look_ahead(line);
    while (line->change_count && line->changes[line->change_count - 1] <= line->from)
        line->change_count--;
    line->to = line->change_count ? line->changes[line->change_count - 1] : line->horizon;
    line->middle = am_along(line->a, line->b, (line->from + line->to + 1) / 2, line->fine);
    return true;
}

struct sweep am_line_beside(point a, point b, int side)
{
    point shift =
        am_scale((point){a.y - b.y, b.x - a.x}, side * BESIDE, am_max(am_distance(a, b), 1));
    return (struct sweep){am_plus(a, shift), am_plus(b, shift)};
}
