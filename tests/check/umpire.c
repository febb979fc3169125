/* GR-13 and GR-14: the umpire's actions, reinforcements, and a script's values. */
#include "scripting.h"

static am_game *two_a_side(const char *ruleset, const char *type, const char *more)
{
    char green[128], tan[128];
    snprintf(green, sizeof green, "[{type: %s, at: [10, 10], count: 2, step: [10, 0]}]", type);
    snprintf(tan, sizeof tan, "[{type: %s, at: [10, 90], count: 2, step: [10, 0]}]", type);
    return laid_out(ruleset, more, green, tan);
}

/* RZ-5 has 3 markers for each of 3 men, and KS-2 has 2 wounds a death, 3 deaths a die and 3 dice.
 */
static const struct {
    const char *ruleset, *type;
    int32_t fatal;
} frailties[] = {
    {"one-page", "rifleman", 1},        {"heavy-fire", "rifleman", 2},
    {"sandtrap", "rifleman", 1},        {"rally-zone", "squad", 9},
    {"efficiency-levels", "squad", 15}, {"dice-allocation", "infantry", 20},
    {"island-assault", "infantry", 20}, {"kriegsspiel", "section", 18},
};

START_TEST(gr_13_wounds_add_up_until_they_are_fatal)
{
    am_game *game = started(two_a_side(frailties[_i].ruleset, frailties[_i].type, ""));
    for (int32_t wounds = 1; wounds < frailties[_i].fatal; wounds++) {
        OK(am_umpire_wound(game, 3, 1, 1, &error));
        ck_assert(piece_of(game, 3).wounds == wounds && piece_of(game, 3).in_play);
    }
    OK(am_umpire_heal(game, 3, 1000, &error));
    ck_assert_int_eq(piece_of(game, 3).wounds, 0);
    OK(am_umpire_wound(game, 3, frailties[_i].fatal, 1, &error));
    SAME_TEXT(piece_of(game, 3).fate, "dead");
    ck_assert_int_eq(piece_of(game, 1).kills, 1);
    FAILS(am_umpire_heal(game, 3, 1, &error), AM_ILLEGAL, "is dead");

    OK(am_umpire_remove(game, 4, &error));
    ck_assert(summary_of(game).winner == GREEN && piece_of(game, 1).kills == 1);
}
END_TEST

START_TEST(gr_13_he_passes_the_army_limit_and_not_the_laws_of_room)
{
    am_game *game =
        started(two_a_side("heavy-fire", "officer", "terrain: [{at: [50, 50], size: [4, 4]}]"));
    ck_assert_int_eq(
        am_game_add_piece(game, PIECE(GREEN, "officer", "Late", .at = {30, 30}), &error), 5);
    SAME_TEXT(last_event(game, "arrived").text, "green officer Late arrives at (30, 30) [GR-14]");
    ck_assert(piece_of(game, 5).can_act);

    struct hash before = hash_of(game);
    UNMADE(am_game_add_piece(game, PIECE(TAN, "officer", .at = {30.5, 30}), &error), AM_ILLEGAL,
           "overlap");
    FAILS(am_umpire_move(game, 1, 30, 30.5, 0, &error), AM_ILLEGAL, "overlap green officer Late");
    FAILS(am_umpire_move(game, 1, 52.2, 50, 0, &error), AM_ILLEGAL, "edge");
    FAILS(am_umpire_move(game, 1, -1, 0, 0, &error), AM_ILLEGAL, "off the field");
    FAILS(am_umpire_move(game, 9, 1, 1, 0, &error), AM_BAD_ARGUMENT, "no piece has id 9");
    FAILS(am_umpire_grant(game, GREEN, 5, &error), AM_BAD_ARGUMENT, "no money");
    SAME_TEXT(hash_of(game).hex, before.hex);

    OK(am_umpire_move(game, 1, 50, 50, 90, &error));
    ck_assert(piece_of(game, 1).elevation == 4 && piece_of(game, 1).facing == 90);
}
END_TEST

