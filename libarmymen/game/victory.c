/* GR-7: the ways to win. The last side on the field always does; a scenario may add goals. */
#include "game/victory.h"

#include "base/sized.h"
#include "position/areas.h"
#include "position/callbacks.h"
#include "position/events.h"
#include "position/ids.h"
#include "position/labels.h"
#include "position/marks.h"

static int32_t enemy_losses(const am_game *game, am_id side)
{
    uint32_t lost = 0;
    for (am_id other = 1; other <= game->state->side_count; other++)
        lost += other == side ? 0 : am_side_of(game, other)->lost;
    return (int32_t)lost;
}

static bool is_met(const am_game *game, const struct goal *goal)
{
    switch (goal->kind) {
    case KILL:
        return am_is_lost(am_piece_of(game, goal->piece));
    case LOSSES:
        return enemy_losses(game, goal->side) >= goal->amount;
    case REACH:
        return am_count_in_area(game, goal->area, am_side_mark(goal->side), NULL) >= goal->amount;
    default:
        return goal->progress >= goal->amount;
    }
}

bool am_has_met_goal(const am_game *game, am_id side)
{
    for (uint32_t i = 0; i < game->state->goal_count; i++)
        if (game->state->goals[i].side == side && is_met(game, &game->state->goals[i]))
            return true;
    return false;
}

void am_advance_goals(am_game *game)
{
    for (uint32_t i = 0; i < game->state->goal_count; i++) {
        struct goal *goal = &game->state->goals[i];
        uint32_t own = am_side_mark(goal->side);
        if (goal->kind == SURVIVE)
            goal->progress += am_side_of(game, goal->side)->in_play > 0;
        else if (goal->kind == HOLD_AREA)
            goal->progress = am_count_in_area(game, goal->area, own, NULL) &&
                                     !am_count_in_area(game, goal->area, UNIT_MARKS & ~own, NULL)
                                 ? goal->progress + 1
                                 : 0;
    }
}

bool am_in_objective(const am_game *game, point at)
{
    for (uint32_t i = 0; i < game->state->goal_count; i++)
        if (game->state->goals[i].area && am_in_area(game, game->state->goals[i].area, at))
            return true;
    return false;
}

void am_end_game(am_game *game, am_id winner, const struct finish *finish)
{
    struct state *state = game->state;
    state->ending = (int32_t)finish->ending;
    state->winner = winner;
    state->side = state->active = 0;
    am_tell(game, &(struct event){&am_core_events[GAME_OVER],
                                  finish->rule ? finish->rule : am_ruleset_of(game)->victory_rule,
                                  .side = winner, .says = finish->says});
}

/* NULL for a side that is still in the fight. */
static const struct finish *defeat_of(const am_game *game, am_id id, bool out_of_turns)
{
    static const struct finish wiped_out = {LAST_SIDE, "{side} wins as the last side on the field"};
    const struct ruleset *ruleset = am_ruleset_of(game);
    const struct side *side = am_side_of(game, id);
    if (side->lurking)
        return NULL;
    return !side->in_play    ? &wiped_out
           : ruleset->defeat ? ruleset->defeat(game, id, out_of_turns)
                             : NULL;
}

/* Ends the game if the script's terms say so. */
static void ask_victory_terms(am_game *game, bool out_of_turns)
{
    static const struct finish won = {BY_SCRIPT, "{side} wins by the scenario's own terms",
                                      "GR-12"};
    static const struct finish drawn = {
        BY_SCRIPT, "the battle is a draw by the scenario's own terms", "GR-12"};
    uint32_t place = 0;
    for (const struct hook *hook;
         !am_is_over(game) &&
         (hook = am_next_hook(game->rules->script, VICTORY_TERMS, 0, &place));) {
        am_error own = {.size = sizeof own};
        bool over = false;
        am_id winner = 0;
        if (am_begin_query(game, NULL))
            return;
        am_status status = ((am_victory *)hook->function)(hook->about.user, game, out_of_turns,
                                                          &over, &winner, AM_LEND(&own));
        if (status == AM_OK && winner)
            status = am_check_side(game, winner, &own);
        if (am_end_query(game, hook, status, &own, NULL) == AM_OK && (over || winner))
            am_end_game(game, winner, winner ? &won : &drawn);
    }
}

