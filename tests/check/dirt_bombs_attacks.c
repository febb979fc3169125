/* Dirt Bombs: attacks, what they harm, and mending the harm. */
#include "dirt_bombs.h"

enum { FIRER = 1, TARGET = 3 };

/* Green's piece at (10, 10) faces tan's, which is that far east of it. */
static am_game *duel(const char *more, const char *firer, const char *target, double distance)
{
    char green[128], tan[128];
    snprintf(green, sizeof green, "{type: %s, at: [10, 10], facing: east}", firer);
    snprintf(tan, sizeof tan, "{type: %s, at: [%.2f, 10], facing: west}", target, 10 + distance);
    return firefight(more, green, tan);
}

static const struct {
    const char *unit;
    double distance;
    int need;
} worked[] = {
    {"pistol", 10, 5}, {"rifle", 23, 5}, {"sniper", 69, 6}, {"smg", 29.99, 9}, {"shotgun", 7, 7}};

START_TEST(db_16_equal_wounds_and_more_kills)
{
    for (int over = -1; over <= 1; over++) {
        am_game *game = duel("", worked[_i].unit, "rifle", worked[_i].distance);
        int total = worked[_i].need + over;
        ROLL(game, SHOOT(FIRER, TARGET), total / 2, (total + 1) / 2);
        HEALTH(game, TARGET, "-WK"[over + 1]);
    }
}
END_TEST

START_TEST(db_16_the_typed_resolver_explains_itself)
{
    am_rules *rules = rules_of("dirt-bombs");
    am_outcome shot = {sizeof shot};
    am_roll roll = {sizeof roll};
    char text[AM_TEXT_SIZE];
    OK(am_dirt_bombs_shot(rules, FACES(2, 3), am_rules_weapon(rules, "rifle"), 23, false, false,
                          false, &shot, &error));
    OK(am_outcome_text(&shot, rules, text, sizeof text, &error));
    ck_assert_str_eq(text, "rifle at 23 in needs 5 (23 / accuracy 4): rolled 2+3, wounded [DB-16]");
    OK(am_outcome_roll(&shot, 0, &roll, &error));
    ck_assert_str_eq(roll.reason, "23 / accuracy 4");

    OK(am_dirt_bombs_scatter(rules, FACES(1, 2), &shot, &error));
    ck_assert_int_eq(shot.kind, AM_DIRT_BOMBS_NORTH);
    OK(am_dirt_bombs_blast(rules, FACES(0), 1.01, &shot, &error));
    ck_assert_int_eq(shot.kind, AM_DIRT_BOMBS_WOUNDED);
    OK(am_dirt_bombs_wire(rules, FACES(3, 4), &shot, &error));
    ck_assert_int_eq(shot.kind, AM_DIRT_BOMBS_WOUNDED);
}
END_TEST

static const struct {
    const char *unit;
    int range, attacks, dice;
} armory[] = {
    {"shotgun", 10, 2, 2},
    {"pistol", 20, 2, 2},
    {"flamethrower", 20, 2, 2},
    {"smg", 30, 3, 2},
    {"rifle", 40, 1, 2},
    {"explosive-turret", 40, 1, 2},
    {"lmg", 40, 3, 2},
    {"machine-gun-turret", 40, 3, 2},
    {"anti-aircraft-turret", 40, 3, 2},
    {"grenadier", 20, 1, 2},
    {"grenadier-launcher", 30, 1, 2},
    {"bazooka", 30, 1, 0},
    {"jet", 40, 1, 0},
    {"attack-helicopter", 40, 1, 0},
    {"melee", 1, 1, 0},
};

