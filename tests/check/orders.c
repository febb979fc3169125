/* Orders as players type them. conformance.c spells and parses every ruleset's menus. */
#include "support.h"

static am_action parsed(const am_game *game, const char *text)
{
    am_action action = {sizeof action};
    HOLDS(am_game_parse(game, text, &action, &error) == AM_OK, "%s: %s", text, error.message);
    return action;
}

static const char *spelled(const am_game *game, const am_action *action)
{
    static char text[AM_TEXT_SIZE];
    OK(am_game_spell(game, action, text, sizeof text, &error));
    return text;
}

static am_game *game_of(const char *ruleset)
{
    const am_rules *rules = rules_of(ruleset);
    const char *type = am_rules_row_name(rules, "units", 1), *head = type;
    if (am_rules_unit(rules, "rifleman"))
        type = head = "rifleman";
    else if (strcmp(ruleset, "dirt-bombs") == 0)
        type = "rifle";
    char green[600], tan[200];
    snprintf(green, sizeof green,
             "[{type: %s, name: Sarge, at: [10, 10]}, {type: %s, name: Big Joe, at: [20, 10]},"
             " {type: %s, name: north, at: [30, 10]}, {type: %s, name: '2', at: [40, 10]},"
             " {type: %s, name: 'a=\"b\"', at: [50, 10]}]",
             head, type, type, type, type);
    snprintf(tan, sizeof tan, "[{type: %s, name: Fritz, at: [10, 90]}]", head);
    return started(laid_out(ruleset, "", green, tan));
}

/* A One Page rifleman moves 6 inches. */
static const struct {
    const char *ruleset, *typed, *means;
} orders[] = {
    {"one-page", "shoot 1 6", "shoot 1 6"},
    {"one-page", "  SHOOT\t#1 at X6\n", "shoot 1 6"},
    {"one-page", "shoot sarge Fritz", "shoot 1 6"},
    {"one-page", "shoot \"Big Joe\" 6.0", "shoot 2 6"},
    {"one-page", "shoot big joe Fritz", "shoot 2 6"},
    {"one-page", "shoot north 6", "shoot 3 6"},
    {"one-page", "shoot 2 6", "shoot 2 6"},
    {"one-page", "shoot \"2\" \"6\"", "shoot 4 6"},
    {"one-page", "shoot \"a=\"\"b\"\"\" 6", "shoot 5 6"},
    {"one-page", "shoot target=Fritz 1", "shoot 1 6"},
    {"one-page", "shoot 6 1", "shoot 6 1"},
    {"one-page", "End_Turn", "end-turn"},
    {"one-page", "move 1 12,13", "move 1 12,13"},
    {"one-page", "move 1 to (12, 13)", "move 1 12,13"},
    {"one-page", "move 1 [ 12 , 13.5 ] 12,14.", "move 1 12,13.5 12,14"},
    {"one-page", "move 1 1ft,254mm", "move 1 12,10"},
    {"one-page", "move 1 -.5,10", "move 1 -0.5,10"},
    {"one-page", "move 1 6 10,12", "move 1 6 10,12"},
    {"one-page", "move 1 north 4", "move 1 10,14"},
    {"one-page", "move 1 4in W", "move 1 6,10"},
    {"one-page", "move 1 south 4\"", "move 1 10,6"},
    {"one-page", "move 1 north 15cm", "move 1 10,15.91"},
    {"one-page", "move 1 north 15 cm", "move 1 10,15.91"},
    {"one-page", "move 1 north 1 1/2", "move 1 10,11.5"},
    {"one-page", "move 1 north 4 Fritz", "move 1 6 10,14"},
    {"one-page", "move 1 north-east 2", "move 1 11.41,11.41"},
    {"one-page", "move 1 southwest 2", "move 1 8.59,8.59"},
    {"one-page", "move 1 n", "move 1 10,16"},
    {"one-page", "move \"north\" north", "move 3 30,16"},
    {"one-page", "move 1 north 20", "move 1 10,30"},
    {"one-page", "move 1 10,30", "move 1 10,30"},
    {"one-page", "move 1 toward 10,30", "move 1 10,16"},
    {"one-page", "move 1 towards Fritz facing=w", "move 1 10,16 facing=180"},
    {"one-page", "move 1 6", "move 1 10,16"},
    {"one-page", "move 1 FACING=-90", "move 1 facing=270"},
    {"one-page", "move 1 facing=45deg target=6", "move 1 target=6 facing=45"},
    {"dice-allocation", "shoot 1 6 3", "shoot 1 6 amount=3"},
    {"kriegsspiel", "spot 1 2", "spot 1 amount=2"},
    {"kriegsspiel", "move 1 10,11 2", "move 1 10,11 amount=2"},
    {"kriegsspiel", "shoot 1 6 with Sarge", "shoot 1 6 Sarge"},
    {"dirt-bombs", "buy Rifle", "buy rifle"},
    {"dirt-bombs", "buy rifle pose=crouching", "buy rifle pose=kneeling"},
    {"dirt-bombs", "place 1 at 20,4 facing=north", "place 1 20,4 facing=90"},
    {"dirt-bombs", "shoot 1 6 with rifle", "shoot 1 6 rifle"},
    {"dirt-bombs", "shoot 1 6 \"weapon=rifle\"", "shoot 1 6 rifle"},
    {"rally-zone", "draw", "draw"},
    {"sandtrap", "flip can Sarge get to (3, 4) in 2", "flip \"can Sarge get to (3, 4) in 2\""},
    {"sandtrap", "flip \"is a=b\"", "flip text=\"is a=b\""},
    {"sandtrap", "flip 12", "flip text=12"},
};

