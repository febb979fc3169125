/* Moving a piece: the checks and the steps that are the same in every ruleset. */
#include "game/moves.h"

#include "field/host_routes.h"
#include "field/steering.h"
#include "game/driving.h"
#include "position/callbacks.h"
#include "position/events.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "position/world.h"

enum { MOST_TRIES = 32, SWERVES = 5 };

struct figure am_end_of_move(const am_game *game, const struct order *move)
{
    const struct figure *body = am_body_of(game, move->actor);
    angle facing = body->facing;
    if (body->hull)
        am_turning(body, move, &facing);
    struct figure end = *body;
    end.at = am_path_end(body->at, &move->path);
    end.facing = facing;
    return end;
}

static enum traveler traveler_of(const am_game *game, am_id piece)
{
    return game->field->has_ground
               ? am_traveler(am_body_of(game, piece), am_ruleset_of(game)->gait(game, piece))
               : A_WALKER;
}

length am_path_cost(const am_game *game, am_id piece, const struct path *path)
{
    return am_ground_cost(game->field, traveler_of(game, piece), am_place_of(game, piece), path);
}

length am_afford(const am_game *game, am_id piece, const struct path *path, length cost)
{
    return am_ground_afford(game->field, traveler_of(game, piece), am_place_of(game, piece), path,
                            cost);
}

struct phrase am_path_label(const am_game *game, const struct order *move)
{
    length whole = am_path_length(am_place_of(game, move->actor), &move->path);
    length cost = am_path_cost(game, move->actor, &move->path);
    struct phrase label;
    struct text text = am_text_in(label.text, sizeof label.text);
    am_text_format(&text, "the path is %s long", am_length_text(game->rules, whole).text);
    if (cost != whole)
        am_text_format(&text, ", its ground makes it %s", am_bare_length(game->rules, cost).text);
    return label;
}

am_status am_refuse_long_path(const am_game *game, const struct order *move, const char *rule,
                              am_error *error)
{
    return AM_REFUSE(
        error, rule, "%s, and %s moves %s", am_path_label(game, move).text,
        am_label(game, move->actor).text,
        am_bare_length(game->rules, am_ruleset_of(game)->allowance(game, move->actor)).text);
}

am_status am_check_path(const am_game *game, const struct order *move, const char *length_rule,
                        const char *climb_rule, am_error *error)
{
    if (am_path_cost(game, move->actor, &move->path) >
        am_path_limit(game->rules, &move->path, am_ruleset_of(game)->allowance(game, move->actor)))
        return am_refuse_long_path(game, move, length_rule, error);
    return am_check_way(game, move, climb_rule, error);
}

static am_status check_ground(const am_game *game, const struct order *move, enum traveler who,
                              am_error *error)
{
    point at = am_place_of(game, move->actor);
    for (uint32_t i = 0; game->field->has_ground && i < move->path.count;
         at = move->path.points[i++]) {
        am_id bar = am_ground_between(game->field, who, at, move->path.points[i]);
        if (bar)
            return AM_REFUSE(error, "GR-15", "%s is in the way, and %s cannot cross it",
                             am_terrain_label(game, bar).text, am_label(game, move->actor).text);
    }
    return AM_OK;
}

am_status am_check_way(const am_game *game, const struct order *move, const char *climb_rule,
                       am_error *error)
{
    const struct path *path = &move->path;
    point at = am_place_of(game, move->actor);
    struct gait gait = am_ruleset_of(game)->gait(game, move->actor);
    struct figure hull = am_piece_of(game, move->actor)->body, end = am_end_of_move(game, move);
    am_id obstacle = 0;
    for (uint32_t i = 0; i < path->count && !obstacle; at = path->points[i++]) {
        obstacle = am_obstacle_between(game->field, gait, at, path->points[i]);
        if (!obstacle && hull.hull) {
            hull.facing = am_heading(hull.facing, at, path->points[i]);
            hull.at = path->points[i];
            obstacle = am_obstacle_under(game->field, gait, &hull);
        }
    }
    if (!obstacle && end.hull)
        obstacle = am_obstacle_under(game->field, gait, &end);
    if (obstacle)
        return AM_REFUSE(error, climb_rule, "%s is in the way, and too tall for %s to cross",
                         am_terrain_label(game, obstacle).text, am_label(game, move->actor).text);
    AM_TRY(check_ground(game, move, am_traveler(&end, gait), error));
    if (am_host_bars_path(game, move->actor, path))
        return AM_REFUSE(error, "GR-11", "the way is barred to %s",
                         am_label(game, move->actor).text);
    return am_on_field(game->field, end.at) ? am_check_room(game, &end, move->actor, error) : AM_OK;
}

