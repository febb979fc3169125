/* GR-1: games that are measured in centimeters, and limits that are given in them. */
#include "scripting.h"

#include <ctype.h>

enum { TRIALS = 200 };

static am_game *read_text(const char *text)
{
    return am_scenario_read(text, strlen(text), NULL, 1, NULL, &error);
}

static const char metric[] =
    "ruleset: one-page\nfield: 120x90\nfirst: green\n"
    "options: {base_radius: 1.25}\ntables: {units: {rifleman: {range: 30, move: 15}}}\n"
    "terrain: [{kind: wall, at: [100, 80], size: [10, 2], height: 4}]\nsides:\n"
    "- {name: green, units: [{type: rifleman, at: [10, 10], count: 21, step: [5, 0]}]}\n"
    "- {name: tan, units: [{type: rifleman, at: [10, 40]}, {type: rifleman, at: [2in, 0.6m]}]}\n"
    "measure: cm\n";

static am_action parsed(const am_game *game, const char *order)
{
    am_action action = {sizeof action};
    OK(am_game_parse(game, order, &action, &error));
    return action;
}

START_TEST(bare_numbers_are_centimeters_and_structs_stay_in_inches)
{
    am_game *game = kept_game(read_text(metric));
    ck_assert_double_eq(piece_of(game, 1).at.x, 3.94);
    ck_assert_double_eq(piece_of(game, 21).at.x, 43.31); /* 110 cm: the steps do not drift */
    ck_assert(piece_of(game, 23).at.x == 2 && piece_of(game, 23).at.y == 23.62);
    ck_assert_double_eq(cell(am_game_rules(game), "units", "rifleman", "range"), 11.81);
    ck_assert_double_eq(cell(am_game_rules(game), "options", NULL, "base_radius"), 0.49);

    UNMADE(read_text(altered(metric, "120x90", "120x2")), AM_BAD_FILE, "from 2.54 to 25400 cm");
    UNMADE(read_text(altered(metric, "120x90", "4x3ft")), AM_BAD_FILE, "ambiguous");
    UNMADE(read_text(altered(metric, "120x90", "48x36in")), AM_BAD_FILE, "ambiguous");
    UNMADE(read_text(altered(metric, "measure: cm", "measure: mm")), AM_BAD_FILE, "centimeters");
    UNMADE(read_text(altered(metric, "{base_radius", "{measure: in, base_radius")), AM_BAD_FILE,
           "given twice");
    ck_assert(same_hash(game, kept_game(read_text(altered(metric, "120x90", "120x90cm")))));
    ck_assert(same_hash(game, kept_game(read_text(altered(metric, "e: cm", "e: Centimetres")))));
}
END_TEST

START_TEST(orders_events_and_refusals_are_in_centimeters)
{
    am_game *game = started(kept_game(read_text(metric)));
    char text[AM_TEXT_SIZE];
    REFUSED(game, SHOOT(1, 23), "OP-4");
    CONTAINS(error.message, " cm is out of range: the rifleman reaches 30");
    ROLL(game, SHOOT(1, 22), 1);
    CONTAINS(last_event(game, "shot").text, "rifleman at 30 cm needs");

    am_action move = parsed(game, "move 2 15,25");
    OK(am_game_spell(game, &move, text, sizeof text, &error));
    SAME_TEXT(text, "move 2 15,25");
    ck_assert_double_eq(parsed(game, "move 2 north 10").path[0].y, 7.88);
    ck_assert_double_eq(parsed(game, "move 2 north 2 in").path[0].y, 5.94);
    DO(game, &move);
    CONTAINS(last_event(game, "moved").text, "moves 15 cm to (15, 25)");
    OK(am_umpire_set_rule(game, "units", "rifleman", "range", "45", &error));
    CONTAINS(last_event(game, "umpire").text, "to 45 cm");

    am_game *again = kept_game(replayed(kept_text(am_game_log(game, &error)), NULL));
    ck_assert(same_hash(game, again) && same_hash(game, kept_game(reloaded(game))));
    CONTAINS(last_event(again, "moved").text, "moves 15 cm");
    CONTAINS(kept_text(am_game_save(game, &error)), "\"field\": [47.24, 35.43]");
}
END_TEST

START_TEST(a_scenario_is_written_back_in_centimeters)
{
    am_game *game = kept_game(read_text(metric));
    const char *text = kept_text(am_game_scenario(game, &error));
    CONTAINS(text, "measure: centimeters\n");
    CONTAINS(text, "field: [120, 90]");
    CONTAINS(text, "range: 30");
    CONTAINS(text, "at: [110, 10]");
    ck_assert(same_hash(game, kept_game(read_text(text))));
}
END_TEST

