/* Operation Sandtrap: setting up, the turn, and the ways to win. */
#include "sandtrap.h"

#define WON(game, side, by)                                                                        \
    do {                                                                                           \
        ck_assert(summary_of(game).over);                                                          \
        ck_assert_uint_eq(summary_of(game).winner, side);                                          \
        SAME_TEXT(summary_of(game).ending, by);                                                    \
    } while (0)
#define GOES_ON(game) ck_assert(!summary_of(game).over)

/* Not started, and with each side held to its lines. */
static am_game *setting_up(const char *more)
{
    return laid_out("sandtrap", more, "[" AT("rifleman", 1, 1) "]", "[" FAR_OFF "]");
}

static am_id recruit(am_game *game, am_id side, const char *type, double x, double y)
{
    am_piece piece = {sizeof piece, side, .at = {x, y}};
    snprintf(piece.type, sizeof piece.type, "%s", type);
    return am_game_add_piece(game, &piece, &error);
}

#define TURNED_AWAY(call, rule_id)                                                                 \
    do {                                                                                           \
        ck_assert_uint_eq(call, 0);                                                                \
        SAME_TEXT(error.rule, rule_id);                                                            \
    } while (0)

START_TEST(st_1_each_side_sets_up_in_its_own_third)
{
    am_game *game = setting_up("");
    MADE(recruit(game, GREEN, "heavy-tank", 10, 33.33));
    TURNED_AWAY(recruit(game, GREEN, "rifleman", 20, 33.34), "ST-1");
    MADE(recruit(game, TAN, "rifleman", 10, 66.67));
    TURNED_AWAY(recruit(game, TAN, "rifleman", 20, 66.66), "ST-1");
    TURNED_AWAY(recruit(game, TAN, "rifleman", 20, 10), "ST-1");

    game = setting_up("options: {edge: west}");
    MADE(recruit(game, GREEN, "rifleman", 33.33, 90));
    TURNED_AWAY(recruit(game, GREEN, "rifleman", 33.34, 10), "ST-1");
    MADE(recruit(setting_up("options: {free_setup: yes}"), GREEN, "rifleman", 50, 90));

    game = laid_out("sandtrap", "",
                    "[], groups: [{name: lost, cut_off: yes, units: [" AT("scout", 5, 90) "]}]",
                    "[" FAR_OFF "]");
    started(game);
    STANDS(game, 1, 5, 90);
}
END_TEST

START_TEST(st_1_the_high_roller_moves_first_all_game)
{
    const char *scenario = "ruleset: sandtrap\nfield: [100, 100]\nsides:\n"
                           "- {name: green, units: [{type: rifleman, at: [1, 1]}]}\n"
                           "- {name: tan, units: [{type: rifleman, at: [99, 99]}]}\n";
    am_game *game = kept_game(am_scenario_read(scenario, strlen(scenario), NULL, 1, NULL, &error));
    OK(am_game_start(game, FACES(3, 3, 2, 5), &error));
    for (int turn = 1; turn <= 3; turn++) {
        ck_assert_uint_eq(summary_of(game).side, TAN);
        NEXT_TURN(game);
    }
}
END_TEST

START_TEST(st_2_each_side_moves_then_aims_then_fires)
{
    am_game *game = battle("", "", AT("rifleman", 50, 45) AT("rifleman", 54, 45),
                           AT("rifleman", 50, 55) AT("rifleman", 54, 55));
    REFUSED(game, SHOOT(1, 3), "ST-2");
    REFUSED(game, MOVE(3, {50, 54}), "ST-2");
    DO(game, MOVE(1, {50, 46}));
    REFUSED(game, MOVE(1, {50, 47}), "ST-2");
    DO(game, PASS(2));
    REFUSED(game, MOVE(2, {54, 46}), "ST-2");
    DO(game, END_PHASE);
    DO(game, MOVE(3, {50, 54}));
    DO(game, END_PHASE);

    SAME_TEXT(summary_of(game).phase, "aiming");
    REFUSED(game, MOVE(2, {54, 46}), "ST-2");
    DO(game, SHOOT(1, 3));
    REFUSED(game, SHOOT(1, 4), "ST-2");
    REFUSED(game, ORDER("resolve", 1), "ST-2");
    DO(game, END_PHASE);
    DO(game, SHOOT(3, 1));
    DO(game, END_PHASE);

    SAME_TEXT(summary_of(game).phase, "firing");
    REFUSED(game, PASS(1), "ST-2");
    REFUSED(game, ORDER("resolve", 2), "ST-2");
    ROLL(game, ORDER("resolve", 1), HIT);
    FATE(game, 3, "in-play");
    ROLL(game, ORDER("resolve", 3), HIT);
    FATE(game, 1, "dead");
    FATE(game, 3, "dead");
    ck_assert_uint_eq(summary_of(game).turn, 2);
    LEGAL(game, MOVE(2, {54, 46}));
}
END_TEST

