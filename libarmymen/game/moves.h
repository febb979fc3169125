/* Moving a piece: the checks and the steps that are the same in every ruleset. */
#ifndef GAME_MOVES_H
#define GAME_MOVES_H

#include "field/ground.h"
#include "game/action.h"
#include "position/room.h"

static inline enum traveler am_traveler(const struct figure *figure, struct gait gait)
{
    return gait.going == FLIGHT ? A_FLYER : figure->hull ? A_VEHICLE : A_WALKER;
}

/* GR-15: the length of a path from where the piece stands, with slow ground counted for more. */
length am_path_cost(const am_game *game, am_id piece, const struct path *path);

/* The length of as much of it as costs no more than that. */
length am_afford(const am_game *game, am_id piece, const struct path *path, length cost);

/* "the path is 6 in long", or "the path is 4 in long, its ground makes it 6". */
struct phrase am_path_label(const am_game *game, const struct order *move);

/* The piece's figure at the end of the path; a hull's is turned as the move turns it. */
struct figure am_end_of_move(const am_game *game, const struct order *move);

am_status am_check_path_on_field(const am_game *game, const struct order *move, const char *rule,
                                 am_error *error);

/* The path is within the allowance, climbs nothing too tall, and ends clear of other pieces. */
am_status am_check_path(const am_game *game, const struct order *move, const char *length_rule,
                        const char *climb_rule, am_error *error);

/* Its two parts, for a game that measures a path in its own way. */
am_status am_refuse_long_path(const am_game *game, const struct order *move, const char *rule,
                              am_error *error);
am_status am_check_way(const am_game *game, const struct order *move, const char *climb_rule,
                       am_error *error);

/* Shortens a move until it ends clear of the marked pieces and passes the filter, if there is one.
 * At worst the piece stays as it is. */
void am_draw_back(const am_game *game, struct order *move, uint32_t marks, am_spot_filter *filter,
                  const void *context);

/* Without a facing in the order, a man ends facing the way that he walked. */
void am_walk_path(am_game *game, const struct order *move, const char *rule, const char *says);

/* Gives a move the longest legal path along a way round the obstacles, stopping short of the goal
 * by the distance given. False if the piece cannot move along it at all. */
bool am_plan_move(const am_game *game, struct order *move, point goal, length stop_short);

/* Its first half: the way, and how much of it the allowance covers. The ground may be NULL.
 * It notes its finding in the move. */
length am_find_approach(const am_game *game, struct order *move, const struct ground *ground,
                        point goal, length stop_short, struct path *way);

#endif
