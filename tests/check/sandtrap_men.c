/* Operation Sandtrap: melee, prisoners and gun crews. */
#include "sandtrap.h"

/* A second group for tan, which keeps the battle going. */
#define RESERVE THEN("reserve") AT("bazooka", 99, 99)

static int count_fates(const am_game *game, am_id side, const char *fate)
{
    int count = 0;
    for (am_id id = 1; id <= summary_of(game).piece_count; id++)
        count += piece_of(game, id).side == side && strcmp(piece_of(game, id).fate, fate) == 0;
    return count;
}

/* Two rows, with green's man 1 in contact with tan's first at (50, 50), as green's go ends. */
static am_game *charged(int attackers, int defenders)
{
    am_game *game =
        battle("", "",
               text("%s" THEN("reserve") AT("bazooka", 1, 1),
                    unit("rifleman", 50, 48.9, text("count: %d, step: [1.01, 0]", attackers))),
               text("%s" RESERVE,
                    unit("rifleman", 50, 50, text("count: %d, step: [1.01, 0]", defenders))));
    return until(game, "movement", TAN);
}

static const struct {
    int32_t attackers, defenders, fallen, prisoners, kind;
} melees[] = {
    {1, 1, 1, 0, AM_SANDTRAP_TIE},
    {5, 5, 5, 0, AM_SANDTRAP_TIE},
    {2, 1, 0, 1, AM_SANDTRAP_ATTACKER_WINS},
    {3, 2, 1, 1, AM_SANDTRAP_ATTACKER_WINS},
    {10, 5, 0, 5, AM_SANDTRAP_ATTACKER_WINS},
    {9, 5, 1, 4, AM_SANDTRAP_ATTACKER_WINS},
    {10, 9, 8, 1, AM_SANDTRAP_ATTACKER_WINS},
    {7, 10, 4, 3, AM_SANDTRAP_DEFENDER_WINS},
};

START_TEST(st_21_men_fall_in_pairs_until_the_odds_are_two_to_one)
{
    am_outcome melee = {sizeof melee};
    OK(am_sandtrap_melee(rules_of("sandtrap"), FACES(0), melees[_i].attackers, melees[_i].defenders,
                         &melee, &error));
    ck_assert_int_eq(melee.kind, melees[_i].kind);
    ck_assert_int_eq(melee.amount, melees[_i].prisoners);

    am_game *game = charged(melees[_i].attackers, melees[_i].defenders);
    am_id loser = melees[_i].kind == AM_SANDTRAP_ATTACKER_WINS ? TAN : GREEN;
    ck_assert_int_eq(count_fates(game, GREEN, "dead"), melees[_i].fallen);
    ck_assert_int_eq(count_fates(game, TAN, "dead"), melees[_i].fallen);
    ck_assert_int_eq(count_fates(game, loser, "captive"), melees[_i].prisoners);
    for (am_id man = 1; man <= (am_id)melees[_i].fallen; man++)
        FATE(game, man, "dead");
}
END_TEST

START_TEST(st_21_a_charge_is_contact_with_a_man_as_the_go_ends)
{
    am_game *game = battle("", "", ROW("rifleman", 50, 45, 2),
                           AT("rifleman", 50, 50) WITH("jeep", 55, 50, "facing: south") RESERVE);
    DO(game, MOVE(1, {50, 48.89}));
    DO(game, MOVE(2, {55, 48}));
    NEXT_TURN(game);
    DO(game, MOVE(1, {50, 48.9}));
    ck_assert_int_eq(count_events(game, "melee"), 0);
    DO(game, END_PHASE);
    FATE(game, 3, "captive");
    FATE(game, 4, "in-play");
}
END_TEST

