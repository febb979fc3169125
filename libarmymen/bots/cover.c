/* Places that might be cover from an enemy. Whether they are is for the game's own rules to say. */
#include "bots/cover.h"

#include "position/room.h"

enum { MOST_STEPS = 16 };

struct hunt {
    const struct field *field;
    point at;
    length stride;
    uint32_t count;
    struct screen {
        am_id id;
        length distance;
        point near; /* a little way into its bounds */
    } screens[MOST_COVER];
};

static length inside(length at, length low, length high)
{
    length margin = am_min((high - low) / 2, 3 * INCH / 2);
    return am_max(low + margin, am_min(at, high - margin));
}

static bool comes_before(const struct screen *a, const struct screen *b)
{
    return a->distance < b->distance || (a->distance == b->distance && a->id < b->id);
}

static bool note_screen(void *context, am_id id)
{
    struct hunt *hunt = context;
    box bounds = am_shape_bounds(&am_terrain_of(hunt->field, id)->outline);
    point near = {inside(hunt->at.x, bounds.low.x, bounds.high.x),
                  inside(hunt->at.y, bounds.low.y, bounds.high.y)};
    struct screen screen = {id, am_distance(hunt->at, near), near};
    if (screen.distance > hunt->stride ||
        (hunt->count == MOST_COVER && !comes_before(&screen, &hunt->screens[MOST_COVER - 1])))
        return false;
    uint32_t place = hunt->count < MOST_COVER ? hunt->count++ : MOST_COVER - 1;
    for (; place && comes_before(&screen, &hunt->screens[place - 1]); place--)
        hunt->screens[place] = hunt->screens[place - 1];
    hunt->screens[place] = screen;
    return false;
}

uint32_t am_find_cover(const am_game *game, am_id piece, length stride, point enemy, point *spots)
{
    const struct figure *body = am_body_of(game, piece);
    struct hunt hunt = {game->field, body->at, stride + 2 * INCH};
    uint32_t count = 0;
    am_index_search(&game->field->index, (struct sweep){body->at, body->at, hunt.stride},
                    SHEER | 1U << HOLLOW, note_screen, &hunt);
    for (const struct screen *screen = hunt.screens; screen < hunt.screens + hunt.count; screen++) {
        const struct terrain *terrain = am_terrain_of(game->field, screen->id);
        point at = screen->near;
        point step = am_scale(am_minus(at, enemy), body->radius, am_max(am_distance(at, enemy), 1));
        for (int i = 0; terrain->form != HOLLOW && i < MOST_STEPS &&
                        am_shape_near_line(&terrain->outline, at, at, body->radius + INCH / 16);
             i++)
            at = am_plus(at, step);
        struct figure there = *body;
        there.at = at;
        if (am_within(body->at, at, stride) && am_on_field(game->field, at) &&
            am_check_footing(game, &there, NULL) == AM_OK)
            spots[count++] = at;
    }
    return count;
}
