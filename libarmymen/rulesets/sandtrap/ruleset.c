/* Operation Sandtrap, as the core sees it. */
#include "rulesets/sandtrap/sandtrap.h"

_Static_assert(sizeof(struct status) <= PIECE_ROOM, "a piece has room for it");
_Static_assert(sizeof(struct force) <= GROUP_ROOM, "a group has room for it");

#define COORDINATE(word, holder, member) word, AM_LENGTH, offsetof(holder, member), .most = LONGEST
#define PIECE(holder, member)                                                                      \
    AM_MEMBER(holder, member, AM_INTEGER), .most = AM_MAX_PIECES, .refers = A_PIECE
#define TERRAIN(holder, member)                                                                    \
    AM_MEMBER(holder, member, AM_INTEGER), .most = AM_MAX_TERRAIN, .refers = A_TERRAIN
#define ARM(member) AM_MEMBER(struct status, member, AM_ROW), .table = WEAPONS, .may_be_none = true
#define MODIFIER(holder, member)                                                                   \
    AM_MEMBER(holder, member, AM_INTEGER), .least = -MOST_MODIFIER, .most = MOST_MODIFIER
#define ENEMIES(member) AM_MEMBER(struct force, member, AM_INTEGER), .most = INT32_MAX
#define HALTS AM_WORDS("none", "contact", "firefight", "rally")

/* What would betray a declared attack, or a hidden crewman or loader, is secret. */
static const struct property piece_status[] = {
    {ARM(weapon), .trait = true},
    {AM_MEMBER(struct status, grenades, AM_FLAG), .trait = true},
    {MODIFIER(struct status, modifier), .trait = true},
    {AM_MEMBER(struct status, step, AM_CHOICE),
     .words = AM_WORDS("ready", "loading", "stood", "went")},
    {AM_MEMBER(struct status, turret, AM_ANGLE)},
    {AM_MEMBER(struct status, plan, AM_CHOICE),
     .words = AM_WORDS("none", "hold", "shoot", "shell", "smoke", "traverse", "demolish"),
     .secret = true},
    {ARM(using), .secret = true},
    {PIECE(struct status, target), .secret = true},
    {COORDINATE("aim_x", struct status, aim.x), .secret = true},
    {COORDINATE("aim_y", struct status, aim.y), .secret = true},
    {PIECE(struct status, doomed_by)},
    {AM_MEMBER(struct status, wait, AM_INTEGER), .most = MOST_WAIT, .secret = true},
    {AM_MEMBER(struct status, unloaded, AM_FLAG), .secret = true},
    {PIECE(struct status, gun)},
    {PIECE(struct status, guard)},
    {AM_MEMBER(struct status, prisoners, AM_INTEGER), .most = MOST_PRISONERS},
    {AM_MEMBER(struct status, escaping, AM_FLAG)},
    {AM_MEMBER(struct status, exposed, AM_FLAG)},
    {AM_MEMBER(struct status, message, AM_FLAG), .secret = true},
    {AM_MEMBER(struct status, clears_in, AM_INTEGER), .most = MOST_WAIT},
    {TERRAIN(struct status, obstacle)},
    {AM_MEMBER(struct status, tails, AM_FLAG)},
    {AM_MEMBER(struct status, swung, AM_ANGLE)},
    {0},
};

static const struct property group_force[] = {
    {MODIFIER(struct force, morale), .trait = true},
    {AM_MEMBER(struct force, cut_off, AM_FLAG), .trait = true},
    {AM_MEMBER(struct force, halt, AM_CHOICE), .words = HALTS},
    {AM_MEMBER(struct force, next_halt, AM_CHOICE), .words = HALTS},
    {ENEMIES(met)},
    {ENEMIES(engaged)},
    {PIECE(struct force, lead)},
    {TERRAIN(struct force, narrows)},
    {AM_MEMBER(struct force, file, AM_ANGLE)},
    {AM_MEMBER(struct force, attacked, AM_INTEGER), .most = 2},
    {AM_MEMBER(struct force, out_of_touch, AM_FLAG)},
    {AM_MEMBER(struct force, orders, AM_CHOICE), .words = AM_WORDS("none", "due", "standing"),
     .secret = true},
    {COORDINATE("goal_x", struct force, goal.x), .secret = true},
    {COORDINATE("goal_y", struct force, goal.y), .secret = true},
    {AM_MEMBER(struct force, ambushing, AM_FLAG), .secret = true},
    {ENEMIES(ambushed_by)},
    {ENEMIES(outflanked_by)},
    {ENEMIES(faced)},
    {AM_MEMBER(struct force, surrounded, AM_FLAG)},
    {AM_MEMBER(struct force, losses_checked, AM_INTEGER), .most = AM_MAX_PIECES},
    {AM_MEMBER(struct force, steady, AM_FLAG)},
    {AM_MEMBER(struct force, routing, AM_FLAG)},
    {0},
};

static const struct property no_state[] = {{0}};

