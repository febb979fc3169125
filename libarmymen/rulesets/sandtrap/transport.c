/* ST-18 and ST-28: boarding and leaving trucks and boats, and towing guns. */
#include "features/transport.h"
#include "game/landing.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "rulesets/sandtrap/ground.h"

static const char *rule_for(const am_game *game, am_id carrier)
{
    return class_of(game, carrier) == BOAT ? "ST-18" : "ST-28";
}

am_status am_st_check_berth(const am_game *game, const struct piece *piece, am_id carrier,
                            am_error *error)
{
    enum class class = class_of_type(game->rules, piece->model.types[0]),
               bearer = class_of(game, carrier);
    int32_t room = class == MAN ? unit_of(game, carrier)->seats : unit_of(game, carrier)->haul;
    if (side_of(game, carrier) != piece->side || (bearer != VEHICLE && bearer != BOAT) ||
        class >= bearer || !room)
        return AM_REFUSE(error, rule_for(game, carrier), "%s cannot carry that %s",
                         am_label(game, carrier).text,
                         am_row_name(game->rules, UNITS, piece->model.types[0]));
    if (!game->state->turn && piece->group != group_of(game, carrier))
        return AM_REFUSE(error, "ST-28", "a passenger starts in the group of %s",
                         am_label(game, carrier).text);
    for (am_id id = 0; (id = am_next_passenger(game, carrier, id));)
        room -= (class_of(game, id) == MAN) == (class == MAN);
    if (room <= 0)
        return AM_REFUSE(error, rule_for(game, carrier), "%s is full",
                         am_label(game, carrier).text);
    return AM_OK;
}

/* It takes the move of the passenger and of the carrier. */
static am_status check_transfer(const am_game *game, am_id piece, am_id carrier, am_error *error)
{
    if (status_of(game, carrier)->step == WENT || status_of(game, piece)->step == LOADING)
        return AM_REFUSE(error, rule_for(game, carrier),
                         "boarding or leaving takes the whole move of %s and %s",
                         am_label(game, piece).text, am_label(game, carrier).text);
    if (class_of(game, piece) == GUN && !am_st_quarters_of_rate(game, piece))
        return AM_REFUSE(error, "ST-23", "%s has too few men to move it",
                         am_label(game, piece).text);
    return am_st_check_orders(game, piece, NULL, error);
}

/* The way between a carrier and a place beside it. Men wade to and from a boat. */
static am_status check_gangway(const am_game *game, am_id piece, am_id carrier, point place,
                               am_error *error)
{
    point middle = am_place_of(game, carrier);
    point from = class_of(game, carrier) == BOAT ? am_toward(place, middle, 1) : middle;
    if (am_obstacle_between(game->field, am_st_gait(game, piece), middle, place) ||
        !am_st_can_rest(game, false, place) ||
        (am_st_can_rest(game, false, from) && !am_st_can_cross(game, piece, from, place)))
        return AM_REFUSE(error, rule_for(game, carrier), "%s cannot get between %s and %s",
                         am_label(game, piece).text, am_label(game, carrier).text,
                         am_point_label(game, place).text);
    return AM_OK;
}

static void spend_moves(am_game *game, am_id piece, am_id carrier)
{
    status_of(game, piece)->step = WENT;
    status_of(game, piece)->exposed = false;
    status_of(game, carrier)->step = (uint8_t)am_max(status_of(game, carrier)->step, LOADING);
}

static am_status check_board(const am_game *game, struct order *order, am_error *error)
{
    am_id piece = order->actor, carrier = order->target;
    AM_TRY(am_st_check_afield(game, piece, error));
    AM_TRY(am_st_check_free(game, piece, error));
    AM_TRY(am_st_check_berth(game, am_piece_of(game, piece), carrier, error));
    if (status_of(game, piece)->prisoners)
        return AM_REFUSE(error, "ST-22", "%s has prisoners to march", am_label(game, piece).text);
    if (!reaches(game, piece, carrier))
        return AM_REFUSE(error, rule_for(game, carrier), "%s is too far from %s",
                         am_label(game, piece).text, am_label(game, carrier).text);
    AM_TRY(check_gangway(game, piece, carrier, am_place_of(game, piece), error));
    return check_transfer(game, piece, carrier, error);
}

