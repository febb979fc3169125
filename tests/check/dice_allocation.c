/* Every rule of the dice allocation game, played through the public API. */
#include "squads.h"

#define HOLD(actor) ORDER("hold", actor)
#define STEADY(actor) ORDER("steady", actor)
#define FIRE(actor, target, dice) ORDER("shoot", actor, target, .amount = (dice))

enum { HIT = 2, MISS = 3 };

/* Green's unit 1, with these keys, is 12 south of tan's infantry 2. Tan's 3 is far away. */
static am_game *duel(const char *more, const char *keys)
{
    char green[128];
    snprintf(green, sizeof green, "[{at: [50, 40], %s}]", keys);
    return started(laid_out("dice-allocation", more, green,
                            "[{type: infantry, at: [50, 52]}, {type: infantry, at: [5, 80]}]"));
}

static const char advancing[] = "type: infantry", defending[] = "type: infantry, orders: defend";

static am_game *steadied(const char *more, const char *keys)
{
    am_game *game = duel(more, keys);
    DO(game, STEADY(1));
    return game;
}

static void next_turn(am_game *game)
{
    DO(game, END_TURN);
    DO(game, END_TURN);
}

START_TEST(da_1_elite_regular_and_green_have_eight_seven_and_six_d10)
{
    ck_assert_int_eq(dice_wanted(duel("", "type: armor, quality: elite"), SHOOT(1, 2)), 8);
    ck_assert_int_eq(dice_wanted(duel("", advancing), SHOOT(1, 2)), 7);
    ck_assert_int_eq(dice_wanted(duel("", "type: infantry, quality: green"), SHOOT(1, 2)), 6);
    ck_assert_int_eq(error.dice_sides, 10);
}
END_TEST

/* Tan loses 12 points, and then 8 more, which is all that its unit has room for. */
static am_game *after_a_beating(const char *more)
{
    am_game *game = steadied(more, defending);
    ROLL(game, SHOOT(1, 2), HIT, HIT, HIT, HIT, HIT, HIT, PASSES, PASSES);
    next_turn(game);
    ck_assert_int_eq(count_events(game, "ordered"), 0);
    DO(game, STEADY(1));
    ROLL(game, SHOOT(1, 2), HIT, HIT, HIT, HIT, HIT, HIT);
    ck_assert_double_eq(game_state_of(game, "losses_2"), 20);
    DO(game, END_TURN);
    return game;
}

START_TEST(da_2_the_built_in_umpire_orders_a_beaten_side_to_defend)
{
    am_game *game = after_a_beating("");
    ck_assert_double_eq(state_of(game, 3, "orders"), 1);
    REFUSED(game, ORDER("order-advance", .target = 3), "DA-2");

    const int32_t reviews[][3] = {{19, 0, false}, {20, 10, true}, {20, 11, false}, {41, 20, true}};
    for (size_t i = 0; i < COUNT(reviews); i++) {
        am_outcome review = {sizeof review};
        OK(am_dice_allocation_umpire(am_game_rules(game), FACES(0), reviews[i][0], reviews[i][1],
                                     &review, &error));
        ck_assert_int_eq(review.kind == AM_DICE_ALLOCATION_DEFEND, reviews[i][2]);
    }
}
END_TEST

START_TEST(da_2_a_live_umpire_changes_orders_instead)
{
    am_game *game = after_a_beating("options: {live_umpire: yes}");
    ck_assert_double_eq(state_of(game, 3, "orders"), 0);
    REFUSED(game, ORDER("order-advance", .target = 3), "DA-2");
    DO(game, ORDER("order-defend", .target = 3));
    DO(game, ORDER("order-advance", .target = 1));
    ck_assert(state_of(game, 3, "orders") == 1 && state_of(game, 1, "orders") == 0);
}
END_TEST

START_TEST(da_3_an_advancing_unit_gives_up_a_die_or_falls_back_after_firing)
{
    am_game *game = steadied("", advancing);
    ROLL(game, FIRE(1, 2, 1), HIT);
    ck_assert_double_eq(state_of(game, 2, "loss_points"), 2);
    IS_AT(game, 1, 50, 30);

    game = steadied("", advancing);
    DO(game, HOLD(1));
    REFUSED(game, HOLD(1), "DA-3");
    ROLL(game, SHOOT(1, 2), MISS, MISS, MISS, MISS, MISS);
    IS_AT(game, 1, 50, 40);
}
END_TEST

START_TEST(da_3_the_winning_shot_is_not_followed_by_a_fall_off_the_edge)
{
    am_game *game = started(laid_out("dice-allocation", "", "[{type: anti-tank, at: [50, 5]}]",
                                     "[{type: armor, at: [50, 15]}]"));
    ROLL(game, SHOOT(1, 2), HIT, HIT, HIT, HIT, HIT, HIT, HIT);
    ck_assert_uint_eq(summary_of(game).winner, GREEN);
}
END_TEST

START_TEST(da_3_a_defender_holds_for_nothing)
{
    am_game *game = duel("", defending);
    REFUSED(game, HOLD(1), "DA-3");
    ROLL(game, SHOOT(1, 2), MISS, MISS, MISS, MISS, MISS, MISS, MISS, PASSES);
    IS_AT(game, 1, 50, 40);
}
END_TEST

