/* The kriegsspiel, as the core sees it. */
#include "rulesets/kriegsspiel/kriegsspiel.h"

_Static_assert(sizeof(struct section) <= PIECE_ROOM, "a piece has room for it");

static const struct property section_state[] = {
    SQUAD_STATE,
    {AM_MEMBER(struct section, quality, AM_ROW), .table = QUALITIES, .fallback = REGULAR,
     .trait = true},
    {AM_MEMBER(struct section, spotted, AM_FLAG), .trait = true},
    {AM_MEMBER(struct section, spent, AM_INTEGER), .most = MOST_POOL},
    {AM_MEMBER(struct section, pinned, AM_FLAG)},
    {AM_MEMBER(struct section, dead, AM_INTEGER), .most = MOST_MEN},
    {AM_MEMBER(struct section, wounds, AM_INTEGER), .most = MOST_WOUNDS},
    {0},
};

static const struct property go_state[] = {{AM_MEMBER(struct go, opened, AM_FLAG)}, {0}};

const struct event_kind am_ks_events[] = {
    HIDING_EVENTS,
    [PACED] = {"paced", "{actor} rolls to move", BY_ACTOR | WITH_AMOUNT | WITH_ROLL},
    [LOOKED] = {"looked", "{actor} rolls to spot", BY_ACTOR | WITH_AMOUNT | WITH_ROLL, WITH_RADIUS},
    [MOUNTED] = {"mounted", "{actor} mounts {target}", BETWEEN_TWO},
    [DISMOUNTED] = {"dismounted", "{actor} gets down from {target} at {to}", BETWEEN_TWO},
    [HIT] = {"hit", "a hit on {target}", BETWEEN_TWO | WITH_ROLL},
    [PINNED] = {"pinned", "{target} is pinned", ON_TARGET, BY_ACTOR},
    [LOST_DICE] = {"lost-dice", "{target} is down to {amount}d6", ON_TARGET | WITH_AMOUNT,
                   BY_ACTOR},
    {0},
};

const struct ruleset am_kriegsspiel = {
    .book.name = "kriegsspiel",
    SQUAD_RULESET,
    .fate_rules = {[DEAD] = "KS-2"},

    .looks = &am_ks_looks,
    .book.tables = am_ks_tables,
    .book.resolvers = AM_LIST(struct resolver, &am_ks_fire_resolver, &am_ks_wound_resolver,
                              &am_ks_umpire_resolver, &am_ks_pace_resolver, &am_ks_look_resolver,
                              &am_first_roll_resolver),
    .verbs = AM_LIST(struct verb, &am_ks_shoot, &am_ks_move, &am_ks_spot, &am_ks_mount,
                     &am_ks_dismount, &am_sq_pass, &am_ks_end_turn),
    .events = am_ks_events,
    .state[ON_PIECE] = section_state,
    .state[ON_GAME] = go_state,

    .hides = am_sq_always_hides,
    .cast = am_ks_cast,
    .prepare = am_ks_hide_all,
    .carry_on = am_ks_open_go,
    .defeat = am_ks_defeat,
    .can_act = am_ks_can_act,
    .ready_to_attack = am_ks_ready_to_attack,
    .move = &am_ks_move,
    .allowance = am_ks_allowance,
    .transport = &(const struct transport_rules){"KS-8", am_ks_check_berth},
    .umpire = &am_ks_umpiring,
    .attacks = &am_sq_attacks,
    .offer = am_ks_offer,
    .plan = am_ks_plan,
    .doctrine = &am_ks_doctrine,
    .worth = am_ks_worth,
};
