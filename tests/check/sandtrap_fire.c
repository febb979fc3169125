/* Operation Sandtrap: direct fire. */
#include "sandtrap.h"

static am_outcome shot(const char *weapon, double distance, int32_t armor, bool cover,
                       am_dice *dice)
{
    am_rules *rules = rules_of("sandtrap");
    am_outcome outcome = {sizeof outcome};
    OK(am_sandtrap_shot(rules, dice, am_rules_weapon(rules, weapon), distance, armor, cover,
                        &outcome, &error));
    ck_assert_uint_eq(am_dice_left(dice), 0);
    return outcome;
}

static am_dice *total_of(int32_t total)
{
    return FACES(total / 2, total - total / 2);
}

static const struct {
    const char *name;
    double range;
    bool heavy;
    int shots;
    int32_t power[3];
} weapons[] = {
    {"light-cannon", 24, true, 2, {3, 2, 1}},
    {"medium-cannon", 48, true, 1, {5, 4, 2}},
    {"heavy-cannon", 72, true, 1, {9, 5, 4}},
    {"bazooka", 12, true, 1, {4, 4, 4}},
    {"recoilless-rifle", 12, true, 1, {4, 4, 4}},
    {"heavy-machine-gun", 24, true, 10, {2, 2, 1}},
    {"tank-flamethrower", 12, true, 1, {5, 5, 5}},
    {"light-machine-gun", 12, false, 10, {2, 2, 2}},
    {"rifle", 12, false, 1, {1, 1, 1}},
    {"submachine-gun", 8, false, 5, {1, 1, 1}},
    {"flamethrower", 8, false, 1, {4, 4, 4}},
    {"pistol", 4, false, 1, {1, 1, 1}},
};

START_TEST(st_4_each_weapon_has_its_range_and_its_shots)
{
    const char *firer = text("apc, weapon: %s", weapons[_i].name);
    REFUSED(duel("", firer, "jeep", weapons[_i].range + 0.01), SHOOT(1, 2), "ST-4");
    am_game *game = duel("", firer, "jeep", weapons[_i].range);
    AIM(game, SHOOT(1, 2));
    OK(finish_turn(game, misses(weapons[_i].shots)));
    FATE(game, 2, "in-play");
}
END_TEST

START_TEST(st_4_each_third_has_its_need_and_its_power)
{
    const char *name = weapons[_i].name;
    const int32_t heavy_needs[] = {4, 7, 9};
    for (int third = 0; third < 3; third++) {
        int32_t need = weapons[_i].heavy ? heavy_needs[third] : 7, power = weapons[_i].power[third];
        double step = weapons[_i].range / 3;
        const double ends[] = {third * step + 0.01, floor(100 * (third + 1) * step + 1e-6) / 100};
        for (size_t i = 0; i < COUNT(ends); i++) {
            SAME_TEXT(shot(name, ends[i], 0, false, total_of(need - 1)).name, "miss");
            SAME_TEXT(shot(name, ends[i], power - 1, false, total_of(need)).name, "destroyed");
            SAME_TEXT(shot(name, ends[i], power + 1, false, total_of(need)).name, "bounced");
        }
    }
}
END_TEST

START_TEST(st_4_a_knot_belongs_to_the_nearer_third)
{
    const struct {
        double distance;
        const char *odds;
    } knots[] = {{16, "miss 1/12, destroyed 11/12"},
                 {16.01, "miss 5/12, destroyed 7/12"},
                 {32, "miss 5/12, destroyed 7/12"},
                 {32.01, "miss 13/18, destroyed 5/18"}};
    for (size_t i = 0; i < COUNT(knots); i++) {
        am_game *game = duel("", "medium-tank", "rifleman", knots[i].distance);
        SAME_TEXT(odds_text(kept_odds(am_game_odds(game, SHOOT(1, 2), &error))), knots[i].odds);
    }
}
END_TEST

START_TEST(st_4_only_an_enemy_is_shot_and_only_with_a_direct_weapon)
{
    am_game *game =
        aiming("", "", AT("rifleman", 50, 10) AT("small-mortar", 52, 10), AT("rifleman", 50, 20));
    REFUSED(game, SHOOT(1, 2), "ST-4");
    REFUSED(game, SHOOT(2, 3), "ST-8");

    const am_rules *rules = am_game_rules(game);
    am_outcome outcome = {sizeof outcome};
    FAILS(am_sandtrap_shot(rules, FACES(HIT), am_rules_weapon(rules, "rifle"), 12.01, 0, false,
                           &outcome, &error),
          AM_ILLEGAL, "out of range");
    FAILS(am_sandtrap_shot(rules, FACES(HIT), am_rules_weapon(rules, "big-mortar"), 5, 0, false,
                           &outcome, &error),
          AM_ILLEGAL, "explosive");
}
END_TEST