START_TEST(db_17_a_weapon_has_its_range_and_its_attacks)
{
    char tan[128];
    int range = armory[_i].range > 1 ? armory[_i].range : 2; /* an inch, and two half bases */
    REFUSED(duel("", armory[_i].unit, "rifle", range + 1), SHOOT(FIRER, TARGET), "DB-17");
    LEGAL(duel("", armory[_i].unit, "rifle", range + 0.99), SHOOT(FIRER, TARGET));

    /* Each attack takes a target of its own. */
    char green[128];
    double near = armory[_i].range > 1 ? 8 : 1.3;
    snprintf(green, sizeof green, "{type: %s, at: [10, 50], facing: east}", armory[_i].unit);
    snprintf(tan, sizeof tan, "{type: rifle, at: [%g, %g], count: 4, step: [0, %g]}", 10 + near,
             50 - near / 2, near > 2 ? 5 : 1.3);
    am_game *game = firefight("", green, tan);
    for (int attack = 0; attack < armory[_i].attacks; attack++)
        OK(apply_exactly(game, SHOOT(FIRER, TARGET + attack),
                         armory[_i].dice ? FACES(1, 1) : FACES(0)));
    REFUSED(game, SHOOT(FIRER, TARGET + armory[_i].attacks), "DB-17");
    CONTAINS(error.message, "no attacks left");
    ck_assert(cell(am_game_rules(game), "weapons", "sniper", "range") == 100);
}
END_TEST

START_TEST(db_18_friendly_binoculars_add_accuracy_and_range)
{
    const char *two = "{type: pistol, at: [10, 10], facing: east}, {type: binoculars, at: [10, "
                      "20], count: 2, step: [0, -20]}";
    am_game *game =
        firefight("", two, "{type: rifle, at: [40.9, 10]}, {type: rifle, at: [41, 13]}");
    REFUSED(game, SHOOT(1, 6), "DB-17");
    ROLL(game, SHOOT(1, 5), 5, 5);
    HEALTH(game, 5, 'W');

    game = firefight(
        "", "{type: pistol, at: [10, 10], facing: east}, {type: binoculars, at: [10, 20.01]}",
        "{type: rifle, at: [31, 10]}, {type: binoculars, at: [10, 5]}");
    REFUSED(game, SHOOT(1, 4), "DB-17");
    REFUSED(duel("", "melee+binoculars", "rifle", 3), SHOOT(FIRER, TARGET), "DB-17");
}
END_TEST

START_TEST(db_18_a_type_that_the_umpire_gives_binoculars_has_them_at_once)
{
    am_game *game =
        firefight("", "{type: pistol, at: [10, 10], facing: east}, {type: rifle, at: [10, 15]}",
                  "{type: pistol, at: [40.9, 10]}");
    REFUSED(game, SHOOT(1, 4), "DB-17");
    OK(am_umpire_set_rule(game, "units", "rifle", "role", "binoculars", &error));
    LEGAL(game, SHOOT(1, 4));
}
END_TEST

/* Ranks and files give many ties, and many men who are hidden behind nearer ones. */
START_TEST(the_menu_offers_the_eight_nearest_that_can_be_shot_in_order)
{
    char ranks[1024] = "";
    for (int rank = 0, used = 0; rank < 9; rank++)
        used += snprintf(ranks + used, sizeof ranks - (size_t)used,
                         "%s{type: pistol, at: [30, %d], count: 11, step: [2, 0]}",
                         rank ? ", " : "", 40 - 2 * rank);
    am_game *game =
        firefight("", "{type: rifle, at: [30, 10], facing: north, count: 21, step: [1, 0]}", ranks);
    for (am_id firer = 1; firer <= 21; firer++) {
        am_menu *menu = am_game_piece_menu(game, firer, &error);
        am_action offered = {sizeof offered};
        bool taken[128] = {0};
        for (uint32_t place = 0; place < 8; place++) {
            am_id nearest = 0;
            double least = INFINITY;
            for (am_id id = 23; id <= summary_of(game).piece_count; id++) {
                am_point from = piece_of(game, firer).at, to = piece_of(game, id).at;
                double square = pow(to.x - from.x, 2) + pow(to.y - from.y, 2);
                if (!taken[id] && square < least && !am_game_check(game, SHOOT(firer, id), NULL)) {
                    nearest = id;
                    least = square;
                }
            }
            taken[nearest] = true;
            OK(am_menu_get(menu, place, &offered, &error));
            HOLDS(nearest && offered.target == nearest, "%u for %u", offered.target, nearest);
        }
        ck_assert_int_eq(am_menu_count(menu), 8 + 1); /* and to pass */
        am_menu_free(menu);
    }
}
END_TEST