/* One shell kills tan's first three men. */
static am_game *shelled(const char *options, const char *the_rest)
{
    am_game *game = aiming(options, "", AT("big-mortar", 50, 30),
                           text(ROW("rifleman", 48, 60, 3) "%s", the_rest));
    ATTACK(game, SHELL(1, 50, 60), ON_TARGET);
    return game;
}

START_TEST(st_3_a_side_with_no_heavy_firepower_and_a_quarter_of_its_men_is_beaten)
{
    am_game *game = shelled("", AT("machine-gunner", 90, 90) AT("truck", 80, 90));
    WON(game, GREEN, "last-side");
    SAME_TEXT(last_event(game, "game-over").rule, "ST-3");
    GOES_ON(shelled("", ROW("rifleman", 90, 90, 2)));
    GOES_ON(shelled("beaten_percent: 24", FAR_OFF));
    GOES_ON(shelled("", AT("bazooka", 90, 90)));
    GOES_ON(shelled("", AT("small-mortar", 90, 90)));
    GOES_ON(shelled("", AT("light-tank", 90, 90)));
}
END_TEST

START_TEST(st_3_crewmen_are_men_and_a_gun_that_cannot_fire_is_no_firepower)
{
    am_game *game = shelled("crew: 1", AT("heavy-gun", 90, 90));
    WON(game, GREEN, "last-side");
    GOES_ON(shelled("crew: 2, beaten_percent: 50", AT("heavy-gun", 90, 90)));
    GOES_ON(shelled("crew: 1", AT("heavy-gun", 90, 90) FAR_OFF));
}
END_TEST

START_TEST(st_3_prisoners_are_lost_and_defeat_waits_for_the_end_of_the_turn)
{
    am_game *game = battle("", "", ROW("rifleman", 48, 45, 6),
                           ROW("rifleman", 50, 50, 3) THEN("others") FAR_OFF);
    DO(game, MOVE(2, {50, 49}));
    until(game, "aiming", TAN);
    FATE(game, 7, "captive");
    NEXT_TURN(game);
    WON(game, GREEN, "last-side");
}
END_TEST

START_TEST(st_3_men_who_have_not_arrived_are_neither_lost_nor_left)
{
    const char *late = WITH("rifleman", 70, 90, "count: 9, arrives: 3");
    am_game *game = battle("", "", AT("rifleman", 1, 1), text(FAR_OFF "%s", late));
    NEXT_TURN(game);
    GOES_ON(game);

    /* Three lost of the five that have come, and then of four. */
    GOES_ON(shelled("", text(ROW("rifleman", 90, 95, 2) "%s", late)));
    game = shelled("", text(FAR_OFF "%s", late));
    WON(game, GREEN, "last-side");
}
END_TEST

START_TEST(st_3_both_sides_beaten_at_once_is_a_draw)
{
    am_game *game = aiming("beaten_percent: 50", "", AT("bazooka", 50, 45) AT("rifleman", 1, 1),
                           AT("bazooka", 50, 55) FAR_OFF);
    AIM(game, SHOOT(1, 3));
    ATTACK(game, SHOOT(3, 1), HIT, HIT);
    WON(game, 0, "dead-heat");
}
END_TEST

START_TEST(st_26_a_defender_loses_when_only_the_attacker_is_in_its_lines)
{
    am_game *game = battle("defender: second", "", AT("rifleman", 10, 60), AT("rifleman", 90, 67));
    DO(game, MOVE(1, {10, 66.66}));
    DO(until(game, "movement", TAN), MOVE(2, {90, 66.66}));
    NEXT_TURN(game);
    DO(game, MOVE(1, {10, 66.67}));
    DO(until(game, "movement", TAN), MOVE(2, {90, 66.67}));
    NEXT_TURN(game);
    DO(until(game, "movement", TAN), MOVE(2, {90, 66.66}));
    GOES_ON(game);
    NEXT_TURN(game);
    WON(game, GREEN, "goal");
}
END_TEST

