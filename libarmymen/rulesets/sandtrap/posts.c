/* Where greedy wants a piece that has no task, given the kinds of battle in ST-26. */
#include "rulesets/sandtrap/tactics.h"

/* It can shell the nearest enemy from where it is, and his earthworks will not save him. */
static bool is_emplaced(const am_game *game, am_id piece)
{
    am_id bomb = am_st_bomb_of(game, piece);
    am_id prey = bomb > TANK_SHELL && class_of(game, piece) != VEHICLE
                     ? am_nearest_enemy(game, piece, am_st_bomb_range(game, piece, bomb))
                     : 0;
    return prey &&
           am_st_shelter(game, am_place_of(game, prey)).armor <=
               weapon_row(game->rules, bomb)->blast &&
           (!options_of(game->rules)->radios ||
            am_st_in_sight(game, piece, am_body_of(game, prey)));
}

static bool lies_low(const am_game *game, am_id piece)
{
    return am_piece_of(game, piece)->hidden ||
           am_st_shelter(game, am_place_of(game, piece)).armor > 0;
}

static struct intent keep_lines(const am_game *game, am_id piece)
{
    enum edge edge = edge_of(game, side_of(game, piece));
    return (struct intent){PRESSES, true, am_on_edge(game->field, edge, am_place_of(game, piece)),
                           .near = am_across(game->field, edge) / 3};
}

/* It goes after an attacker who is much the weaker, and would only shell the lines. */
static bool may_sally(const am_game *game, am_id piece)
{
    am_id side = side_of(game, piece);
    int32_t own = am_side_of(game, side)->in_play;
    return own > 1 && 2 * own >= (class_of(game, piece) == VEHICLE ? 3 : 4) *
                                     am_side_of(game, enemy_of(side))->in_play;
}

/* Its objective is in the enemy's hands, or about to be. */
static bool must_turn_out(const struct intent *intent)
{
    return intent->prey || (intent->has_place && !intent->near);
}

static struct intent relieve(const am_game *game, am_id piece, am_id friend)
{
    bool is_near = am_range_between(game, piece, friend) <= 2 * am_st_legs(game, piece).open;
    return (struct intent){is_near ? HURRIES : PRESSES, true, am_place_of(game, friend),
                           .near = reach_of(game)};
}

/* The shared policy sees only the armor that faces a piece where it stands. */
static void go_round(const am_game *game, am_id piece, struct intent *intent)
{
    am_id prey = am_st_prey_of(game, piece);
    if (prey && !am_st_can_pierce(game, piece, prey, FRONT) &&
        am_st_aspect(game, prey, am_place_of(game, piece)) == FRONT)
        *intent = (struct intent){intent->drive, true, am_st_hunt(game, piece, prey).at,
                                  .near = reach_of(game) / 2};
}

/* An enemy marker in its lines may be a cut-off group, which others are coming to relieve. */
static bool is_infiltrated(const am_game *game, am_id piece)
{
    for (am_id id = 1; am_st_hides(game->rules) && id <= game->state->piece_count; id++)
        if (side_of(game, id) != side_of(game, piece) && stands_for_group(game, id) &&
            in_lines(game, side_of(game, piece), am_place_of(game, id)))
            return true;
    return false;
}

/* The enemy has only to last. */
static bool has_deadline(const am_game *game, am_id side)
{
    for (uint32_t i = 0; i < game->state->goal_count; i++)
        if (game->state->goals[i].side != side && game->state->goals[i].kind == SURVIVE)
            return true;
    return false;
}

static bool is_armed_vehicle(void *game, am_id piece)
{
    return class_of(game, piece) == VEHICLE && weapon_of(game, piece);
}

/* While there is no hurry, men let the tanks fight it out. */
static bool waits_for_tanks(const am_game *game, am_id piece)
{
    return class_of(game, piece) == MAN &&
           am_index_nearest(&game->index, am_place_of(game, piece), FARTHEST,
                            am_friend_marks(game, piece), is_armed_vehicle, (void *)game);
}

/* A tank on its way to an objective first deals with what it can hit from where it is. */
static bool stops_to_fight(const am_game *game, am_id piece, const struct intent *intent)
{
    bool is_on_its_way = intent->drive == PRESSES && intent->area &&
                         class_of(game, piece) == VEHICLE &&
                         am_intent_gap(game, intent, am_place_of(game, piece));
    am_id prey = is_on_its_way ? am_st_prey_of(game, piece) : 0;
    return prey && am_range_between(game, piece, prey) <= am_st_reach(game, piece) &&
           am_st_in_sight(game, piece, am_body_of(game, prey));
}

static bool keeps_its_post(const am_game *game, am_id piece, const struct intent *intent)
{
    am_id side = side_of(game, piece);
    if (is_emplaced(game, piece) && intent->drive != HURRIES)
        return true;
    return am_st_is_defender(game, side) && in_lines(game, side, am_place_of(game, piece)) &&
           lies_low(game, piece) && !must_turn_out(intent) && !may_sally(game, piece);
}

void am_st_intent(const am_game *game, am_id piece, struct intent *intent)
{
    if (!group_of(game, piece)) { /* an aircraft has no force, and never moves */
        *intent = (struct intent){STAYS};
        return;
    }
    am_id side = side_of(game, piece), friend = am_st_cut_off_friend(game, piece);
    bool creeps = intent->drive == CREEPS && !intent->has_place;
    if (force_of(game, piece)->cut_off)
        *intent = (struct intent){lies_low(game, piece) ? STAYS : WAITS};
    else if (keeps_its_post(game, piece, intent))
        *intent = (struct intent){STAYS};
    else if (friend)
        *intent = relieve(game, piece, friend);
    else if (am_st_is_defender(game, side) && !intent->area && !intent->prey)
        *intent = may_sally(game, piece) ? (struct intent){PRESSES} : keep_lines(game, piece);
    else if ((am_st_is_defender(game, enemy_of(side)) && !intent->has_place) ||
             (creeps && (has_deadline(game, side) || is_infiltrated(game, piece))))
        intent->drive = PRESSES;
    else if (creeps && waits_for_tanks(game, piece))
        intent->drive = WAITS;
    else if (stops_to_fight(game, piece, intent))
        *intent = (struct intent){WAITS};
    if (!intent->has_place && !intent->prey && intent->drive >= CREEPS)
        go_round(game, piece, intent);
}
