/* The table top and its terrain. Clones of a game share one field until either changes it. */
#ifndef FIELD_FIELD_H
#define FIELD_FIELD_H

#include "base/corrections.h"
#include "field/figure.h"
#include "field/index.h"

#include <stdatomic.h>

/* Men walk over flat terrain, stand on top of solid terrain, stand inside hollow terrain and pass
 * under overhead terrain. A partition is solid, and also stops what flies and what explodes. A
 * slope is solid, and anyone can step up onto it. */
enum form { FLAT, SOLID, HOLLOW, PARTITION, OVERHEAD, SLOPE };

enum {
    SHEER = 1U << SOLID | 1U << PARTITION,
    LIFTS = SHEER | 1U << SLOPE,
    ANY_FORM = LIFTS | 1U << HOLLOW | 1U << FLAT | 1U << OVERHEAD,

    /* These marks come on top of the form's. */
    STANDS_UP = 1U << (SLOPE + 1), /* it is solid or hollow, and not clear, so it stops sight */
    GROUND = STANDS_UP << 1,       /* it bars, slows or carries a way */
};

/* GR-15. A vehicle is stopped by the second and the third. */
enum passage { OPEN_TO_ALL, ON_FOOT_ONLY, BARRED, CROSSING };
enum sightline { BY_FORM, CLEAR };
enum { USUAL_COST = 100, HIGHEST_COST = 100 * USUAL_COST };

struct terrain {
    am_id kind;
    enum form form;
    length height;
    struct shape outline;
    char name[AM_NAME_SIZE];
    bool removed; /* it keeps its id, and is in no index */
    enum passage passage;
    int32_t cost;
    enum sightline sight;
    length see_into; /* or 0, for the scene's own window */
};

struct field {
    atomic_uint users;
    int32_t revision; /* of the rules that its game is played by */
    point size;
    uint32_t count, capacity;
    length least_gap; /* between the bounds of sheer terrain; 0 if any is concave */
    bool has_ground;  /* some terrain bars or slows a way */
    struct index index;
    struct terrain terrain[];
};

/* GR-3: rounding can part pieces that were meant to touch, by less than twice this. */
enum { SKIN = 2 };

/* How far outside its outline terrain stops a line. */
static inline length am_skin(const struct field *field)
{
    return AM_CORRECTED(field, SEALED_JOINTS) ? SKIN : 0;
}

static inline const struct terrain *am_terrain_of(const struct field *field, am_id id)
{
    return &field->terrain[id - 1];
}

/* The next that has not been removed, with an id above `after`; or zero. */
static inline am_id am_next_terrain(const struct field *field, am_id after)
{
    while (after < field->count && field->terrain[after].removed)
        after++;
    return after < field->count ? after + 1 : 0;
}

static inline bool am_on_field(const struct field *field, point p)
{
    return p.x >= 0 && p.y >= 0 && p.x <= field->size.x && p.y <= field->size.y;
}

struct field *am_field_new(point size, int32_t revision);
struct field *am_field_share(struct field *field);
void am_field_release(struct field *field);

/* May replace *field. False, with nothing changed, when memory runs out. */
bool am_field_add(struct field **field, const struct terrain *terrain);
bool am_field_change(struct field **field, am_id id, const struct terrain *terrain);

#endif
