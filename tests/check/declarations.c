/* Reading a declaration: what it describes, and what each mistake in one is told as. */
#include "raid.h"

static am_rules *raid_rules(void)
{
    am_script *script = new_script();
    OK(declare_raid(script, raid_text, NULL));
    return kept(am_script_rules(script, "raid", &error), (void (*)(void *))am_rules_free);
}

START_TEST(a_declared_ruleset_describes_itself)
{
    am_rules *rules = raid_rules();
    am_look look = {sizeof look};
    SAME_TEXT(am_rules_name(rules), "raid");
    ck_assert(cell(rules, "units", "sniper", "range") == 30);
    ck_assert(cell(rules, "units", "trooper", "hits") == 2);
    ck_assert(cell(rules, "terrain", "gravel", "cost") == 2);
    ck_assert(cell(rules, "terrain", "gravel", "noisy") == 1);
    ck_assert(cell(rules, "terrain", "rough", "noisy") == 0);
    ck_assert(cell(rules, "options", NULL, "turn_limit") == 12);
    ck_assert(am_rules_weapon(rules, "scope") == 2 && am_rules_unit(rules, "sniper") == 2);
    CONTAINS(am_rules_sentence(rules, "RA-2", &error), "as many wounds");
    OK(am_rules_look(rules, "sniper", &look, &error));
    SAME_TEXT(look.figure, "binoculars");
    SAME_TEXT(look.price_text, "3 points");
    CONTAINS(kept_text(am_rules_json(rules, &error)), "fills the gun");
}
END_TEST

START_TEST(a_script_gives_its_first_ruleset_with_no_name)
{
    am_script *script = new_script();
    ck_assert(!am_script_rules(script, NULL, &error) && error.status == AM_BAD_ARGUMENT);
    OK(declare_raid(script, raid_text, NULL));
    am_rules *rules = kept(am_script_rules(script, NULL, &error), (void (*)(void *))am_rules_free);
    SAME_TEXT(am_rules_name(rules), "raid");
}
END_TEST

START_TEST(a_value_says_what_it_refers_to)
{
    am_script *script = new_script();
    am_value value = {sizeof value};
    OK(declare_raid(script, raid_text, NULL));
    am_game *game =
        kept_game(am_scenario_read(raid_scenario, strlen(raid_scenario), NULL, 1, script, &error));
    OK(am_game_get(game, AM_OF_PIECE, 1, "gun", &value, &error));
    SAME_TEXT(value.table, "weapons");
    OK(am_game_get(game, AM_OF_PIECE, 1, "foe", &value, &error));
    SAME_TEXT(value.table, "piece");
    OK(am_game_get(game, AM_OF_PIECE, 1, "ammo", &value, &error));
    ck_assert(!value.table);
}
END_TEST

static const struct {
    const char *these, *those, *told;
} mistakes[] = {
    {"name: raid", "name: one-page", ":1:7: the ruleset \"one-page\" exists already"},
    {"name: raid", "name: a raid", ":1:7: \"a raid\" cannot name a ruleset"},
    {"name: raid", "name: raid\nextends: two-page", ":2:10: "},
    {"name: raid", "name: raid\nextends: one-page", "keeps its turn"},
    {"name: raid", "name: raid\nsides: 3", "more than 2 sides has no groups"},
    {"turn_limit: 12", "turn_limit: 0", ":3:15: turn_limit must be from 1"},
    {"turn_limit: 12", "measure: cm", ":3:3: the measure is a scenario's"},
    {"type: length", "type: lenght", ":4:17: "},
    {"most: 6", "most: 1", ":6:36: most must be from 2"},
    {"most: 6", "most: 6, default: 7", "need must be from 2 to 6"},
    {"most: 6}", "most: 6}, owner: units", "owner cannot be a row of units"},
    {"noisy: flag", "noisy: {type: flag, most: 1}", "only a number has a least"},
    {"noisy: flag", "noisy: piece", ":8:20: only state can be a piece"},
    {"noisy: flag", "like: flag", "every row has a \"like\""},
    {"noisy: flag", "cost: flag", "the column \"cost\" exists already"},
    {"move: 6, ", "", ":12:5: "},
    {"gun: scope", "gun: scoop", "did you mean \"scope\"?"},
    {"fatal_at: hits", "fatal_at: hitz", "did you mean \"hits\"?"},
    {"fatal_at: hits", "fatal_at: move", "fatal_at needs the type integer"},
    {"ammo: {most: 2,", "ammo: {fatal_at: 2,", "its own way to count wounds"},
    {"foe: piece", "points: flag", "the state \"points\" exists already"},
    {"noise: {least: -5, most: 1000}", "a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {}",
     "has room for 26"},
    {"[steady, shaken]", "[steady, steady]", "the word \"steady\" exists already"},
    {"{actor} reloads", "{acter} reloads", "did you mean \"actor\"?"},
    {"{actor} reloads", "{actor reloads", "must be closed"},
    {"reloaded:", "killed:", "the event \"killed\" exists already"},
    {"{gun} at", "{weapon} at", ":34:11: "},
    {"    outcomes: [miss, hit]\n", "", "\"outcomes\" is missing"},
    {"points: 2}", "points: 101}", "points must be from 0 to 100"},
    {"points: 2}", "points: 2, activations: hits}", "must be a number or an option"},
    {"reach: range", "reach: rnage", "did you mean \"range\"?"},
    {"cost: 2", "phase: fire", "\"phase\" is only for a turn that has phases"},
    {"cost: 2", "by: group", "needs groups that are activated together"},
    {"cost: 2", "then: pass", "only for a ruleset that extends"},
    {"help: fills the gun", "allowance: 3", "a ruleset has one move"},
    {"help: fills the gun", "reach: 3", "\"reach\" is only for"},
    {"  reload:", "  pass: {}\n  reload:", "the action \"pass\" exists already"},
    {"  reload:", "  dig: {}\n  reload:", ":41:3: the script gives no function actions.dig.apply"},
};

