/* Operation Sandtrap: what walls, roofs and hills come between, and what a carrier does not. */
#include "sandtrap.h"

#define MARKERS "hidden_movement: yes"
#define WALL(height) BLOCK(50, 41.5, 40, 0.5, height)

/* Tan's piece 2 is under a marker, 40 inches from green's scout. */
static bool is_spotted(const char *terrain, const char *tan)
{
    am_game *game = battle(MARKERS, terrain, AT("scout", 50, 20), tan);
    return !piece_of(game, 2).hidden;
}

START_TEST(st_35_a_scout_sees_nothing_behind_a_hill)
{
    const char *hill = AREA("gentle-hill", 50, 40, 30, 10);
    ck_assert(is_spotted("", AT("rifleman", 50, 60)));
    ck_assert(!is_spotted(hill, WITH("rifleman", 50, 60, "pose: prone")));
    ck_assert(!is_spotted(hill, AT("rifleman", 50, 60)));
    ck_assert(!is_spotted(hill, AT("heavy-tank", 50, 60)));
    ck_assert(!is_spotted(hill, AT("rifleman", 50, 46)));
    ck_assert(is_spotted(hill, AT("rifleman", 50, 44)));
    ck_assert(is_spotted(AREA("gentle-hill", 50, 20, 30, 10), AT("rifleman", 50, 60)));
    ck_assert(is_spotted(AREA("gentle-hill", 50, 40, 30, 10) AREA("steep-hill", 50, 20, 4, 4),
                         AT("rifleman", 50, 60)));
}
END_TEST

START_TEST(st_35_a_marker_is_as_tall_as_what_is_under_it)
{
    const char *wall = AREA("wall", 50, 56, 30, 1);
    ck_assert(is_spotted(wall, AT("rifleman", 50, 60)));
    ck_assert(!is_spotted(wall, WITH("rifleman", 50, 60, "pose: prone")));
}
END_TEST

START_TEST(st_35_a_marker_in_reach_is_not_spotted_through_a_house)
{
    ck_assert(!is_spotted(BLOCK(50, 25, 40, 1, 8), AT("rifleman", 50, 31)));
}
END_TEST

/* The man on the roof leans over its edge, at 41. */
START_TEST(st_21_nobody_charges_a_man_on_a_roof_but_anyone_charges_up_a_hill)
{
    const char *const ground[] = {BLOCK(50, 46, 10, 10, 2.01), BLOCK(50, 46, 10, 10, 2),
                                  AREA("steep-hill", 50, 46, 10, 10)};
    am_game *game = battle("", ground[_i], AT("rifleman", 50, 38), AT("rifleman", 50, 41.2));
    DO(game, MOVE(1, {50, 40.2}));
    DO(game, END_PHASE);
    ck_assert_int_eq(count_events(game, "melee"), _i > 0);
}
END_TEST

START_TEST(st_21_men_behind_a_high_wall_take_no_part)
{
    am_game *game = battle("", WALL(4), AT("rifleman", 50, 36) AT("rifleman", 54, 36),
                           AT("rifleman", 50, 40) ROW("rifleman", 48, 44, 4));
    DO(game, MOVE(1, {50, 39}));
    DO(game, END_PHASE);
    FATE(game, 3, "captive");
    FATE(game, 4, "in-play");
}
END_TEST

START_TEST(st_26_st_29_st_30_nobody_is_helped_through_a_high_wall)
{
    const char *wall = _i ? WALL(2) : WALL(2.01);
    am_game *game = battle(
        "loaders: yes, radios: yes", wall,
        AT("bazooka", 50, 40) AT("radioman", 52, 40) THEN("others") AT("loader", 51, 43), FAR_OFF);
    STATE(game, 1, "unloaded", !_i);
    ck_assert_int_eq(am_game_check(game, ORDER("join", 2, 3), &error), _i ? AM_OK : AM_ILLEGAL);

    game = battle("", wall, AT("bazooka", 50, 40) THEN("lost, cut_off: yes") AT("rifleman", 50, 43),
                  FAR_OFF);
    NEXT_TURN(game);
    ck_assert_int_eq(summary_of(game).over, _i);
}
END_TEST

START_TEST(st_8_a_grenade_goes_no_higher_than_it_goes_far)
{
    const char *men = WITH("rifleman", 50, 38, "grenades: yes") AT("small-mortar", 52, 38);
    LEGAL(aiming("", WALL(8), men, FAR_OFF), SHELL(1, 50, 44));
    am_game *game = aiming("", WALL(8.01), men, FAR_OFF);
    REFUSED(game, SHELL(1, 50, 44), "ST-8");
    LEGAL(game, SHELL(2, 50, 44));
}
END_TEST

START_TEST(st_28_st_31_a_minesweeper_clears_what_his_carrier_touches)
{
    const char *trap = AREA("tank-trap", 50, 24.5, 40, 1),
               *crew = "facing: north, passengers: [{type: minesweeper}]";
    REFUSED(battle("obstacles: yes", trap, unit("truck", 50, 21, crew), FAR_OFF), ORDER("clear", 2),
            "ST-31");
    am_game *game = battle("obstacles: yes", trap, unit("truck", 50, 21.5, crew), FAR_OFF);
    DO(game, ORDER("clear", 2));
    NEXT_TURN(game);
    DO(game, MOVE(1, {50, 30}));
    STANDS(game, 1, 50, 30);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, st_35_a_scout_sees_nothing_behind_a_hill);
    tcase_add_test(tests, st_35_a_marker_is_as_tall_as_what_is_under_it);
    tcase_add_test(tests, st_35_a_marker_in_reach_is_not_spotted_through_a_house);
    tcase_add_loop_test(tests, st_21_nobody_charges_a_man_on_a_roof_but_anyone_charges_up_a_hill, 0,
                        3);
    tcase_add_test(tests, st_21_men_behind_a_high_wall_take_no_part);
    tcase_add_loop_test(tests, st_26_st_29_st_30_nobody_is_helped_through_a_high_wall, 0, 2);
    tcase_add_test(tests, st_8_a_grenade_goes_no_higher_than_it_goes_far);
    tcase_add_test(tests, st_28_st_31_a_minesweeper_clears_what_his_carrier_touches);
}
