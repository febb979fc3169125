/* The rulings that the five squad games share, and how their bots play the article's battles. */
#include "squads.h"

/* In efficiency-levels, which adds least to the shared rulings. */
static am_game *skirmish(const char *more, const char *green, const char *tan)
{
    return started(laid_out("efficiency-levels", more, green, tan));
}

static const char one_green[] = "[{type: squad, at: [50, 10]}]";
static const char one_tan[] = "[{type: squad, at: [50, 30]}]";

START_TEST(sq_1_a_squad_is_one_piece_that_fires_any_way_it_faces)
{
    am_game *game = skirmish("", "[{type: squad, at: [50, 10], facing: south, count: 2}]", one_tan);
    ck_assert_double_eq(piece_of(game, 1).radius, 0.5);
    REFUSED(game, MOVE(1, {51.5, 10}), "GR-2");
    LEGAL(game, SHOOT(1, 3));
}
END_TEST

START_TEST(sq_2_a_piece_moves_once_and_fires_once_in_its_sides_go)
{
    am_game *game = skirmish("", "[{type: squad, at: [50, 10], count: 2}]", one_tan);
    REFUSED(game, MOVE(3, {50, 31}), "SQ-2");
    ROLL(game, SHOOT(1, 3), 1);
    REFUSED(game, SHOOT(1, 3), "SQ-2");
    DO(game, MOVE(2, {55, 10}));
    REFUSED(game, MOVE(2, {56, 10}), "SQ-2");
    DO(game, MOVE(1, {50, 11}));
    DO(game, PASS(2));
    REFUSED(game, SHOOT(2, 3), "SQ-2");
    DO(game, END_TURN);
    ck_assert(summary_of(game).side == TAN && summary_of(game).turn == 1);
    DO(game, END_TURN);
    ck_assert_uint_eq(summary_of(game).turn, 2);
    LEGAL(game, SHOOT(1, 3));
    LEGAL(game, MOVE(2, {56, 10}));
}
END_TEST

START_TEST(sq_3_a_move_is_ten_inches_over_walls_and_round_obstacles)
{
    am_game *game =
        skirmish("terrain: [{kind: wall, at: [50, 8], size: [4, 0.5]}, {at: [45, 5], radius: 1},"
                 " {kind: woods, at: [56, 5], radius: 2}]",
                 "[{type: squad, at: [50, 5]}]", one_tan);
    LEGAL(game, MOVE(1, {50, 15}));
    LEGAL(game, MOVE(1, {60, 5}));
    REFUSED(game, MOVE(1, {50, 15.01}), "SQ-3");
    REFUSED(game, MOVE(1, {41, 5}), "SQ-3");
    REFUSED(game, MOVE(1, {50, -1}), "SQ-3");
}
END_TEST

START_TEST(sq_4_fire_needs_an_enemy_in_range_and_in_sight)
{
    am_game *game = skirmish("terrain: [{kind: woods, at: [70, 10], size: [12, 12]}]",
                             "[{type: squad, at: [50, 10], count: 2, step: [0, -2]}]",
                             "[{type: squad, at: [50, 34]}, {type: squad, at: [25.99, 10]}, {type: "
                             "squad, at: [67, 10]}, {type: squad, at: [69, 10]}]");
    LEGAL(game, SHOOT(1, 3));
    REFUSED(game, SHOOT(1, 4), "SQ-4");
    CONTAINS(error.message, "24.01 in is out of range");
    LEGAL(game, SHOOT(1, 5));
    REFUSED(game, SHOOT(1, 6), "SQ-4");
    CONTAINS(error.message, "cannot see");
    REFUSED(game, SHOOT(1, 2), "SQ-4");
}
END_TEST

START_TEST(sq_5_woods_buildings_and_near_walls_give_cover)
{
    am_game *game = skirmish("terrain: [{kind: woods, at: [40, 10], radius: 3}, {kind: building, "
                             "at: [60, 10], size: [4, 4]},"
                             " {kind: wall, at: [50, 20], size: [4, 0.4]}]",
                             one_green,
                             "[{type: squad, at: [41, 10]}, {type: squad, at: [60, 10]}, {type: "
                             "squad, at: [50, 22]}, {type: squad, at: [50, 24]},"
                             " {type: squad, at: [39, 10]}]");
    ck_assert(sight_of(game, 1, 2).cover && sight_of(game, 1, 3).cover &&
              sight_of(game, 1, 4).cover);
    ck_assert(!sight_of(game, 1, 5).cover && !sight_of(game, 4, 1).cover &&
              !sight_of(game, 2, 1).cover);
    ck_assert(sight_of(game, 6, 2).cover);
}
END_TEST

START_TEST(sq_6_percentile_dice_read_00_to_99)
{
    const am_rules *rules = rules_of("dice-allocation");
    const struct {
        int32_t face;
        const char *text;
    } throws[] = {
        {100, "morale needs under 70: rolled 00, passes [SQ-7]"},
        {7, "morale needs under 70: rolled 07, passes [SQ-7]"},
        {69, "morale needs under 70: rolled 69, passes [SQ-7]"},
        {70, "morale needs under 70: rolled 70, fails [SQ-7]"},
        {99, "morale needs under 70: rolled 99, fails [SQ-7]"},
    };
    for (size_t i = 0; i < COUNT(throws); i++) {
        am_outcome test = {sizeof test};
        am_roll roll = {sizeof roll};
        char text[AM_TEXT_SIZE];
        OK(am_dice_allocation_morale(rules, FACES(throws[i].face), &test, &error));
        OK(am_outcome_text(&test, rules, text, sizeof text, &error));
        SAME_TEXT(text, throws[i].text);
        OK(am_outcome_roll(&test, 0, &roll, &error));
        ck_assert(roll.faces[0] == throws[i].face && roll.result == throws[i].face % 100);
    }
}
END_TEST

