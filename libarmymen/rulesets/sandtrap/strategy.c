/* Where rush sends a piece: on an errand, to the objective, or to where it can hurt the enemy. */
#include "position/areas.h"
#include "position/groups.h"
#include "rulesets/sandtrap/tactics.h"

#include <stdlib.h>

struct hunter {
    const am_game *game;
    am_id piece;
    bool armor_only;
};

static bool is_prey(void *context, am_id enemy)
{
    const struct hunter *hunter = context;
    const am_game *game = hunter->game;
    bool is_man = class_of(game, enemy) == MAN;
    return !(hunter->armor_only && is_man) &&
           (am_st_can_pierce(game, hunter->piece, enemy, is_man ? FRONT : SIDE) ||
            (is_man && am_st_can_charge(game, hunter->piece)));
}

/* A heavy weapon looks to vehicles and guns first, if any is not much farther than a move. */
am_id am_st_prey_of(const am_game *game, am_id piece)
{
    if (!weapon_of(game, piece))
        return 0;
    const struct weapon *weapon = weapon_row(game->rules, weapon_of(game, piece));
    point at = am_place_of(game, piece);
    length near = range_of(game->rules, weapon) + strings(game->rules, 100);
    am_id armor = weapon->heavy && !weapon->circle
                      ? am_index_nearest(&game->index, at, am_min(near, FARTHEST),
                                         am_enemy_marks(game, piece), is_prey,
                                         &(struct hunter){game, piece, true})
                      : 0;
    return armor ? armor
                 : am_index_nearest(&game->index, at, FARTHEST, am_enemy_marks(game, piece),
                                    is_prey, &(struct hunter){game, piece});
}

static bool is_enemy_marker(void *context, am_id id)
{
    const struct hunter *hunter = context;
    return is_marker(hunter->game, id) &&
           side_of(hunter->game, id) != side_of(hunter->game, hunter->piece);
}

am_id am_st_nearest_marker(const am_game *game, am_id piece)
{
    return am_index_nearest(&game->index, am_place_of(game, piece), FARTHEST, OBJECT_MARK,
                            is_enemy_marker, &(struct hunter){game, piece});
}

/* Off the nearer flank, at close range. */
static point flank_of(const am_game *game, am_id piece, am_id prey, length range)
{
    const struct figure *hull = am_body_of(game, prey);
    angle side =
        am_swing(hull->facing, am_bearing(hull->at, am_place_of(game, piece))) < 0 ? -1 : 1;
    return am_plus(hull->at, am_rotate((point){range / 4, 0}, hull->facing + side * 110 * DEGREE));
}

static bool should_charge(const am_game *game, am_id man, am_id prey)
{
    return class_of(game, prey) == MAN && am_st_can_charge(game, man) &&
           (!am_st_can_pierce(game, man, prey, FRONT) ||
            (!weapon_row(game->rules, weapon_of(game, man))->heavy &&
             am_headcount(game, group_of(game, man)).in_play >=
                 2 * am_headcount(game, group_of(game, prey)).seen));
}

static struct aim attack(const am_game *game, am_id piece, am_id prey)
{
    const struct weapon *weapon = weapon_row(game->rules, weapon_of(game, piece));
    am_id bomb = am_st_bomb_of(game, piece);
    point at = am_place_of(game, prey);
    length range = range_of(game->rules, weapon), distance = am_range_between(game, piece, prey);
    if (should_charge(game, piece, prey))
        return (struct aim){at, am_contact_reach(game) - am_options(game->rules)->contact_gap / 2};
    bool sees = am_st_in_sight(game, piece, am_body_of(game, prey));
    if (bomb > TANK_SHELL && (class_of(game, piece) != VEHICLE || class_of(game, prey) == MAN)) {
        range = am_st_bomb_range(game, piece, bomb);
        bool can_fire = sees || !options_of(game->rules)->radios;
        return (struct aim){at, can_fire ? range - range / 8 : 0, can_fire && distance <= range};
    }

    enum aspect aspect = am_st_aspect(game, prey, am_place_of(game, piece));
    int32_t armor = am_st_armor_facing(game, prey, am_place_of(game, piece));
    if (aspect == FRONT && !am_st_can_pierce(game, piece, prey, FRONT))
        return (struct aim){flank_of(game, piece, prey, range)};
    length best = !weapon->heavy                        ? range
                  : weapon->power[MEDIUM_RANGE] > armor ? 2 * range / 3
                                                        : range / 3;
    return (struct aim){at, sees ? best - best / 8 : am_min(best / 4, distance / 2),
                        sees && distance <= best};
}

