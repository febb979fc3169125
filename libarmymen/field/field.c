/* The table top and its terrain. Clones of a game share one field until either changes it. */
#include "field/field.h"

#include <stdlib.h>

static struct field *allocate(point size, uint32_t capacity)
{
    struct field *field =
        calloc(1, sizeof *field + capacity * sizeof *field->terrain + am_index_bytes(capacity));
    if (field) {
        atomic_init(&field->users, 1);
        field->size = size;
        field->capacity = capacity;
        field->index = am_index_view(field->terrain + capacity, capacity);
    }
    return field;
}

struct field *am_field_new(point size)
{
    return allocate(size, 0);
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

static void append(struct field *field, const struct terrain *terrain)
{
    field->terrain[field->count++] = *terrain;
    am_index_insert(&field->index, field->count, am_shape_bounds(&terrain->outline),
                    1U << terrain->form);
}

bool am_field_add(struct field **field, const struct terrain *terrain)
{
    struct field *old = *field;
    if (old->count == old->capacity || atomic_load(&old->users) > 1) {
        struct field *own = allocate(old->size, old->count < 2 ? 4 : 2 * old->count);
        if (!own)
            return false;
        for (uint32_t i = 0; i < old->count; i++)
            append(own, &old->terrain[i]);
        am_field_release(old);
        *field = own;
    }
    append(*field, terrain);
    if ((*field)->count < 64 || (*field)->count % 64 == 0)
        am_index_sort(&(*field)->index);
    return true;
}
