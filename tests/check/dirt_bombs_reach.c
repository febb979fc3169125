/* Dirt Bombs: what height, walls, hulls and wounds do to a piece's reach, afoot and aboard. */
#include "dirt_bombs.h"

#define BOARD(man, vehicle) ORDER("board", man, vehicle)
#define THROWER "{type: grenadier, at: [10, 10], facing: east}"
#define FAR_RIFLE "{type: rifle, at: [90, 50]}"

/* Its west face is at x = 20. */
#define FRIDGE "terrain: [{kind: furniture, at: [25, 10], size: [10, 10], height: 60}]"

static const char *screen(const char *kind, double x, double height)
{
    static char text[128];
    snprintf(text, sizeof text, "terrain: [{kind: %s, at: [%g, 10], size: [0.2, 20], height: %g}]",
             kind, x, height);
    return text;
}

START_TEST(db_35_binoculars_work_aboard)
{
    am_game *game = skirmish("",
                             "{type: jeep, at: [10, 10], facing: east}, {type: binoculars, at: "
                             "[10, 12]}, {type: pistol, at: [10, 20], facing: east}",
                             "{type: rifle, at: [60, 10]}, {type: rifle, at: [40, 20]}");
    DO(game, BOARD(2, 1));
    LEGAL(until(game, "attacks", GREEN), SHOOT(1, 5));
    ROLL(game, SHOOT(3, 6), 5, 5); /* 30 inches at accuracy 3 */
    HEALTH(game, 6, 'W');
}
END_TEST

START_TEST(db_35_a_radio_operator_calls_fire_aboard)
{
    am_game *game = skirmish(_i ? "options: {spotted_fire: yes}" : "",
                             "{type: apc, at: [10, 10], facing: east}, {type: radio-operator, at: "
                             "[10, 12]}, {type: mortar, at: [5, 30], count: 2, step: [0, 2]}",
                             "{type: rifle, at: [60, 10], count: 2, step: [0, 10]}");
    DO(game, BOARD(2, 1));
    ROLL(until(game, "attacks", GREEN), SHOOT(3, 6), 1, 1);
    ck_assert_str_eq(refusing_rule(game, SHOOT(4, 7)), _i ? "DB-24" : "(not refused)");
    ck_assert(state_of(game, 1, "extra_attacks") == 0);
}
END_TEST

START_TEST(db_35_a_minesweeper_protects_and_sweeps_aboard)
{
    am_game *game = skirmish("",
                             "{type: jeep, at: [10, 10], facing: east}, {type: minesweeper+pistol, "
                             "at: [10, 12]}, {type: rifle, at: [20, 20]}",
                             "{type: landmine, at: [24, 10]}, {type: landmine, at: [22, 20]}, "
                             "{type: rifle, at: [35, 12]}");
    DO(game, BOARD(2, 1));
    DO(game, MOVE(1, {22.9, 10}));
    DO(game, MOVE(3, {23, 20}));
    ck_assert(health(game, 1) == '-' && health(game, 3) == '-');
    REFUSED(until(game, "attacks", GREEN), SHOOT(2, 7), "DB-35");
    REFUSED(game, ORDER("sweep", 2, 6), "DB-38");
    DO(game, ORDER("sweep", 2, 5));
    ck_assert(!piece_of(game, 5).in_play && !piece_of(game, 2).can_act);
}
END_TEST

START_TEST(db_35_a_medic_rides_with_three_kits_and_heals_aboard)
{
    am_game *game = skirmish("",
                             "{type: jeep, at: [10, 10], facing: east}, {type: medic, at: [10, "
                             "12]}, {type: rifle, at: [22, 12]}, {type: medic-kit, at: [10, 13], "
                             "count: 4, step: [0, 0.5]}",
                             FAR_RIFLE);
    OK(am_umpire_wound(game, 3, 1, 0, &error));
    DO(game, BOARD(2, 1));
    DO(game, MOVE(1, {22, 10}));
    ck_assert(piece_of(game, 6).at.x == 22 && piece_of(game, 7).at.x == 10);
    DO(until(game, "attacks", GREEN), ORDER("heal", 2, 3));
    HEALTH(game, 3, '-');

    am_game *wrecked = kept_game(am_game_clone(game, &error));
    OK(am_umpire_kill(wrecked, 1, 0, &error));
    ck_assert(sight_of(wrecked, 2, 6).distance == 0);
    DO(next_turn(game, "movement", GREEN), PUT("leave", 2, 22, 8));
    ck_assert(piece_of(game, 5).at.y == 8 && piece_of(game, 6).at.y == 8);
}
END_TEST