START_TEST(db_19_melee_always_kills)
{
    am_game *game = firefight(
        "",
        "{type: officer, at: [10, 10], facing: east}, {type: rifle+melee, at: [10, 20], facing: "
        "east}",
        "{type: rifle, at: [11.9, 10], count: 2, step: [0, 10]}, {type: rifle, at: [2, 97.5]}");
    DO(game, FIRE(1, 4, "melee"));
    DO(game, FIRE(2, 5, "melee"));
    REFUSED(game, FIRE(3, 6, "pistol"), "DB-19");
    DO(game, SHOOT(3, 6));
    ck_assert(health(game, 4) == 'K' && health(game, 5) == 'K' && health(game, 6) == 'K');
    LEGAL(duel("", "officer", "rifle", 20), FIRE(FIRER, TARGET, "pistol"));
    REFUSED(duel("", "officer", "rifle", 20), SHOOT(FIRER, FIRER), "DB-17");
}
END_TEST

START_TEST(db_5_a_figure_of_two_types_uses_one_weapon_a_turn)
{
    am_game *game = duel("", "smg+grenadier", "rifle", 15);
    LEGAL(game, FIRE(FIRER, TARGET, "grenade"));
    ROLL(game, FIRE(FIRER, TARGET, "smg"), 1, 1);
    REFUSED(game, FIRE(FIRER, TARGET, "grenade"), "DB-5");
    LEGAL(next_turn(game, "attacks", GREEN), FIRE(FIRER, TARGET, "grenade"));
}
END_TEST

START_TEST(db_20_a_turret_fires_ahead_on_top_of_its_vehicles_attack)
{
    am_game *game = firefight(
        "", "{type: tank, at: [20, 10], facing: east}",
        "{type: rifle, at: [50, 10], count: 2, step: [0, 10]}, {type: rifle, at: [19, 30]}");
    REFUSED(game, FIRE(1, 5, "machine-gun-turret"), "DB-20");
    ck_assert(sight_of(game, 1, 3).visible && !sight_of(game, 1, 5).visible);
    REFUSED(game, FIRE(1, 5, "tank-cannon"), "DB-13");
    DO(game, FIRE(1, 3, "tank-cannon"));
    for (int shot = 0; shot < 3; shot++)
        ROLL(game, SHOOT(1, 4), 1, 1);
    REFUSED(game, FIRE(1, 4, "machine-gun-turret"), "DB-17");

    const char *const armed[] = {"jeep", "apc", "troop-truck", "humvee"};
    for (size_t i = 0; i < COUNT(armed); i++)
        LEGAL(duel("", armed[i], "rifle", 40), FIRE(FIRER, TARGET, "machine-gun-turret"));
}
END_TEST

START_TEST(db_21_a_stationary_turret_swivels_and_only_explosions_harm_it)
{
    am_game *game = skirmish("", "{type: machine-gun-turret, at: [10, 10], facing: west}",
                             "{type: rifle, at: [20, 10], facing: west}");
    REFUSED(game, MOVE(1, {10.5, 10}), "DB-21");
    DO(game, TURN(1, 0));
    LEGAL(until(game, "attacks", GREEN), SHOOT(1, 3));
    REFUSED(until(game, "attacks", TAN), SHOOT(3, 1), "DB-21");

    game = duel("", "grenadier", "machine-gun-turret", 10);
    ROLL(game, SHOOT(FIRER, TARGET), 2, 2);
    HEALTH(game, TARGET, 'K');
}
END_TEST

START_TEST(db_22_a_lobbed_blast_scatters_by_two_dice)
{
    /* The firer looks east, so his north is the field's east, and his east is its south. */
    for (int a = 1; a <= 6; a++) {
        for (int b = 1; b <= 6; b++) {
            am_game *game = duel("", a % 2 ? "grenadier" : "grenadier-launcher", "rifle", 10);
            ROLL(game, SHOOT(FIRER, TARGET), a, b);
            am_point at = last_event(game, "blast").to;
            am_point expected = a == b       ? (am_point){20, 10}
                                : a + b <= 3 ? (am_point){22, 10}
                                : a + b <= 6 ? (am_point){20, 8}
                                : a + b <= 9 ? (am_point){18, 10}
                                             : (am_point){20, 12};
            ck_assert(at.x == expected.x && at.y == expected.y);
            HEALTH(game, TARGET, a == b ? 'K' : 'W');
        }
    }
    am_game *game = duel("", "bazooka", "rifle", 30);
    DO(game, SHOOT(FIRER, TARGET));
    ck_assert(last_event(game, "blast").to.x == 40 && health(game, TARGET) == 'K');
}
END_TEST

