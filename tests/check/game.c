/* Setting a game up, asking about it, winning it, and calling it wrongly. */
#include "position/game.h"
#include "support.h"

#define END_TURN ORDER("end-turn")
#define PIECE(...) (&(am_piece){sizeof(am_piece), __VA_ARGS__})
#define TERRAIN(...) (&(am_terrain){sizeof(am_terrain), __VA_ARGS__})
#define GOAL(...) (&(am_goal){sizeof(am_goal), __VA_ARGS__})

static am_game *two_men(const char *more)
{
    return laid_out("one-page", more, "[{type: rifleman, at: [10, 10], name: Sarge}]",
                    "[{type: rifleman, at: [10, 25]}]");
}

START_TEST(a_game_built_by_hand_is_the_game_of_its_scenario)
{
    am_game *game = kept_game(am_game_new(rules_of("one-page"), 100, 100, 1, &error));
    FAILS(am_game_start(game, NULL, &error), AM_ILLEGAL, "needs 2 sides");
    am_id green = am_game_add_side(game, "green", &error),
          tan = am_game_add_side(game, "tan", &error);
    MADE(am_game_add_piece(game, PIECE(green, "rifleman", "Sarge", .at = {10, 10}), &error));
    FAILS(am_game_step(game, &error), AM_ILLEGAL, "tan has no units");
    MADE(am_game_add_piece(game, PIECE(tan, "rifleman", .at = {10, 25}), &error));
    MADE(am_game_add_terrain(game, TERRAIN("wall", .at = {10, 25}, .radius = 2), &error));
    OK(am_game_set_first(game, green, &error));
    OK(am_game_set_title(game, "Duel", &error));

    ck_assert(
        same_hash(game, two_men("title: Duel\nterrain: [{kind: wall, at: [10, 25], radius: 2}]")));
    ck_assert_double_eq(piece_of(game, 2).elevation, 1.5);
    ck_assert_uint_eq(am_game_find_piece(game, "sarge", &error), 1);
    UNMADE(am_game_add_side(started(game), "blue", &error), AM_ILLEGAL, "has started");
}
END_TEST

START_TEST(a_field_without_its_flag_is_refused_and_not_lost)
{
    am_game *game = kept_game(
        am_scenario_open(SOURCE_ROOT "/examples/scenarios/kitchen-table.yaml", 1, NULL, &error));
    am_piece man = {sizeof man, 1, "rifleman", .at = {1, 1}, .facing = 45};
    ck_assert_int_eq(am_game_add_piece(game, &man, &error), 0);
    CONTAINS(error.message, "has_facing");
    FAILS(am_game_check(started(game), ORDER("pass", 1, .facing = 45), &error), AM_BAD_ARGUMENT,
          "has_facing");
    FAILS(am_game_check(game, ORDER("pass", 1, .at = {1, 1}), &error), AM_BAD_ARGUMENT, "has_at");
}
END_TEST