/* Its own side's ground to take, or else the enemy's to deny; the nearest of them. */
static am_id objective_of(const am_game *game, am_id piece)
{
    const struct state *state = game->state;
    const struct goal *best = NULL;
    point at = am_place_of(game, piece);
    for (const struct goal *goal = state->goals; goal < state->goals + state->goal_count; goal++) {
        bool own = goal->side == side_of(game, piece),
             best_own = best && best->side == side_of(game, piece);
        if (goal->area &&
            (!best || own > best_own ||
             (own == best_own && am_distance(at, am_middle_of(game, goal->area)) <
                                     am_distance(at, am_middle_of(game, best->area)))))
            best = goal;
    }
    return best ? best->area : 0;
}

am_id am_st_cut_off_friend(const am_game *game, am_id piece)
{
    for (am_id group = 1; group <= game->state->group_count; group++)
        if (am_group_of(game, group)->side == side_of(game, piece) &&
            force_in(game, group)->cut_off && am_next_member(game, group, 0))
            return am_next_member(game, group, 0);
    return 0;
}

/* With nobody to be seen, it tries each place that could hide someone, a few turns at a time. */
static point hiding_place(const am_game *game, am_id piece)
{
    uint32_t count = 0;
    for (am_id id = 0; (id = am_next_terrain(game->field, id));)
        count += kind_of(game, id)->conceals != 0;
    uint32_t which = count ? (game->state->turn / 8 + group_of(game, piece)) % count : 0;
    for (am_id id = 0; (id = am_next_terrain(game->field, id));)
        if (kind_of(game, id)->conceals && which-- == 0)
            return am_middle_of(game, id);
    return am_on_edge(game->field, edge_of(game, enemy_of(side_of(game, piece))),
                      am_place_of(game, piece));
}

static bool is_pressing(const am_game *game, am_id piece, am_id prey)
{
    return prey && am_range_between(game, piece, prey) <=
                       range_of(game->rules, weapon_row(game->rules, weapon_of(game, piece)));
}

static bool is_routing(void *game, am_id friend)
{
    return force_of(game, friend)->routing;
}

/* ST-42: one that an officer could reach in this move. */
static am_id runaway_near(const am_game *game, am_id piece)
{
    if (!options_of(game->rules)->morale || !is_officer(game, piece))
        return 0;
    return am_index_nearest(&game->index, am_place_of(game, piece),
                            am_st_allowance(game, piece) + reach_of(game),
                            am_friend_marks(game, piece), is_routing, (void *)game);
}

/* A defender waits in its lines, until the enemy is in them or is much the weaker. */
static bool stands_fast(const am_game *game, am_id piece, am_id prey)
{
    am_id side = side_of(game, piece);
    if (!am_st_is_defender(game, side) || !in_lines(game, side, am_place_of(game, piece)))
        return false;
    return !prey ||
           !(in_lines(game, side, am_place_of(game, prey)) ||
             am_side_of(game, side)->in_play >= 2 * am_side_of(game, enemy_of(side))->in_play);
}

/* Not marked as an errand if the piece has none. */
struct aim am_st_errand_of(const am_game *game, am_id piece)
{
    point at = am_place_of(game, piece);
    if (status_of(game, piece)->prisoners || status_of(game, piece)->escaping)
        return (struct aim){am_on_edge(game->field, edge_of(game, side_of(game, piece)), at),
                            .is_errand = true};
    am_id runaway = runaway_near(game, piece);
    return (struct aim){runaway ? am_place_of(game, runaway) : at, reach_of(game) / 2,
                        .is_errand = runaway != 0};
}

/* With no prey, it looks for some. */
struct aim am_st_hunt(const am_game *game, am_id piece, am_id prey)
{
    if (prey)
        return attack(game, piece, prey);
    am_id sign = am_st_nearest_marker(game, piece);
    sign = sign || weapon_of(game, piece) ? sign : am_nearest_enemy(game, piece, FARTHEST);
    return (struct aim){sign ? am_place_of(game, sign) : hiding_place(game, piece)};
}

struct aim am_st_aim_of(const am_game *game, am_id piece)
{
    struct aim errand = am_st_errand_of(game, piece);
    if (errand.is_errand)
        return errand;
    am_id prey = am_st_prey_of(game, piece);
    point at = am_place_of(game, piece);
    if (force_of(game, piece)->cut_off || stands_fast(game, piece, prey))
        return (struct aim){at, .stays = true};

    /* Heavy weapons stop to fight on the way, and the rest press on. */
    am_id objective = objective_of(game, piece), friend = am_st_cut_off_friend(game, piece);
    bool fights =
        is_pressing(game, piece, prey) && weapon_row(game->rules, weapon_of(game, piece))->heavy;
    if (friend && !fights)
        return (struct aim){am_place_of(game, friend), reach_of(game) / 2};
    if (objective && !fights && class_of(game, piece) != GUN)
        return (struct aim){am_middle_of(game, objective),
                            .stays = am_in_area(game, objective, at)};
    return am_st_hunt(game, piece, prey);
}