START_TEST(st_5_equal_power_destroys_on_one_to_three)
{
    for (int32_t face = 1; face <= 6; face++)
        ck_assert_int_eq(shot("bazooka", 4, 4, false, FACES(HIT, face)).kind,
                         face <= 3 ? AM_SANDTRAP_DESTROYED : AM_SANDTRAP_BOUNCED);
    am_game *game = duel("", "medium-tank", "medium-tank", 16);
    ATTACK(game, SHOOT(1, 2), HIT, 4);
    FATE(game, 2, "in-play");
    ATTACK(game, SHOOT(1, 2), HIT, 3);
    FATE(game, 2, "wrecked");
}
END_TEST

/* A bazooka's 4 bounces off a medium tank's front, ties with its side and pierces its rear. */
START_TEST(st_5_the_front_and_the_rear_cover_ninety_degrees_each)
{
    const struct {
        double facing;
        int32_t tie;
        const char *fate;
    } aspects[] = {{270, 0, "in-play"}, {315, 0, "in-play"},    {315.01, 1, "wrecked"},
                   {225, 0, "in-play"}, {224.99, 1, "wrecked"}, {44.99, 4, "in-play"},
                   {45, 0, "wrecked"},  {135, 0, "wrecked"},    {135.01, 4, "in-play"}};
    for (size_t i = 0; i < COUNT(aspects); i++) {
        am_game *game = aiming("", "", AT("bazooka", 50, 10),
                               unit("medium-tank", 50, 20, text("facing: %g", aspects[i].facing)));
        ATTACK(game, SHOOT(1, 2), HIT, aspects[i].tie);
        FATE(game, 2, aspects[i].fate);
    }
}
END_TEST

START_TEST(st_5_each_piece_has_its_armor)
{
    const char *const armor[][2] = {
        {"light-tank", "3 2 2"}, {"medium-tank", "5 4 2"}, {"heavy-tank", "8 5 2"},
        {"half-track", "2 2 1"}, {"apc", "2 2 1"},         {"armored-car", "2 2 2"},
        {"jeep", "1 1 1"},       {"truck", "1 1 1"},       {"self-propelled-gun", "3 2 1"},
        {"light-gun", "2 2 2"},  {"medium-gun", "2 2 2"},  {"heavy-gun", "2 2 2"},
        {"boat", "1 1 1"},       {"barge", "2 2 2"},       {"rifleman", "0 0 0"}};
    am_rules *rules = rules_of("sandtrap");
    for (size_t i = 0; i < COUNT(armor); i++)
        SAME_TEXT(text("%g %g %g", cell(rules, "units", armor[i][0], "front"),
                       cell(rules, "units", armor[i][0], "side"),
                       cell(rules, "units", armor[i][0], "rear")),
                  armor[i][1]);
}
END_TEST

/* A wall 1.4 high hides three of the target's five rows, and one 1.1 high hides two. */
START_TEST(st_6_a_half_hidden_vehicle_is_three_harder_to_hit)
{
    const char *high = BLOCK(50, 32.8, 10, 0.2, 1.4), *tank = AT("medium-tank", 50, 20);
    const char *target = AT("truck", 50, 36);
    am_game *game = aiming("", high, tank, text("%s" FAR_OFF, target));
    ck_assert(sight_of(game, 1, 2).cover);
    ATTACK(game, SHOOT(1, 2), 3, 3);
    FATE(game, 2, "in-play");
    ATTACK(game, SHOOT(1, 2), 3, 4);
    FATE(game, 2, "wrecked");

    ck_assert(!sight_of(aiming("", BLOCK(50, 32.8, 10, 0.2, 1.1), tank, target), 1, 2).cover);
    ck_assert(sight_of(aiming("cover_percent: 60", high, tank, target), 1, 2).cover);
    ck_assert(!sight_of(aiming("cover_percent: 61", high, tank, target), 1, 2).cover);
    SAME_TEXT(shot("medium-cannon", 48, 0, true, total_of(11)).name, "miss");
    SAME_TEXT(shot("medium-cannon", 48, 0, true, total_of(12)).name, "destroyed");
}
END_TEST