START_TEST(db_35_an_officer_claims_and_holds_an_area_aboard)
{
    am_game *game = skirmish(
        "areas: [{name: den, at: [24, 10], size: [10, 10]}]",
        "{type: jeep, at: [10, 10], facing: east}, {type: officer, at: [10, 12]}", FAR_RIFLE);
    DO(game, BOARD(2, 1));
    DO(game, MOVE(1, {22, 10}));
    ck_assert_uint_eq(last_event(game, "claimed").actor, 2);
    ck_assert_int_eq(last_event(until(game, "reinforcement", GREEN), "income").amount, 100);
}
END_TEST

START_TEST(db_39_a_wounded_man_is_knocked_over_until_he_is_healed)
{
    am_game *game = firefight("", "{type: lmg, at: [10, 10], facing: east}",
                              "{type: medic, at: [30, 10]}, {type: rifle, at: [32, 10]}, "
                              "{type: medic-kit, at: [30, 11]}");
    REFUSED(game, SHOOT(1, 4), "DB-26");
    ROLL(game, SHOOT(1, 3), 2, 3);
    LEGAL(game, SHOOT(1, 4));
    ck_assert(piece_of(game, 3).height == 0.5);
    ck_assert(piece_of(kept_game(reloaded(game)), 3).height == 0.5);
    OK(am_umpire_set_rule(game, "options", NULL, "income", "50", &error));

    DO(until(game, "attacks", TAN), ORDER("heal", 3, 3));
    ck_assert(piece_of(game, 3).height == 2);
    OK(am_umpire_wound(game, 4, 1, 0, &error));
    ck_assert(piece_of(game, 4).height == 0.5);
    OK(am_umpire_heal(game, 4, 1, &error));
    ck_assert(piece_of(game, 4).height == 2);
}
END_TEST

START_TEST(db_13_mortars_and_wounded_men_have_no_front)
{
    am_game *game = firefight("",
                              "{type: mortar+radio-operator, at: [10, 10], facing: west}, "
                              "{type: rifle, at: [10, 20], facing: west}",
                              "{type: rifle, at: [30, 10]}");
    LEGAL(game, SHOOT(1, 4));
    REFUSED(game, SHOOT(2, 4), "DB-13");
    OK(am_umpire_wound(game, 2, 1, 0, &error));
    LEGAL(game, SHOOT(2, 4));
    ck_assert(sight_of(game, 2, 4).visible);
}
END_TEST

START_TEST(db_26_a_grenade_goes_over_nothing_taller_than_its_range)
{
    const char *tan = "{type: rifle, at: [25, 10]}";
    REFUSED(firefight(screen("wall", 18, 96), THROWER, tan), SHOOT(1, 3), "DB-26");
    REFUSED(firefight(screen("furniture", 18, 20.01), THROWER, tan), SHOOT(1, 3), "DB-26");
    LEGAL(firefight(screen("wall", 18, 20), THROWER, tan), SHOOT(1, 3));
    REFUSED(firefight(FRIDGE, THROWER, "{type: rifle, at: [20.1, 10]}"), SHOOT(1, 3), "DB-26");
    LEGAL(firefight(FRIDGE, "{type: grenadier, at: [25, 10], facing: east}",
                    "{type: rifle, at: [35, 10]}"),
          SHOOT(1, 3));
    REFUSED(firefight(screen("wall", 18, 96),
                      "{type: grenadier-launcher, at: [10, 10], facing: east}", tan),
            SHOOT(1, 3), "DB-26");

    /* The wall ends just past the line between their centers. */
    LEGAL(firefight("terrain: [{kind: wall, at: [18, 5], size: [1, 10.1]}]", THROWER, tan),
          SHOOT(1, 3));
}
END_TEST

START_TEST(db_22_a_grenade_does_not_scatter_through_a_wall)
{
    am_game *game = firefight(screen("wall", 21, 96), THROWER,
                              "{type: rifle, at: [20, 10], count: 2, step: [2, 0]}");
    ROLL(game, SHOOT(1, 3), 1, 2);
    ck_assert(health(game, 3) == 'K' && health(game, 4) == '-');
}
END_TEST

