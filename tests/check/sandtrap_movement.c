/* Operation Sandtrap: ground, halts and transport. */
#include "sandtrap.h"

#define EVERYWHERE(kind) AREA(kind, 50, 45, 100, 90)
/* It runs from west to east, with its banks at 20 and 23. */
#define RIVER AREA("river", 50, 21.5, 100, 3)
#define FORD RIVER AREA("ford", 50, 21.5, 10, 3)

/* Green's piece 1, which faces north. */
static am_game *alone(const char *terrain, const char *type, double y)
{
    return battle("", terrain, unit(type, 50, y, "facing: north"), FAR_OFF);
}

static const struct {
    const char *type;
    double road, open, rough;
} speeds[] = {
    {"jeep", 36, 12, 0},         {"truck", 36, 12, 0},
    {"light-tank", 36, 24, 12},  {"self-propelled-gun", 36, 24, 12},
    {"medium-tank", 24, 12, 12}, {"heavy-tank", 24, 12, 12},
    {"apc", 24, 12, 12},         {"half-track", 24, 12, 12},
    {"armored-car", 36, 24, 0},  {"light-gun", 4, 4, 4},
    {"medium-gun", 4, 4, 4},     {"heavy-gun", 4, 4, 4},
    {"rifleman", 8, 8, 8},       {"rifleman, pose: prone", 4, 4, 4},
};

START_TEST(st_14_each_piece_has_its_speed_on_each_ground)
{
    const char *const grounds[] = {"",
                                   EVERYWHERE("road"),
                                   EVERYWHERE("bridge"),
                                   EVERYWHERE("rough") EVERYWHERE("road"),
                                   AREA("rough", 50, 55, 100, 90),
                                   AREA("forest", 50, 55, 100, 90)};
    for (size_t i = 0; i < COUNT(grounds); i++) {
        double speed = i == 0 ? speeds[_i].open : i <= 3 ? speeds[_i].road : speeds[_i].rough;
        am_game *game = alone(grounds[i], speeds[_i].type, speed > 0 ? 10 : 9);
        if (speed > 0)
            GOES(game, 1, speed, "ST-14");
        else
            REFUSED(game, MOVE(1, {50, 11}), "ST-14");
    }
}
END_TEST

/* A third of the move on each: 12 of road, 8 of open ground and 4 of rough. */
START_TEST(st_14_each_stretch_takes_its_share_of_the_move)
{
    am_game *game =
        alone(AREA("road", 50, 11, 4, 22) AREA("rough", 50, 40, 20, 20), "light-tank", 10);
    GOES(game, 1, 24, "ST-14");
    game = alone("", "rifleman", 10);
    LEGAL(game, MOVE(1, {50, 15}, {53, 15}));
    REFUSED(game, MOVE(1, {50, 15}, {53.01, 15}), "ST-14");
}
END_TEST

/* An inch of rough costs a light tank two of its 24, in however many strips it lies. */
START_TEST(st_14_many_strips_cost_what_one_would)
{
    const char *strips = "";
    for (int count = 1; count <= 24; count++) {
        strips = text("%s{kind: rough, at: [50, %g], size: [20, 0.25]},", strips, 11 + count / 2.0);
        am_game *game = alone(strips, "light-tank", 10);
        GOES(game, 1, 24 - count / 4.0, "ST-14");
    }
}
END_TEST

START_TEST(st_14_a_hull_turns_freely_and_reverses_where_that_is_the_smaller_turn)
{
    am_game *game = alone("", "medium-tank", 20);
    DO(game, MOVE(1, {50, 10}));
    ck_assert_double_eq(piece_of(game, 1).facing, 90);
    NEXT_TURN(game);
    DO(game,
       ORDER("move", 1, .path = {{50, 22}}, .point_count = 1, .facing = 270, .has_facing = true));
    STANDS(game, 1, 50, 22);
    ck_assert_double_eq(piece_of(game, 1).facing, 270);
}
END_TEST

/* Its middle is at (50, 45), so north is uphill from y = 20 and downhill from y = 50. */
static am_game *on_slope(int degrees, const char *type, double y)
{
    return started(laid_out("sandtrap",
                            text("options: {free_setup: yes}\n"
                                 "tables: {terrain: {gentle-hill: {slope: %d}}}\n"
                                 "terrain: [" AREA("gentle-hill", 50, 45, 80, 80) "]",
                                 degrees),
                            text("[%s]", unit(type, 50, y, "facing: north")), "[" FAR_OFF "]"));
}

