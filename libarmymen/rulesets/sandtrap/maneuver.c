/* The bots' drill in movement: riding, walking and driving toward a piece's aim. */
#include "features/transport.h"
#include "position/groups.h"
#include "rulesets/sandtrap/tactics.h"

#include <stdlib.h>

enum { WAYS = 16, RINGS = 4 };

static bool enemy_within(const am_game *game, am_id piece, int32_t count)
{
    length near = strings(game->rules, count);
    am_id marker = am_st_nearest_marker(game, piece);
    return am_nearest_enemy(game, piece, near) ||
           (marker && am_range_between(game, piece, marker) <= near);
}

/* The legal spot about the carrier that is nearest to a point. */
bool am_st_plan_leaving(const am_game *game, am_id piece, point toward, struct order *order)
{
    am_id carrier = am_piece_of(game, piece)->carrier;
    const struct figure *hull = am_body_of(game, carrier);
    length span = am_figure_span(am_body_of(game, piece)),
           farthest = hull->hull / 2 + span + reach_of(game) - 2;
    length step = am_max(1, (farthest - hull->radius - span) / RINGS);
    int64_t least = INT64_MAX;
    point ways[WAYS];
    for (int way = 0; way < WAYS; way++)
        ways[way] = am_direction(hull->facing + way * FULL_CIRCLE / WAYS);
    for (length out = farthest; out > hull->radius; out -= step) {
        for (int way = 0; way < WAYS; way++) {
            point at = am_plus(hull->at, am_turn_to((point){out, 0}, ways[way]));
            if (am_distance_squared(at, toward) < least &&
                try_order(game, order, (struct order){&am_st_leave, piece, .at = at}))
                least = am_distance_squared(at, toward);
        }
    }
    return least != INT64_MAX;
}

/* Passengers get out of a boat when they can, and out of a vehicle when they are nearly there. */
static bool plan_dismount(const struct staff *staff, am_id piece, struct order *order)
{
    const am_game *game = staff->game;
    am_id carrier = am_piece_of(game, piece)->carrier;
    if (is_marker(game, bearer_of(game, piece)) || am_st_check_free(game, piece, NULL))
        return false;
    struct aim aim = staff->aim_of(staff, piece);
    if (aim.stays && aim.is_errand)
        return false;
    bool there =
        aim.stays || aim.on_foot ||
        am_within(am_place_of(game, piece), aim.at, aim.stop_short + strings(game->rules, 100));
    bool stuck = status_of(game, carrier)->step == STOOD;
    return (class_of(game, carrier) == BOAT || there || stuck ||
            enemy_within(game, carrier, options_of(game->rules)->contact_range)) &&
           am_st_plan_leaving(game, piece, aim.at, order);
}

static bool is_a_lift(const am_game *game, am_id vehicle, const void *piece)
{
    struct order boarding = {&am_st_board, *(const am_id *)piece, vehicle};
    return class_of(game, vehicle) == VEHICLE &&
           group_of(game, vehicle) == group_of(game, boarding.actor) &&
           status_of(game, vehicle)->step != STOOD && am_is_legal(game, &boarding);
}

bool am_st_plan_mount(const am_game *game, am_id piece, struct aim aim, struct order *order)
{
    int32_t far = options_of(game->rules)->contact_range + 100;
    if (class_of(game, piece) > GUN || aim.stays || aim.on_foot ||
        am_within(am_place_of(game, piece), aim.at, aim.stop_short + strings(game->rules, far)))
        return false;
    am_id lift = am_piece_near(game, am_body_of(game, piece), reach_of(game),
                               am_friend_marks(game, piece), is_a_lift, &piece);
    return lift && !enemy_within(game, piece, far) &&
           try_order(game, order, (struct order){&am_st_board, piece, lift});
}

struct quarry {
    const am_game *game;
    am_id piece;
};

static bool is_threat(void *context, am_id enemy)
{
    const struct quarry *quarry = context;
    return am_st_can_pierce(quarry->game, enemy, quarry->piece, SIDE);
}

