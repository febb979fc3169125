/* What the greedy bot needs to know of Operation Sandtrap, and how it moves a piece. */
#include "bots/greedy.h"
#include "bots/survey.h"
#include "bots/tactics.h"
#include "features/transport.h"
#include "position/tasks.h"
#include "rulesets/sandtrap/tactics.h"

#include <stdlib.h>

enum { TOO_RISKY_A_RIDE = CERTAIN / 5, TURNS_ON_AND_OFF = 2, NEAR_ENOUGH = 30 * DEGREE };

/* ST-2: the fire falls after both sides have moved, so an enemy who has had his move, or has lost
 * it, fires from where he is. The effort is one volley. */
static struct tempo tempo(struct greed *greed, am_id piece, AM_UNUSED bool next_turn)
{
    const am_game *game = greed->game;
    bool is_placed =
        side_of(game, piece) != game->state->side && !am_st_has_move_to_come(game, piece);
    length reach = am_st_reach(game, piece);
    int32_t fires = reach && am_st_quarters_of_rate(game, piece);
    return (struct tempo){reach, is_placed ? 0 : am_st_legs(game, piece).open, fires, 0, fires};
}

static bool is_marked(const am_game *game, am_id piece)
{
    return group_of(game, piece) && force_of(game, piece)->cut_off;
}

/* A gun far off matters more to a truck than the nearest few men. */
static bool is_safe_to_ride(struct greed *greed, am_id carrier)
{
    const am_game *game = greed->game;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (piece->side == side_of(game, carrier) || piece->is_object || !am_is_on_field(piece))
            continue;
        struct exchange fire = {id, carrier, ONE_VOLLEY, am_range_between(game, id, carrier)};
        if (am_harm_within(greed, am_st_reach(game, id), fire) >= TOO_RISKY_A_RIDE &&
            (am_st_bomb_of(game, id) > TANK_SHELL ||
             am_st_in_sight(game, id, am_body_of(game, carrier))))
            return false;
    }
    return true;
}

/* Getting on and getting off cost a turn each. */
static bool ride_pays(struct greed *greed, am_id piece, am_id carrier, struct aim aim)
{
    const am_game *game = greed->game;
    struct legs legs = am_st_legs(game, carrier);
    length way = am_distance(am_place_of(game, piece), aim.at) - aim.stop_short;
    length fast =
        am_st_lie(game, am_place_of(game, carrier)).surface == ROAD ? legs.road : legs.open;
    length slow = am_max(am_st_legs(game, piece).open, 1);
    return fast && (way + slow - 1) / slow > (way + fast - 1) / fast + TURNS_ON_AND_OFF &&
           is_safe_to_ride(greed, carrier);
}

static bool is_a_vehicle(const am_game *game, am_id piece, AM_UNUSED const void *context)
{
    return class_of(game, piece) == VEHICLE && unit_of(game, piece)->seats;
}

static bool should_walk(struct greed *greed, am_id piece, struct aim aim)
{
    const am_game *game = greed->game;
    am_id carrier = am_piece_of(game, piece)->carrier;
    if (carrier)
        return !is_safe_to_ride(greed, bearer_of(game, piece));
    carrier = class_of(game, piece) > GUN || aim.stays
                  ? 0
                  : am_piece_near(game, am_body_of(game, piece), reach_of(game),
                                  am_friend_marks(game, piece), is_a_vehicle, NULL);
    return !carrier || !ride_pays(greed, piece, carrier, aim);
}

/* A carrier or a marker with no task goes where its first passenger is wanted. */
static struct aim aim_by_intent(struct greed *greed, am_id piece)
{
    const am_game *game = greed->game;
    am_id rider = class_of(game, piece) == MAN ? 0 : am_next_passenger(game, piece, 0);
    am_id wanted = rider && !am_task_of(game, piece).kind ? rider : piece;
    struct tempo own = tempo(greed, wanted, true);
    struct intent intent = am_intent_of(greed, wanted, own.reach, own.stride);
    point at = am_place_of(game, piece);
    if (intent.has_place)
        return (struct aim){am_intent_goal(game, &intent, at), intent.near / 2,
                            !am_intent_gap(game, &intent, at)};
    if (intent.drive <= WAITS && class_of(game, piece) != BOAT)
        return (struct aim){at, .stays = true};
    bool is_sent = intent.prey && weapon_of(game, piece);
    return am_st_hunt(game, piece, is_sent ? intent.prey : am_st_prey_of(game, piece));
}

static struct aim aim_of(const struct staff *staff, am_id piece)
{
    const am_game *game = staff->game;
    if (am_task_of(game, piece).kind == STAY)
        return (struct aim){am_place_of(game, piece), .stays = true, .is_errand = true};
    struct aim aim = am_st_errand_of(game, piece);
    if (!aim.is_errand)
        aim = aim_by_intent(staff->greed, piece);
    aim.on_foot = should_walk(staff->greed, piece, aim);
    return aim;
}

