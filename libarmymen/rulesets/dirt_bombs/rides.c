/* When the greedy bot's men ride: a leader for safety, and others when it saves them turns. */
#include "features/territory.h"
#include "features/transport.h"
#include "position/areas.h"
#include "position/room.h"
#include "position/tasks.h"
#include "rulesets/dirt_bombs/doctrine.h"

/* In the carrier's moves. Getting in and getting out take a move each, so less gains nothing. */
enum { SHORTEST_RIDE = 2 };

static bool is_free_car(void *game, am_id piece)
{
    const struct unit *unit = unit_of(game, piece);
    return unit->seats && !am_db_arms(game, piece).count && !status_of(game, piece)->wounded &&
           !am_passenger_count(game, piece) && !am_task_of(game, piece).kind;
}

/* For a leader on foot, the nearest empty carrier that has no weapon. */
static am_id staff_car(const am_game *game, am_id leader)
{
    enum { LONGEST_WALK = 8 }; /* in moves */
    if (!am_db_is(game, leader, LEADER) || !leaders_matter(game) ||
        !am_is_on_field(am_piece_of(game, leader)) || status_of(game, leader)->wounded ||
        am_task_of(game, leader).kind)
        return 0;
    return am_index_nearest(&game->index, am_place_of(game, leader),
                            am_min(LONGEST_WALK * am_db_allowance(game, leader), FARTHEST),
                            am_friend_marks(game, leader), is_free_car, (void *)game);
}

/* How far it would go, were its move still to come. */
static length headway(struct greed *greed, am_id carrier)
{
    const am_game *game = greed->game;
    struct status *status = status_of(game, carrier);
    int32_t done = status->done;
    struct order move;
    status->done = false;
    am_db_choose_move(greed, carrier, &move);
    status->done = done;
    return move.verb == &am_db_move ? am_path_length(am_place_of(game, carrier), &move.path) : 0;
}

static length fighting_range(const am_game *game, am_id man)
{
    return am_max(am_db_gun_reach(game, man) * 2 / 3, am_db_allowance(game, man));
}

/* How far he would ride: to his post, or until an enemy who comes to meet him is in range. */
static length journey_of(const am_game *game, am_id man, am_id carrier)
{
    am_id post = am_db_post_of(game, man), enemy = am_nearest_enemy(game, man, FARTHEST);
    point at = am_place_of(game, man);
    if (post && am_claim_on(game, post)->owner == game->state->side && am_in_area(game, post, at))
        return 0;
    length range = am_max(fighting_range(game, man), am_db_gun_reach(game, carrier));
    length to_enemy = enemy ? am_range_between(game, man, enemy) - range : 0;
    return post ? am_min(to_enemy, am_distance(at, am_db_flag_stand(game, post))) : to_enemy / 2;
}

static bool would_ride(struct greed *greed, am_id man, am_id carrier)
{
    const am_game *game = greed->game;
    length stride = am_db_allowance(game, carrier);
    if (!am_is_legal(game, &(struct order){&am_db_board, man, carrier}) ||
        am_task_of(game, man).kind == STAY)
        return false;
    if (am_db_is(game, man, LEADER))
        return staff_car(game, man) == carrier;
    am_id leader = am_db_leader_of(game, game->state->side);
    return am_db_gun_reach(game, man) && stride >= 2 * am_db_allowance(game, man) &&
           !am_task_of(game, man).kind && !am_db_is_marked(game, carrier) &&
           !(leader && staff_car(game, leader) == carrier) &&
           journey_of(game, man, carrier) >= SHORTEST_RIDE * stride &&
           (!am_db_gun_reach(game, carrier) || headway(greed, carrier) >= stride / 2);
}

struct stop {
    struct greed *greed;
    am_id piece;
};

static bool makes_a_ride_with(const am_game *game, am_id other, const void *context)
{
    const struct stop *stop = context;
    bool is_man = unit_of(game, stop->piece)->class == MAN;
    am_id man = is_man ? stop->piece : other, carrier = is_man ? other : stop->piece;
    return unit_of(game, carrier)->seats && would_ride(stop->greed, man, carrier);
}

/* The car comes first, so that he can board it in the same turn. */
static bool fetch_leader(const am_game *game, am_id leader, struct order *order)
{
    am_id car = staff_car(game, leader);
    *order = (struct order){&am_db_move, car};
    if (!car || am_db_reaches(game, leader, car))
        return false;
    length berth = am_body_of(game, car)->hull / 2 + am_body_of(game, leader)->radius +
                   options_of(game->rules)->reach / 4;
    if (am_can_act(game, car) && am_db_route(game, order, am_place_of(game, leader), berth))
        return true;
    *order = (struct order){&am_db_move, leader};
    return am_db_go_to_work(game, order, car);
}

/* A vehicle waits to move until the men beside it are aboard. */
bool am_db_choose_boarding(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    if (fetch_leader(game, piece, order))
        return true;
    am_id other = am_piece_near(game, am_body_of(game, piece), options_of(game->rules)->reach,
                                am_friend_marks(game, piece), makes_a_ride_with,
                                &(struct stop){greed, piece});
    bool is_man = unit_of(game, piece)->class == MAN;
    *order = (struct order){&am_db_board, is_man ? piece : other, is_man ? other : piece};
    return other != 0;
}

static bool has_arrived(const am_game *game, am_id man)
{
    am_id post = am_db_post_of(game, man);
    length stride = am_db_allowance(game, man);
    if (post && !am_db_is_occupied(game, post))
        return am_in_area(game, post, am_place_of(game, man)) &&
               (am_claim_on(game, post)->owner == game->state->side ||
                am_within(am_place_of(game, man), am_db_flag_stand(game, post), stride));
    return am_db_enemy_at_hand(game, man, fighting_range(game, man));
}

bool am_db_choose_leaving(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    return !am_db_is_marked(game, piece) &&
           (has_arrived(game, piece) || !headway(greed, am_piece_of(game, piece)->carrier)) &&
           am_db_plan_leaving(game, piece, order);
}