static int dice_after_moving(am_game *game)
{
    DO(game, MOVE(1, {50, 50}));
    return dice_wanted(game, SHOOT(1, 2));
}

START_TEST(da_4_moving_costs_two_dice_in_all)
{
    am_game *game = duel("", advancing);
    REFUSED(game, MOVE(1, {50, 50.01}), "DA-4");
    DO(game, HOLD(1));
    ck_assert_int_eq(dice_after_moving(game), 5);
    ck_assert_int_eq(dice_after_moving(duel("", advancing)), 5);
    ck_assert_int_eq(dice_after_moving(duel("", defending)), 5);
    ck_assert_int_eq(dice_after_moving(duel("options: {free_advance: yes}", advancing)), 7);
    ck_assert_int_eq(dice_after_moving(duel("options: {free_advance: yes}", defending)), 5);
}
END_TEST

START_TEST(da_5_a_failed_test_loses_the_ground_just_won)
{
    am_game *game = duel("", advancing);
    DO(game, MOVE(1, {50, 50}));
    am_game *brave = copy_of(game), *careful = copy_of(game);
    ROLL(game, FIRE(1, 2, 1), MISS, FAILS_IT);
    IS_AT(game, 1, 50, 40);
    ROLL(brave, FIRE(1, 2, 1), MISS, PASSES);
    IS_AT(brave, 1, 50, 50);
    DO(careful, STEADY(1));
    REFUSED(careful, STEADY(1), "DA-5");
    DO(careful, PASS(1));
}
END_TEST

START_TEST(da_6_an_advancing_regular_that_avoids_the_test_fires_four)
{
    am_game *game = steadied("", advancing);
    ck_assert_int_eq(dice_after_moving(game), 4);
    REFUSED(game, FIRE(1, 2, 5), "DA-6");
    REFUSED(game, FIRE(1, 2, -1), "DA-6");
    ROLL(game, FIRE(1, 2, 2), MISS, MISS);
    REFUSED(game, SHOOT(1, 2), "SQ-2");
    next_turn(game);
    ck_assert_int_eq(dice_wanted(game, SHOOT(1, 2)), 7);
}
END_TEST

START_TEST(da_6_firing_all_seven_means_falling_back_and_a_test)
{
    am_game *game = duel("", advancing);
    ROLL(game, SHOOT(1, 2), MISS, MISS, MISS, MISS, MISS, MISS, MISS, FAILS_IT);
    IS_AT(game, 1, 50, 20);
    REFUSED(game, HOLD(1), "SQ-2");
}
END_TEST

START_TEST(da_6_no_die_is_given_up_twice_and_an_idle_unit_pays_what_it_can)
{
    const char *one_die = "tables: {qualities: {regular: {dice: 1}}}";
    am_game *game = duel(one_die, advancing);
    REFUSED(game, MOVE(1, {50, 41}), "DA-4");
    DO(game, STEADY(1));
    REFUSED(game, HOLD(1), "DA-3");
    REFUSED(game, SHOOT(1, 2), "DA-6");

    game = duel(one_die, advancing);
    ROLL(copy_of(game), END_TURN, PASSES);
    DO(game, HOLD(1));
    REFUSED(game, STEADY(1), "DA-5");

    game = duel("", advancing);
    DO(game, END_TURN);
    IS_AT(game, 1, 50, 40);
}
END_TEST

START_TEST(da_7_cover_and_long_range_cost_two_dice_each)
{
    const char *woods = "terrain: [{kind: woods, at: [50, 52], radius: 2}]";
    ck_assert_int_eq(dice_wanted(duel(woods, advancing), SHOOT(1, 2)), 5);
    am_game *game = duel("", advancing);
    DO(game, MOVE(1, {50, 39.99}));
    ck_assert_int_eq(dice_wanted(game, SHOOT(1, 2)), 3);

    game = duel(woods, advancing);
    DO(game, MOVE(1, {50, 39.99}));
    ck_assert_int_eq(dice_wanted(game, SHOOT(1, 2)), 1);
    DO(game, STEADY(1));
    REFUSED(game, FIRE(1, 2, 3), "DA-7");
    REFUSED(game, SHOOT(1, 2), "DA-7");
}
END_TEST

START_TEST(da_8_five_dice_hit_at_least_once_67_232_percent_of_the_time)
{
    am_game *game = steadied("", defending);
    am_odds *odds = kept_odds(am_game_odds(game, FIRE(1, 2, 5), &error));
    CONTAINS(odds_text(odds), "losses 1024/3125"); /* 32.768 percent */
    CONTAINS(odds_text(odds), "losses:10 1/3125");
    ck_assert_double_eq_tol(am_odds_at_least(odds, 1), 0.67232, 1e-12);
    ROLL(game, SHOOT(1, 2), 1, 2, 3, 4, 9, 10);
    ck_assert_double_eq(state_of(game, 2, "loss_points"), 4);
}
END_TEST

