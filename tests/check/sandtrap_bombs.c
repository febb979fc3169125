/* Operation Sandtrap: explosives, and what shelters from them. */
#include "sandtrap.h"

static const struct {
    const char *firer, *weapon;
    double range, circle;
    int32_t power;
    const char *rule;
} bombs[] = {
    {"rifleman, grenades: yes", "hand-grenade", 8, 4, 1, "ST-8"},
    {"small-mortar", "small-mortar", 24, 4, 1, "ST-8"},
    {"big-mortar", "big-mortar", 36, 8, 2, "ST-8"},
    {"light-gun", "light-cannon-shell", 36, 4, 2, "ST-8"},
    {"medium-gun", "medium-cannon-shell", 48, 8, 2, "ST-8"},
    {"heavy-gun", "heavy-cannon-shell", 72, 8, 3, "ST-8"},
    {"self-propelled-gun", "medium-cannon-shell", 48, 8, 2, "ST-8"},
    {"light-tank", "tank-shell", 24, 4, 2, "ST-12"},
    {"armored-car", "tank-shell", 24, 4, 2, "ST-12"},
    {"medium-tank", "tank-shell", 48, 4, 2, "ST-12"},
    {"heavy-tank", "tank-shell", 72, 4, 2, "ST-12"},
};

START_TEST(st_8_st_12_each_bomb_has_its_range_circle_and_scatter)
{
    double y = 10 + bombs[_i].range, circle = bombs[_i].circle;
    const am_point falls[] = {{50, y - circle}, {50, y + circle}, {50 - circle, y},
                              {50 + circle, y}, {50, y},          {50, y}};
    am_game *game = duel("", bombs[_i].firer, "rifleman", 89);
    REFUSED(game, SHELL(1, 50, y + 0.01), bombs[_i].rule);
    for (int32_t face = 1; face <= 6; face++) {
        ATTACK(game, SHELL(1, 50, y), face);
        NEAR(last_event(game, "blast").to, falls[face - 1].x, falls[face - 1].y, 0.001);
        ck_assert_double_eq(last_event(game, "blast").radius, circle / 2);
    }
}
END_TEST

START_TEST(st_8_scatter_follows_the_line_of_fire_and_harms_friends)
{
    am_game *game = aiming("", "", AT("small-mortar", 10, 50) AT("rifleman", 30, 54), FAR_OFF);
    ATTACK(game, SHELL(1, 30, 50), 4);
    FATE(game, 2, "in-play");
    ATTACK(game, SHELL(1, 30, 50), 3);
    FATE(game, 2, "dead");

    const int32_t falls[] = {AM_SANDTRAP_SHORT, AM_SANDTRAP_LONG,      AM_SANDTRAP_LEFT,
                             AM_SANDTRAP_RIGHT, AM_SANDTRAP_ON_TARGET, AM_SANDTRAP_ON_TARGET};
    for (int32_t face = 1; face <= 6; face++) {
        am_outcome fall = {sizeof fall};
        OK(am_sandtrap_scatter(am_game_rules(game), FACES(face), &fall, &error));
        ck_assert_int_eq(fall.kind, falls[face - 1]);
    }
}
END_TEST

START_TEST(st_8_only_equipped_men_throw_grenades_instead_of_firing)
{
    REFUSED(duel("", "rifleman", "rifleman", 8), SHELL(1, 50, 18), "ST-8");
    am_game *game = duel("", "rifleman, grenades: yes", "rifleman", 8);
    DO(game, SHELL(1, 50, 18));
    REFUSED(game, SHOOT(1, 2), "ST-2");
    END_TURN(game, ON_TARGET);
    FATE(game, 2, "dead");

    game = arranged("", "", AT("jeep", 50, 10), FAR_OFF);
    FAILS(am_game_set_piece_trait(game, 1, "grenades", "yes", &error), AM_ILLEGAL, "only men");
}
END_TEST

START_TEST(st_9_a_blast_destroys_armor_up_to_its_power_with_no_roll)
{
    am_rules *rules = rules_of("sandtrap");
    am_id bomb = am_rules_weapon(rules, bombs[_i].weapon);
    am_outcome blast = {sizeof blast};
    OK(am_sandtrap_blast(rules, FACES(0), bomb, bombs[_i].power, &blast, &error));
    ck_assert_int_eq(blast.kind, AM_SANDTRAP_DESTROYED);
    OK(am_sandtrap_blast(rules, FACES(0), bomb, bombs[_i].power + 1, &blast, &error));
    SAME_TEXT(blast.name, "unharmed");
}
END_TEST

/* The target is at (50, 30), and faces the firer. */
static bool survives(const char *firer, const char *terrain, const char *target, double x, double y)
{
    am_game *game = aiming("", terrain, unit(firer, 50, 10, "facing: north"),
                           unit(target, 50, 30, "facing: south"));
    ATTACK(game, SHELL(1, x, y), ON_TARGET);
    return piece_of(game, 2).in_play;
}

