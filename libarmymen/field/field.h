/* The table top and its terrain. Clones of a game share one field until either changes it. */
#ifndef FIELD_FIELD_H
#define FIELD_FIELD_H

#include "field/index.h"

#include <stdatomic.h>

/* Men walk over flat terrain, stand on top of solid terrain, and stand inside hollow terrain. */
enum form { FLAT, SOLID, HOLLOW };

struct terrain {
    am_id kind;
    enum form form;
    length height;
    struct shape outline;
    char name[AM_NAME_SIZE];
};

struct field {
    atomic_uint users;
    point size;
    uint32_t count, capacity;
    struct index index;
    struct terrain terrain[];
};

/* The room that a man takes up. */
struct figure {
    point at;
    length radius, height;
    length elevation;
};

static inline const struct terrain *am_terrain_of(const struct field *field, am_id id)
{
    return &field->terrain[id - 1];
}

static inline bool am_on_field(const struct field *field, point p)
{
    return p.x >= 0 && p.y >= 0 && p.x <= field->size.x && p.y <= field->size.y;
}

/* Between outlines; below zero when they overlap. */
static inline length am_gap(const struct figure *a, const struct figure *b)
{
    return am_distance(a->at, b->at) - a->radius - b->radius;
}

struct field *am_field_new(point size);
struct field *am_field_share(struct field *field);
void am_field_release(struct field *field);

/* May replace *field. False, with nothing changed, when memory runs out. */
bool am_field_add(struct field **field, const struct terrain *terrain);

#endif