static am_status board(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    am_id piece = order->actor, carrier = order->target;
    spend_moves(game, piece, carrier);
    if (class_of(game, piece) == GUN)
        am_st_lift_crew(game, piece);
    am_st_hide_aboard(game, piece, carrier);
    am_tell(game, &(struct event){&am_st_events[BOARDED], rule_for(game, carrier), piece, carrier,
                                  .says = class_of(game, piece) == GUN &&
                                                  class_of(game, carrier) == VEHICLE
                                              ? "{actor} is hitched to {target}"
                                              : NULL});
    am_board(game, piece, carrier);
    return AM_OK;
}

const struct verb am_st_board = {"board", NEEDS_ACTOR | ANY_ACTOR | NEEDS_TARGET, check_board,
                                 board, .help = "gets aboard a carrier"};

static bool is_dry(const am_game *game, const struct figure *figure, AM_UNUSED const void *context)
{
    return am_st_can_rest(game, false, figure->at);
}

/* At the figure's place or the nearest that is free. False, with nothing done, if there is none. */
bool am_st_set_down(am_game *game, am_id piece, point from, struct figure figure,
                    am_spot_filter *filter, const void *context)
{
    if (!am_find_room(game, am_arrival_of(game, piece, from), &figure, filter ? filter : is_dry,
                      context))
        return false;
    am_st_veil(game, piece, figure.at);
    am_put_piece(game, piece, figure.at, figure.facing);
    status_of(game, piece)->escaping &=
        !in_lines(game, side_of(game, piece), figure.at); /* ST-22 */
    if (figure.hull)
        am_bring_passengers(game, piece);
    return true;
}

static struct figure figure_on_leaving(const am_game *game, const struct order *order)
{
    struct figure figure = *am_body_of(game, order->actor);
    figure.at = order->at;
    figure.facing = order->has_facing
                        ? order->facing
                        : am_body_of(game, am_piece_of(game, order->actor)->carrier)->facing;
    return figure;
}

static am_status check_leave(const am_game *game, struct order *order, am_error *error)
{
    am_id piece = order->actor, carrier = am_piece_of(game, piece)->carrier;
    if (!carrier)
        return AM_REFUSE(error, "ST-28", "%s is no passenger", am_label(game, piece).text);
    AM_TRY(am_st_check_afield(game, is_marker(game, carrier) ? piece : carrier, error));
    AM_TRY(am_st_check_free(game, piece, error));
    AM_TRY(check_transfer(game, piece, carrier, error));

    struct figure figure = figure_on_leaving(game, order);
    if (!am_figures_within(&figure, am_body_of(game, carrier),
                           am_gap_limit(game->rules, reach_of(game))))
        return AM_REFUSE(error, rule_for(game, carrier), "%s is too far from %s",
                         am_point_label(game, figure.at).text, am_label(game, carrier).text);
    AM_TRY(am_check_way_out(game, carrier, &figure, "ST-45", error));
    if (!is_dry(game, &figure, NULL))
        return AM_REFUSE(error, "ST-18", "%s is in deep water",
                         am_point_label(game, figure.at).text);
    AM_TRY(check_gangway(game, piece, carrier, figure.at, error));
    AM_TRY(am_check_step_down(game, order->actor, &figure, "ST-45", error));
    return am_check_footing(game, &figure, error);
}

static am_status leave(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    am_id piece = order->actor, carrier = am_piece_of(game, piece)->carrier;
    spend_moves(game, piece, carrier);
    if (!am_st_set_down(game, piece, order->at, figure_on_leaving(game, order), NULL, NULL))
        return AM_OK; /* GR-8: hidden pieces take up all the room */
    tell(game, GOT_OUT, rule_for(game, carrier), piece, 0);
    am_st_unveil(game, piece);
    if (class_of(game, piece) == GUN)
        am_st_post_crew(game, piece);
    return AM_OK;
}

const struct verb am_st_leave = {"leave", NEEDS_ACTOR | ANY_ACTOR | NEEDS_PLACE, check_leave, leave,
                                 .help = "gets out of its carrier, at a place beside it"};
