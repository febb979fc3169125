/* Every rule of the Rally Zone game, played through the public API. */
#include "squads.h"

#define DRAW(card) ORDER("draw", .text = card) /* NOLINT(bugprone-macro-parentheses) */
#define STRIKE(squad) ORDER("strike", .target = (squad))
#define TEND(officer, squad) ORDER("tend", officer, squad)
#define SNIPE(officer) ORDER("snipe", .target = (officer))
#define END_PHASE ORDER("end-phase")

enum { GUNNERS = 1, RIFLES, LIEUTENANT, TAN_SQUAD, TAN_RESERVE, TAN_OFFICER };

static am_game *battle(const char *more)
{
    return started(laid_out(
        "rally-zone", more,
        "[{type: squad, at: [50, 20], machine_gun: yes}, {type: squad, at: [55, 20]}, {type: "
        "officer, at: [50, 15]}]",
        "[{type: squad, at: [50, 40], count: 2, step: [5, 0]}, {type: officer, at: [50, 50]}]"));
}

static const char all_blanks[] = "tables: {cards: {blank: {copies: 20}}}";

/* Draws blanks and ends phases, none of which may need dice. */
static am_game *on_to(am_game *game, am_id side, const char *phase)
{
    while (summary_of(game).side != side || strcmp(summary_of(game).phase, phase) != 0)
        DO(game, strcmp(summary_of(game).phase, "event") == 0 ? DRAW("blank") : END_PHASE);
    return game;
}

START_TEST(rz_1_each_side_starts_with_two_squads_of_three_and_an_officer)
{
    am_game *game = example("mertons", 1);
    for (am_id side = 1; side <= 2; side++)
        ck_assert(count_pieces(game, side, "squad") == 2 &&
                  count_pieces(game, side, "officer") == 1);
    ck_assert_double_eq(cell(am_game_rules(game), "units", "squad", "men"), 3);
    FAILS(am_game_set_piece_trait(game, 3, "machine_gun", "yes", &error), AM_ILLEGAL,
          "only a squad");

    game = on_to(battle(""), GREEN, "fire");
    REFUSED(game, SHOOT(LIEUTENANT, TAN_SQUAD), "RZ-1");
}
END_TEST

START_TEST(rz_1_every_second_arrival_brings_an_officer)
{
    am_game *game = battle(all_blanks);
    ROLL(game, DRAW("one-squad"), 1);
    ck_assert(count_pieces(game, GREEN, "squad") == 3 && count_pieces(game, GREEN, "officer") == 1);
    ROLL(on_to(game, TAN, "event"), DRAW("one-squad"), 2);
    ck_assert_int_eq(count_pieces(game, TAN, "officer"), 1);
    ROLL(on_to(game, GREEN, "event"), DRAW("two-squads"), 3);
    ck_assert(count_pieces(game, GREEN, "squad") == 5 && count_pieces(game, GREEN, "officer") == 2);
}
END_TEST

START_TEST(rz_1_officers_alone_do_not_hold_the_field)
{
    am_game *game =
        started(laid_out("rally-zone", "", "[{type: squad, at: [50, 20]}]",
                         "[{type: squad, at: [50, 95]}, {type: officer, at: [50, 50]}]"));
    DO(game, DRAW("morale"));
    ROLL(game, STRIKE(2), FAILS_IT);
    ck_assert(summary_of(game).winner == GREEN && piece_of(game, 3).in_play);
    SAME_TEXT(last_event(game, "game-over").rule, "RZ-1");
}
END_TEST

START_TEST(rz_2_twenty_five_draws_use_the_whole_deck_and_then_it_is_shuffled)
{
    const int copies[] = {4, 4, 2, 4, 4, 3, 4};
    int drawn[COUNT(copies)] = {0}, draws = 0;
    am_game *game = battle("options: {range: 0, morale: 100, mortar_chance: 0}");
    while (count_events(game, "drew") < 26) {
        ck_assert_int_eq(count_events(game, "reshuffled"), 0);
        OK(am_game_step(game, &error));
        if (count_events(game, "drew") > draws && ++draws <= 25)
            drawn[last_event(game, "drew").amount - 1]++;
    }
    ck_assert_mem_eq(drawn, copies, sizeof copies);
    ck_assert_int_eq(count_events(game, "reshuffled"), 1);
}
END_TEST