/* A defender that passes cannot afford to steady itself here, and so takes a test. */
static am_game *after_a_failed_test(const char *edge, const char *terrain, double north,
                                    const char *friend)
{
    char more[256], green[256];
    snprintf(more, sizeof more, "options: {steady_cost: 8, edge: %s}\nterrain: [%s]", edge,
             terrain);
    snprintf(green, sizeof green,
             "[{type: infantry, at: [50, %.2f], orders: defend}, {type: infantry, at: %s}]", north,
             friend);
    am_game *game = started(laid_out("dice-allocation", more, green,
                                     "[{type: infantry, at: [90, 90], orders: defend}]"));
    ROLL(game, PASS(1), FAILS_IT);
    return game;
}

START_TEST(sq_7_a_unit_that_fails_falls_back_toward_its_own_edge)
{
    am_game *game = after_a_failed_test("south", "", 30, "[5, 50]");
    IS_AT(game, 1, 50, 20);
    ROLL(game, END_TURN, PASSES);
    ROLL(game, PASS(3), FAILS_IT);
    IS_AT(game, 3, 90, 100);
    game = after_a_failed_test("west", "", 30, "[5, 50]");
    IS_AT(game, 1, 40, 30);
}
END_TEST

START_TEST(sq_7_it_stops_for_what_is_in_its_way_and_is_lost_off_the_field)
{
    am_game *game = after_a_failed_test("south", "", 9.99, "[5, 50]");
    SAME_TEXT(piece_of(game, 1).fate, "left");
    REFUSED(game, PASS(1), "SQ-7");
    game = after_a_failed_test("south", "", 30, "[50, 20]");
    ck_assert_double_eq_tol(piece_of(game, 1).at.y, 21.1, 0.11);
    game = after_a_failed_test("south", "{at: [50, 3], size: [9, 2]}", 8, "[5, 50]");
    ck_assert(piece_of(game, 1).in_play);
    ck_assert_double_eq_tol(piece_of(game, 1).at.y, 4.6, 0.11);
}
END_TEST

static const struct {
    const char *file, *ruleset;
} battles[] = {
    {"mertons", "rally-zone"},
    {"eight-against-five", "efficiency-levels"},
    {"british-ambush", "kriegsspiel"},
    {"saku-island", "dice-allocation"},
    {"island-assault", "island-assault"},
};

START_TEST(greedy_finishes_the_articles_battles_and_beats_random)
{
    const char *file = battles[_i].file;
    int ended = 0, wins = 0;
    SAME_TEXT(am_rules_name(am_game_rules(example(file, 0))), battles[_i].ruleset);
    for (uint64_t seed = 0; seed < 100; seed++) {
        ended +=
            strcmp(played(example(file, seed), "greedy", "greedy").ending, "out-of-turns") != 0;
        wins += seed % 2 ? played(example(file, seed), "greedy", "random").winner == 1
                         : played(example(file, seed), "random", "greedy").winner == 2;
    }
    ck_assert_int_ge(ended, 90);
    ck_assert_int_ge(wins, 75);
}
END_TEST

START_TEST(hold_fires_and_never_moves)
{
    int shots = 0;
    for (uint64_t seed = 0; seed < 5; seed++) {
        am_game *game = example(battles[_i].file, seed);
        for (uint32_t i = 0, count = played(game, "hold", "rush").event_count; i < count; i++) {
            am_event event = event_at(game, i);
            HOLDS(event.side != 1 || strcmp(event.kind, "moved") != 0, "%s", event.text);
            shots += event.side == 1 && strcmp(event.kind, "shot") == 0;
        }
    }
    ck_assert_int_gt(shots, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, sq_1_a_squad_is_one_piece_that_fires_any_way_it_faces);
    tcase_add_test(tests, sq_2_a_piece_moves_once_and_fires_once_in_its_sides_go);
    tcase_add_test(tests, sq_3_a_move_is_ten_inches_over_walls_and_round_obstacles);
    tcase_add_test(tests, sq_4_fire_needs_an_enemy_in_range_and_in_sight);
    tcase_add_test(tests, sq_5_woods_buildings_and_near_walls_give_cover);
    tcase_add_test(tests, sq_6_percentile_dice_read_00_to_99);
    tcase_add_test(tests, sq_7_a_unit_that_fails_falls_back_toward_its_own_edge);
    tcase_add_test(tests, sq_7_it_stops_for_what_is_in_its_way_and_is_lost_off_the_field);
    tcase_add_loop_test(tests, greedy_finishes_the_articles_battles_and_beats_random, 0,
                        COUNT(battles));
    tcase_add_loop_test(tests, hold_fires_and_never_moves, 0, COUNT(battles));
}