START_TEST(st_6_men_never_have_cover)
{
    am_game *game =
        aiming("", BLOCK(50, 35, 10, 0.2, 1.5), AT("medium-tank", 50, 20), AT("rifleman", 50, 36));
    ck_assert_double_ge(sight_of(game, 1, 2).hidden, 0.5);
    ATTACK(game, SHOOT(1, 2), 2, 2);
    FATE(game, 2, "dead");
}
END_TEST

START_TEST(st_7_all_the_shots_go_into_one_vehicle)
{
    am_game *game =
        aiming("", "", AT("machine-gunner", 50, 10), AT("jeep", 50, 20) AT("rifleman", 51.5, 19));
    ATTACK(game, SHOOT(1, 2), MISS, MISS, HIT);
    FATE(game, 2, "wrecked");
    FATE(game, 3, "in-play");
}
END_TEST

/* Man 4's base touches the cup, and man 5's is a hundredth clear of it. */
START_TEST(st_7_shots_at_men_go_into_a_cup_nearest_first)
{
    const char *const firers[] = {"machine-gunner", "heavy-machine-gunner", "submachine-gunner"};
    am_game *game = aiming("", "", unit(firers[_i], 50, 10, ""),
                           AT("rifleman", 50, 17) AT("rifleman", 50, 15.5) AT("rifleman", 52.5, 17)
                               AT("rifleman", 47.49, 17));
    AIM(game, SHOOT(1, 2));
    uint32_t event = summary_of(game).event_count;
    END_TURN(game, MISS, HIT, HIT, HIT);
    const am_id victims[] = {3, 3, 2, 4};
    for (size_t i = 0; i < COUNT(victims); i++) {
        while (strcmp(event_at(game, event).kind, "shot") != 0)
            event++;
        ck_assert_uint_eq(event_at(game, event++).target, victims[i]);
        FATE(game, victims[i], "dead");
    }
    FATE(game, 5, "in-play");
}
END_TEST

START_TEST(st_7_a_light_cannon_sprays_and_a_medium_one_does_not)
{
    const char *men = AT("rifleman", 50, 20) AT("rifleman", 50, 18.5);
    am_game *game = aiming("", "", AT("light-tank", 50, 10), men);
    ATTACK(game, SHOOT(1, 2), HIT, MISS);
    FATE(game, 2, "in-play");
    FATE(game, 3, "dead");
    game = aiming("", "", AT("medium-tank", 50, 10), men);
    ATTACK(game, SHOOT(1, 2), HIT);
    FATE(game, 2, "dead");
    FATE(game, 3, "in-play");
}
END_TEST

START_TEST(st_7_the_shots_spare_friends_and_men_out_of_range_or_sight)
{
    am_game *game = aiming(
        "", BLOCK(52.5, 19.5, 3, 0.4, 4), AT("machine-gunner", 50, 10) AT("rifleman", 48, 21),
        AT("rifleman", 50, 21) AT("rifleman", 50, 22.01) AT("rifleman", 52.2, 21));
    ATTACK(game, SHOOT(1, 3), HIT);
    for (am_id id = 2; id <= 5; id++)
        FATE(game, id, id == 3 ? "dead" : "in-play");
}
END_TEST

START_TEST(st_7_only_the_first_shot_is_rolled_at_a_fallen_target)
{
    const char *const firers[] = {"rifleman", "machine-gunner"};
    am_game *game = aiming("", "", text(AT("rifleman", 48, 10) "%s", unit(firers[_i], 50, 10, "")),
                           AT("rifleman", 50, 20));
    AIM(game, SHOOT(1, 3));
    ATTACK(game, SHOOT(2, 3), HIT, MISS);
    ck_assert_int_eq(count_events(game, "shot"), 2);
}
END_TEST

static const struct {
    const char *type;
    double swing;
} mounts[] = {{"light-tank", 135},
              {"medium-tank", 90},
              {"heavy-tank", 45},
              {"self-propelled-gun", 45},
              {"assault-gun", 45},
              {"light-gun", 45},
              {"medium-gun", 45},
              {"heavy-gun", 45},
              {"big-mortar", 45},
              {"apc, weapon: heavy-cannon", 45},
              {"half-track, weapon: heavy-cannon", 45},
              {"armored-car, weapon: heavy-cannon", 45}};