const struct event_kind am_st_events[] = {

    [ADVICE] = {"advice", "{side} has an unusual number of tanks for its men: {amount}",
                WITH_AMOUNT},
    [COIN_FLIPPED] = {"coin", "the coin decides \"{name}\"", WITH_ROLL, BY_ACTOR},
    [PLACED] = {"placed", "{actor} takes its place at {to}", BY_ACTOR},
    [BOARDED] = {"boarded", "{actor} boards {target}", BETWEEN_TWO},
    [GOT_OUT] = {"got-out", "{actor} gets out at {to}", BY_ACTOR},
    [STOPPED] = {"stopped", "{actor} has to stop there", BY_ACTOR},
    [HALTED] = {"halted", "{group} halts on meeting the enemy", OF_GROUP},
    [MELEE] = {"melee", "{actor} leads a charge on {target}", BETWEEN_TWO | WITH_AMOUNT | WITH_ROLL,
               .effect = STRIKES},
    [CAPTURED] = {"captured", "{actor} takes {target} prisoner", BETWEEN_TWO, .effect = A_LOSS},
    [DELIVERED] = {"delivered", "{actor} has brought his prisoners in", BY_ACTOR | WITH_AMOUNT},
    [FREED] = {"freed", "{actor} is free at {to}", BY_ACTOR},
    [AIMED] = {"aimed", "{actor} aims at {to}", BY_ACTOR, ON_TARGET, .effect = AIMS},
    [TRAVERSED] = {"traversed", "{actor} swings its gun toward {to}", BY_ACTOR},
    [LOBBED] = {"lobbed", "{actor} lobs one at {to}", BY_ACTOR | WITH_ROLL, .effect = AIMS},
    [BLASTED] = {"blast", "it bursts at {to}", BY_ACTOR | WITH_RADIUS, .effect = BURSTS},
    [CAUGHT] = {"caught", "{target} is in the blast", BETWEEN_TWO | WITH_ROLL},
    [SMOKE_LAID] = {"smoke", "smoke spreads from {to}", BETWEEN_TWO | WITH_RADIUS},
    [SMOKE_CLEARED] = {"smoke-cleared", "the smoke at {to} clears", BY_ACTOR},
    [ORDERED] = {"ordered", "{group} is ordered to {to}", OF_GROUP | AT_POINT},
    [JOINED] = {"joined", "{actor} joins {group}", BY_ACTOR | OF_GROUP},
    [CLEARED] = {"cleared", "{actor} clears {area}", BY_ACTOR | OF_AREA},
    [SPOTTED] = {"spotted", "{actor} is seen at {to}", BY_ACTOR, .effect = A_NOTICE},
    [VANISHED] = {"vanished", "{actor} is lost to sight", BY_ACTOR},
    [DEPLOYED] = {"deployed", "{actor} is turned over", BY_ACTOR},
    [FLOWN] = {"recon", "{actor} flies over {target}", BETWEEN_TWO | WITH_AMOUNT | WITH_ROLL,
               .effect = AIMS},
    [MORALE] = {"morale", NULL, OF_GROUP | WITH_ROLL},
    [RALLY] = {"rally", "{actor} tries to stop the rout of {target}", BETWEEN_TWO | WITH_ROLL},
    [BUNKER_STRUCK] = {"bunker-struck", "{actor} fires on {area}", BY_ACTOR | OF_AREA | WITH_ROLL},
    [BUNKER_FELL] = {"bunker-fell", "{area} falls in on {target}", BETWEEN_TWO | OF_AREA},
    {0},
};

/* A gun's crew is not in its way (ST-23), nor is a marker's own group (ST-36). */
static bool goes_with(const am_game *game, am_id piece, am_id mover)
{
    return am_st_serves(game, piece, mover) ||
           (AM_CORRECTED(game->rules, RECON_PLACES_PIECES) && is_marker(game, mover) &&
            group_of(game, piece) == group_of(game, mover));
}

const struct ruleset am_sandtrap = {
    .book.name = "sandtrap",
    .fewest_sides = 2,
    .most_sides = 2,
    .turn_rule = "ST-2",
    .first_rule = "ST-1",
    .victory_rule = "ST-3",
    .fate_rules = {[DEAD] = "ST-25", [LEFT] = "ST-44", [WRECKED] = "ST-25", [CAPTIVE] = "ST-22"},

    .looks = &am_st_looks,
    .book.tables = am_st_tables,
    .book.units = UNITS,
    .book.weapons = WEAPONS,
    .book.resolvers = AM_LIST(struct resolver, &am_st_shot_resolver, &am_st_scatter_resolver,
                              &am_st_blast_resolver, &am_st_melee_resolver, &am_st_morale_resolver,
                              &am_st_stop_rout_resolver, &am_st_air_recon_resolver,
                              &am_st_coin_resolver, &am_first_roll_resolver),
    .verbs = AM_LIST(struct verb, &am_st_move, &am_st_board, &am_st_leave, &am_st_clear,
                     &am_st_order, &am_st_join, &am_st_deploy, &am_st_shoot, &am_st_shell,
                     &am_st_smoke, &am_st_traverse, &am_st_recon, &am_st_rally, &am_st_resolve,
                     &am_st_flip, &am_st_pass, &am_st_end_phase, &am_st_demolish),
    .events = am_st_events,
    .state[ON_PIECE] = piece_status,
    .state[ON_GAME] = no_state,
    .state[ON_GROUP] = group_force,

    .phases = AM_WORDS("movement", "aiming", "firing"),
    .most_arrivals = am_st_most_arrivals,
    .hides = am_st_hides,
    .cast = am_st_cast,
    .check_recruit = am_st_check_recruit,
    .prepare = am_st_prepare,
    .begin = am_st_begin,
    .carry_on = am_st_carry_on,
    .defeat = am_st_defeat,
    .can_act = am_st_can_act,
    .ready_to_attack = am_st_ready_to_attack,
    .move = &am_st_move,
    .allowance = am_st_allowance,
    .gait = am_st_gait,
    .sight = am_st_sight,
    .transport = &(const struct transport_rules){"ST-28", am_st_check_berth, goes_with},
    .umpire = &am_st_umpiring,
    .attacks = &am_st_attacks,
    .offer = am_st_offer,
    .plan = am_st_plan,
    .doctrine = &am_st_doctrine,
    .worth = am_st_worth,
};