START_TEST(db_23_a_blast_reaches_any_part_of_a_base_unless_a_wall_is_between)
{
    am_game *game =
        firefight("terrain: [{kind: wall, at: [30.75, 10], size: [0.2, 1]}]",
                  "{type: bazooka, at: [10, 10], facing: east}, {type: rifle, at: [30, 8.5]}",
                  "{type: rifle, at: [30, 10]}, {type: rifle, at: [30, 11.51]}, {type: rifle, at: "
                  "[31.5, 10]},"
                  " {type: rifle, at: [28.5, 12]}, {type: rifle, at: [28.49, 8]}");
    DO(game, SHOOT(1, 4));
    const char *expected = "-K-KW-W-";
    for (am_id id = 1; id <= 8; id++)
        ck_assert_msg(health(game, id) == expected[id - 1], "piece %u", id);

    /* The truck's center is 4 from the impact, and its tail 1.5. */
    game =
        firefight("", "{type: bazooka, at: [10, 10], facing: east}",
                  "{type: rifle, at: [30, 10]}, {type: supply-truck, at: [30, 14], facing: north}");
    DO(game, SHOOT(1, 3));
    HEALTH(game, 4, 'W');
}
END_TEST

START_TEST(db_24_mortars_reach_what_a_radio_operator_is_near)
{
    const char *wall = "terrain: [{kind: wall, at: [20, 10], size: [1, 20]}]";
    const char *battery =
        "{type: mortar, at: [10, 10], facing: east}, {type: artillery, at: [10, 15], facing: east},"
        " {type: radio-operator, at: [30, 30]}";
    const char *two = "{type: rifle, at: [30, 10], count: 2, step: [-8, -5]}";
    REFUSED(duel("", "mortar", "rifle", 20), SHOOT(FIRER, TARGET), "DB-24");
    am_game *game = firefight(wall, battery, two);
    ROLL(game, SHOOT(1, 5), 1, 1);
    ROLL(game, SHOOT(2, 6), 1, 1);
    ck_assert(cell(am_game_rules(game), "options", NULL, "radio_reach") == 144);

    game = firefight("options: {radio_reach: 20}", battery, two);
    LEGAL(game, SHOOT(1, 5));
    REFUSED(game, SHOOT(1, 6), "DB-24");

    game = firefight("options: {spotted_fire: yes}\nterrain: [{at: [22, 8], size: [6, 1]}]",
                     battery, two);
    REFUSED(game, SHOOT(1, 6), "DB-24");
    ROLL(game, SHOOT(1, 5), 1, 2);
    REFUSED(game, SHOOT(2, 5), "DB-24");
}
END_TEST

/* Just before the target, a step that hides his rows at 0.2, 0.6, 1, 1.4 and 1.8 as it grows. */
static am_game *behind(const char *firer, double height)
{
    char step[128];
    snprintf(step, sizeof step, "terrain: [{at: [29.4, 10], size: [0.1, 9], height: %g}]", height);
    return duel(step, firer, "rifle", 20);
}

START_TEST(db_25_cover_needs_a_second_roll_above_seven)
{
    am_game *game = behind("rifle", 0.4);
    ck_assert(sight_of(game, FIRER, TARGET).hidden == 0.2);
    ROLL(game, SHOOT(FIRER, TARGET), 6, 6);

    for (int second = 7; second <= 8; second++) {
        game = behind("rifle", 0.8);
        ROLL(game, SHOOT(FIRER, TARGET), 6, 6, 4, second - 4);
        HEALTH(game, TARGET, second > 7 ? 'K' : '-');
        game = behind("bazooka", 0.8);
        ROLL(game, SHOOT(FIRER, TARGET), 4, second - 4);
        HEALTH(game, TARGET, second > 7 ? 'K' : '-');
    }
    ROLL(behind("rifle", 0.8), SHOOT(FIRER, TARGET), 1, 1);
    ROLL(behind("grenadier", 0.8), SHOOT(FIRER, TARGET), 1, 1);
}
END_TEST

