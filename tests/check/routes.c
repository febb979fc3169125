/* A way is found whenever there is one, and otherwise the answer says that there is none. */
#include "field/route.h"
#include "field/steering.h"
#include "fields.h"

enum { CELLS = 20, CELL = 5 };

struct maze {
    bool seen[CELLS][CELLS], door[2][CELLS][CELLS]; /* to the east, and to the north */
};

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than there are cells. */
static void dig(struct maze *maze, int x, int y)
{
    maze->seen[x][y] = true;
    for (uint32_t first = below(4), i = 0; i < 4; i++) {
        int north = (int)(first + i) % 2, step = (first + i) % 4 < 2 ? 1 : -1;
        int to_x = x + (north ? 0 : step), to_y = y + (north ? step : 0);
        if (to_x < 0 || to_y < 0 || to_x == CELLS || to_y == CELLS || maze->seen[to_x][to_y])
            continue;
        maze->door[north][am_min(x, to_x)][am_min(y, to_y)] = true;
        dig(maze, to_x, to_y);
    }
}

static am_game *maze_of(int which)
{
    am_game *game = two_men(which, "turn_limit: 1000");
    struct maze maze = {0};
    MADE(game);
    seed_numbers(20 + (uint64_t)which);
    dig(&maze, 0, 0);
    for (int i = 0; i < 2 * CELLS * CELLS; i++) {
        int north = i % 2, x = i / 2 % CELLS, y = i / 2 / CELLS;
        if (!maze.door[north][x][y] && (north ? y : x) < CELLS - 1)
            add_terrain(
                game, GAMES[which].wall,
                (am_terrain){.at = {CELL * (x + 1 - north / 2.0), CELL * (y + 0.5 + north / 2.0)},
                             .width = CELL + 0.2,
                             .depth = 0.2,
                             .angle = north ? 0 : 90,
                             .height = 40});
    }
    return started(game);
}

START_TEST(two_bots_meet_in_a_maze)
{
    am_game *game = maze_of(_i);
    ck_assert(am_obstacle_between(game->field, am_ruleset_of(game)->gait(game, 1), spot(2.5, 2.5),
                                  spot(97.5, 97.5)));
    while (!summary_of(game).over && piece_of(game, 1).in_play && piece_of(game, 2).in_play &&
           sight_of(game, 1, 2).hidden == 1)
        OK(am_game_step(game, &error));
    HOLDS(summary_of(game).turn < 400, "in %s they are at %g, %g and %g, %g", GAMES[_i].ruleset,
          piece_of(game, 1).at.x, piece_of(game, 1).at.y, piece_of(game, 2).at.x,
          piece_of(game, 2).at.y);
}
END_TEST

static am_route route_to(const am_game *game, double x, double y)
{
    am_action move = {sizeof move};
    am_route route = {sizeof route};
    OK(am_game_route(game, 1, x, y, &move, &route, &error));
    return route;
}

START_TEST(a_route_tells_too_far_from_no_way)
{
    am_route far = route_to(maze_of(0), 97.5, 92.5);
    ck_assert(far.reachable && !far.unreachable && !far.arrives && far.cost > far.allowance - 0.5);

    am_game *game = started(two_men(0, "terrain: [{at: [50, 50], size: [102, 1]}]"));
    am_route shut = route_to(game, 2.5, 90);
    ck_assert(shut.unreachable && !shut.reachable && shut.end.y > 2.5);
    ck_assert(route_to(game, 3, 3).reachable && route_to(game, 3, 3).arrives);
    ck_assert(route_to(game, 50, 50).unreachable && route_to(game, -5, 5).unreachable);
}
END_TEST

static const struct gait MAN = {INCH / 2, 2 * INCH};

static bool is_barred(const am_game *game, const struct ground *ground, point a, point b)
{
    length cost;
    return am_obstacle_between(game->field, MAN, a, b) ||
           (ground && ground->toll(ground->context, a, b, &cost));
}

/* Checks each leg of any way that it finds. */
static enum finding way_between(const am_game *game, const struct ground *ground, point a, point b)
{
    struct path way;
    enum finding finding = am_find_way(game->field, MAN, ground, 0, a, b, &way);
    for (uint32_t i = 0; finding == WAY_FOUND && i < way.count; a = way.points[i++])
        HOLDS(!is_barred(game, ground, a, way.points[i]), "leg %u is barred", i);
    HOLDS(finding != WAY_FOUND || am_same_point(a, b) || way.count == AM_MAX_POINTS, "it is short");
    return finding;
}

