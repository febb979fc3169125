/* GR-15 and GR-16: ground that bars or slows a way, and where the library puts pieces down. */
#include "scripting.h"

enum { RULESETS = 9 };

static const char *const men[RULESETS] = {"rifleman", "rifleman", "rifle",    "rifleman", "squad",
                                          "squad",    "section",  "infantry", "infantry"};

static am_game *ready_to_move(am_game *game)
{
    am_action turn = {sizeof turn, "move", 1, .facing = piece_of(game, 1).facing,
                      .has_facing = true};
    for (am_id side = GREEN; side <= TAN; side++)
        OK(am_game_set_bot(game, side, "hold", &error));
    while (am_game_check(game, &turn, NULL))
        OK(am_game_step(game, &error));
    return game;
}

static am_game *with_ground(const char *ruleset, const char *more, const char *green)
{
    char top[2000], own[400], enemy[100];
    bool has_leaders = strcmp(ruleset, "dirt-bombs") == 0;
    int index = 0;
    while (strcmp(am_ruleset_name(index), ruleset) != 0)
        index++;
    snprintf(top, sizeof top, "%s\n%s", more,
             strcmp(ruleset, "sandtrap") == 0 ? "options: {free_setup: yes}" : "");
    snprintf(own, sizeof own, "[%s%s]", green, has_leaders ? ", {type: leader, at: [2, 2]}" : "");
    snprintf(enemy, sizeof enemy, "[{type: %s, at: [98, 98]}]",
             has_leaders ? "leader" : men[index]);
    return ready_to_move(started(laid_out(ruleset, top, own, enemy)));
}

static am_game *man_at(int ruleset, const char *more, double x, double y)
{
    char man[100];
    snprintf(man, sizeof man, "{type: %s, at: [%g, %g]}", men[ruleset], x, y);
    return with_ground(am_ruleset_name(ruleset), more, man);
}

static bool can_move(const am_game *game, double x, double y)
{
    return am_game_check(game, MOVE(1, {x, y}), NULL) == AM_OK;
}

static am_route route_to(const am_game *game, double x, double y)
{
    am_route route = {sizeof route};
    OK(am_game_route(game, 1, x, y, ORDER(""), &route, &error));
    return route;
}

#define RIVER "{kind: river, at: [50, 21], size: [100, 1]}"
#define BRIDGE "{kind: bridge, at: [30, 21], size: [3, 1]}"

START_TEST(gr_15_a_river_stops_men_and_not_sight_and_a_bridge_carries_them)
{
    am_game *game = man_at(_i, "terrain: [" RIVER ", " BRIDGE "]", 30, 20);
    ck_assert(can_move(game, 30, 22) && can_move(game, 30, 21) && can_move(game, 32, 20));
    game = man_at(_i, "terrain: [" RIVER ", " BRIDGE "]", 40, 20);
    ck_assert(!can_move(game, 40, 22) && !can_move(game, 40, 21));
    am_id enemy = piece_of(game, 2).side == TAN ? 2 : 3;
    OK(am_umpire_move(game, enemy, 40, 30, 270, &error));
    ck_assert(sight_of(game, 1, enemy).hidden == 0);
}
END_TEST

START_TEST(gr_15_a_route_finds_the_bridge)
{
    am_game *game = man_at(_i, "terrain: [" RIVER ", " BRIDGE "]", 60, 19);
    am_route route = route_to(game, 60, 23);
    ck_assert(route.end.x < 59 && route.end.y < 20.5 && route.cost <= route.allowance);
}
END_TEST

START_TEST(gr_15_a_users_own_kinds_bar_and_slow_a_way)
{
    const char *more = "tables: {terrain: {moat: {form: flat, height: 0, passage: barred}, "
                       "bog: {form: flat, height: 0, cost: 100}}}\n"
                       "terrain: [{kind: moat, at: [12, 10], size: [1, 9]}, {kind: bog, at: [8, "
                       "10], size: [1, 9]}]";
    am_game *game = man_at(_i, more, 10, 10);
    ck_assert(can_move(game, 10, 12.5) && !can_move(game, 12.6, 10) && !can_move(game, 7.4, 10));
}
END_TEST

