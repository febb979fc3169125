/* Bringing pieces onto the field: the opening, the enemy's leader, reinforcements and paratroopers.
 */
#include "bots/tactics.h"
#include "features/territory.h"
#include "game/moves.h"
#include "game/turns.h"
#include "position/areas.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "position/room.h"
#include "position/world.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

bool am_db_clear_of_mines(const am_game *game, const struct figure *figure)
{
    return !am_db_object_near(game, figure, am_options(game->rules)->contact_gap, MINE, 0);
}

/* DB-48 */
static bool could_touch(const am_game *game, am_id piece, const void *object)
{
    return !AM_CORRECTED(game->rules, TOUCH_NEEDS_A_WAY) || am_db_can_touch(game, object, piece);
}

static bool could_pin(const am_game *game, am_id piece, const void *barrier)
{
    return unit_of(game, piece)->class == VEHICLE && could_touch(game, piece, barrier);
}

/* Nothing is put down where it would set off a mine, or pin a vehicle against a barrier. */
am_status am_db_check_neighbors(const am_game *game, const struct piece *piece, am_error *error)
{
    const am_rules *rules = game->rules;
    const struct figure *body = &piece->body;
    length contact = am_options(rules)->contact_gap, berth = options_of(rules)->barrier_reach;
    if (am_db_model_is(rules, piece->model, MINE)
            ? am_piece_near(game, body, contact, UNIT_MARKS, could_touch, body) != 0
            : !piece->is_object && !am_db_clear_of_mines(game, body))
        return AM_REFUSE(error, "DB-37", "a unit and a mine would touch at %s",
                         am_point_label(game, body->at).text);
    if (am_db_model_is(rules, piece->model, BARRIER)
            ? am_piece_near(game, body, berth, UNIT_MARKS, could_pin, body) != 0
            : unit_row(rules, piece->model.types[0])->class == VEHICLE &&
                  am_db_object_near(game, body, berth, BARRIER, 0))
        return AM_REFUSE(error, "DB-44", "a vehicle and a barrier would be too close at %s",
                         am_point_label(game, body->at).text);
    return AM_OK;
}

/* What holds wherever a piece is put down. It settles the order's facing. */
static am_status check_spot(const am_game *game, am_id id, struct order *order, am_error *error)
{
    struct piece piece = *am_piece_of(game, id);
    if (!order->has_facing)
        order->facing = am_facing_the_middle(game, order->at);
    piece.body.at = order->at;
    piece.body.facing = order->facing;
    AM_TRY(am_check_room_for(game, &piece, error));
    AM_TRY(am_check_footing(game, &piece.body, error));
    am_id bar = am_underfoot(game->field, am_traveler(&piece.body, am_db_gait(game, id)), order->at)
                    .barred_by;
    if (bar)
        return AM_REFUSE(error, "GR-15", "%s cannot be put down in %s", am_label(game, id).text,
                         am_terrain_label(game, bar).text);
    return am_db_check_neighbors(game, &piece, error);
}

static am_status check_waiting(const am_game *game, am_id piece, am_error *error)
{
    if (am_piece_of(game, piece)->fate != RESERVE)
        return AM_REFUSE(error, "DB-7", "%s has been placed already", am_label(game, piece).text);
    if (am_db_is(game, piece, LEADER))
        return AM_REFUSE(error, "DB-8", "a leader is placed by his enemy");
    if (status_of(game, piece)->done)
        return AM_REFUSE(error, "DB-10", "%s has finished with this phase",
                         am_label(game, piece).text);
    return AM_OK;
}

static am_status check_at_home(const am_game *game, am_id side, point at, const char *rule,
                               am_error *error)
{
    am_id home = am_holdings_of(game, side)->home;
    if (!home || !am_in_area(game, home, at))
        return AM_REFUSE(error, rule, "%s is outside the home of %s", am_point_label(game, at).text,
                         am_side_name(game, side));
    return AM_OK;
}

static am_status check_comrade_near(const am_game *game, am_id side, point at, const char *rule,
                                    am_error *error)
{
    if (!am_anyone_within(game, at, am_limit(game->rules, options_of(game->rules)->comrade_reach),
                          am_side_mark(side), NULL, NULL))
        return AM_REFUSE(error, rule, "no unit of %s is near enough to %s",
                         am_side_name(game, side), am_point_label(game, at).text);
    return AM_OK;
}

