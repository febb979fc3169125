/* The rush bot's movement phase: who goes where, on foot or aboard. */
#include "features/territory.h"
#include "features/transport.h"
#include "field/shelter.h"
#include "game/moves.h"
#include "position/areas.h"
#include "rulesets/dirt_bombs/tactics.h"

/* Men ride while the enemy is far, and get out when he is near. */
enum { FAR = 30 * INCH, NEAR = 22 * INCH };

/* The least that two dice show. */
enum { SURE_HIT = 2 };

struct hunt {
    const am_game *game;
    am_id piece;
};

static bool can_harm(void *context, am_id enemy)
{
    const struct hunt *hunt = context;
    struct arms arms = am_db_arms(hunt->game, hunt->piece);
    for (int i = 0; i < arms.count; i++)
        if (am_db_check_harms(hunt->game, weapon_row(hunt->game->rules, arms.weapons[i]), enemy,
                              NULL) == AM_OK)
            return true;
    return false;
}

static bool can_get_at(void *context, am_id enemy)
{
    const struct hunt *hunt = context;
    return can_harm(context, enemy) &&
           !am_partition_between(hunt->game->field, am_place_of(hunt->game, hunt->piece),
                                 am_place_of(hunt->game, enemy));
}

static bool is_leader(void *context, am_id enemy)
{
    return am_db_is(((struct hunt *)context)->game, enemy, LEADER);
}

static bool needs_his_help(void *context, am_id friend)
{
    const struct hunt *hunt = context;
    return status_of(hunt->game, friend)->wounded &&
           am_db_is(hunt->game, hunt->piece,
                    unit_of(hunt->game, friend)->class == MAN ? MEDIC : ENGINEER);
}

static bool is_his_to_clear(void *context, am_id object)
{
    const struct hunt *hunt = context;
    const am_game *game = hunt->game;
    return am_piece_of(game, object)->side != game->state->side &&
           (am_db_is(game, object, MINE)
                ? am_db_is(game, hunt->piece, MINESWEEPER)
                : am_db_is(game, hunt->piece, ENGINEER) &&
                      (am_db_is(game, object, WIRE) || am_db_is(game, object, BARRIER)));
}

static am_id nearest(const am_game *game, am_id piece, length reach, uint32_t marks,
                     am_visitor *accept)
{
    return am_index_nearest(&game->index, am_place_of(game, piece), reach, marks, accept,
                            &(struct hunt){game, piece});
}

/* The nearest that it can harm, with no wall between. */
am_id am_db_enemy_at_hand(const am_game *game, am_id piece, length reach)
{
    return nearest(game, piece, reach, am_enemy_marks(game, piece), can_get_at);
}

static am_id snag_before(const am_game *game, am_id piece, point to, am_db_snag *snag_on)
{
    return snag_on(game, &(struct order){&am_db_move, piece, .path = {1, {to}}});
}

/* Routes know only terrain, so a piece that is close ahead is passed by a swerve. */
bool am_db_go_round(const am_game *game, struct order *move, point goal, am_db_snag *snag_on)
{
    enum { SWERVES = 7, SWERVE = 15 * DEGREE };
    am_id piece = move->actor;
    point at = am_place_of(game, piece), ahead = goal;
    if (!am_within(at, goal, am_db_allowance(game, piece)))
        ahead = am_toward(at, goal, am_db_allowance(game, piece));
    am_id snag = snag_before(game, piece, ahead, snag_on);
    if (!snag || am_same_point(goal, am_place_of(game, snag)))
        return false;
    for (int i = 2; i < 2 * SWERVES + 2; i++) {
        point aside =
            am_plus(at, am_rotate(am_minus(ahead, at), (i % 2 ? -1 : 1) * (i / 2) * SWERVE));
        struct order trial = {&am_db_move, piece};
        if (am_on_field(game->field, aside) && !snag_before(game, piece, aside, snag_on) &&
            am_plan_move(game, &trial, aside, 0)) {
            *move = trial;
            return true;
        }
    }
    return false;
}

static bool go_to(const am_game *game, struct order *move, point goal, length stop_short)
{
    *move = (struct order){&am_db_move, move->actor};
    return am_db_allowance(game, move->actor) &&
           (am_db_go_round(game, move, goal, am_db_enemy_machine_on) ||
            am_plan_move(game, move, goal, stop_short));
}

/* A hull turns as far as it may. */
bool am_db_turn_to(const am_game *game, struct order *move, point goal)
{
    const struct figure *body = am_body_of(game, move->actor);
    angle most = body->hull ? options_of(game->rules)->vehicle_turn : FULL_CIRCLE;
    angle turn = am_max(-most, am_min(most, am_swing(body->facing, am_bearing(body->at, goal))));
    *move = (struct order){&am_db_move, move->actor, .has_facing = true,
                           .facing = am_wrap_angle(body->facing + turn)};
    return !am_is_ahead(body->at, body->facing, goal) && am_is_legal(game, move);
}