START_TEST(db_26_only_what_is_lobbed_reaches_a_hidden_target)
{
    LEGAL(behind("rifle", 1.7), SHOOT(FIRER, TARGET));
    REFUSED(behind("rifle", 2), SHOOT(FIRER, TARGET), "DB-26");
    REFUSED(behind("bazooka", 2), SHOOT(FIRER, TARGET), "DB-26");
    LEGAL(behind("grenadier", 2), SHOOT(FIRER, TARGET));
    LEGAL(behind("grenadier-launcher", 2), SHOOT(FIRER, TARGET));
    LEGAL(behind("mortar+radio-operator", 2), SHOOT(FIRER, TARGET));
}
END_TEST

START_TEST(db_27_a_roof_within_a_yard_keeps_off_shells)
{
    const char *low = "terrain: [{kind: roof, at: [30, 10], radius: 1, height: 36}]";
    REFUSED(duel(low, "mortar+radio-operator", "rifle", 20), SHOOT(FIRER, TARGET), "DB-27");
    LEGAL(duel("terrain: [{kind: roof, at: [30, 10], radius: 1, height: 36.01}]",
               "mortar+radio-operator", "rifle", 20),
          SHOOT(FIRER, TARGET));
    LEGAL(duel(low, "grenadier", "rifle", 20), SHOOT(FIRER, TARGET));
    LEGAL(duel(low, "rifle", "rifle", 20), SHOOT(FIRER, TARGET));

    am_game *game = firefight(low, "{type: mortar+radio-operator, at: [10, 10], facing: east}",
                              "{type: rifle, at: [30, 10], count: 2, step: [0, 1.2]}");
    ROLL(game, SHOOT(1, 4), 1, 1);
    ck_assert(health(game, 3) == '-' && health(game, 4) == 'K');
}
END_TEST

START_TEST(db_28_figures_hide_and_bullets_harm_only_their_target)
{
    am_game *game = firefight("", "{type: rifle, at: [10, 10], facing: east}",
                              "{type: rifle, at: [30, 10], count: 2, step: [1, 0]}");
    REFUSED(game, SHOOT(1, 4), "DB-26");
    ROLL(game, SHOOT(1, 3), 6, 6);
    HEALTH(game, 4, '-');
    ck_assert(sight_of(game, 1, 4).hidden == 0);

    /* The truck's cab is past the end of the wall, and its center is not. */
    game =
        firefight("terrain: [{kind: wall, at: [5.5, 13], size: [11, 1]}]",
                  "{type: troop-truck, at: [10, 10], facing: east}", "{type: rifle, at: [11, 30]}");
    LEGAL(game, SHOOT(1, 3));
    game = firefight("terrain: [{kind: wall, at: [5.5, 13], size: [11, 1]}]",
                     "{type: rifle, at: [10, 10], facing: east}", "{type: rifle, at: [11, 30]}");
    REFUSED(game, SHOOT(1, 3), "DB-26");
}
END_TEST

START_TEST(db_29_vehicles_need_explosions_and_aircraft_their_own_weapons)
{
    const char *const guns[] = {
        "rifle", "anti-aircraft-turret", "explosive-turret", "bazooka", "grenadier", "jet"};
    const char *on_jeep = "--YYYY", *on_jet = "-Y-Y--";
    for (size_t i = 0; i < COUNT(guns); i++) {
        ck_assert_str_eq(refusing_rule(duel("", guns[i], "jeep", 12), SHOOT(FIRER, TARGET)),
                         on_jeep[i] == 'Y' ? "(not refused)" : "DB-29");
        ck_assert_str_eq(refusing_rule(duel("", guns[i], "jet", 12), SHOOT(FIRER, TARGET)),
                         on_jet[i] == 'Y' ? "(not refused)" : "DB-29");
    }
    const char *crowd = "{type: jeep, at: [30, 10], facing: north}, {type: rifle, at: [32, 10]}, "
                        "{type: jet, at: [31, 15], facing: north}";
    am_game *game = firefight("", "{type: explosive-turret, at: [10, 10], facing: east}", crowd);
    ROLL(game, SHOOT(1, 3), 6, 6);
    ck_assert(health(game, 3) == 'K' && health(game, 4) == '-');
    for (int bazooka = 0; bazooka <= 1; bazooka++) {
        game = firefight("",
                         bazooka ? "{type: bazooka, at: [10, 10], facing: east}"
                                 : "{type: grenadier, at: [10, 10], facing: east}",
                         crowd);
        ROLL(game, SHOOT(1, 3), !bazooka, 1);
        HEALTH(game, 5, bazooka ? 'W' : '-');
    }
}
END_TEST

