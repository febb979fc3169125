/* The one-page game, as the core sees it. */
#include "rulesets/one_page/one_page.h"

_Static_assert(sizeof(struct man) <= sizeof((struct piece){0}.own), "a piece has room for it");

static const struct property man_state[] = {
    {AM_MEMBER(struct man, step, AM_CHOICE), .words = AM_WORDS("ready", "fired", "moved", "done")},
    {AM_MEMBER(struct man, last_fired, AM_INTEGER), .most = MOST_TURNS},
    {0},
};

const struct event_kind am_op_events[] = {
    [MELEE] = {"melee", "{actor} attacks {target} hand to hand", BETWEEN_TWO | WITH_ROLL,
               .effect = STRIKES},
    [BLAST] = {"blast", "{actor} fires at {target}, for a blast of {radius} round {to}",
               BETWEEN_TWO | WITH_RADIUS, .effect = BURSTS},
    [BLAST_ROLL] = {"blast-roll", "{target} is in the blast", BETWEEN_TWO | WITH_ROLL},
    [LEFT_TABLE] = {"left", "{actor} leaves the table for good", BY_ACTOR, .effect = A_LOSS},
    {0},
};

/* OP-3: a kneeling man counts as standing. */
static void cast(const am_rules *rules, struct piece *piece)
{
    if (piece->model.pose == KNEELING)
        piece->body.height = am_options(rules)->standing_height;
}

const struct ruleset am_one_page = {
    .book.name = "one-page",
    .fewest_sides = 2,
    .most_sides = 2,
    .turn_rule = "OP-1",
    .first_rule = "OP-1",
    .victory_rule = "OP-15",
    .fate_rules = {[DEAD] = "OP-14", [LEFT] = "OP-8"},

    .looks = &am_op_looks,
    .book.tables = am_op_tables,
    .book.units = UNITS,
    .book.weapons = UNITS,
    .book.resolvers = AM_LIST(struct resolver, &am_op_shot_resolver, &am_op_melee_resolver,
                              &am_op_blast_resolver, &am_first_roll_resolver),
    .verbs =
        AM_LIST(struct verb, &am_op_shoot, &am_op_move, &am_op_fight, &am_op_pass, &am_op_end_turn),
    .events = am_op_events,
    .state[ON_PIECE] = man_state,
    .state[ON_GAME] = (const struct property[]){{0}},

    .cast = cast,
    .can_act = am_op_can_act,
    .ready_to_attack = am_op_ready_to_attack,
    .move = &am_op_move,
    .allowance = am_op_allowance,
    .gait = am_op_gait,
    .sight = am_op_sight,
    .attacks = &am_op_attacks,
    .offer = am_op_offer,
    .plan = am_op_plan,
    .doctrine = &am_op_doctrine,
};
