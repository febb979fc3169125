/* GR-7: the ways to win. */
#ifndef GAME_VICTORY_H
#define GAME_VICTORY_H

#include "position/game.h"

#include <armymen/setup.h>

/* Ends the game if a side has won. */
void am_judge(am_game *game, bool out_of_turns);

/* Whether the armies are still being laid out, so that nobody can win yet. */
bool am_is_deploying(const am_game *game);

/* Counts a round toward the goals that take time. */
void am_advance_goals(am_game *game);

am_status am_add_goal(am_game *game, enum goal_kind kind, const am_goal *terms, am_error *error);
void am_end_game(am_game *game, am_id winner, const struct finish *finish);

bool am_has_met_goal(const am_game *game, am_id side);

/* Whether a place is in an area that some side has to reach or hold. */
bool am_in_objective(const am_game *game, point at);

#endif
