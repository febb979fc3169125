/* Dirt Bombs: moving, riding, and what lies in the way. */
#include "dirt_bombs.h"

#define FAR_OFF "{type: rifle, at: [90, 90]}"

/* Green's piece 1 is at (20, 10), facing east. */
static am_game *one(const char *more, const char *type, const char *tan)
{
    char green[128];
    snprintf(green, sizeof green, "{type: %s, at: [20, 10], facing: east}", type);
    return skirmish(more, green, tan);
}

static const struct {
    const char *type;
    double move;
} speeds[] = {
    {"tank", 2},
    {"rifle, pose: prone", 2},
    {"rifle, pose: kneeling", 3},
    {"rifle, pose: crouching", 3},
    {"mortar", 3},
    {"bazooka", 3},
    {"radio-operator", 3},
    {"rifle", 4},
    {"artillery", 4},
    {"rifle, pose: sprinting", 8},
    {"supply-truck", 8},
    {"apc", 8},
    {"half-track", 8},
    {"troop-truck", 8},
    {"jet", 12},
    {"transport-helicopter", 12},
    {"jeep", 12},
    {"motorcycle", 12},
    {"humvee", 12},
    {"mortar, pose: sprinting", 3},
    {"bazooka, pose: prone", 2},
    {"rifle+radio-operator", 3},
};

START_TEST(db_12_a_move_rounds_down_to_whole_inches)
{
    am_game *game = one("", speeds[_i].type, FAR_OFF);
    LEGAL(game, MOVE(1, {20.99 + speeds[_i].move, 10}));
    REFUSED(game, MOVE(1, {21 + speeds[_i].move, 10}), "DB-12");
}
END_TEST

START_TEST(db_13_nothing_pivots_after_its_move_and_men_fire_ahead)
{
    am_game *game = one("", "rifle", "{type: rifle, at: [21, 30]}, {type: rifle, at: [22, 1]}");
    DO(game, MOVE(1, {22, 10}));
    REFUSED(game, TURN(1, 90), "DB-13");
    REFUSED(until(game, "attacks", GREEN), TURN(1, 90), "DB-10");
    REFUSED(game, SHOOT(1, 3), "DB-13");
    LEGAL(game, SHOOT(1, 4));
}
END_TEST

START_TEST(db_13_a_vehicle_turns_45_degrees_in_all)
{
    am_game *game = one("", "jeep", FAR_OFF);
    LEGAL(one("options: {vehicle_turn: 360}", "jeep", FAR_OFF), TURN(1, 180));
    LEGAL(game, TURN(1, -45));
    REFUSED(game, TURN(1, 45.01), "DB-13");
    REFUSED(game, MOVE(1, {25, 15.2}), "DB-13");
    REFUSED(game, MOVE(1, {24, 12}, {28, 12}), "DB-13");
    REFUSED(
        game,
        ORDER("move", 1, .facing = 90, .has_facing = true, .point_count = 1, .path = {{25, 15}}),
        "DB-13");
    DO(game, MOVE(1, {22, 10}, {27, 15}));
    ck_assert_double_eq(piece_of(game, 1).facing, 45);

    DO(next_turn(game, "movement", GREEN), MOVE(1, {24, 12}));
    ck_assert_double_eq(piece_of(game, 1).facing, 45);
}
END_TEST

START_TEST(db_14_a_unit_crosses_only_what_is_no_taller_than_itself)
{
    const char *low = "terrain: [{at: [22, 10], size: [1, 9], height: 2}]";
    LEGAL(one(low, "rifle", FAR_OFF), MOVE(1, {24, 10}));
    REFUSED(one(low, "rifle, pose: kneeling", FAR_OFF), MOVE(1, {23.5, 10}), "DB-14");
    REFUSED(one("terrain: [{at: [23, 10], size: [4, 9], height: 2}, {at: [24, 10], size: [2, 9], "
                "height: 3}]",
                "rifle", FAR_OFF),
            MOVE(1, {24, 10}), "DB-14");

    const char *sofa = "terrain: [{kind: furniture, at: [26, 10], size: [2, 9]}]";
    LEGAL(one(sofa, "jet", FAR_OFF), MOVE(1, {32, 10}));
    REFUSED(one(sofa, "jeep", FAR_OFF), MOVE(1, {32, 10}), "DB-14");
    REFUSED(one("terrain: [{kind: wall, at: [26, 10], size: [2, 9]}]", "jet", FAR_OFF),
            MOVE(1, {32, 10}), "DB-14");

    /* A jeep is 3.5 long, so its nose is against the sofa here. */
    LEGAL(one(sofa, "jeep", FAR_OFF), MOVE(1, {23.25, 10}));
    REFUSED(one(sofa, "jeep", FAR_OFF), MOVE(1, {23.3, 10}), "DB-14");
}
END_TEST

