/* The greedy bot in Dirt Bombs: what it buys, how it goes about each goal, and set positions in
 * which one action is plainly right. */
#include "dirt_bombs.h"
#include "drills.h"

#define ROOMS                                                                                      \
    "areas:\n"                                                                                     \
    "  - {name: west, at: [15, 24], size: [30, 48]}\n"                                             \
    "  - {name: middle, at: [50, 24], size: [30, 48]}\n"                                           \
    "  - {name: east, at: [85, 24], size: [30, 48]}\n"
#define NO_INCOME "options: {reinforcing: no}\n"

enum { SEEDS = 12 };

static am_game *opened(const char *more, const char *sides, uint64_t seed)
{
    char text[2048];
    snprintf(text, sizeof text, "ruleset: dirt-bombs\nfield: [100, 48]\n" ROOMS "%s\nsides: [%s]\n",
             more, sides);
    am_game *game = am_scenario_read(text, strlen(text), "war", seed, NULL, &error);
    MADE(game);
    return kept_game(game);
}

static am_game *war(const char *more, uint64_t seed)
{
    return opened(more, "{name: green, home: west}, {name: tan, home: east}", seed);
}

/* Greedy plays green, and tan holds still, until that turn is over. */
static am_game *play_turns(am_game *game, uint32_t turns)
{
    OK(am_game_set_bot(game, TAN, "hold", &error));
    while (!summary_of(game).over && summary_of(game).turn <= turns)
        OK(am_game_play(game, 1, &error));
    return game;
}

static am_game *shopped(am_game *game)
{
    for (started(game); strcmp(summary_of(game).phase, "buying") == 0;)
        OK(am_game_play(game, 1, &error));
    return game;
}

static int owned(const am_game *game, am_id side, const char *type)
{
    int count = 0;
    for (am_id id = 1; id <= summary_of(game).piece_count; id++)
        count += piece_of(game, id).side == side && strcmp(piece_of(game, id).type, type) == 0;
    return count;
}

static double apart(const am_game *game, am_id a, am_id b)
{
    am_point from = piece_of(game, a).at, to = piece_of(game, b).at;
    return hypot(from.x - to.x, from.y - to.y);
}

START_TEST(it_buys_another_army_for_another_seed)
{
    const char *types[] = {"lmg", "bazooka", "jeep", "tank", "mortar", "jet"};
    int first[COUNT(types)], changes = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        am_game *game = shopped(war("options: {funds: 2500, spotted_fire: yes}", seed));
        bool differs = false;
        for (size_t i = 0; i < COUNT(types); i++) {
            int count = owned(game, GREEN, types[i]);
            first[i] = seed ? first[i] : count;
            differs |= count != first[i];
        }
        changes += differs;
    }
    ck_assert_int_gt(changes, SEEDS / 2);
}
END_TEST

/* The opening purchases on a field of that length, with a home at each end. */
static am_game *shopped_for(int length, const char *options, const char *green, uint64_t seed)
{
    char text[1024];
    snprintf(text, sizeof text,
             "ruleset: dirt-bombs\nfield: [%d, %d]\noptions: {%s}\n"
             "areas: [{name: west, at: [6, 6], size: [12, 12]},"
             " {name: east, at: [%d, 6], size: [12, 12]}]\n"
             "sides: [{name: green, home: west, %s}, {name: tan, home: east}]\n",
             length, length / 2, options, length - 6, green);
    am_game *game = am_scenario_read(text, strlen(text), "war", seed, NULL, &error);
    MADE(game);
    return shopped(kept_game(game));
}

/* As priced, a shotgun beats a blade, and two snipers beat one who drops. The last two have no gun
 * and no seat. Each is bought once the box or the table gives a reason. */
static const struct {
    const char *type, *edit;
} bad_buys[] = {
    {"melee", "melee: {stock: 5}"},
    {"paratrooper-sniper", "paratrooper-sniper: {stock: 5}"},
    {"supply-truck", "supply-truck: {seats: 2}, motorcycle: {cost: 900}"},
    {"half-track", "half-track: {turret: tank-cannon}"},
};

