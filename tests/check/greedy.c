/* The greedy bot, in positions where a player would know what to do. */
#include "scripting.h"

#include <math.h>

enum { RULESETS = 9 };

/* A plain unit of each game, in the order of the rulesets; and what the game needs besides. */
static const struct {
    const char *ruleset, *type, *options;
} games[RULESETS] = {
    {"one-page", "rifleman", ""},
    {"heavy-fire", "rifleman", ""},
    {"dirt-bombs", "rifle", "options: {reinforcing: no}\n"},
    {"sandtrap", "rifleman", "options: {free_setup: yes}\n"},
    {"rally-zone", "squad", ""},
    {"efficiency-levels", "squad", ""},
    {"kriegsspiel", "section", ""},
    {"dice-allocation", "infantry", ""},
    {"island-assault", "infantry", ""},
};

static struct text_line {
    char text[512];
} army(int game, const char *unit, int leader_y, const char *more)
{
    struct text_line line;
    char leader[64] = "";
    if (strcmp(games[game].ruleset, "dirt-bombs") == 0)
        snprintf(leader, sizeof leader, ", {type: leader, at: [2, %d], task: stay}", leader_y);
    snprintf(line.text, sizeof line.text, "[{type: %s, %s}%s]%s", games[game].type, unit, leader,
             more);
    return line;
}

/* Green's unit is piece 1, at [50, 30]. Three of the enemy stand far to the north. */
static am_game *facing_three(int game, const char *unit, const char *side)
{
    char top[256], own[128];
    snprintf(top, sizeof top, "%sturn_limit: 12\nareas: [{name: home, at: [50, 10], radius: 4}]",
             games[game].options);
    snprintf(own, sizeof own, "at: [50, 30]%s", unit);
    return laid_out(games[game].ruleset, top, army(game, own, 2, side).text,
                    army(game, "at: [50, 95], count: 3", 98, "").text);
}

static double from_home(const am_game *game)
{
    return hypot(piece_of(game, 1).at.x - 50, piece_of(game, 1).at.y - 10);
}

START_TEST(it_walks_to_an_unguarded_exit)
{
    am_game *game = facing_three(_i, "", ", victory: {reach: home}");
    am_summary end = played(game, "greedy", "hold");
    ck_assert_uint_eq(end.winner, GREEN);
    ck_assert_double_le(from_home(game), 4);
}
END_TEST

START_TEST(it_holds_ground_until_it_has_won)
{
    am_game *game = facing_three(_i, "", ", victory: {hold: home, turns: 3}");
    ck_assert_uint_eq(played(game, "greedy", "hold").winner, GREEN);
    ck_assert_double_le(from_home(game), 4);
}
END_TEST

START_TEST(a_unit_takes_the_ground_that_its_task_names)
{
    am_game *game = facing_three(_i, ", task: {take: home}", "");
    played(game, "greedy", "hold");
    ck_assert_double_le(from_home(game), 4);
}
END_TEST

START_TEST(a_unit_that_is_told_to_stay_does)
{
    am_game *game = facing_three(_i, ", task: stay", ", victory: {reach: home}");
    played(game, "greedy", "hold");
    ck_assert_double_eq(from_home(game), 20);
}
END_TEST

static am_action choice_of(am_game *game)
{
    am_action choice = {sizeof choice};
    OK(am_game_choose(game, &choice, &error));
    return choice;
}

START_TEST(a_guard_goes_to_his_man)
{
    am_game *game = laid_out("one-page", "turn_limit: 8",
                             "[{type: rifleman, at: [50, 40], task: {guard: Major}},"
                             " {type: rifleman, at: [20, 10], name: Major, task: stay}]",
                             "[{type: rifleman, at: [50, 95]}]");
    played(game, "greedy", "hold");
    ck_assert_double_le(hypot(piece_of(game, 1).at.x - 20, piece_of(game, 1).at.y - 10), 6);
}
END_TEST

