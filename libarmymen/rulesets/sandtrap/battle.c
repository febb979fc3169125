/* ST-3 and ST-26: how an army is beaten, and the three kinds of battle. */
#include "game/victory.h"
#include "position/groups.h"
#include "rulesets/sandtrap/sandtrap.h"

struct army {
    int32_t men, men_left;
    bool heavy_firepower;
    bool in_lines[2]; /* of each side */
};

static struct army army_of(const am_game *game, am_id side)
{
    struct army army = {0};
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (piece->side != side || piece->is_object || piece->fate == AWAITED) /* GR-14 */
            continue;
        army.men += class_of(game, id) == MAN;
        if (piece->fate != IN_PLAY)
            continue;
        army.men_left += class_of(game, id) == MAN;
        if (status_of(game, id)->escaping)
            continue;
        army.heavy_firepower =
            army.heavy_firepower ||
            (weapon_of(game, id) && weapon_row(game->rules, weapon_of(game, id))->heavy &&
             am_st_quarters_of_rate(game, id));
        army.in_lines[0] |= in_lines(game, 1, piece->body.at);
        army.in_lines[1] |= in_lines(game, 2, piece->body.at);
    }
    return army;
}

bool am_st_is_defender(const am_game *game, am_id side)
{
    return options_of(game->rules)->defender == (int32_t)side;
}

static const struct finish *lost_defense(const am_game *game, am_id side, bool out_of_turns)
{
    static const struct finish driven_off = {
        GOAL_MET, "{side} wins: it has driven the defenders off", "ST-26"};
    static const struct finish held = {GOAL_MET, "{side} wins: it can no longer be driven off",
                                       "ST-26"};
    am_id defender = (am_id)options_of(game->rules)->defender;
    if (!defender)
        return NULL;
    struct army defense = army_of(game, defender), attack = army_of(game, enemy_of(defender));
    if (!defense.in_lines[defender - 1] && attack.in_lines[defender - 1])
        return side == defender ? &driven_off : NULL;
    bool spent = !attack.heavy_firepower && attack.men_left < defense.men_left;
    return side != defender && (spent || out_of_turns) ? &held : NULL;
}

/* It has an objective, and too few turns are left to hold any for long enough. */
static bool cannot_hold(const am_game *game, am_id side)
{
    const struct state *state = game->state;
    int32_t turns_left = am_options(game->rules)->turn_limit - (int32_t)state->turn, objectives = 0;
    for (const struct goal *goal = state->goals; goal < state->goals + state->goal_count; goal++) {
        if (goal->side != side || goal->kind != HOLD_AREA)
            continue;
        if (goal->progress + turns_left >= goal->amount)
            return false;
        objectives++;
    }
    return objectives > 0;
}

static bool has_objective(const am_game *game, am_id side)
{
    for (uint32_t i = 0; i < game->state->goal_count; i++)
        if (game->state->goals[i].side == side && game->state->goals[i].kind == HOLD_AREA)
            return true;
    return false;
}

static bool is_relief(const am_game *game, am_id piece, const void *cut_off)
{
    return !force_of(game, piece)->cut_off && !status_of(game, piece)->escaping &&
           !am_st_are_parted(game, am_body_of(game, piece), cut_off);
}

static bool is_relieved(const am_game *game, am_id group)
{
    for (am_id id = 0; (id = am_next_member(game, group, id));)
        if (am_piece_near(game, am_body_of(game, id), reach_of(game), am_friend_marks(game, id),
                          is_relief, am_body_of(game, id)))
            return true;
    return false;
}

static const struct finish *lost_breakout(const am_game *game, am_id side)
{
    static const struct finish relieved = {
        GOAL_MET, "{side} wins: it has reached its cut-off group", "ST-26"};
    static const struct finish overrun = {
        GOAL_MET, "{side} wins: it has wiped out the cut-off group", "ST-26"};
    for (am_id group = 1; group <= game->state->group_count; group++) {
        if (!force_in(game, group)->cut_off)
            continue;
        struct headcount count = am_headcount(game, group);
        if (am_group_of(game, group)->side == side ? count.lost && !count.in_play
                                                   : is_relieved(game, group))
            return count.in_play ? &relieved : &overrun;
    }
    return NULL;
}

/* Judged between turns, when both sides' fire has fallen. */
const struct finish *am_st_defeat(const am_game *game, am_id side, bool out_of_turns)
{
    static const struct finish beaten = {
        LAST_SIDE, "{side} wins: the enemy has lost its heavy weapons and most of its men"};
    static const struct finish failed = {
        GOAL_MET, "{side} wins: the enemy cannot hold its objective in time", "ST-26"};
    if (game->state->side)
        return NULL;
    struct army army = army_of(game, side);
    if (!army.heavy_firepower &&
        100 * army.men_left <= options_of(game->rules)->beaten_percent * army.men)
        return &beaten;
    if (am_has_met_goal(game, side))
        return NULL;
    if (cannot_hold(game, side) && !has_objective(game, enemy_of(side)))
        return &failed;
    const struct finish *finish = lost_breakout(game, side);
    return finish ? finish : lost_defense(game, side, out_of_turns);
}
