/* ST-36: reconnaissance from the air. */
#include "features/transport.h"
#include "position/groups.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "rulesets/sandtrap/ground.h"

static am_status check_recon(const am_game *game, struct order *order, am_error *error)
{
    am_id plane = order->actor, marker = order->target;
    point at = am_place_of(game, marker);
    AM_TRY(am_st_check_phase(game, AIMING, error));
    if (class_of(game, plane) != AIRCRAFT || status_of(game, plane)->plan)
        return AM_REFUSE(error, "ST-36", "%s has no flight to make", am_label(game, plane).text);
    AM_TRY(am_check_enemy(game, order, "ST-36", error));
    if (!is_marker(game, marker) || am_st_lie(game, at).conceals || am_st_in_smoke(game, at, at))
        return AM_REFUSE(error, "ST-36", "%s is not a marker in the open",
                         am_label(game, marker).text);
    return AM_OK;
}

static am_status stake_recon(const am_game *game, const struct order *order, am_dice *dice,
                             struct verdict *verdict, am_error *error)
{
    return am_st_air_recon(game->rules, am_between(dice, order->actor, order->target),
                           status_of(game, order->actor)->modifier, verdict, error);
}

/* Revision 1 makes that share of each type known, and leaves it under the marker. */
static void report(am_game *game, am_id group, int32_t percent)
{
    int32_t count[AM_MAX_ROWS + 1] = {0}, shown[AM_MAX_ROWS + 1] = {0};
    for (am_id id = 0; (id = am_next_member(game, group, id));)
        count[am_type_of(game, id)]++;
    for (am_id id = 0; (id = am_next_member(game, group, id));) {
        am_id type = am_type_of(game, id);
        if (100 * shown[type]++ < percent * count[type] && am_piece_of(game, id)->hidden) {
            am_set_hidden(game, id, false);
            tell(game, SPOTTED, "ST-36", id, 0);
        }
    }
}

/* Nothing is parted from its carrier, nor a gun from its crew. */
static void bring_out(am_game *game, am_id marker, am_id piece)
{
    if (am_st_is_at_gun(game, piece))
        piece = status_of(game, piece)->gun;
    while (am_piece_of(game, piece)->carrier != marker)
        piece = am_piece_of(game, piece)->carrier;
    am_st_set_out(game, piece, "ST-36");
    for (am_id id = 0; (id = am_next_passenger(game, marker, id));)
        if (status_of(game, id)->gun == piece)
            am_st_set_out(game, id, "ST-36");
}

static bool is_short_of_share(const am_game *game, am_id marker, am_id type, int32_t percent)
{
    int32_t count = 0, out = 0;
    for (am_id id = 0; (id = am_next_member(game, group_of(game, marker), id));) {
        count += am_type_of(game, id) == type;
        out += am_type_of(game, id) == type && bearer_of(game, id) != marker;
    }
    return 100 * out < percent * count;
}

/* Hulls go first and passengers last, so that as little as may be comes out beyond the share. */
enum { HULLS, MEN_AFOOT, PASSENGERS };

static int turn_to_be_seen(const am_game *game, am_id piece)
{
    return !is_afoot(game, piece) ? PASSENGERS : class_of(game, piece) == MAN ? MEN_AFOOT : HULLS;
}

/* That share of each type, rounded up, counting what is on the field already. */
static void place_share(am_game *game, am_id marker, int32_t percent)
{
    for (int turn = HULLS; turn <= PASSENGERS; turn++)
        for (am_id id = 0; (id = am_next_member(game, group_of(game, marker), id));)
            if (bearer_of(game, id) == marker && turn_to_be_seen(game, id) == turn &&
                is_short_of_share(game, marker, am_type_of(game, id), percent))
                bring_out(game, marker, id);
    if (is_troops(game, marker) && !am_next_passenger(game, marker, 0))
        am_st_turn_over(game, marker, "ST-36");
}

static am_status recon(am_game *game, const struct order *order, am_error *error)
{
    struct verdict flight;
    AM_TRY(stake_recon(game, order, game->dice, &flight, error));
    status_of(game, order->actor)->plan = HOLDS_FIRE;
    am_tell(game, &(struct event){&am_st_events[FLOWN], "ST-36", order->actor, order->target,
                                  .amount = flight.amount, .verdict = &flight});
    if (flight.amount == 100)
        am_st_turn_over(game, order->target, "ST-36");
    else if (AM_CORRECTED(game->rules, RECON_PLACES_PIECES))
        place_share(game, order->target, flight.amount);
    else
        report(game, group_of(game, order->target), flight.amount);
    return AM_OK;
}

const struct verb am_st_recon = {
    "recon",     NEEDS_ACTOR | NEEDS_TARGET,
    check_recon, recon,
    stake_recon, .help = "flies over an enemy marker, to see what is under it"};