/* OP-4: a rifle reaches 20 in, and a man who has moved cannot fire. */
START_TEST(it_shoots_and_then_steps_out_of_range)
{
    am_game *game = started(laid_out("one-page", "", "[{type: rifleman, at: [50, 50]}]",
                                     "[{type: rifleman, at: [50, 68]}]"));
    ck_assert(same_action(choice_of(game), *SHOOT(1, 2)));
    ROLL(game, SHOOT(1, 2), 1);
    OK(am_game_step(game, &error));
    ck_assert_double_gt(hypot(piece_of(game, 1).at.x - 50, piece_of(game, 1).at.y - 68), 20);
}
END_TEST

START_TEST(it_shoots_the_marked_man_and_not_the_nearest)
{
    am_game *game =
        started(laid_out("one-page", "", "[{type: rifleman, at: [50, 50]}], victory: {kill: Major}",
                         "[{type: rifleman, at: [44, 58], count: 8},"
                         " {type: rifleman, at: [50, 32], name: Major}]"));
    ck_assert(same_action(choice_of(game), *SHOOT(1, 10)));
}
END_TEST

START_TEST(a_marked_man_does_not_lead_the_charge)
{
    am_game *game = laid_out(
        "one-page", "turn_limit: 30",
        "[{type: rifleman, at: [50, 30], name: Major}, {type: rifleman, at: [44, 28], count: 4}]",
        "[{type: rifleman, at: [50, 70], count: 2}], victory: {kill: Major}");
    played(game, "greedy", "hold");
    ck_assert(piece_of(game, 1).in_play);
    ck_assert_double_lt(piece_of(game, 1).at.y, 50);
}
END_TEST

START_TEST(it_stays_out_of_a_fight_that_it_would_lose)
{
    am_game *game = laid_out("one-page", "turn_limit: 40", "[{type: rifleman, at: [50, 30]}]",
                             "[{type: rifleman, at: [50, 70], count: 5}]");
    ck_assert_str_eq(played(game, "greedy", "hold").ending, "out-of-turns");
    ck_assert_int_eq(count_events(game, "shot"), 0);
}
END_TEST

START_TEST(the_stronger_side_attacks_in_time)
{
    am_game *game =
        laid_out("one-page", "turn_limit: 40", "[{type: rifleman, at: [50, 30], count: 8}]",
                 "[{type: rifleman, at: [50, 70]}]");
    ck_assert_uint_eq(played(game, "greedy", "hold").winner, GREEN);
}
END_TEST

/* HF-8: cover saves about half of all hits. */
START_TEST(a_defender_gets_behind_a_wall_and_stays_there)
{
    am_game *game = laid_out(
        "heavy-fire",
        "turn_limit: 5\nterrain: [{kind: wall, at: [53, 33], size: [3, 0.4], height: 1.2}]",
        "[{type: rifleman, at: [50, 30], facing: north}], victory: {survive: 5}",
        "[{type: rifleman, at: [53, 70], facing: south}]");
    ck_assert(!sight_of(game, 2, 1).cover);
    played(game, "greedy", "hold");
    ck_assert(sight_of(game, 2, 1).cover);
    ck_assert_int_eq(count_events(game, "moved"), 1);
}
END_TEST

START_TEST(an_attacker_leaves_his_wall_when_time_presses)
{
    am_game *game =
        laid_out("efficiency-levels",
                 "turn_limit: 13\nterrain: [{kind: wall, at: [50, 31], size: [20, 0.4]}]",
                 "[{type: squad, at: [46, 30], count: 4, step: [3, 0]}], victory: {kill: Major}",
                 "[{type: squad, at: [50, 70], name: Major}], victory: {survive: 12}");
    ck_assert_uint_eq(played(game, "greedy", "hold").winner, GREEN);
}
END_TEST

/* Each exit is four moves off, and the enemy is in range all the way. Green moves first. */
START_TEST(it_does_not_stop_to_fight_in_a_race)
{
    am_game *game = laid_out("dice-allocation",
                             "areas: [{name: north, at: [45, 72], radius: 3},"
                             " {name: south, at: [55, 28], radius: 3}]",
                             "[{type: infantry, at: [45, 30]}], victory: {reach: north}",
                             "[{type: infantry, at: [55, 70]}], victory: {reach: south}");
    am_summary end = played(game, "greedy", "hold");
    ck_assert_uint_eq(end.winner, GREEN);
    ck_assert_uint_eq(end.turn, 4);
}
END_TEST