START_TEST(st_15_slopes_cost_thirds_by_their_degrees)
{
    const struct {
        int degrees;
        const char *type;
        double y, distance;
        const char *rule;
    } climbs[] = {{9, "jeep", 20, 12, "ST-14"},          {10, "jeep", 20, 8, "ST-15"},
                  {44, "armored-car", 20, 16, "ST-15"},  {44, "light-tank", 20, 24, "ST-14"},
                  {44, "half-track", 20, 12, "ST-14"},   {44, "jeep", 50, 12, "ST-14"},
                  {44, "rifleman", 50, 8, "ST-14"},      {45, "medium-tank", 50, 8, "ST-15"},
                  {20, "jeep", 41, 4 + 12 / 2., "ST-15"}};
    for (size_t i = 0; i < COUNT(climbs); i++) {
        am_game *game = on_slope(climbs[i].degrees, climbs[i].type, climbs[i].y);
        GOES(game, 1, climbs[i].distance, climbs[i].rule);
    }
    REFUSED(on_slope(45, "light-tank", 20), MOVE(1, {50, 21}), "ST-15");
    REFUSED(on_slope(45, "jeep", 20), MOVE(1, {50, 21}), "ST-15");
    LEGAL(on_slope(80, "rifleman", 20), MOVE(1, {50, 21}));
    REFUSED(on_slope(81, "rifleman", 20), MOVE(1, {50, 21}), "ST-15");
    LEGAL(on_slope(81, "rifleman", 50), MOVE(1, {50, 51})); /* he was put there, and may get down */
    LEGAL(on_slope(81, "climber", 20), MOVE(1, {50, 21}));
}
END_TEST

/* Two thirds of 8 inches are 5.333, and one third is 2.667. */
static const struct {
    const char *hill, *type;
    double y, distance;
} hikes[] = {{"gentle-hill", "rifleman", 20, 5.33},
             {"steep-hill", "rifleman", 20, 2.66},
             {"steep-hill", "rifleman", 50, 5.33},
             {"cliff", "climber", 20, 2.66}};

START_TEST(st_15_a_man_keeps_his_thirds_and_no_more)
{
    am_game *game =
        alone(text(AREA("%s", 50, 45, 80, 80), hikes[_i].hill), hikes[_i].type, hikes[_i].y);
    REFUSED(game, MOVE(1, {50, hikes[_i].y + hikes[_i].distance + 0.02}), "ST-15");
    GOES(game, 1, hikes[_i].distance, "ST-15");
}
END_TEST

START_TEST(st_16_a_man_stops_at_each_bank_of_a_ford)
{
    am_game *game = alone(FORD, "rifleman", 16);
    DO(game, MOVE(1, {50, 24}));
    STANDS(game, 1, 50, 19.5);
    SAME_TEXT(last_event(game, "stopped").rule, "ST-16");
    REFUSED(game, MOVE(1, {50, 21}), "ST-2");
    NEXT_TURN(game);
    DO(game, MOVE(1, {50, 24.4}));
    NEAR(piece_of(game, 1).at, 50, 23, 0.05);
    NEXT_TURN(game);
    GOES(game, 1, 8, "ST-14");
}
END_TEST

START_TEST(st_16_a_hull_stops_where_it_touches_the_water)
{
    am_game *game = alone(FORD, "medium-tank", 12);
    DO(game, MOVE(1, {50, 22}));
    STANDS(game, 1, 50, 17.5);
}
END_TEST

START_TEST(st_16_a_ford_is_half_speed_and_a_river_is_no_way_at_all)
{
    am_game *game = alone(EVERYWHERE("ford"), "rifleman", 10);
    GOES(game, 1, 4, "ST-16");
    game = alone(EVERYWHERE("ford"), "light-tank", 10);
    GOES(game, 1, 12, "ST-16");
    REFUSED(alone(RIVER, "rifleman", 19.5), MOVE(1, {50, 25}), "ST-16");
    game = alone(RIVER AREA("bridge", 50, 21.5, 4, 5), "rifleman", 17);
    DO(game, MOVE(1, {50, 25}));
    STANDS(game, 1, 50, 25);
}
END_TEST