START_TEST(every_length_reads_back_from_its_text)
{
    am_rules *rules = rules_of("one-page");
    am_value value = {sizeof value};
    OK(am_rules_set_text(rules, "options", NULL, "measure", "cm", &error));
    for (int hundredths = 1; hundredths < 3000; hundredths++) {
        OK(am_rules_set(rules, "units", "rifleman", "range", hundredths / 100.0, &error));
        OK(am_rules_get(rules, "units", "rifleman", "range", &value, &error));
        OK(am_rules_set_text(rules, "units", "rifleman", "range", value.text, &error));
        HOLDS(cell(rules, "units", "rifleman", "range") == hundredths / 100.0, "%s", value.text);
    }
}
END_TEST

static void check_metric(const char *text)
{
    HOLDS(!strstr(text, "inch"), "%s", text);
    for (const char *at = text; (at = strstr(at, " in")); at++) {
        bool follows_number = at > text && isdigit((unsigned char)at[-1]);
        const char *next = at + 3;
        bool is_preposition = isalpha((unsigned char)*next) || strncmp(next, " cover", 6) == 0 ||
                              strncmp(next, " the ", 5) == 0 || strncmp(next, " range", 6) == 0;
        HOLDS(!follows_number || is_preposition, "%s", text);
    }
}

/* Each action of the menu, tried from every piece on every other, and over too long a path. */
static void check_refusals(const am_game *game)
{
    am_menu *menu = am_game_menu(game, &error);
    uint32_t pieces = summary_of(game).piece_count;
    for (uint32_t i = 0; i < am_menu_count(menu); i++) {
        am_action action = {sizeof action};
        OK(am_menu_get(menu, i, &action, &error));
        action.target = action.target ? 1 + below(pieces) : 0;
        action.path[0] = action.at = (am_point){below(48), below(36)};
        if (am_game_check(game, &action, &error))
            check_metric(error.message);
    }
    am_menu_free(menu);
}

static const char *const battles[] = {"kitchen-table",  "farmhouse",   "house",
                                      "breakout",       "mertons",     "eight-against-five",
                                      "british-ambush", "saku-island", "island-assault"};

START_TEST(no_text_of_a_metric_battle_speaks_of_inches)
{
    am_game *game = started(example(battles[_i], 3));
    uint32_t first = summary_of(game).event_count;
    seed_numbers(1);
    OK(am_umpire_set_rule(game, "options", NULL, "measure", "centimeters", &error));
    for (int step = 0; step < 15 && !summary_of(game).over; step++) {
        check_refusals(game);
        OK(am_game_play(game, 20, &error));
    }
    ck_assert_uint_gt(summary_of(game).event_count, first + 10);
    for (uint32_t i = 0; i < summary_of(game).event_count; i++)
        check_metric(event_at(game, i).text);

    const am_rules *rules = am_game_rules(game);
    const char *name;
    for (uint32_t i = 0; (name = am_rules_list(rules, AM_RESOLVERS, i)); i++) {
        am_resolver resolver = {sizeof resolver};
        am_call *call = am_call_new(rules, name, &error);
        OK(am_call_describe(call, &resolver, &error));
        am_call_free(call);
        check_metric(resolver.dice);
    }
}
END_TEST

/* Limits */

struct line {
    double x, y, east, north;
};

static struct line any_line(void)
{
    double way = below(36000) / 36000.0 * 2 * acos(-1);
    return (struct line){100 + below(5000) / 100.0, 100 + below(5000) / 100.0, cos(way), sin(way)};
}

static am_point inches_along(struct line line, double centimeters)
{
    return (am_point){(line.x + centimeters * line.east) / 2.54,
                      (line.y + centimeters * line.north) / 2.54};
}

/* A scenario in inches, whose lengths each say that they are centimeters. NULL if it is refused.
 * Green's 1 faces tan's 2 along the line, and tan's 3 is `beyond` him, if that is not 0. */
static am_game *apart(const char *ruleset, const char *more, const char *type, struct line line,
                      double far, double beyond)
{
    char text[1024];
    double third = beyond ? far + beyond : -80;
    snprintf(text, sizeof text,
             "ruleset: %s\nfield: [100, 100]\nfirst: green\n%s\nsides:\n"
             "- {name: green, units: [{type: %s, at: [%fcm, %fcm], facing: %f}]}\n"
             "- {name: tan, units: [{type: %s, at: [%fcm, %fcm]}, {type: %s, at: [%fcm, %fcm]}]}\n",
             ruleset, more, type, line.x, line.y, atan2(line.north, line.east) * 180 / acos(-1),
             type, line.x + far * line.east, line.y + far * line.north, type,
             line.x + third * line.east, line.y + third * line.north);
    am_game *game = read_text(text);
    return game ? started(kept_game(game)) : NULL;
}

static bool allows(const am_game *game, const am_action *action)
{
    return am_game_check(game, action, &error) == AM_OK;
}

