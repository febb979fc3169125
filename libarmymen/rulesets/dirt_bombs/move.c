/* The movement phase: walking, driving, flying, and getting in and out of vehicles. */
#include "features/transport.h"
#include "game/driving.h"
#include "game/moves.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

/* Where two rules name a piece, the slower applies. */
length am_db_allowance(const am_game *game, am_id piece)
{
    const struct options *options = options_of(game->rules);
    struct model model = am_piece_of(game, piece)->model;
    length move = model.pose == PRONE      ? options->prone_move
                  : model.pose == KNEELING ? options->kneeling_move
                                           : LONGEST;
    for (int i = 0; i < MOST_TYPES && model.types[i]; i++) {
        const struct unit *unit = unit_row(game->rules, model.types[i]);
        move =
            am_min(move, model.pose == SPRINTING ? am_max(unit->sprint, unit->move) : unit->move);
    }
    return move;
}

/* DB-14 */
struct gait am_db_gait(const am_game *game, am_id piece)
{
    const struct figure *body = am_body_of(game, piece);
    if (unit_of(game, piece)->class == AIRCRAFT)
        return (struct gait){body->radius, 0, FLIGHT};
    return (struct gait){body->radius, body->height, FLOOR};
}

static am_status check_move(const am_game *game, struct order *move, am_error *error)
{
    const angle rounding = DEGREE / 2; /* of a bearing between two points in hundredths */
    am_id piece = move->actor;
    AM_TRY(am_db_check_fit(game, piece, MOVEMENT, error));
    if (unit_of(game, piece)->class == TURRET &&
        am_path_length(am_place_of(game, piece), &move->path))
        return AM_REFUSE(error, "DB-21", "%s can only swivel", am_label(game, piece).text);
    AM_TRY(am_check_path_on_field(game, move, "DB-47", error));

    angle facing, most = options_of(game->rules)->vehicle_turn;
    angle turning =
        am_body_of(game, piece)->hull ? am_turning(am_body_of(game, piece), move, &facing) : 0;
    if (turning > most + (move->path.count ? rounding : 0))
        return AM_REFUSE(error, "DB-13", "%s would turn %s degrees, and can turn %s",
                         am_label(game, piece).text, am_hundredths(turning).text,
                         am_hundredths(most).text);
    length whole_inches = am_path_cost(game, move->actor, &move->path) / INCH * INCH;
    if (whole_inches > am_db_allowance(game, move->actor))
        return am_refuse_long_path(game, move, "DB-12", error);
    AM_TRY(am_check_way(game, move, "DB-14", error));

    am_id machine = am_db_enemy_machine_on(game, move);
    if (machine)
        return AM_REFUSE(error, "DB-14", "%s cannot pass through %s", am_label(game, piece).text,
                         am_label(game, machine).text);
    am_id barrier = unit_of(game, piece)->class == VEHICLE ? am_db_barrier_on(game, move) : 0;
    if (barrier)
        return AM_REFUSE(error, "DB-44", "%s cannot pass so near %s", am_label(game, piece).text,
                         am_label(game, barrier).text);
    return AM_OK;
}

static am_status move(am_game *game, const struct order *order, am_error *error)
{
    am_id piece = order->actor;
    struct figure start = *am_body_of(game, piece);
    struct order made = *order;
    struct mishap mishap;
    AM_TRY(am_db_run_hazards(game, &made, &mishap, error));

    status_of(game, piece)->done = true;
    am_walk_path(game, &made, "DB-12", "{actor} moves {length} to {to}, facing {facing}");
    am_bring_passengers(game, piece);
    am_db_bring_kits(game, piece, &start);
    for (am_id rider = piece; (rider = am_db_next_hand(game, piece, rider));)
        am_db_bring_kits(game, rider,
                         &(struct figure){start.at, .radius = am_body_of(game, rider)->radius});
    if (mishap.wounded)
        am_db_harm(game, piece, 0, AM_DIRT_BOMBS_WOUNDED, "DB-43");
    if (!mishap.mine) {
        am_db_raise_flag(game, piece);
        return AM_OK;
    }
    am_set_fate(game, mishap.mine, DEAD);
    AM_TRY(am_db_explode(game, mishap.mine, NULL, am_db_burst_on(game, mishap.mine), piece, error));
    am_db_aftermath(game);
    return AM_OK;
}

