/* Dirt Bombs: every way to win or to draw, but for the four goals of dirt_bombs_campaign.c. */
#include "dirt_bombs.h"
#include "scripting.h"

#define ENDED(game, side, how)                                                                     \
    do {                                                                                           \
        ck_assert(summary_of(game).over);                                                          \
        ck_assert_uint_eq(summary_of(game).winner, side);                                          \
        SAME_TEXT(summary_of(game).ending, how);                                                   \
    } while (0)

/* Green's bazooka 2 stands in the den, 2 short of the porch, and faces tan's rifleman 4. */
static am_game *with_terms(const char *more, const char *green, const char *tan)
{
    char all[256], ours[256], theirs[256];
    snprintf(all, sizeof all,
             "areas: [{name: den, at: [10, 10], size: [4, 4]}, {name: porch, at: [14, 10], size: "
             "[4, 4]}]\n%s",
             more);
    snprintf(ours, sizeof ours,
             "[{type: leader, at: [1, 99]}, {type: bazooka, at: [10, 10], facing: east}]%s", green);
    snprintf(theirs, sizeof theirs,
             "[{type: leader, at: [30, 20]}, {type: rifle, at: [30, 10], name: Scout}]%s", tan);
    return laid_out("dirt-bombs", all, ours, theirs);
}

static am_game *waited_out(am_game *game)
{
    while (!summary_of(game).over)
        OK(am_game_apply(game, END_PHASE, NULL, &error));
    return game;
}

START_TEST(db_1_the_last_side_wins_under_every_goal)
{
    const char *const goals[] = {"options: {goal: leader}", "options: {goal: exterminate}",
                                 "options: {goal: flag}", "options: {goal: areas}"};
    am_game *game = started(with_terms(goals[_i], ", home: den", ", home: porch"));
    DO(until(game, "attacks", GREEN), SHOOT(2, 3));
    ENDED(game, GREEN, "last-side");
}
END_TEST

START_TEST(db_30_a_side_loses_to_its_own_mine)
{
    am_game *game = skirmish("", "{type: landmine, at: [3, 99]}", "{type: rifle, at: [50, 50]}");
    DO(game, MOVE(2, {4, 99}));
    ENDED(game, TAN, "last-side");
}
END_TEST

START_TEST(gr_7_one_blast_that_kills_both_leaders_is_a_draw)
{
    am_game *game = started(
        laid_out("dirt-bombs", "",
                 "[{type: leader, at: [30, 11]}, {type: bazooka, at: [10, 10], facing: east}]",
                 "[{type: leader, at: [30, 10]}, {type: rifle, at: [90, 90]}]"));
    DO(until(game, "attacks", GREEN), SHOOT(2, 3));
    ENDED(game, 0, "dead-heat");
}
END_TEST

START_TEST(gr_6_the_turn_limit_is_a_draw)
{
    am_game *game = waited_out(started(with_terms("turn_limit: 3", "", "")));
    ENDED(game, 0, "out-of-turns");
    ck_assert_uint_eq(summary_of(game).turn, 3);
}
END_TEST

START_TEST(gr_7_a_kill_or_losses_can_win)
{
    am_game *game =
        started(with_terms("", _i ? ", victory: {kill: Scout}" : ", victory: {losses: 1}", ""));
    DO(until(game, "attacks", GREEN), SHOOT(2, 4));
    ENDED(game, GREEN, "goal");
}
END_TEST

START_TEST(gr_7_reaching_an_area_can_win)
{
    am_game *game = started(with_terms("", ", victory: {reach: porch}", ""));
    DO(game, MOVE(2, {13, 10}));
    ENDED(game, GREEN, "goal");
}
END_TEST

START_TEST(gr_7_holding_or_surviving_can_win_and_both_at_once_draw)
{
    const char *hold = ", victory: {hold: den, turns: 2}", *survive = ", victory: {survive: 2}";
    am_game *game = waited_out(started(with_terms("", hold, "")));
    ENDED(game, GREEN, "goal");
    ck_assert_uint_eq(summary_of(game).turn, 2);
    game = waited_out(started(with_terms("", "", survive)));
    ENDED(game, TAN, "goal");
    game = waited_out(started(with_terms("", hold, survive)));
    ENDED(game, 0, "dead-heat");
}
END_TEST

static am_status on_points(void *side, IDLE const am_game *game, bool out_of_turns, bool *over,
                           am_id *winner, IDLE am_error *own)
{
    *over = out_of_turns;
    *winner = out_of_turns ? *(am_id *)side : 0;
    return AM_OK;
}

START_TEST(a_script_or_the_umpire_names_a_winner_or_none)
{
    am_id side = (am_id)_i;
    am_script *script = new_script();
    OK(am_script_victory(script, on_points, NAMED("points", &side), &error));
    am_game *game = waited_out(started(using(with_terms("turn_limit: 1", "", ""), script)));
    ENDED(game, side, "script");

    game = started(with_terms("", "", ""));
    OK(am_umpire_end(game, side, &error));
    ENDED(game, side, "umpire");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, db_1_the_last_side_wins_under_every_goal, 0, 4);
    tcase_add_test(tests, db_30_a_side_loses_to_its_own_mine);
    tcase_add_test(tests, gr_7_one_blast_that_kills_both_leaders_is_a_draw);
    tcase_add_test(tests, gr_6_the_turn_limit_is_a_draw);
    tcase_add_loop_test(tests, gr_7_a_kill_or_losses_can_win, 0, 2);
    tcase_add_test(tests, gr_7_reaching_an_area_can_win);
    tcase_add_test(tests, gr_7_holding_or_surviving_can_win_and_both_at_once_draw);
    tcase_add_loop_test(tests, a_script_or_the_umpire_names_a_winner_or_none, 0, 3);
}
