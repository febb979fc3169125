/* How well a side stands: by the result, or else by what the armies are worth and by the goals. */
#include "bots/score.h"

#include "position/areas.h"
#include "position/marks.h"

/* Together they make no more than a win. */
enum { FOR_ARMIES = 3 * WON / 4, FOR_GOALS = WON / 4 };

/* Shares are fine enough to tell one man of thousands. */
enum { WHOLE = 100000 };

static int32_t share(int64_t part, int64_t whole)
{
    return whole > 0 ? (int32_t)(WHOLE * (part < whole ? part : whole) / whole) : 0;
}

static bool is_unit(const struct piece *piece)
{
    return !piece->is_object && (piece->fate == IN_PLAY || piece->fate == RESERVE);
}

/* A share of both armies, so a side that is ahead is glad to trade evenly. */
static int32_t lead_in_arms(const am_game *game, am_id side)
{
    int64_t own = 0, all = 0;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        int32_t worth = is_unit(piece) ? am_worth_of(game, id) : 0;
        own += piece->side == side ? worth : 0;
        all += worth;
    }
    return share(own, all) - share(all - own, all);
}

/* Whole for a side with that many men in the area, and less as they are fewer or farther off. */
static int32_t foothold(const am_game *game, const struct goal *goal, int32_t men)
{
    uint32_t marks = am_side_mark(goal->side);
    point middle = am_box_center(am_shape_bounds(&am_terrain_of(game->field, goal->area)->outline));
    length across = am_distance((point){0, 0}, game->field->size);
    int64_t sum = 0, count = 0;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (piece->side == goal->side && piece->fate == IN_PLAY && !piece->is_object) {
            sum += WHOLE - share(am_distance(piece->body.at, middle), across);
            count++;
        }
    }
    return (share(sum, count * WHOLE) +
            share(am_count_in_area(game, goal->area, marks, NULL), men)) /
           2;
}

static int32_t progress(const am_game *game, const struct goal *goal)
{
    int64_t losses = 0;
    switch (goal->kind) {
    case LOSSES:
        for (am_id side = 1; side <= game->state->side_count; side++)
            losses += side == goal->side ? 0 : am_side_of(game, side)->lost;
        return share(losses, goal->amount);
    case REACH:
        return foothold(game, goal, goal->amount);
    case HOLD_AREA:
        return (foothold(game, goal, 1) + share(goal->progress, goal->amount)) / 2;
    case SURVIVE:
        return share(goal->progress, goal->amount);
    default:
        return 0; /* a marked man's fall ends the game */
    }
}

/* Any one goal wins, so only the nearest of its own and of the enemy's count. */
static int32_t lead_in_goals(const am_game *game, am_id side)
{
    int32_t own = 0, enemy = 0;
    for (uint32_t i = 0; i < game->state->goal_count; i++) {
        const struct goal *goal = &game->state->goals[i];
        int32_t *best = goal->side == side ? &own : &enemy;
        *best = am_max(*best, progress(game, goal));
    }
    return own - enemy;
}

int32_t am_score(const am_game *game, am_id side)
{
    if (am_is_over(game))
        return !game->state->winner ? 0 : game->state->winner == side ? WON : -WON;
    int64_t arms = lead_in_arms(game, side), goals = lead_in_goals(game, side);
    return (int32_t)((FOR_ARMIES * arms + FOR_GOALS * goals) / WHOLE);
}
