/* How far a hand, a throw and a blast get, past walls and from one height to another. */
#include "features/blast.h"
#include "position/world.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

#include <stdlib.h>

/* How far before a wall a grenade that strikes it comes down. */
enum { REBOUND = INCH / 10 };

struct screen {
    const struct field *field;
    point from, to;
    length top;
    am_id found;
};

static bool note_if_taller(void *context, am_id id)
{
    struct screen *screen = context;
    const struct terrain *terrain = am_terrain_of(screen->field, id);
    if (terrain->height > screen->top && (!screen->found || id < screen->found) &&
        am_shape_near_line(&terrain->outline, screen->from, screen->to, 0))
        screen->found = id;
    return false;
}

/* Solid terrain on the line that rises above that top, or zero. */
static am_id screen_between(const am_game *game, point from, point to, length top)
{
    struct screen screen = {game->field, from, to, top};
    am_index_search(&game->field->index, (struct sweep){from, to}, SHEER, note_if_taller, &screen);
    return screen.found;
}

static length ground_at(const am_game *game, point at)
{
    return am_ground_at(game, at, 1);
}

/* DB-48 */
static bool can_touch_at(const am_game *game, const struct figure *figure, point at,
                         length elevation)
{
    length feet = am_ground_at(game, figure->at, figure->radius);
    length arm = am_options(game->rules)->standing_height;
    return abs(elevation - feet) <= arm && !am_partition_between(game->field, figure->at, at) &&
           !(AM_CORRECTED(game->rules, TOUCH_NEEDS_A_WAY) &&
             screen_between(game, figure->at, at, am_max(feet, elevation) + arm));
}

bool am_db_can_touch(const am_game *game, const struct figure *figure, am_id other)
{
    return can_touch_at(game, figure, am_place_of(game, other), am_body_of(game, other)->elevation);
}

bool am_db_reaches(const am_game *game, am_id man, am_id other)
{
    const struct figure *body = am_body_of(game, vantage_of(game, man));
    return am_figures_within(body, am_body_of(game, other),
                             am_gap_limit(game->rules, options_of(game->rules)->reach)) &&
           am_db_can_touch(game, body, other);
}

bool am_db_reaches_spot(const am_game *game, am_id man, point spot)
{
    const struct figure *body = am_body_of(game, vantage_of(game, man));
    return am_figure_near_point(body, spot,
                                am_gap_limit(game->rules, options_of(game->rules)->reach)) &&
           (!AM_CORRECTED(game->rules, TOUCH_NEEDS_A_WAY) ||
            can_touch_at(game, body, spot, ground_at(game, spot)));
}

/* DB-26: terrain on that line that is higher than this attack can be thrown, or zero. */
am_id am_db_too_tall_to_lob(const am_game *game, const struct order *attack, point from, point to)
{
    const struct weapon *weapon = weapon_row(game->rules, attack->weapon);
    if (weapon->delivery != LOBBED || !AM_CORRECTED(game->rules, THROWS_HAVE_A_CEILING))
        return 0;
    return screen_between(game, from, to,
                          am_body_of(game, attack->actor)->elevation + weapon->range);
}

struct burst am_db_burst_on(const am_game *game, am_id piece)
{
    return (struct burst){am_place_of(game, piece), am_body_of(game, piece)->elevation};
}

/* DB-22: one that strays lands on what is there, or before what it cannot get over. */
struct burst am_db_stray_burst(const am_game *game, const struct order *attack, point fall)
{
    point aim = am_place_of(game, attack->target), at = fall;
    for (length way = am_distance(aim, fall);
         way > 0 && am_db_too_tall_to_lob(game, attack, aim, at);) {
        way -= am_max(REBOUND, way / 32);
        at = way > 0 ? am_toward(aim, fall, way) : aim;
    }
    return (struct burst){at,
                          AM_CORRECTED(game->rules, BLASTS_HAVE_HEIGHT) ? ground_at(game, at) : 0};
}

/* How far the burst is below a piece's feet or above its top. */
static length rise_to(const am_game *game, am_id piece, struct burst burst)
{
    const struct figure *body = am_body_of(game, piece);
    length below = body->elevation - burst.elevation;
    return AM_CORRECTED(game->rules, BLASTS_HAVE_HEIGHT)
               ? am_max(0, am_max(below, -below - body->height))
               : 0;
}

/* DB-23 */
bool am_db_is_caught(const am_game *game, am_id piece, struct burst burst, length radius)
{
    const struct figure *body = am_body_of(game, piece);
    return am_in_blast(game, piece, burst.at, radius) && rise_to(game, piece, burst) <= radius &&
           !(AM_CORRECTED(game->rules, BLASTS_HAVE_HEIGHT) &&
             screen_between(game, burst.at, body->at,
                            am_max(burst.elevation, body->elevation) + radius));
}

length am_db_gap_to_burst(const am_game *game, am_id piece, struct burst burst)
{
    return am_max(am_gap(am_body_of(game, piece), &(struct figure){burst.at}),
                  rise_to(game, piece, burst));
}
