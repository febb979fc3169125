/* The missions and scripted bots that the bots are measured by. */
#include "exploits.h"
#include "missions.h"
#include "support.h"

enum { RULESETS = 9, LAYOUTS = 20 };

static am_game *mission_game(int ruleset, int kind, bool unopposed, uint32_t layout)
{
    struct mission mission = {am_ruleset_name((uint32_t)ruleset), (enum mission_kind)kind,
                              unopposed, layout};
    am_game *game = mission_new(&mission, 1, &error);
    MADE(game);
    return game;
}

static am_summary fought(am_game *game, const char *green, const char *tan)
{
    OK(set_any_bot(game, GREEN, green, &error));
    OK(set_any_bot(game, TAN, tan, &error));
    OK(am_game_play(game, 0, &error));
    am_summary end = summary_of(game);
    am_game_free(game);
    return end;
}

START_TEST(every_layout_starts_and_differs_from_the_last)
{
    for (int form = 0; form < 2 * MISSION_KINDS; form++) {
        char *last = NULL;
        for (uint32_t layout = 0; layout < LAYOUTS; layout++) {
            am_game *game = mission_game(_i, form / 2, form % 2, layout);
            char *text = am_game_scenario(game, &error);
            MADE(text);
            ck_assert(!last || strcmp(last, text) != 0);
            OK(am_game_start(game, NULL, &error));
            ck_assert(!summary_of(game).over);
            am_text_free(last);
            last = text;
            am_game_free(game);
        }
        am_text_free(last);
    }
}
END_TEST

START_TEST(no_layout_is_for_both_tuning_and_reporting)
{
    for (uint32_t a = 0; a < LAYOUTS; a++)
        for (uint32_t b = 0; b < LAYOUTS; b++)
            ck_assert_uint_ne(mission_layout(true, a), mission_layout(false, b));
}
END_TEST

START_TEST(running_or_standing_still_wins_an_unopposed_mission)
{
    for (int kind = 0; kind < MISSION_KINDS; kind++) {
        const char *bot = kind == DEFEND || kind == SURVIVE ? "hold" : "dasher";
        am_summary end = fought(mission_game(_i, kind, true, 0), bot, "hold");
        ck_assert_uint_eq(end.winner, GREEN);
        ck_assert_str_eq(end.ending, "goal");
    }
}
END_TEST

START_TEST(each_scripted_bot_plays_a_whole_legal_game)
{
    for (int exploit = 0; exploit < EXPLOITS; exploit++) {
        am_game *game = mission_game(_i, exploit % MISSION_KINDS, false, 0);
        ck_assert(fought(game, exploit_name(exploit), "rush").over);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_layout_starts_and_differs_from_the_last, 0, RULESETS);
    tcase_add_test(tests, no_layout_is_for_both_tuning_and_reporting);
    tcase_add_loop_test(tests, running_or_standing_still_wins_an_unopposed_mission, 0, RULESETS);
    tcase_add_loop_test(tests, each_scripted_bot_plays_a_whole_legal_game, 0, RULESETS);
}