am_status am_check_path_on_field(const am_game *game, const struct order *move, const char *rule,
                                 am_error *error)
{
    for (uint32_t i = 0; i < move->path.count; i++)
        if (!am_on_field(game->field, move->path.points[i]))
            return AM_REFUSE(error, rule, "%s is off the field",
                             am_point_label(game, move->path.points[i]).text);
    return AM_OK;
}

void am_draw_back(const am_game *game, struct order *move, uint32_t marks, am_spot_filter *filter,
                  const void *context)
{
    const struct figure *body = &am_piece_of(game, move->actor)->body;
    struct gait gait = am_ruleset_of(game)->gait(game, move->actor);
    length left = am_path_length(body->at, &move->path),
           step = am_max(body->radius / 4, left / (4 * MOST_TRIES));
    for (am_id blocker = 0; left >= 0; left -= step) {
        am_path_trim(body->at, &move->path, left);
        struct figure end = am_end_of_move(game, move);
        if (!blocker || !am_figures_within(&end, &am_piece_of(game, blocker)->body, OVERLAP))
            blocker = am_overlapped(game, &end, marks, move->actor);
        if (!blocker && !(end.hull && am_obstacle_under(game->field, gait, &end)) &&
            (!filter || filter(game, &end, context)) &&
            !am_host_bars_path(game, move->actor, &move->path))
            return;
    }
    move->path.count = 0;
    move->has_facing = false;
}

void am_walk_path(am_game *game, const struct order *move, const char *rule, const char *says)
{
    struct figure end = am_end_of_move(game, move);
    point start = am_place_of(game, move->actor), last_turn = start;
    for (uint32_t i = 0; i < move->path.count; i++)
        if (!am_same_point(end.at, move->path.points[i]))
            last_turn = move->path.points[i];
    if (move->has_facing)
        end.facing = move->facing;
    else if (!end.hull && !am_same_point(last_turn, end.at))
        end.facing = am_bearing(last_turn, end.at);

    am_put_piece(game, move->actor, end.at, end.facing);
    am_tell(game,
            &(struct event){&am_core_events[MOVED], rule, move->actor,
                            .says = move->path.count ? says : "{actor} turns to face {facing}",
                            .path = &move->path, .from = start});
}

/* Out of a queue: to a free spot to one side of where the way would lead. */
static bool overtake(const am_game *game, struct order *move, const struct path *way, length most)
{
    const struct figure *body = &am_piece_of(game, move->actor)->body;
    struct path path = *way;
    struct figure end = *body;
    am_path_trim(body->at, &path, most);
    point pivot = path.count > 1 ? path.points[path.count - 2] : body->at;
    point last_leg = am_scale(am_minus(am_path_end(body->at, &path), pivot), 15, 16);
    for (int swerve = 2; swerve < 2 * SWERVES + 2; swerve++) {
        end.at =
            am_plus(pivot, am_rotate(last_leg, (swerve % 2 ? -1 : 1) * (swerve / 2) * 15 * DEGREE));
        if (!am_on_field(game->field, end.at) ||
            am_overlapped(game, &end, am_friend_marks(game, move->actor), move->actor))
            continue;
        struct order trial = {move->verb, move->actor, .path = path, .amount = move->amount};
        trial.path.points[path.count - 1] = end.at;
        if (am_vet(game, &trial)) {
            *move = trial;
            return true;
        }
    }
    return false;
}

struct route_test {
    const am_game *game;
    am_id piece;
    struct gait gait;
    const struct ground *ground;
};

static bool is_barred(const void *context, point a, point b)
{
    const struct route_test *route_test = context;
    length cost;
    return am_obstacle_between(route_test->game->field, route_test->gait, a, b) ||
           (route_test->ground &&
            route_test->ground->toll(route_test->ground->context, a, b, &cost)) ||
           am_host_bars_line(route_test->game, route_test->piece, a, b);
}

