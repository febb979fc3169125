/* Armor, by facing and against blasts; and what becomes of a piece that it fails. */
#include "features/transport.h"
#include "game/landing.h"
#include "position/pieces.h"
#include "rulesets/sandtrap/ground.h"

#include <stdlib.h>

/* ST-5: a line between two faces belongs to the front or the rear. */
enum aspect am_st_aspect(const am_game *game, am_id target, point from)
{
    const struct figure *body = am_body_of(game, target);
    angle off = abs(am_swing(body->facing, am_bearing(body->at, from)));
    angle half = options_of(game->rules)->front_arc * DEGREE / 2;
    return off <= half ? FRONT : off >= HALF_CIRCLE - half ? REAR : SIDE;
}

int32_t am_st_armor_facing(const am_game *game, am_id target, point from)
{
    int32_t own = unit_of(game, target)->armor[am_st_aspect(game, target, from)];
    return am_max(own, am_st_walls_about(game, target)); /* ST-11 */
}

/* Whether its weapon could, at best, destroy the target from that side. */
bool am_st_can_pierce(const am_game *game, am_id firer, am_id target, enum aspect aspect)
{
    const struct weapon *weapon =
        weapon_of(game, firer) ? weapon_row(game->rules, weapon_of(game, firer)) : NULL;
    int32_t walls = am_st_walls_about(game, target);
    return weapon && am_max(weapon->power[CLOSE_RANGE], weapon->blast) >=
                         am_max(walls, unit_of(game, target)->armor[aspect]);
}

/* ST-9: the weakest part in the circle. One that falls wholly on the roof counts as on the side. */
int32_t am_st_armor_in_blast(const am_game *game, am_id target, point impact, length radius)
{
    static const enum aspect edges[] = {SIDE, FRONT, SIDE, REAR};
    const struct figure *body = am_body_of(game, target);
    const struct unit *unit = unit_of(game, target);
    if (!body->hull)
        return am_max(unit->armor[FRONT], am_st_shelter(game, body->at).armor); /* ST-11 */

    struct shape outline = am_outline(body), circle = am_circle(impact, radius);
    int32_t weakest = INT32_MAX;
    for (uint32_t i = 0; i < AM_COUNT(edges); i++)
        if (am_shape_near_line(&circle, outline.corners[i], am_next_corner(&outline, i), 0))
            weakest = am_min(weakest, unit->armor[edges[i]]);
    weakest = weakest == INT32_MAX ? unit->armor[SIDE] : weakest;
    if (unit->open_top && am_within(impact, body->at, radius))
        weakest = am_min(weakest, options_of(game->rules)->open_armor); /* ST-10 */
    return am_max(weakest, am_st_walls_about(game, target));            /* ST-11 */
}

/* ST-25. What was under a marker has to find room first, and what was aboard leaves no wreck. */
static enum fate remains_of(am_game *game, am_id piece)
{
    am_id carrier = am_piece_of(game, piece)->carrier;
    if (class_of(game, piece) != GUN && class_of(game, piece) != VEHICLE)
        return DEAD;
    return !carrier || (is_marker(game, carrier) &&
                        am_find_room(game, am_arrival_of(game, piece, am_place_of(game, piece)),
                                     &am_piece_of(game, piece)->body, NULL, NULL))
               ? WRECKED
               : DEAD;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_NESTING. */
void am_st_destroy(am_game *game, am_id piece, am_id killer, const char *rule)
{
    am_id carrier = am_piece_of(game, piece)->carrier;
    bool is_man = class_of(game, piece) == MAN;
    status_of(game, piece)->doomed_by = 0;
    if (am_piece_of(game, piece)->fate != IN_PLAY)
        return;
    am_set_fate(game, piece, remains_of(game, piece));
    am_tell(game, &(struct event){&am_core_events[KILLED], rule, killer, piece,
                                  .says = is_man ? NULL : "{target} is destroyed"});
    for (am_id id = 0; !is_man && (id = am_next_passenger(game, piece, id));)
        am_st_destroy(game, id, killer, "ST-28");
    am_st_free_prisoners(game, piece);
    if (is_marker(game, carrier) && !am_next_passenger(game, carrier, 0))
        am_set_fate(game, carrier, LEFT);
}
