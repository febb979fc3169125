/* KS-8: vehicles, and getting on and off them. */
#include "features/transport.h"
#include "game/landing.h"
#include "position/ids.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "position/room.h"
#include "rulesets/kriegsspiel/kriegsspiel.h"

void am_ks_cast(const am_rules *rules, struct piece *piece)
{
    const struct unit *unit = am_row(rules, UNITS, piece->model.types[0]);
    if (unit->carries) {
        piece->body.hull = unit->length;
        piece->body.radius = unit->width / 2;
    }
}

am_status am_ks_check_berth(const am_game *game, const struct piece *piece, am_id truck,
                            am_error *error)
{
    AM_TRY(am_check_on_field(game, truck, error));
    if (piece->body.hull)
        return AM_REFUSE(error, "KS-8", "one vehicle cannot ride in another");
    if (am_piece_of(game, truck)->side != piece->side)
        return AM_REFUSE(error, "KS-8", "%s is an enemy", am_label(game, truck).text);
    if (am_passenger_count(game, truck) >= unit_of(game, truck)->carries)
        return AM_REFUSE(error, "KS-8", "%s has no room for a passenger",
                         am_label(game, truck).text);
    return AM_OK;
}

/* For getting on and for getting off: the figure is the unit on its feet. */
static am_status check_step(const am_game *game, am_id rider, const struct figure *figure,
                            am_id truck, am_error *error)
{
    const struct options *options = options_of(game->rules);
    AM_TRY(am_ks_check_not_pinned(game, rider, error));
    AM_TRY(am_ks_check_dice(game, rider, options->mount_cost, error));
    if (!am_figures_within(figure, &am_piece_of(game, truck)->body,
                           am_gap_limit(game->rules, options->mount_reach)))
        return AM_REFUSE(
            error, "KS-8", "%s is more than %s from %s", am_point_label(game, figure->at).text,
            am_length_text(game->rules, options->mount_reach).text, am_label(game, truck).text);
    return AM_OK;
}

static am_status check_mount(const am_game *game, struct order *order, am_error *error)
{
    const struct piece *rider = am_piece_of(game, order->actor);
    AM_TRY(check_step(game, order->actor, &rider->body, order->target, error));
    return am_ks_check_berth(game, rider, order->target, error);
}

static am_status mount(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    am_ks_spend(game, order->actor, options_of(game->rules)->mount_cost);
    const struct piece *rider = am_piece_of(game, order->actor);
    if (!rider->hidden)
        (rider->unaware ? am_sq_reveal_unawares : am_sq_reveal)(game, order->target, "KS-8",
                                                                "{target} is given away at {to}");
    am_tell(game, &(struct event){&am_ks_events[MOUNTED], "KS-8", order->actor, order->target});
    am_board(game, order->actor, order->target);
    return AM_OK;
}

const struct verb am_ks_mount = {"mount", NEEDS_ACTOR | NEEDS_TARGET, check_mount, mount,
                                 .help = "gets onto a truck"};

static struct figure on_foot(const am_game *game, const struct order *order)
{
    struct figure figure = am_piece_of(game, order->actor)->body;
    figure.at = order->at;
    return figure;
}

static am_status check_dismount(const am_game *game, struct order *order, am_error *error)
{
    am_id truck = am_piece_of(game, order->actor)->carrier;
    struct figure figure = on_foot(game, order);
    if (!truck)
        return AM_REFUSE(error, "KS-8", "%s is not in a vehicle",
                         am_label(game, order->actor).text);
    AM_TRY(check_step(game, order->actor, &figure, truck, error));
    AM_TRY(am_check_way_out(game, truck, &figure, "KS-8", error));
    return am_check_step_down(game, order->actor, &figure, "KS-8", error);
}

static void set_down(am_game *game, am_id rider, const struct figure *figure)
{
    am_id truck = am_piece_of(game, rider)->carrier;
    am_put_piece(game, rider, figure->at, figure->facing);
    am_tell(game, &(struct event){&am_ks_events[DISMOUNTED], "KS-8", rider, truck,
                                  .impact = &figure->at});
}

/* A unit that would step down onto a hidden enemy finds him, and stays aboard. */
static am_status dismount(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    struct figure figure = on_foot(game, order);
    am_ks_spend(game, order->actor, options_of(game->rules)->mount_cost);
    if (am_sq_stumble(game, order->actor, &figure)) {
        am_ks_face_watchers(game); /* KS-7 */
    } else {
        set_down(game, order->actor, &figure);
        am_sq_show_in_objective(game, order->actor);
        am_ks_come_into_view(game, order->actor);
    }
    return AM_OK;
}

const struct verb am_ks_dismount = {"dismount", NEEDS_ACTOR | ANY_ACTOR | NEEDS_POINT,
                                    check_dismount, dismount,
                                    .help = "gets down from its truck, at a place beside it"};

void am_ks_bail_out(am_game *game, am_id truck, am_id firer)
{
    if (!unit_of(game, truck)->carries)
        return;
    for (am_id rider = 0; (rider = am_next_passenger(game, truck, rider));) {
        struct figure figure = am_piece_of(game, rider)->body;
        am_sq_reveal(game, rider, "KS-8", "{target} was aboard");
        if (am_find_room(game, am_arrival_of(game, rider, figure.at), &figure, NULL, NULL)) {
            set_down(game, rider, &figure);
            am_ks_pin(game, rider, firer, "KS-8");
        } else {
            am_sq_destroy(game, rider, firer, "KS-8");
        }
    }
    am_ks_face_watchers(game);
}
