/* Moving a piece: the checks and the steps that are the same in every ruleset. */
#include "core/moves.h"

#include "field/route.h"

enum { MOST_TRIES = 32 };

static struct gait gait_of(const am_game *game, am_id piece)
{
    return (struct gait){am_piece_of(game, piece)->body.radius,
                         am_ruleset_of(game)->climb(game, piece)};
}

am_status am_check_path(const am_game *game, const struct order *move, const char *length_rule,
                        const char *climb_rule, am_error *error)
{
    const struct path *path = &move->path;
    point at = am_place_of(game, move->actor);
    length cost = am_path_length(at, path);
    length allowance = am_ruleset_of(game)->allowance(game, move->actor);
    if (cost > allowance)
        return AM_REFUSE(error, length_rule, "the path is %s in long, and %s moves %s",
                         am_hundredths(cost).text, am_label(game, move->actor).text,
                         am_hundredths(allowance).text);

    struct gait gait = gait_of(game, move->actor);
    for (uint32_t i = 0; i < path->count; at = path->points[i++]) {
        am_id obstacle = am_obstacle_between(game->field, gait, at, path->points[i]);
        if (obstacle)
            return AM_REFUSE(error, climb_rule, "%s is in the way, and too tall for %s to climb",
                             am_terrain_label(game, obstacle).text,
                             am_label(game, move->actor).text);
    }

    am_id other = am_on_field(game->field, at) ? am_piece_in_the_way(game, at, move->actor) : 0;
    if (other)
        return AM_REFUSE(error, "GR-2", "%s would end overlapping %s",
                         am_label(game, move->actor).text, am_label(game, other).text);
    return AM_OK;
}

void am_walk_path(am_game *game, const struct order *move, const char *rule, const char *says)
{
    struct piece *piece = am_piece_of(game, move->actor);
    point start = piece->body.at, last_turn = start;
    for (uint32_t i = 0; i < move->path.count; i++) {
        if (!am_same_point(piece->body.at, move->path.points[i]))
            last_turn = piece->body.at;
        piece->body.at = move->path.points[i];
    }
    if (move->has_facing)
        piece->facing = move->facing;
    else if (!am_same_point(last_turn, piece->body.at))
        piece->facing = am_bearing(last_turn, piece->body.at);

    am_index_remove(&game->index, move->actor);
    am_stand_piece(game, move->actor);
    am_tell(game,
            &(struct event){&am_core_events[MOVED], rule, move->actor,
                            .says = move->path.count ? says : "{actor} turns to face {facing}",
                            .path = &move->path, .from = start});
}

bool am_plan_move(const am_game *game, struct order *move, point goal, length stop_short)
{
    point start = am_place_of(game, move->actor);
    struct gait gait = gait_of(game, move->actor);
    struct path way;
    bool arrives = am_find_way(game->field, gait, start, goal, &way);

    /* Stopping short is for the last straight stretch, never for the far side of a wall. */
    if (arrives)
        stop_short =
            am_min(stop_short, am_distance(way.count > 1 ? way.points[way.count - 2] : start,
                                           am_path_end(start, &way)));
    length most = am_min(am_ruleset_of(game)->allowance(game, move->actor),
                         am_path_length(start, &way) - (arrives ? stop_short : 0));

    length step = am_max(gait.radius / 2, most / MOST_TRIES);
    for (; most > 0; most -= step) {
        move->path = way;
        am_path_trim(start, &move->path, most);
        if (am_is_legal(game, move))
            return true;
    }
    move->path.count = 0;
    return false;
}
