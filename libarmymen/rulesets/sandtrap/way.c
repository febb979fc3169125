/* Finding a way over the ground: by roads where they are faster, and by bridges and fords. */
#include "game/moves.h"
#include "rulesets/sandtrap/ground.h"

enum { SWERVES = 8, SWERVE = 12 * DEGREE };

struct journey {
    const am_game *game;
    struct legs legs;
    struct waypoints waypoints;
};

static am_id toll(const void *context, point a, point b, length *cost)
{
    const struct journey *journey = context;
    const am_game *game = journey->game;
    enum traveler who = journey->legs.wheels || journey->legs.tracks ? A_VEHICLE : A_WALKER;
    if (am_same_point(a, b)) {
        am_id bar = am_st_bar_at(game, &journey->legs, a);
        *cost = 0;
        return bar ? bar : am_underfoot(game->field, who, a).barred_by;
    }
    struct walk walk = am_st_walk(game, &journey->legs, NULL, a, &(struct path){1, {b}}, 0);
    int64_t seems = walk.effort / 1000 * best_speed(&journey->legs) / (WHOLE_MOVE / 1000);
    *cost = seems < INT32_MAX / 2 ? (length)seems : INT32_MAX / 2;
    return walk.bar ? walk.terrain : am_ground_between(game->field, who, a, b);
}

/* Where a traveler from there would join the middle line of the road, or leave it. */
static point nearest_on(point a, point b, point from)
{
    length whole = am_distance(a, b);
    int64_t along = whole ? am_dot(am_minus(b, a), am_minus(from, a)) / whole : 0;
    return am_toward(a, b,
                     along < NUDGE           ? NUDGE
                     : along > whole - NUDGE ? whole - NUDGE
                                             : (length)along);
}

/* A road's middle line joins its shortest edge to the one opposite. */
static void add_road(struct journey *journey, const struct shape *road)
{
    uint32_t shortest = 0;
    for (uint32_t i = 1; i < road->count; i++)
        if (am_distance_squared(road->corners[i], am_next_corner(road, i)) <
            am_distance_squared(road->corners[shortest], am_next_corner(road, shortest)))
            shortest = i;
    point a = am_middle_of_edge(road, shortest),
          b = am_middle_of_edge(road, (shortest + road->count / 2) % road->count);
    const point marks[] = {a, b, journey->waypoints.start, journey->waypoints.goal};
    for (size_t i = 0; i < AM_COUNT(marks); i++)
        am_add_waypoint(&journey->waypoints, nearest_on(a, b, marks[i]));
}

static void find_waypoints(struct journey *journey)
{
    const am_game *game = journey->game;
    for (am_id id = 0; (id = am_next_terrain(game->field, id));) {
        const struct ground_kind *kind = kind_of(game, id);
        const struct shape *outline = &am_terrain_of(game->field, id)->outline;
        if (kind->surface >= FORD || kind->common.passage == CROSSING || kind->narrow)
            am_add_crossing(&journey->waypoints, outline);
        else if (kind->surface == ROAD && journey->legs.road > journey->legs.open)
            add_road(journey, outline);
    }
}

/* Cuts the path to what that much effort pays for, and to any bank or fence. */
static void fit_to_ground(const struct journey *journey, struct order *move, int64_t allowed)
{
    const struct figure *body = am_body_of(journey->game, move->actor);
    struct walk walk =
        am_st_walk(journey->game, &journey->legs, body, body->at, &move->path, allowed);
    if (walk.rule && !walk.bar)
        am_path_trim(body->at, &move->path,
                     walk.effort > allowed ? am_min(walk.stop, walk.afford) : walk.stop);
    else if (walk.bar || walk.effort > allowed)
        am_path_trim(body->at, &move->path, walk.afford);
}

static struct journey set_out(const am_game *game, struct order *move, point goal,
                              length stop_short, int64_t allowed)
{
    struct journey journey = {
        game, am_st_legs(game, move->actor), {am_place_of(game, move->actor), goal}};
    find_waypoints(&journey);
    struct ground ground = {toll, &journey, journey.waypoints.all, journey.waypoints.count};
    length most = am_find_approach(game, move, journey.legs.floats ? NULL : &ground, goal,
                                   stop_short, &move->path);
    am_path_trim(journey.waypoints.start, &move->path, am_max(most, 0));
    fit_to_ground(&journey, move, allowed);
    return journey;
}

/* For a move that is forced, and so is not checked. */
bool am_st_head_for(const am_game *game, struct order *move, point goal, int32_t percent)
{
    point start = set_out(game, move, goal, 0, (int64_t)percent * WHOLE_MOVE / 100).waypoints.start;
    am_draw_back(game, move, is_marker(game, move->actor) ? 0 : BODY_MARKS, NULL, NULL);
    return !am_same_point(start, am_path_end(start, &move->path));
}

/* Whether a move along any part of the path could end that near the point. Each time that a move is
 * drawn back, rounding may shift it aside. */
static bool passes_near(const struct figure *body, const struct path *path, point wanted,
                        length near)
{
    length drift = 8 + am_path_length(body->at, path) / am_max(body->radius / 4, 1);
    struct shape circle;
    am_set_circle(&circle, wanted, near + drift);
    point at = body->at;
    for (uint32_t i = 0; i < path->count; at = path->points[i++])
        if (am_shape_near_line(&circle, at, path->points[i], 0))
            return true;
    return false;
}

/* Where others are in the way, it swings the last leg aside until it gets nearly as far. */
bool am_st_plan_move(const am_game *game, struct order *move, point goal, length stop_short)
{
    struct order straight = *move;
    struct journey journey = set_out(game, &straight, goal, stop_short, WHOLE_MOVE);
    const struct path *way = &straight.path;
    point start = journey.waypoints.start, wanted = am_path_end(start, way),
          pivot = way->count > 1 ? way->points[way->count - 2] : start;
    length whole = am_distance(start, wanted), least_off = whole;
    move->path.count = 0;
    move->finding = straight.finding;
    for (int swerve = 1; whole && swerve <= SWERVES + 1 && least_off > whole / 8; swerve++) {
        struct order trial = straight;
        point *end = &trial.path.points[way->count - 1];
        *end = am_plus(pivot, am_rotate(am_minus(wanted, pivot),
                                        (swerve % 2 ? -1 : 1) * (swerve / 2) * SWERVE));
        if (!am_on_field(game->field, *end))
            continue;
        if (swerve > 1 &&
            !passes_near(am_body_of(game, move->actor), &trial.path, wanted, least_off))
            break;
        fit_to_ground(&journey, &trial, WHOLE_MOVE);
        am_draw_back(game, &trial, am_known_marks(game), NULL, NULL);
        struct order settled = trial;
        if (!trial.path.count || am_check_order(game, &settled, NULL))
            continue;
        point reached = am_path_end(start, &settled.path);
        length off = am_distance(reached, wanted);
        if (off < least_off) {
            *move = trial;
            move->vetted = !settled.stopped_by;
            least_off = off;
        }
        if (settled.stopped_by && am_same_point(reached, am_path_end(start, &trial.path)))
            break;
    }
    return move->path.count > 0;
}