START_TEST(an_order_means_what_it_says)
{
    am_game *game = game_of(orders[_i].ruleset);
    am_action action = parsed(game, orders[_i].typed);
    SAME_TEXT(spelled(game, &action), orders[_i].means);
}
END_TEST

static const struct {
    const char *ruleset, *typed;
    am_status status;
    const char *says;
} mistakes[] = {
    {"one-page", " ", AM_BAD_ARGUMENT, "the order is empty"},
    {"one-page", "shot 1 6", AM_UNKNOWN_NAME, "did you mean \"shoot\""},
    {"one-page", "shoot 1", AM_BAD_ARGUMENT, "needs its target"},
    {"one-page", "shoot 99 1", AM_BAD_ARGUMENT, "no piece has id 99"},
    {"one-page", "shoot 1.5 6", AM_BAD_ARGUMENT, "whole numbers"},
    {"one-page", "shoot -1 6", AM_BAD_ARGUMENT, "whole numbers"},
    {"one-page", "shoot 4294967297 6", AM_BAD_ARGUMENT, "whole numbers"},
    {"one-page", "shoot 1ft 6", AM_BAD_ARGUMENT, "whole numbers"},
    {"one-page", "shoot Sarj 6", AM_UNKNOWN_NAME, "did you mean \"Sarge\""},
    {"one-page", "shoot \"Sarge 6", AM_BAD_ARGUMENT, "a quote is not closed"},
    {"one-page", "shoot 1 6 2", AM_BAD_ARGUMENT, "\"shoot\" has no use for \"2\""},
    {"one-page", "shoot 1 6 dice=4,5", AM_UNKNOWN_NAME, "unknown part of an order \"dice\""},
    {"one-page", "move 1", AM_BAD_ARGUMENT, "needs a path or a facing"},
    {"one-page", "move north", AM_BAD_ARGUMENT, "needs its actor"},
    {"one-page", "move 1 southh", AM_UNKNOWN_NAME, "did you mean \"south\""},
    {"one-page", "move 1 9,9 facing=up", AM_BAD_ARGUMENT, "facing cannot be \"up\""},
    {"one-page", "move 1 9,9 facng=0", AM_UNKNOWN_NAME, "did you mean \"facing\""},
    {"one-page", "move 1 north 1e30", AM_BAD_ARGUMENT, "must be from"},
    {"one-page", "move 6 north", AM_ILLEGAL, "green is to play"},
    {"dice-allocation", "shoot 1 6 amount=lots", AM_BAD_ARGUMENT, "amount cannot be \"lots\""},
    {"dirt-bombs", "buy rifle 5", AM_BAD_ARGUMENT, "\"buy rifle\" has no use for \"5\""},
    {"dirt-bombs", "buy 5 rifle 6", AM_BAD_ARGUMENT, "\"buy rifle\" has no use for \"5 6\""},
    {"dirt-bombs", "buy rifle 20,4", AM_BAD_ARGUMENT, "has no use for \"20,4\""},
    {"dirt-bombs", "buy rifle amount=5", AM_BAD_ARGUMENT, "has no use for \"amount=\""},
    {"dirt-bombs", "buy rifel 5", AM_UNKNOWN_NAME, "did you mean \"rifle\""},
    {"dirt-bombs", "place Sarj 20,4", AM_UNKNOWN_NAME, "\"Sarj\" is no unit"},
    {"dirt-bombs", "place 1 2,2 3,3", AM_BAD_ARGUMENT, "has no use for \"3,3\""},
    {"dirt-bombs", "shoot Sarj 6", AM_UNKNOWN_NAME, "\"Sarj\" is no unit"},
    {"dirt-bombs", "shoot 1 rifle", AM_BAD_ARGUMENT, "needs its target"},
    {"sandtrap", "flip \x1b[2J", AM_BAD_ARGUMENT, "control character"},
};