START_TEST(st_17_a_group_crosses_in_file_behind_its_lead)
{
    const char *const kinds[] = {"bridge", "pass", "tunnel"};
    am_game *game = battle("", text(AREA("%s", 50, 30, 8, 20), kinds[_i]),
                           AT("rifleman", 50, 19) AT("rifleman", 52, 19) AT("rifleman", 48, 19)
                               AT("rifleman", 60, 19) THEN("others") AT("rifleman", 47, 18),
                           FAR_OFF);
    DO(game, MOVE(1, {50, 24}));
    ck_assert_int_eq((int)group_state_of(game, 1, "lead"), 1);
    for (am_id man = 2; man <= 3; man++) {
        double x = piece_of(game, man).at.x;
        DO(game, MOVE(man, {x, 27}));
        NEAR(piece_of(game, man).at, x, piece_of(game, man - 1).at.y - 1.15, 0.151);
        SAME_TEXT(last_event(game, "stopped").rule, "ST-17");
    }
    DO(game, MOVE(4, {60, 27}));
    STANDS(game, 4, 60, 27);
    DO(game, MOVE(5, {47, 26}));
    STANDS(game, 5, 47, 26);

    NEXT_TURN(game);
    DO(game, MOVE(3, {48, 29}));
    STANDS(game, 3, 48, 29);
}
END_TEST

START_TEST(st_17_a_pass_or_tunnel_is_level_road)
{
    const char *const ways[] = {AREA("cliff", 50, 45, 40, 50) AREA("pass", 50, 45, 6, 80),
                                AREA("steep-hill", 50, 45, 40, 50) AREA("tunnel", 50, 45, 6, 80)};
    am_game *game = alone(ways[_i], "truck", 10);
    GOES(game, 1, 36, "ST-14");
}
END_TEST

START_TEST(st_18_a_lake_takes_a_move_to_board_a_string_a_turn_and_a_move_to_land)
{
    am_game *game = battle("", AREA("lake", 50, 30, 100, 20),
                           AT("rifleman", 50, 18) AT("boat", 50, 24), FAR_OFF);
    REFUSED(game, MOVE(1, {53, 21}), "ST-18");
    DO(game, BOARD(1, 2));
    REFUSED(game, MOVE(2, {50, 30}), "ST-18");
    NEXT_TURN(game);
    GOES(game, 2, 12, "ST-18");
    REFUSED(game, MOVE(2, {50, 19}), "ST-18");
    DO(game, MOVE(2, {50, 36}));
    REFUSED(game, LEAVE(1, 50, 42), "ST-18");
    NEXT_TURN(game);
    REFUSED(game, LEAVE(1, 54, 36), "ST-18");
    DO(game, LEAVE(1, 50, 42));
    STANDS(game, 1, 50, 42);
    REFUSED(game, MOVE(1, {50, 43}), "ST-2");
}
END_TEST

static am_id embark(am_game *game, const char *type, am_id carrier)
{
    am_piece piece = {sizeof piece, GREEN, .group = 1, .carrier = carrier};
    snprintf(piece.type, sizeof piece.type, "%s", type);
    return am_game_add_piece(game, &piece, &error);
}

static const struct {
    const char *type;
    int men, guns, tanks;
    const char *rule;
} carriers[] = {{"truck", 10, 1, 0, "ST-28"},      {"half-track", 10, 1, 0, "ST-28"},
                {"apc", 10, 1, 0, "ST-28"},        {"jeep", 3, 1, 0, "ST-28"},
                {"medium-tank", 0, 0, 0, "ST-28"}, {"boat", 10, 0, 0, "ST-18"},
                {"barge", 20, 1, 1, "ST-18"}};

START_TEST(st_18_st_28_each_carrier_has_its_room)
{
    bool floats = strcmp(carriers[_i].rule, "ST-18") == 0;
    am_game *game = arranged("", floats ? EVERYWHERE("lake") : "",
                             unit(carriers[_i].type, 50, 20, ""), FAR_OFF);
    for (int i = 0; i < carriers[_i].men; i++)
        MADE(embark(game, "rifleman", 1));
    if (carriers[_i].tanks)
        MADE(embark(game, "heavy-tank", 1));
    ck_assert(carriers[_i].tanks || !embark(game, "heavy-tank", 1));
    if (carriers[_i].guns)
        MADE(embark(game, "light-gun", 1));
    ck_assert(!embark(game, "rifleman", 1));
    SAME_TEXT(error.rule, carriers[_i].rule);
    ck_assert(!embark(game, "light-gun", 1));
    started(game);
}
END_TEST