START_TEST(it_guards_an_exit_from_the_enemys_side_of_it)
{
    am_game *game =
        laid_out("one-page", "turn_limit: 6\nareas: [{name: exit, at: [50, 30], radius: 3}]",
                 "[{type: rifleman, at: [50, 20]}], victory: {survive: 6}",
                 "[{type: rifleman, at: [50, 90]}], victory: {reach: exit}");
    played(game, "greedy", "hold");
    ck_assert_double_ge(piece_of(game, 1).at.y, 30);
}
END_TEST

/* SQ-7: a squad that fails a test within 10 in of its edge is lost, and RZ-2's card can bring one
 * at any time. */
START_TEST(a_squad_keeps_away_from_its_own_edge)
{
    am_game *game =
        started(laid_out("rally-zone", "", "[{type: squad, at: [50, 4]}], victory: {survive: 9}",
                         "[{type: squad, at: [50, 95]}]"));
    OK(am_game_apply(game, ORDER("draw", .text = "blank"), NULL, &error));
    OK(am_game_step(game, &error));
    ck_assert_double_ge(piece_of(game, 1).at.y, 10);
}
END_TEST

START_TEST(a_morale_card_is_played_on_the_squad_that_it_could_destroy)
{
    am_game *game = started(laid_out("rally-zone", "", "[{type: squad, at: [50, 20]}]",
                                     "[{type: squad, at: [50, 60]}, {type: squad, at: [50, 95]}]"));
    OK(am_game_apply(game, ORDER("draw", .text = "morale"), NULL, &error));
    ck_assert_uint_eq(choice_of(game).target, 3);
}
END_TEST

START_TEST(it_finishes_off_a_worn_unit)
{
    am_game *game =
        started(laid_out("island-assault", "", "[{type: infantry, at: [50, 50]}]",
                         "[{type: infantry, at: [50, 60]}, {type: infantry, at: [56, 62]}]"));
    OK(am_umpire_wound(game, 3, 18, 0, &error));
    while (strcmp(choice_of(game).kind, "shoot") != 0 || summary_of(game).side != GREEN)
        OK(am_game_step(game, &error));
    ck_assert_uint_eq(choice_of(game).target, 3);
}
END_TEST

/* The other three games have suites of their own for this. The orders to advance and defend in
 * dice allocation are a live umpire's. */
START_TEST(it_uses_every_action_of_the_simpler_games)
{
    const char *const battles[] = {"kitchen-table",      "farmhouse",   "mertons",
                                   "eight-against-five", "saku-island", "island-assault"};
    const am_rules *rules = am_game_rules(example(battles[_i], 0));
    const char *kind;
    for (uint32_t k = 0; (kind = am_rules_list(rules, AM_ACTIONS, k)); k++) {
        bool used = strncmp(kind, "order-", 6) == 0;
        for (uint64_t seed = 0; seed < 40 && !used; seed++) {
            am_game *game = started(example(battles[_i], seed));
            while (!used && !summary_of(game).over) {
                am_action choice = choice_of(game);
                used = strcmp(choice.kind, kind) == 0;
                OK(am_game_apply(game, &choice, NULL, &error));
            }
        }
        HOLDS(used, "nobody chose %s in %s", kind, battles[_i]);
    }
}
END_TEST

/* A save has none of the odds that the bot has worked out so far. */
START_TEST(its_choices_do_not_depend_on_those_before)
{
    char path[256];
    snprintf(path, sizeof path, SOURCE_ROOT "/tests/bench/mirrors/%s.yaml", games[_i].ruleset);
    am_game *game = kept_game(am_scenario_open(path, 3, NULL, &error));
    for (int i = 0; i < 12 && !summary_of(game).over; i++) {
        OK(am_game_play(game, 7, &error));
        am_game *copy = reloaded(game);
        OK(am_game_play(game, 3, &error));
        OK(am_game_play(copy, 3, &error));
        ck_assert(same_hash(game, copy));
        am_game_free(copy);
    }
}
END_TEST