START_TEST(a_mistake_is_named)
{
    am_action action = *PASS(7);
    FAILS(am_game_parse(game_of(mistakes[_i].ruleset), mistakes[_i].typed, &action, &error),
          mistakes[_i].status, mistakes[_i].says);
    ck_assert(same_action(action, *PASS(7)));
}
END_TEST

START_TEST(a_blocked_move_goes_round)
{
    am_game *game = started(
        laid_out("one-page", "terrain: [{kind: wall, at: [10, 12], size: [1, 0.5], height: 9}]",
                 "[{type: rifleman, at: [10, 10]}]", "[{type: rifleman, at: [10, 40]}]"));
    ck_assert_int_eq(am_game_check(game, MOVE(1, {10, 14}), NULL), AM_ILLEGAL);
    am_action move = parsed(game, "move 1 10,14 facing=west");
    am_point end = move.path[move.point_count - 1];
    ck_assert(move.point_count > 1 && end.x == 10 && end.y == 14 && move.facing == 180);
    LEGAL(game, &move);

    /* Six inches in a straight line, and so more by any way round. */
    move = parsed(game, "move 1 10,16");
    ck_assert(same_action(move, *MOVE(1, {10, 16})));
    move = parsed(game, "move 1 10,11 10,14");
    ck_assert(same_action(move, *MOVE(1, {10, 11}, {10, 14})));
}
END_TEST

START_TEST(any_text_survives_being_spelled)
{
    static const char *const bits[] = {" ", "\"", "=", ",", "1",  "6",     "x",     "#",    "(",
                                       ")", "]",  "n", "é", "to", "north", "Sarge", "text", "-"};
    am_game *games[] = {game_of("sandtrap"), game_of("kriegsspiel")};
    seed_numbers(1);
    for (int i = 0; i < 20000; i++) {
        am_action action = i % 2 ? *SHOOT(1, 6) : *ORDER("flip");
        for (uint32_t left = 1 + below(6); left; left--)
            snprintf(strchr(action.text, '\0'), 8, "%s", bits[below(COUNT(bits))]);
        check_spelling(games[i % 2], &action);
    }
}
END_TEST

