/* Operation Sandtrap: earthworks as cover, and bunkers as targets. */
#include "sandtrap.h"

#define DEMOLISH(actor, x, y) POINT("demolish", actor, x, y)
#define CONCRETE AREA("concrete-bunker", 50, 24, 12, 12)
#define DIRT AREA("dirt-bunker", 50, 24, 12, 12)

static int ruins(const am_game *game)
{
    int count = 0;
    for (am_id id = 1; id <= summary_of(game).piece_count; id++)
        count += strcmp(piece_of(game, id).type, "breach") == 0;
    return count;
}

/* The tank's front is at 27.5. Close range needs 4, and cover makes that 7. */
START_TEST(st_6_a_vehicle_in_or_behind_an_earthwork_has_cover)
{
    const struct {
        const char *works;
        bool covers;
    } cases[] = {
        {AREA("trench", 50, 30, 10, 6), true},      {AREA("foxhole", 50, 30, 4, 6), true},
        {AREA("dirt-bunker", 50, 26, 10, 2), true}, {AREA("trench", 50, 23, 10, 1), true},
        {AREA("trench", 50, 22.99, 10, 1), false},  {AREA("trench", 50, 34, 10, 1), false},
        {AREA("trench", 54, 30, 2, 10), false},     {AREA("trench", 50, 20, 2, 14), false},
        {AREA("road", 50, 30, 10, 6), false},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        am_game *game = aiming("", cases[i].works, AT("heavy-tank", 50, 15),
                               WITH("medium-tank", 50, 30, "facing: south"));
        ck_assert_int_eq(sight_of(game, 1, 2).cover, cases[i].covers);
        ATTACK(game, SHOOT(1, 2), 3, 3);
        FATE(game, 2, cases[i].covers ? "in-play" : "wrecked");
    }
}
END_TEST

START_TEST(st_11_a_gun_in_a_bunker_is_as_safe_as_its_crew)
{
    const char *gun = WITH("light-gun", 50, 24, "facing: south");
    am_game *game = aiming("", CONCRETE, AT("heavy-gun", 50, 5), gun);
    ATTACK(game, SHELL(1, 50, 24), ON_TARGET);
    ck_assert_int_eq(count_events(game, "caught"), 6);
    ck_assert_int_eq(count_events(game, "killed"), 0);

    game = aiming("", CONCRETE, AT("light-tank", 50, 16), gun);
    ATTACK(game, SHOOT(1, 2), HIT, HIT);
    FATE(game, 2, "in-play");
}
END_TEST

/* At 10 inches these have powers of 1, 2, 4 and 5. */
START_TEST(st_46_concrete_has_armor_four_and_dirt_two)
{
    const struct {
        const char *firer, *works;
        int32_t tie;
        bool falls;
    } cases[] = {{"rifleman", DIRT, 0, false},    {"machine-gunner", DIRT, 3, true},
                 {"bazooka", DIRT, 0, true},      {"bazooka", CONCRETE, 3, true},
                 {"bazooka", CONCRETE, 4, false}, {"medium-tank", CONCRETE, 0, true}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        am_game *game = aiming("", cases[i].works, unit(cases[i].firer, 50, 10, ""),
                               AT("rifleman", 54, 28) AT("rifleman", 54, 31) AT("jeep", 46, 27));
        ATTACK(game, DEMOLISH(1, 50, 20), HIT, cases[i].tie);
        ck_assert_int_eq(ruins(game), cases[i].falls);
        FATE(game, 2, cases[i].falls ? "dead" : "in-play");
        FATE(game, 3, "in-play");
        FATE(game, 4, "in-play");
    }
}
END_TEST

START_TEST(st_46_the_garrison_fires_as_it_falls_and_the_ruin_shelters_nobody)
{
    am_game *game = aiming(
        "", CONCRETE, AT("medium-tank", 50, 10) AT("medium-tank", 56, 10) AT("rifleman", 43, 18),
        AT("rifleman", 46, 24) AT("rifleman", 45, 31));
    AIM(game, DEMOLISH(1, 50, 20));
    AIM(game, DEMOLISH(2, 50, 20));
    AIM(game, SHOOT(4, 3));
    game = kept_game(reloaded(game));
    END_TURN(game, HIT, HIT, MISS);
    FATE(game, 4, "dead");
    ck_assert_int_eq(ruins(game), 1);

    game = kept_game(reloaded(game));
    DO(until(game, "movement", TAN), MOVE(5, {45, 29}));
    REFUSED(until(game, "aiming", GREEN), DEMOLISH(1, 50, 20), "ST-46");
    ATTACK(game, SHOOT(3, 5), HIT);
    FATE(game, 5, "dead");
}
END_TEST

START_TEST(st_46_a_blast_destroys_each_bunker_that_is_no_stronger)
{
    const char *works = AREA("dirt-bunker", 47, 24, 2, 2) AREA("dirt-bunker", 53, 24, 2, 2)
        AREA("concrete-bunker", 50, 27, 2, 2) AREA("dirt-bunker", 50, 18.99, 2, 2);
    am_game *game = aiming("", works, AT("big-mortar", 50, 5), FAR_OFF);
    ATTACK(game, SHELL(1, 50, 24), ON_TARGET);
    ck_assert_int_eq(ruins(game), 2);
    game = aiming("", works, AT("small-mortar", 50, 5), FAR_OFF);
    ATTACK(game, SHELL(1, 47, 24), ON_TARGET);
    ck_assert_int_eq(ruins(game), 0);
}
END_TEST

START_TEST(st_46_it_takes_direct_fire_from_outside_in_range_and_in_sight)
{
    am_game *game = aiming("", CONCRETE BLOCK(40, 20, 1, 6, 4),
                           AT("bazooka", 50, 10) AT("bazooka", 50, 26) AT("bazooka", 38, 20)
                               AT("small-mortar", 54, 10),
                           FAR_OFF);
    LEGAL(game, DEMOLISH(1, 50, 22));
    REFUSED(game, DEMOLISH(1, 50, 22.01), "ST-4");
    REFUSED(game, DEMOLISH(1, 50, 17), "ST-46");
    REFUSED(game, DEMOLISH(2, 50, 20), "ST-46");
    REFUSED(game, DEMOLISH(3, 46, 20), "ST-32");
    REFUSED(game, DEMOLISH(4, 50, 20), "ST-8");
}
END_TEST

START_TEST(greedy_fires_on_a_full_bunker)
{
    am_game *game = aiming("", CONCRETE, AT("medium-tank", 50, 10), ROW("rifleman", 48, 22, 3));
    am_action choice = {sizeof choice};
    OK(am_game_choose(game, &choice, &error));
    SAME_TEXT(choice.kind, "demolish");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, st_6_a_vehicle_in_or_behind_an_earthwork_has_cover);
    tcase_add_test(tests, st_11_a_gun_in_a_bunker_is_as_safe_as_its_crew);
    tcase_add_test(tests, st_46_concrete_has_armor_four_and_dirt_two);
    tcase_add_test(tests, st_46_the_garrison_fires_as_it_falls_and_the_ruin_shelters_nobody);
    tcase_add_test(tests, st_46_a_blast_destroys_each_bunker_that_is_no_stronger);
    tcase_add_test(tests, st_46_it_takes_direct_fire_from_outside_in_range_and_in_sight);
    tcase_add_test(tests, greedy_fires_on_a_full_bunker);
}