START_TEST(st_21_only_the_two_groups_men_within_a_string_take_part)
{
    am_game *game = battle("", "",
                           text(AT("rifleman", 50, 49) "%s" THEN("others") AT("rifleman", 53, 47),
                                unit("rifleman", 50, _i ? 36.99 : 37, "")),
                           AT("rifleman", 50, 50) RESERVE);
    DO(game, END_PHASE);
    FATE(game, 4, _i ? "dead" : "captive");
}
END_TEST

START_TEST(st_22_a_guard_marches_up_to_eight)
{
    am_game *game =
        battle("melee_range: 2", "", ROW("rifleman", 42, 49, 9) ROW("rifleman", 42, 45, 9),
               WITH("rifleman", 42, 50, "count: 9, step: [0, 1.1]") RESERVE);
    DO(game, END_PHASE);
    for (am_id man = 1; man <= 18; man++)
        STATE(game, man, "prisoners", man == 1 ? 8 : man == 2);
}
END_TEST

/* Green's man 1 guards tan's man 3 at (50, 40), and green's go in turn 2 begins. Tan's man 4 is a
 * rifle shot away. Any more of tan's pieces follow, and then green's truck. */
static am_game *guarding(const char *tan)
{
    am_game *game =
        arranged("", "", AT("rifleman", 50, 40) AT("rifleman", 46, 40),
                 text(AT("rifleman", 50, 41) THEN("others") AT("bazooka", 58, 40) "%s", tan));
    am_piece truck = {sizeof truck, GREEN, "truck", .at = {50, 36}, .group = 1};
    MADE(am_game_add_piece(game, &truck, &error));
    NEXT_TURN(started(game));
    STATE(game, 3, "guard", 1);
    return game;
}

START_TEST(st_22_a_guard_does_not_board_fire_or_charge)
{
    am_game *game = guarding("");
    REFUSED(game, BOARD(1, 5), "ST-22");
    DO(game, MOVE(1, {57, 40}));
    DO(game, END_PHASE);
    ck_assert_int_eq(count_events(game, "melee"), 1);
    DO(game, MOVE(4, {60, 40}));
    REFUSED(until(game, "aiming", GREEN), SHOOT(1, 4), "ST-22");
    LEGAL(game, PASS(2));
}
END_TEST

START_TEST(st_22_a_guard_does_not_hide)
{
    am_game *game =
        battle("concealment: yes", AREA("forest", 50, 50, 40, 40),
               AT("rifleman", 50, 49) AT("rifleman", 46, 49), AT("rifleman", 50, 50) RESERVE);
    NEXT_TURN(game);
    DO(game, MOVE(1, {50, 45}));
    DO(game, MOVE(2, {46, 45}));
    HIDDEN(game, 1, false);
    HIDDEN(game, 2, true);
}
END_TEST

START_TEST(st_22_prisoners_stay_in_the_guards_lines_until_a_friend_touches_them)
{
    am_game *game = guarding("");
    DO(game, MOVE(1, {54, 33.34}));
    STANDS(game, 3, 54, 33.34);
    STATE(game, 1, "prisoners", 1);
    NEXT_TURN(game);
    DO(game, MOVE(1, {54, 33.33}));
    ck_assert_int_eq(last_event(game, "delivered").amount, 1);
    NEXT_TURN(game);
    DO(game, MOVE(1, {54, 26}));
    STANDS(game, 3, 54, 33.33);
    DO(until(game, "movement", TAN), MOVE(4, {54, 34.44}));
    LEGAL(until(game, "aiming", GREEN), SHOOT(1, 4));
    REFUSED(game, SHOOT(1, 3), "ST-22");
    ATTACK(game, SHOOT(4, 1), HIT);
    FATE(game, 3, "captive");

    DO(until(game, "movement", TAN), MOVE(4, {54, 34.43}));
    DO(game, END_PHASE);
    FATE(game, 3, "in-play");
    REFUSED(until(game, "aiming", TAN), SHOOT(3, 2), "ST-22");
}
END_TEST

