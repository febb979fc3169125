/* The table top and its terrain. Clones of a game share one field until either changes it. */
#include "field/field.h"

#include <stdlib.h>

static struct field *allocate(point size, int32_t revision, uint32_t capacity)
{
    struct field *field =
        calloc(1, sizeof *field + capacity * sizeof *field->terrain + am_index_bytes(capacity));
    if (field) {
        atomic_init(&field->users, 1);
        field->revision = revision;
        field->size = size;
        field->capacity = capacity;
        field->least_gap = FARTHEST;
        field->index = am_index_view(field->terrain + capacity, capacity);
    }
    return field;
}

struct field *am_field_new(point size, int32_t revision)
{
    return allocate(size, revision, 0);
}

struct field *am_field_share(struct field *field)
{
    atomic_fetch_add(&field->users, 1);
    return field;
}

void am_field_release(struct field *field)
{
    if (field && atomic_fetch_sub(&field->users, 1) == 1)
        free(field);
}

static uint32_t marks_of(const struct terrain *terrain)
{
    uint32_t form = 1U << terrain->form;
    bool stands_up = form & (LIFTS | 1U << HOLLOW) && terrain->sight != CLEAR;
    bool is_ground = terrain->passage || terrain->cost > USUAL_COST;
    return form | (stands_up ? STANDS_UP : 0) | (is_ground ? GROUND : 0);
}

static void append(struct field *field, const struct terrain *terrain)
{
    struct terrain *own = &field->terrain[field->count++];
    *own = *terrain;
    own->outline.bounds = am_shape_bounds(&terrain->outline);
    if (terrain->removed)
        return;
    am_index_insert(&field->index, field->count, own->outline.bounds, marks_of(terrain));
    field->has_ground |= terrain->cost > USUAL_COST || terrain->passage == ON_FOOT_ONLY ||
                         terrain->passage == BARRED;
}

struct newcomer {
    struct field *field;
    box bounds;
};

static bool note_gap(void *context, am_id id)
{
    const struct newcomer *newcomer = context;
    length gap =
        am_box_gap(newcomer->bounds, am_shape_bounds(&am_terrain_of(newcomer->field, id)->outline));
    newcomer->field->least_gap = am_max(0, am_min(newcomer->field->least_gap, gap));
    return gap <= 0;
}

static void measure_gaps(struct field *field, const struct terrain *terrain)
{
    box bounds = am_shape_bounds(&terrain->outline);
    point middle = am_box_center(bounds);
    length reach =
        am_max(bounds.high.x - middle.x, bounds.high.y - middle.y) + field->least_gap + 1;
    if (!terrain->outline.convex)
        field->least_gap = 0;
    if (field->least_gap)
        am_index_search(&field->index, (struct sweep){middle, middle, reach}, SHEER, note_gap,
                        &(struct newcomer){field, bounds});
}

bool am_field_add(struct field **field, const struct terrain *terrain)
{
    struct field *old = *field;
    if (old->count == old->capacity || atomic_load(&old->users) > 1) {
        struct field *own = allocate(old->size, old->revision, old->count < 2 ? 4 : 2 * old->count);
        if (!own)
            return false;
        for (uint32_t i = 0; i < old->count; i++)
            append(own, &old->terrain[i]);
        own->least_gap = old->least_gap;
        am_field_release(old);
        *field = own;
    }
    if (1U << terrain->form & SHEER && !terrain->removed)
        measure_gaps(*field, terrain);
    append(*field, terrain);
    if ((*field)->count < 64 || (*field)->count % 64 == 0)
        am_index_sort(&(*field)->index);
    return true;
}

bool am_field_change(struct field **field, am_id id, const struct terrain *terrain)
{
    struct field *old = *field, *own = allocate(old->size, old->revision, old->count);
    if (!own)
        return false;
    for (am_id each = 1; each <= old->count; each++)
        am_field_add(&own, each == id ? terrain : am_terrain_of(old, each));
    am_field_release(old);
    *field = own;
    return true;
}