static const struct {
    const char *type;
    int seats;
} carriers[] = {{"apc", 6},  {"transport-helicopter", 6}, {"troop-truck", 6}, {"humvee", 3},
                {"jeep", 1}, {"motorcycle", 1},           {"tank", 0}};

START_TEST(db_35_a_vehicle_has_its_seats)
{
    char green[256];
    double side = cell(rules_of("dirt-bombs"), "units", carriers[_i].type, "width") / 2 + 0.6;
    snprintf(green, sizeof green,
             "{type: %s, at: [20, 10], facing: east}, {type: rifle, at: [18.5, %g], count: 4, "
             "step: [1, 0]},"
             " {type: rifle, at: [18.5, %g], count: 3, step: [1, 0]}",
             carriers[_i].type, 10 + side, 10 - side);
    am_game *game = skirmish("", green, FAR_OFF);
    for (int seat = 0; seat < carriers[_i].seats; seat++)
        DO(game, ORDER("board", 2 + seat, 1));
    REFUSED(game, ORDER("board", 2 + carriers[_i].seats, 1), "DB-35");
    CONTAINS(error.message, "no seat free");
}
END_TEST

/* Green's rifleman 2 has boarded jeep 1. */
static am_game *riding(const char *tan)
{
    am_game *game = skirmish("",
                             "{type: jeep, at: [20, 10], facing: east}, {type: rifle, at: [20, "
                             "12.4], facing: east}, {type: rifle, at: [20, 7.59]}",
                             tan);
    REFUSED(game, ORDER("board", 3, 1), "DB-35");
    DO(game, ORDER("board", 2, 1));
    return game;
}

START_TEST(db_35_boarding_and_leaving_are_each_a_mans_move)
{
    am_game *game = riding("{type: rifle, at: [50, 10], facing: west}");
    REFUSED(game, PUT("leave", 2, 20, 12), "DB-13");
    DO(game, MOVE(1, {30, 10}));
    ck_assert(piece_of(game, 2).carrier == 1 && piece_of(game, 2).at.x == 30);
    REFUSED(until(game, "attacks", GREEN), SHOOT(2, 5), "DB-35");
    REFUSED(until(game, "attacks", TAN), SHOOT(5, 2), "DB-35");

    REFUSED(next_turn(game, "movement", GREEN), MOVE(2, {30, 12}), "DB-35");
    REFUSED(game, PUT("leave", 2, 30, 12.41), "DB-35");
    REFUSED(game, PUT("leave", 2, 30, 11), "GR-2");
    DO(game, PUT("leave", 2, 30, 12.4));
    REFUSED(game, MOVE(2, {30, 13}), "DB-13");
    LEGAL(until(game, "attacks", GREEN), SHOOT(2, 5));
}
END_TEST

START_TEST(db_35_passengers_step_unharmed_from_a_wreck)
{
    for (int maimed = 0; maimed <= 1; maimed++) {
        am_game *game = riding(maimed ? "{type: explosive-turret, at: [40, 10], facing: west}"
                                      : "{type: bazooka, at: [40, 10], facing: west}");
        ROLL(until(game, "attacks", TAN), SHOOT(5, 1), maimed * 2, 3);
        HEALTH(game, 1, maimed ? 'W' : 'K');
        am_piece man = piece_of(game, 2);
        ck_assert(health(game, 2) == '-' && !man.carrier &&
                  hypot(man.at.x - 20, man.at.y - 10) < 3.3);
    }
}
END_TEST

START_TEST(db_37_a_mine_explodes_under_any_ground_unit_along_its_path)
{
    const char *mine = "{type: landmine, at: [23, 10.99]}";
    am_game *game = one("", "rifle", mine);
    DO(game, MOVE(1, {24.9, 10}));
    ck_assert(health(game, 1) == 'K' && !piece_of(game, 3).in_play && piece_of(game, 1).at.x < 23);
    ck_assert(last_event(game, "blast").to.x == 23);

    game = one("", "rifle", "{type: landmine, at: [23, 11.01]}");
    DO(game, MOVE(1, {24.9, 10}));
    HEALTH(game, 1, '-');

    const char *const types[] = {"jeep", "jet"};
    for (int flies = 0; flies <= 1; flies++) {
        game = one("", types[flies], "{type: landmine, at: [26, 10]}");
        DO(game, MOVE(1, {32, 10}));
        HEALTH(game, 1, flies ? '-' : 'K');
        ck_assert_int_eq(piece_of(game, 3).in_play, flies);
    }
}
END_TEST