START_TEST(st_13_st_24_a_gun_swings_half_its_traverse_to_either_side)
{
    for (int way = -1; way <= 1; way += 2) {
        double most = 450 + way * mounts[_i].swing;
        const char *edge = text("facing: %g", fmod(most, 360));
        const char *past = text("facing: %g", fmod(most + way * 0.01, 360));
        LEGAL(aiming("", "", unit(mounts[_i].type, 50, 10, edge), FAR_OFF), SHELL(1, 50, 30));
        REFUSED(aiming("", "", unit(mounts[_i].type, 50, 10, past), FAR_OFF), SHELL(1, 50, 30),
                "ST-13");
    }
}
END_TEST

START_TEST(st_13_the_rest_fire_all_round)
{
    const char *const types[] = {"rifleman", "heavy-machine-gunner", "apc", "half-track",
                                 "armored-car"};
    for (size_t i = 0; i < COUNT(types); i++)
        LEGAL(aiming("", "", unit(types[i], 50, 10, "facing: south"), AT("rifleman", 50, 20)),
              SHOOT(1, 2));
}
END_TEST

START_TEST(st_13_a_gun_swings_without_firing_and_turns_with_its_hull)
{
    am_game *game = aiming("", "", AT("heavy-tank", 50, 10), AT("rifleman", 20, 10));
    REFUSED(game, SHOOT(1, 2), "ST-13");
    ATTACK(game, POINT("traverse", 1, 20, 10), 0);
    STATE(game, 1, "turret", 45);
    ATTACK(game, SHOOT(1, 2), MISS);
    STATE(game, 1, "turret", 90);
    DO(game, TURN(1, 180));
    REFUSED(until(game, "aiming", GREEN), SHOOT(1, 2), "ST-13");
    LEGAL(game, SHELL(1, 50, 1));
}
END_TEST

START_TEST(st_24_a_tank_destroyer_has_the_gun_and_keeps_its_thin_armor)
{
    am_game *game = duel("", "apc, weapon: heavy-cannon", "heavy-tank", 24);
    AIM(game, SHOOT(1, 2));
    ATTACK(game, SHOOT(2, 1), 2, 2, 2, 2);
    FATE(game, 1, "wrecked");
    FATE(game, 2, "wrecked");

    game = arranged("", "", AT("rifleman", 40, 10) AT("truck", 50, 10), FAR_OFF);
    for (am_id id = 1; id <= 2; id++) {
        FAILS(am_game_set_piece_trait(game, id, "weapon", "heavy-cannon", &error), AM_ILLEGAL,
              "cannot mount");
        SAME_TEXT(error.rule, "ST-24");
    }
}
END_TEST

START_TEST(st_25_the_dead_are_removed_and_a_wreck_takes_room_and_hides)
{
    am_game *game =
        aiming("", "", AT("bazooka", 50, 10) AT("rifleman", 56, 10) AT("rifleman", 44, 10),
               WITH("truck", 50, 16, "facing: east") AT("rifleman", 56, 16)
                   WITH("light-gun", 40, 16, "facing: south") AT("rifleman", 50, 20));
    LEGAL(game, SHOOT(1, 7));
    AIM(game, SHOOT(1, 4));
    ATTACK(game, SHOOT(2, 5), HIT, HIT);
    FATE(game, 4, "wrecked");
    FATE(game, 5, "dead");
    LEGAL(game, MOVE(2, {56, 16}));
    REFUSED(game, MOVE(1, {50, 16}), "GR-2");
    REFUSED(until(game, "aiming", GREEN), SHOOT(1, 7), "ST-32");
    REFUSED(game, SHOOT(1, 4), "ST-25");
    ATTACK(game, SHOOT(1, 6), HIT);
    FATE(game, 6, "wrecked");
}
END_TEST

START_TEST(st_43_ranges_and_speeds_follow_the_string_and_circles_do_not)
{
    LEGAL(duel("string: 6", "rifleman", "rifleman", 6), SHOOT(1, 2));
    REFUSED(duel("string: 6", "rifleman", "rifleman", 6.01), SHOOT(1, 2), "ST-4");
    LEGAL(duel("string: 36", "officer", "rifleman", 12), SHOOT(1, 2));
    am_game *game = battle(
        "string: 6, bucket: 10", "",
        AT("small-mortar", 50, 10) AT("big-mortar", 54, 10) AT("light-tank", 20, 10), FAR_OFF);
    GOES(game, 1, 4, "ST-14");
    GOES(game, 3, 12, "ST-14");
    ATTACK(game, SHELL(1, 50, 22), ON_TARGET);
    ck_assert_double_eq(last_event(game, "blast").radius, 2);
    ATTACK(game, SHELL(2, 54, 28), ON_TARGET);
    ck_assert_double_eq(last_event(game, "blast").radius, 5);
}
END_TEST

