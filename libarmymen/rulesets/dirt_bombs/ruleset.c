/* Dirt Bombs, as the core sees it. */
#include "features/territory.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

_Static_assert(sizeof(struct status) <= sizeof((struct piece){0}.own), "a piece has room for it");

static const struct property piece_status[] = {
    {AM_MEMBER(struct status, done, AM_FLAG)},
    {AM_MEMBER(struct status, weapon, AM_ROW), .table = WEAPONS, .may_be_none = true},
    {AM_MEMBER(struct status, attacks, AM_INTEGER), .most = MOST_ATTACKS},
    {AM_MEMBER(struct status, extra_attacks, AM_INTEGER), .most = MOST_ATTACKS},
    {AM_MEMBER(struct status, wounded, AM_FLAG)},
    {AM_MEMBER(struct status, ready_in, AM_INTEGER), .most = 2 * MOST_TURNS},
    {AM_MEMBER(struct status, box, AM_CHOICE),
     .words = AM_WORDS("none", "bought", "returned", "bought-and-returned")},
    {AM_MEMBER(struct status, spared, AM_FLAG)},
    {0},
};

static const struct property campaign_state[] = {
    {AM_MEMBER(struct campaign, gone, AM_INTEGER), .most = (1 << AM_MAX_SIDES) - 1},
    {AM_MEMBER(struct campaign, waived, AM_CHOICE),
     .words = AM_WORDS("nothing", "reach", "comrade", "home")},
    {AM_MEMBER(struct campaign, recycling, AM_FLAG)},
    {AM_MEMBER(struct campaign, mortars_count, AM_FLAG)},
    {0},
};

const struct event_kind am_db_events[] = {

    [BOUGHT_ONE] = {"bought", "{actor} is bought for ${amount}", BY_ACTOR | WITH_AMOUNT},
    [PLACED] = {"placed", "{actor} is placed at {to}", BY_ACTOR},
    [DROPPED] = {"dropped", "{actor} lands at {to}, and can act in turn {amount}",
                 BY_ACTOR | WITH_AMOUNT, .effect = A_NOTICE},
    [BOARDED] = {"boarded", "{actor} boards {target}", BETWEEN_TWO},
    [GOT_OUT] = {"got-out", "{actor} gets out at {to}", BY_ACTOR},
    [CARRIED] = {"carried", "{actor} brings {target}", BETWEEN_TWO},
    [CROSSED_WIRE] = {"wire", "{actor} crosses {target}", BETWEEN_TWO | WITH_ROLL},
    [BLASTED] = {"blast", "it bursts at {to}", BY_ACTOR | WITH_RADIUS, .effect = BURSTS},
    [WOUNDED] = {"wounded", "{target} is wounded", ON_TARGET, BY_ACTOR},
    [MAIMED] = {"maimed", "{target} is maimed", ON_TARGET, BY_ACTOR},
    [HEALED] = {"healed", "{actor} heals {target}", BETWEEN_TWO},
    [REPAIRED] = {"repaired", "{actor} repairs {target}", BETWEEN_TWO},
    [CLEARED] = {"cleared", "{actor} clears {target} away", BETWEEN_TWO},
    [CLAIMED] = {"claimed", "{actor} raises the flag of {side} over {area}", BY_ACTOR | OF_AREA},
    [PAID] = {"income", "{side} gains ${amount}", WITH_AMOUNT},
    [OFFICER_SENT] = {"free-officer", "{area} brings {actor}", BY_ACTOR | OF_AREA},
    [SIDE_OUT] = {"side-out", "{side} is out, and leaves the field"},
    {0},
};

static am_status check_recruit(const am_game *game, const struct piece *piece, am_error *error)
{
    if (am_db_model_is(game->rules, piece->model, LEADER) && am_db_leader_of(game, piece->side))
        return AM_REFUSE(error, "DB-2", "%s has a leader already", am_side_name(game, piece->side));
    if (is_gone(game, piece->side))
        return AM_REFUSE(error, "DB-30", "%s is out of the game", am_side_name(game, piece->side));
    return piece->fate != IN_PLAY || game->underway ? AM_OK
                                                    : am_db_check_neighbors(game, piece, error);
}

/* At worst each piece lets a man out, or each area and each side gains one or two. */
static uint32_t most_arrivals(const am_game *game)
{
    return game->state->piece_count + AM_MAX_AREAS + 2 * AM_MAX_SIDES;
}

static bool is_deploying(const am_game *game)
{
    return game->state->phase < MOVEMENT;
}

static const struct territory_rules territory = {
    {AM_TERRITORY, .check_ready = am_db_check_ready, .is_deploying = is_deploying}, AREA_KIND};

const struct ruleset am_dirt_bombs = {
    .book.name = "dirt-bombs",
    .fewest_sides = 2,
    .most_sides = AM_MAX_SIDES,
    .turn_rule = "DB-11",
    .first_rule = "DB-11",
    .victory_rule = "DB-1",
    .fate_rules = {[DEAD] = "DB-39", [LEFT] = "DB-30", [RESERVE] = "DB-7"},

    .looks = &am_db_looks,
    .book.tables = am_db_tables,
    .book.units = UNITS,
    .book.weapons = WEAPONS,
    .book.resolvers = AM_LIST(struct resolver, &am_db_shot_resolver, &am_db_scatter_resolver,
                              &am_db_blast_resolver, &am_db_wire_resolver, &am_db_price_resolver,
                              &am_db_haggle_resolver, &am_place_roll_resolver),
    .verbs = AM_LIST(struct verb, &am_db_buy, &am_db_place, &am_db_place_leader, &am_db_drop,
                     &am_db_move, &am_db_board, &am_db_leave, &am_db_shoot, &am_db_heal,
                     &am_db_repair, &am_db_sweep, &am_db_clear, &am_db_pass, &am_db_end_phase),
    .events = am_db_events,
    .state[ON_PIECE] = piece_status,
    .state[ON_GAME] = campaign_state,

    .phases = AM_WORDS("buying", "placing", "leaders", "movement", "attacks", "reinforcement"),
    .features = AM_LIST(struct feature, &territory.feature),
    .most_arrivals = most_arrivals,
    .cast = am_db_cast,
    .posture = am_db_posture,
    .is_specialist = am_db_is_specialist,
    .check_recruit = check_recruit,
    .begin = am_db_begin,
    .carry_on = am_db_carry_on,
    .can_act = am_db_can_act,
    .ready_to_attack = am_db_ready_to_attack,
    .move = &am_db_move,
    .allowance = am_db_allowance,
    .gait = am_db_gait,
    .sight = am_db_sight,
    .transport = &(const struct transport_rules){"DB-35"},
    .umpire = &am_db_umpiring,
    .attacks = &am_db_attacks,
    .offer = am_db_offer,
    .plan = am_db_plan,
    .doctrine = &am_db_doctrine,
    .worth = am_db_worth,
};