START_TEST(rz_2_a_card_is_rolled_for_among_those_left_or_named_from_a_real_deck)
{
    am_game *game = battle("");
    FAILS(am_game_apply(game, DRAW(""), FACES(0), &error), AM_NEED_DICE, "1d25");
    FAILS(am_game_check(game, DRAW("morter"), &error), AM_UNKNOWN_NAME, "\"mortar\"");
    ROLL(game, DRAW(""), 9, 1); /* after four mortars and four single squads */
    ck_assert_int_eq(count_pieces(game, GREEN, "squad"), 4);
    FAILS(am_game_apply(on_to(game, TAN, "event"), DRAW(""), FACES(0), &error), AM_NEED_DICE,
          "1d24");
    ROLL(game, DRAW("two squads"), 2);
    REFUSED(on_to(game, GREEN, "event"), DRAW("two-squads"), "RZ-2");
    ROLL(game, DRAW(""), 9);
    CONTAINS(last_event(game, "drew").text, "morale");
}
END_TEST

START_TEST(rz_2_nobody_can_see_the_next_card)
{
    am_game *game = battle("");
    int seen = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        am_game *view = kept_game(am_game_view(game, GREEN, seed, &error));
        OK(am_game_apply(view, DRAW(""), NULL, &error));
        seen |= 1 << last_event(view, "drew").amount;
    }
    ck_assert_int_eq(seen, 0xfe);
}
END_TEST

START_TEST(rz_2_a_mortar_or_a_test_strikes_an_enemy_squad)
{
    am_game *game = battle("");
    REFUSED(game, STRIKE(TAN_SQUAD), "RZ-2");
    DO(game, DRAW("mortar"));
    REFUSED(game, DRAW(""), "RZ-2");
    REFUSED(game, END_PHASE, "RZ-2");
    REFUSED(game, STRIKE(RIFLES), "RZ-2");
    REFUSED(game, STRIKE(TAN_OFFICER), "RZ-9");
    SAME_TEXT(odds_of(game, STRIKE(TAN_SQUAD)),
              "miss 1/2, casualty 1/4, casualty-and-rally-zone 1/4");
    ROLL(game, STRIKE(TAN_SQUAD), 49);
    ck_assert_double_eq(state_of(game, TAN_SQUAD, "markers"), 1);

    DO(on_to(game, TAN, "event"), DRAW("morale"));
    ROLL(game, STRIKE(RIFLES), FAILS_IT);
    IS_AT(game, RIFLES, 55, 10);
}
END_TEST

START_TEST(rz_2_house_rules_may_empty_the_deck_but_not_give_it_thirteen_kinds)
{
    am_rules *rules = rules_of("rally-zone");
    for (am_id row = 1; row <= 7; row++)
        OK(am_rules_set(rules, "cards", am_rules_row_name(rules, "cards", row), "copies", 0,
                        &error));
    for (int kinds = 7; kinds <= 13; kinds++) {
        char name[] = {(char)('a' + kinds), '\0'};
        am_game *game = kept_game(am_game_new(rules, 20, 20, 1, &error));
        for (am_id side = 1; side <= 2; side++) {
            MADE(am_game_add_side(game, side == GREEN ? "green" : "tan", &error));
            MADE(am_game_add_piece(
                game, &(am_piece){sizeof(am_piece), side, "squad", .at = {5.0 * side, 5}}, &error));
        }
        if (kinds == 13)
            FAILS(am_game_start(game, NULL, &error), AM_LIMIT, "12 kinds");
        else
            DO(started(game), DRAW(""));
        MADE(am_rules_add_row(rules, "cards", name, "blank", &error));
    }
}
END_TEST

START_TEST(rz_3_a_d10_picks_the_site_even_among_the_enemy)
{
    const char *sites = "terrain: [{kind: site, at: [7, 8], radius: 1}, {kind: wall, at: [90, 5], "
                        "size: [2, 1]}, {kind: site, at: [50, 40], radius: 1}]";
    am_game *game = battle(sites);
    ROLL(game, DRAW("one-squad"), 1);
    IS_AT(game, 7, 7, 8);

    game = battle(sites);
    ROLL(game, DRAW("two-squads"), 2);
    for (am_id id = 7; id <= 9; id++)
        ck_assert(sight_of(game, id, TAN_SQUAD).distance < 2 && piece_of(game, id).can_act);

    game = battle(sites);
    ROLL(game, DRAW("one-squad"), 10);
    IS_AT(game, 7, 90, 66.66);
}
END_TEST