bool am_is_deploying(const am_game *game)
{
    for (const struct feature *const *each = am_features_of(game); *each; each++)
        if ((*each)->is_deploying && (*each)->is_deploying(game))
            return true;
    return false;
}

void am_judge(am_game *game, bool out_of_turns)
{
    static const struct finish by_goal[] = {
        [KILL] = {GOAL_MET, "{side} wins: its marked man has fallen"},
        [LOSSES] = {GOAL_MET, "{side} wins: the enemy has lost too many men"},
        [REACH] = {GOAL_MET, "{side} wins: its men have reached their goal"},
        [HOLD_AREA] = {GOAL_MET, "{side} wins: it has held its ground long enough"},
        [SURVIVE] = {GOAL_MET, "{side} wins: it has lasted long enough"},
    };
    const struct state *state = game->state;
    const struct ruleset *ruleset = am_ruleset_of(game);
    if (game->rules->script && !am_is_deploying(game))
        ask_victory_terms(game, out_of_turns);
    bool both_fight = state->sides[0].in_play && state->sides[1].in_play && !ruleset->defeat;
    if ((both_fight && !state->goal_count && !out_of_turns) || am_is_over(game) ||
        am_is_deploying(game))
        return;

    const struct finish *finish = NULL;
    am_id standing = 0, last = 0;
    for (am_id side = 1; side <= state->side_count; side++) {
        const struct finish *defeat = defeat_of(game, side, out_of_turns);
        finish = defeat ? defeat : finish;
        standing += !defeat;
        last = defeat ? last : side;
    }
    am_id winner = standing == 1 ? last : 0;
    bool shared = false;
    for (const struct goal *goal = state->goals; goal < state->goals + state->goal_count; goal++) {
        if (goal->side != winner && is_met(game, goal)) {
            shared |= winner != 0;
            winner = goal->side;
            finish = &by_goal[goal->kind];
        }
    }

    if (shared)
        am_end_game(
            game, 0,
            &(struct finish){DEAD_HEAT, "more than one side has won, so the battle is a draw"});
    else if (winner && finish)
        am_end_game(game, winner, finish);
    else if (!standing)
        am_end_game(
            game, 0,
            &(struct finish){DEAD_HEAT, "no side is left in the fight, so the battle is a draw"});
    else if (out_of_turns)
        am_end_game(game, 0,
                    &(struct finish){OUT_OF_TURNS, "the battle has run out of turns, and is a draw",
                                     "GR-6"});
}

am_status am_add_goal(am_game *game, enum goal_kind kind, const am_goal *terms, am_error *error)
{
    const char *name = am_goal_kinds[kind];
    bool has_area = kind == REACH || kind == HOLD_AREA;
    AM_TRY(am_check_side(game, terms->side, error));
    if (game->state->goal_count == AM_MAX_GOALS)
        return AM_FAIL(error, AM_LIMIT, "a game has at most %d goals", AM_MAX_GOALS);
    if (has_area != (terms->area != 0))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the goal \"%s\" %s area", name,
                       has_area ? "needs an" : "takes no");
    if ((kind == KILL) != (terms->piece != 0))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the goal \"%s\" %s piece", name,
                       terms->piece ? "takes no" : "needs a");
    if (kind == KILL ? terms->amount != 0 : terms->amount < 1 || terms->amount > MOST_TURNS)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the goal \"%s\" %s", name,
                       kind == KILL ? "takes no amount" : "needs an amount from 1 to 100000");
    if (terms->area)
        AM_TRY(am_check_terrain(game, terms->area, error));
    if (terms->piece) {
        AM_TRY(am_check_piece(game, terms->piece, error));
        if (am_piece_of(game, terms->piece)->side == terms->side)
            return AM_FAIL(error, AM_BAD_ARGUMENT, "%s cannot be his own side's marked man",
                           am_label(game, terms->piece).text);
    }
    game->state->goals[game->state->goal_count++] =
        (struct goal){(uint8_t)terms->side,  (uint8_t)kind, (uint16_t)terms->piece,
                      (uint16_t)terms->area, terms->amount, terms->progress};
    return AM_OK;
}
