/* Every rule of the island assault, played through the public API. */
#include "squads.h"

#define ORDERS ORDER("roll")
#define PRESS(unit) ORDER("press", .target = (unit))

enum { HIT = 2, MISS = 3 };

/* Green's units 1 to 3, with these keys, face tan's armor 4 to 6 at 20. */
static am_game *battle(const char *more, const char *keys)
{
    char green[128];
    snprintf(green, sizeof green, "[{at: [50, 40], count: 3, %s}]", keys);
    return started(
        laid_out("island-assault", more, green, "[{type: armor, at: [50, 60], count: 3}]"));
}

/* With six orders and two sixes. */
static am_game *ordered(const char *more, const char *keys)
{
    am_game *game = battle(more, keys);
    ROLL(game, ORDERS, 1, 2, 3, 4, 4, 4, 6, 6);
    return game;
}

START_TEST(ia_1_a_side_is_five_infantry_and_three_armor)
{
    am_game *game = example("island-assault", 1);
    for (am_id side = 1; side <= 2; side++)
        ck_assert(count_pieces(game, side, "infantry") == 5 &&
                  count_pieces(game, side, "armor") == 3);
}
END_TEST

START_TEST(ia_1_twenty_loss_points_destroy_a_unit)
{
    am_game *game = ordered("", "type: armor");
    ROLL(game, SHOOT(1, 4), HIT, HIT, HIT, HIT, HIT, HIT);
    ck_assert(piece_of(game, 4).in_play && state_of(game, 4, "loss_points") == 18);
    ROLL(game, SHOOT(2, 4), HIT, MISS, MISS, MISS, MISS, MISS);
    ck_assert(!piece_of(game, 4).in_play && state_of(game, 4, "loss_points") == 20);
    REFUSED(game, SHOOT(3, 4), "IA-1");
}
END_TEST

START_TEST(ia_2_each_one_to_four_is_a_move_or_a_shot)
{
    am_game *game = battle("", "type: infantry");
    REFUSED(game, MOVE(1, {50, 45}), "IA-2");
    ROLL(game, ORDERS, 5, 1, 5, 4, 6, 5, 3, 5);
    ck_assert(game_state_of(game, "orders") == 3 && game_state_of(game, "sixes") == 1);
    REFUSED(game, ORDERS, "IA-2");
    REFUSED(game, MOVE(1, {50, 50.01}), "IA-2");
    DO(game, MOVE(1, {50, 50}));
    REFUSED(game, MOVE(1, {50, 51}), "SQ-2");
    ROLL(game, SHOOT(1, 4), MISS, MISS, MISS, MISS, MISS, MISS);
    REFUSED(game, SHOOT(1, 4), "SQ-2");
    DO(game, MOVE(2, {52, 45}));
    REFUSED(game, SHOOT(2, 4), "IA-2");
    REFUSED(game, MOVE(3, {54, 45}), "IA-2");
    DO(game, END_TURN);
    ck_assert_double_eq(game_state_of(game, "sixes"), 0);
    ck_assert_int_eq(dice_wanted(game, ORDERS), 8);
}
END_TEST

START_TEST(ia_2_the_sixes_have_exact_odds_too)
{
    const am_rules *rules = rules_of("island-assault");
    am_dice *dice = kept_dice(am_dice_new_enumerating(&error));
    am_odds *odds = kept_odds(am_odds_new(&error));
    while (!am_odds_complete(odds)) {
        am_outcome orders = {sizeof orders};
        am_value sixes = {sizeof sixes};
        OK(am_island_assault_orders(rules, dice, &orders, &error));
        OK(am_outcome_extra(&orders, 0, &sixes, &error));
        OK(am_odds_add(odds, dice, (int32_t)sixes.number, &error));
    }
    CONTAINS(odds_text(odds), "0 390625/1679616"); /* 5/6 to the eighth */
    ck_assert_double_eq_tol(am_odds_mean(odds), 8.0 / 6, 1e-12);
}
END_TEST