START_TEST(rz_4_under_the_chance_is_a_marker_and_under_half_a_man_too)
{
    const struct {
        am_id firer;
        int32_t face, markers, in_zone;
    } shots[] = {{RIFLES, 45, 0, 0},  {RIFLES, 44, 1, 0},  {RIFLES, 23, 1, 0},
                 {RIFLES, 22, 1, 1},  {RIFLES, 100, 1, 1}, {GUNNERS, 75, 0, 0},
                 {GUNNERS, 74, 1, 0}, {GUNNERS, 38, 1, 0}, {GUNNERS, 37, 1, 1}};
    for (size_t i = 0; i < COUNT(shots); i++) {
        am_game *game = on_to(battle(""), GREEN, "fire");
        ROLL(game, SHOOT(shots[i].firer, TAN_SQUAD), shots[i].face);
        ck_assert_double_eq(state_of(game, TAN_SQUAD, "markers"), shots[i].markers);
        ck_assert_double_eq(state_of(game, TAN_SQUAD, "in_zone"), shots[i].in_zone);
    }
}
END_TEST

START_TEST(rz_4_cover_takes_off_fifteen_and_men_in_the_zone_do_not_fire)
{
    am_game *game =
        on_to(battle("terrain: [{kind: woods, at: [55, 40], radius: 2}]"), GREEN, "fire");
    SAME_TEXT(odds_of(game, SHOOT(GUNNERS, TAN_RESERVE)),
              "miss 2/5, casualty 3/10, casualty-and-rally-zone 3/10");
    ROLL(game, SHOOT(GUNNERS, TAN_SQUAD), 1);
    SAME_TEXT(odds_of(on_to(game, TAN, "fire"), SHOOT(TAN_SQUAD, GUNNERS)),
              "miss 7/10, casualty 3/20, casualty-and-rally-zone 3/20");
}
END_TEST

static am_game *three_against_two(void)
{
    return on_to(started(laid_out("rally-zone", "", "[{type: squad, at: [50, 20], count: 3}]",
                                  "[{type: squad, at: [50, 40], count: 2}]")),
                 GREEN, "fire");
}

START_TEST(rz_5_three_markers_send_a_man_and_a_squad_with_none_is_lost)
{
    am_game *game = three_against_two();
    ROLL(game, SHOOT(1, 4), 40);
    ROLL(game, SHOOT(2, 4), 40);
    ck_assert(state_of(game, 4, "markers") == 2 && state_of(game, 4, "in_zone") == 0);
    ROLL(game, SHOOT(3, 4), 40);
    ck_assert(state_of(game, 4, "markers") == 0 && state_of(game, 4, "in_zone") == 1);

    game = three_against_two();
    ROLL(game, SHOOT(1, 4), 1);
    ROLL(game, SHOOT(2, 4), 1);
    ck_assert(piece_of(game, 4).in_play);
    ROLL(game, SHOOT(3, 4), 40);
    SAME_TEXT(piece_of(game, 4).fate, "dead");
    on_to(game, GREEN, "event"); /* and none of its men rolls to rally */
}
END_TEST

START_TEST(rz_6_a_man_in_the_zone_rejoins_at_seventy_percent_or_dies)
{
    am_game *game = three_against_two();
    ROLL(game, SHOOT(1, 4), 1);
    ROLL(game, SHOOT(2, 4), 1);
    ROLL(on_to(game, TAN, "fire"), END_PHASE, PASSES, FAILS_IT);
    ck_assert(state_of(game, 4, "in_zone") == 0 && state_of(game, 4, "dead") == 1);
    ck_assert(count_events(game, "rallied") == 1 && count_events(game, "died-in-zone") == 1);
    CONTAINS(odds_of(on_to(game, TAN, "fire"), SHOOT(4, 1)), "miss 7/10");
}
END_TEST