length am_find_approach(const am_game *game, struct order *move, const struct ground *ground,
                        point goal, length stop_short, struct path *way)
{
    am_id piece = move->actor;
    const struct figure *body = &am_piece_of(game, piece)->body;
    struct gait gait = am_ruleset_of(game)->gait(game, piece);
    length allowance = am_ruleset_of(game)->allowance(game, piece), margin = body->hull / 4;
    enum steering steering =
        ground || move->wants_finding || !am_on_field(game->field, goal)
            ? NEEDS_A_SEARCH
            : am_steer(game->field, gait, margin, body->at, goal, allowance + 4 * gait.radius, way);
    enum finding finding = steering == NEEDS_A_SEARCH
                               ? am_find_way(game->field, gait, ground, margin, body->at, goal, way)
                           : steering == ARRIVES ? WAY_FOUND
                                                 : UNDECIDED;
    bool arrives = finding == WAY_FOUND;
    if (finding == NO_MEMORY_TO_SEARCH) {
        am_error failure = {.size = sizeof failure};
        am_report(&failure, AM_NO_MEMORY, NULL, "out of memory");
        am_keep_failure(game, &failure);
    }

    if (am_has_host(game, PASSAGE) && am_host_bars_path(game, piece, way)) {
        arrives = am_find_host_route(game->field, is_barred,
                                     &(struct route_test){game, piece, gait, ground},
                                     2 * am_options(game->rules)->base_radius, body->at, goal, way);
        finding = arrives ? WAY_FOUND : finding == WAY_FOUND ? UNDECIDED : finding;
    }
    move->finding = (uint8_t)finding;

    /* Stopping short is for the last straight stretch, never for the far side of a wall. */
    point last_turn = way->count > 1 ? way->points[way->count - 2] : body->at;
    stop_short = arrives && stop_short
                     ? am_min(stop_short, am_distance(last_turn, am_path_end(body->at, way)))
                     : 0;
    return am_min(allowance, am_path_length(body->at, way) - stop_short);
}

/* How far back along its last leg a move must end, to be clear of a friend who stands there. */
static length way_past_friend(const am_game *game, const struct order *move)
{
    const struct figure *body = &am_piece_of(game, move->actor)->body;
    const struct path *path = &move->path;
    struct figure end = *body;
    end.at = am_path_end(body->at, path);
    am_id friend = am_overlapped(game, &end, am_friend_marks(game, move->actor), move->actor);
    if (!friend)
        return 0;
    point turn = path->count > 1 ? path->points[path->count - 2] : body->at;
    point line = am_minus(end.at, turn), out = am_minus(end.at, am_place_of(game, friend));
    int64_t leg = am_max(am_distance(turn, end.at), 1), aside = am_cross(line, out) / leg;
    int64_t apart = body->radius + am_piece_of(game, friend)->body.radius + 2;
    int64_t back =
        am_dot(line, out) / leg + am_root(llabs(aside) < apart ? apart * apart - aside * aside : 0);
    return back > leg ? (length)leg : am_max((length)back, body->radius / 2);
}

static bool follow_way(const am_game *game, struct order *move, const struct path *way, length most)
{
    const struct figure *body = &am_piece_of(game, move->actor)->body;
    length step = am_max(body->radius / 2, most / MOST_TRIES), gained = most;

    while (gained > 0) {
        am_path_copy(&move->path, way);
        am_path_trim(body->at, &move->path, gained);
        length back = way_past_friend(game, move);
        if (!back && am_vet(game, move))
            break;

        gained -= am_max(back, step);
    }
    bool is_stuck = gained < most / 2 && am_path_length(body->at, way) > most + 4 * body->radius;
    if (is_stuck && overtake(game, move, way, most))
        return true;
    if (gained <= 0)
        move->path.count = move->vetted = 0;
    return gained > 0;
}

static length approach_over_ground(const am_game *game, struct order *move, point goal,
                                   length stop_short, struct path *way)
{
    am_id piece = move->actor;
    struct ground_survey survey = {
        game->field, traveler_of(game, piece), {am_place_of(game, piece), goal}};
    struct ground ground = am_survey_ground(&survey);
    length most = am_find_approach(game, move, &ground, goal, stop_short, way);
    return am_min(most, am_afford(game, piece, way, am_ruleset_of(game)->allowance(game, piece)));
}

bool am_plan_move(const am_game *game, struct order *move, point goal, length stop_short)
{
    struct path way;
    length most = game->field->has_ground
                      ? approach_over_ground(game, move, goal, stop_short, &way)
                      : am_find_approach(game, move, NULL, goal, stop_short, &way);
    uint8_t finding = move->finding;
    bool moves = am_piece_of(game, move->actor)->body.hull ? am_plan_drive(game, move, &way, most)
                                                           : follow_way(game, move, &way, most);
    move->finding = finding;
    return moves;
}