START_TEST(st_19_groups_halt_on_first_coming_within_two_strings)
{
    am_game *game = battle("", "", AT("rifleman", 50, 20) AT("rifleman", 80, 20),
                           AT("heavy-machine-gunner", 50, 50) THEN("others") FAR_OFF);
    DO(game, MOVE(1, {50, 28}));
    STANDS(game, 1, 50, 26);
    SAME_TEXT(last_event(game, "stopped").rule, "ST-19");
    DO(game, MOVE(2, {80, 28}));
    STANDS(game, 2, 80, 28);
    REFUSED(until(game, "movement", TAN), MOVE(3, {50, 51}), "ST-19");
    LEGAL(game, MOVE(4, {99, 95}));
    LEGAL(until(game, "aiming", TAN), SHOOT(3, 1));

    NEXT_TURN(game);
    DO(game, MOVE(1, {50, 20}));
    NEXT_TURN(game);
    DO(game, MOVE(1, {50, 28}));
    STANDS(game, 1, 50, 28);
    LEGAL(until(game, "movement", TAN), MOVE(3, {50, 51}));
}
END_TEST

START_TEST(st_19_no_halt_a_hundredth_short_or_for_groups_that_start_in_range)
{
    const double starts[] = {20, 26}, ends[] = {25.99, 34};
    am_game *game = battle("", "", unit("rifleman", 50, starts[_i], ""), AT("rifleman", 50, 50));
    DO(game, MOVE(1, {50, ends[_i]}));
    STANDS(game, 1, 50, ends[_i]);
    LEGAL(until(game, "movement", TAN), MOVE(2, {50, 51}));
}
END_TEST

START_TEST(st_19_nobody_halts_for_a_hidden_enemy)
{
    am_game *game = battle("concealment: yes", AREA("forest", 50, 50, 20, 20),
                           AT("rifleman", 50, 20), AT("rifleman", 50, 50));
    DO(game, MOVE(1, {50, 28}));
    STANDS(game, 1, 50, 28);
    DO(game, END_PHASE);
    ck_assert_int_eq((int)group_state_of(game, 1, "halt"), 0);
}
END_TEST

START_TEST(st_20_at_one_string_each_side_loses_one_move)
{
    am_game *game = battle("", "", AT("rifleman", 50, 32), AT("rifleman", 50, 50));
    DO(until(game, "movement", TAN), MOVE(2, {50, 42}));
    STANDS(game, 2, 50, 44);
    NEXT_TURN(game);
    REFUSED(game, MOVE(1, {50, 31}), "ST-20");
    REFUSED(until(game, "movement", TAN), MOVE(2, {50, 45}), "ST-20");
    NEXT_TURN(game);
    LEGAL(game, MOVE(1, {50, 31}));
    LEGAL(until(game, "movement", TAN), MOVE(2, {50, 45}));

    game = battle("", "", AT("rifleman", 50, 32), AT("rifleman", 50, 50));
    DO(game, MOVE(1, {50, 40}));
    STANDS(game, 1, 50, 38);
    REFUSED(until(game, "movement", TAN), MOVE(2, {50, 51}), "ST-20");
    ATTACK(game, SHOOT(1, 2), MISS);
    REFUSED(game, MOVE(1, {50, 37}), "ST-20");
    LEGAL(until(game, "movement", TAN), MOVE(2, {50, 51}));
    NEXT_TURN(game);
    DO(game, MOVE(1, {50, 32}));
    NEXT_TURN(game);
    DO(game, MOVE(1, {50, 40}));
    STANDS(game, 1, 50, 40);
    LEGAL(until(game, "movement", TAN), MOVE(2, {50, 51}));
}
END_TEST

START_TEST(st_20_a_slanting_approach_stops_within_rifle_range)
{
    for (int i = 0; i < 40; i++) {
        am_game *game =
            battle("", "", unit("rifleman", 43 + 0.37 * i, 35, ""), AT("rifleman", 50, 50));
        DO(game, MOVE(1, {44 + 0.29 * i, 42}));
        ck_assert_double_eq_tol(sight_of(game, 1, 2).distance, 12, 0.021);
        REFUSED(until(game, "movement", TAN), MOVE(2, {50, 51}), "ST-20");
        LEGAL(until(game, "aiming", GREEN), SHOOT(1, 2));
    }
}
END_TEST