START_TEST(db_38_a_minesweeper_guards_against_enemy_mines_and_destroys_them)
{
    const char *patrol = "{type: rifle, at: [20, 10], count: 3, step: [0, 6]}, {type: minesweeper, "
                         "at: [21.9, 8]}, {type: landmine, at: [22, 16]}";
    am_game *game =
        skirmish("", patrol, "{type: landmine, at: [22, 9.8], count: 2, step: [0, 12.2]}");
    DO(game, MOVE(1, {24, 10}));
    DO(game, MOVE(2, {24, 16}));
    DO(game, MOVE(3, {24, 22}));
    ck_assert(health(game, 1) == '-' && health(game, 2) == 'K' && health(game, 3) == 'K');

    REFUSED(until(game, "attacks", GREEN), ORDER("sweep", 1, 7), "DB-38");
    REFUSED(game, SHOOT(1, 7), "DB-13");
    DO(game, ORDER("sweep", 4, 7));
    ck_assert(!piece_of(game, 7).in_play && !piece_of(game, 4).can_act);
}
END_TEST

START_TEST(db_42_a_medic_takes_three_kits_along_and_is_unarmed)
{
    am_game *game = skirmish("",
                             "{type: medic, at: [20, 10], facing: east}, {type: medic-kit, at: "
                             "[20, 11], count: 4, step: [0, 0.5]},"
                             " {type: tool-box, at: [20, 9]}, {type: engineer, at: [20, 5.1]}, "
                             "{type: tool-box, at: [20, 1.19]}",
                             "{type: rifle, at: [30, 10]}");
    DO(game, MOVE(1, {24, 10}));
    DO(game, MOVE(7, {24, 5}));
    const double x[] = {24, 24, 24, 20, 24, 24, 20};
    for (am_id id = 2; id <= 8; id++)
        ck_assert_msg(piece_of(game, id).at.x == x[id - 2], "piece %u", id);
    REFUSED(until(game, "attacks", GREEN), SHOOT(1, 10), "DB-42");
}
END_TEST

START_TEST(db_43_wire_wounds_a_man_on_a_seven_or_doubles)
{
    const char *wire = "{type: barbed-wire, at: [23, 10], facing: north}";
    for (int a = 1; a <= 6; a++) {
        for (int b = 1; b <= 6; b++) {
            am_game *game = one("", "rifle", wire);
            bool caught = a == b || a + b == 7;
            ROLL(game, MOVE(1, {24, 10}), a, b);
            HEALTH(game, 1, caught ? 'W' : '-');
            ck_assert_double_eq(piece_of(game, 1).at.x, caught ? 22.75 : 24);
        }
    }
    DO(one("", "jeep", wire), MOVE(1, {30, 10}));
    DO(one("", "rifle", wire), MOVE(1, {22.7, 10}));
}
END_TEST

START_TEST(db_44_no_land_vehicle_passes_within_an_inch_of_a_barrier)
{
    /* Half a jeep's width, an inch, and half the barrier. */
    const char *near = "{type: tank-barrier, at: [26, 12.4]}";
    REFUSED(one("", "jeep", near), MOVE(1, {32, 10}), "DB-44");
    LEGAL(one("", "jeep", "{type: tank-barrier, at: [26, 12.41]}"), MOVE(1, {32, 10}));
    LEGAL(one("", "jet", near), MOVE(1, {32, 10}));
    LEGAL(one("", "rifle", "{type: tank-barrier, at: [22, 10]}"), MOVE(1, {24, 10}));
}
END_TEST