START_TEST(gr_13_terrain_comes_changes_and_goes)
{
    am_game *game =
        two_a_side("one-page", "rifleman", "areas: [{name: hill, at: [50, 50], radius: 3}]");
    OK(am_game_add_goal(game, &(am_goal){sizeof(am_goal), GREEN, "reach", .area = 1, .amount = 1},
                        &error));
    FAILS(am_umpire_remove_terrain(game, 1, &error), AM_ILLEGAL, "once the game has started");
    am_game *clone = kept_game(am_game_clone(started(game), &error));

    ck_assert_int_eq(am_game_add_terrain(game, TERRAIN("obstacle", "box", {10, 50}, 5), &error), 2);
    ck_assert(!sight_of(game, 1, 3).visible && sight_of(clone, 1, 3).visible);
    OK(am_umpire_change_terrain(game, 2, TERRAIN("obstacle", "box", {10, 10}, 2, .height = 3),
                                &error));
    ck_assert(sight_of(game, 1, 3).visible && piece_of(game, 1).elevation == 3);
    OK(am_umpire_remove_terrain(game, 2, &error));
    ck_assert(piece_of(game, 1).elevation == 0);
    FAILS(am_umpire_remove_terrain(game, 2, &error), AM_ILLEGAL, "box has been removed");
    ck_assert(same_hash(game, kept_game(reloaded(game))));

    FAILS(am_umpire_remove_terrain(game, 1, &error), AM_ILLEGAL, "being fought for");
    OK(am_umpire_change_terrain(game, 1, TERRAIN("area", "hill", {20, 10}, 3), &error));
    ck_assert_int_eq(summary_of(game).winner, GREEN);
}
END_TEST

START_TEST(gr_13_he_changes_rules_grants_money_and_ends_the_game)
{
    am_game *game = started(two_a_side("one-page", "rifleman", ""));
    am_game *clone = kept_game(am_game_clone(game, &error));
    OK(am_umpire_set_rule(game, "units", "rifleman", "range", "90in", &error));
    SAME_TEXT(last_event(game, "umpire").text,
              "the umpire sets the range of rifleman to 90 in [GR-13]");
    LEGAL(game, SHOOT(1, 3));
    REFUSED(clone, SHOOT(1, 3), "OP-4");
    FAILS(am_umpire_set_rule(game, "options", NULL, "base_radius", "2", &error), AM_ILLEGAL,
          "cannot change now");
    OK(am_game_undo(game, 1, &error));
    ck_assert(same_hash(game, clone));

    OK(am_umpire_set_rule(game, "options", NULL, "Turn Limit", "8", &error));
    SAME_TEXT(last_event(view_of(game, TAN), "umpire").text,
              "the umpire sets the option turn_limit to 8 [GR-13]");

    OK(am_umpire_end(game, TAN, &error));
    SAME_TEXT(summary_of(game).ending, "umpire");
    FAILS(am_umpire_end(game, 0, &error), AM_ILLEGAL, "is over");

    am_side before = {sizeof before}, after = {sizeof after};
    game = started(example("house", 1));
    OK(am_game_side(game, GREEN, &before, &error));
    OK(am_umpire_grant(game, GREEN, 25, &error));
    FAILS(am_umpire_grant(game, GREEN, -100000, &error), AM_ILLEGAL, "must be left with");
    OK(am_game_side(game, GREEN, &after, &error));
    ck_assert_int_eq(after.money, before.money + 25);
}
END_TEST

START_TEST(gr_14_reinforcements_come_on_as_their_turn_begins)
{
    am_game *game = started(laid_out(
        "one-page", "", "[{type: rifleman, at: [10, 10]}, {type: rpg, at: [10, 10], arrives: 2}]",
        "[{type: rifleman, at: [10, 20]}]"));
    SAME_TEXT(piece_of(game, 2).fate, "awaited");
    FAILS(am_game_check(game, PASS(2), &error), AM_ILLEGAL, "has not arrived");
    am_game *doomed = kept_game(reloaded(game));
    DO(game, ORDER("end-turn"));
    DO(game, ORDER("end-turn"));
    ck_assert(piece_of(game, 2).can_act && !piece_of(game, 2).arrives);
    ck_assert(sight_of(game, 1, 2).distance >= 1 && sight_of(game, 1, 2).distance < 1.1);

    OK(am_umpire_kill(doomed, 1, 0, &error));
    ck_assert_int_eq(summary_of(doomed).winner, TAN);
}
END_TEST