START_TEST(ia_3_quality_gives_the_dice_and_cover_takes_one)
{
    const char *woods = "terrain: [{kind: woods, at: [50, 60], radius: 1}]";
    ck_assert_int_eq(dice_wanted(ordered("", "type: armor, quality: elite"), SHOOT(1, 4)), 7);
    ck_assert_int_eq(dice_wanted(ordered("", "type: armor, quality: recruit"), SHOOT(1, 4)), 5);
    ck_assert_int_eq(dice_wanted(ordered(woods, "type: armor"), SHOOT(1, 4)), 5);
    am_game *game = ordered("", "type: anti-tank");
    ROLL(game, SHOOT(1, 4), 1, 2, 3, 4, 5, 6);
    ck_assert_double_eq(state_of(game, 4, "loss_points"), 8);
}
END_TEST

START_TEST(ia_4_a_six_after_a_hit_forces_a_morale_test)
{
    am_game *game = ordered("", "type: infantry");
    REFUSED(game, PRESS(4), "IA-4");
    ROLL(game, SHOOT(1, 4), HIT, MISS, MISS, MISS, MISS, MISS);
    REFUSED(game, PRESS(5), "IA-4");
    am_game *late = copy_of(game);
    ROLL(late, SHOOT(2, 4), MISS, MISS, MISS, MISS, MISS, MISS);
    REFUSED(late, PRESS(4), "IA-4");

    ROLL(game, PRESS(4), PASSES);
    REFUSED(game, PRESS(4), "IA-4");
    ROLL(game, SHOOT(2, 4), HIT, MISS, MISS, MISS, MISS, MISS);
    ROLL(game, PRESS(4), FAILS_IT);
    IS_AT(game, 4, 50, 70);
    ROLL(game, SHOOT(3, 5), HIT, MISS, MISS, MISS, MISS, MISS);
    REFUSED(game, PRESS(5), "IA-4");
    CONTAINS(error.message, "no six");
}
END_TEST

START_TEST(ia_5_a_side_gives_up_on_losing_six_units)
{
    am_game *game =
        started(laid_out("island-assault", "", "[{type: anti-tank, at: [50, 40], count: 6}]",
                         "[{type: armor, at: [50, 50], count: 8}]"));
    ROLL(game, ORDERS, 1, 1, 1, 1, 1, 1, 1, 1);
    for (am_id gun = 1; gun <= 6; gun++) {
        ck_assert(!summary_of(game).over);
        ROLL(game, SHOOT(gun, gun + 6), HIT, HIT, HIT, HIT, HIT, MISS);
    }
    ck_assert_uint_eq(summary_of(game).winner, GREEN);
    SAME_TEXT(last_event(game, "game-over").rule, "IA-5");
}
END_TEST

START_TEST(the_typed_resolvers_need_no_game)
{
    const am_rules *rules = rules_of("island-assault");
    am_id armor = am_rules_unit(rules, "armor");
    am_outcome out = {sizeof out};
    OK(am_island_assault_fire(rules, FACES(1, 1, 1, 6), am_rules_row(rules, "qualities", "recruit"),
                              armor, armor, true, &out, &error));
    ck_assert_int_eq(out.amount, 9);
    OK(am_island_assault_morale(rules, FACES(FAILS_IT), &out, &error));
    ck_assert_int_eq(out.kind, AM_SQUAD_FAILS);
}
END_TEST

START_TEST(ia_3_a_shot_with_no_dice_is_refused)
{
    const char *form =
        "options: {cover_cost: %d}\nterrain: [{kind: woods, at: [50, 60], radius: 1}]";
    char more[128];
    snprintf(more, sizeof more, form, 6);
    am_game *game = ordered(more, "type: infantry");
    REFUSED(game, SHOOT(1, 4), "IA-3");
    LEGAL(game, SHOOT(3, 6));
    snprintf(more, sizeof more, form, 5);
    ck_assert_int_eq(dice_wanted(ordered(more, "type: infantry"), SHOOT(1, 4)), 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, ia_1_a_side_is_five_infantry_and_three_armor);
    tcase_add_test(tests, ia_1_twenty_loss_points_destroy_a_unit);
    tcase_add_test(tests, ia_2_each_one_to_four_is_a_move_or_a_shot);
    tcase_add_test(tests, ia_2_the_sixes_have_exact_odds_too);
    tcase_add_test(tests, ia_3_quality_gives_the_dice_and_cover_takes_one);
    tcase_add_test(tests, ia_4_a_six_after_a_hit_forces_a_morale_test);
    tcase_add_test(tests, ia_5_a_side_gives_up_on_losing_six_units);
    tcase_add_test(tests, the_typed_resolvers_need_no_game);
    tcase_add_test(tests, ia_3_a_shot_with_no_dice_is_refused);
}