START_TEST(db_46_a_hull_takes_up_its_footprint_and_an_object_takes_up_nothing)
{
    am_game *game = skirmish("",
                             "{type: rifle, at: [20, 10]}, {type: tank, at: [24, 10], facing: "
                             "east}, {type: medic-kit, at: [18, 10]}",
                             FAR_OFF);
    LEGAL(game, MOVE(1, {21, 10}));
    REFUSED(game, MOVE(1, {21.01, 10}), "GR-2");
    LEGAL(game, MOVE(1, {24, 11.9}));
    LEGAL(game, MOVE(1, {18, 10}));
    REFUSED(game, MOVE(2, {22.5, 10}), "GR-2");
    REFUSED(game, MOVE(3, {17, 10}), "DB-46");
    ck_assert(sight_of(game, 1, 2).gap == 1 && piece_of(game, 2).length == 5);
    am_id found = 0;
    OK(am_game_piece_at(game, 26.4, 11.3, &found, &error));
    ck_assert_uint_eq(found, 2);
}
END_TEST

START_TEST(db_47_nothing_leaves_the_field)
{
    REFUSED(skirmish("", "{type: rifle, at: [1, 1]}", FAR_OFF), MOVE(1, {-0.01, 1}), "DB-47");
}
END_TEST

START_TEST(db_37_a_mine_takes_whoever_set_it_off_however_he_came)
{
    am_game *game = skirmish(
        "", "{type: rifle, at: [10, 20], count: 2, step: [1, 0]}, {type: rifle, at: [12.5, 20]}",
        "{type: landmine, at: [14, 20]}");
    DO(game, MOVE(1, {14.5, 20}));
    HEALTH(game, 1, 'K');

    game = one("", "troop-truck", "{type: landmine, at: [21.7, 11.9]}");
    DO(game, TURN(1, 45));
    HEALTH(game, 1, 'K');
}
END_TEST

START_TEST(db_43_each_length_of_wire_is_a_throw)
{
    ROLL(one("", "rifle",
             "{type: barbed-wire, at: [22, 10], facing: north, count: 2, step: [0.5, 0]}"),
         MOVE(1, {24, 10}), 1, 2, 1, 2);
}
END_TEST

START_TEST(db_48_nothing_is_touched_through_a_wall_or_from_far_below)
{
    am_game *game =
        skirmish("terrain: [{kind: furniture, at: [30, 20], size: [10, 10]}, {kind: wall, at: [61, "
                 "20], size: [0.2, 9]}]",
                 "{type: rifle, at: [30, 14.4]}, {type: jeep, at: [30, 16], facing: east}, {type: "
                 "medic, at: [60, 20]},"
                 " {type: medic-kit, at: [62, 20]}, {type: tank, at: [58, 17], facing: east}",
                 "{type: landmine, at: [33, 15.1]}");
    REFUSED(game, ORDER("board", 1, 2), "DB-35");
    DO(game, MOVE(1, {34, 14.45}));
    HEALTH(game, 1, '-');
    DO(game, MOVE(3, {57, 22}));
    ck_assert_double_eq(piece_of(game, 4).at.x, 62);
    REFUSED(game, MOVE(5, {59.4, 17}, {58, 17}), "DB-14");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, db_48_nothing_is_touched_through_a_wall_or_from_far_below);
    tcase_add_test(tests, db_43_each_length_of_wire_is_a_throw);
    tcase_add_test(tests, db_37_a_mine_takes_whoever_set_it_off_however_he_came);
    tcase_add_loop_test(tests, db_12_a_move_rounds_down_to_whole_inches, 0, COUNT(speeds));
    tcase_add_test(tests, db_13_nothing_pivots_after_its_move_and_men_fire_ahead);
    tcase_add_test(tests, db_13_a_vehicle_turns_45_degrees_in_all);
    tcase_add_test(tests, db_14_a_unit_crosses_only_what_is_no_taller_than_itself);
    tcase_add_loop_test(tests, db_35_a_vehicle_has_its_seats, 0, COUNT(carriers));
    tcase_add_test(tests, db_35_boarding_and_leaving_are_each_a_mans_move);
    tcase_add_test(tests, db_35_passengers_step_unharmed_from_a_wreck);
    tcase_add_test(tests, db_37_a_mine_explodes_under_any_ground_unit_along_its_path);
    tcase_add_test(tests, db_38_a_minesweeper_guards_against_enemy_mines_and_destroys_them);
    tcase_add_test(tests, db_42_a_medic_takes_three_kits_along_and_is_unarmed);
    tcase_add_test(tests, db_43_wire_wounds_a_man_on_a_seven_or_doubles);
    tcase_add_test(tests, db_44_no_land_vehicle_passes_within_an_inch_of_a_barrier);
    tcase_add_test(tests, db_46_a_hull_takes_up_its_footprint_and_an_object_takes_up_nothing);
    tcase_add_test(tests, db_47_nothing_leaves_the_field);
}