START_TEST(db_19_melee_is_measured_between_outlines)
{
    const char *wide = "options: {base_radius: 1}",
               *man = "{type: melee, at: [10, 10], facing: east}";
    am_game *game = firefight(wide, man, "{type: rifle, at: [12, 10]}");
    DO(game, SHOOT(1, 3));
    HEALTH(game, 3, 'K');
    REFUSED(firefight(wide, man, "{type: rifle, at: [14, 10]}"), SHOOT(1, 3), "DB-17");

    game = firefight(wide, man, "{type: rifle, at: [13, 10]}");
    OK(am_game_play(game, 1, &error));
    HEALTH(game, 3, 'K');
}
END_TEST

START_TEST(db_48_nobody_is_stabbed_on_top_of_a_fridge_nor_from_there)
{
    am_game *game = firefight(FRIDGE, "{type: melee, at: [18.9, 10], facing: east}",
                              "{type: melee, at: [20.1, 10], facing: west}");
    REFUSED(game, SHOOT(1, 3), "DB-48");
    REFUSED(until(game, "attacks", TAN), SHOOT(3, 1), "DB-48");
}
END_TEST

START_TEST(db_23_a_blast_stays_at_its_own_height)
{
    const char *on_top = "{type: rifle, at: [20.1, 10]}";
    am_game *game =
        skirmish(FRIDGE, "{type: rifle, at: [16, 10]}, {type: landmine, at: [19.5, 10]}", on_top);
    DO(game, MOVE(1, {19, 10}));
    ck_assert(health(game, 1) == 'K' && health(game, 4) == '-');

    const char *shellers = "{type: mortar+radio-operator, at: [5, 10], facing: east}";
    const char *both = "{type: rifle, at: [20.1, 10]}, {type: rifle, at: [19, 10]}";
    for (am_id target = 3; target <= 4; target++) {
        game = firefight(FRIDGE, shellers, both);
        ROLL(game, SHOOT(1, target), 1, 1);
        ck_assert(health(game, target) == 'K' && health(game, 7 - target) == '-');
    }

    /* Aimed at the man on top, it falls short: to the floor, 0.4 from the other's base. */
    game = firefight(FRIDGE, shellers, both);
    ROLL(game, SHOOT(1, 3), 3, 4);
    ck_assert(health(game, 3) == '-' && health(game, 4) == 'K');
}
END_TEST

START_TEST(db_23_tall_furniture_stops_a_blast)
{
    am_game *game = firefight(screen("furniture", 20.7, _i ? 18 : 2), THROWER,
                              "{type: rifle, at: [20, 10], count: 2, step: [1.4, 0]}");
    ROLL(game, SHOOT(1, 3), 1, 1);
    HEALTH(game, 4, _i ? '-' : 'K');
}
END_TEST

START_TEST(db_48_tall_furniture_stops_a_touch)
{
    am_game *game = skirmish(screen("furniture", 20.7, _i ? 18 : 2),
                             "{type: medic+minesweeper, at: [20, 10]}, {type: medic-kit, at: [19, "
                             "10]}, {type: rifle, at: [21.4, 10]}, {type: jeep, at: [21.8, 14], "
                             "facing: north}, {type: rifle, at: [20, 14]}",
                             "{type: landmine, at: [21.3, 8.8]}, " FAR_RIFLE);
    OK(am_umpire_wound(game, 3, 1, 0, &error));
    ck_assert_str_eq(refusing_rule(game, BOARD(5, 4)), _i ? "DB-35" : "(not refused)");
    until(game, "attacks", GREEN);
    ck_assert_str_eq(refusing_rule(game, ORDER("heal", 1, 3)), _i ? "DB-41" : "(not refused)");
    ck_assert_str_eq(refusing_rule(game, ORDER("sweep", 1, 7)), _i ? "DB-38" : "(not refused)");
}
END_TEST

START_TEST(db_48_a_flag_is_not_claimed_through_a_wall_or_from_above)
{
    const char *const between[] = {"", FRIDGE,
                                   "terrain: [{kind: wall, at: [19.5, 10], size: [0.1, 4]}]"};
    char more[256];
    snprintf(more, sizeof more, "areas: [{name: den, at: [19, 10], size: [20, 20]}]\n%s",
             between[_i]);
    am_game *game = skirmish(more, "{type: officer, at: [23, 10]}", FAR_RIFLE);
    DO(game, MOVE(1, {20.2, 10}));
    ck_assert_int_eq(count_events(game, "claimed"), _i == 0);
}
END_TEST

