/* What terrain protects a piece from: fire, blasts and shells from above. */
#include "field/shelter.h"

struct shelter {
    const struct field *field;
    const struct figure *firer, *target;
    length waist, reach;
};

static bool shelters(void *context, am_id id)
{
    const struct shelter *shelter = context;
    const struct terrain *terrain = am_terrain_of(shelter->field, id);
    const struct shape *outline = &terrain->outline;
    const struct figure *firer = shelter->firer, *target = shelter->target;
    if (terrain->form == HOLLOW) {
        bool firer_in = am_shape_contains(outline, firer->at);
        if (firer_in || am_shape_contains(outline, target->at))
            return !firer_in;
    }
    return terrain->height > target->elevation + shelter->waist &&
           terrain->height > firer->elevation &&
           am_shape_crossings(outline, target->at, firer->at, target->radius + shelter->reach).near;
}

bool am_behind_cover(const struct field *field, const struct figure *firer,
                     const struct figure *target, length waist, length reach)
{
    struct shelter shelter = {field, firer, target, waist, reach};
    return am_index_search(&field->index, (struct sweep){firer->at, target->at, 0}, STANDS_UP,
                           shelters, &shelter);
}

struct probe {
    const struct field *field;
    point a, b;
    length lowest, highest; /* of the terrain that counts */
};

static bool strikes(void *context, am_id id)
{
    const struct probe *probe = context;
    const struct terrain *terrain = am_terrain_of(probe->field, id);
    return terrain->height >= probe->lowest && terrain->height <= probe->highest &&
           am_shape_near_line(&terrain->outline, probe->a, probe->b, 0);
}

bool am_partition_between(const struct field *field, point a, point b)
{
    struct probe probe = {field, a, b, 0, LONGEST};
    return am_index_search(&field->index, (struct sweep){a, b}, 1U << PARTITION, strikes, &probe);
}

bool am_under_roof(const struct field *field, const struct figure *figure, length reach)
{
    point at = figure->at;
    struct probe probe = {field, at, at, figure->elevation + 1, figure->elevation + reach};
    return am_index_search(&field->index, (struct sweep){at, at}, 1U << OVERHEAD, strikes, &probe);
}
