/* ST-30: radios, runners, and the orders that bind a group which has neither. */
#include "position/groups.h"
#include "position/labels.h"
#include "position/secrets.h"
#include "rulesets/sandtrap/ground.h"

static bool carries_radio(const am_game *game, am_id piece)
{
    return (has_role(game, piece, RADIOMAN) || has_role(game, piece, COMMANDER) ||
            has_role(game, piece, TANK)) &&
           !status_of(game, piece)->escaping;
}

int32_t am_st_radios_in(const am_game *game, am_id group)
{
    int32_t count = 0;
    for (am_id id = 0; (id = am_next_member(game, group, id));)
        count += carries_radio(game, id);
    return count;
}

/* A side with no commander in play gets its orders from its own edge of the field. */
static length from_command(const am_game *game, am_id piece)
{
    am_id side = side_of(game, piece);
    length nearest = -1;
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (side_of(game, id) == side && has_role(game, id, COMMANDER) &&
            am_piece_of(game, id)->fate == IN_PLAY)
            nearest = nearest < 0 ? am_range_between(game, piece, id)
                                  : am_min(nearest, am_range_between(game, piece, id));
    return nearest < 0 ? am_from_edge(game->field, edge_of(game, side), am_place_of(game, piece))
                       : nearest;
}

static bool is_near_command(const am_game *game, length distance, length move)
{
    return distance < (int64_t)options_of(game->rules)->command_moves * move;
}

/* By its nearest member and its slowest. Runners come and go, and count for neither. */
static void review(am_game *game, am_id group)
{
    struct force *force = force_in(game, group);
    length nearest = INT32_MAX, slowest = FARTHEST;
    bool arrived = false;
    for (am_id id = 0; (id = am_next_member(game, group, id));) {
        am_id carrier = am_piece_of(game, id)->carrier;
        length distance = from_command(game, id), move = am_st_legs(game, id).open;
        if (has_role(game, id, RUNNER)) {
            status_of(game, id)->message |= is_near_command(game, distance, move);
            continue;
        }
        nearest = am_min(nearest, distance);
        slowest = !carrier || is_marker(game, carrier) ? am_min(slowest, move) : slowest;
        arrived |= am_figure_near_point(am_body_of(game, bearer_of(game, id)), force->goal,
                                        reach_of(game));
    }
    force->out_of_touch = !is_near_command(game, nearest, slowest) && !am_st_radios_in(game, group);
    force->orders = force->orders && !arrived ? UNDER_ORDERS : NO_ORDERS;
    force->goal = force->orders ? force->goal : (point){0, 0};
}

void am_st_pass_orders(am_game *game)
{
    for (am_id group = 1; group <= game->state->group_count && options_of(game->rules)->radios;
         group++)
        review(game, group);
}

/* With no end, it asks about anything else that takes a move. */
am_status am_st_check_orders(const am_game *game, am_id piece, const point *end, am_error *error)
{
    const struct force *force = force_of(game, piece);
    const struct status *status = status_of(game, piece);
    if (!force->out_of_touch || has_role(game, piece, RUNNER) || status->prisoners ||
        status->escaping)
        return AM_OK;
    if (force->orders != UNDER_ORDERS)
        return AM_REFUSE(error, "ST-30", "%s is out of touch, and holds until it has orders",
                         am_group_label(game, group_of(game, piece)).text);
    if (end && am_distance_squared(*end, force->goal) >
                   am_distance_squared(am_place_of(game, piece), force->goal))
        return AM_REFUSE(error, "ST-30",
                         "%s is out of touch, and its last orders are to make for %s",
                         am_group_label(game, group_of(game, piece)).text,
                         am_point_label(game, force->goal).text);
    return AM_OK;
}

am_status am_st_check_call(const am_game *game, am_id firer, const struct figure *mark,
                           am_error *error)
{
    if (!options_of(game->rules)->radios || am_st_in_sight(game, firer, mark))
        return AM_OK;
    for (am_id group = 1; group <= game->state->group_count && !force_of(game, firer)->out_of_touch;
         group++) {
        bool can_call =
            am_group_of(game, group)->side == side_of(game, firer) && am_st_radios_in(game, group);
        for (am_id id = 0; can_call && (id = am_next_member(game, group, id));)
            if (am_st_in_sight(game, bearer_of(game, id), mark))
                return AM_OK;
    }
    return AM_REFUSE(error, "ST-30", "%s cannot see %s, and no radio calls its fire there",
                     am_label(game, firer).text, am_point_label(game, mark->at).text);
}