START_TEST(a_way_may_be_a_tight_door_a_gap_between_corners_or_a_stair)
{
    static const struct {
        const char *terrain;
        enum finding finding;
    } cases[] = {
        {"terrain: [{at: [20, 50], size: [40, 3]}, {at: [71, 50], size: [60, 3]}]", WAY_FOUND},
        {"terrain: [{at: [20, 50], size: [40, 3]}, {at: [70.9, 50], size: [60, 3]}]", NO_WAY},
        {"terrain: [{at: [20, 49], size: [40, 2]}, {at: [70.75, 51.75], size: [60, 2]}]",
         WAY_FOUND},
        {"terrain: [{at: [49.5, 50], size: [100, 3]}]", WAY_FOUND},
        {"terrain: [{at: [24, 50], radius: 25}, {at: [75.1, 50], radius: 25}]", WAY_FOUND},
        {"terrain: [{at: [50, 50], size: [102, 3]}, {at: [80, 47.5], size: [2, 2], height: 2}]",
         WAY_FOUND},
        {"terrain: [{at: [50, 50], size: [102, 3]}, {at: [80, 47.5], size: [2, 2], height: 1}]",
         NO_WAY},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        HOLDS(way_between(two_men(0, cases[i].terrain), NULL, spot(10, 10), spot(10, 90)) ==
                  cases[i].finding,
              "case %zu", i);
}
END_TEST

/* Areas are water to a man's center, except where one named "bridge" lies. */
static am_id water_toll(const void *context, point a, point b, length *cost)
{
    const struct field *field = context;
    *cost = am_distance(a, b);
    for (length gone = 0; gone <= *cost; gone += 5) {
        point at = am_toward(a, b, gone);
        am_id water = 0;
        for (am_id id = 1; id <= field->count; id++)
            if (am_shape_contains(&am_terrain_of(field, id)->outline, at))
                water = *am_terrain_of(field, id)->name ? 0 : id;
        if (water)
            return water;
    }
    return 0;
}

#define RIVER "terrain: [{kind: area, at: [50, 50], size: [102, 8]}"

START_TEST(a_way_over_ground_finds_a_bridge_a_causeway_or_the_end_of_a_river)
{
    static const char *const terrain[] = {
        (RIVER "]"),
        (RIVER ", {kind: area, name: bridge, at: [80, 50], size: [0.5, 12], angle: 20}]"),
        ("terrain: [{kind: area, at: [19, 50], size: [42, 8]},"
         " {kind: area, at: [71, 50], size: [61.6, 8]}]"),
        "terrain: [{kind: area, at: [49, 50], size: [101.6, 8]}]",
    };
    am_game *game = two_men(0, terrain[_i]);
    struct ground ground = {water_toll, game->field};
    ck_assert(way_between(game, &ground, spot(10, 10), spot(10, 90)) == (_i ? WAY_FOUND : NO_WAY));
}
END_TEST

START_TEST(a_route_crosses_a_river_only_by_a_bridge)
{
    am_game *game = two_men(_i, "terrain: [{kind: river, at: [50, 50], size: [102, 8]}]");
    am_game *bridged = kept_game(am_game_clone(game, &error));
    add_terrain(bridged, "bridge",
                (am_terrain){.at = {80, 50}, .width = 2, .depth = 12, .angle = 20});
    ck_assert(route_to(started(game), 10, 90).unreachable);
    ck_assert(route_to(started(bridged), 10, 90).reachable);
}
END_TEST

enum { SQUARES = 61, SQUARE = INCH / 2 };

/* Every point of a fine grid that plain steps can reach from the first. */
static void flood(const struct field *field, struct gait gait, bool reached[SQUARES * SQUARES])
{
    int queue[SQUARES * SQUARES] = {0}, count = 1;
    reached[0] = true;
    for (int i = 0; i < count; i++) {
        for (int way = 0; way < 9; way++) {
            point from = {queue[i] % SQUARES, queue[i] / SQUARES};
            point to = {from.x + way % 3 - 1, from.y + way / 3 - 1};
            if (am_min(to.x, to.y) < 0 || am_max(to.x, to.y) >= SQUARES ||
                reached[to.y * SQUARES + to.x] ||
                am_obstacle_between(field, gait, am_scale(from, SQUARE, 1),
                                    am_scale(to, SQUARE, 1)))
                continue;
            queue[count] = to.y * SQUARES + to.x;
            reached[queue[count++]] = true;
        }
    }
}

static void scatter(am_game *game, int count, double span, double largest, bool steps)
{
    while (count--) {
        am_terrain rock = {.at = {between(0, span), between(0, span)},
                           .height =
                               steps && below(6) == 0 ? 1.5 * (1 + below(2)) : 4 + below(2) * 5};
        if (below(4)) {
            rock.width = between(0.2, largest);
            rock.depth = between(0.2, largest / 4);
            rock.angle = below(2) * between(0, 180);
        } else {
            rock.radius = between(0.2, largest / 4);
        }
        add_terrain(game, "obstacle", rock);
    }
}

static am_game *bare_field(double span)
{
    return kept_game(am_game_new(rules_of("one-page"), span, span, 1, &error));
}

START_TEST(a_way_is_found_wherever_a_flood_gets)
{
    int found = 0, none = 0;
    seed_numbers(30);
    for (int round = 0; round < 60; round++) {
        am_game *game = bare_field(30);
        bool reached[SQUARES * SQUARES] = {0}, steps = round % 2;
        scatter(game, 40, 30, 9, steps);
        flood(game->field, MAN, reached);
        for (int i = 0; i < 8; i++) {
            int square = (int)below(SQUARES * SQUARES);
            point goal = {square % SQUARES * SQUARE, square / SQUARES * SQUARE};
            enum finding finding = way_between(game, NULL, (point){0, 0}, goal);
            HOLDS(finding == WAY_FOUND || (finding == NO_WAY && !reached[square]), "%d %d", round,
                  i);
            found += finding == WAY_FOUND;
            none += finding == NO_WAY;
        }
        release_kept();
    }
    ck_assert(found > 100 && none > 100);
}
END_TEST

/* Planned afresh at every move, by steering where the field allows it. */
START_TEST(a_man_who_follows_his_routes_arrives)
{
    int arrivals = 0;
    seed_numbers(31);
    for (int round = 0; round < 200; round++) {
        am_game *game = bare_field(40);
        scatter(game, round % 2 ? 60 : 4, 40, round % 2 ? 9 : 25, false);
        point at = spot_between(0, 40), goal = spot_between(0, 40);
        if (am_elevation(game->field, at, MAN.radius) ||
            way_between(game, NULL, at, goal) != WAY_FOUND)
            continue;
        for (int moves = 0; !am_same_point(at, goal); moves++) {
            struct path way;
            HOLDS(moves < 60, "round %d goes round in circles", round);
            if (am_steer(game->field, MAN, 0, at, goal, 3 * INCH, &way) == NEEDS_A_SEARCH)
                HOLDS(am_find_way(game->field, MAN, NULL, 0, at, goal, &way) == WAY_FOUND, "%d",
                      round);
            am_path_trim(at, &way, 3 * INCH);
            at = am_path_end(at, &way);
        }
        arrivals++;
        release_kept();
    }
    ck_assert_int_gt(arrivals, 80);
}
END_TEST

START_TEST(steering_does_not_circle_a_goal_that_cannot_be_reached)
{
    am_game *game = two_men(0, "terrain: [{at: [50, 50], radius: 10}]");
    struct path way;
    ck_assert(am_steer(game->field, MAN, 0, spot(50, 39), spot(50, 50), 6 * INCH, &way) ==
              NEEDS_A_SEARCH);
}
END_TEST

/* The goal is walled in, so all the field must be searched. Long walls cross too often for that. */
START_TEST(a_field_at_the_limit_is_searched_or_said_to_be_too_tangled)
{
    am_game *game = bare_field(500);
    seed_numbers(32);
    for (int side = 0; side < 4; side++)
        add_terrain(game, "obstacle",
                    (am_terrain){.at = {480.0 + (side % 2 ? side - 2 : 0),
                                        480.0 + (side % 2 ? 0 : side - 1)},
                                 .width = 3,
                                 .depth = 0.2,
                                 .angle = 90 * side});
    scatter(game, AM_MAX_TERRAIN - 4, _i ? 250 : 450, _i ? 400 : 4, false);
    struct path way;
    enum finding finding =
        am_find_way(game->field, MAN, NULL, 0, spot(499, 1), spot(480, 480), &way);
    ck_assert(finding == NO_WAY || (_i && finding == UNDECIDED));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, two_bots_meet_in_a_maze, 0, COUNT(GAMES));
    tcase_add_test(tests, a_route_tells_too_far_from_no_way);
    tcase_add_test(tests, a_way_may_be_a_tight_door_a_gap_between_corners_or_a_stair);
    tcase_add_loop_test(tests, a_way_over_ground_finds_a_bridge_a_causeway_or_the_end_of_a_river, 0,
                        4);
    tcase_add_loop_test(tests, a_route_crosses_a_river_only_by_a_bridge, 0, 2);
    tcase_add_test(tests, a_way_is_found_wherever_a_flood_gets);
    tcase_add_test(tests, steering_does_not_circle_a_goal_that_cannot_be_reached);
    tcase_add_test(tests, a_man_who_follows_his_routes_arrives);
    tcase_add_loop_test(tests, a_field_at_the_limit_is_searched_or_said_to_be_too_tangled, 0, 2);
}
