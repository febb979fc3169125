/* A declared game's turn: who acts when, and the steps between. */
#include "raid.h"

#define MEN(place, count) "[{type: man, at: " place ", step: [2, 0], count: " #count "}]"
#define TWO_GREEN "units: " MEN("[10, 10]", 2)
#define THREE_TAN "units: " MEN("[10, 50]", 3)
#define SQUADS                                                                                     \
    "groups: [{name: a, units: " MEN("[10, 10]", 2) "}, {name: b, units: " MEN("[20, 10]", 1) "}]"

static am_script *drill(const char *more, const am_definition *functions, size_t count)
{
    char text[1024];
    am_script *script = new_script();
    snprintf(text, sizeof text, "name: drill\ntables: {units: {man: {}}}\n%s", more);
    OK(am_script_declare(script, text, strlen(text), NULL, functions, count, NAMED(""), &error));
    return script;
}

static am_game *drilling(const char *more, const char *name, am_rule_function *function)
{
    return declared_game(drill(more, &(am_definition)DEFINED(name, .rule = function), name != NULL),
                         "drill", "", TWO_GREEN, THREE_TAN);
}

/* The pieces that pass, the lowest first, with a bar between turns. */
static const char *order_of_play(am_game *game, uint32_t turns)
{
    static char told[100];
    char *end = told;
    for (am_summary now; (now = summary_of(game)).turn <= turns && !now.over;) {
        am_id piece = 1;
        while (!piece_of(game, piece).can_act)
            piece++;
        OK(am_game_apply(game, PASS(piece), NULL, &error));
        *end++ = (char)('0' + piece);
        if (summary_of(game).turn != now.turn)
            *end++ = '|';
    }
    *end = '\0';
    return told;
}

RULE(all_but_3)
{
    *answer = order->actor != 3;
    return AM_OK;
}

RULE(tan_opens)
{
    return am_act_set(act, AM_OF_GAME, 0, "initiative", TAN, own);
}

RULE(green_again)
{
    return am_act_set(act, AM_OF_GAME, 0, "next_side", GREEN, own);
}

static const struct {
    const char *turn, *name;
    am_rule_function *function;
    const char *played;
} turns[] = {
    {"", NULL, NULL, "13245|13245|"},
    {"turn: {activations: 2}", NULL, NULL, "12345|12345|"},
    {"turn: {activations: all}", "turn.start_turn", tan_opens, "34512|34512|"},
    {"turn: {activation: side}", NULL, NULL, "12345|12345|"},
    {"turn: {phases: [a, b]}", NULL, NULL, "1324513245|1324513245|"},
    {"turn: {initiative: runs-on}", "turn.start_game", tan_opens, "31425|13245|"},
    {"", "turn.ready", all_but_3, "1425|1425|"},
    {"", "turn.end_go", green_again, "12345|12345|"},
};

START_TEST(gr_17_sides_take_goes_as_declared)
{
    am_game *game = drilling(turns[_i].turn, turns[_i].name, turns[_i].function);
    SAME_TEXT(order_of_play(game, 2), turns[_i].played);
}
END_TEST

START_TEST(gr_17_initiative_can_be_rolled_each_turn)
{
    am_game *game = drilling("turn: {activation: side, initiative: each-turn}", NULL, NULL);
    DO(game, ORDER("end"));
    ROLL(game, ORDER("end"), 2, 5);
    ck_assert(summary_of(game).turn == 2 && summary_of(game).side == TAN);
}
END_TEST

START_TEST(a_game_with_no_move_has_none_for_bots_or_routes)
{
    am_game *game = drilling("facing: yes\noptions: {turn_limit: 2}", NULL, NULL);
    am_action move = {sizeof move};
    FAILS(am_game_route(game, 1, 10, 12, &move, &(am_route){sizeof(am_route)}, &error), AM_ILLEGAL,
          "nobody moves");
    OK(am_game_conform(game, 3, &error));
}
END_TEST