START_TEST(gr_15_rough_ground_counts_twice)
{
    am_game *game = man_at(0, "terrain: [{kind: rough, at: [10, 17], size: [9, 10]}]", 10, 10);
    LEGAL(game, MOVE(1, {10, 14})); /* 2 in the open, and 2 twice over */
    REFUSED(game, MOVE(1, {10, 14.02}), "OP-6");
    CONTAINS(error.message, "4.02 in long, its ground makes it 6.04");
    am_route route = route_to(game, 10, 16);
    ck_assert(route.end.y == 14 && route.cost == 6);
}
END_TEST

START_TEST(gr_15_a_clear_fence_stops_men_and_not_bullets)
{
    const char *more = "tables: {terrain: {fence: {like: obstacle, sight: clear}}}\n"
                       "terrain: [{kind: fence, at: [10, 12], size: [20, 0.2]}]";
    am_game *game =
        started(laid_out("heavy-fire", more, "[{type: rifleman, at: [10, 10], facing: 90}]",
                         "[{type: rifleman, at: [10, 13]}]"));
    REFUSED(game, MOVE(1, {12, 13}), "HF-13");
    LEGAL(game, SHOOT(1, 2));
    ck_assert(!sight_of(game, 1, 2).cover);
}
END_TEST

START_TEST(gr_15_woods_hide_those_deep_in_them_and_stop_vehicles_but_not_aircraft)
{
    const char *woods = "terrain: [{kind: woods, at: [10, 30], size: [20, 20]}]";
    am_game *game =
        started(laid_out("one-page", woods, "[{type: rifleman, at: [10, 10]}]",
                         "[{type: rifleman, at: [10, 22]}, {type: rifleman, at: [12, 26]}]"));
    ck_assert(sight_of(game, 1, 2).visible && !sight_of(game, 1, 3).visible);
    REFUSED(with_ground("dirt-bombs", woods, "{type: jeep, at: [10, 16], facing: 90}"),
            MOVE(1, {10, 21}), "GR-15");
    LEGAL(
        with_ground("dirt-bombs", woods, "{type: transport-helicopter, at: [10, 16], facing: 90}"),
        MOVE(1, {10, 21}));
}
END_TEST

START_TEST(st_14_a_tank_does_not_drive_between_lakes_that_touch_at_a_corner)
{
    const char *lakes = "terrain: [{kind: lake, at: [10, 25], size: [20, 10]}, {kind: lake, at: "
                        "[34, 15], size: [28, 10]}]";
    REFUSED(with_ground("sandtrap", lakes, "{type: light-tank, at: [17.5, 17.5], facing: 45}"),
            MOVE(1, {22.5, 22.5}), "ST-18");
}
END_TEST

/* Two pieces laid end to end through (50, 50), at any angle, with their centers rounded. */
static void put_halves(char *text, size_t size, const char *kind, double degrees, double half,
                       double depth)
{
    double x = cos(degrees * acos(-1) / 180) * half / 2,
           y = sin(degrees * acos(-1) / 180) * half / 2;
    for (int side = -1; side <= 1; side += 2)
        snprintf(text + strlen(text), size - strlen(text),
                 "{kind: %s, at: [%.4f, %.4f], size: [%g, %g], angle: %g}, ", kind, 50 + side * x,
                 50 + side * y, half, depth, degrees);
}

START_TEST(gr_15_a_joint_opens_no_river_and_closes_no_bridge)
{
    seed_numbers(_i);
    for (int trial = 0; trial < 60; trial++) {
        char more[1000] = "terrain: [";
        double degrees = below(36000) / 100.0, across = (degrees + 90) * acos(-1) / 180;
        double x = cos(across), y = sin(across);
        bool bridged = trial % 2;
        put_halves(more, sizeof more, "river", degrees, 6 + below(100) / 100.0, 1);
        if (bridged)
            put_halves(more, sizeof more, "bridge", degrees, 1, 1);
        snprintf(more + strlen(more), sizeof more - strlen(more), "]");
        HOLDS(can_move(man_at(_i, more, 50 - x, 50 - y), 50 + x, 50 + y) == bridged, "%s", more);
        release_kept();
    }
}
END_TEST

