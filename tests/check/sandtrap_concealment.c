/* Operation Sandtrap's options: concealment, markers, reconnaissance and smoke. */
#include "position/game.h"
#include "sandtrap.h"

#define SMOKE(actor, x, y) POINT("smoke", actor, x, y)
#define DEPLOY(marker) ORDER("deploy", marker)
#define RECON(plane, marker) ORDER("recon", plane, marker)

/* From y = 50 to y = 70. */
#define WOOD AREA("forest", 50, 60, 40, 20)
#define CONCEALING "concealment: yes"
#define MARKERS "hidden_movement: yes"

START_TEST(st_32_forest_and_fog_hide_what_is_deeper_in_than_reach)
{
    const char *cover = _i ? WOOD : AREA("fog", 50, 60, 40, 20), *green = AT("rifleman", 50, 45);
    const char *tan = AT("rifleman", 50, 54) AT("rifleman", 52, 54.01);
    am_game *game = aiming(CONCEALING, cover, green, tan);
    LEGAL(game, SHOOT(1, 2));
    HIDDEN(game, 3, true);
    ck_assert_int_ne(am_game_check(game, SHOOT(1, 3), &error), AM_OK);
    LEGAL(aiming("", cover, green, tan), SHOOT(1, 3));
}
END_TEST

START_TEST(st_32_an_enemy_in_reach_finds_a_piece_as_the_go_ends)
{
    am_game *game = battle(CONCEALING, WOOD, AT("rifleman", 50, 48), AT("rifleman", 50, 58));
    DO(game, MOVE(1, {50, 52.99}));
    NEXT_TURN(game);
    NEXT_TURN(game);
    DO(game, MOVE(1, {50, 53}));
    HIDDEN(game, 2, true);
    DO(game, END_PHASE);
    HIDDEN(game, 2, false);
}
END_TEST

START_TEST(st_32_a_piece_that_fires_is_seen_until_it_moves)
{
    am_game *game = battle(CONCEALING, WOOD, AT("rifleman", 50, 48), AT("rifleman", 50, 58));
    AIM(game, SHOOT(2, 1));
    HIDDEN(game, 2, true);
    END_TURN(game, MISS);
    NEXT_TURN(game);
    ATTACK(game, SHOOT(1, 2), MISS);
    DO(until(game, "movement", TAN), MOVE(2, {50, 59}));
    HIDDEN(game, 2, true);
}
END_TEST

START_TEST(st_32_bombs_fall_anywhere_and_may_reveal_the_group)
{
    am_game *game = battle(
        _i ? CONCEALING ", shelling_reveals: yes" : CONCEALING, WOOD, AT("small-mortar", 50, 40),
        AT("rifleman", 50, 60) AT("rifleman", 60, 60) THEN("others") AT("rifleman", 40, 60));
    ATTACK(game, SHELL(1, 50, 60), ON_TARGET);
    FATE(game, 2, "dead");
    HIDDEN(game, 2, false);
    HIDDEN(game, 3, !_i);
    HIDDEN(game, 4, true);
}
END_TEST

START_TEST(st_32_buildings_and_hills_stop_direct_fire_without_the_option)
{
    const char *const screens[] = {AREA("building", 50, 30, 10, 4),
                                   AREA("steep-hill", 50, 30, 10, 4)};
    REFUSED(aiming("", screens[_i], AT("rifleman", 50, 25), AT("rifleman", 50, 35)), SHOOT(1, 2),
            "ST-32");
}
END_TEST

START_TEST(st_34_a_group_is_a_marker_at_the_speed_of_its_slowest)
{
    const char *green = AT("light-tank", 50, 10) AT("rifleman", 56, 10);
    ck_assert_uint_eq(summary_of(battle("", "", green, FAR_OFF)).piece_count, 3);
    am_game *game = battle(MARKERS, "", green, FAR_OFF);
    am_piece marker = piece_of(game, 4);
    SAME_TEXT(text("%s %g %g", marker.type, marker.width, marker.length), "marker 5 10");
    STANDS(game, 4, 50, 10);
    HIDDEN(game, 1, true);
    REFUSED(game, MOVE(1, {50, 12}), "ST-34");
    GOES(game, 4, 8, "ST-14");
    DO(game, MOVE(4, {50, 18}));
    DO(game, DEPLOY(4));
    STANDS(game, 1, 50, 18);
    STANDS(game, 2, 56, 18);
    HIDDEN(game, 2, false);
    REFUSED(game, MOVE(1, {50, 20}), "ST-2");

    game = battle(MARKERS, "", WITH("truck", 50, 10, "passengers: [{type: rifleman}]"), FAR_OFF);
    GOES(game, 4, 12, "ST-14");
}
END_TEST