START_TEST(da_9_a_hit_scores_by_firer_and_target)
{
    const char *const types[] = {"infantry", "armor", "anti-tank"};
    const char *const columns[] = {"on_infantry", "on_armor", "on_anti_tank"};
    const int scores[3][3] = {{2, 1, 2}, {2, 3, 2}, {1, 4, 1}};
    const bool printed[3][3] = {{true}, {false, true}, {false, true}};
    for (int i = 0; i < 9; i++) {
        char green[128], tan[128];
        snprintf(green, sizeof green, "[{type: %s, at: [50, 40], orders: defend}]", types[i / 3]);
        snprintf(tan, sizeof tan, "[{type: %s, at: [50, 50]}]", types[i % 3]);
        am_game *game = started(laid_out("dice-allocation", "", green, tan));
        ROLL(game, FIRE(1, 2, 1), HIT, PASSES);
        ck_assert_int_eq((int)state_of(game, 2, "loss_points"), scores[i / 3][i % 3]);
        ck_assert(is_ruling(am_game_rules(game), "units", types[i / 3], columns[i % 3]) !=
                  printed[i / 3][i % 3]);
    }
}
END_TEST

START_TEST(da_10_each_five_points_is_a_test_and_twenty_the_end)
{
    am_game *game = steadied("options: {fall_back: 1, range: 40}", defending);
    ROLL(game, FIRE(1, 2, 2), HIT, HIT);
    next_turn(game);
    ROLL(game, FIRE(1, 2, 3), HIT, HIT, HIT, FAILS_IT, FAILS_IT,
         PASSES); /* at 5, at 10, and its own */
    IS_AT(game, 2, 50, 54);
    next_turn(game);
    ROLL(game, FIRE(1, 2, 4), HIT, HIT, HIT, HIT, PASSES, PASSES);
    next_turn(game);
    ROLL(game, FIRE(1, 2, 1), HIT, PASSES);
    SAME_TEXT(piece_of(game, 2).fate, "dead");
}
END_TEST

START_TEST(da_10_saku_island_has_ten_advancing_companies_a_side)
{
    am_game *game = example("saku-island", 1);
    ck_assert_uint_eq(summary_of(game).piece_count, 20);
    for (am_id id = 1; id <= 20; id++)
        ck_assert(piece_of(game, id).side == (id + 9) / 10 && state_of(game, id, "orders") == 0);
}
END_TEST

START_TEST(the_typed_resolver_takes_a_new_type_as_the_target_it_counts_as)
{
    am_rules *rules = rules_of("dice-allocation");
    am_id halftrack = am_rules_add_row(rules, "units", "halftrack", "armor", &error);
    am_outcome fire = {sizeof fire};
    OK(am_dice_allocation_fire(rules, FACES(HIT, HIT), 4, am_rules_unit(rules, "anti-tank"),
                               halftrack, false, true, &fire, &error));
    ck_assert_int_eq(fire.amount, 8);
}
END_TEST

START_TEST(da_6_a_unit_that_passes_pays_to_hold_and_for_its_morale)
{
    am_game *game = duel("", advancing);
    DO(game, PASS(1));
    IS_AT(game, 1, 50, 40);
    ck_assert_double_eq(state_of(game, 1, "given_up"), 2);

    game = duel("options: {hold_cost: 8}", advancing); /* of its seven */
    DO(game, PASS(1));
    IS_AT(game, 1, 50, 30);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, da_1_elite_regular_and_green_have_eight_seven_and_six_d10);
    tcase_add_test(tests, da_2_the_built_in_umpire_orders_a_beaten_side_to_defend);
    tcase_add_test(tests, da_2_a_live_umpire_changes_orders_instead);
    tcase_add_test(tests, da_3_an_advancing_unit_gives_up_a_die_or_falls_back_after_firing);
    tcase_add_test(tests, da_3_a_defender_holds_for_nothing);
    tcase_add_test(tests, da_3_the_winning_shot_is_not_followed_by_a_fall_off_the_edge);
    tcase_add_test(tests, da_4_moving_costs_two_dice_in_all);
    tcase_add_test(tests, da_5_a_failed_test_loses_the_ground_just_won);
    tcase_add_test(tests, da_6_an_advancing_regular_that_avoids_the_test_fires_four);
    tcase_add_test(tests, da_6_firing_all_seven_means_falling_back_and_a_test);
    tcase_add_test(tests, da_6_no_die_is_given_up_twice_and_an_idle_unit_pays_what_it_can);
    tcase_add_test(tests, da_7_cover_and_long_range_cost_two_dice_each);
    tcase_add_test(tests, da_8_five_dice_hit_at_least_once_67_232_percent_of_the_time);
    tcase_add_test(tests, da_9_a_hit_scores_by_firer_and_target);
    tcase_add_test(tests, da_10_each_five_points_is_a_test_and_twenty_the_end);
    tcase_add_test(tests, da_10_saku_island_has_ten_advancing_companies_a_side);
    tcase_add_test(tests, the_typed_resolver_takes_a_new_type_as_the_target_it_counts_as);
    tcase_add_test(tests, da_6_a_unit_that_passes_pays_to_hold_and_for_its_morale);
}
