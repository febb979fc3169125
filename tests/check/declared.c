/* Playing a declared game: its actions, its odds, its bots, and rules that go wrong. */
#include "invariants.h"
#include "raid.h"

#define TROOPER(place) "{type: trooper, at: " place "}"
#define ONE(place) "units: [" TROOPER(place) "]"
#define BOMB(actor, ...) ORDER("bomb", actor, .has_at = true, .at = {__VA_ARGS__})
#define WALL "terrain: [{kind: wall, at: [10, 19], size: [6, 0.5]}]"

static am_script *raid_with(const char *name, am_rule_function *function)
{
    am_script *script = new_script();
    OK(declare_raid(script, raid_text,
                    name ? &(am_definition)DEFINED(name, .rule = function) : NULL));
    return script;
}

static am_game *duel_under(const am_script *script, const char *more)
{
    return declared_game(script, "raid", more, ONE("[10, 10]"), ONE("[10, 20]"));
}

static am_game *raid(const am_script *script, uint64_t seed)
{
    return kept_game(
        am_scenario_read(raid_scenario, strlen(raid_scenario), NULL, seed, script, &error));
}

START_TEST(a_shot_is_explained_with_its_need_and_each_modifier)
{
    am_game *game = duel_under(raid_with(NULL, NULL), WALL);
    am_gauge gauge = {sizeof gauge};
    ROLL(game, SHOOT(1, 2), 4);
    SAME_TEXT(last_event(game, "shot").text,
              "green trooper 1 fires at tan trooper 2: carbine at 10 in into cover needs 4: "
              "rolled 4 -1 for cover = 3, miss [RA-1]");
    ROLL(game, SHOOT(1, 2), 5);
    ck_assert(piece_of(game, 2).wounds == 1 && fact(game, AM_OF_PIECE, 2, "foe") == 1);
    OK(am_game_gauge(game, AM_OF_PIECE, 2, 0, &gauge, &error));
    SAME_TEXT(gauge.text, "1 of 2 hit points");

    DO(game, PASS(2));
    REFUSED(game, SHOOT(1, 2), "RA-1");
    CONTAINS(error.message, "there is no ammo left");
    DO(game, ORDER("reload", 1));
    ROLL(game, SHOOT(1, 2), 6);
    am_event death = last_event(game, "killed");
    SAME_TEXT(death.rule, "RA-2");
    SAME_TEXT(event_at(game, death.cause).kind, "shot");
    ck_assert(summary_of(game).winner == GREEN && piece_of(game, 1).kills == 1);
}
END_TEST

START_TEST(the_odds_of_whole_attacks_count_hit_points)
{
    am_game *game = duel_under(raid_with(NULL, NULL), "");
    am_action twice[] = {*SHOOT(1, 2), *SHOOT(1, 2)};
    SAME_TEXT(odds_text(kept_odds(am_game_odds(game, twice, &error))), "miss 1/2, hit 1/2");
    SAME_TEXT(odds_text(kept_odds(am_game_attack_odds(game, twice, 2, "target-lost", &error))),
              "0 3/4, 1 1/4");
    SAME_TEXT(odds_text(kept_odds(am_game_attack_odds(game, twice, 2, "harm", &error))),
              "0 1/4, 1 1/2, 2 1/4");
    game = declared_game(raid_with(NULL, NULL), "raid", "", ONE("[10, 10]"), ONE("[10, 16]"));
    UNMADE(am_game_odds(game, BOMB(1, 10, 16), &error), AM_BAD_ARGUMENT, "the whole attack");
}
END_TEST

static am_status aimed(IDLE void *user, am_call *call, am_error *own)
{
    return am_call_add_modifier(call, 2, "aiming", NULL, own);
}

START_TEST(house_rules_reach_a_declared_resolver)
{
    am_script *script = raid_with(NULL, NULL);
    OK(am_script_modify(script, "shot", aimed, NAMED("aimed"), &error));
    am_game *game = duel_under(script, WALL);
    SAME_TEXT(odds_text(kept_odds(am_game_odds(game, SHOOT(1, 2), &error))), "miss 1/3, hit 2/3");
    ROLL(game, SHOOT(1, 2), 3);
    CONTAINS(last_event(game, "shot").text, "rolled 3 -1 for cover +2 for aiming");
}
END_TEST