START_TEST(it_buys_from_the_whole_list)
{
    static const struct {
        int length;
        const char *options, *green;
    } wars[] = {
        {24, "funds: 2000, spotted_fire: yes", ""},
        {100, "funds: 1500", ""},
        {100, "funds: 3000, spotted_fire: yes, goal: flag", ""},
        {100, "funds: 3000, spotted_fire: yes", "victory: {survive: 9}"},
        {240, "funds: 3000, spotted_fire: yes", ""},
    };
    static char bought[1 << 16] = "+";
    const am_rules *rules = am_game_rules(war("", 0));
    for (uint64_t n = 0; n < 8 * COUNT(wars); n++) {
        size_t w = n % COUNT(wars);
        am_game *game = shopped_for(wars[w].length, wars[w].options, wars[w].green, n);
        for (am_id id = 1; id <= summary_of(game).piece_count; id++)
            snprintf(bought + strlen(bought), sizeof bought - strlen(bought), "%s+",
                     piece_of(game, id).type);
    }
    const char *type;
    for (am_id row = 1; (type = am_rules_row_name(rules, "units", row)); row++) {
        char word[AM_WORD_SIZE + 2];
        bool is_bad = false;
        for (size_t i = 0; i < COUNT(bad_buys); i++)
            is_bad |= strcmp(type, bad_buys[i].type) == 0;
        snprintf(word, sizeof word, "+%s+", type);
        HOLDS(is_bad || strstr(bought, word), "no %s was bought", type);
    }
}
END_TEST

START_TEST(it_buys_the_rest_when_they_are_worth_it)
{
    char edit[256];
    snprintf(edit, sizeof edit, "options: {spotted_fire: yes}\ntables: {units: {%s}}",
             bad_buys[_i].edit);
    am_game *game = shopped(war(edit, 1));
    ck_assert_int_gt(owned(game, GREEN, bad_buys[_i].type) + owned(game, TAN, bad_buys[_i].type),
                     0);
}
END_TEST

START_TEST(only_a_defender_buys_turrets_for_a_long_field)
{
    int works = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        am_game *game =
            shopped_for(240, "spotted_fire: yes", _i ? "task: {defend: west}" : "", seed);
        works += owned(game, GREEN, "explosive-turret") + owned(game, GREEN, "machine-gun-turret");
    }
    ck_assert_int_eq(works > 0, _i);
}
END_TEST

START_TEST(it_follows_an_edited_table)
{
    const char *edit =
        "options: {spotted_fire: yes}\ntables: {units: {tank: {cost: 20}, jeep: {cost: 900}}}";
    am_game *game = shopped(war(edit, 1));
    ck_assert_int_gt(owned(game, GREEN, "tank"), 5);
    ck_assert_int_eq(owned(game, GREEN, "jeep"), 0);
}
END_TEST

/* DB-29 */
START_TEST(it_buys_what_can_harm_the_enemy)
{
    int bazookas[2] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (int flies = 0; flies < 2; flies++) {
            char sides[256];
            snprintf(
                sides, sizeof sides,
                "{name: green, home: west}, {name: tan, home: east, units: [{type: %s, count: 4}]}",
                flies ? "jet" : "rifle");
            am_game *game =
                shopped(opened("options: {reinforcing: no, spotted_fire: yes}", sides, seed));
            bazookas[flies] += owned(game, GREEN, "bazooka");
        }
    }
    ck_assert_int_gt(bazookas[1], 2 * bazookas[0] + SEEDS);
}
END_TEST

START_TEST(it_beats_the_rush_bot_with_the_same_funds)
{
    int wins = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        am_game *game =
            war(_i ? "options: {funds: 800}" : "options: {funds: 800, spotted_fire: yes}", seed);
        wins += played(game, "greedy", "rush").winner == GREEN;
    }
    ck_assert_int_gt(wins, 2 * SEEDS / 3);
}
END_TEST

