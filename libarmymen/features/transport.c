/* Passengers. One aboard is in play and not on the field, and goes where his carrier goes. */
#include "features/transport.h"

#include "field/ground.h"
#include "field/passage.h"
#include "game/landing.h"
#include "game/umpire_rules.h"
#include "position/labels.h"
#include "position/room.h"
#include "position/world.h"

enum { WAYS = 24, MOST_RINGS = 24 };

am_id am_next_passenger(const am_game *game, am_id carrier, am_id after)
{
    for (am_id id = after + 1; id <= game->state->piece_count; id++)
        if (am_piece_of(game, id)->carrier == carrier)
            return id;
    return 0;
}

int32_t am_passenger_count(const am_game *game, am_id carrier)
{
    int32_t count = 0;
    for (am_id id = 0; (id = am_next_passenger(game, carrier, id));)
        count++;
    return count;
}

void am_lift(am_game *game, am_id passenger, am_id carrier)
{
    am_index_remove(&game->index, passenger);
    am_piece_of(game, passenger)->carrier = (uint16_t)carrier;
}

void am_board(am_game *game, am_id passenger, am_id carrier)
{
    am_lift(game, passenger, carrier);
    am_carry_to(game, passenger, am_place_of(game, carrier));
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_NESTING. */
void am_bring_passengers(am_game *game, am_id carrier)
{
    for (am_id id = 0; (id = am_next_passenger(game, carrier, id));)
        am_carry_to(game, id, am_place_of(game, carrier));
}

/* NOLINTNEXTLINE(misc-no-recursion): the same. */
void am_carry_to(am_game *game, am_id passenger, point at)
{
    struct figure *body = &am_piece_of(game, passenger)->body;
    body->at = at;
    body->elevation = am_ground_at(game, at, body->radius);
    if (body->hull)
        am_bring_passengers(game, passenger);
}

am_status am_check_way_out(const am_game *game, am_id carrier, const struct figure *man,
                           const char *rule, am_error *error)
{
    AM_TRY(am_check_room(game, man, 0, error));
    am_id obstacle =
        am_obstacle_between(game->field, (struct gait){man->radius, man->height, FLOOR},
                            am_place_of(game, carrier), man->at);
    if (!obstacle)
        obstacle = am_ground_between(game->field, A_WALKER, am_place_of(game, carrier), man->at);
    if (!obstacle)
        obstacle = am_underfoot(game->field, A_WALKER, man->at).barred_by;
    if (obstacle)
        return AM_REFUSE(error, rule, "%s is in the way", am_terrain_label(game, obstacle).text);
    if (am_host_bars_line(game, carrier, am_place_of(game, carrier), man->at))
        return AM_REFUSE(error, "GR-11", "the way out to %s is barred",
                         am_point_label(game, man->at).text);
    return AM_OK;
}

bool am_find_way_out(const am_game *game, am_id carrier, struct figure *man, length reach,
                     am_spot_test *test)
{
    const struct figure *hull = &am_piece_of(game, carrier)->body;
    length nearest = hull->radius + man->radius + 1;
    length farthest = am_figure_span(hull) + man->radius + reach;
    length step = am_max(man->radius, (farthest - nearest) / MOST_RINGS);
    for (length out = nearest; out <= farthest; out += step) {
        for (int way = 0; way < WAYS; way++) {
            man->at = am_plus(hull->at,
                              am_rotate((point){out, 0}, hull->facing + way * FULL_CIRCLE / WAYS));
            if (am_figures_within(hull, man, reach) &&
                am_check_way_out(game, carrier, man, NULL, NULL) == AM_OK && test(game, man))
                return true;
        }
    }
    return false;
}

am_status am_check_step_down(const am_game *game, am_id passenger, const struct figure *figure,
                             const char *rule, am_error *error)
{
    struct arrival who = am_arrival_of(game, passenger, am_place_of(game, passenger));
    if (AM_CORRECTED(game->rules, LANDING_BY_WALKING) &&
        !am_can_walk(game, &who, figure, who.from, figure->at))
        return AM_REFUSE(error, rule, "%s could not walk to %s", am_label(game, passenger).text,
                         am_point_label(game, figure->at).text);
    return AM_OK;
}

void am_follow_move(am_game *game, am_id id, point from)
{
    const struct umpire_rules *rules = am_umpire_rules(game->rules);
    if (rules->moved)
        rules->moved(game, id, from);
    else if (am_body_of(game, id)->hull)
        am_bring_passengers(game, id);
}