/* Each of tan's squads has a marker, and the first is exactly 10 from the officer. */
static am_game *with_markers(void)
{
    am_game *game = on_to(battle(all_blanks), GREEN, "fire");
    ROLL(game, SHOOT(GUNNERS, TAN_SQUAD), 40);
    ROLL(game, SHOOT(RIFLES, TAN_RESERVE), 40);
    return game;
}

START_TEST(rz_7_an_officer_removes_a_marker_or_adds_one)
{
    const int32_t chances[] = {60, 60, 65, 65, 70, 70};
    am_game *game = on_to(with_markers(), TAN, "officers");
    REFUSED(game, TEND(TAN_OFFICER, TAN_RESERVE), "RZ-7");
    REFUSED(game, TEND(TAN_RESERVE, TAN_SQUAD), "RZ-7");
    REFUSED(game, TEND(TAN_OFFICER, GUNNERS), "RZ-7");
    for (int32_t die = 1; die <= 6; die++) {
        am_game *helped = copy_of(game), *hindered = copy_of(game);
        ROLL(helped, TEND(TAN_OFFICER, TAN_SQUAD), die, chances[die - 1] - 1);
        ck_assert_double_eq(state_of(helped, TAN_SQUAD, "markers"), 0);
        REFUSED(helped, TEND(TAN_OFFICER, TAN_SQUAD), "RZ-7");
        ROLL(hindered, TEND(TAN_OFFICER, TAN_SQUAD), die, chances[die - 1]);
        ck_assert_double_eq(state_of(hindered, TAN_SQUAD, "markers"), 2);
    }
}
END_TEST

START_TEST(rz_8_each_further_attempt_in_a_turn_is_ten_lower)
{
    am_game *game = on_to(with_markers(), TAN, "move");
    DO(game, MOVE(TAN_OFFICER, {52, 45}));
    ROLL(on_to(game, TAN, "officers"), TEND(TAN_OFFICER, TAN_SQUAD), 6, 69);
    SAME_TEXT(odds_of(game, TEND(TAN_OFFICER, TAN_RESERVE)), "passes 3/5, fails 2/5");
    ROLL(game, TEND(TAN_OFFICER, TAN_RESERVE), 60);
    SAME_TEXT(odds_of(game, TEND(TAN_OFFICER, TAN_RESERVE)), "passes 1/2, fails 1/2");
    DO(game, END_PHASE);
    SAME_TEXT(odds_of(on_to(game, TAN, "officers"), TEND(TAN_OFFICER, TAN_RESERVE)),
              "passes 13/20, fails 7/20");
}
END_TEST

START_TEST(rz_9_all_the_sniping_points_go_on_one_shot_at_an_officer)
{
    am_game *game = battle(all_blanks);
    DO(game, DRAW("sniping-10"));
    REFUSED(on_to(game, GREEN, "fire"), SHOOT(GUNNERS, TAN_OFFICER), "RZ-9");
    DO(on_to(game, GREEN, "event"), DRAW("sniping-20"));
    REFUSED(on_to(game, GREEN, "sniping"), SNIPE(TAN_SQUAD), "RZ-9");
    REFUSED(game, SNIPE(LIEUTENANT), "RZ-9");

    am_game *missed = copy_of(game);
    ROLL(missed, SNIPE(TAN_OFFICER), 30);
    ck_assert(piece_of(missed, TAN_OFFICER).in_play &&
              game_state_of(missed, "sniping_points_1") == 0);
    ROLL(game, SNIPE(TAN_OFFICER), 29);
    ck_assert(!piece_of(game, TAN_OFFICER).in_play);
    DO(on_to(game, TAN, "fire"), END_PHASE);
    ck_assert_uint_eq(summary_of(game).side, GREEN); /* tan has no officers' phase */
}
END_TEST

START_TEST(rz_10_the_phases_come_in_order)
{
    am_game *game = battle("");
    REFUSED(game, MOVE(RIFLES, {55, 25}), "RZ-10");
    DO(game, DRAW("sniping-10"));
    REFUSED(game, SHOOT(RIFLES, TAN_SQUAD), "RZ-10");
    REFUSED(game, DRAW(""), "RZ-10");
    DO(game, PASS(RIFLES));
    DO(game, END_PHASE);
    REFUSED(game, MOVE(GUNNERS, {50, 25}), "RZ-10");
    REFUSED(game, TEND(LIEUTENANT, RIFLES), "RZ-10");
    REFUSED(game, SNIPE(TAN_OFFICER), "RZ-10");
    LEGAL(game, SHOOT(RIFLES, TAN_SQUAD));
    DO(game, END_PHASE);
    SAME_TEXT(summary_of(game).phase, "sniping"); /* the officers have no marker to remove */
    DO(game, END_PHASE);
    ck_assert(summary_of(game).side == TAN && game_state_of(game, "sniping_points_1") == 10);
}
END_TEST