/* A hull shows its front to whatever could pierce its side, and else to the nearest enemy. */
static bool face_the_enemy(const am_game *game, struct order *move)
{
    am_id piece = move->actor;
    point end = am_path_end(am_place_of(game, piece), &move->path);
    uint32_t marks = am_enemy_marks(game, piece);
    am_id enemy = class_of(game, piece) == VEHICLE
                      ? am_index_nearest(&game->index, end, strings(game->rules, 600), marks,
                                         is_threat, &(struct quarry){game, piece})
                      : 0;
    enemy = enemy ? enemy : am_index_nearest(&game->index, end, FARTHEST, marks, NULL, NULL);
    enemy = enemy ? enemy : am_st_nearest_marker(game, piece);
    struct order faced = *move;
    faced.has_facing = true;
    faced.facing = enemy ? am_bearing(end, am_place_of(game, enemy)) : 0;
    bool turns = move->path.count ||
                 abs(am_swing(am_body_of(game, piece)->facing, faced.facing)) > 15 * DEGREE;
    return enemy && turns && try_order(game, move, faced);
}

bool am_st_plan_advance(const struct staff *staff, am_id piece, struct aim aim, struct order *order)
{
    const am_game *game = staff->game;
    struct order move = {&am_st_move, piece};
    bool moves = !aim.stays && am_st_plan_move(game, &move, aim.at, aim.stop_short);
    bool minds_facing = class_of(game, piece) == VEHICLE ||
                        (!is_marker(game, piece) && !am_st_fires_all_round(game, piece));
    if (!(minds_facing && face_the_enemy(game, &move)) && !moves)
        return false;
    *order = move;
    return true;
}

/* ST-30: a group with no radio is told where to go while it can still hear. */
static bool plan_orders(const am_game *game, am_id piece, struct aim aim, struct order *order)
{
    const struct force *force = force_of(game, piece);
    point goal = nearest_on_field(game, aim.at);
    bool stale = !force->orders || !am_within(force->goal, goal, strings(game->rules, 100));
    return options_of(game->rules)->radios && !aim.stays && stale &&
           !am_st_radios_in(game, group_of(game, piece)) &&
           try_order(game, order, (struct order){&am_st_order, piece, .at = goal});
}

/* Greedy's pieces each have an aim of their own, and would countermand one another. */
static bool speaks_for_group(const struct staff *staff, am_id piece)
{
    const am_game *game = staff->game;
    if (!staff->greed || !force_of(game, piece)->orders)
        return true;
    am_id first = am_next_member(game, group_of(game, piece), 0);
    return first && piece == bearer_of(game, first);
}

static bool lacks_radio(void *game, am_id friend)
{
    return !force_of(game, friend)->cut_off && !am_st_radios_in(game, group_of(game, friend));
}

/* A radioman whose group can spare him goes to one that has no radio. */
static am_id post_for_radioman(const am_game *game, am_id man)
{
    if (!options_of(game->rules)->radios || !has_role(game, man, RADIOMAN) ||
        am_st_radios_in(game, group_of(game, man)) < 2)
        return 0;
    return am_index_nearest(&game->index, am_place_of(game, man), FARTHEST,
                            am_friend_marks(game, man), lacks_radio, (void *)game);
}

static bool waits_for_passengers(const struct staff *staff, am_id carrier, struct order *order)
{
    const am_game *game = staff->game;
    for (am_id id = 0; !is_marker(game, carrier) && am_body_of(game, carrier)->hull &&
                       (id = am_next_passenger(game, carrier, id));)
        if (plan_dismount(staff, id, order))
            return true;
    return false;
}

bool am_st_plan_maneuver(const struct staff *staff, am_id piece, struct order *order)
{
    const am_game *game = staff->game;
    if (am_piece_of(game, piece)->carrier)
        return try_order(game, order, (struct order){&am_st_clear, piece}) ||
               plan_dismount(staff, piece, order);
    if (waits_for_passengers(staff, piece, order) ||
        try_order(game, order, (struct order){&am_st_clear, piece}))
        return true;
    bool idle =
        !is_marker(game, piece) && !weapon_of(game, piece) && !am_next_passenger(game, piece, 0);
    if (idle && !staff->greed)
        return false;

    am_id post = post_for_radioman(game, piece);
    if (post && try_order(game, order, (struct order){&am_st_join, piece, post}))
        return true;
    struct aim aim = post ? (struct aim){am_place_of(game, post), .is_errand = true}
                          : staff->aim_of(staff, piece);
    if (speaks_for_group(staff, piece) && plan_orders(game, piece, aim, order))
        return true;
    const struct force *force = force_of(game, piece);
    if (am_st_check_orders(game, piece, &aim.at, NULL))
        aim = (struct aim){force->goal, .stays = force->orders != UNDER_ORDERS, .is_errand = true};
    return am_st_plan_mount(game, piece, aim, order) || staff->advance(staff, piece, aim, order);
}
