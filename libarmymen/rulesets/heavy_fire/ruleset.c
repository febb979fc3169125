/* Heavy Fire, as the core sees it. */
#include "game/setup.h"
#include "rulesets/heavy_fire/heavy_fire.h"

_Static_assert(sizeof(struct soldier) <= sizeof((struct piece){0}.own), "a piece has room for it");

static const struct property soldier_state[] = {
    {AM_MEMBER(struct soldier, activated, AM_FLAG)},
    {AM_MEMBER(struct soldier, points, AM_INTEGER), .most = MOST_POINTS},
    {AM_MEMBER(struct soldier, suppressed, AM_INTEGER), .most = MOST_SAT_OUT},
    {AM_MEMBER(struct soldier, wounded, AM_FLAG)},
    {AM_MEMBER(struct soldier, shots, AM_INTEGER), .most = MOST_SHOTS},
    {0},
};

static const struct property go_state[] = {
    {AM_MEMBER(struct go, activations, AM_INTEGER), .most = AM_MAX_PIECES},
    {0},
};

const struct event_kind am_hf_events[] = {
    [SUPPRESSED] = {"suppressed", "{target} is suppressed, with activations to sit out: {amount}",
                    BETWEEN_TWO | WITH_AMOUNT},
    [WOUNDED] = {"wounded", "{target} is wounded", BETWEEN_TWO},
    [RELOADED] = {"reloaded", "{actor} reloads", BY_ACTOR},
    [RECOVERED] = {"recovered", "{actor} is no longer suppressed", BY_ACTOR},
    {0},
};

static am_status check_recruit(const am_game *game, const struct piece *piece, am_error *error)
{
    const struct options *options = options_of(game->rules);
    const struct unit *recruit = am_row(game->rules, UNITS, piece->model.types[0]);
    am_id side = piece->side;
    if (!am_army_limits_apply(game))
        return AM_OK; /* GR-13 */
    int32_t worth = recruit->worth, officers = recruit->officer;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        if (am_piece_of(game, id)->side == side) {
            worth += unit_of(game, id)->worth;
            officers += unit_of(game, id)->officer;
        }
    }
    if (officers > options->officer_limit)
        return AM_REFUSE(error, "HF-1", "%s would have %d officers, and officer_limit is %d",
                         am_side_name(game, side), officers, options->officer_limit);
    if (worth > options->point_limit)
        return AM_REFUSE(error, "HF-1", "this %s brings %s to %d points, and point_limit is %d",
                         recruit->name, am_side_name(game, side), worth, options->point_limit);
    return AM_OK;
}

const struct ruleset am_heavy_fire = {
    .book.name = "heavy-fire",
    .fewest_sides = 2,
    .most_sides = 2,
    .turn_rule = "HF-3",
    .first_rule = "HF-2",
    .victory_rule = "HF-14",
    .fate_rules = {[DEAD] = "HF-6", [LEFT] = "HF-18"},

    .looks = &am_hf_looks,
    .book.tables = am_hf_tables,
    .book.units = UNITS,
    .book.weapons = UNITS,
    .book.resolvers = AM_LIST(struct resolver, &am_hf_shot_resolver, &am_first_roll_resolver),
    .verbs = AM_LIST(struct verb, &am_hf_shoot, &am_hf_reload, &am_hf_move, &am_hf_pass),
    .events = am_hf_events,
    .state[ON_PIECE] = soldier_state,
    .state[ON_GAME] = go_state,

    .check_recruit = check_recruit,
    .carry_on = am_hf_carry_on,
    .can_act = am_hf_can_act,
    .ready_to_attack = am_hf_ready_to_attack,
    .move = &am_hf_move,
    .allowance = am_hf_allowance,
    .gait = am_hf_gait,
    .sight = am_hf_sight,
    .umpire = &am_hf_umpiring,
    .attacks = &am_hf_attacks,
    .offer = am_hf_offer,
    .plan = am_hf_plan,
    .doctrine = &am_hf_doctrine,
    .worth = am_hf_worth,
};