START_TEST(st_26_a_defender_wins_at_the_limit_or_when_the_attack_is_spent)
{
    const char *two = ROW("rifleman", 90, 90, 2);
    am_game *game = battle("defender: second, turn_limit: 2", "", AT("bazooka", 10, 10), two);
    NEXT_TURN(game);
    GOES_ON(game);
    NEXT_TURN(game);
    WON(game, TAN, "goal");

    game = battle("defender: second", "", AT("rifleman", 10, 10), two);
    NEXT_TURN(game);
    WON(game, TAN, "goal");
    const char *const options[] = {"defender: first", ""};
    for (size_t i = 0; i < COUNT(options); i++) {
        game = battle(options[i], "", AT("rifleman", 10, 10), two);
        NEXT_TURN(game);
        GOES_ON(game);
    }
}
END_TEST

/* Green's man is a step short of a forest that must be held for two turns. */
static am_game *objective(const char *options, am_id sides)
{
    am_game *game =
        arranged(options, AREA("forest", 50, 50, 20, 20), AT("rifleman", 50, 38), FAR_OFF);
    for (am_id side = GREEN; side <= sides; side++)
        OK(am_game_add_goal(game, &(am_goal){sizeof(am_goal), side, "hold", .area = 1, .amount = 2},
                            &error));
    return started(game);
}

START_TEST(st_26_an_objective_is_won_by_holding_it_in_plain_sight)
{
    am_game *game = objective("turn_limit: 3, concealment: yes", GREEN);
    NEXT_TURN(game);
    DO(game, MOVE(1, {50, 46}));
    NEXT_TURN(game);
    HIDDEN(game, 1, false);
    GOES_ON(game);
    NEXT_TURN(game);
    WON(game, GREEN, "goal");
}
END_TEST

START_TEST(st_26_an_objective_is_lost_when_time_is_short_unless_both_have_one)
{
    am_game *game = objective("turn_limit: 3", GREEN);
    NEXT_TURN(game);
    NEXT_TURN(game);
    WON(game, TAN, "goal");

    game = objective("turn_limit: 3", TAN);
    NEXT_TURN(game);
    NEXT_TURN(game);
    GOES_ON(game);
    NEXT_TURN(game);
    WON(game, 0, "out-of-turns");
}
END_TEST

START_TEST(st_26_a_breakout_is_won_by_relief_and_lost_with_the_group)
{
    const char *green = AT("bazooka", 50, 70) THEN("lost, cut_off: yes") AT("rifleman", 50, 80);
    am_game *game = battle("", "", green, AT("rifleman", 50, 90));
    DO(game, MOVE(1, {50, 74.99}));
    NEXT_TURN(game);
    GOES_ON(game);
    DO(game, MOVE(1, {50, 75}));
    NEXT_TURN(game);
    WON(game, GREEN, "goal");

    game = battle("", "", green, AT("rifleman", 50, 90));
    ATTACK(game, SHOOT(3, 2), HIT);
    WON(game, TAN, "goal");
}
END_TEST

START_TEST(st_27_an_unbalanced_army_is_advised_and_plays)
{
    const struct {
        int tanks, men, advice;
    } armies[] = {{3, 50, 0}, {3, 51, 1}, {5, 30, 0}, {5, 29, 1}, {6, 30, 1}, {0, 30, 1}};
    for (size_t i = 0; i < COUNT(armies); i++) {
        am_game *game = arranged(
            "", "", unit("rifleman", 1, 5, text("count: %d, step: [1.5, 0]", armies[i].men)),
            ROW("rifleman", 10, 95, 10) AT("light-tank", 50, 90));
        for (int tank = 1; tank <= armies[i].tanks; tank++)
            MADE(recruit(game, GREEN, "medium-tank", 10 * tank, 20));
        ck_assert_int_eq(count_events(started(game), "advice"), armies[i].advice);
        LEGAL(game, MOVE(1, {1, 6}));
    }
}
END_TEST

START_TEST(st_27_the_coin_settles_each_question_once)
{
    am_game *game = started(setting_up(""));
    ROLL(game, ORDER("flip", .text = "Is the hose a river?"), 2);
    CONTAINS(last_event(game, "coin").text, "Is the hose a river?");
    STATE(game, 3, "tails", true);
    NEXT_TURN(game);
    REFUSED(until(game, "aiming", TAN), ORDER("flip", .text = "Is the hose a river?"), "ST-27");
    CONTAINS(error.message, "tails");
    ROLL(game, ORDER("flip", .text = "Is the dog a hill?"), 1);
    STATE(game, 4, "tails", false);

    for (int32_t face = 1; face <= 2; face++) {
        am_outcome coin = {sizeof coin};
        OK(am_sandtrap_coin(am_game_rules(game), FACES(face), &coin, &error));
        ck_assert_int_eq(coin.kind, face == 1 ? AM_SANDTRAP_HEADS : AM_SANDTRAP_TAILS);
    }
}
END_TEST