static bool touches_group(const am_game *game, am_id piece, am_id group)
{
    for (am_id id = 0; (id = am_next_member(game, group, id));)
        if (id != piece && am_st_is_at_hand(game, bearer_of(game, piece), bearer_of(game, id)))
            return true;
    return false;
}

/* A runner with a message if one has come, or else one of a neighboring group that has a radio. */
static am_id messenger_for(const am_game *game, am_id group)
{
    am_id neighbor = 0;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        if (side_of(game, id) != am_group_of(game, group)->side || !is_troops(game, id) ||
            !touches_group(game, id, group))
            continue;
        if (status_of(game, id)->message)
            return id;
        neighbor = !neighbor && am_st_radios_in(game, group_of(game, id)) ? id : neighbor;
    }
    return neighbor;
}

/* Every group has its first orders before it sets out. */
static bool needs_messenger(const am_game *game, am_id group)
{
    return force_in(game, group)->out_of_touch && game->state->turn > 1;
}

static am_status check_order(const am_game *game, struct order *order, am_error *error)
{
    AM_TRY(am_st_check_phase(game, MOVEMENT, error));
    if (!options_of(game->rules)->radios)
        return AM_REFUSE(error, "ST-30", "nobody needs orders unless the option radios is on");
    if (!is_troops(game, order->actor) || !am_on_field(game->field, order->at))
        return AM_REFUSE(error, "ST-30", "%s cannot be ordered to %s",
                         am_label(game, order->actor).text, am_point_label(game, order->at).text);
    am_id group = group_of(game, order->actor);
    if (needs_messenger(game, group) && !messenger_for(game, group))
        return AM_REFUSE(error, "ST-30",
                         "%s is out of touch, and no runner or radio has reached it",
                         am_group_label(game, group).text);
    return AM_OK;
}

static am_status give_order(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    am_id group = group_of(game, order->actor);
    struct force *force = force_in(game, group);
    am_id messenger = needs_messenger(game, group) ? messenger_for(game, group) : 0;
    force->goal = order->at;
    force->orders = !messenger || status_of(game, messenger)->message ? UNDER_ORDERS : ORDERS_DUE;
    if (messenger)
        status_of(game, messenger)->message = false;
    am_tell(game, &(struct event){&am_st_events[ORDERED], "ST-30", .impact = &order->at,
                                  .group = group, .secret = true,
                                  .says = force->orders == ORDERS_DUE
                                              ? "{group} is ordered to {to}, from the next turn"
                                              : NULL});
    return AM_OK;
}

const struct verb am_st_order = {"order", NEEDS_ACTOR | ANY_ACTOR | NEEDS_POINT, check_order,
                                 give_order, .help = "sends the piece's group to a point"};

static am_status check_join(const am_game *game, struct order *order, am_error *error)
{
    am_id man = order->actor, other = order->target;
    AM_TRY(am_st_check_phase(game, MOVEMENT, error));
    const struct options *options = options_of(game->rules);
    if (class_of(game, man) != MAN || !((options->radios && has_role(game, man, RADIOMAN)) ||
                                        (options->loaders && has_role(game, man, LOADER))))
        return AM_REFUSE(
            error, "ST-30",
            "only a radioman or a loader is sent to another group, when his option is on");
    if (status_of(game, man)->step > LOADING)
        return AM_REFUSE(error, "ST-2", "%s has had its move", am_label(game, man).text);
    if (side_of(game, other) != side_of(game, man) || am_piece_of(game, other)->is_object ||
        group_of(game, other) == group_of(game, man))
        return AM_REFUSE(error, "ST-30", "%s is not a unit of another friendly group",
                         am_label(game, other).text);
    if (!am_st_is_at_hand(game, man, other))
        return AM_REFUSE(error, "ST-30", "%s is too far from %s", am_label(game, man).text,
                         am_label(game, other).text);
    if (force_of(game, man)->routing ||
        force_of(game, man)->cut_off != force_of(game, other)->cut_off)
        return AM_REFUSE(error, "ST-30", "%s cannot leave %s now", am_label(game, man).text,
                         am_group_label(game, group_of(game, man)).text);
    return AM_OK;
}

static am_status join(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    am_id man = order->actor, group = group_of(game, order->target);
    am_piece_of(game, man)->group = (uint8_t)group;
    am_make_known(game, man);
    status_of(game, man)->step = WENT;
    force_in(game, group)->out_of_touch &= !carries_radio(game, man);
    am_tell(game, &(struct event){&am_st_events[JOINED], "ST-30", man, .group = group});
    return AM_OK;
}

const struct verb am_st_join = {"join", NEEDS_ACTOR | NEEDS_TARGET, check_join, join,
                                .help = "puts a man in another unit's group"};