START_TEST(st_34_a_marker_goes_only_where_all_could)
{
    const char *green = AT("rifleman", 50, 10) AT("jeep", 56, 10);
    REFUSED(battle(MARKERS, AREA("rough", 50, 16, 4, 4), green, FAR_OFF), MOVE(4, {50, 16}),
            "ST-14");
    REFUSED(battle(MARKERS, AREA("wall", 50, 16, 8, 1), green, FAR_OFF), MOVE(4, {50, 18}),
            "ST-45");
}
END_TEST

START_TEST(st_34_a_piece_whose_place_is_barred_takes_the_nearest)
{
    am_game *game = battle(MARKERS, AREA("river", 50, 22, 100, 2),
                           AT("rifleman", 50, 10) AT("rifleman", 50, 16), FAR_OFF);
    DO(game, MOVE(4, {50, 18}));
    DO(game, DEPLOY(4));
    NEAR(piece_of(game, 2).at, 50, 20.5, 1.5);
    ck_assert_double_le(piece_of(game, 2).at.y, 21);
}
END_TEST

START_TEST(st_34_a_group_deploys_to_fire_and_only_blasts_find_it_until_then)
{
    am_game *game = aiming(MARKERS, "", AT("medium-tank", 50, 20),
                           AT("rifleman", 50, 60) AT("rifleman", 60, 60));
    REFUSED(game, SHELL(1, 60, 60), "ST-34");
    DO(game, DEPLOY(4));
    REFUSED(game, SHOOT(1, 5), "ST-34");
    DO(game, SHELL(1, 60, 60));
    REFUSED(until(game, "firing", GREEN), DEPLOY(5), "ST-2");
    END_TURN(game, ON_TARGET);
    FATE(game, 3, "dead");
    HIDDEN(game, 2, true);
}
END_TEST

static bool spots(const char *terrain, const char *type, double distance)
{
    am_game *game =
        battle(MARKERS, terrain, unit(type, 50, 10, ""), unit("rifleman", 50, 10 + distance, ""));
    return !piece_of(game, 2).hidden;
}

START_TEST(st_35_scouts_and_observers_spot_from_farther_off)
{
    const struct {
        const char *type;
        double range;
    } spotters[] = {{"rifleman", 24}, {"medium-tank", 24}, {"scout", 48},
                    {"jeep", 48},     {"armored-car", 48}, {"observer", 72}};
    for (size_t i = 0; i < COUNT(spotters); i++) {
        ck_assert(spots("", spotters[i].type, spotters[i].range));
        ck_assert(!spots("", spotters[i].type, spotters[i].range + 0.01));
    }
}
END_TEST

START_TEST(st_35_the_line_must_be_clear_unless_the_marker_is_in_reach)
{
    ck_assert(!spots(AREA("building", 50, 30, 30, 4), "scout", 40));
    ck_assert(spots(AREA("forest", 50, 30, 30, 4), "scout", 40));
    ck_assert(!spots(AREA("forest", 50, 30, 30, 4.02), "scout", 40));
    ck_assert(!spots(AREA("fog", 50, 20, 30, 3) AREA("fog", 50, 30, 30, 3), "scout", 40));
    ck_assert(spots(AREA("fog", 50, 20, 30, 40), "scout", 14));
    ck_assert(!spots(AREA("fog", 50, 20, 30, 40), "scout", 14.01));
}
END_TEST

START_TEST(st_35_spotting_comes_as_a_movement_go_ends_and_shows_the_whole_group)
{
    am_game *game = battle(MARKERS, "", AT("scout", 50, 10), AT("rifleman", 50, 60) FAR_OFF);
    DO(game, MOVE(4, {50, 12}));
    HIDDEN(game, 2, true);
    DO(game, END_PHASE);
    HIDDEN(game, 2, false);
    HIDDEN(game, 3, false);
    HIDDEN(game, 1, true);
}
END_TEST