START_TEST(st_44_tokens_and_crewmen_are_not_set_up_and_only_men_have_poses)
{
    const char *const made[] = {"marker", "smoke", "breach", "coin", "crewman"};
    am_game *game = setting_up("");
    for (size_t i = 0; i < COUNT(made); i++)
        TURNED_AWAY(recruit(game, GREEN, made[i], 50, 10), "ST-44");
    am_piece tank = {sizeof tank, GREEN, "light-tank", .pose = "prone", .at = {50, 10}};
    TURNED_AWAY(am_game_add_piece(game, &tank, &error), "ST-44");
}
END_TEST

START_TEST(st_44_a_plane_neither_moves_nor_fights_nor_is_hit)
{
    am_game *game = arranged("", "", AT("rifleman", 1, 1), AT("heavy-tank", 50, 60));
    am_id plane = recruit(game, GREEN, "spotter-plane", 50, 40);
    REFUSED(started(game), MOVE(plane, {50, 41}), "ST-44");
    REFUSED(until(game, "aiming", GREEN), SHOOT(plane, 2), "ST-44");
    REFUSED(until(game, "aiming", TAN), SHOOT(2, plane), "ST-44");
    ATTACK(game, SHELL(2, 50, 40), ON_TARGET);
    FATE(game, plane, "in-play");
}
END_TEST

START_TEST(st_44_each_piece_has_its_weapon_and_its_size)
{
    const char *const pieces[][2] = {{"light-tank", "light-cannon 4 2.2"},
                                     {"medium-tank", "medium-cannon 5 2.6"},
                                     {"heavy-tank", "heavy-cannon 6 3"},
                                     {"half-track", "heavy-machine-gun 4.5 2"},
                                     {"apc", "heavy-machine-gun 4.5 2.2"},
                                     {"armored-car", "light-cannon 4 2"},
                                     {"self-propelled-gun", "medium-cannon 5 2.4"},
                                     {"light-gun", "light-cannon 2.5 1.6"},
                                     {"medium-gun", "medium-cannon 3 2"},
                                     {"heavy-gun", "heavy-cannon 4 2.4"},
                                     {"officer", "pistol 0 0"},
                                     {"observer", "pistol 0 0"},
                                     {"radioman", "rifle 0 0"},
                                     {"flamethrower", "flamethrower 0 0"}};
    for (size_t i = 0; i < COUNT(pieces); i++) {
        am_game *game = arranged("", "", unit(pieces[i][0], 50, 10, ""), FAR_OFF);
        am_value weapon = {sizeof weapon};
        OK(am_rules_get(am_game_rules(game), "units", pieces[i][0], "weapon", &weapon, &error));
        SAME_TEXT(text("%s %g %g", weapon.text, piece_of(game, 1).length, piece_of(game, 1).width),
                  pieces[i][1]);
    }
}
END_TEST

#define ENDED(game, side, by, words)                                                               \
    do {                                                                                           \
        WON(game, side, by);                                                                       \
        CONTAINS(last_event(game, "game-over").text, words);                                       \
    } while (0)

/* Green's piece 1 has tan's piece 3 in range, and stands 2 inches short of an area. */
static am_game *playing_for(am_goal goal, am_id sides)
{
    am_game *game =
        arranged("", AREA("area", 50, 40, 6, 6), AT("rifleman", 50, 45) AT("rifleman", 1, 1),
                 AT("rifleman", 50, 55) FAR_OFF);
    goal.size = sizeof goal;
    for (goal.side = GREEN; goal.side <= sides; goal.side++)
        OK(am_game_add_goal(game, &goal, &error));
    return started(game);
}

