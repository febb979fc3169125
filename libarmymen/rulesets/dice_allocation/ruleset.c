/* The dice allocation game, as the core sees it. */
#include "rulesets/dice_allocation/dice_allocation.h"

_Static_assert(sizeof(struct allocation) <= PIECE_ROOM, "a piece has room for it");

static const struct property allocation_state[] = {
    COMPANY_STATE,
    {AM_MEMBER(struct allocation, orders, AM_CHOICE), .words = AM_WORDS("advance", "defend"),
     .trait = true},
    {AM_MEMBER(struct allocation, given_up, AM_INTEGER), .most = MOST_POOL},
    {AM_MEMBER(struct allocation, held, AM_FLAG)},
    {AM_MEMBER(struct allocation, steadied, AM_FLAG)},
    {0},
};

static const struct property tally_state[] = {
    {"losses_1", AM_INTEGER, offsetof(struct tally, losses[0]), .most = MOST_SIDE_LOSSES},
    {"losses_2", AM_INTEGER, offsetof(struct tally, losses[1]), .most = MOST_SIDE_LOSSES},
    {0},
};

const struct event_kind am_da_events[] = {
    COMPANY_EVENTS,
    [GAVE_UP] = {"gave-up-dice", NULL, BY_ACTOR | WITH_AMOUNT},
    [ORDERED] = {"ordered", NULL, BY_ACTOR | WITH_AMOUNT, WITH_ROLL},
    {0},
};

const struct ruleset am_dice_allocation = {
    .book.name = "dice-allocation",
    SQUAD_RULESET,
    .fate_rules = {[DEAD] = "DA-10", [LEFT] = "SQ-7"},

    .looks = &am_da_looks,
    .book.tables = am_da_tables,
    .book.resolvers = AM_LIST(struct resolver, &am_da_fire_resolver, &am_sq_morale_resolver,
                              &am_da_umpire_resolver, &am_first_roll_resolver),
    .verbs = AM_LIST(struct verb, &am_da_hold, &am_da_move, &am_da_steady, &am_da_shoot,
                     &am_da_pass, &am_da_end_turn, &am_da_order_advance, &am_da_order_defend),
    .events = am_da_events,
    .state[ON_PIECE] = allocation_state,
    .state[ON_GAME] = tally_state,

    .can_act = am_sq_can_act,
    .ready_to_attack = am_da_ready_to_attack,
    .move = &am_da_move,
    .allowance = am_sq_allowance,
    .umpire = &am_sq_company_umpiring,
    .attacks = &am_da_attacks,
    .offer = am_da_offer,
    .plan = am_da_plan,
    .doctrine = &am_da_doctrine,
    .worth = am_sq_company_strength,
};
