/* A line, taken one stretch of even ground at a time: each ends where the line crosses an outline.
 */
#ifndef FIELD_STRETCHES_H
#define FIELD_STRETCHES_H

#include "field/field.h"

/* Enough to be clear of an outline, whatever the rounding. */
enum { HAIR = 2 };

enum { MOST_CHANGES = 32 };

struct stretch;

/* Where else a piece of terrain makes a difference, as a hill does at its crest: a distance along
 * the line, which counts only if it lies ahead. */
typedef int64_t am_cut(const struct stretch *line, am_id terrain);

struct stretch {
    const struct field *field;
    uint32_t marks; /* of the terrain that counts */
    am_cut *cut;    /* optional */
    const void *context;
    point a, b;
    int64_t fine; /* its length, as am_fine_distance() has it */
    length whole, from, to;
    point middle;
    struct near along;

    /* The next places where the ground changes, with the nearest last. Any that found no room lie
     * no nearer than the horizon. */
    length changes[MOST_CHANGES], horizon;
    uint32_t change_count;
};

/* It then stands before the first stretch. */
void am_begin_stretches(struct stretch *line, const struct field *field, uint32_t marks, point a,
                        point b);
bool am_next_stretch(struct stretch *line);

static inline bool am_terrain_holds(const struct terrain *terrain, point at)
{
    const struct shape *outline = &terrain->outline;
    return am_box_holds(outline->bounds, at) &&
           (outline->upright || am_shape_contains(outline, at));
}

/* Visits all the terrain that may be under the middle of the stretch. */
AM_INLINE void am_visit_stretch(const struct stretch *line, am_visitor *visit, void *context)
{
    if (am_are_too_many(&line->along))
        am_index_search(&line->field->index, (struct sweep){line->middle, line->middle},
                        line->marks, visit, context);
    else
        for (uint32_t i = 0; i < line->along.count; i++)
            visit(context, line->along.ids[i]);
}

/* The line moved a little to the left, or with -1 to the right. Rounding can leave a crack between
 * terrain that touches, so a line counts as stopped if the lines on both sides of it are. */
struct sweep am_line_beside(point a, point b, int side);

#endif