/* Nothing of green's can harm the truck, and tan's leader is away from home. */
static am_game *raid(const char *goal)
{
    char more[128];
    snprintf(more, sizeof more,
             "turn_limit: 40\noptions: {goal: %s, reinforcing: no, leaderless_sides_leave: no}",
             goal);
    return opened(more,
                  "{name: green, home: west, units: [{type: leader, at: [5, 5]},"
                  " {type: officer, at: [20, 10], count: 2, step: [0, 4]}]},"
                  "{name: tan, home: east, units: [{type: leader, at: [68, 46]},"
                  " {type: supply-truck, at: [95, 44]}]}",
                  1);
}

START_TEST(it_wins_by_holding_every_area)
{
    am_game *game = raid("areas");
    am_summary end = played(game, "greedy", "hold");
    ck_assert_int_eq(end.winner, GREEN);
    SAME_TEXT(end.ending, "goal");
}
END_TEST

START_TEST(it_wins_by_taking_the_flag)
{
    am_game *game = raid("flag");
    ck_assert_int_eq(played(game, "greedy", "hold").winner, GREEN);
    ck_assert_int_eq(count_events(game, "claimed"), 1);
    CONTAINS(last_event(game, "claimed").text, "east");
}
END_TEST

START_TEST(it_leaves_ground_alone_that_brings_nothing)
{
    am_game *game = raid("exterminate");
    played(game, "greedy", "hold");
    ck_assert_int_eq(count_events(game, "claimed"), 0);
}
END_TEST

START_TEST(it_takes_an_area_for_its_income)
{
    am_game *game = opened(
        "options: {spotted_fire: yes}",
        "{name: green, home: west,"
        " units: [{type: leader, at: [5, 5]}, {type: officer, at: [30, 24]}]},"
        "{name: tan, units: [{type: leader, at: [99, 47]}, {type: supply-truck, at: [95, 5]}]}",
        1);
    play_turns(started(game), 5);
    CONTAINS(last_event(game, "claimed").text, "middle");
}
END_TEST

START_TEST(a_paratrooper_lands_where_he_lives_to_fire)
{
    am_game *game = started(laid_out(
        "dirt-bombs", NO_INCOME, "[{type: paratrooper-sniper}, {type: leader, at: [1, 1]}]",
        "[{type: leader, at: [90, 90]}, {type: smg, at: [85, 90], facing: west},"
        " {type: smg, at: [90, 85], facing: south}]"));
    OK(am_game_set_bot(game, TAN, "rush", &error));
    while (!count_events(game, "shot") && !summary_of(game).over)
        OK(am_game_play(game, 1, &error));
    ck_assert_int_eq(count_events(game, "dropped"), 1);
    ck_assert_int_eq(last_event(game, "shot").actor, 1);
}
END_TEST

/* DB-33: tan has no gun in the east, but can put new men down there. */
START_TEST(a_paratrooper_keeps_clear_of_ground_where_the_enemy_can_reinforce)
{
    am_game *game = opened(_i ? "" : NO_INCOME,
                           "{name: green, home: west, units: [{type: leader, at: [5, 5]},"
                           " {type: paratrooper-smg}]},"
                           "{name: tan, home: east, units: [{type: leader, at: [95, 24]},"
                           " {type: supply-truck, at: [95, 44]}]}",
                           1);
    ck_assert_int_eq(count_events(play_turns(started(game), 1), "dropped"), 1);
    ck_assert_int_eq(piece_of(game, 2).at.x < 50, _i);
}
END_TEST

START_TEST(a_man_rides_only_a_long_way)
{
    am_game *game = skirmish(
        NO_INCOME, "{type: shotgun, at: [10, 10]}, {type: apc, at: [10, 12], facing: east}",
        _i ? "{type: melee, at: [95, 10]}" : "{type: melee, at: [28, 10]}");
    play_turns(game, 2);
    ck_assert_int_eq(count_events(game, "boarded"), _i);
    ck_assert_int_eq(count_events(game, "got-out"), 0);
}
END_TEST