START_TEST(gr_18_reach_sight_and_the_move_are_checked_as_declared)
{
    am_game *game = declared_game(
        raid_with(NULL, NULL), "raid", "terrain: [{kind: obstacle, at: [15, 10], size: [2, 4]}]",
        "units: [" TROOPER("[10, 10]") ", " TROOPER("[1, 1]") "]",
        "units: [" TROOPER("[20, 10]") ", " TROOPER("[10, 28]") ", " TROOPER("[8, 28.5]") "]");
    LEGAL(game, SHOOT(1, 4));
    REFUSED(game, SHOOT(1, 5), "RA-1");
    CONTAINS(error.message, "reaches 18");
    REFUSED(game, SHOOT(1, 3), "RA-1");
    CONTAINS(error.message, "cannot see");
    REFUSED(game, SHOOT(1, 2), "RA-1");
    CONTAINS(error.message, "not an enemy");
    REFUSED(game, BOMB(1, 10, 18.1), "RA-3");
    REFUSED(game, BOMB(2, -1, 1), "RA-3");
    REFUSED(game, MOVE(1, {10, 16.1}), "GR-18");
    REFUSED(game, MOVE(1, {15, 10}), "GR-18");
    REFUSED(game, MOVE(2, {-1, 1}), "GR-18");
    DO(game, MOVE(1, {10, 16}));
    REFUSED(game, BOMB(1, 10, 20), "RA-3");
    CONTAINS(error.message, "costs 2 points");
}
END_TEST

START_TEST(gr_18_a_forced_move_stops_where_there_is_no_room)
{
    am_game *game = declared_game(raid_with(NULL, NULL), "raid", "", ONE("[10, 7]"),
                                  "units: [" TROOPER("[11, 1]") ", " TROOPER("[9, 1]") ", " TROOPER(
                                      "[6, 1]") ", " TROOPER("[10, 0.1]") "]");
    ROLL(game, BOMB(1, 10, 1), 4, 5, 6);
    ck_assert(piece_of(game, 2).at.x == 14 && piece_of(game, 2).at.y == 1);
    ck_assert(piece_of(game, 3).at.x >= 6.98 && piece_of(game, 3).at.x < 7.2);
    ck_assert(piece_of(game, 5).at.y == 0 && piece_of(game, 4).wounds == 0);
    ck_assert(fact(game, AM_OF_SIDE, GREEN, "bombs") == 0 &&
              fact(game, AM_OF_SIDE, TAN, "bombs") == 1);
}
END_TEST

START_TEST(too_few_of_a_players_dice_change_nothing)
{
    am_game *game = declared_game(raid_with(NULL, NULL), "raid", "", ONE("[10, 10]"),
                                  "units: [" TROOPER("[11, 15]") ", " TROOPER("[9, 15]") "]");
    struct hash before = hash_of(game);
    ck_assert_int_eq(am_game_apply(game, BOMB(1, 10, 15), FACES(6), &error), AM_NEED_DICE);
    SAME_TEXT(hash_of(game).hex, before.hex);
    ROLL(game, BOMB(1, 10, 15), 6, 1);
    OK(am_game_undo(game, 1, &error));
    SAME_TEXT(hash_of(game).hex, before.hex);
}
END_TEST

RULE(breaks_halfway)
{
    TRY(am_act_kill(act, 2, 1, NULL, own));
    return am_act_set(act, AM_OF_PIECE, 1, "ammo", 3, own);
}

RULE(counts_its_calls)
{
    static int calls;
    return am_act_set(act, AM_OF_GAME, 0, "noise", calls++ % 1000, own);
}

RULE(never_ends)
{
    for (;;)
        TRY(am_act_set(act, AM_OF_GAME, 0, "noise", 1, own));
}

RULE(tells_too_little)
{
    return am_act_tell(act, NEWS("reloaded"), own);
}

RULE(answers_nonsense)
{
    *answer = -1;
    return AM_OK;
}