/* It faces north, and has 45 degrees to either side for its move and its aim together. */
START_TEST(st_13_a_gun_that_is_turned_by_hand_can_be_outrun)
{
    const char *gun = unit(_i ? "big-mortar" : "heavy-gun", 50, 50, "facing: north");
    am_game *game = battle("", "", gun, FAR_OFF);
    DO(game, TURN(1, 270));
    REFUSED(until(game, "aiming", GREEN), SHELL(1, 50, 30), "ST-13");

    game = battle("", "", gun, FAR_OFF);
    DO(game, TURN(1, 180));
    game = until(kept_game(reloaded(game)), "aiming", GREEN);
    LEGAL(game, SHELL(1, 30, 70));
    REFUSED(game, SHELL(1, 30, 69.9), "ST-13");
    NEXT_TURN(game);
    REFUSED(until(game, "aiming", GREEN), SHELL(1, 30, 49.9), "ST-13");
    ATTACK(game, SHELL(1, 30, 50), ON_TARGET);
    STATE(game, 1, "turret", 0);

    game = battle("", "", gun, FAR_OFF);
    DO(game, TURN(1, 120));
    ATTACK(game, POINT("traverse", 1, 30, 50), 0);
    STATE(game, 1, "turret", 15);
}
END_TEST

START_TEST(st_13_the_literal_reading_gives_the_whole_traverse_to_either_side)
{
    const char *literal = "traverse_each_way: yes";
    am_game *game = aiming(literal, "", WITH("heavy-tank", 50, 50, "facing: north"), FAR_OFF);
    LEGAL(game, SHELL(1, 30, 50));
    LEGAL(game, SHELL(1, 70, 50));
    REFUSED(game, SHELL(1, 30, 49.9), "ST-13");
    LEGAL(aiming(literal, "", WITH("medium-tank", 50, 50, "facing: north"), FAR_OFF),
          SHELL(1, 50, 30));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, st_13_a_gun_that_is_turned_by_hand_can_be_outrun, 0, 2);
    tcase_add_test(tests, st_13_the_literal_reading_gives_the_whole_traverse_to_either_side);
    tcase_add_loop_test(tests, st_4_each_weapon_has_its_range_and_its_shots, 0, COUNT(weapons));
    tcase_add_loop_test(tests, st_4_each_third_has_its_need_and_its_power, 0, COUNT(weapons));
    tcase_add_test(tests, st_4_a_knot_belongs_to_the_nearer_third);
    tcase_add_test(tests, st_4_only_an_enemy_is_shot_and_only_with_a_direct_weapon);
    tcase_add_test(tests, st_5_equal_power_destroys_on_one_to_three);
    tcase_add_test(tests, st_5_the_front_and_the_rear_cover_ninety_degrees_each);
    tcase_add_test(tests, st_5_each_piece_has_its_armor);
    tcase_add_test(tests, st_6_a_half_hidden_vehicle_is_three_harder_to_hit);
    tcase_add_test(tests, st_6_men_never_have_cover);
    tcase_add_test(tests, st_7_all_the_shots_go_into_one_vehicle);
    tcase_add_loop_test(tests, st_7_shots_at_men_go_into_a_cup_nearest_first, 0, 3);
    tcase_add_test(tests, st_7_a_light_cannon_sprays_and_a_medium_one_does_not);
    tcase_add_test(tests, st_7_the_shots_spare_friends_and_men_out_of_range_or_sight);
    tcase_add_loop_test(tests, st_7_only_the_first_shot_is_rolled_at_a_fallen_target, 0, 2);
    tcase_add_loop_test(tests, st_13_st_24_a_gun_swings_half_its_traverse_to_either_side, 0,
                        COUNT(mounts));
    tcase_add_test(tests, st_13_the_rest_fire_all_round);
    tcase_add_test(tests, st_13_a_gun_swings_without_firing_and_turns_with_its_hull);
    tcase_add_test(tests, st_24_a_tank_destroyer_has_the_gun_and_keeps_its_thin_armor);
    tcase_add_test(tests, st_25_the_dead_are_removed_and_a_wreck_takes_room_and_hides);
    tcase_add_test(tests, st_43_ranges_and_speeds_follow_the_string_and_circles_do_not);
}