enum { PLANE = 9, TAN_MARKER = 11 };

/* Tan has five riflemen, 2 to 6, and two jeeps, 7 and 8. */
static am_game *overflown(const char *terrain, const char *modifier)
{
    am_game *game = arranged(MARKERS, terrain, AT("medium-tank", 50, 10),
                             ROW("rifleman", 50, 60, 5) AT("jeep", 50, 57) AT("jeep", 60, 65));
    am_piece plane = {sizeof plane, GREEN, "spotter-plane", .at = {5, 5}};
    MADE(am_game_add_piece(game, &plane, &error));
    OK(am_game_set_piece_trait(game, PLANE, "modifier", modifier, &error));
    return until(started(game), "aiming", GREEN);
}

static int count_seen(const am_game *game, am_id first, am_id last)
{
    int count = 0;
    for (am_id id = first; id <= last; id++)
        count += !piece_of(game, id).hidden;
    return count;
}

START_TEST(st_36_a_flight_reveals_a_share_of_each_type_rounded_up)
{
    const int percent[] = {100, 100, 60, 60, 20, 20}, jeeps[] = {2, 2, 2, 2, 1, 1};
    am_game *game = overflown("", "0");
    ROLL(game, RECON(PLANE, TAN_MARKER), _i + 1);
    ck_assert_int_eq(count_seen(game, 2, 6), percent[_i] / 20);
    ck_assert_int_eq(count_seen(game, 7, 8), jeeps[_i]);
    ck_assert_uint_eq(piece_of(game, 2).carrier, 0);
    ck_assert_uint_eq(piece_of(game, 6).carrier, percent[_i] == 100 ? 0 : TAN_MARKER);

    am_outcome flight = {sizeof flight};
    OK(am_sandtrap_air_recon(am_game_rules(game), FACES(_i + 1), 0, &flight, &error));
    ck_assert_int_eq(flight.amount, percent[_i]);
}
END_TEST

START_TEST(st_36_one_flight_a_turn_over_open_ground_with_its_modifier)
{
    REFUSED(overflown(AREA("fog", 50, 60, 40, 30), "0"), RECON(PLANE, TAN_MARKER), "ST-36");
    am_game *game = overflown("", "2");
    ROLL(game, RECON(PLANE, TAN_MARKER), 6);
    ck_assert_int_eq(last_event(game, "recon").amount, 20);
    REFUSED(game, RECON(PLANE, TAN_MARKER), "ST-36");
    NEXT_TURN(game);
    REFUSED(game, RECON(PLANE, TAN_MARKER), "ST-2");
    ROLL(until(game, "aiming", GREEN), RECON(PLANE, TAN_MARKER), 1);
    ck_assert_int_eq(count_seen(game, 2, 6), 3);

    game = overflown("", "-2");
    ROLL(game, RECON(PLANE, TAN_MARKER), 4);
    ck_assert_int_eq(count_seen(game, 2, 8), 7);
}
END_TEST

START_TEST(st_36_what_is_seen_is_on_the_field_and_the_rest_go_on_under_the_marker)
{
    am_game *game = overflown("", "0");
    ROLL(game, RECON(PLANE, TAN_MARKER), 3);
    DO(game, DEPLOY(10));
    ATTACK(game, SHOOT(1, 7), HIT);
    FATE(game, 7, "wrecked");
    DO(until(game, "movement", TAN), MOVE(TAN_MARKER, {50, 64}));
    STANDS(game, 2, 50, 60);
    STANDS(game, 6, 58, 64);
    HIDDEN(game, 6, true);
    LEGAL(game, MOVE(2, {48, 60}));
}
END_TEST

