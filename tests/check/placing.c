/* GR-13: many positions at once. A man's base has a radius of half an inch. */
#include "scripting.h"

#include <math.h>

#define AT(piece, x, y)                                                                            \
    {                                                                                              \
        sizeof(am_placement), piece,                                                               \
        {                                                                                          \
            x, y                                                                                   \
        }                                                                                          \
    }
#define PLACE(game, tolerance, ...)                                                                \
    am_umpire_place(game, (am_placement[]){__VA_ARGS__}, COUNT(((am_placement[]){__VA_ARGS__})),   \
                    tolerance, &error)

/* 1 and 2 stand at (10, 10) and (20, 10), and 3 and 4 at (10, 90) and (20, 90). */
static am_game *four_men(const char *more)
{
    return laid_out("one-page", more, "[{type: rifleman, at: [10, 10], count: 2, step: [10, 0]}]",
                    "[{type: rifleman, at: [10, 90], count: 2, step: [10, 0]}]");
}

static double off(const am_game *game, am_id piece, double x, double y)
{
    return hypot(piece_of(game, piece).at.x - x, piece_of(game, piece).at.y - y);
}

static void check_replay(const am_game *game)
{
    am_game *again = kept_game(replayed(kept_text(am_game_log(game, &error)), NULL));
    ck_assert(same_hash(again, game));
    ck_assert_uint_eq(summary_of(again).undo_count, summary_of(game).undo_count);
}

START_TEST(gr_13_pieces_change_places_all_or_none)
{
    am_game *game = four_men("");
    if (_i)
        started(game);
    OK(PLACE(game, 0, AT(2, 10, 10), AT(1, 20, 10)));
    ck_assert(off(game, 1, 20, 10) == 0 && off(game, 2, 10, 10) == 0);

    struct hash before = hash_of(game);
    FAILS(PLACE(game, 0.25, AT(1, 50, 50), AT(2, 50.5, 50)), AM_ILLEGAL, "");
    FAILS(PLACE(game, 0.25, AT(1, 50, 50), AT(2, 101, 50)), AM_ILLEGAL, "");
    FAILS(PLACE(game, 0, AT(1, 50, 50), AT(1, 60, 50)), AM_BAD_ARGUMENT, "twice");
    FAILS(PLACE(game, 0, AT(1, 50, 50), AT(5, 60, 50)), AM_BAD_ARGUMENT, "");
    FAILS(PLACE(game, 13, AT(1, 50, 50)), AM_BAD_ARGUMENT, "tolerance");
    SAME_TEXT(hash_of(game).hex, before.hex);
}
END_TEST

START_TEST(gr_13_slight_overlaps_are_settled)
{
    am_game *game = started(four_men("terrain: [{kind: obstacle, at: [70, 50], size: [4, 4]}]"));
    FAILS(PLACE(game, 0, AT(1, 50, 50), AT(2, 50.97, 50)), AM_ILLEGAL, "");
    OK(PLACE(game, 0.25, AT(1, 50, 50), AT(2, 50.97, 50), AT(3, 67.55, 50), AT(4, 100.1, 5)));
    ck_assert(off(game, 1, 50, 50) == 0 && off(game, 2, 50, 50) >= 1);
    ck_assert(off(game, 2, 50.97, 50) < 0.05 && off(game, 3, 67.5, 50) < 0.03);
    ck_assert(piece_of(game, 4).at.x <= 100 && off(game, 4, 100, 5) < 0.05);

    am_point stood = piece_of(game, 2).at; /* he who stands still is not shoved */
    OK(PLACE(game, 0.25, AT(1, 50.1, 50), AT(2, stood.x, stood.y)));
    ck_assert(off(game, 2, stood.x, stood.y) == 0);
    check_replay(game);
}
END_TEST

START_TEST(gr_13_a_run_of_placings_is_one_step)
{
    am_game *game = started(four_men(""));
    struct hash at_first = hash_of(game);
    uint32_t events = summary_of(game).event_count;
    OK(PLACE(game, 0, AT(1, 10, 10)));
    ck_assert_uint_eq(summary_of(game).undo_count, 0);
    for (int frame = 1; frame <= 200; frame++) {
        OK(PLACE(game, 0, AT(1 + frame % 2, 10 + 10 * (frame % 2), 10 + frame / 10.0)));
        FAILS(PLACE(game, 0, AT(1, 10, 90)), AM_ILLEGAL, "");
    }
    ck_assert(off(game, 1, 10, 30) < 1e-9 && off(game, 2, 20, 29.9) < 1e-9);
    ck_assert(summary_of(game).undo_count == 1 && summary_of(game).event_count == events);
    check_replay(game);

    OK(am_game_undo(game, 1, &error));
    SAME_TEXT(hash_of(game).hex, at_first.hex);
    OK(am_game_redo(game, 1, &error));
    OK(am_game_set_bot(game, TAN, "hold", &error));
    OK(PLACE(game, 0, AT(3, 5, 80)));
    ck_assert(summary_of(game).undo_count == 1 && off(game, 1, 10, 30) < 1e-9);
    am_side tan = {sizeof tan};
    OK(am_game_side(game, TAN, &tan, &error));
    SAME_TEXT(tan.bot, "hold");

    DO(game, ORDER("end-turn"));
    OK(PLACE(game, 0, AT(3, 5, 70)));
    OK(PLACE(game, 0, AT(3, 5, 80)));
    ck_assert_uint_eq(summary_of(game).undo_count, 3);
    check_replay(game);
    OK(am_game_undo(game, 2, &error));
    OK(PLACE(game, 0, AT(4, 50, 80)));
    ck_assert(off(game, 1, 10, 30) < 1e-9 && off(game, 3, 5, 80) == 0);
    check_replay(game);
}
END_TEST

START_TEST(gr_13_a_placing_that_wins_stands)
{
    am_game *game = four_men("terrain: [{kind: area, name: flag, at: [50, 50], size: [4, 4]}]");
    am_goal goal = {sizeof goal, .side = GREEN, .kind = "reach", .area = 1, .amount = 1};
    OK(am_game_add_goal(game, &goal, &error));
    OK(PLACE(started(game), 0, AT(1, 40, 50)));
    OK(PLACE(game, 0, AT(1, 50, 50)));
    OK(PLACE(game, 0, AT(1, 60, 50)));
    ck_assert(summary_of(game).winner == GREEN && summary_of(game).undo_count == 2);
    check_replay(game);
}
END_TEST

START_TEST(a_logged_placing_is_checked)
{
    am_game *game = started(four_men(""));
    OK(PLACE(game, 0, AT(1, 40, 50), AT(2, 45, 50)));
    const char *log = kept_text(am_game_log(game, &error));
    const char *const changes[][3] = {{"[2, [45", "[1, [45", "order of their ids"},
                                      {"[2, [45", "[9, [45", "differs"},
                                      {"[2, [45", "[2, [40", "differs"},
                                      {"[2, [45", "[2, 3, [45", "a list of its id"}};
    ck_assert_ptr_null(replayed(altered(log, changes[_i][0], changes[_i][1]), NULL));
    CONTAINS(error.message, changes[_i][2]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, gr_13_pieces_change_places_all_or_none, 0, 2);
    tcase_add_test(tests, gr_13_slight_overlaps_are_settled);
    tcase_add_test(tests, gr_13_a_run_of_placings_is_one_step);
    tcase_add_test(tests, gr_13_a_placing_that_wins_stands);
    tcase_add_loop_test(tests, a_logged_placing_is_checked, 0, 4);
}