static const struct {
    const char *ruleset, *type, *more;
} limits[] = {
    {"one-page", "rifleman", "tables: {units: {rifleman: {range: 30cm, move: 15cm}}}"},
    {"heavy-fire", "rifleman", "tables: {units: {rifleman: {range: 30cm, move: 15cm}}}"},
    {"efficiency-levels", "squad",
     "options: {range: 30cm}\ntables: {units: {squad: {move: 15cm}}}"},
    {"dice-allocation", "infantry",
     "options: {range: 30cm}\ntables: {units: {infantry: {move: 15cm}}}"},
};

START_TEST(a_range_and_a_move_include_their_own_value)
{
    const char *ruleset = limits[_i].ruleset, *type = limits[_i].type, *more = limits[_i].more;
    seed_numbers(32);
    for (int trial = 0; trial < TRIALS; trial++) {
        struct line line = any_line();
        am_game *game = apart(ruleset, more, type, line, 30, 0);
        HOLDS(allows(game, SHOOT(1, 2)), "%s", error.message);
        HOLDS(allows(kept_game(reloaded(game)), SHOOT(1, 2)), "reloaded: %s", error.message);
        HOLDS(!allows(apart(ruleset, more, type, line, 30.2, 0), SHOOT(1, 2)), "30.2 cm");
        HOLDS(allows(game, MOVE(1, inches_along(line, 15))), "%s", error.message);
        HOLDS(!allows(game, MOVE(1, inches_along(line, 15.2))), "15.2 cm");
        release_kept();
    }
}
END_TEST

static int killed_by(am_game *game, const am_action *action, am_dice *dice)
{
    OK(am_game_apply(game, action, dice, &error));
    return count_events(game, "killed");
}

START_TEST(so_do_close_range_blasts_contact_and_bases)
{
    const char *more = "options: {base_radius: 12.5mm, contact_gap: 3mm, blast_radius: 10cm}\n"
                       "tables: {units: {rifleman: {range: 30cm}, grenadier: {range: 30cm}}}";
    seed_numbers(33);
    for (int trial = 0; trial < TRIALS; trial++) {
        struct line line = any_line();
        for (int over = 0; over < 2; over++) {
            double extra = 0.2 * over;
            am_game *game = apart("one-page", more, "rifleman", line, 15 + extra, 0);
            HOLDS(killed_by(game, SHOOT(1, 2), FACES(5)) == !over, "close range, %d", over);
            game = apart("one-page", more, "grenadier", line, 20, 10 + extra);
            HOLDS(killed_by(game, SHOOT(1, 2), over ? FACES(6) : FACES(6, 6)) == 2 - over, "blast");
            game = apart("one-page", more, "rifleman", line, 2.8 + extra, 0);
            HOLDS(allows(game, ORDER("fight", 1, 2)) == !over, "contact, %d", over);
            game = apart("one-page", more, "rifleman", line, 2.5 - extra, 0);
            HOLDS((game == NULL) == over, "overlap, %d", over);
        }
        release_kept();
    }
}
END_TEST

START_TEST(inches_have_no_slack_and_nor_has_an_old_log)
{
    const char *green = "[{type: rifleman, at: [10, 10], name: 30cm}]";
    const char *tan = "[{type: rifleman, at: [10, 21.82]}]";
    am_game *inches =
        started(laid_out("one-page", "tables: {units: {rifleman: {range: 11.81}}}", green, tan));
    am_game *game =
        started(laid_out("one-page", "tables: {units: {rifleman: {range: 30cm}}}", green, tan));
    ck_assert(same_hash(inches, game));
    REFUSED(inches, SHOOT(1, 2), "OP-4");
    LEGAL(game, SHOOT(1, 2));
    LEGAL(started(kept_game(read_text(kept_text(am_game_scenario(game, &error))))), SHOOT(1, 2));

    OK(am_umpire_set_rule(inches, "units", "rifleman", "range", "30cm", &error));
    LEGAL(inches, SHOOT(1, 2));
    const char *log = kept_text(am_game_log(inches, &error));
    LEGAL(kept_game(replayed(log, NULL)), SHOOT(1, 2));
    REFUSED(kept_game(replayed(altered(log, "\"revision\": 2", "\"revision\": 1"), NULL)),
            SHOOT(1, 2), "OP-4");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, bare_numbers_are_centimeters_and_structs_stay_in_inches);
    tcase_add_test(tests, orders_events_and_refusals_are_in_centimeters);
    tcase_add_test(tests, a_scenario_is_written_back_in_centimeters);
    tcase_add_test(tests, every_length_reads_back_from_its_text);
    tcase_add_loop_test(tests, no_text_of_a_metric_battle_speaks_of_inches, 0, COUNT(battles));
    tcase_add_loop_test(tests, a_range_and_a_move_include_their_own_value, 0, COUNT(limits));
    tcase_add_test(tests, so_do_close_range_blasts_contact_and_bases);
    tcase_add_test(tests, inches_have_no_slack_and_nor_has_an_old_log);
}