START_TEST(gr_7_each_general_goal_wins)
{
    am_game *game = playing_for((am_goal){.kind = "kill", .piece = 3}, GREEN);
    ATTACK(game, SHOOT(1, 3), HIT);
    ENDED(game, GREEN, "goal", "marked man");

    game = playing_for((am_goal){.kind = "losses", .amount = 1}, GREEN);
    ATTACK(game, SHOOT(1, 3), HIT);
    ENDED(game, GREEN, "goal", "lost too many");

    game = playing_for((am_goal){.kind = "reach", .area = 1, .amount = 1}, GREEN);
    DO(game, MOVE(1, {50, 42}));
    ENDED(game, GREEN, "goal", "reached their goal");

    game = playing_for((am_goal){.kind = "survive", .amount = 2}, GREEN);
    NEXT_TURN(game);
    GOES_ON(game);
    NEXT_TURN(game);
    ENDED(game, GREEN, "goal", "lasted");
}
END_TEST

START_TEST(gr_7_goals_met_in_one_exchange_of_fire_are_a_draw)
{
    am_game *game = playing_for((am_goal){.kind = "losses", .amount = 1}, TAN);
    AIM(game, SHOOT(1, 3));
    ATTACK(game, SHOOT(3, 1), HIT, HIT);
    ENDED(game, 0, "dead-heat", "more than one side has won");
}
END_TEST

START_TEST(gr_6_gr_7_the_last_side_wins_and_no_side_or_no_time_is_a_draw)
{
    am_game *game = duel("", "bazooka", "bazooka", 10);
    ATTACK(game, SHOOT(2, 1), HIT);
    WON(game, TAN, "last-side");

    game = duel("", "bazooka", "bazooka", 10);
    AIM(game, SHOOT(1, 2));
    ATTACK(game, SHOOT(2, 1), HIT, HIT);
    ENDED(game, 0, "dead-heat", "no side is left");

    game = duel("turn_limit: 1", "bazooka", "bazooka", 10);
    NEXT_TURN(game);
    ENDED(game, 0, "out-of-turns", "run out of turns");
}
END_TEST

START_TEST(st_26_two_reliefs_in_one_turn_are_a_draw)
{
    am_game *game =
        battle("", "", AT("bazooka", 10, 10) THEN("lost, cut_off: yes") AT("rifleman", 12, 10),
               AT("bazooka", 90, 90) THEN("lost, cut_off: yes") AT("rifleman", 92, 90));
    NEXT_TURN(game);
    WON(game, 0, "dead-heat");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, gr_7_each_general_goal_wins);
    tcase_add_test(tests, gr_7_goals_met_in_one_exchange_of_fire_are_a_draw);
    tcase_add_test(tests, gr_6_gr_7_the_last_side_wins_and_no_side_or_no_time_is_a_draw);
    tcase_add_test(tests, st_26_two_reliefs_in_one_turn_are_a_draw);
    tcase_add_test(tests, st_1_each_side_sets_up_in_its_own_third);
    tcase_add_test(tests, st_1_the_high_roller_moves_first_all_game);
    tcase_add_test(tests, st_2_each_side_moves_then_aims_then_fires);
    tcase_add_test(tests, st_3_a_side_with_no_heavy_firepower_and_a_quarter_of_its_men_is_beaten);
    tcase_add_test(tests, st_3_crewmen_are_men_and_a_gun_that_cannot_fire_is_no_firepower);
    tcase_add_test(tests, st_3_prisoners_are_lost_and_defeat_waits_for_the_end_of_the_turn);
    tcase_add_test(tests, st_3_men_who_have_not_arrived_are_neither_lost_nor_left);
    tcase_add_test(tests, st_3_both_sides_beaten_at_once_is_a_draw);
    tcase_add_test(tests, st_26_a_defender_loses_when_only_the_attacker_is_in_its_lines);
    tcase_add_test(tests, st_26_a_defender_wins_at_the_limit_or_when_the_attack_is_spent);
    tcase_add_test(tests, st_26_an_objective_is_won_by_holding_it_in_plain_sight);
    tcase_add_test(tests, st_26_an_objective_is_lost_when_time_is_short_unless_both_have_one);
    tcase_add_test(tests, st_26_a_breakout_is_won_by_relief_and_lost_with_the_group);
    tcase_add_test(tests, st_27_an_unbalanced_army_is_advised_and_plays);
    tcase_add_test(tests, st_27_the_coin_settles_each_question_once);
    tcase_add_test(tests, st_44_tokens_and_crewmen_are_not_set_up_and_only_men_have_poses);
    tcase_add_test(tests, st_44_a_plane_neither_moves_nor_fights_nor_is_hit);
    tcase_add_test(tests, st_44_each_piece_has_its_weapon_and_its_size);
}
