/* The greedy bot in the kriegsspiel, in set positions. */
#include "drills.h"
#include "squads.h"

#define HILL "areas: [{name: hill, at: [20, 90], radius: 5}]"
#define TRUCK "{type: truck, at: [20, 10], facing: north}"
#define WALKER "{type: section, at: [22, 10], task: {take: hill}}"
#define IDLER "[{type: section, at: [99, 1]}]"

static am_game *position(const char *more, const char *green, const char *tan)
{
    return started(laid_out("kriegsspiel", more, green, tan));
}

/* 75 inches take a section 7 turns at 10.5 a turn, and a truck 4 at twice that. */
START_TEST(greedy_rides_once_to_a_place_that_is_far_off)
{
    static const char *const orders[] = {"[" TRUCK ", " WALKER "]", "[" WALKER ", " TRUCK "]"};
    static const char *const actions[] = {"mount", "dismount"};
    am_game *game = position(HILL, orders[_i % 2], IDLER);
    ck_assert_int_eq(times_chosen(game, actions[_i / 2], 6), 1);
    am_point at = piece_of(game, _i % 2 ? 1 : 2).at;
    ck_assert_double_le(hypot(at.x - 20, at.y - 90), 5);
}
END_TEST

START_TEST(greedy_walks_to_a_place_that_is_near)
{
    am_game *game = position("areas: [{name: hill, at: [20, 25], radius: 5}]",
                             "[" TRUCK ", " WALKER "]", IDLER);
    ck_assert_int_eq(times_chosen(game, "mount", 3), 0);
}
END_TEST

START_TEST(greedy_takes_the_other_actions_where_they_pay)
{
    static const struct {
        const char *action, *green, *tan;
    } drills[] = {
        {"shoot", "[{type: section, at: [50, 10]}]", "[{type: section, at: [50, 20]}]"},
        {"spot", "[{type: section, at: [50, 10]}]", "[{type: section, at: [50, 35]}]"},
        {"move", "[" WALKER "]", IDLER},
        {"pass", "[" TRUCK ", {type: section, at: [50, 50]}]", IDLER},
        {"end-turn", "[" WALKER "]", IDLER},
    };
    am_game *game = position(HILL, drills[_i].green, drills[_i].tan);
    ck_assert_int_gt(times_chosen(game, drills[_i].action, 1), 0);

    char words[128] = " mount dismount ";
    for (size_t i = 0; i < COUNT(drills); i++)
        ADD_WORD(words, drills[i].action);
    has_only_these_actions(game, words);
}
END_TEST

START_TEST(greedy_lets_an_enemy_come_before_it_makes_for_its_goal)
{
    am_game *game = position(HILL, "[{type: section, at: [20, 60]}], victory: {reach: hill}",
                             "[{type: section, at: [20, 99]}]");
    ck_assert_int_eq(times_chosen(game, "move", 2), 0);
}
END_TEST

/* He is in one of four woods, and holds his fire while he is hidden. */
START_TEST(greedy_finds_a_hidden_marked_man)
{
    enum { SEEDS = 5 };
    static const int woods[][2] = {{6, 38}, {34, 38}, {5, 20}, {35, 22}};
    char text[1024];
    snprintf(text, sizeof text,
             "ruleset: kriegsspiel\nfield: [40, 44]\nturn_limit: 30\n"
             "terrain: [{kind: woods, at: [6, 38], radius: 3}, {kind: woods, at: [34, 38], "
             "radius: 3}, {kind: woods, at: [5, 20], radius: 3}, {kind: woods, at: [35, 22], "
             "radius: 3}]\nsides:\n"
             "- {name: green, victory: {kill: Quarry}, units: [{type: section, at: [16, 2], "
             "count: 4}]}\n"
             "- {name: tan, units: [{type: section, name: Quarry, at: [%d, %d]}]}\n",
             woods[_i][0], woods[_i][1]);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        am_game *game = kept_game(am_scenario_read(text, strlen(text), NULL, seed, NULL, &error));
        ck_assert_uint_eq(played(game, "greedy", "hold").winner, GREEN);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, greedy_rides_once_to_a_place_that_is_far_off, 0, 4);
    tcase_add_test(tests, greedy_walks_to_a_place_that_is_near);
    tcase_add_loop_test(tests, greedy_takes_the_other_actions_where_they_pay, 0, 5);
    tcase_add_test(tests, greedy_lets_an_enemy_come_before_it_makes_for_its_goal);
    tcase_add_loop_test(tests, greedy_finds_a_hidden_marked_man, 0, 4);
}