static am_status thirty_dice(IDLE void *user, am_call *call, am_dice *dice, am_error *own)
{
    int32_t total = 0, face;
    for (int i = 0; i < 30; i++, total += face)
        if (am_dice_total(dice, 1, 6, &face, own))
            return own->status;
    return am_call_decide(call, total > 105 ? "killed" : "miss", 0, own);
}

START_TEST(it_plays_on_under_a_house_rule_that_has_no_exact_odds)
{
    am_script *script = new_script();
    OK(am_script_replace(script, "shot", thirty_dice, NAMED("buckets"), &error));
    am_game *game = laid_out("one-page", "", "[{type: rifleman, at: [50, 50]}]",
                             "[{type: rifleman, at: [50, 60]}]");
    ck_assert(same_action(choice_of(started(using(game, script))), *SHOOT(1, 2)));
}
END_TEST

static am_status no_end(IDLE void *user, IDLE const am_game *game, const am_action *action,
                        IDLE am_error *own)
{
    return strncmp(action->kind, "end-", 4) == 0 ? AM_ILLEGAL : AM_OK;
}

START_TEST(gr_12_a_veto_cannot_keep_a_side_in_a_go_with_nothing_to_do)
{
    am_script *script = new_script();
    OK(am_script_veto(script, no_end, NAMED("filibuster"), &error));
    am_game *game = using(facing_three(_i, "", ""), script);
    ck_assert(played(game, "greedy", "hold").over);
}
END_TEST

START_TEST(gr_12_but_it_holds_while_there_is_something)
{
    am_script *script = new_script();
    OK(am_script_veto(script, no_end, NAMED("filibuster"), &error));
    am_game *game = started(using(facing_three(0, "", ""), script));
    REFUSED(game, ORDER("end-turn"), "GR-12");
    DO(game, PASS(1));
    LEGAL(game, ORDER("end-turn"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_walks_to_an_unguarded_exit, 0, RULESETS);
    tcase_add_loop_test(tests, it_holds_ground_until_it_has_won, 0, RULESETS);
    tcase_add_loop_test(tests, a_unit_takes_the_ground_that_its_task_names, 0, RULESETS);
    tcase_add_loop_test(tests, a_unit_that_is_told_to_stay_does, 0, RULESETS);
    tcase_add_test(tests, a_guard_goes_to_his_man);
    tcase_add_test(tests, it_shoots_and_then_steps_out_of_range);
    tcase_add_test(tests, it_shoots_the_marked_man_and_not_the_nearest);
    tcase_add_test(tests, a_marked_man_does_not_lead_the_charge);
    tcase_add_test(tests, it_stays_out_of_a_fight_that_it_would_lose);
    tcase_add_test(tests, the_stronger_side_attacks_in_time);
    tcase_add_test(tests, a_defender_gets_behind_a_wall_and_stays_there);
    tcase_add_test(tests, an_attacker_leaves_his_wall_when_time_presses);
    tcase_add_test(tests, it_does_not_stop_to_fight_in_a_race);
    tcase_add_test(tests, it_guards_an_exit_from_the_enemys_side_of_it);
    tcase_add_test(tests, a_squad_keeps_away_from_its_own_edge);
    tcase_add_test(tests, a_morale_card_is_played_on_the_squad_that_it_could_destroy);
    tcase_add_test(tests, it_finishes_off_a_worn_unit);
    tcase_add_loop_test(tests, it_uses_every_action_of_the_simpler_games, 0, 6);
    tcase_add_loop_test(tests, its_choices_do_not_depend_on_those_before, 0, RULESETS);
    tcase_add_test(tests, it_plays_on_under_a_house_rule_that_has_no_exact_odds);
    tcase_add_loop_test(tests, gr_12_a_veto_cannot_keep_a_side_in_a_go_with_nothing_to_do, 0,
                        RULESETS);
    tcase_add_test(tests, gr_12_but_it_holds_while_there_is_something);
}