/* The truck's sides are at 49 and 51. */
START_TEST(st_28_st_43_boarding_and_leaving_take_reach_and_both_moves)
{
    am_game *game = battle("", "",
                           AT("truck", 50, 20) AT("rifleman", 55.5, 20) AT("rifleman", 44.49, 20)
                               AT("rifleman", 50, 24),
                           FAR_OFF);
    REFUSED(game, BOARD(3, 1), "ST-28");
    DO(game, BOARD(2, 1));
    DO(game, BOARD(4, 1));
    REFUSED(game, MOVE(1, {50, 30}), "ST-28");
    REFUSED(game, LEAVE(2, 53, 20), "ST-2");
    NEXT_TURN(game);
    REFUSED(game, MOVE(2, {53, 20}), "ST-28");
    DO(game, MOVE(1, {50, 30}));
    STANDS(game, 2, 50, 30);
    REFUSED(game, LEAVE(2, 53, 30), "ST-28");
    NEXT_TURN(game);
    REFUSED(game, LEAVE(2, 55.51, 30), "ST-28");
    DO(game, LEAVE(2, 55.5, 30));
    DO(game, LEAVE(4, 47, 30));
    STANDS(game, 2, 55.5, 30);
    REFUSED(game, MOVE(1, {50, 40}), "ST-28");
    REFUSED(game, MOVE(2, {56, 30}), "ST-2");
}
END_TEST

START_TEST(st_28_passengers_do_not_fire_and_die_with_their_carrier)
{
    am_game *game = aiming("", "", WITH("truck", 50, 20, "passengers: [{type: rifleman}]"),
                           AT("bazooka", 50, 30));
    REFUSED(game, SHOOT(2, 3), "ST-28");
    REFUSED(until(game, "aiming", TAN), SHOOT(3, 2), "ST-28");
    ATTACK(game, SHOOT(3, 1), HIT);
    FATE(game, 1, "wrecked");
    FATE(game, 2, "dead");
}
END_TEST

START_TEST(st_28_a_jeep_tows_a_gun_with_its_whole_crew)
{
    am_game *game = battle("", "", AT("jeep", 50, 25) AT("heavy-gun", 50, 20), FAR_OFF);
    DO(game, BOARD(2, 1));
    REFUSED(until(game, "aiming", GREEN), SHELL(2, 50, 60), "ST-28");
    NEXT_TURN(game);
    DO(game, MOVE(1, {50, 37}));
    NEXT_TURN(game);
    DO(game, LEAVE(2, 55, 37));
    for (am_id man = 4; man <= 8; man++) {
        ck_assert_uint_eq(piece_of(game, man).carrier, 0);
        ck_assert_double_le(sight_of(game, man, 2).gap, 4);
    }
    ATTACK(game, SHELL(2, 55, 70), ON_TARGET);
    LEGAL(until(game, "aiming", GREEN), SHELL(2, 55, 70));
}
END_TEST

START_TEST(st_45_nothing_leaves_the_field_or_steps_above_the_waist)
{
    const char *const types[] = {"rifleman", "medium-tank"};
    am_game *game = alone("", types[_i], 4);
    LEGAL(game, MOVE(1, {50, 0}));
    REFUSED(game, MOVE(1, {50, -0.01}), "ST-45");
    REFUSED(game, MOVE(1, {50, -0.5}, {50, 1}), "ST-45");
    LEGAL(alone(BLOCK(50, 14, 20, 1, 1), types[_i], 10), MOVE(1, {50, 18}));
    REFUSED(alone(BLOCK(50, 14, 20, 1, 1.01), types[_i], 10), MOVE(1, {50, 18}), "ST-45");
    REFUSED(alone(AREA("building", 50, 18, 8, 8), types[_i], 10), MOVE(1, {50, 18}), "ST-45");
}
END_TEST

