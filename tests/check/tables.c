/* Listing, reading and editing the rules, and calling resolvers by name. */
#include "support.h"

START_TEST(names_ignore_case_spaces_hyphens_and_underscores)
{
    am_rules *rules = rules_of("One Page");
    ck_assert_str_eq(am_rules_name(rules), "one-page");
    am_id gunner = am_rules_unit(rules, "Machine_Gunner");
    ck_assert_str_eq(am_rules_row_name(rules, "units", gunner), "machine-gunner");
    ck_assert_uint_eq(am_rules_weapon(rules, "machinegunner"), gunner);
    ck_assert_uint_eq(am_rules_unit(rules, "tank"), 0);
    ck_assert_uint_eq(am_rules_row(rules, "terrain", "obstacle"), 1);
}
END_TEST

START_TEST(an_unknown_name_gets_a_suggestion_or_the_list)
{
    am_rules *rules = rules_of("one-page");
    UNMADE(am_rules_new("heavy-fyre", &error), AM_UNKNOWN_NAME, "did you mean \"heavy-fire\"?");
    FAILS(am_rules_set(rules, "units", "riflman", "range", 1, &error), AM_UNKNOWN_NAME,
          "unknown unit \"riflman\"; did you mean \"rifleman\"?");
    UNMADE(am_call_new(rules, "parley", &error), AM_UNKNOWN_NAME, "choose from shot, melee, blast");
    UNMADE(am_rules_new("\033[2J", &error), AM_UNKNOWN_NAME, "\"?[2J\"");
}
END_TEST

static const struct {
    const char *typed;
    double inches;
} lengths[] = {
    {"6", 6},
    {"6in", 6},
    {"6\"", 6},
    {"2ft", 24},
    {"2'", 24},
    {"15cm", 5.91},
    {"1 M", 39.37},
    {".5", 0.5},
    {"+1.005", 1.01},
    {"25.4 mm", 1},
    {"1e2", 100},
    {"6 inches", 6},
    {"007", 7},
    {"3.00000000000000000000001", 3},
    {"1e-99999999999999999999", 0},
};

START_TEST(a_list_of_choices_is_whole_or_says_what_it_leaves_out)
{
    am_rules *rules = rules_of("sandtrap");
    am_value value = {sizeof value};
    FAILS(am_rules_get(rules, "weapons", "gun", "range", &value, &error), AM_UNKNOWN_NAME,
          "choose");
    for (am_id row = 1; am_rules_row_name(rules, "weapons", row); row++)
        CONTAINS(error.message, am_rules_row_name(rules, "weapons", row));

    rules = rules_of("one-page");
    for (char name[] = "a-name-of-thirty-letters-no-a"; name[28] < 'm'; name[28]++)
        MADE(am_rules_add_row(rules, "units", name, "rifleman", &error));
    FAILS(am_rules_get(rules, "units", "x", "range", &value, &error), AM_UNKNOWN_NAME, " more");
    int shown = 1, rows = 0;
    for (const char *comma = error.message; (comma = strchr(comma + 1, ','));)
        shown++;
    while (am_rules_row_name(rules, "units", rows + 1))
        rows++;
    ck_assert_int_eq(shown + strtol(strstr(error.message, " and ") + 5, NULL, 10), rows);
}
END_TEST

START_TEST(a_length_may_carry_a_unit)
{
    am_rules *rules = rules_of("one-page");
    OK(am_rules_set_text(rules, "units", "rifleman", "range", lengths[_i].typed, &error));
    ck_assert_double_eq(cell(rules, "units", "rifleman", "range"), lengths[_i].inches);
}
END_TEST

START_TEST(a_bad_value_is_refused_and_the_cell_is_kept)
{
    am_rules *rules = rules_of("one-page");
    const char *const texts[][2] = {
        {"1,5", "ambiguous"},
        {"far", "a length such as"},
        {"6 yards", "a length such as"},
        {"", "a length such as"},
        {"-1", "from 0 to 10000 in"},
        {"1e999", "from 0 to 10000 in"},
        {"99999999999999999999999", "from 0 to 10000 in"},
        {".nan", "a length such as"},
    };
    for (size_t i = 0; i < COUNT(texts); i++)
        FAILS(am_rules_set_text(rules, "units", "rifleman", "range", texts[i][0], &error),
              AM_BAD_ARGUMENT, texts[i][1]);
    FAILS(am_rules_set(rules, "units", "rifleman", "range", NAN, &error), AM_BAD_ARGUMENT, "NaN");
    FAILS(am_rules_set(rules, "units", "rifleman", "range", 1e300, &error), AM_BAD_ARGUMENT,
          "from");
    FAILS(am_rules_set(rules, "units", "rifleman", "dice", 1.5, &error), AM_BAD_ARGUMENT, "whole");
    FAILS(am_rules_set_text(rules, "units", "rifleman", "area", "maybe", &error), AM_BAD_ARGUMENT,
          "yes or no");
    ck_assert_double_eq(cell(rules, "units", "rifleman", "range"), 20);
    ck_assert_double_eq(cell(rules, "units", "rifleman", "dice"), 1);
}
END_TEST