START_TEST(rz_2_the_sniping_points_are_the_authors_and_their_cards_ours)
{
    const am_rules *rules = rules_of("rally-zone");
    ck_assert(!is_ruling(rules, "cards", "sniping-20", "sniping"));
    ck_assert(is_ruling(rules, "cards", "sniping-20", "copies"));
}
END_TEST

START_TEST(the_typed_resolvers_need_no_game)
{
    const am_rules *rules = rules_of("rally-zone");
    am_outcome out = {sizeof out};
    OK(am_rally_zone_fire(rules, FACES(44), 2, true, true, &out, &error));
    ck_assert_int_eq(out.kind, AM_RALLY_ZONE_CASUALTY);
    OK(am_rally_zone_mortar(rules, FACES(24), &out, &error));
    ck_assert_int_eq(out.kind, AM_RALLY_ZONE_CASUALTY_AND_RALLY_ZONE);
    OK(am_rally_zone_officer(rules, FACES(45), 3, 4, &out, &error));
    ck_assert_int_eq(out.kind, AM_SQUAD_FAILS);
    OK(am_rally_zone_rally(rules, FACES(PASSES), &out, &error));
    ck_assert_int_eq(out.kind, AM_SQUAD_PASSES);
    OK(am_rally_zone_morale(rules, FACES(FAILS_IT), &out, &error));
    ck_assert_int_eq(out.kind, AM_SQUAD_FAILS);
    OK(am_rally_zone_snipe(rules, FACES(99), 100, &out, &error));
    ck_assert_int_eq(out.kind, AM_RALLY_ZONE_KILLED);
    OK(am_rally_zone_card(rules, FACES(0), 1, &out, &error));
    ck_assert_int_eq(out.amount, 1);
    OK(am_rally_zone_site(rules, FACES(10), &out, &error));
    ck_assert_int_eq(out.amount, 10);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, rz_1_each_side_starts_with_two_squads_of_three_and_an_officer);
    tcase_add_test(tests, rz_1_every_second_arrival_brings_an_officer);
    tcase_add_test(tests, rz_1_officers_alone_do_not_hold_the_field);
    tcase_add_test(tests, rz_2_twenty_five_draws_use_the_whole_deck_and_then_it_is_shuffled);
    tcase_add_test(tests, rz_2_a_card_is_rolled_for_among_those_left_or_named_from_a_real_deck);
    tcase_add_test(tests, rz_2_nobody_can_see_the_next_card);
    tcase_add_test(tests, rz_2_a_mortar_or_a_test_strikes_an_enemy_squad);
    tcase_add_test(tests, rz_2_house_rules_may_empty_the_deck_but_not_give_it_thirteen_kinds);
    tcase_add_test(tests, rz_3_a_d10_picks_the_site_even_among_the_enemy);
    tcase_add_test(tests, rz_4_under_the_chance_is_a_marker_and_under_half_a_man_too);
    tcase_add_test(tests, rz_4_cover_takes_off_fifteen_and_men_in_the_zone_do_not_fire);
    tcase_add_test(tests, rz_5_three_markers_send_a_man_and_a_squad_with_none_is_lost);
    tcase_add_test(tests, rz_6_a_man_in_the_zone_rejoins_at_seventy_percent_or_dies);
    tcase_add_test(tests, rz_7_an_officer_removes_a_marker_or_adds_one);
    tcase_add_test(tests, rz_8_each_further_attempt_in_a_turn_is_ten_lower);
    tcase_add_test(tests, rz_9_all_the_sniping_points_go_on_one_shot_at_an_officer);
    tcase_add_test(tests, rz_10_the_phases_come_in_order);
    tcase_add_test(tests, rz_2_the_sniping_points_are_the_authors_and_their_cards_ours);
    tcase_add_test(tests, the_typed_resolvers_need_no_game);
}