START_TEST(db_48_a_mine_may_be_laid_below_a_man_on_a_fridge)
{
    am_game *game = skirmish(
        FRIDGE, "{type: rifle, at: [20.1, 10]}, {type: landmine, at: [19.5, 10]}", FAR_RIFLE);
    DO(game, MOVE(1, {20.1, 11}));
    HEALTH(game, 1, '-');
}
END_TEST

START_TEST(db_14_nothing_on_the_ground_passes_through_an_enemy_machine)
{
    am_game *game =
        skirmish("",
                 "{type: jeep, at: [10, 10], facing: east}, {type: rifle, at: [14.5, "
                 "20]}, {type: jet, at: [10, 30], facing: east}, {type: jeep, at: [10, "
                 "40], facing: east}, {type: tank, at: [16, 40], facing: north}",
                 "{type: tank, at: [16, 10], facing: north}, {type: machine-gun-turret, "
                 "at: [16, 20]}, {type: tank, at: [16, 30], facing: north}");
    REFUSED(game, MOVE(1, {22, 10}), "DB-14");
    REFUSED(game, MOVE(2, {18, 20}), "DB-14");
    LEGAL(game, MOVE(1, {12.8, 10}));
    LEGAL(game, MOVE(2, {14.5, 22}));
    LEGAL(game, MOVE(3, {22, 30}));
    LEGAL(game, MOVE(4, {22, 40}));
}
END_TEST

START_TEST(rush_finds_its_way_round_an_enemy_machine)
{
    char green[128];
    snprintf(green, sizeof green,
             "[{type: leader, at: [1, 1]}, {type: %s, at: [80, 80], facing: north}]",
             _i ? "jeep" : "melee");
    am_game *game = started(laid_out(
        "dirt-bombs", "options: {reinforcing: no}\nturn_limit: 10", green,
        "[{type: supply-truck, at: [80, 86], facing: east}, {type: leader, at: [80, 90]}]"));
    played(game, "rush", "hold");
    ck_assert_int_eq(count_events(game, "killed"), 1); /* the leader may strike first */
}
END_TEST

START_TEST(greedy_plays_the_examples_to_a_win)
{
    am_game *game = example(_i ? "house" : "hallway", 1);
    OK(am_game_play(started(game), 0, &error));
    ck_assert(summary_of(game).over && summary_of(game).winner);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, db_35_binoculars_work_aboard);
    tcase_add_loop_test(tests, db_35_a_radio_operator_calls_fire_aboard, 0, 2);
    tcase_add_test(tests, db_35_a_minesweeper_protects_and_sweeps_aboard);
    tcase_add_test(tests, db_35_a_medic_rides_with_three_kits_and_heals_aboard);
    tcase_add_test(tests, db_35_an_officer_claims_and_holds_an_area_aboard);
    tcase_add_test(tests, db_39_a_wounded_man_is_knocked_over_until_he_is_healed);
    tcase_add_test(tests, db_13_mortars_and_wounded_men_have_no_front);
    tcase_add_test(tests, db_26_a_grenade_goes_over_nothing_taller_than_its_range);
    tcase_add_test(tests, db_22_a_grenade_does_not_scatter_through_a_wall);
    tcase_add_test(tests, db_19_melee_is_measured_between_outlines);
    tcase_add_test(tests, db_48_nobody_is_stabbed_on_top_of_a_fridge_nor_from_there);
    tcase_add_test(tests, db_23_a_blast_stays_at_its_own_height);
    tcase_add_loop_test(tests, db_23_tall_furniture_stops_a_blast, 0, 2);
    tcase_add_loop_test(tests, db_48_tall_furniture_stops_a_touch, 0, 2);
    tcase_add_loop_test(tests, db_48_a_flag_is_not_claimed_through_a_wall_or_from_above, 0, 3);
    tcase_add_test(tests, db_48_a_mine_may_be_laid_below_a_man_on_a_fridge);
    tcase_add_test(tests, db_14_nothing_on_the_ground_passes_through_an_enemy_machine);
    tcase_add_loop_test(tests, rush_finds_its_way_round_an_enemy_machine, 0, 2);
    tcase_add_loop_test(tests, greedy_plays_the_examples_to_a_win, 0, 2);
}
