/* The island assault, as the core sees it. */
#include "rulesets/island_assault/island_assault.h"

_Static_assert(sizeof(struct company) <= PIECE_ROOM, "a piece has room for it");

static const struct property company_state[] = {COMPANY_STATE, {0}};

static const struct property hand_state[] = {
    {AM_MEMBER(struct hand, rolled, AM_FLAG)},
    {AM_MEMBER(struct hand, orders, AM_INTEGER), .most = AM_MAX_FACES},
    {AM_MEMBER(struct hand, sixes, AM_INTEGER), .most = AM_MAX_FACES},
    {AM_MEMBER(struct hand, shaken, AM_INTEGER), .most = AM_MAX_PIECES, .refers = A_PIECE},
    {0},
};

const struct event_kind am_ia_events[] = {
    COMPANY_EVENTS,
    [ROLLED] = {"orders", "{side} rolls its order dice", WITH_AMOUNT | WITH_ROLL},
    [SIX_SPENT] = {"six-spent", "{side} spends a six on {target}", ON_TARGET | WITH_AMOUNT},
    {0},
};

/* IA-5 */
static const struct finish *defeat(const am_game *game, am_id side, AM_UNUSED bool out_of_turns)
{
    static const struct finish conceded = {LAST_SIDE, "{side} wins: the enemy gives up", "IA-5"};
    return am_side_of(game, side)->lost >= (uint32_t)options_of(game->rules)->concede_at ? &conceded
                                                                                         : NULL;
}

const struct ruleset am_island_assault = {
    .book.name = "island-assault",
    SQUAD_RULESET,
    .fate_rules = {[DEAD] = "IA-1", [LEFT] = "SQ-7"},

    .looks = &am_ia_looks,
    .book.tables = am_ia_tables,
    .book.resolvers = AM_LIST(struct resolver, &am_ia_fire_resolver, &am_ia_orders_resolver,
                              &am_sq_morale_resolver, &am_first_roll_resolver),
    .verbs = AM_LIST(struct verb, &am_ia_roll, &am_ia_move, &am_ia_shoot, &am_ia_press, &am_sq_pass,
                     &am_ia_end_turn),
    .events = am_ia_events,
    .state[ON_PIECE] = company_state,
    .state[ON_GAME] = hand_state,

    .defeat = defeat,
    .can_act = am_ia_can_act,
    .ready_to_attack = am_ia_ready_to_attack,
    .move = &am_ia_move,
    .allowance = am_sq_allowance,
    .umpire = &am_sq_company_umpiring,
    .attacks = &am_sq_attacks,
    .offer = am_ia_offer,
    .plan = am_ia_plan,
    .doctrine = &am_ia_doctrine,
    .worth = am_sq_company_strength,
};
