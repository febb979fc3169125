/* The greedy bot in Operation Sandtrap. */
#include "support.h"

static const char *const examples[] = {"beach", "river-crossing", "breakout"};

START_TEST(greedy_decides_nine_battles_in_ten_and_beats_random)
{
    enum { BATTLES = 40 };
    int decided = 0, wins = 0;
    for (uint64_t seed = 0; seed < BATTLES; seed++) {
        decided += played(example(examples[_i], seed), "greedy", "greedy").winner != 0;
        if (seed < BATTLES / 2)
            wins += seed % 2
                        ? played(example(examples[_i], seed), "greedy", "random").winner == GREEN
                        : played(example(examples[_i], seed), "random", "greedy").winner == TAN;
    }
    ck_assert_int_ge(decided, BATTLES * 9 / 10);
    ck_assert_int_ge(wins, BATTLES / 2 * 7 / 10);
}
END_TEST

static am_game *drill(const char *more, const char *green, const char *tan)
{
    char text[1024];
    snprintf(text, sizeof text, "options: {free_setup: yes, bridge_classes: yes}\n%s", more);
    am_game *game = started(laid_out("sandtrap", text, green, tan));
    OK(am_game_set_bot(game, TAN, "hold", &error));
    return game;
}

static am_action choice_in(am_game *game, const char *phase)
{
    am_action choice = {sizeof choice};
    while (strcmp(summary_of(game).phase, phase) != 0)
        DO(game, ORDER("end-phase"));
    OK(am_game_choose(game, &choice, &error));
    return choice;
}

START_TEST(greedy_shows_its_front_armor_to_the_danger)
{
    am_game *game =
        drill("", "[{type: heavy-tank, at: [50, 50], facing: north}]",
              "[{type: rifleman, at: [50, 58]}, {type: heavy-tank, at: [72, 50], facing: west}]");
    OK(am_game_step(game, &error));
    am_piece tank = piece_of(game, 1);
    ck_assert_double_eq_tol(
        remainder(tank.facing - atan2(50 - tank.at.y, 72 - tank.at.x) * 180 / acos(-1), 360), 0, 1);
}
END_TEST

START_TEST(greedy_makes_for_the_flank_of_a_front_that_it_cannot_pierce)
{
    am_game *game = drill("tables: {units: {heavy-tank: {weapon: none}}}",
                          "[{type: medium-tank, at: [50, 20], facing: north}]",
                          "[{type: heavy-tank, at: [50, 70], facing: south}]");
    am_action first = choice_in(game, "movement");
    ck_assert(fabs(first.path[0].x - 50) > 1);
    while (!summary_of(game).over)
        OK(am_game_step(game, &error));
    ck_assert_uint_eq(summary_of(game).winner, GREEN);
}
END_TEST

START_TEST(greedy_shoots_the_armor_that_it_can_pierce)
{
    am_game *game = drill("", "[{type: bazooka, at: [50, 50]}]",
                          "[{type: heavy-tank, at: [50, 56], facing: south}, {type: heavy-tank, "
                          "at: [59, 50], facing: east}]");
    am_action shot = choice_in(game, "aiming");
    ck_assert(strcmp(shot.kind, "shoot") == 0 && shot.target == 3);
}
END_TEST

START_TEST(greedy_shells_a_crowd_behind_a_house_and_spares_its_friends)
{
    const char *house = "terrain: [{kind: building, at: [50, 30], size: [30, 4]}]",
               *gun = "{type: medium-gun, at: [50, 10], facing: north}";
    const char *crowd = "[{type: rifleman, at: [48, 45], count: 3}]";
    char green[256];
    snprintf(green, sizeof green, "[%s]", gun);
    am_action shell = choice_in(drill(house, green, crowd), "aiming");
    ck_assert(strcmp(shell.kind, "shell") == 0 && fabs(shell.at.y - 45) <= 4.01);

    snprintf(green, sizeof green, "[%s, {type: rifleman, at: [46, 43], count: 5}]", gun);
    ck_assert_str_ne(choice_in(drill(house, green, crowd), "aiming").kind, "shell");
}
END_TEST