START_TEST(st_37_guns_and_mortars_lay_smoke_which_scatters_as_a_bucket)
{
    const char *green =
        AT("small-mortar", 50, 20) AT("light-gun", 44, 20) AT("self-propelled-gun", 56, 20)
            AT("medium-tank", 62, 20) WITH("rifleman", 50, 34, "grenades: yes");
    REFUSED(aiming("", "", green, FAR_OFF), SMOKE(1, 50, 40), "ST-37");
    am_game *game = aiming("smoke: yes", "", green, AT("rifleman", 50, 48));
    LEGAL(game, SMOKE(2, 50, 40));
    LEGAL(game, SMOKE(3, 50, 40));
    REFUSED(game, SMOKE(4, 50, 40), "ST-37");
    REFUSED(game, SMOKE(5, 50, 40), "ST-37");
    ATTACK(game, SMOKE(1, 50, 40), 2);
    am_id cloud = last_event(game, "smoke").target;
    STANDS(game, cloud, 50, 48);
    ck_assert_double_eq(piece_of(game, cloud).radius, 4);
    FATE(game, 6, "in-play");
}
END_TEST

START_TEST(st_37_smoke_hides_silences_and_blocks_sight_for_two_turns)
{
    am_game *game = battle("smoke: yes", "", AT("small-mortar", 50, 20) AT("medium-tank", 50, 25),
                           AT("bazooka", 50, 36) AT("rifleman", 54.01, 40) AT("rifleman", 50, 50)
                               AT("small-mortar", 47, 40));
    AIM(game, SMOKE(1, 50, 40));
    ATTACK(game, SHOOT(3, 2), ON_TARGET, MISS);
    for (int turn = 2; turn <= 3; turn++) {
        HIDDEN(game, 3, true);
        HIDDEN(game, 4, false);
        REFUSED(until(game, "aiming", GREEN), SHOOT(2, 5), "ST-37");
        LEGAL(game, SHELL(1, 50, 40));
        REFUSED(until(game, "aiming", TAN), SHOOT(3, 2), "ST-37");
        REFUSED(game, SHELL(6, 50, 20), "ST-37");
        NEXT_TURN(game);
    }
    HIDDEN(game, 3, false);
    LEGAL(until(game, "aiming", GREEN), SHOOT(2, 5));
    LEGAL(until(game, "aiming", TAN), SHOOT(3, 2));
}
END_TEST

START_TEST(st_32_woods_in_between_stop_direct_fire)
{
    const char *tank = WITH("medium-tank", 50, 10, "facing: north"),
               *other = AT("light-tank", 50, 50);
    LEGAL(aiming("concealment: yes", AREA("forest", 50, 30, 40, 4), tank, other), SHOOT(1, 2));
    REFUSED(aiming("concealment: yes", AREA("forest", 50, 30, 40, 4.02), tank, other), SHOOT(1, 2),
            "ST-32");
    LEGAL(aiming("concealment: yes", AREA("forest", 50, 10, 40, 20), tank, other), SHOOT(1, 2));
    LEGAL(aiming("", AREA("forest", 50, 30, 40, 20), tank, other), SHOOT(1, 2));
}
END_TEST

START_TEST(st_35_a_straggler_gives_his_marker_away)
{
    am_game *game = battle("hidden_movement: yes", "", AT("rifleman", 10, 10),
                           AT("rifleman", 90, 90) AT("heavy-tank", 10, 34));
    HIDDEN(game, 2, false);
    game = battle("hidden_movement: yes", "", AT("rifleman", 10, 10),
                  AT("rifleman", 90, 90) AT("heavy-tank", 10, 34.01));
    HIDDEN(game, 2, true);
}
END_TEST

START_TEST(st_37_only_smoke_clears_whatever_a_save_says)
{
    am_game *game = battle("smoke: yes", "", AT("rifleman", 10, 10), FAR_OFF);
    for (const struct property *each = am_ruleset_of(game)->state[ON_PIECE]; each->name; each++)
        if (strcmp(each->name, "clears_in") == 0)
            am_property_put(each, am_piece_of(game, 1)->own, 1);
    STATE(game, 1, "clears_in", 1);
    NEXT_TURN(game);
    ck_assert(piece_of(game, 1).in_play);
}
END_TEST

START_TEST(st_34_a_marker_goes_when_the_umpire_takes_its_last_man)
{
    am_game *game = battle(MARKERS, "", ROW("rifleman", 10, 10, 2), FAR_OFF);
    am_id marker = piece_of(game, 1).carrier;
    am_group group = {sizeof group};
    OK(am_umpire_kill(game, 1, 0, &error));
    OK(am_game_group(game, piece_of(game, 1).group, &group, &error));
    ck_assert(group.side == GREEN && group.in_play == 1 && group.lost == 1);
    FATE(game, marker, "in-play");
    OK(am_umpire_remove(game, 2, &error));
    FATE(game, marker, "left");
}
END_TEST