START_TEST(gr_2_a_bad_placing_is_refused_and_changes_nothing)
{
    am_game *game = two_men("terrain: [{name: box, at: [50, 50], size: [4, 4]}]");
    am_game *before = kept_game(am_game_clone(game, &error));
    const struct {
        const am_piece *piece;
        am_status status;
        const char *words;
    } cases[] = {
        {PIECE(GREEN, "rifleman", .at = {10.99, 10}), AM_ILLEGAL, "overlap green rifleman Sarge"},
        {PIECE(GREEN, "rifleman", .at = {100.01, 10}), AM_ILLEGAL, "off the field"},
        {PIECE(GREEN, "rifleman", .at = {52.4, 50}), AM_ILLEGAL, "edge of box"},
        {PIECE(GREEN, "rifleman", .at = {NAN, 1}), AM_BAD_ARGUMENT, "NaN"},
        {PIECE(GREEN, "rifleman", .pose = "lying"), AM_UNKNOWN_NAME, "unknown pose"},
        {PIECE(GREEN, "rifleman", "a\nb"), AM_BAD_ARGUMENT, "control character"},
        {PIECE(GREEN, "rifleman", "\xff"), AM_BAD_ARGUMENT, "not UTF-8"},
        {PIECE(GREEN, "tank"), AM_UNKNOWN_NAME, "unknown unit"},
        {PIECE(0, "rifleman"), AM_BAD_ARGUMENT, "no side has id 0"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        UNMADE(am_game_add_piece(game, cases[i].piece, &error), cases[i].status, cases[i].words);
    UNMADE(am_game_add_terrain(game, TERRAIN("wall", .at = {11.2, 10}, .radius = 1), &error),
           AM_ILLEGAL, "overlaps the edge");
    UNMADE(am_game_add_terrain(game, TERRAIN("wall", .radius = 1, .width = 1), &error),
           AM_BAD_ARGUMENT, "one footprint");
    UNMADE(am_game_add_side(game, "blue", &error), AM_LIMIT, "at most 2 sides");
    FAILS(am_game_add_goal(game, GOAL(GREEN, "kill", 1), &error), AM_BAD_ARGUMENT, "own side");
    FAILS(am_game_add_goal(game, GOAL(GREEN, "hold", .amount = 1), &error), AM_BAD_ARGUMENT,
          "area");
    ck_assert(same_hash(game, before));
    MADE(am_game_add_piece(game, PIECE(GREEN, "rifleman", .at = {11, 10}), &error));
    MADE(am_game_add_piece(game, PIECE(GREEN, "rifleman", .at = {52.5, 50}), &error));
}
END_TEST

START_TEST(a_clone_in_set_up_goes_its_own_way)
{
    am_game *game = two_men("terrain: [{at: [50, 50], radius: 1}]");
    am_game *clone = kept_game(am_game_clone(game, &error));
    MADE(am_game_add_terrain(clone, TERRAIN("obstacle", .at = {10, 17}, .radius = 3), &error));
    MADE(am_game_add_piece(clone, PIECE(GREEN, "rifleman", "Pike", .at = {1, 1}), &error));
    MADE(am_game_add_piece(game, PIECE(GREEN, "rifleman", "Jones", .at = {1, 1}), &error));
    ck_assert(sight_of(game, 1, 2).visible && !sight_of(clone, 1, 2).visible);
    SAME_TEXT(piece_of(clone, 3).name, "Pike");
    SAME_TEXT(piece_of(game, 3).name, "Jones");
}
END_TEST

START_TEST(the_queries_serve_a_user_interface)
{
    am_game *game =
        started(two_men("terrain: [{name: box, at: [10, 12], size: [2, 1], angle: 90}]"));
    am_id found = 9;
    OK(am_game_piece_at(game, 10.3, 25.4, &found, &error));
    ck_assert_uint_eq(found, 2);
    OK(am_game_piece_at(game, 10.4, 25.4, &found, &error));
    ck_assert_uint_eq(found, 0);

    am_terrain box = {sizeof box};
    OK(am_game_terrain(game, am_game_find_terrain(game, "Box", &error), &box, &error));
    ck_assert(box.corner_count == 4 && box.corners[0].x == 10.5 && box.corners[0].y == 11);

    am_action move = {sizeof move};
    am_route route = {sizeof route};
    OK(am_game_route(game, 1, 10, 14, &move, &route, &error));
    ck_assert(route.arrives && move.point_count == 3 && route.allowance == 6);
    ck_assert_double_eq_tol(route.cost, 3.1 + 2 * hypot(1.05, 0.45), 0.011);
    OK(am_game_route(game, 1, 30, 10, &move, &route, &error));
    ck_assert(!route.arrives && route.end.x == 16 && route.cost == 6);
    FAILS(am_game_route(game, 2, 30, 10, &move, &route, &error), AM_ILLEGAL, "[OP-1]");

    am_menu *own = am_game_piece_menu(game, 1, &error),
            *other = am_game_piece_menu(game, 2, &error);
    ck_assert(am_menu_count(own) > 5 && am_menu_count(other) == 0);
    am_menu_free(own);
    am_menu_free(other);
}
END_TEST

START_TEST(events_carry_what_an_animation_needs)
{
    am_game *game = started(two_men(""));
    am_game_clear_events(game);
    ROLL(game, SHOOT(1, 2), 2);
    DO(game, MOVE(1, {12, 10}, {12, 13}));
    am_event shot = event_at(game, 0), move = event_at(game, 1);
    ck_assert(shot.actor == 1 && shot.target == 2 && shot.side == GREEN && shot.turn == 1);
    ck_assert(shot.from.y == 10 && shot.to.y == 25 && shot.has_outcome);
    ck_assert(move.from.x == 10 && move.path[0].x == 12 && move.to.y == 13 && move.facing == 90);
    ck_assert_str_eq(move.text, "green rifleman Sarge moves 5 in to (12, 13) [OP-6]");

    am_outcome outcome = {sizeof outcome};
    am_roll roll = {sizeof roll};
    OK(am_game_event_outcome(game, 0, &outcome, &error));
    OK(am_outcome_roll(&outcome, 0, &roll, &error));
    ck_assert(roll.need == 6 && roll.faces[0] == 2 && strcmp(roll.rule, "OP-5") == 0);
    FAILS(am_game_event_outcome(game, 1, &outcome, &error), AM_BAD_ARGUMENT, "no outcome");
}
END_TEST

START_TEST(gr_6_the_turn_limit_counts_full_rounds)
{
    am_game *game = started(two_men("turn_limit: 2"));
    for (int go = 0; go < 4; go++)
        DO(game, END_TURN);
    am_summary end = summary_of(game);
    ck_assert(end.over && end.winner == 0 && end.turn == 2 && end.side == 0);
    ck_assert_str_eq(end.ending, "out-of-turns");
    CONTAINS(last_event(game, "game-over").text, "run out of turns");
}
END_TEST

START_TEST(gr_7_an_area_is_held_only_while_no_enemy_is_in_it)
{
    am_game *game = two_men("areas: [{name: hill, at: [10, 15], size: [10, 12]}]");
    OK(am_game_add_goal(game, GOAL(GREEN, "hold", .area = 1, .amount = 2), &error));
    started(game);
    const double tan_stands_at[] = {25, 21, 22, 22};
    for (size_t round = 0; round < COUNT(tan_stands_at); round++) {
        DO(game, END_TURN);
        DO(game, MOVE(2, {10, tan_stands_at[round]}));
        DO(game, END_TURN);
    }
    am_goal goal = {sizeof goal};
    OK(am_game_goal(game, 0, &goal, &error));
    ck_assert(summary_of(game).winner == GREEN && summary_of(game).turn == 4 && goal.progress == 2);
}
END_TEST

START_TEST(gr_7_two_winners_or_none_make_a_draw)
{
    am_game *game = two_men("");
    OK(am_game_add_goal(game, GOAL(GREEN, "survive", .amount = 1), &error));
    am_game *alone = started(kept_game(am_game_clone(game, &error)));
    OK(am_game_add_goal(game, GOAL(TAN, "survive", .amount = 1), &error));
    started(game);
    for (int go = 0; go < 2; go++) {
        DO(game, END_TURN);
        DO(alone, END_TURN);
    }
    ck_assert_uint_eq(summary_of(alone).winner, GREEN);
    SAME_TEXT(summary_of(game).ending, "dead-heat");

    game = started(laid_out("one-page", "", "[{type: grenadier, at: [10, 10]}]",
                            "[{type: rifleman, at: [10, 14]}]"));
    ROLL(game, SHOOT(1, 2), 6, 6);
    SAME_TEXT(summary_of(game).ending, "dead-heat");
}
END_TEST

START_TEST(a_bad_call_names_its_cause_and_leaves_the_dice_alone)
{
    am_rules *rules = rules_of("one-page");
    am_dice *dice = kept_dice(am_dice_new(1, &error)), *twin = kept_dice(am_dice_new(1, &error));
    am_outcome shot = {sizeof shot}, unsized = {0};
    FAILS(am_one_page_shot(rules, dice, 1, 20.01, false, &shot, &error), AM_ILLEGAL,
          "20.01 in is out of range: the rifleman reaches 20 [OP-4]");
    FAILS(am_one_page_shot(rules, dice, 1, NAN, false, &shot, &error), AM_BAD_ARGUMENT,
          "distance must be a finite number, not NaN");
    FAILS(am_one_page_shot(rules, dice, 1, INFINITY, false, &shot, &error), AM_BAD_ARGUMENT,
          "infin");
    FAILS(am_one_page_shot(rules, dice, 1, -1, false, &shot, &error), AM_BAD_ARGUMENT, "distance");
    FAILS(am_one_page_shot(rules, dice, 0, 5, false, &shot, &error), AM_BAD_ARGUMENT, "unit must");
    FAILS(am_one_page_shot(NULL, dice, 1, 5, false, &shot, &error), AM_BAD_ARGUMENT,
          "rules is NULL");
    FAILS(am_one_page_shot(rules, NULL, 1, 5, false, &shot, &error), AM_BAD_ARGUMENT,
          "dice is NULL");
    FAILS(am_one_page_shot(rules, dice, 1, 5, false, NULL, &error), AM_BAD_ARGUMENT, "outcome is");
    FAILS(am_one_page_shot(rules, dice, 1, 5, false, &unsized, &error), AM_BAD_ARGUMENT, "size");
    FAILS(am_one_page_melee(rules_of("heavy-fire"), dice, &shot, &error), AM_BAD_ARGUMENT,
          "another");
    ck_assert_int_eq(am_one_page_shot(rules, dice, 1, 99, false, &shot, NULL), AM_ILLEGAL);

    int32_t next = 0, expected = 0;
    OK(am_dice_total(dice, 9, 1000, &next, &error));
    OK(am_dice_total(twin, 9, 1000, &expected, &error));
    ck_assert(next == expected && !shot.name);
}
END_TEST

START_TEST(a_malformed_action_names_its_cause)
{
    am_game *game = started(two_men("")), *before = kept_game(am_game_clone(game, &error));
    am_action unended = {sizeof unended};
    memset(unended.kind, 'x', sizeof unended.kind);
    const struct {
        const am_action *action;
        am_status status;
        const char *words;
    } cases[] = {
        {ORDER("shot", 1, 2), AM_UNKNOWN_NAME, "did you mean \"shoot\""},
        {SHOOT(1, 0), AM_BAD_ARGUMENT, "needs its target"},
        {SHOOT(1, 3), AM_BAD_ARGUMENT, "no piece has id 3"},
        {ORDER("end-turn", 1), AM_BAD_ARGUMENT, "takes no actor"},
        {ORDER("move", 1), AM_BAD_ARGUMENT, "needs a path"},
        {MOVE(1, {NAN, 1}), AM_BAD_ARGUMENT, "NaN"},
        {MOVE(1, {1e30, 1}), AM_BAD_ARGUMENT, "from -20000 to 20000"},
        {ORDER("move", 1, .point_count = 33), AM_LIMIT, "32 points"},
        {&unended, AM_LIMIT, "longer than 31"},
        {NULL, AM_BAD_ARGUMENT, "action is NULL"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        FAILS(am_game_apply(game, cases[i].action, NULL, &error), cases[i].status, cases[i].words);
    UNMADE(am_game_odds(game, PASS(1), &error), AM_BAD_ARGUMENT, "no odds");
    ck_assert(same_hash(game, before));
}
END_TEST

START_TEST(an_error_without_its_size_is_left_alone)
{
    am_error unsized = {0};
    ck_assert_ptr_null(am_rules_new("chess", &unsized));
    ck_assert(unsized.status == AM_OK && !*unsized.message);
    ck_assert_str_eq(am_status_name(AM_NEED_DICE), "need-dice");
}
END_TEST

START_TEST(gr_9_only_some_rulesets_have_groups_traits_and_berths)
{
    const char *man = "[{type: rifleman, at: [10, 10]}]";
    am_game *game = laid_out("one-page", "", man, "[{type: rifleman, at: [10, 90]}]");
    UNMADE(am_game_add_group(game, GREEN, "squad", &error), AM_BAD_ARGUMENT,
           "one-page has no groups");
    FAILS(am_game_set_piece_trait(game, 1, "step", "fired", &error), AM_UNKNOWN_NAME,
          "there are none");
    am_piece rider = {sizeof rider, GREEN, "rifleman", .carrier = 1};
    UNMADE(am_game_add_piece(game, &rider, &error), AM_BAD_ARGUMENT, "aboard");
    UNMADE(am_game_view(game, GREEN, 0, &error), AM_ILLEGAL, "not started");
}
END_TEST

START_TEST(the_state_of_sixty_men_fits_in_8_kb)
{
    am_game *game =
        am_scenario_open(SOURCE_ROOT "/examples/scenarios/bench-30v30.yaml", 1, NULL, &error);
    ck_assert_uint_eq(game->state->piece_count, 60);
    ck_assert_uint_le(am_state_size(am_ruleset_of(game), game->state->piece_capacity), 8192);
    am_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, gr_9_only_some_rulesets_have_groups_traits_and_berths);
    tcase_add_test(tests, a_game_built_by_hand_is_the_game_of_its_scenario);
    tcase_add_test(tests, a_field_without_its_flag_is_refused_and_not_lost);
    tcase_add_test(tests, gr_2_a_bad_placing_is_refused_and_changes_nothing);
    tcase_add_test(tests, a_clone_in_set_up_goes_its_own_way);
    tcase_add_test(tests, the_state_of_sixty_men_fits_in_8_kb);
    tcase_add_test(tests, the_queries_serve_a_user_interface);
    tcase_add_test(tests, events_carry_what_an_animation_needs);
    tcase_add_test(tests, gr_6_the_turn_limit_counts_full_rounds);
    tcase_add_test(tests, gr_7_an_area_is_held_only_while_no_enemy_is_in_it);
    tcase_add_test(tests, gr_7_two_winners_or_none_make_a_draw);
    tcase_add_test(tests, a_bad_call_names_its_cause_and_leaves_the_dice_alone);
    tcase_add_test(tests, a_malformed_action_names_its_cause);
    tcase_add_test(tests, an_error_without_its_size_is_left_alone);
}