static bool is_friendly_ground(const am_game *game, am_id side, point at)
{
    const struct territory *territory = am_territory_of(game);
    for (uint32_t i = 0; i < territory->claim_count; i++)
        if (territory->claims[i].owner == side && am_in_area(game, territory->claims[i].area, at))
            return true;
    return false;
}

static am_status check_place(const am_game *game, struct order *order, am_error *error)
{
    am_id side = game->state->side;
    AM_TRY(check_waiting(game, order->actor, error));
    if (game->state->phase == PLACING) {
        AM_TRY(check_at_home(game, side, order->at, "DB-7", error));
        return check_spot(game, order->actor, order, error);
    }
    AM_TRY(am_db_check_phase(game, REINFORCEMENT, error));
    if (am_db_is(game, order->actor, MINE))
        return AM_REFUSE(error, "DB-37", "mines are laid only before the game");
    if (!is_friendly_ground(game, side, order->at))
        return AM_REFUSE(error, "DB-33", "the flag of %s does not fly over %s",
                         am_side_name(game, side), am_point_label(game, order->at).text);
    AM_TRY(check_comrade_near(game, side, order->at, "DB-33", error));
    return check_spot(game, order->actor, order, error);
}

static am_status place(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    am_put_piece(game, order->actor, order->at, order->facing);
    am_tell(game, &(struct event){&am_db_events[PLACED],
                                  game->state->phase == PLACING ? "DB-7" : "DB-33", order->actor});
    return AM_OK;
}

const struct verb am_db_place = {"place", NEEDS_ACTOR | ANY_ACTOR | NEEDS_PLACE, check_place, place,
                                 .help = "puts a piece from the reserve on the field"};

bool am_db_drops_now(const am_game *game, am_id piece)
{
    return am_db_is(game, piece, PARATROOPER) &&
           game->state->phase == (options_of(game->rules)->reinforcing ? REINFORCEMENT : ATTACKS);
}

static am_status check_drop(const am_game *game, struct order *order, am_error *error)
{
    AM_TRY(check_waiting(game, order->actor, error));
    if (!am_db_drops_now(game, order->actor))
        return AM_REFUSE(error, "DB-36", "only paratroopers drop, and only in the %s phase",
                         options_of(game->rules)->reinforcing ? "reinforcement" : "attacks");
    return check_spot(game, order->actor, order, error);
}

static am_status drop(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    int32_t ready_in = (int32_t)game->state->turn + options_of(game->rules)->drop_turns + 1;
    am_put_piece(game, order->actor, order->at, order->facing);
    status_of(game, order->actor)->ready_in = ready_in;
    am_tell(game,
            &(struct event){&am_db_events[DROPPED], "DB-36", order->actor, .amount = ready_in});
    return AM_OK;
}

const struct verb am_db_drop = {"drop", NEEDS_ACTOR | ANY_ACTOR | NEEDS_PLACE, check_drop, drop,
                                .help = "lands a paratrooper"};

/* DB-8: the side to act places the leader of the side before it in the order. */
am_id am_db_waiting_leader(const am_game *game)
{
    const struct state *state = game->state;
    for (am_id side = 1; state->phase == LEADERS && side <= state->side_count; side++) {
        am_id next = am_side_after(game, am_side_of(game, side)->place);
        am_id leader =
            (next ? next : am_side_after(game, 0)) == state->side ? am_db_leader_of(game, side) : 0;
        if (leader && am_piece_of(game, leader)->fate == RESERVE)
            return leader;
    }
    return 0;
}

/* DB-24 and DB-27 */
static bool could_be_shelled(const am_game *game, point at)
{
    const struct options *options = options_of(game->rules);
    struct figure man = *am_body_of(game, am_db_waiting_leader(game));
    man.at = at;
    man.elevation = am_ground_at(game, at, man.radius);
    return am_db_has_friend_near(game, game->state->side, at, options->radio_reach, RADIO) &&
           !am_is_roofed(game, &man, options->roof_reach);
}

static bool threatens(const am_game *game, am_id piece, point at, bool mortars_count)
{
    struct arms arms = am_db_arms(game, piece);
    for (int i = 0; i < arms.count; i++)
        if (weapon_row(game->rules, arms.weapons[i])->delivery == BY_RADIO
                ? mortars_count && could_be_shelled(game, at)
                : am_db_has_in_reach(game, piece, arms.weapons[i], at))
            return true;
    return false;
}

/* One of the choosing side's units that could reach that spot. */
static am_id threat_to(const am_game *game, point at, bool mortars_count)
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (am_piece_of(game, id)->side == game->state->side &&
            am_is_on_field(am_piece_of(game, id)) && threatens(game, id, at, mortars_count))
            return id;
    return 0;
}