RULE(passes_nulls)
{
    am_outcome outcome = {sizeof outcome};
    HOLDS(am_act_tell(act, NULL, own) && am_act_tell(act, NEWS(NULL), own) &&
              am_act_resolve(act, NULL, NULL, &outcome, own) &&
              am_act_set(act, AM_OF_GAME, 0, NULL, 1, own) && am_act_offer(act, NULL, own) &&
              am_act_kill(act, 9, 0, NULL, own) && am_act_end_game(act, 3, NULL, own) &&
              am_act_set(act, AM_OF_PIECE, 1, "foe", 3, own),
          "a bad argument was taken");
    return am_act_set_text(act, AM_OF_GAME, 0, "noise", NULL, own);
}

static const struct {
    const char *name;
    am_rule_function *function;
    const char *told;
} faults[] = {
    {"actions.reload.apply", breaks_halfway,
     "\"actions.reload.apply\" for raid failed: ammo must be from 0 to 2"},
    {"actions.reload.apply", counts_its_calls, "is not pure"},
    {"actions.reload.apply", never_ends, "never seems to end"},
    {"actions.reload.apply", tells_too_little, "needs its actor"},
    {"actions.reload.apply", passes_nulls, "is NULL"},
    {"actions.reload.check", breaks_halfway, "only an action's apply"},
    {"actions.reload.cost", answers_nonsense, "cost must be from 0 to 100"},
    {"turn.start_activation", breaks_halfway, "turn.start_activation"},
};

START_TEST(gr_17_an_error_in_a_rule_leaves_the_game_as_it_was)
{
    am_game *game = duel_under(raid_with(faults[_i].name, faults[_i].function), "");
    struct hash before = hash_of(game);
    uint32_t events = summary_of(game).event_count;
    FAILS(am_game_apply(game, ORDER("reload", 1), NULL, &error), AM_CALLBACK_FAILED,
          faults[_i].told);
    SAME_TEXT(hash_of(game).hex, before.hex);
    ck_assert_uint_eq(summary_of(game).event_count, events);
}
END_TEST

RULE(gives_points_back)
{
    TRY(am_act_set(act, AM_OF_PIECE, order->actor, "points", 3, own));
    return AM_OK;
}

START_TEST(gr_17_a_rule_that_never_yields_the_go_is_an_error)
{
    am_game *game = duel_under(raid_with("actions.shoot.apply", gives_points_back), "");
    OK(am_game_set_bot(game, GREEN, "rush", &error));
    FAILS(am_game_play(game, 0, &error), AM_CALLBACK_FAILED, "never yields the go");
}
END_TEST

RULE(sees_only_near)
{
    am_sight usual = {sizeof usual};
    TRY(am_game_sight(am_act_game(act), order->actor, order->target, &usual, own));
    *answer = usual.visible && usual.distance < 9;
    return AM_OK;
}

RULE(offers_three_places)
{
    for (int x = 5; x <= 25; x += 10)
        TRY(am_act_offer(act, BOMB(order->actor, x, 10), own));
    return AM_OK;
}

START_TEST(functions_replace_sight_and_menu_entries)
{
    am_game *game = duel_under(raid_with("sees", sees_only_near), "");
    REFUSED(game, SHOOT(1, 2), "RA-1");
    DO(game, MOVE(1, {10, 12}));
    LEGAL(game, SHOOT(1, 2));

    game = duel_under(raid_with("actions.bomb.offer", offers_three_places), "");
    am_menu *menu = kept(am_game_menu(game, &error), (void (*)(void *))am_menu_free);
    am_action action = {sizeof action};
    double sum = 0;
    for (uint32_t i = 0; !am_menu_get(menu, i, &action, NULL); i++)
        sum += strcmp(action.kind, "bomb") == 0 ? action.at.x : 0;
    ck_assert(sum == 5 + 15); /* the third is out of reach */
}
END_TEST