START_TEST(st_9_the_weakest_part_in_the_circle_counts)
{
    ck_assert(!survives("light-gun", "", "rifleman", 52.5, 30));
    ck_assert(survives("light-gun", "", "rifleman", 52.51, 30));
    ck_assert(survives("light-gun", "", "light-tank", 50, 26.1)); /* the front alone */
    ck_assert(!survives("light-gun", "", "light-tank", 50, 27));  /* and both sides */
    ck_assert(!survives("heavy-gun", "", "light-tank", 50, 24));
    ck_assert(survives("light-gun", "", "medium-tank", 50, 30));
    ck_assert(!survives("light-gun", "", "medium-tank", 50, 34.5)); /* the rear */
    ck_assert(survives("light-gun", "", "medium-tank", 50, 34.51));
}
END_TEST

START_TEST(st_10_an_open_vehicle_has_armor_one_if_its_center_is_covered)
{
    ck_assert(!survives("small-mortar", "", "half-track", 50, 28));
    ck_assert(survives("small-mortar", "", "half-track", 50, 27.99));
    ck_assert(survives("small-mortar", "", "apc", 50, 28));
}
END_TEST

START_TEST(st_11_earthworks_and_bunkers_armor_men_against_blasts)
{
    const char *const earthworks[] = {AREA("foxhole", 50, 30, 2, 2), AREA("trench", 50, 30, 2, 2),
                                      AREA("dirt-bunker", 50, 30, 2, 2)};
    for (size_t i = 0; i < COUNT(earthworks); i++) {
        ck_assert(survives("small-mortar", earthworks[i], "rifleman", 50, 30));
        ck_assert(!survives("big-mortar", earthworks[i], "rifleman", 50, 30));
    }
    ck_assert(survives("heavy-gun", AREA("concrete-bunker", 50, 30, 2, 2), "rifleman", 50, 30));
}
END_TEST

START_TEST(st_11_only_a_bunker_armors_men_against_direct_fire)
{
    const struct {
        const char *firer, *works;
        int32_t tie;
        const char *fate;
    } cases[] = {{"rifleman", "trench", 0, "dead"},
                 {"rifleman", "foxhole", 0, "dead"},
                 {"rifleman", "dirt-bunker", 0, "in-play"},
                 {"machine-gunner", "dirt-bunker", 3, "dead"},
                 {"bazooka", "concrete-bunker", 4, "in-play"},
                 {"medium-tank", "concrete-bunker", 0, "dead"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        am_game *game = aiming("", text(AREA("%s", 50, 20, 2, 2), cases[i].works),
                               unit(cases[i].firer, 50, 10, ""), AT("rifleman", 50, 20));
        ATTACK(game, SHOOT(1, 2), HIT, cases[i].tie);
        FATE(game, 2, cases[i].fate);
    }
}
END_TEST

START_TEST(st_12_a_gun_lobs_over_a_building_and_a_tank_does_not)
{
    am_game *game =
        aiming("", AREA("building", 50, 20, 30, 4),
               AT("medium-tank", 50, 10) AT("self-propelled-gun", 45, 10) AT("medium-gun", 55, 10),
               FAR_OFF);
    REFUSED(game, SHELL(1, 50, 30), "ST-12");
    LEGAL(game, SHELL(1, 50, 16));
    REFUSED(game,
            ORDER("shell", 1, .at = {50, 16}, .has_at = true, .weapon = "medium-cannon-shell"),
            "ST-12");
    LEGAL(game, SHELL(2, 50, 30));
    LEGAL(game, SHELL(3, 50, 30));
}
END_TEST

START_TEST(st_12_tank_guns_can_be_kept_for_objects)
{
    am_game *game =
        aiming("tank_shells: no", "",
               AT("medium-tank", 50, 10) AT("assault-gun", 56, 10) AT("self-propelled-gun", 44, 10),
               AT("rifleman", 50, 30));
    for (am_id tank = 1; tank <= 2; tank++) {
        REFUSED(game, SHELL(tank, 50, 30), "ST-12");
        LEGAL(game, SHOOT(tank, 4));
    }
    LEGAL(game, SHELL(3, 50, 30));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, st_12_tank_guns_can_be_kept_for_objects);
    tcase_add_loop_test(tests, st_8_st_12_each_bomb_has_its_range_circle_and_scatter, 0,
                        COUNT(bombs));
    tcase_add_test(tests, st_8_scatter_follows_the_line_of_fire_and_harms_friends);
    tcase_add_test(tests, st_8_only_equipped_men_throw_grenades_instead_of_firing);
    tcase_add_loop_test(tests, st_9_a_blast_destroys_armor_up_to_its_power_with_no_roll, 0,
                        COUNT(bombs));
    tcase_add_test(tests, st_9_the_weakest_part_in_the_circle_counts);
    tcase_add_test(tests, st_10_an_open_vehicle_has_armor_one_if_its_center_is_covered);
    tcase_add_test(tests, st_11_earthworks_and_bunkers_armor_men_against_blasts);
    tcase_add_test(tests, st_11_only_a_bunker_armors_men_against_direct_fire);
    tcase_add_test(tests, st_12_a_gun_lobs_over_a_building_and_a_tank_does_not);
}