START_TEST(gr_15_a_piece_that_starts_in_a_river_can_leave_it_and_cannot_go_back)
{
    am_game *game = man_at(_i,
                           "terrain: [{kind: river, at: [50, 21], size: [100, 0.6]}, {kind: river, "
                           "at: [50, 21.9], size: [100, 0.2]}]",
                           40, 10);
    OK(am_umpire_move(game, 1, 40, 21, 90, &error));
    ck_assert(can_move(game, 40, 20) && can_move(game, 40, 21.5) && !can_move(game, 40, 22.2));
    ck_assert(route_to(game, 40, 10).end.y < 20.7);
}
END_TEST

/* The place of each of six who arrive at one taken spot, hemmed in by that terrain. */
START_TEST(gr_16_reinforcements_come_where_they_could_have_walked)
{
    static const char *const hems[] = {
        "terrain: [{kind: obstacle, at: [14.6, 10], size: [8, 20], height: 8}]",
        "terrain: [{kind: river, at: [14.6, 10], size: [8, 20]}]",
        "terrain: [{kind: obstacle, at: [10.7, 10], size: [0.2, 20], height: 8}]",
        "terrain: [{kind: river, at: [10.7, 10], size: [0.2, 20]}]",
    };
    for (size_t hem = 0; hem < COUNT(hems); hem++) {
        char green[300];
        snprintf(green, sizeof green,
                 "{type: %s, at: [10, 10]}, {type: %s, at: [10, 10], facing: 180, arrives: 2, "
                 "count: 6, step: [0, 0]}",
                 men[_i], men[_i]);
        am_game *game = with_ground(am_ruleset_name(_i), hems[hem], green);
        while (summary_of(game).turn < 2)
            OK(am_game_step(game, &error));
        for (am_id id = 2; id <= 7; id++) {
            am_piece piece = piece_of(game, id);
            HOLDS(piece.in_play && piece.at.x < 10.6 && piece.elevation == 0, "%s: %g, %g",
                  hems[hem], piece.at.x, piece.at.y);
        }
    }
}
END_TEST

START_TEST(gr_16_a_section_does_not_dismount_onto_what_it_could_not_climb)
{
    am_game *game = with_ground(
        "kriegsspiel", "terrain: [{kind: obstacle, at: [10, 13], size: [9, 3], height: 1.9}]",
        "{type: truck, at: [10, 10], facing: 0, passengers: [{type: section}]}");
    REFUSED(game, ORDER("dismount", 2, .at = {10, 12}, .has_at = true), "KS-8");
    LEGAL(game, ORDER("dismount", 2, .at = {10, 8}, .has_at = true));
}
END_TEST

START_TEST(sq_7_a_unit_that_falls_back_stops_at_the_bank)
{
    am_game *game =
        started(laid_out("island-assault", "terrain: [{kind: river, at: [50, 87], size: [100, 2]}]",
                         "[{type: infantry, at: [10, 70]}]", "[{type: infantry, at: [10, 82]}]"));
    OK(am_game_apply(game, ORDER("roll"), FACES(1, 6, 1, 1, 1, 1, 1, 1, 1, 1), &error));
    am_game *hit = game;
    for (uint64_t seed = 0; !count_events(hit, "fell-back"); seed++) {
        hit = kept_game(am_game_clone(game, &error));
        OK(am_game_apply(hit, SHOOT(1, 2), kept_dice(am_dice_new(seed, &error)), &error));
        (void)am_game_apply(hit, ORDER("press", 0, 2), kept_dice(am_dice_new(seed + 1000, &error)),
                            NULL);
        ck_assert(piece_of(hit, 2).in_play && seed < 1000);
    }
    ck_assert(piece_of(hit, 2).at.y > 85.5 && piece_of(hit, 2).at.y < 86);
}
END_TEST