START_TEST(rules_can_ask_about_the_field)
{
    am_game *game = duel_under(raid_with(NULL, NULL),
                               "terrain: [{kind: gravel, at: [10, 14], size: [4, 2]},"
                               " {kind: obstacle, at: [30, 10], size: [4, 4], height: 3}]");
    am_id ids[2] = {0};
    uint32_t count;
    double number;
    OK(am_game_pieces_near(game, 10, 15, 5, ids, 1, &count, &error));
    ck_assert(count == 2 && ids[0] == 1 && ids[1] == 0);
    OK(am_game_pieces_near(game, 10, 15.1, 5, ids, 2, &count, &error));
    ck_assert(count == 1 && ids[0] == 2);
    OK(am_game_terrain_along(game, 10, 14, 10, 14, ids, 2, &count, &error));
    ck_assert(count == 1 && ids[0] == 1);
    OK(am_game_terrain_along(game, 0, 16, 40, 8, ids, 2, &count, &error));
    ck_assert(count == 2 && ids[1] == 2);
    OK(am_game_elevation(game, 30, 10, &number, &error));
    ck_assert(number == 3);
    OK(am_game_path_cost(game, 1, &(am_point){10, 16}, 1, &number, &error));
    ck_assert(fabs(number - 8) < 0.03);
    FAILS(am_game_elevation(game, 101, 0, &number, &error), AM_BAD_ARGUMENT, "off the field");
    FAILS(am_game_get(game, AM_OF_PIECE, 1, "rnage", &(am_value){sizeof(am_value)}, &error),
          AM_UNKNOWN_NAME, "\"range\"");
}
END_TEST

START_TEST(greedy_beats_random_with_no_code_of_its_own)
{
    am_script *script = raid_with(NULL, NULL);
    int wins = 0, losses = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        am_game *game = raid(script, seed);
        am_game_record_events(game, false);
        am_id winner =
            (seed % 2 ? played(game, "random", "greedy") : played(game, "greedy", "random")).winner;
        wins += winner == seed % 2 + 1;
        losses += winner == 2 - seed % 2;
    }
    HOLDS(wins >= 15 && losses <= 2, "it won %d and lost %d", wins, losses);
}
END_TEST

RULE(cites_nothing_known)
{
    return am_act_tell(act, NEWS("reloaded", "RA-9", order->actor), own);
}

START_TEST(the_conformance_suite_passes_a_sound_game_and_no_other)
{
    am_game *game = raid(raid_with(NULL, NULL), 1);
    OK(am_game_conform(game, 3, &error));
    OK(am_game_set_playouts(game, GREEN, 4, &error));
    ck_assert(played(game, "search", "rush").over);
    OK(am_game_conform(example("farmhouse", 1), 1, &error));
    FAILS(am_game_conform(raid(raid_with("actions.reload.apply", counts_its_calls), 1), 3, &error),
          AM_CALLBACK_FAILED, "battle 1, turn 1: in \"reload");
    FAILS(
        am_game_conform(raid(raid_with("actions.reload.apply", cites_nothing_known), 1), 3, &error),
        AM_DIFFERS, "cites RA-9");
}
END_TEST

/* Any game can have it: once a battle, a side tries to kill an enemy by luck. */
static const char luck[] = "name: lucky\n"
                           "extends: %s\n"
                           "columns: {units: {luck: {most: 6, default: 6}}}\n"
                           "state: {side: {tried: flag}%s}\n"
                           "resolvers: {luck: {inputs: {need: integer}, outcomes: [miss, hit]}}\n"
                           "actions: {hex: {role: attack, reach: 30, sight: yes%s}}\n";

static am_status roll_luck(IDLE void *user, am_call *call, am_dice *dice, am_error *own)
{
    am_value need = {sizeof need};
    int32_t face;
    TRY(am_call_get(call, "need", &need, own) || am_dice_total(dice, 1, 6, &face, own));
    return am_call_decide(call, face >= need.number ? "hit" : "miss", 0, own);
}

RULE(check_hex)
{
    const am_game *game = am_act_game(act);
    return fact(game, AM_OF_SIDE, summary_of(game).side, "tried") ? AM_ILLEGAL : AM_OK;
}

RULE(hex)
{
    const am_game *game = am_act_game(act);
    am_outcome outcome = {sizeof outcome};
    am_call *call = am_call_new(am_game_rules(game), "luck", own);
    bool failed = am_call_set(call, "need", fact(game, AM_OF_PIECE, order->actor, "luck"), own) ||
                  am_act_resolve(act, call, NULL, &outcome, own);
    am_call_free(call);
    TRY(failed || am_act_set(act, AM_OF_SIDE, summary_of(game).side, "tried", 1, own));
    return outcome.kind ? am_act_kill(act, order->target, order->actor, NULL, own) : AM_OK;
}