START_TEST(the_longest_order_fits_and_longer_text_is_refused)
{
    am_game *game = game_of("kriegsspiel");
    am_action move = *ORDER("move", 1, .facing = 359.99, true, AM_MAX_POINTS, .amount = INT32_MIN);
    for (int i = 0; i < AM_MAX_POINTS; i++)
        move.path[i] = (am_point){-10000.01, -10000.01};
    check_spelling(game, &move);

    char text[2 * AM_TEXT_SIZE];
    snprintf(text, sizeof text, "%s 1,1", spelled(game, &move));
    FAILS(am_game_parse(game, text, &move, &error), AM_LIMIT, "at most 32 points");
    snprintf(text, sizeof text, "%-1023s", "spot 1");
    parsed(game, text);
    snprintf(text, sizeof text, "%-1024s", "spot 1");
    FAILS(am_game_parse(game, text, &move, &error), AM_LIMIT, "at most 1023 bytes");
    for (size_t i = 0; i <= 100; i++)
        memcpy(text + 2 * i, "1 ", 3);
    FAILS(am_game_parse(game, text, &move, &error), AM_LIMIT, "at most 100 words");
    snprintf(text, sizeof text, "shoot 1 6 text=%064d", 0);
    FAILS(am_game_parse(game, text, &move, &error), AM_LIMIT, "longer than 63 bytes");
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    am_game *game = game_of("one-page");
    am_action action = {sizeof action};
    char text[9] = "kept";
    FAILS(am_game_parse(NULL, "pass 1", &action, &error), AM_BAD_ARGUMENT, "game is NULL");
    FAILS(am_game_parse(game, NULL, &action, &error), AM_BAD_ARGUMENT, "text is NULL");
    FAILS(am_game_parse(game, "pass 1", NULL, &error), AM_BAD_ARGUMENT, "action");
    FAILS(am_game_spell(NULL, PASS(1), text, sizeof text, &error), AM_BAD_ARGUMENT, "game is NULL");
    FAILS(am_game_spell(game, PASS(1), NULL, 9, &error), AM_BAD_ARGUMENT, "text");
    FAILS(am_game_spell(game, PASS(0), text, sizeof text, &error), AM_BAD_ARGUMENT, "its actor");
    ck_assert_int_eq(am_game_spell(game, SHOOT(1, 6), text, sizeof text, NULL), AM_LIMIT);
    SAME_TEXT(text, "kept");
}
END_TEST

START_TEST(gr_8_a_hidden_enemy_is_not_given_away)
{
    am_game *game = started(laid_out("sandtrap",
                                     "options: {concealment: yes, free_setup: yes}\n"
                                     "terrain: [{kind: forest, at: [50, 60], radius: 20}]",
                                     "[{type: rifleman, at: [10, 10]}]",
                                     "[{type: rifleman, name: Fritz, at: [50, 60]}]"));
    am_action action = {sizeof action};
    ck_assert(piece_of(game, 2).hidden && summary_of(game).side == GREEN);
    const am_game *both[] = {game, view_of(game, GREEN)};
    for (size_t i = 0; i < 2; i++) {
        FAILS(am_game_parse(both[i], "shoot 1 Fritz", &action, &error), AM_UNKNOWN_NAME, "no unit");
        FAILS(am_game_parse(both[i], "shoot 1 Frits", &action, &error), AM_UNKNOWN_NAME, "no unit");
        ck_assert_ptr_null(strstr(error.message, "Fritz"));
    }
    FAILS(am_game_parse(game, "move 1 toward 2", &action, &error), AM_ILLEGAL, "cannot be seen");
    FAILS(am_game_parse(game, "move 2 north 0", &action, &error), AM_ILLEGAL, "cannot be seen");
    action = parsed(game, "move 2 toward 10,50");
    ck_assert(same_action(action, *MOVE(2, {10, 50})));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_order_means_what_it_says, 0, COUNT(orders));
    tcase_add_loop_test(tests, a_mistake_is_named, 0, COUNT(mistakes));
    tcase_add_test(tests, a_blocked_move_goes_round);
    tcase_add_test(tests, any_text_survives_being_spelled);
    tcase_add_test(tests, the_longest_order_fits_and_longer_text_is_refused);
    tcase_add_test(tests, bad_arguments_are_refused);
    tcase_add_test(tests, gr_8_a_hidden_enemy_is_not_given_away);
}