START_TEST(st_14_nothing_is_set_up_where_it_could_never_move)
{
    am_game *game = arranged("", AREA("forest", 50, 50, 20, 20), AT("rifleman", 10, 10), FAR_OFF);
    UNMADE(am_game_add_piece(game, &(am_piece){sizeof(am_piece), GREEN, "jeep", .at = {50, 50}},
                             &error),
           AM_ILLEGAL, "ST-14");
    UNMADE(am_game_set_piece_trait(game, 1, "weapon", "heavy-cannon-shell", &error) == AM_OK,
           AM_ILLEGAL, "ST-24");
}
END_TEST

START_TEST(st_28_nobody_gets_in_or_out_over_ground_that_he_could_not_cross)
{
    const char *truck = WITH("truck", 50, 20, "facing: east, passengers: [{type: rifleman}]")
        AT("rifleman", 50, 24.4);
    const char *const bars[] = {AREA("river", 50, 22.5, 40, 2), AREA("cliff", 50, 22.5, 40, 2),
                                BLOCK(50, 22.5, 40, 1, 4)};
    for (size_t i = 0; i < COUNT(bars); i++) {
        am_game *game = battle("", bars[i], truck, FAR_OFF);
        REFUSED(game, BOARD(3, 1), "ST-28");
        REFUSED(game, LEAVE(2, 52, 24.4), i < 2 ? "ST-28" : "ST-45");
        LEGAL(game, LEAVE(2, 52, 17));
    }
}
END_TEST

START_TEST(st_20_st_28_passengers_get_out_in_a_firefight)
{
    am_game *game =
        battle("", "", WITH("truck", 50, 20, "facing: north, passengers: [{type: rifleman}]"),
               AT("bazooka", 50, 40));
    DO(game, MOVE(1, {50, 30}));
    NEXT_TURN(game);
    REFUSED(game, MOVE(1, {50, 20}), "ST-20");
    LEGAL(game, LEAVE(2, 47, 28));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, st_20_st_28_passengers_get_out_in_a_firefight);
    tcase_add_test(tests, st_28_nobody_gets_in_or_out_over_ground_that_he_could_not_cross);
    tcase_add_test(tests, st_14_nothing_is_set_up_where_it_could_never_move);
    tcase_add_loop_test(tests, st_14_each_piece_has_its_speed_on_each_ground, 0, COUNT(speeds));
    tcase_add_test(tests, st_14_each_stretch_takes_its_share_of_the_move);
    tcase_add_test(tests, st_14_many_strips_cost_what_one_would);
    tcase_add_test(tests, st_14_a_hull_turns_freely_and_reverses_where_that_is_the_smaller_turn);
    tcase_add_test(tests, st_15_slopes_cost_thirds_by_their_degrees);
    tcase_add_loop_test(tests, st_15_a_man_keeps_his_thirds_and_no_more, 0, COUNT(hikes));
    tcase_add_test(tests, st_16_a_man_stops_at_each_bank_of_a_ford);
    tcase_add_test(tests, st_16_a_hull_stops_where_it_touches_the_water);
    tcase_add_test(tests, st_16_a_ford_is_half_speed_and_a_river_is_no_way_at_all);
    tcase_add_loop_test(tests, st_17_a_group_crosses_in_file_behind_its_lead, 0, 3);
    tcase_add_loop_test(tests, st_17_a_pass_or_tunnel_is_level_road, 0, 2);
    tcase_add_test(tests, st_18_a_lake_takes_a_move_to_board_a_string_a_turn_and_a_move_to_land);
    tcase_add_loop_test(tests, st_18_st_28_each_carrier_has_its_room, 0, COUNT(carriers));
    tcase_add_test(tests, st_19_groups_halt_on_first_coming_within_two_strings);
    tcase_add_loop_test(tests, st_19_no_halt_a_hundredth_short_or_for_groups_that_start_in_range, 0,
                        2);
    tcase_add_test(tests, st_19_nobody_halts_for_a_hidden_enemy);
    tcase_add_test(tests, st_20_at_one_string_each_side_loses_one_move);
    tcase_add_test(tests, st_20_a_slanting_approach_stops_within_rifle_range);
    tcase_add_test(tests, st_28_st_43_boarding_and_leaving_take_reach_and_both_moves);
    tcase_add_test(tests, st_28_passengers_do_not_fire_and_die_with_their_carrier);
    tcase_add_test(tests, st_28_a_jeep_tows_a_gun_with_its_whole_crew);
    tcase_add_loop_test(tests, st_45_nothing_leaves_the_field_or_steps_above_the_waist, 0, 2);
}
