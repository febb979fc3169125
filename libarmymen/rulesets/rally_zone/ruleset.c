/* The Rally Zone game, as the core sees it. */
#include "rulesets/rally_zone/rally_zone.h"

_Static_assert(sizeof(struct roster) <= PIECE_ROOM && sizeof(struct battle) <= GAME_ROOM,
               "they fit");

static const struct property roster_state[] = {
    SQUAD_STATE,
    {AM_MEMBER(struct roster, machine_gun, AM_FLAG), .trait = true},
    {AM_MEMBER(struct roster, markers, AM_INTEGER), .most = MOST_MARKERS},
    {AM_MEMBER(struct roster, in_zone, AM_INTEGER), .most = MOST_MEN},
    {AM_MEMBER(struct roster, dead, AM_INTEGER), .most = MOST_MEN},
    {AM_MEMBER(struct roster, attempts, AM_INTEGER), .most = MOST_ATTEMPTS - 1},
    {AM_MEMBER(struct roster, bonus_die, AM_INTEGER), .most = 6},
    {0},
};

/* clang-format off */
#define DRAWN(row)                                                                                 \
    {"drawn_" #row, AM_INTEGER, offsetof(struct battle, drawn[(row) - 1]), 1, .most = MOST_COPIES}

#define SIDE_STATE(side)                                                                           \
    {"sniping_points_" #side, AM_INTEGER, offsetof(struct battle, sniping_points[(side) - 1]), 2,  \
     .most = MOST_SNIPING_POINTS},                                                                 \
    {"unled_" #side, AM_INTEGER, offsetof(struct battle, unled[(side) - 1]), 1, .most = 100}

static const struct property battle_state[] = {
    {AM_MEMBER(struct battle, card, AM_ROW), .table = CARDS, .may_be_none = true},
    SIDE_STATE(1), SIDE_STATE(2),
    DRAWN(1), DRAWN(2), DRAWN(3), DRAWN(4),  DRAWN(5),  DRAWN(6),
    DRAWN(7), DRAWN(8), DRAWN(9), DRAWN(10), DRAWN(11), DRAWN(12),
    {0},
};
/* clang-format on */

const struct event_kind am_rz_events[] = {
    MORALE_EVENTS,
    [DREW] = {"drew", NULL, WITH_AMOUNT},
    [RESHUFFLED] = {"reshuffled", "the deck is shuffled again"},
    [SITE_ROLLED] = {"site", "{side} dices for where they appear",
                     AT_POINT | WITH_AMOUNT | WITH_ROLL},
    [EARNED] = {"sniping-points", "{side} has {amount} sniping points", WITH_AMOUNT},
    [SHELLED] = {"shelled", "{side} shells {target}", ON_TARGET | WITH_ROLL, .effect = STRIKES},
    [MARKED] = {"marked", "{target} takes a casualty marker, and has {amount}",
                ON_TARGET | WITH_AMOUNT, BY_ACTOR},
    [SENT_TO_ZONE] = {"sent-to-zone", "{target} sends a man to the Rally Zone, leaving {amount}",
                      ON_TARGET | WITH_AMOUNT, BY_ACTOR},
    [TENDED] = {"tended", "{actor} tries to take a marker off {target}", BETWEEN_TWO | WITH_ROLL},
    [RALLIED] = {"rallied", "a man rejoins {actor}", BY_ACTOR | WITH_ROLL},
    [DIED_IN_ZONE] = {"died-in-zone", "a man of {actor} dies in the Rally Zone",
                      BY_ACTOR | WITH_ROLL},
    [SNIPED] = {"sniped", "{side} spends {amount} sniping points on {target}",
                ON_TARGET | WITH_AMOUNT | WITH_ROLL, .effect = STRIKES},
    {0},
};

static am_status check_recruit(const am_game *game, const struct piece *piece, am_error *error)
{
    const struct unit *unit = am_row(game->rules, UNITS, piece->model.types[0]);
    if (unit->officer && ((const struct roster *)piece->own)->machine_gun)
        return AM_REFUSE(error, "RZ-1", "only a squad can have a machine gun");
    return AM_OK;
}

const struct ruleset am_rally_zone = {
    .book.name = "rally-zone",
    SQUAD_RULESET,
    .fate_rules = {[DEAD] = "RZ-5", [LEFT] = "SQ-7"},

    .looks = &am_rz_looks,
    .book.tables = am_rz_tables,
    .book.resolvers = AM_LIST(struct resolver, &am_rz_fire_resolver, &am_rz_mortar_resolver,
                              &am_rz_rally_resolver, &am_rz_officer_resolver, &am_rz_snipe_resolver,
                              &am_sq_morale_resolver, &am_rz_card_resolver, &am_rz_site_resolver,
                              &am_first_roll_resolver),
    .verbs = AM_LIST(struct verb, &am_rz_draw, &am_rz_strike, &am_rz_move, &am_rz_shoot,
                     &am_rz_tend, &am_rz_take_shot, &am_sq_pass, &am_rz_end_phase),
    .events = am_rz_events,
    .state[ON_PIECE] = roster_state,
    .state[ON_GAME] = battle_state,
    .phases = am_rz_phases,

    .most_arrivals = am_rz_most_arrivals,
    .check_recruit = check_recruit,
    .prepare = am_rz_prepare,
    .begin = am_rz_begin,
    .defeat = am_rz_defeat,
    .can_act = am_rz_can_act,
    .ready_to_attack = am_rz_ready_to_attack,
    .move = &am_rz_move,
    .allowance = am_sq_allowance,
    .umpire = &am_rz_umpiring,
    .attacks = &am_rz_attacks,
    .offer = am_rz_offer,
    .plan = am_rz_plan,
    .doctrine = &am_rz_doctrine,
    .worth = am_rz_worth,
};