START_TEST(db_39_a_wounded_man_fights_where_he_lies_until_he_is_killed)
{
    am_game *game = duel("", "lmg", "rifle", 20);
    ROLL(game, SHOOT(FIRER, TARGET), 2, 3);
    ROLL(game, SHOOT(FIRER, TARGET), 2, 3);
    HEALTH(game, TARGET, 'W');
    LEGAL(until(game, "attacks", TAN), SHOOT(TARGET, FIRER));
    REFUSED(next_turn(game, "movement", TAN), MOVE(TARGET, {31, 10}), "DB-39");
    ROLL(until(game, "attacks", GREEN), SHOOT(FIRER, TARGET), 3, 3);
    HEALTH(game, TARGET, 'K');
}
END_TEST

/* Green's turret maims tan's jeep 3, and its operator is the game's last piece. */
static am_game *with_maimed_jeep(const char *others)
{
    char tan[512];
    snprintf(tan, sizeof tan, "{type: jeep, at: [30, 10], facing: north}, %s", others);
    am_game *game = firefight("", "{type: explosive-turret, at: [10, 10], facing: east}", tan);
    ROLL(game, SHOOT(1, 3), 2, 3);
    return game;
}

START_TEST(db_40_a_maimed_vehicle_stops_gives_cover_and_lets_its_operator_out)
{
    am_game *game = with_maimed_jeep("{type: rifle, at: [35, 10], pose: prone}");
    am_piece driver = piece_of(game, 6);
    ck_assert_uint_eq(last_event(game, "maimed").target, 3);
    ck_assert(strcmp(driver.type, "smg") == 0 && driver.side == TAN &&
              sight_of(game, 3, 6).gap <= 1);
    ck_assert(sight_of(game, 1, 4).hidden == 1);
    REFUSED(until(game, "attacks", TAN), SHOOT(3, 1), "DB-40");
    REFUSED(next_turn(game, "movement", TAN), MOVE(3, {30, 12}), "DB-40");
    ck_assert(piece_of(game, 6).can_act);
}
END_TEST

START_TEST(db_15_an_operator_stays_aboard_until_his_vehicle_is_maimed)
{
    am_game *game = skirmish("", "{type: jeep, at: [10, 10]}", "{type: rifle, at: [50, 50]}");
    REFUSED(game, PUT("leave", 1, 10, 12), "DB-15");
    game = duel("", "bazooka", "jeep", 20);
    DO(game, SHOOT(FIRER, TARGET));
    ck_assert(health(game, TARGET) == 'K' && summary_of(game).piece_count == 4);
    ck_assert_uint_eq(summary_of(with_maimed_jeep("{type: rifle, at: [50, 50]}")).piece_count, 6);
}
END_TEST

START_TEST(db_41_a_medic_heals_with_a_kit_as_his_attack)
{
    am_game *game = firefight("", "{type: lmg, at: [10, 10], facing: east}",
                              "{type: rifle, at: [30, 10], count: 2, step: [0, 4]}, {type: "
                              "medic+pistol, at: [30, 12], facing: west},"
                              " {type: medic, at: [32.01, 10]}, {type: medic-kit, at: [33, 12]}");
    ROLL(game, SHOOT(1, 3), 2, 3);
    ROLL(game, SHOOT(1, 4), 2, 3);
    until(game, "attacks", TAN);
    REFUSED(game, ORDER("heal", 6, 3), "DB-41");
    REFUSED(game, ORDER("heal", 4, 3), "DB-41");
    REFUSED(game, ORDER("heal", 5, 5), "DB-41");
    DO(game, ORDER("heal", 5, 3));
    ck_assert(health(game, 3) == '-' && !piece_of(game, 7).in_play);
    REFUSED(game, SHOOT(5, 1), "DB-41");
    REFUSED(next_turn(game, "attacks", TAN), ORDER("heal", 5, 4), "DB-41");
    CONTAINS(error.message, "no medic kit");
}
END_TEST