START_TEST(gr_14_a_gun_brings_its_crew_and_is_a_secret_until_then)
{
    am_game *game = started(laid_out("sandtrap", "options: {concealment: yes}",
                                     "[{type: rifleman, at: [10, 10]}, {type: heavy-gun, at: [50, "
                                     "50], arrives: 2, values: {rounds: 3}}]",
                                     "[{type: rifleman, at: [10, 90], values: {rank: corporal}}]"));
    am_game *view = view_of(game, TAN);
    ck_assert_int_eq(summary_of(view).piece_count, 2);
    SAME_TEXT(value_of(view, 2, "rank").text, "corporal");
    ck_assert(!strstr(kept_text(am_game_save(view, &error)), "rounds"));

    while (summary_of(game).turn < 2)
        DO(game, ORDER("end-phase"));
    ck_assert_int_eq(summary_of(view_of(game, TAN)).piece_count,
                     3 + cell(am_game_rules(game), "options", NULL, "crew"));
}
END_TEST

START_TEST(values_keep_their_types_through_a_save)
{
    am_game *game = two_a_side("one-page", "rifleman",
                               "values: {night: yes, word: \"yes\", odds: 0.125, rank: major}");
    OK(am_game_set_datum(game, 2, DATUM("third", AM_DATUM_NUMBER, -1.0 / 3), &error));
    OK(am_game_set_datum(game, 2, DATUM("say \"12\"", AM_DATUM_TEXT, .text = "12"), &error));
    FAILS(am_game_set_datum(game, 2, DATUM("", AM_DATUM_TEXT), &error), AM_BAD_ARGUMENT,
          "needs a name");
    FAILS(am_game_set_datum(game, 2, DATUM("big", AM_DATUM_NUMBER, NAN), &error), AM_BAD_ARGUMENT,
          "must be from");
    FAILS(am_game_set_datum(game, 2, DATUM("text", AM_DATUM_TEXT, .text = "a\nb"), &error),
          AM_BAD_ARGUMENT, "control character");

    am_game *loaded = kept_game(reloaded(game));
    ck_assert(value_of(loaded, 0, "night").type == AM_DATUM_FLAG &&
              value_of(loaded, 0, "word").type == AM_DATUM_TEXT);
    ck_assert(value_of(loaded, 0, "odds").number == 0.125 &&
              value_of(loaded, 2, "third").number == -0.333333);
    ck_assert(value_of(loaded, 2, "say \"12\"").type == AM_DATUM_TEXT &&
              value_of(loaded, 1, "third").type == AM_DATUM_NONE);

    am_datum datum = {sizeof datum};
    OK(am_game_set_datum(loaded, 0, DATUM("night"), &error));
    OK(am_game_datum(loaded, 0, 0, &datum, &error));
    SAME_TEXT(datum.name, "odds");
    OK(am_game_datum(loaded, 0, 3, &datum, &error));
    ck_assert(datum.type == AM_DATUM_NONE && !same_hash(game, loaded));

    for (int i = 6; i < AM_MAX_VALUES; i++) {
        datum = (am_datum){sizeof datum, .type = AM_DATUM_FLAG};
        snprintf(datum.name, sizeof datum.name, "%05d", i);
        OK(am_game_set_datum(game, 4, &datum, &error));
    }
    FAILS(am_game_set_datum(game, 4, DATUM("more", AM_DATUM_FLAG), &error), AM_LIMIT,
          "10000 values");
    ck_assert(same_hash(game, kept_game(reloaded(game))));
}
END_TEST

START_TEST(gr_14_a_reinforcement_waits_for_room)
{
    const char *text = "{ruleset: one-page, field: [1, 1.2], sides: ["
                       "{name: green, units: [{type: rifleman, at: [0.5, 0]}]}, "
                       "{name: tan, units: [{type: rifleman, at: [0.5, 1.2]}, "
                       "{type: rifleman, at: [0.5, 0.5], arrives: 2}]}]}";
    am_game *game = started(kept_game(am_scenario_read(text, strlen(text), NULL, 1, NULL, &error)));
    while (summary_of(game).turn < 3)
        DO(game, ORDER("end-turn"));
    SAME_TEXT(piece_of(game, 3).fate, "awaited");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, gr_13_wounds_add_up_until_they_are_fatal, 0, COUNT(frailties));
    tcase_add_test(tests, gr_13_he_passes_the_army_limit_and_not_the_laws_of_room);
    tcase_add_test(tests, gr_13_terrain_comes_changes_and_goes);
    tcase_add_test(tests, gr_13_he_changes_rules_grants_money_and_ends_the_game);
    tcase_add_test(tests, gr_14_reinforcements_come_on_as_their_turn_begins);
    tcase_add_test(tests, gr_14_a_gun_brings_its_crew_and_is_a_secret_until_then);
    tcase_add_test(tests, values_keep_their_types_through_a_save);
    tcase_add_test(tests, gr_14_a_reinforcement_waits_for_room);
}
