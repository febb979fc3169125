/* The ground of Operation Sandtrap: what is underfoot, and what a path over it costs. */
#ifndef RULESETS_SANDTRAP_GROUND_H
#define RULESETS_SANDTRAP_GROUND_H

#include "rulesets/sandtrap/sandtrap.h"

/* All that the terrain at one point comes to. */
struct lie {
    enum surface surface;
    am_id top; /* the terrain that gives the surface */
    am_id water, hill, narrows, fence, ditch;
    int32_t slope;
    bool conceals;
};

/* How a piece gets about. A marker has the drawbacks of all that is under it. */
struct legs {
    length road, open, rough;
    bool afoot, wheels, tracks, floats;
    bool climbs;
    int32_t load;
    length width; /* a marker's, for walls, which its own outline is too large to fit between */
};

enum { WHOLE_MOVE = 1000000 };

/* A path, as far as the first thing that bars or stops it. */
struct walk {
    int64_t effort;
    length afford; /* how much of it the effort allowed pays for, short of any bar */
    const char *bar, *rule, *slowed_by;
    am_id terrain;
    length stop; /* with a rule and no bar: where the move ends */
    am_id narrows;
    angle file;
};

static inline const struct ground_kind *kind_of(const am_game *game, am_id terrain)
{
    return am_row(game->rules, TERRAIN, am_terrain_of(game->field, terrain)->kind);
}

static inline length half_length(const struct figure *figure)
{
    return figure->hull ? figure->hull / 2 : figure->radius;
}

static inline length best_speed(const struct legs *legs)
{
    return am_max(legs->road, am_max(legs->open, legs->rough));
}

struct lie am_st_lie(const am_game *game, point at);
struct legs am_st_legs(const am_game *game, am_id piece);

/* Boats belong on water, and nothing else in deep water. */
bool am_st_can_rest(const am_game *game, bool floats, point at);
bool am_st_is_cleared(const am_game *game, am_id obstacle);

/* The terrain that bars a point, or zero. */
am_id am_st_bar_at(const am_game *game, const struct legs *legs, point at);

/* With no figure to start from, nothing stops the walk: each stop costs half a move instead. */
struct walk am_st_walk(const am_game *game, const struct legs *legs, const struct figure *figure,
                       point start, const struct path *path, int64_t allowed);

/* Shortens a move to where a rule stops it, and notes the rule in it. Gives the walk that is left.
 */
struct walk am_st_stop_short(const am_game *game, struct order *move);

/* How much of a line lies in forest or fog; and how much of that is not about either end. */
struct cover {
    length whole, between;
};
struct cover am_st_cover_along(const am_game *game, point a, point b);

/* Whether the ground between two points lets the piece by, however long it would take. */
bool am_st_can_cross(const am_game *game, am_id piece, point a, point b);

#endif