START_TEST(a_passenger_gets_out_to_fight)
{
    am_game *game = started(
        laid_out("dirt-bombs", NO_INCOME,
                 "[{type: smg, at: [10, 50]}, {type: motorcycle, at: [10, 51.5], facing: east},"
                 " {type: leader, at: [1, 1]}]",
                 "[{type: leader, at: [95, 50]}]"));
    play_turns(game, 12);
    ck_assert_int_eq(count_events(game, "boarded"), 1);
    ck_assert_int_eq(count_events(game, "got-out"), 1);
    ck_assert_int_eq(summary_of(game).winner, GREEN);
}
END_TEST

/* DB-35 */
START_TEST(the_leader_sits_out_a_sniper_in_his_car)
{
    am_game *game = started(
        laid_out("dirt-bombs", NO_INCOME,
                 "[{type: leader, at: [20, 20]}, {type: motorcycle, at: [10, 20], facing: east}]",
                 "[{type: sniper, at: [50, 20], facing: west}, {type: leader, at: [99, 99]}]"));
    play_turns(game, 4);
    ck_assert_int_eq(count_events(game, "boarded"), 1);
    HEALTH(game, 1, '-');
}
END_TEST

/* DB-27 */
START_TEST(the_leader_gets_under_a_roof_from_mortars)
{
    am_game *game = started(
        laid_out("dirt-bombs", NO_INCOME "terrain: [{kind: roof, at: [20, 27], size: [8, 8]}]",
                 "[{type: leader, at: [20, 20]}, {type: melee, at: [50, 1]}]",
                 "[{type: mortar, at: [90, 90]}, {type: radio-operator, at: [92, 90]}, {type: "
                 "leader, at: [99, 99]}]"));
    play_turns(game, 4);
    HEALTH(game, 1, '-');
    ck_assert_double_gt(piece_of(game, 1).at.y, 23);
}
END_TEST

START_TEST(it_buys_a_radio_with_its_mortars_and_calls_their_fire)
{
    am_game *game = play_turns(started(war("", 1)), 2);
    ck_assert_int_gt(owned(game, GREEN, "mortar"), 0);
    ck_assert_int_gt(owned(game, GREEN, "radio-operator"), 0);
    bool called = false;
    for (uint32_t i = 0; i < summary_of(game).event_count; i++)
        called |= strstr(event_at(game, i).text, "green mortar") &&
                  strstr(event_at(game, i).text, "lobs");
    ck_assert(called);
}
END_TEST

START_TEST(men_spread_out_only_under_shells)
{
    am_game *game =
        skirmish(NO_INCOME, "{type: smg, at: [10, 10], count: 2, step: [0, 1.2]}",
                 _i ? "{type: mortar, at: [90, 10]}, {type: radio-operator, at: [92, 10]}"
                    : "{type: mortar, at: [90, 10]}");
    while (summary_of(game).side == GREEN)
        OK(am_game_play(game, 1, &error));
    ck_assert_int_eq(apart(game, 1, 2) > 3, _i);
}
END_TEST

START_TEST(it_walks_round_mines_and_wire)
{
    am_game *game = started(laid_out(
        "dirt-bombs", NO_INCOME, "[{type: shotgun, at: [10, 50]}, {type: leader, at: [1, 1]}]",
        _i ? "[{type: leader, at: [40, 50]}, {type: landmine, at: [17, 50]}]"
           : "[{type: leader, at: [40, 50]}, {type: barbed-wire, at: [17, 50], facing: north}]"));
    play_turns(game, 4);
    ck_assert_int_eq(count_events(game, "wire") + count_events(game, "blast"), 0);
    ck_assert_double_gt(piece_of(game, 1).at.x, 20);
}
END_TEST

static const struct {
    const char *green, *tan, *event;
} errands[] = {
    {"{type: rifle, at: [16, 10]}, {type: medic, at: [10, 10]}, {type: medic-kit, at: [10, 11]}",
     "melee", "healed"},
    {"{type: tank, at: [18, 10]}, {type: engineer, at: [10, 10]}, {type: tool-box, at: [10, 11]}",
     "melee", "repaired"},
    {"{type: minesweeper, at: [24, 10]}", "landmine", "cleared"},
    {"{type: engineer, at: [24, 10]}, {type: tool-box, at: [24, 11]}", "tank-barrier", "cleared"},
};