/* Moving spoils no aim, so it closes until its best weapon can hardly miss. */
static length good_range(const am_game *game, am_id piece)
{
    struct arms arms = am_db_arms(game, piece);
    length best = 0;
    for (int i = 0; i < arms.count; i++) {
        const struct weapon *weapon = weapon_row(game->rules, arms.weapons[i]);
        length reach = am_db_reach(game, piece, arms.weapons[i]);
        if (weapon->delivery == GUN)
            reach = am_min(reach, SURE_HIT * weapon->accuracy * INCH);
        else if (weapon->delivery == DIRECT || weapon->delivery == LOBBED)
            reach /= 2;
        best = am_max(best, reach);
    }
    return best;
}

static bool seek_the_enemy(const am_game *game, struct order *move)
{
    am_id piece = move->actor;
    uint32_t enemies = am_enemy_marks(game, piece);
    length range = good_range(game, piece);
    bool armed = range > 0;

    /* It deals with what is close by, and otherwise makes straight for a leader. */
    am_id enemy = am_db_enemy_at_hand(game, piece, NEAR);
    enemy = enemy ? enemy : nearest(game, piece, FARTHEST, am_specialist_marks(enemies), is_leader);
    enemy = enemy ? enemy : nearest(game, piece, FARTHEST, enemies, armed ? can_harm : NULL);
    if (!enemy)
        return false;

    /* Those who cannot fight keep back, within call. */
    point goal = am_place_of(game, enemy);
    range = armed ? range : NEAR;
    bool placed = am_range_between(game, piece, enemy) <= range &&
                  (!armed || range == FARTHEST || am_db_is_in_view(game, piece, enemy));
    if (placed || !go_to(game, move, goal, am_min(range, 4 * INCH) / 2))
        return am_db_turn_to(game, move, goal);
    if (!am_body_of(game, piece)->hull) {
        move->has_facing = true;
        move->facing = am_bearing(am_path_end(am_place_of(game, piece), &move->path), goal);
    }
    return true;
}

/* Whether this leader or officer alone keeps one of his side's areas. */
static bool is_on_post(const am_game *game, am_id piece)
{
    for (const struct claim *claim = am_territory_of(game)->claims;
         claim < am_territory_of(game)->claims + am_territory_of(game)->claim_count; claim++)
        if (claim->owner == game->state->side &&
            am_in_area(game, claim->area, am_place_of(game, piece)) &&
            am_count_in_area(game, claim->area, am_friend_marks(game, piece), am_db_commands) == 1)
            return true;
    return false;
}

/* The nearest flag stand that his side lacks, or has left empty. */
static bool seek_an_area(const am_game *game, struct order *move)
{
    point at = am_place_of(game, move->actor), goal = at;
    int64_t least = INT64_MAX;
    for (const struct claim *claim = am_territory_of(game)->claims;
         claim < am_territory_of(game)->claims + am_territory_of(game)->claim_count; claim++) {
        bool kept = am_count_in_area(game, claim->area, am_friend_marks(game, move->actor),
                                     am_db_commands) > 0;
        bool his = claim->owner != game->state->side && am_in_area(game, claim->area, at);
        bool barred = am_count_in_area(game, claim->area, am_enemy_marks(game, move->actor),
                                       am_db_commands) > 0;
        point stand = am_db_flag_stand(game, claim->area);
        if ((!kept || his) && !barred && am_distance_squared(at, stand) < least) {
            least = am_distance_squared(at, stand);
            goal = stand;
        }
    }
    if (least == INT64_MAX)
        return false;
    if (go_to(game, move, goal, 0))
        return true;
    *move = (struct order){&am_db_move, move->actor, .has_facing = true,
                           .facing = am_body_of(game, move->actor)->facing};
    return am_is_legal(game, move); /* a turn on the spot is a move, and raises the flag */
}

static bool is_fit_fighter(const am_game *game, am_id piece)
{
    return !am_db_is(game, piece, LEADER) && !status_of(game, piece)->wounded &&
           am_db_allowance(game, piece) && am_db_arms(game, piece).count &&
           good_range(game, piece) < FARTHEST;
}

static bool is_fit_fighter_in(void *context, am_id piece)
{
    return is_fit_fighter(((struct hunt *)context)->game, piece);
}

static bool take_refuge(const am_game *game, struct order *move)
{
    am_id home = am_holdings_of(game, game->state->side)->home;
    return home && !am_within(am_place_of(game, move->actor), am_db_refuge(game, home), 2 * INCH) &&
           go_to(game, move, am_db_refuge(game, home), 0);
}

