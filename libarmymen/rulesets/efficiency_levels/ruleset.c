/* The efficiency levels game, as the core sees it. */
#include "rulesets/efficiency_levels/efficiency_levels.h"

_Static_assert(sizeof(struct data_sheet) <= PIECE_ROOM, "a piece has room for it");

static const struct property sheet_state[] = {
    SQUAD_STATE,
    {AM_MEMBER(struct data_sheet, machine_gun, AM_FLAG), .trait = true},
    {AM_MEMBER(struct data_sheet, ambush, AM_FLAG), .trait = true},
    {AM_MEMBER(struct data_sheet, levels_lost, AM_INTEGER), .most = MOST_LEVELS},
    {0},
};

static const struct property no_state[] = {{0}};

const struct event_kind am_el_events[] = {
    HIDING_EVENTS,
    [WORN_DOWN] = {"worn-down", "{target} is down to efficiency level {amount}",
                   BETWEEN_TWO | WITH_AMOUNT},
    {0},
};

const struct ruleset am_efficiency_levels = {
    .book.name = "efficiency-levels",
    SQUAD_RULESET,
    .fate_rules = {[DEAD] = "EL-1"},

    .looks = &am_el_looks,
    .book.tables = am_el_tables,
    .book.resolvers = AM_LIST(struct resolver, &am_el_fire_resolver, &am_first_roll_resolver),
    .verbs = AM_LIST(struct verb, &am_el_shoot, &am_el_move, &am_sq_pass, &am_sq_end_turn),
    .events = am_el_events,
    .state[ON_PIECE] = sheet_state,
    .state[ON_GAME] = no_state,

    .hides = am_sq_always_hides,
    .prepare = am_el_lay_ambushes,
    .can_act = am_sq_can_act,
    .ready_to_attack = am_sq_ready_to_attack,
    .move = &am_el_move,
    .allowance = am_sq_allowance,
    .umpire = &am_el_umpiring,
    .attacks = &am_sq_attacks,
    .offer = am_el_offer,
    .plan = am_el_plan,
    .doctrine = &am_el_doctrine,
    .worth = am_el_worth,
};
