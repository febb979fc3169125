/* What terrain protects a piece from: fire, blasts and shells from above. */
#include "field/shelter.h"

#include "field/hollows.h"

struct shelter {
    const struct field *field;
    const struct figure *firer, *target;
    length waist, reach;
};

static bool is_tall_enough(const struct shelter *shelter, const struct terrain *terrain)
{
    return terrain->height > shelter->target->elevation + shelter->waist &&
           terrain->height > shelter->firer->elevation;
}

/* The firer's own wood protects nobody from him. */
static bool hollow_shelters(const struct shelter *shelter, const struct terrain *terrain)
{
    point firer = shelter->firer->at, target = shelter->target->at;
    length whole = am_distance(firer, target), reach = shelter->target->radius + shelter->reach;
    length own = am_depth_along(shelter->field, terrain->kind, firer, target);
    return own < whole && (am_shape_near_line(&terrain->outline, target, target, SKIN) ||
                           (is_tall_enough(shelter, terrain) &&
                            am_meets_between(terrain, firer, target,
                                             am_max(own, whole - reach + SKIN - 1), whole)));
}

static bool is_crossed_within_reach(const struct shelter *shelter, const struct shape *outline)
{
    point firer = shelter->firer->at, target = shelter->target->at;
    length reach = shelter->target->radius + shelter->reach;
    if (!AM_CORRECTED(shelter->field, COVER_WHERE_CROSSED))
        return am_shape_crossings(outline, target, firer, reach).near;
    point end = am_within(target, firer, reach) ? firer : am_toward(target, firer, reach - SKIN);
    return am_shape_near_line(outline, target, end, SKIN);
}

static bool shelters(void *context, am_id id)
{
    const struct shelter *shelter = context;
    const struct terrain *terrain = am_terrain_of(shelter->field, id);
    const struct shape *outline = &terrain->outline;
    const struct figure *firer = shelter->firer, *target = shelter->target;
    if (terrain->form == HOLLOW) {
        if (AM_CORRECTED(shelter->field, HOLLOWS_BY_THE_LINE))
            return hollow_shelters(shelter, terrain);
        bool firer_in = am_shape_contains(outline, firer->at);
        if (firer_in || am_shape_contains(outline, target->at))
            return !firer_in;
    }
    return is_tall_enough(shelter, terrain) && is_crossed_within_reach(shelter, outline);
}

bool am_behind_cover(const struct field *field, const struct figure *firer,
                     const struct figure *target, length waist, length reach)
{
    struct shelter shelter = {field, firer, target, waist, reach};
    return am_index_search(&field->index, (struct sweep){firer->at, target->at, SKIN + 1},
                           STANDS_UP, shelters, &shelter);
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
           am_shape_near_line(&terrain->outline, probe->a, probe->b, am_skin(probe->field));
}

bool am_partition_between(const struct field *field, point a, point b)
{
    struct probe probe = {field, a, b, 0, LONGEST};
    return am_index_search(&field->index, (struct sweep){a, b, SKIN}, 1U << PARTITION, strikes,
                           &probe);
}

bool am_under_roof(const struct field *field, const struct figure *figure, length reach)
{
    point at = figure->at;
    struct probe probe = {field, at, at, figure->elevation + 1, figure->elevation + reach};
    return am_index_search(&field->index, (struct sweep){at, at, SKIN}, 1U << OVERHEAD, strikes,
                           &probe);
}