START_TEST(st_22_prisoners_escape_and_must_reach_their_lines_to_fight)
{
    am_game *game = guarding("");
    ATTACK(game, SHOOT(4, 1), HIT);
    STANDS(game, 3, 50, 40);
    REFUSED(until(game, "aiming", TAN), SHOOT(3, 2), "ST-22");
    const double steps[] = {48, 56, 64, 66.66};
    for (size_t i = 0; i < COUNT(steps); i++) {
        NEXT_TURN(game);
        DO(until(game, "movement", TAN), MOVE(3, {50, steps[i]}));
        STATE(game, 3, "escaping", true);
    }
    NEXT_TURN(game);
    DO(until(game, "movement", TAN), MOVE(3, {50, 66.67}));
    LEGAL(until(game, "aiming", TAN), PASS(3));
}
END_TEST

START_TEST(st_22_an_escaped_man_who_is_driven_home_can_fight)
{
    am_game *game = guarding(AT("truck", 50, 46));
    ATTACK(game, SHOOT(4, 1), HIT);
    DO(until(game, "movement", TAN), BOARD(3, 5));
    for (int y = 58; y <= 70; y += 12) {
        NEXT_TURN(game);
        DO(until(game, "movement", TAN), MOVE(5, {50, y}));
    }
    NEXT_TURN(game);
    DO(until(game, "movement", TAN), LEAVE(3, 53, 70));
    STATE(game, 3, "escaping", false);
}
END_TEST

START_TEST(st_22_prisoners_take_no_room_and_blasts_pass_them_by)
{
    am_game *game = guarding(AT("small-mortar", 60, 30));
    DO(game, MOVE(1, {54, 33.3}));
    NEXT_TURN(game);
    DO(game, MOVE(1, {54, 26}));
    LEGAL(game, MOVE(6, {54, 33.3}));
    ATTACK(game, SHELL(5, 54, 33.3), ON_TARGET);
    FATE(game, 3, "captive");
}
END_TEST

/* Green's gun 1 faces north from (50, 20). Tan's piece is 2, and the crew follow from 3. */
static am_game *battery(int crew, const char *gun, const char *tan)
{
    return battle(text("crew: %d", crew), "", unit(gun, 50, 20, "facing: north"), tan);
}

START_TEST(st_23_five_crewmen_stay_with_their_gun_and_go_where_it_goes)
{
    am_game *game = battle("", "", AT("medium-gun", 50, 20), FAR_OFF);
    ck_assert_uint_eq(summary_of(game).piece_count, 7);
    REFUSED(game, MOVE(3, {50, 12}), "ST-23");
    DO(game, MOVE(1, {50, 24}));
    for (am_id man = 3; man <= 7; man++) {
        SAME_TEXT(piece_of(game, man).type, "crewman");
        ck_assert_double_lt(piece_of(game, man).at.y, 24);
        ck_assert_double_le(sight_of(game, man, 1).gap, 4);
    }
}
END_TEST

START_TEST(st_23_a_guns_own_crew_are_not_in_its_way)
{
    am_game *game = battery(5, "medium-gun", FAR_OFF);
    DO(game, MOVE(1, {50, 18}));
    STANDS(game, 1, 50, 18);
}
END_TEST

static const struct {
    const char *gun;
    int crew;
    const char *shots; /* in each turn */
} rates[] = {{"medium-gun", 5, "111"},       {"medium-gun", 4, "111"}, {"medium-gun", 3, "10101"},
             {"medium-gun", 2, "100010001"}, {"medium-gun", 1, "00"},  {"light-gun", 4, "222"},
             {"light-gun", 3, "111"},        {"light-gun", 2, "10101"}};

START_TEST(st_23_a_short_crew_scales_the_shots)
{
    am_game *game = battery(rates[_i].crew, rates[_i].gun, AT("heavy-tank", 50, 40));
    for (const char *shots = rates[_i].shots; *shots; shots++) {
        if (*shots == '0')
            REFUSED(until(game, "aiming", GREEN), SHOOT(1, 2), "ST-23");
        else
            AIM(game, SHOOT(1, 2));
        OK(finish_turn(game, misses(*shots - '0')));
    }
}
END_TEST

