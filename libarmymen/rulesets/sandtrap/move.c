/* The move: who is free to make one, what it may cost, and all that comes along. */
#include "features/transport.h"
#include "game/moves.h"
#include "position/labels.h"
#include "position/secrets.h"
#include "rulesets/sandtrap/ground.h"

length am_st_allowance(const am_game *game, am_id piece)
{
    struct legs legs = am_st_legs(game, piece);
    return best_speed(&legs);
}

/* ST-45 */
struct gait am_st_gait(const am_game *game, am_id piece)
{
    enum going going = is_marker(game, piece)         ? FLIGHT
                       : class_of(game, piece) == MAN ? STAIRS
                                                      : FLOOR;
    return (struct gait){am_body_of(game, piece)->radius,
                         am_options(game->rules)->standing_height / 2, going};
}

am_status am_st_check_free(const am_game *game, am_id piece, am_error *error)
{
    static const char *const reasons[][2] = {
        [IN_CONTACT] = {"has halted on meeting the enemy", "ST-19"},
        [IN_FIREFIGHT] = {"has stopped for a firefight", "ST-20"},
        [RALLIED] = {"holds its ground after a rout", "ST-42"},
    };
    AM_TRY(am_st_check_phase(game, MOVEMENT, error));
    if (!is_troops(game, piece))
        return AM_REFUSE(error, "ST-44", "%s stays where it is", am_label(game, piece).text);
    if (status_of(game, piece)->step > LOADING)
        return AM_REFUSE(error, "ST-2", "%s has had its move", am_label(game, piece).text);
    if (am_st_is_at_gun(game, piece))
        return AM_REFUSE(error, "ST-23", "%s stays with his gun", am_label(game, piece).text);
    const struct force *force = force_of(game, piece);
    if (force->routing)
        return AM_REFUSE(error, "ST-40", "%s is routing",
                         am_group_label(game, group_of(game, piece)).text);
    if (force->halt == RALLIED || (force->halt && !am_piece_of(game, piece)->carrier))
        return AM_REFUSE(error, reasons[force->halt][1], "%s %s",
                         am_group_label(game, group_of(game, piece)).text, reasons[force->halt][0]);
    return AM_OK;
}

static am_status check_ground(const am_game *game, const struct order *move, struct walk walk,
                              am_error *error)
{
    const struct figure *body = am_body_of(game, move->actor);
    if (walk.bar)
        return AM_REFUSE(error, walk.rule, "%s %s for %s",
                         walk.terrain ? am_terrain_label(game, walk.terrain).text : "the ground",
                         walk.bar, am_label(game, move->actor).text);
    bool by_rounding =
        am_slack(game->rules) &&
        am_path_length(body->at, &move->path) <=
            am_path_limit(game->rules, &move->path, limit_of(game->rules, walk.afford)); /* GR-1 */
    if (walk.effort > WHOLE_MOVE && !by_rounding)
        return AM_REFUSE(error, walk.slowed_by ? walk.slowed_by : "ST-14",
                         "the path is %s long, and %s can go %s along it",
                         am_length_text(game->rules, am_path_length(body->at, &move->path)).text,
                         am_label(game, move->actor).text,
                         am_bare_length(game->rules, walk.afford).text);
    return AM_OK;
}

static am_status check_move(const am_game *game, struct order *move, am_error *error)
{
    am_id piece = move->actor;
    AM_TRY(am_st_check_phase(game, MOVEMENT, error));
    AM_TRY(am_st_check_afield(game, piece, error));
    AM_TRY(am_st_check_free(game, piece, error));
    if (status_of(game, piece)->step == LOADING)
        return AM_REFUSE(error, class_of(game, piece) == BOAT ? "ST-18" : "ST-28",
                         "%s has spent its move on passengers", am_label(game, piece).text);
    if (class_of(game, piece) == GUN && !am_st_quarters_of_rate(game, piece))
        return AM_REFUSE(error, "ST-23", "%s has too few men to push it",
                         am_label(game, piece).text);
    AM_TRY(am_check_path_on_field(game, move, "ST-45", error));

    point wanted = am_path_end(am_place_of(game, piece), &move->path);
    AM_TRY(am_st_check_orders(game, piece, move->path.count ? &wanted : NULL, error));
    AM_TRY(check_ground(game, move, am_st_stop_short(game, move), error));
    return am_check_path(game, move, "ST-14", "ST-45", error);
}

void am_st_carry_out(am_game *game, const struct order *move, const char *rule, const char *says)
{
    am_id piece = move->actor;
    point from = am_place_of(game, piece), to = am_path_end(from, &move->path);
    bool is_gun = class_of(game, piece) == GUN;
    if (!am_same_point(from, to) && !is_marker(game, piece))
        status_of(game, piece)->exposed = false; /* ST-32 */
    am_st_veil(game, piece, to);
    am_walk_path(game, move, rule, says);
    if (is_marker(game, piece))
        am_st_bring_formation(game, piece, from);
    else if (am_body_of(game, piece)->hull)
        am_bring_passengers(game, piece);
    am_st_unveil(game, piece);
    if (is_gun)
        am_st_post_crew(game, piece);
    am_st_march_prisoners(game, piece);
    if (in_lines(game, side_of(game, piece), to))
        status_of(game, piece)->escaping = false; /* ST-22 */
}

static am_status move(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    am_id piece = order->actor;
    struct order made = *order;
    if (class_of(game, piece) == GUN)
        am_st_lift_crew(game, piece);
    if (am_hides(game) && !is_marker(game, piece))
        am_draw_back(game, &made, BODY_MARKS, NULL, NULL); /* GR-8 */
    am_st_note_lead(game, &made);
    status_of(game, piece)->step = WENT;
    angle facing = am_body_of(game, piece)->facing;
    am_st_carry_out(game, &made, "ST-14", NULL);
    am_st_manhandle(game, piece, facing);
    if (order->stopped_by)
        am_tell(game, &(struct event){&am_st_events[STOPPED], order->stopped_by, piece,
                                      .secret = am_hides(game)});
    return AM_OK;
}

const struct verb am_st_move = {"move",
                                NEEDS_ACTOR | ANY_ACTOR | TAKES_PATH,
                                check_move,
                                move,
                                .route = am_st_plan_move,
                                .can_cross = am_st_can_cross,
                                .role = A_MOVE,
                                .help = "moves along a path, or turns to a facing"};