START_TEST(st_34_a_formation_follows_a_marker_that_the_umpire_moves)
{
    am_game *game = battle(MARKERS, "", ROW("rifleman", 10, 10, 2), FAR_OFF);
    OK(am_umpire_move(game, piece_of(game, 1).carrier, 30, 20, 90, &error));
    STANDS(game, 1, 30, 20);
    STANDS(game, 2, 32, 20);
}
END_TEST

static am_game *seen_from_the_air(const char *tan, int32_t face)
{
    am_game *game = battle(MARKERS, "", AT("rifleman", 1, 1) AT("spotter-plane", 5, 5), tan);
    ROLL(until(game, "aiming", GREEN), RECON(2, summary_of(game).piece_count), face);
    return kept_game(reloaded(game));
}

START_TEST(st_36_a_marker_goes_with_its_last_piece_and_loads_stay_together)
{
    am_game *game =
        seen_from_the_air(AT("rifleman", 50, 60) AT("bazooka", 52, 60) AT("jeep", 56, 60), 6);
    ck_assert_int_eq(count_seen(game, 3, 5), 3);
    FATE(game, 7, "left");

    /* A fifth of each type: one gun with its five men, and one truck with its two. */
    game = seen_from_the_air(
        WITH("light-gun", 40, 60, "count: 2, step: [10, 0]") WITH(
            "truck", 60, 60, "count: 2, step: [6, 0], passengers: [{type: rifleman, count: 2}]"),
        6);
    ck_assert_int_eq(count_seen(game, 3, 20), 9);
    LEGAL(until(game, "aiming", TAN), SHELL(3, 45, 50));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, st_36_a_marker_goes_with_its_last_piece_and_loads_stay_together);
    tcase_add_test(tests, st_37_only_smoke_clears_whatever_a_save_says);
    tcase_add_test(tests, st_35_a_straggler_gives_his_marker_away);
    tcase_add_test(tests, st_32_woods_in_between_stop_direct_fire);
    tcase_add_loop_test(tests, st_32_forest_and_fog_hide_what_is_deeper_in_than_reach, 0, 2);
    tcase_add_test(tests, st_32_an_enemy_in_reach_finds_a_piece_as_the_go_ends);
    tcase_add_test(tests, st_32_a_piece_that_fires_is_seen_until_it_moves);
    tcase_add_loop_test(tests, st_32_bombs_fall_anywhere_and_may_reveal_the_group, 0, 2);
    tcase_add_loop_test(tests, st_32_buildings_and_hills_stop_direct_fire_without_the_option, 0, 2);
    tcase_add_test(tests, st_34_a_group_is_a_marker_at_the_speed_of_its_slowest);
    tcase_add_test(tests, st_34_a_marker_goes_only_where_all_could);
    tcase_add_test(tests, st_34_a_piece_whose_place_is_barred_takes_the_nearest);
    tcase_add_test(tests, st_34_a_group_deploys_to_fire_and_only_blasts_find_it_until_then);
    tcase_add_test(tests, st_35_scouts_and_observers_spot_from_farther_off);
    tcase_add_test(tests, st_35_the_line_must_be_clear_unless_the_marker_is_in_reach);
    tcase_add_test(tests, st_35_spotting_comes_as_a_movement_go_ends_and_shows_the_whole_group);
    tcase_add_loop_test(tests, st_36_a_flight_reveals_a_share_of_each_type_rounded_up, 0, 6);
    tcase_add_test(tests, st_36_one_flight_a_turn_over_open_ground_with_its_modifier);
    tcase_add_test(tests, st_36_what_is_seen_is_on_the_field_and_the_rest_go_on_under_the_marker);
    tcase_add_test(tests, st_37_guns_and_mortars_lay_smoke_which_scatters_as_a_bucket);
    tcase_add_test(tests, st_37_smoke_hides_silences_and_blocks_sight_for_two_turns);
    tcase_add_test(tests, st_34_a_marker_goes_when_the_umpire_takes_its_last_man);
    tcase_add_test(tests, st_34_a_formation_follows_a_marker_that_the_umpire_moves);
}