static am_script *with_luck(const char *ruleset, const char *more)
{
    char text[sizeof luck + 128];
    am_script *script = new_script();
    const am_definition functions[] = {DEFINED("resolvers.luck", .resolver = roll_luck),
                                       DEFINED("actions.hex.check", .rule = check_hex),
                                       DEFINED("actions.hex.apply", .rule = hex)};
    snprintf(text, sizeof text, luck, ruleset,
             strcmp(ruleset, "sandtrap") ? ", piece: {charm: {most: 99, default: 77}}" : "", more);
    OK(am_script_declare(script, text, strlen(text), NULL, functions, 3, NAMED(""), &error));
    return script;
}

START_TEST(an_added_action_can_cost_one_of_the_games_own)
{
    am_game *game = declared_game(
        with_luck("heavy-fire", ", then: pass"), "lucky", "tables: {units: {officer: {luck: 2}}}",
        "units: [{type: officer, at: [10, 10], facing: 90}]",
        "units: [{type: rifleman, at: [10, 30], count: 2, step: [2, 0]}]");
    SAME_TEXT(odds_text(kept_odds(am_game_odds(game, ORDER("hex", 1, 2), &error))),
              "miss 1/6, hit 5/6");
    ROLL(game, ORDER("hex", 1, 2), 2);
    SAME_TEXT(piece_of(game, 2).fate, "dead");
    ck_assert(summary_of(game).side == TAN && fact(game, AM_OF_PIECE, 1, "range") == 7);
}
END_TEST

static const char *const examples[][2] = {{"one-page", "rescue"},
                                          {"heavy-fire", "farmhouse"},
                                          {"dirt-bombs", "hallway"},
                                          {"sandtrap", "beach"},
                                          {"rally-zone", "mertons"},
                                          {"efficiency-levels", "eight-against-five"},
                                          {"kriegsspiel", "british-ambush"},
                                          {"dice-allocation", "saku-island"},
                                          {"island-assault", "island-assault"}};

START_TEST(each_of_the_nine_can_be_extended)
{
    char path[100], key[100];
    am_script *script = with_luck(examples[_i][0], "");
    snprintf(path, sizeof path, "examples/scenarios/%s.yaml", examples[_i][1]);
    snprintf(key, sizeof key, "ruleset: %s", examples[_i][0]);
    const char *text = altered(file_text(path), key, "ruleset: lucky");
    am_game *game = kept_game(am_scenario_read(text, strlen(text), NULL, 1, script, &error));
    ck_assert(played(game, "greedy", "rush").over);
    check_invariants(game);
    ck_assert(fact(game, AM_OF_SIDE, GREEN, "tried") || fact(game, AM_OF_SIDE, TAN, "tried"));
    for (am_id id = 1;
         strcmp(examples[_i][0], "sandtrap") != 0 && id <= summary_of(game).piece_count; id++)
        ck_assert(fact(game, AM_OF_PIECE, id, "charm") ==
                  77); /* the game's own rules left it alone */
    ck_assert(same_hash(game, kept_game(replayed(kept_text(am_game_log(game, &error)), script))));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_shot_is_explained_with_its_need_and_each_modifier);
    tcase_add_test(tests, the_odds_of_whole_attacks_count_hit_points);
    tcase_add_test(tests, house_rules_reach_a_declared_resolver);
    tcase_add_test(tests, gr_18_reach_sight_and_the_move_are_checked_as_declared);
    tcase_add_test(tests, gr_18_a_forced_move_stops_where_there_is_no_room);
    tcase_add_test(tests, too_few_of_a_players_dice_change_nothing);
    tcase_add_loop_test(tests, gr_17_an_error_in_a_rule_leaves_the_game_as_it_was, 0,
                        COUNT(faults));
    tcase_add_test(tests, gr_17_a_rule_that_never_yields_the_go_is_an_error);
    tcase_add_test(tests, functions_replace_sight_and_menu_entries);
    tcase_add_test(tests, rules_can_ask_about_the_field);
    tcase_add_test(tests, greedy_beats_random_with_no_code_of_its_own);
    tcase_add_test(tests, the_conformance_suite_passes_a_sound_game_and_no_other);
    tcase_add_test(tests, an_added_action_can_cost_one_of_the_games_own);
    tcase_add_loop_test(tests, each_of_the_nine_can_be_extended, 0, COUNT(examples));
}