START_TEST(a_new_row_and_an_edited_option_reach_the_resolvers)
{
    am_rules *rules = rules_of("one-page");
    am_id sniper = am_rules_add_row(rules, "units", "sniper", "rifleman", &error);
    OK(am_rules_set(rules, "units", "sniper", "range", 40, &error));
    OK(am_rules_set(rules, "options", NULL, "close_kill_on", 3, &error));
    am_outcome shot = {sizeof shot};
    OK(am_one_page_shot(rules, FACES(3), sniper, 20, false, &shot, &error));
    ck_assert_str_eq(shot.name, "killed");
    ck_assert_double_eq(cell(rules, "units", "rifleman", "range"), 20);
    ck_assert_double_eq(cell(rules_of("one-page"), "options", NULL, "close_kill_on"), 5);

    UNMADE(am_rules_add_row(rules, "units", "SNIPER", "rpg", &error), AM_BAD_ARGUMENT, "exists");
    UNMADE(am_rules_add_row(rules, "options", "more", "rpg", &error), AM_UNKNOWN_NAME,
           "there are none");
    for (int i = (int)sniper; i < AM_MAX_ROWS; i++) {
        char name[32];
        snprintf(name, sizeof name, "unit %d", i);
        MADE(am_rules_add_row(rules, "units", name, am_rules_row_name(rules, "units", 1), &error));
    }
    UNMADE(am_rules_add_row(rules, "units", "last", "rpg", &error), AM_LIMIT, "255 rows");
}
END_TEST

START_TEST(a_game_keeps_the_rules_that_it_began_with)
{
    am_rules *rules = rules_of("one-page");
    am_game *game = kept_game(am_game_new(rules, 10, 10, 1, &error));
    OK(am_rules_set(rules, "units", "rifleman", "range", 1, &error));
    ck_assert_double_eq(cell(am_game_rules(game), "units", "rifleman", "range"), 20);
}
END_TEST

START_TEST(every_column_describes_itself_and_holds_its_cells)
{
    for (uint32_t r = 0; am_ruleset_name(r); r++) {
        am_rules *rules = rules_of(am_ruleset_name(r));
        const char *table;
        ck_assert(am_rules_row_name(rules, "units", 1) && am_rules_row_name(rules, "weapons", 1));
        for (uint32_t t = 0; (table = am_rules_list(rules, AM_TABLES, t)); t++) {
            for (uint32_t c = 0; c < am_rules_column_count(rules, table); c++) {
                am_property column = {sizeof column};
                OK(am_rules_column(rules, table, c, &column, &error));
                HOLDS(*column.help && *column.rule, "%s is not described", column.name);
                for (am_id id = 1; id == 1 || am_rules_row_name(rules, table, id); id++) {
                    double value =
                        cell(rules, table, am_rules_row_name(rules, table, id), column.name);
                    HOLDS(value >= column.least && value <= column.most, "%s", column.name);
                }
            }
        }
    }
}
END_TEST

START_TEST(a_call_by_name_knows_its_inputs_and_outlives_its_rules)
{
    am_rules *rules = am_rules_new("heavy-fire", &error);
    am_call *call = am_call_new(rules, "shot", &error);
    am_rules_free(rules);
    am_resolver about = {sizeof about};
    am_property input = {sizeof input};
    am_outcome shot = {sizeof shot};
    OK(am_call_describe(call, &about, &error));
    ck_assert_str_eq(about.outcomes, "miss suppressed wounded killed");
    OK(am_call_input(call, 0, &input, &error));
    ck_assert(input.type == AM_ROW && input.required && strcmp(input.table, "units") == 0);

    OK(am_call_set_text(call, "unit", "officer", &error));
    FAILS(am_call_resolve(call, FACES(6), &shot, &error), AM_BAD_ARGUMENT, "a value for distance");
    FAILS(am_call_set(call, "cuver", 1, &error), AM_UNKNOWN_NAME, "did you mean \"cover\"");
    OK(am_call_set(call, "distance", 7, &error));
    OK(am_call_resolve(call, FACES(6), &shot, &error));
    ck_assert_str_eq(shot.name, "wounded");
    am_call_free(call);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, names_ignore_case_spaces_hyphens_and_underscores);
    tcase_add_test(tests, a_list_of_choices_is_whole_or_says_what_it_leaves_out);
    tcase_add_test(tests, an_unknown_name_gets_a_suggestion_or_the_list);
    tcase_add_loop_test(tests, a_length_may_carry_a_unit, 0, COUNT(lengths));
    tcase_add_test(tests, a_bad_value_is_refused_and_the_cell_is_kept);
    tcase_add_test(tests, a_new_row_and_an_edited_option_reach_the_resolvers);
    tcase_add_test(tests, a_game_keeps_the_rules_that_it_began_with);
    tcase_add_test(tests, every_column_describes_itself_and_holds_its_cells);
    tcase_add_test(tests, a_call_by_name_knows_its_inputs_and_outlives_its_rules);
}