static bool lead(const am_game *game, struct order *move)
{
    am_id piece = move->actor, threat = am_nearest_enemy(game, piece, FAR);
    if (am_db_is(game, piece, LEADER)) {
        /* He fights only when nobody else is left to, and nobody more will come. */
        bool has_army =
            nearest(game, piece, FARTHEST, am_friend_marks(game, piece), is_fit_fighter_in) ||
            (options_of(game->rules)->reinforcing && is_on_post(game, piece));
        if (!has_army)
            return seek_the_enemy(game, move);
        if (take_refuge(game, move))
            return true;
    } else if (!is_on_post(game, piece)) {
        return seek_an_area(game, move) || seek_the_enemy(game, move);
    }
    return threat && am_db_turn_to(game, move, am_place_of(game, threat));
}

bool am_db_plan_leaving(const am_game *game, am_id piece, struct order *order)
{
    struct figure man = *am_body_of(game, piece);
    bool found = am_find_way_out(game, am_piece_of(game, piece)->carrier, &man,
                                 options_of(game->rules)->reach, am_db_clear_of_mines);
    *order = (struct order){&am_db_leave, piece, .at = man.at};
    return found;
}

static bool can_drive_on(const am_game *game, am_id vehicle)
{
    struct order move = {.actor = vehicle};
    return !am_nearest_enemy(game, vehicle, NEAR) &&
           (status_of(game, vehicle)->done || seek_the_enemy(game, &move));
}

/* Whether this man and this vehicle would make a ride. */
static bool would_ride(const am_game *game, am_id man, am_id vehicle)
{
    return am_is_legal(game, &(struct order){&am_db_board, man, vehicle}) &&
           !am_db_commands(game, man) && !am_db_is(game, man, MEDIC) &&
           !am_db_is(game, man, ENGINEER) && is_fit_fighter(game, man) &&
           !am_nearest_enemy(game, vehicle, FAR) && !status_of(game, vehicle)->done &&
           can_drive_on(game, vehicle);
}

static bool makes_a_ride_with(const am_game *game, am_id other, const void *piece)
{
    am_id own = *(const am_id *)piece;
    if (unit_of(game, own)->class == MAN)
        return unit_of(game, other)->class != MAN && would_ride(game, own, other);
    return would_ride(game, other, own);
}

/* A vehicle waits to move until the men beside it are aboard. */
static bool plan_boarding(const am_game *game, am_id piece, struct order *order)
{
    am_id other = am_piece_near(game, am_body_of(game, piece), options_of(game->rules)->reach,
                                am_friend_marks(game, piece), makes_a_ride_with, &piece);
    bool is_man = unit_of(game, piece)->class == MAN;
    *order = (struct order){&am_db_board, is_man ? piece : other, is_man ? other : piece};
    return other != 0;
}

/* A hurt friend that he can mend, or else something of the enemy's that he can clear away. */
am_id am_db_work_for(const am_game *game, am_id piece)
{
    bool medic = am_db_is(game, piece, MEDIC), sweeper = am_db_is(game, piece, MINESWEEPER);
    if (!medic && !sweeper && !am_db_is(game, piece, ENGINEER))
        return 0;
    bool equipped =
        am_db_object_near(game, am_body_of(game, piece), options_of(game->rules)->kit_reach,
                          medic ? KIT : TOOL_BOX, game->state->side);
    am_id patient =
        equipped ? nearest(game, piece, 2 * FAR, am_friend_marks(game, piece), needs_his_help) : 0;
    return patient || !(equipped || sweeper)
               ? patient
               : nearest(game, piece, FAR, OBJECT_MARK, is_his_to_clear);
}

bool am_db_go_to_work(const am_game *game, struct order *move, am_id work)
{
    const struct figure *man = am_body_of(game, move->actor), *other = am_body_of(game, work);
    if (am_db_reaches(game, move->actor, work))
        return false;
    return go_to(game, move, other->at, man->radius + other->radius + INCH / 4);
}

bool am_db_plan_march(const am_game *game, am_id piece, struct order *order)
{
    am_id carrier = am_piece_of(game, piece)->carrier;
    if (carrier)
        return !can_drive_on(game, carrier) && am_db_plan_leaving(game, piece, order);
    if (plan_boarding(game, piece, order))
        return true;

    *order = (struct order){&am_db_move, piece};
    if (am_db_commands(game, piece))
        return lead(game, order);
    am_id work = am_db_work_for(game, piece);
    return work ? am_db_go_to_work(game, order, work) : seek_the_enemy(game, order);
}
