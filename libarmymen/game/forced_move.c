/* GR-18: a move that no player orders, as when a man flees or is pushed. */
#include "game/forced_move.h"

#include "game/moves.h"

enum { MOST_TRIES = 32 };

static point goal_for(const am_game *game, const struct figure *body, point mark, length distance)
{
    point size = game->field->size;
    if (distance < 0) {
        angle away = am_same_point(mark, body->at) ? am_wrap_angle(body->facing + FULL_CIRCLE / 2)
                                                   : am_bearing(mark, body->at);
        mark = am_plus(body->at, am_rotate((point){-distance, 0}, away));
    }
    return (point){am_max(0, am_min(mark.x, size.x)), am_max(0, am_min(mark.y, size.y))};
}

static bool can_follow(const am_game *game, const struct order *move)
{
    point at = am_place_of(game, move->actor);
    for (uint32_t i = 0; move->verb->can_cross && i < move->path.count; at = move->path.points[i++])
        if (!move->verb->can_cross(game, move->actor, at, move->path.points[i]))
            return false;
    return !am_check_path_on_field(game, move, NULL, NULL) && !am_check_way(game, move, NULL, NULL);
}

static bool plan(const am_game *game, struct order *move, point goal, length most)
{
    const struct figure *body = am_body_of(game, move->actor);
    struct gait gait = am_ruleset_of(game)->gait(game, move->actor);
    struct ground_survey survey = {game->field, am_traveler(body, gait), {body->at, goal}};
    struct ground ground = am_survey_ground(&survey);
    struct path way;
    am_find_approach(game, move, game->field->has_ground ? &ground : NULL, goal, 0, &way);
    length left = am_min(am_path_length(body->at, &way), am_afford(game, move->actor, &way, most));
    for (length step = am_max(body->radius / 4, left / MOST_TRIES) + 1; left > 0; left -= step) {
        am_path_copy(&move->path, &way);
        am_path_trim(body->at, &move->path, left);
        if (can_follow(game, move))
            return true;
    }
    return false;
}

bool am_force_move(am_game *game, am_id piece, point mark, length distance, const char *rule)
{
    struct order move = {am_ruleset_of(game)->move, piece, .wants_finding = true};
    point goal = goal_for(game, am_body_of(game, piece), mark, distance);
    am_id side = game->state->side;
    game->state->side = 0; /* so that even the hidden take up room */
    bool moves = plan(game, &move, goal, abs(distance));
    game->state->side = side;
    if (moves)
        am_walk_path(game, &move, rule, NULL);
    return moves;
}