START_TEST(gr_17_three_sides_go_round)
{
    const char *text =
        "{ruleset: drill, field: [30, 30], turn_limit: 3, sides: [{name: a, units: " MEN(
            "[1, 1]", 1) "}, {name: b, units: " MEN("[9, 9]",
                                                    1) "}, {name: c, units: " MEN("[20, 9]",
                                                                                  1) "}]}";
    am_script *script = drill("sides: 3\nturn: {initiative: each-turn}", NULL, 0);
    am_game *game = kept_game(am_scenario_read(text, strlen(text), NULL, 1, script, &error));
    OK(am_game_conform(game, 1, &error));
    OK(am_game_start(game, FACES(2, 6, 4), &error));
    SAME_TEXT(order_of_play(game, 1), "231|");
}
END_TEST

START_TEST(gr_17_a_group_spends_its_points_before_another_acts)
{
    am_game *game =
        declared_game(drill("turn: {activation: group, points: 2, phases: [walk, rest]}\n"
                            "actions: {move: {allowance: 5, by: group, phase: walk}}",
                            NULL, 0),
                      "drill", "", SQUADS, THREE_TAN);
    DO(game, MOVE(2, {12, 15}));
    ck_assert(piece_of(game, 1).at.x == 10 && piece_of(game, 1).at.y == 15);
    ck_assert(piece_of(game, 3).at.y == 10 && fact(game, AM_OF_PIECE, 1, "points") == 1);
    REFUSED(game, PASS(3), "GR-17");
    DO(game, PASS(1));
    DO(game, MOVE(2, {12, 20}));
    ck_assert(piece_of(game, 1).at.y == 15 && summary_of(game).side == TAN);
    DO(game, ORDER("end"));
    REFUSED(game, PASS(1), "GR-17");
    DO(game, PASS(3));
    SAME_TEXT(summary_of(game).phase, "rest");
    REFUSED(game, MOVE(3, {20, 11}), "GR-18");
    CONTAINS(error.message, "in the rest phase");
}
END_TEST

RULE(notes_its_name)
{
    return am_act_tell(act, NEWS("step", user), own);
}

START_TEST(gr_17_steps_come_in_order)
{
    static const char *const names[] = {"start_game", "start_turn",       "start_phase",
                                        "start_go",   "start_activation", "end_activation",
                                        "end_go",     "end_phase",        "end_turn"};
    char paths[COUNT(names)][AM_NAME_SIZE], told[100] = "", *end = told;
    am_definition steps[COUNT(names)];
    for (size_t i = 0; i < COUNT(names); i++) {
        static char ids[COUNT(names)][2];
        ids[i][0] = (char)('1' + i);
        snprintf(paths[i], sizeof paths[i], "turn.%s", names[i]);
        steps[i] = (am_definition)DEFINED(paths[i], ids[i], notes_its_name);
    }
    am_game *game = declared_game(drill("events: {step: a step}", steps, COUNT(steps)), "drill", "",
                                  "units: " MEN("[1, 1]", 1), "units: " MEN("[9, 9]", 1));
    order_of_play(game, 1);
    for (uint32_t i = 0; i < summary_of(game).event_count; i++)
        if (strcmp(event_at(game, i).kind, "step") == 0)
            *end++ = *event_at(game, i).rule;
    SAME_TEXT(told, "1234567456789234");
}
END_TEST

RULE(runs_away)
{
    return am_act_withdraw(act, order->actor, NULL, own);
}

RULE(tan_wins)
{
    return am_act_end_game(act, TAN, NULL, own);
}

START_TEST(gr_17_a_step_can_make_an_order_lapse_or_end_the_game)
{
    am_game *game = drilling("actions: {move: {allowance: 5}}", "turn.start_activation", runs_away);
    DO(game, MOVE(1, {10, 12}));
    ck_assert(count_events(game, "lapsed") == 1 && count_events(game, "moved") == 0);
    SAME_TEXT(piece_of(game, 1).fate, "left");
    ck_assert(summary_of(game).side == TAN);

    game = drilling("actions: {yield: {by: side}}", "actions.yield.apply", tan_wins);
    DO(game, ORDER("yield"));
    ck_assert(summary_of(game).winner == TAN);
}
END_TEST

RULE(takes_the_go_away)
{
    const am_game *game = am_act_game(act);
    for (am_id id = 1; id <= 5; id++)
        TRY(am_act_set(act, AM_OF_PIECE, id, "activated",
                       piece_of(game, id).side == summary_of(game).side, own));
    return AM_OK;
}