START_TEST(a_mistake_names_its_line_and_leaves_the_script_as_it_was)
{
    am_script *script = new_script();
    for (size_t i = 0; i < COUNT(mistakes); i++) {
        const char *text = altered(raid_text, mistakes[i].these, mistakes[i].those);
        HOLDS(declare_raid(script, text, NULL) == AM_BAD_FILE, "%s", mistakes[i].those);
        CONTAINS(error.message, mistakes[i].told);
        CONTAINS(error.message, "raid.yaml:");
        ck_assert_int_gt(error.line, 0);
    }
    OK(declare_raid(script, raid_text, NULL));
    FAILS(declare_raid(script, raid_text, NULL), AM_BAD_ARGUMENT, "is there already");
}
END_TEST

RULE(idles)
{
    return AM_OK;
}

START_TEST(a_function_must_have_a_place_and_the_right_type)
{
    am_script *script = new_script();
    FAILS(declare_raid(script, raid_text,
                       &(am_definition)DEFINED("actions.shot.apply", .rule = idles)),
          AM_UNKNOWN_NAME, "did you mean \"actions.shoot.apply\"?");
    FAILS(declare_raid(script, raid_text, &(am_definition)DEFINED("resolvers.shot", .rule = idles)),
          AM_BAD_ARGUMENT, "must set resolver or typed");
    FAILS(declare_raid(script, raid_text, &(am_definition)DEFINED("sees")), AM_BAD_ARGUMENT,
          "must set rule");
}
END_TEST

START_TEST(names_outlive_their_script_and_are_kept_once)
{
    const char *first = am_rules_name(raid_rules());
    release_kept();
    SAME_TEXT(first, "raid");
    ck_assert_ptr_eq(am_rules_name(raid_rules()), first);
}
END_TEST

START_TEST(a_file_of_a_declared_game_needs_its_script)
{
    am_script *script = new_script();
    OK(declare_raid(script, raid_text, NULL));
    am_game *game =
        kept_game(am_scenario_read(raid_scenario, strlen(raid_scenario), NULL, 1, script, &error));
    char *save = kept_text(am_game_save(game, &error));
    ck_assert(same_hash(game, kept_game(am_save_read(save, strlen(save), script, &error))));
    ck_assert_ptr_null(am_save_read(save, strlen(save), NULL, &error));
    CONTAINS(error.message, "\"raid\"");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_declared_ruleset_describes_itself);
    tcase_add_test(tests, a_script_gives_its_first_ruleset_with_no_name);
    tcase_add_test(tests, a_value_says_what_it_refers_to);
    tcase_add_test(tests, a_mistake_names_its_line_and_leaves_the_script_as_it_was);
    tcase_add_test(tests, a_function_must_have_a_place_and_the_right_type);
    tcase_add_test(tests, names_outlive_their_script_and_are_kept_once);
    tcase_add_test(tests, a_file_of_a_declared_game_needs_its_script);
}