const struct verb am_db_move = {"move",
                                NEEDS_ACTOR | TAKES_PATH,
                                check_move,
                                move,
                                .role = A_MOVE,
                                .route = am_db_route,
                                .help = "moves along a path, or turns to a facing"};

static am_status check_board(const am_game *game, struct order *order, am_error *error)
{
    am_id man = order->actor, carrier = order->target;
    AM_TRY(am_db_check_fit(game, man, MOVEMENT, error));
    if (unit_of(game, man)->class != MAN || unit_of(game, carrier)->class == MAN ||
        am_piece_of(game, carrier)->is_object ||
        am_piece_of(game, carrier)->side != game->state->side)
        return AM_REFUSE(error, "DB-35", "only a man boards, and only his own side's vehicle");
    if (status_of(game, carrier)->wounded)
        return AM_REFUSE(error, "DB-40", "%s is maimed", am_label(game, carrier).text);
    if (!am_db_reaches(game, man, carrier))
        return AM_REFUSE(error, "DB-35", "%s cannot reach %s", am_label(game, man).text,
                         am_label(game, carrier).text);
    if (am_passenger_count(game, carrier) >= unit_of(game, carrier)->seats)
        return AM_REFUSE(error, "DB-35", "%s has no seat free", am_label(game, carrier).text);
    return AM_OK;
}

static am_status board(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    struct figure start = *am_body_of(game, order->actor);
    am_tell(game, &(struct event){&am_db_events[BOARDED], "DB-35", order->actor, order->target});
    status_of(game, order->actor)->done = true;
    am_board(game, order->actor, order->target);
    am_db_ferry_kits(game, order->actor, &start);
    return AM_OK;
}

const struct verb am_db_board = {"board", NEEDS_ACTOR | NEEDS_TARGET, check_board, board,
                                 .help = "gets aboard a carrier"};

static am_status check_leave(const am_game *game, struct order *order, am_error *error)
{
    am_id carrier = am_piece_of(game, order->actor)->carrier;
    struct figure man = *am_body_of(game, order->actor);
    man.at = order->at;
    if (!carrier)
        return AM_REFUSE(error, unit_of(game, order->actor)->class == MAN ? "DB-35" : "DB-15",
                         "%s is no passenger, and an operator stays aboard",
                         am_label(game, order->actor).text);
    AM_TRY(am_db_check_fit(game, order->actor, MOVEMENT, error));
    if (!am_figures_within(&man, am_body_of(game, carrier),
                           am_gap_limit(game->rules, options_of(game->rules)->reach)))
        return AM_REFUSE(error, "DB-35", "%s is too far from %s", am_point_label(game, man.at).text,
                         am_label(game, carrier).text);
    if (!am_db_clear_of_mines(game, &man))
        return AM_REFUSE(error, "DB-37", "a unit and a mine would touch at %s",
                         am_point_label(game, man.at).text);
    if (!order->has_facing)
        order->facing = am_body_of(game, carrier)->facing;
    return am_check_way_out(game, carrier, &man, "DB-14", error);
}

static am_status leave(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    struct figure seat = *am_body_of(game, order->actor);
    status_of(game, order->actor)->done = true;
    am_put_piece(game, order->actor, order->at, order->facing);
    am_tell(game, &(struct event){&am_db_events[GOT_OUT], "DB-35", order->actor});
    am_db_ferry_kits(game, order->actor, &seat);
    am_db_raise_flag(game, order->actor);
    return AM_OK;
}

const struct verb am_db_leave = {"leave", NEEDS_ACTOR | ANY_ACTOR | NEEDS_PLACE, check_leave, leave,
                                 .help = "gets out of its carrier, at a place beside it"};
