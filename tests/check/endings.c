/* GR-6 and GR-7: each general way to win or draw, in the games that are played by them. */
#include "scripting.h"

static const struct {
    const char *ruleset, *type;
} games[] = {
    {"one-page", "rifleman"},       {"heavy-fire", "rifleman"}, {"rally-zone", "squad"},
    {"efficiency-levels", "squad"}, {"kriegsspiel", "section"}, {"dice-allocation", "infantry"},
    {"island-assault", "infantry"},
};

/* Green's 1 is on the hill, and 2 is south of the gate. Tan's 3, Chief, and 4 are far away. */
static am_game *battle(int game, const char *green_terms, const char *tan_terms)
{
    char green[256], tan[256];
    const char *type = games[game].type;
    snprintf(green, sizeof green,
             "[{type: %s, at: [20, 20], count: 2, step: [20, 0]}], victory: [%s]", type,
             green_terms);
    snprintf(tan, sizeof tan,
             "[{type: %s, at: [80, 80], name: Chief}, {type: %s, at: [90, 80]}], victory: [%s]",
             type, type, tan_terms);
    return started(
        laid_out(games[game].ruleset,
                 "turn_limit: 3\nterrain: [{kind: area, name: hill, at: [20, 20], radius: 3}, "
                 "{kind: area, name: gate, at: [40, 24], radius: 2}]",
                 green, tan));
}

static void check_end(const am_game *game, am_id winner, const char *ending, const char *words)
{
    am_summary end = summary_of(game);
    ck_assert(end.over);
    ck_assert_uint_eq(end.winner, winner);
    SAME_TEXT(end.ending, ending);
    CONTAINS(last_event(game, "game-over").text, words);
    ck_assert_int_eq(count_events(game, "game-over"), 1);
}

static am_game *waited_out(am_game *game, uint32_t turns)
{
    ck_assert_uint_eq(played(game, "hold", "hold").turn, turns);
    return game;
}

static am_game *after_losing(am_game *game, am_id piece)
{
    ck_assert(!summary_of(game).over);
    OK(am_umpire_remove(game, piece, &error));
    return game;
}

START_TEST(the_last_side_wins)
{
    check_end(after_losing(after_losing(battle(_i, "", ""), 3), 4), GREEN, "last-side",
              "green wins");
    check_end(after_losing(after_losing(battle(_i, "", ""), 1), 2), TAN, "last-side", "tan wins");
}
END_TEST

START_TEST(the_marked_man_falls)
{
    check_end(after_losing(battle(_i, "{kill: Chief}", ""), 3), GREEN, "goal", "marked man");
    ck_assert(!summary_of(after_losing(battle(_i, "{kill: Chief}", ""), 4)).over);
}
END_TEST

START_TEST(the_enemy_loses_too_many)
{
    check_end(after_losing(battle(_i, "", "{losses: 1}"), 1), TAN, "goal", "lost too many");
    ck_assert(!summary_of(after_losing(battle(_i, "", "{losses: 1}"), 3)).over);
}
END_TEST

START_TEST(enough_men_reach_their_goal)
{
    am_game *game = battle(_i, "{reach: gate, men: 2}", "");
    OK(am_umpire_move(game, 2, 41, 24, 0, &error));
    ck_assert(!summary_of(game).over);
    OK(am_umpire_move(game, 1, 39, 24, 0, &error));
    check_end(game, GREEN, "goal", "reached their goal");
}
END_TEST

START_TEST(ground_is_held)
{
    check_end(waited_out(battle(_i, "{hold: hill, turns: 2}", ""), 2), GREEN, "goal",
              "held its ground");
}
END_TEST

START_TEST(a_side_lasts_even_to_the_last_turn)
{
    check_end(waited_out(battle(_i, "", "{survive: 3}"), 3), TAN, "goal", "lasted long enough");
}
END_TEST

START_TEST(two_winners_draw)
{
    check_end(waited_out(battle(_i, "{hold: hill, turns: 2}", "{survive: 2}"), 2), 0, "dead-heat",
              "more than one side has won");
}
END_TEST

START_TEST(the_turns_run_out)
{
    check_end(waited_out(battle(_i, "{hold: gate}", "{survive: 4}"), 3), 0, "out-of-turns",
              "a draw");
}
END_TEST

START_TEST(gr_7_a_goal_met_with_the_last_man_is_shared_with_the_last_side)
{
    am_game *game =
        started(laid_out("one-page", "", "[{type: grenadier, at: [10, 10]}], victory: {losses: 1}",
                         "[{type: rifleman, at: [10, 14]}, {type: rifleman, at: [90, 90]}]"));
    ROLL(game, SHOOT(1, 2), 6, 6);
    check_end(game, 0, "dead-heat", "more than one side has won");
}
END_TEST

START_TEST(gr_7_a_goal_wins_though_nobody_is_left)
{
    am_game *game =
        started(laid_out("one-page", "", "[{type: grenadier, at: [10, 10]}], victory: {losses: 1}",
                         "[{type: rifleman, at: [10, 14]}]"));
    ROLL(game, SHOOT(1, 2), 6, 6);
    check_end(game, GREEN, "goal", "lost too many");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_last_side_wins, 0, COUNT(games));
    tcase_add_loop_test(tests, the_marked_man_falls, 0, COUNT(games));
    tcase_add_loop_test(tests, the_enemy_loses_too_many, 0, COUNT(games));
    tcase_add_loop_test(tests, enough_men_reach_their_goal, 0, COUNT(games));
    tcase_add_loop_test(tests, ground_is_held, 0, COUNT(games));
    tcase_add_loop_test(tests, a_side_lasts_even_to_the_last_turn, 0, COUNT(games));
    tcase_add_loop_test(tests, two_winners_draw, 0, COUNT(games));
    tcase_add_loop_test(tests, the_turns_run_out, 0, COUNT(games));
    tcase_add_test(tests, gr_7_a_goal_met_with_the_last_man_is_shared_with_the_last_side);
    tcase_add_test(tests, gr_7_a_goal_wins_though_nobody_is_left);
}