START_TEST(a_man_with_a_trade_goes_and_plies_it)
{
    char tan[64];
    snprintf(tan, sizeof tan, "{type: %s, at: [30, %d]}", errands[_i].tan, _i < 2 ? 90 : 10);
    am_game *game = skirmish(NO_INCOME, errands[_i].green, tan);
    if (_i < 2)
        OK(am_umpire_wound(game, 1, 1, 0, &error));
    ck_assert_int_eq(count_events(play_turns(game, 3), errands[_i].event), 1);
}
END_TEST

/* The tests above have it drop, ride and ply each trade. */
START_TEST(it_uses_every_other_action_in_a_war)
{
    const char *const actions[] = {"buy",   "place", "place-leader", "move",
                                   "shoot", "pass",  "end-phase"};
    char words[256] = " drop board leave heal repair sweep clear ";
    am_game *game = NULL;
    for (size_t i = 0; i < COUNT(actions); i++) {
        game = started(war("options: {funds: 400}", 1));
        HOLDS(times_chosen(game, actions[i], 2), "it does not %s", actions[i]);
        ADD_WORD(words, actions[i]);
    }
    has_only_these_actions(game, words);
}
END_TEST

START_TEST(three_sides_buy_deploy_and_fight_to_a_win)
{
    am_game *game =
        opened("options: {funds: 600, spotted_fire: yes}",
               "{name: green, home: west}, {name: tan, home: east}, {name: gray, home: middle}", 1);
    OK(am_game_play(started(game), 0, &error));
    ck_assert_int_ne(summary_of(game).winner, 0);
    ck_assert_int_eq(count_events(game, "side-out"), 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, it_buys_another_army_for_another_seed);
    tcase_add_test(tests, it_buys_from_the_whole_list);
    tcase_add_loop_test(tests, it_buys_the_rest_when_they_are_worth_it, 0, COUNT(bad_buys));
    tcase_add_loop_test(tests, only_a_defender_buys_turrets_for_a_long_field, 0, 2);
    tcase_add_test(tests, it_follows_an_edited_table);
    tcase_add_test(tests, it_buys_what_can_harm_the_enemy);
    tcase_add_loop_test(tests, it_beats_the_rush_bot_with_the_same_funds, 0, 2);
    tcase_add_test(tests, it_wins_by_holding_every_area);
    tcase_add_test(tests, it_wins_by_taking_the_flag);
    tcase_add_test(tests, it_leaves_ground_alone_that_brings_nothing);
    tcase_add_test(tests, it_takes_an_area_for_its_income);
    tcase_add_test(tests, a_paratrooper_lands_where_he_lives_to_fire);
    tcase_add_loop_test(tests, a_paratrooper_keeps_clear_of_ground_where_the_enemy_can_reinforce, 0,
                        2);
    tcase_add_loop_test(tests, a_man_rides_only_a_long_way, 0, 2);
    tcase_add_test(tests, a_passenger_gets_out_to_fight);
    tcase_add_test(tests, the_leader_sits_out_a_sniper_in_his_car);
    tcase_add_test(tests, the_leader_gets_under_a_roof_from_mortars);
    tcase_add_test(tests, it_buys_a_radio_with_its_mortars_and_calls_their_fire);
    tcase_add_loop_test(tests, men_spread_out_only_under_shells, 0, 2);
    tcase_add_loop_test(tests, it_walks_round_mines_and_wire, 0, 2);
    tcase_add_loop_test(tests, a_man_with_a_trade_goes_and_plies_it, 0, COUNT(errands));
    tcase_add_test(tests, it_uses_every_other_action_in_a_war);
    tcase_add_test(tests, three_sides_buy_deploy_and_fight_to_a_win);
}