START_TEST(st_23_losses_slow_a_gun_and_one_man_cannot_work_or_move_it)
{
    am_game *game = battery(2, "medium-gun", AT("rifleman", 50, 10));
    LEGAL(game, MOVE(1, {50, 24}));
    ATTACK(game, SHOOT(2, 3), HIT);
    REFUSED(game, MOVE(1, {50, 24}), "ST-23");
    REFUSED(until(game, "aiming", GREEN), SHELL(1, 50, 50), "ST-23");
}
END_TEST

START_TEST(st_23_a_crewman_fires_only_in_the_turn_after_an_attack)
{
    am_game *game = battery(5, "medium-gun", AT("rifleman", 50, 10));
    REFUSED(until(game, "aiming", GREEN), SHOOT(3, 2), "ST-23");
    ATTACK(game, SHOOT(2, 1), MISS);
    ATTACK(game, SHOOT(3, 2), MISS);
    REFUSED(until(game, "aiming", GREEN), SHOOT(3, 2), "ST-23");
}
END_TEST

START_TEST(st_23_a_crew_never_charges_and_defends_as_infantry)
{
    am_game *game = battery(5, "medium-gun", AT("rifleman", 50, 10) RESERVE);
    am_point post = piece_of(game, 4).at;
    am_id last = 4;
    for (am_id man = 5; man <= 8; man++)
        if (piece_of(game, man).at.y < post.y)
            post = piece_of(game, last = man).at;
    DO(until(game, "movement", TAN), MOVE(2, {post.x, post.y - 1.05}));
    DO(game, END_PHASE);
    FATE(game, 2, "captive");
    ck_assert(piece_of(game, last).can_act); /* he may fire in the turn of a charge */

    game = battery(1, "medium-gun", AT("rifleman", 50, 16.9) RESERVE);
    ck_assert_double_le(sight_of(game, 2, 4).gap, 0.1);
    DO(game, END_PHASE);
    ck_assert_int_eq(count_events(game, "melee"), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, st_21_men_fall_in_pairs_until_the_odds_are_two_to_one, 0,
                        COUNT(melees));
    tcase_add_test(tests, st_21_a_charge_is_contact_with_a_man_as_the_go_ends);
    tcase_add_loop_test(tests, st_21_only_the_two_groups_men_within_a_string_take_part, 0, 2);
    tcase_add_test(tests, st_22_a_guard_marches_up_to_eight);
    tcase_add_test(tests, st_22_a_guard_does_not_board_fire_or_charge);
    tcase_add_test(tests, st_22_a_guard_does_not_hide);
    tcase_add_test(tests, st_22_prisoners_stay_in_the_guards_lines_until_a_friend_touches_them);
    tcase_add_test(tests, st_22_prisoners_escape_and_must_reach_their_lines_to_fight);
    tcase_add_test(tests, st_22_an_escaped_man_who_is_driven_home_can_fight);
    tcase_add_test(tests, st_22_prisoners_take_no_room_and_blasts_pass_them_by);
    tcase_add_test(tests, st_23_five_crewmen_stay_with_their_gun_and_go_where_it_goes);
    tcase_add_test(tests, st_23_a_guns_own_crew_are_not_in_its_way);
    tcase_add_loop_test(tests, st_23_a_short_crew_scales_the_shots, 0, COUNT(rates));
    tcase_add_test(tests, st_23_losses_slow_a_gun_and_one_man_cannot_work_or_move_it);
    tcase_add_test(tests, st_23_a_crewman_fires_only_in_the_turn_after_an_attack);
    tcase_add_test(tests, st_23_a_crew_never_charges_and_defends_as_infantry);
}