static const char own_river[] =
    "tables: {terrain: {swamp: {like: area}, river: {form: flat, height: 0}, hill: {height: 3}}}\n"
    "terrain: [" RIVER ", {kind: hill, at: [60, 22], size: [4, 2]}]";

START_TEST(a_whole_row_with_a_later_rows_name_is_the_users_own)
{
    am_game *game = man_at(1, own_river, 40, 20);
    ck_assert(can_move(game, 40, 22) && !can_move(man_at(1, own_river, 60, 20), 60, 22));
    CONTAINS(kept_text(am_game_save(game, &error)),
             "{\"swamp\": {\"form\": \"flat\", \"height\": 0}, \"river\": {\"form\": \"flat\", "
             "\"height\": 0}, \"hill\": {\"height\": 3}}");
    ck_assert(can_move(kept_game(reloaded(game)), 40, 22));
}
END_TEST

START_TEST(an_edit_of_a_later_row_stays_an_edit)
{
    am_game *game =
        man_at(1, "tables: {terrain: {hill: {like: hill, height: 3}, river: {cost: 3}}}", 40, 20);
    const am_rules *rules = am_game_rules(kept_game(reloaded(game)));
    ck_assert(cell(rules, "terrain", "hill", "height") == 3 &&
              cell(rules, "terrain", "hill", "form") == 5);
    ck_assert(cell(rules, "terrain", "river", "cost") == 3 &&
              cell(rules, "terrain", "river", "passage") == 2);
}
END_TEST

START_TEST(a_table_takes_as_many_rows_as_it_did_before_it_had_later_ones)
{
    am_rules *rules = rules_of("one-page");
    char name[20];
    for (int row = 4; row < AM_MAX_ROWS; row++) {
        snprintf(name, sizeof name, "kind-%d", row);
        MADE(am_rules_add_row(rules, "terrain", name, "wall", &error));
    }
    UNMADE(am_rules_add_row(rules, "terrain", "one-more", "wall", &error), AM_LIMIT, "255 rows");
    am_game *game = kept_game(am_game_new(rules, 9, 9, 1, &error));
    ck_assert(same_hash(game, kept_game(reloaded(game))));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, gr_15_a_river_stops_men_and_not_sight_and_a_bridge_carries_them, 0,
                        RULESETS);
    tcase_add_loop_test(tests, gr_15_a_route_finds_the_bridge, 0, RULESETS);
    tcase_add_loop_test(tests, gr_15_a_users_own_kinds_bar_and_slow_a_way, 0, RULESETS);
    tcase_add_test(tests, gr_15_rough_ground_counts_twice);
    tcase_add_test(tests, gr_15_a_clear_fence_stops_men_and_not_bullets);
    tcase_add_test(tests, gr_15_woods_hide_those_deep_in_them_and_stop_vehicles_but_not_aircraft);
    tcase_add_test(tests, st_14_a_tank_does_not_drive_between_lakes_that_touch_at_a_corner);
    tcase_add_loop_test(tests, gr_15_a_joint_opens_no_river_and_closes_no_bridge, 0, RULESETS);
    tcase_add_loop_test(tests, gr_15_a_piece_that_starts_in_a_river_can_leave_it_and_cannot_go_back,
                        0, RULESETS);
    tcase_add_loop_test(tests, gr_16_reinforcements_come_where_they_could_have_walked, 0, RULESETS);
    tcase_add_test(tests, gr_16_a_section_does_not_dismount_onto_what_it_could_not_climb);
    tcase_add_test(tests, sq_7_a_unit_that_falls_back_stops_at_the_bank);
    tcase_add_test(tests, a_whole_row_with_a_later_rows_name_is_the_users_own);
    tcase_add_test(tests, an_edit_of_a_later_row_stays_an_edit);
    tcase_add_test(tests, a_table_takes_as_many_rows_as_it_did_before_it_had_later_ones);
}