START_TEST(db_41_an_engineer_repairs_with_a_tool_box)
{
    am_game *game =
        with_maimed_jeep("{type: engineer, at: [32, 10]}, {type: tool-box, at: [33, 10]}");
    REFUSED(until(game, "attacks", TAN), ORDER("heal", 4, 3), "DB-41");
    DO(game, ORDER("repair", 4, 3));
    ck_assert(!piece_of(game, 5).in_play && piece_of(game, 7).in_play);
    LEGAL(next_turn(game, "movement", TAN), MOVE(3, {30, 20}));
    REFUSED(game, ORDER("repair", 4, 3), "DB-10");
}
END_TEST

START_TEST(db_45_only_an_engineer_with_a_box_clears_wire_and_barriers)
{
    const char *works =
        "{type: barbed-wire, at: [11.5, 10], facing: north}, {type: tank-barrier, at: [10, 12]}";
    am_game *game = firefight("",
                              "{type: engineer, at: [10, 10]}, {type: tool-box, at: [9, 9]}, "
                              "{type: bazooka, at: [13, 10], facing: west}",
                              works);
    REFUSED(game, SHOOT(3, 5), "DB-45");
    REFUSED(game, ORDER("clear", 3, 5), "DB-45");
    DO(game, ORDER("clear", 1, 5));
    REFUSED(game, ORDER("clear", 1, 6), "DB-45");
    DO(next_turn(game, "attacks", GREEN), ORDER("clear", 1, 6));
    ck_assert(piece_of(game, 2).in_play && !piece_of(game, 5).in_play &&
              !piece_of(game, 6).in_play);
    REFUSED(firefight("", "{type: engineer, at: [10, 10]}", works), ORDER("clear", 1, 3), "DB-45");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, db_16_equal_wounds_and_more_kills, 0, COUNT(worked));
    tcase_add_test(tests, db_16_the_typed_resolver_explains_itself);
    tcase_add_loop_test(tests, db_17_a_weapon_has_its_range_and_its_attacks, 0, COUNT(armory));
    tcase_add_test(tests, db_18_friendly_binoculars_add_accuracy_and_range);
    tcase_add_test(tests, db_18_a_type_that_the_umpire_gives_binoculars_has_them_at_once);
    tcase_add_test(tests, the_menu_offers_the_eight_nearest_that_can_be_shot_in_order);
    tcase_add_test(tests, db_19_melee_always_kills);
    tcase_add_test(tests, db_5_a_figure_of_two_types_uses_one_weapon_a_turn);
    tcase_add_test(tests, db_20_a_turret_fires_ahead_on_top_of_its_vehicles_attack);
    tcase_add_test(tests, db_21_a_stationary_turret_swivels_and_only_explosions_harm_it);
    tcase_add_test(tests, db_22_a_lobbed_blast_scatters_by_two_dice);
    tcase_add_test(tests, db_23_a_blast_reaches_any_part_of_a_base_unless_a_wall_is_between);
    tcase_add_test(tests, db_24_mortars_reach_what_a_radio_operator_is_near);
    tcase_add_test(tests, db_25_cover_needs_a_second_roll_above_seven);
    tcase_add_test(tests, db_26_only_what_is_lobbed_reaches_a_hidden_target);
    tcase_add_test(tests, db_27_a_roof_within_a_yard_keeps_off_shells);
    tcase_add_test(tests, db_28_figures_hide_and_bullets_harm_only_their_target);
    tcase_add_test(tests, db_29_vehicles_need_explosions_and_aircraft_their_own_weapons);
    tcase_add_test(tests, db_39_a_wounded_man_fights_where_he_lies_until_he_is_killed);
    tcase_add_test(tests, db_40_a_maimed_vehicle_stops_gives_cover_and_lets_its_operator_out);
    tcase_add_test(tests, db_15_an_operator_stays_aboard_until_his_vehicle_is_maimed);
    tcase_add_test(tests, db_41_a_medic_heals_with_a_kit_as_his_attack);
    tcase_add_test(tests, db_41_an_engineer_repairs_with_a_tool_box);
    tcase_add_test(tests, db_45_only_an_engineer_with_a_box_clears_wire_and_barriers);
}