static uint32_t turns_to_arrive(const char *terrain, const char *type, am_game **game)
{
    char more[512], green[128];
    snprintf(more, sizeof more,
             "tables: {weapons: {heavy-cannon: {range: 1}}}\nterrain: %s\nareas: [{name: goal, at: "
             "[20, 92], radius: 4}]",
             terrain);
    snprintf(green, sizeof green,
             "[{type: %s, at: [20, 8], facing: north}], victory: {reach: goal}", type);
    *game = drill(more, green, "[{type: runner, at: [99, 1]}]");
    OK(am_game_play(*game, 0, &error));
    CONTAINS(last_event(*game, "game-over").text, "reached");
    return summary_of(*game).turn;
}

/* 80 inches take an APC 7 turns at 12. By a road 8 aside they take 8/12 + 80/24 + 8/12 at most. */
START_TEST(greedy_goes_out_of_its_way_for_a_road)
{
    am_game *game;
    ck_assert_uint_eq(turns_to_arrive("[]", "apc", &game), 7);
    ck_assert_uint_le(
        turns_to_arrive("[{kind: road, at: [28, 50], size: [4, 100]}, {at: [20, 50], radius: 3}]",
                        "apc", &game),
        5);
}
END_TEST

static double crossing_of(const am_game *game)
{
    for (uint32_t i = 0; i < summary_of(game).event_count; i++) {
        am_event move = event_at(game, i);
        am_point at = move.from;
        for (uint32_t k = 0; k < move.point_count; at = move.path[k++])
            if (at.y < 50 && move.path[k].y >= 50)
                return at.x + (move.path[k].x - at.x) * (50 - at.y) / (move.path[k].y - at.y);
    }
    return -1;
}

START_TEST(greedy_crosses_by_the_nearest_bridge_that_bears_it)
{
    const char *river = "[{kind: river, at: [50, 50], size: [100, 6]}, {kind: footbridge, at: [10, "
                        "50], size: [2, 8]},"
                        " {kind: medium-bridge, at: [36, 50], size: [4, 8]}, {kind: ford, at: [56, "
                        "50], size: [6, 6]}]";
    const struct {
        const char *type;
        double x;
    } cases[] = {{"rifleman", 10}, {"medium-tank", 36}, {"heavy-tank", 56}};
    am_game *game;
    turns_to_arrive(river, cases[_i].type, &game);
    ck_assert_double_eq_tol(crossing_of(game), cases[_i].x, 3.01);
}
END_TEST

START_TEST(greedy_takes_its_objective_instead_of_chasing_the_enemy)
{
    am_game *game =
        drill("areas: [{name: hill, at: [10, 60], radius: 5}]",
              "[{type: rifleman, at: [50, 10], count: 4}], victory: {hold: hill, turns: 2}",
              "[{type: rifleman, at: [90, 40]}]");
    OK(am_game_play(game, 0, &error));
    CONTAINS(last_event(game, "game-over").text, "green wins: it has held");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, greedy_decides_nine_battles_in_ten_and_beats_random, 0,
                        COUNT(examples));
    tcase_add_test(tests, greedy_shows_its_front_armor_to_the_danger);
    tcase_add_test(tests, greedy_makes_for_the_flank_of_a_front_that_it_cannot_pierce);
    tcase_add_test(tests, greedy_shoots_the_armor_that_it_can_pierce);
    tcase_add_test(tests, greedy_shells_a_crowd_behind_a_house_and_spares_its_friends);
    tcase_add_test(tests, greedy_goes_out_of_its_way_for_a_road);
    tcase_add_loop_test(tests, greedy_crosses_by_the_nearest_bridge_that_bears_it, 0, 3);
    tcase_add_test(tests, greedy_takes_its_objective_instead_of_chasing_the_enemy);
}