static am_status check_place_leader(const am_game *game, struct order *order, am_error *error)
{
    am_id leader = am_db_waiting_leader(game);
    if (!leader)
        return AM_REFUSE(error, "DB-8", "no leader is waiting for %s to place him",
                         am_side_name(game, game->state->side));
    am_id side = am_piece_of(game, leader)->side;
    int32_t waived = campaign_of(game)->waived;
    if (waived < HOME_WAIVED)
        AM_TRY(check_at_home(game, side, order->at, "DB-8", error));
    if (waived < COMRADE_WAIVED && am_side_of(game, side)->in_play)
        AM_TRY(check_comrade_near(game, side, order->at, "DB-8", error));
    am_id threat =
        waived < REACH_WAIVED ? threat_to(game, order->at, campaign_of(game)->mortars_count) : 0;
    if (threat)
        return AM_REFUSE(error, "DB-8", "%s has %s in range", am_label(game, threat).text,
                         am_point_label(game, order->at).text);
    return check_spot(game, leader, order, error);
}

static am_status place_leader(am_game *game, const struct order *order, am_error *error)
{
    am_id leader = am_db_waiting_leader(game);
    status_of(game, leader)->spared =
        AM_CORRECTED(game->rules, LEADERS_ARE_SPARED) && threat_to(game, order->at, true);
    am_put_piece(game, leader, order->at, order->facing);
    am_tell(game, &(struct event){&am_db_events[PLACED], "DB-8", leader});
    return am_db_next_go(game, error);
}

const struct verb am_db_place_leader = {"place-leader", NEEDS_PLACE, check_place_leader,
                                        place_leader,
                                        .help = "puts the enemy's leader on the field"};

struct leader_search {
    const am_game *game;
    am_id side;
    box comrades; /* no spot outside it is near one */
    am_id threat; /* to the last spot that had one, and so most likely to the next */
};

/* Few spots pass these two conditions, so they are asked before the whole check. */
static bool might_suit_leader(void *context, const struct order *placing)
{
    struct leader_search *search = context;
    const am_game *game = search->game;
    const struct campaign *campaign = campaign_of(game);
    if (campaign->waived < COMRADE_WAIVED && am_side_of(game, search->side)->in_play &&
        (!am_box_holds(search->comrades, placing->at) ||
         check_comrade_near(game, search->side, placing->at, "DB-8", NULL)))
        return false;
    if (campaign->waived >= REACH_WAIVED)
        return true;
    if (!search->threat || !threatens(game, search->threat, placing->at, campaign->mortars_count))
        search->threat = threat_to(game, placing->at, campaign->mortars_count);
    return !search->threat;
}

bool am_db_find_leader_spot(const am_game *game, struct order *order, point near)
{
    struct leader_search search = {game, am_piece_of(game, am_db_waiting_leader(game))->side};
    am_id area =
        campaign_of(game)->waived < HOME_WAIVED ? am_holdings_of(game, search.side)->home : 0;
    length reach = am_limit(game->rules, options_of(game->rules)->comrade_reach);
    search.comrades = (box){game->field->size, {0, 0}};
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (am_piece_of(game, id)->side == search.side && am_is_on_field(am_piece_of(game, id)))
            search.comrades =
                am_box_union(search.comrades, am_box_around(am_place_of(game, id), reach));
    *order = (struct order){&am_db_place_leader};
    return am_find_spot_where(game, order, area, near, might_suit_leader, &search);
}

/* Waives as little as leaves some spot. False if no leader waits, or the field has no room. */
bool am_db_settle_waiver(am_game *game)
{
    struct order trial;
    campaign_of(game)->waived = NOTHING_WAIVED;
    campaign_of(game)->mortars_count =
        AM_CORRECTED(game->rules, MORTARS_THREATEN_LEADERS) && am_db_waiting_leader(game);
    if (campaign_of(game)->mortars_count && am_db_find_leader_spot(game, &trial, (point){0, 0}))
        return true;
    campaign_of(game)->mortars_count = false;
    for (int32_t waived = NOTHING_WAIVED; am_db_waiting_leader(game) && waived <= HOME_WAIVED;
         waived++) {
        campaign_of(game)->waived = waived;
        if (am_db_find_leader_spot(game, &trial, (point){0, 0}))
            return true;
    }
    campaign_of(game)->waived = NOTHING_WAIVED;
    return false;
}