START_TEST(gr_17_steps_that_keep_passing_the_go_are_an_error)
{
    const char *text = "{ruleset: drill, field: [99, 99], sides: [{name: a, " TWO_GREEN
                       "}, {name: b, " THREE_TAN "}]}";
    am_script *script =
        drill("", &(am_definition)DEFINED("turn.start_go", .rule = takes_the_go_away), 1);
    am_game *game = kept_game(am_scenario_read(text, strlen(text), NULL, 1, script, &error));
    FAILS(am_game_start(game, NULL, &error), AM_CALLBACK_FAILED, "keep passing the go");
    ck_assert(!summary_of(game).started);
}
END_TEST

RULE(two_a_side)
{
    if (summary_of(am_act_game(act)).piece_count <= 4)
        return AM_OK;
    snprintf(own->message, sizeof own->message, "too many men");
    return AM_ILLEGAL;
}

START_TEST(gr_17_a_check_of_the_set_up_can_refuse_to_start)
{
    const char *text = "{ruleset: drill, field: [99, 99], sides: [{name: a, " TWO_GREEN
                       "}, {name: b, " THREE_TAN "}]}";
    am_script *script = drill("", &(am_definition)DEFINED("setup.check", .rule = two_a_side), 1);
    am_game *game = kept_game(am_scenario_read(text, strlen(text), NULL, 1, script, &error));
    FAILS(am_game_start(game, NULL, &error), AM_ILLEGAL, "too many men");
    ck_assert(!summary_of(game).started);
    game = declared_game(script, "drill", "", TWO_GREEN, "units: " MEN("[10, 50]", 2));
    ck_assert(summary_of(game).started);
}
END_TEST

static bool has_cover(const am_game *game)
{
    am_sight sight = {.size = sizeof sight};
    OK(am_game_sight(game, 1, 3, &sight, &error));
    return sight.cover;
}

RULE(nothing)
{
    return AM_OK;
}

/* The men are 40 inches apart, and the wall is 3 inches from the tan man. */
START_TEST(gr_18_a_scale_multiplies_moves_and_reaches)
{
    am_script *script = drill("options: {scale: {type: decimal, default: 1}}\n"
                              "actions: {move: {allowance: 5}, shoot: {role: attack, reach: 20}}",
                              &(am_definition)DEFINED("actions.shoot.apply", .rule = nothing), 1);
#define WALL "terrain: [{kind: wall, at: [10, 47], size: [6, 0.2]}]\n"
    am_game *game = declared_game(script, "drill", WALL, TWO_GREEN, THREE_TAN);
    REFUSED(game, SHOOT(1, 3), "GR-18");
    ck_assert(!has_cover(game) && am_game_check(game, MOVE(1, {10, 20}), NULL) == AM_ILLEGAL);

    game = declared_game(script, "drill", WALL "options: {scale: 2}", TWO_GREEN, THREE_TAN);
    LEGAL(game, SHOOT(1, 3));
    LEGAL(game, MOVE(1, {10, 20}));
    ck_assert(has_cover(game) && am_game_check(game, MOVE(1, {10, 20.1}), NULL) == AM_ILLEGAL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, gr_17_sides_take_goes_as_declared, 0, COUNT(turns));
    tcase_add_test(tests, gr_17_initiative_can_be_rolled_each_turn);
    tcase_add_test(tests, a_game_with_no_move_has_none_for_bots_or_routes);
    tcase_add_test(tests, gr_17_three_sides_go_round);
    tcase_add_test(tests, gr_17_a_group_spends_its_points_before_another_acts);
    tcase_add_test(tests, gr_17_steps_come_in_order);
    tcase_add_test(tests, gr_17_a_step_can_make_an_order_lapse_or_end_the_game);
    tcase_add_test(tests, gr_17_steps_that_keep_passing_the_go_are_an_error);
    tcase_add_test(tests, gr_17_a_check_of_the_set_up_can_refuse_to_start);
    tcase_add_test(tests, gr_18_a_scale_multiplies_moves_and_reaches);
}