/* A vehicle does not drive off, or give up its move, before those who would ride have got on. */
static bool take_on_riders(const struct staff *staff, am_id carrier, struct order *order)
{
    const am_game *game = staff->game;
    for (am_id id = 1; is_a_vehicle(game, carrier, NULL) && id <= game->state->piece_count; id++)
        if (group_of(game, id) == group_of(game, carrier) && class_of(game, id) <= GUN &&
            am_is_legal(game, &(struct order){&am_st_board, id, carrier}) &&
            am_st_plan_mount(game, id, aim_of(staff, id), order))
            return true;
    return false;
}

static int32_t danger_from(const struct survey *survey, const struct foe *foe, enum effort effort)
{
    length distance = am_range_between(survey->greed->game, foe->id, survey->piece);
    struct exchange fire = {foe->id, survey->piece, foe->tempo.standing ? (int32_t)effort : NO_FIRE,
                            distance - foe->tempo.stride};
    return am_harm_within(survey->greed, foe->tempo.reach, fire);
}

static int32_t danger_to_armor(const struct survey *survey)
{
    int32_t danger = 0;
    for (uint32_t i = 0; i < survey->count; i++)
        danger += danger_from(survey, &survey->foes[i], AS_IT_FACES);
    return danger;
}

/* The nearest, of those who are equally bad. */
static const struct foe *worst_foe(const struct survey *survey)
{
    const struct foe *worst = survey->foes;
    int32_t most = 0;
    for (const struct foe *foe = survey->foes; foe < survey->foes + survey->count; foe++) {
        int32_t danger = danger_from(survey, foe, ONE_VOLLEY);
        worst = danger > most ? foe : worst;
        most = am_max(most, danger);
    }
    return worst;
}

/* It faces its worst enemy, unless its armor serves better toward another. One that stays where it
 * is does not turn for a few degrees. */
static angle best_facing(const struct survey *survey, point at)
{
    struct figure *body = &am_piece_of(survey->greed->game, survey->piece)->body, was = *body;
    body->at = at;
    angle best = am_bearing(at, worst_foe(survey)->at);
    if (am_same_point(at, was.at) && abs(am_swing(was.facing, best)) <= NEAR_ENOUGH)
        best = was.facing;
    body->facing = best;
    int32_t least = danger_to_armor(survey);
    for (uint32_t i = 0; i < survey->count && least; i++) {
        body->facing = am_bearing(at, survey->foes[i].at);
        int32_t danger = danger_to_armor(survey);
        best = danger < least ? body->facing : best;
        least = am_min(least, danger);
    }
    *body = was;
    return best;
}

static void present_armor(struct greed *greed, struct order *move)
{
    const am_game *game = greed->game;
    struct survey survey;
    am_survey(&survey, greed, move->actor);
    if (!survey.count)
        return;
    angle facing = best_facing(&survey, am_path_end(survey.at, &move->path));
    if (move->path.count || am_swing(am_body_of(game, move->actor)->facing, facing))
        am_try_facing(game, move, facing);
}

static bool advance(const struct staff *staff, am_id piece, struct aim aim, struct order *order)
{
    const am_game *game = staff->game;
    if (take_on_riders(staff, piece, order))
        return true;
    bool is_loaded = class_of(game, piece) != MAN && am_next_passenger(game, piece, 0);
    bool is_idle = !is_loaded && !weapon_of(game, piece);
    if (is_idle && !am_task_of(game, piece).kind && !game->state->goal_count)
        return false;
    aim.stays |= am_task_of(game, piece).kind == STAY;
    if (aim.is_errand || is_loaded || is_marker(game, piece) ||
        !am_nearest_enemy(game, piece, FARTHEST))
        return am_st_plan_advance(staff, piece, aim, order);

    am_act_greedily(staff->greed, piece, order);
    if (order->verb != &am_st_move)
        *order = (struct order){&am_st_move, piece};
    if (class_of(game, piece) == VEHICLE || !am_st_fires_all_round(game, piece))
        present_armor(staff->greed, order);
    return order->path.count || order->has_facing;
}

static void plan(struct greed *greed, am_id piece, struct order *order)
{
    am_st_plan_with(&(struct staff){greed->game, aim_of, advance, am_st_choose_fire, greed}, piece,
                    order);
}

const struct doctrine am_st_doctrine = {&am_st_shoot,
                                        .tempo = tempo,
                                        .harm = am_st_harm,
                                        .charge = am_st_chance_of_charge,
                                        .is_marked = is_marked,
                                        .intent = am_st_intent,
                                        .plan = plan};
