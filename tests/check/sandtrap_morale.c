/* Operation Sandtrap's option of morale. A turn's dice end with one for each group that checks. */
#include "sandtrap.h"

#define MORALE "morale: yes"
#define RALLY(officer, man) ORDER("rally", officer, man)
#define MEN(x, y, count) WITH("rifleman", x, y, "facing: north, count: " #count)
#define SQUAD MEN(40, 40, 9) AT("bazooka", 58, 40)
#define TANKS(type, y, count) WITH(type, 40, y, "facing: south, step: [5, 0], count: " #count)

enum { HOLD = 3, HALF_BACK, BACK, ROUT };

#define CHECKED(game, rule_id, why)                                                                \
    do {                                                                                           \
        SAME_TEXT(last_event(game, "morale").rule, rule_id);                                       \
        CONTAINS(last_event(game, "morale").text, why);                                            \
    } while (0)

START_TEST(st_38_overwhelming_force_is_three_to_one_or_proof_armor)
{
    const struct {
        const char *green, *tan;
        bool checks;
    } meetings[] = {
        {MEN(50, 40, 2), ROW("rifleman", 50, 52, 6), true},
        {MEN(50, 40, 2), ROW("rifleman", 50, 52.01, 6), false},
        {MEN(50, 40, 2), ROW("rifleman", 50, 52, 5), false},
        {MEN(50, 40, 2), AT("light-tank", 50, 52), true},
        {MEN(50, 40, 2), AT("light-tank", 50, 64), true},
        {MEN(50, 40, 2), AT("light-tank", 50, 64.01), false},
        {MEN(50, 40, 4), WITH("apc", 50, 52, "facing: north"), false},
        {MEN(52, 40, 3) AT("bazooka", 50, 40), AT("light-tank", 50, 52), false},
        {MEN(52, 40, 3) AT("bazooka", 50, 40), AT("medium-tank", 50, 52), true},
        {MEN(52, 40, 3) AT("bazooka", 50, 40), WITH("medium-tank", 50, 52, "facing: east"), false},

        /* The authors' example: a squad faced with a platoon of tanks. */
        {SQUAD, TANKS("light-tank", 48, 5), true},
        {MEN(40, 40, 10), TANKS("medium-tank", 54, 5), true},
        {SQUAD, TANKS("light-tank", 48, 3), true},
        {SQUAD, TANKS("light-tank", 48, 2), false},
        {SQUAD, TANKS("light-tank", 48, 2) THEN("third") AT("light-tank", 56, 48), true},
    };
    for (size_t i = 0; i < COUNT(meetings); i++) {
        am_game *game = battle(MORALE, "", meetings[i].green, meetings[i].tan);
        END_TURN(game, meetings[i].checks ? HOLD : 0);
        if (meetings[i].checks)
            CHECKED(game, "ST-38", "overwhelming");
        NEXT_TURN(game);
        ck_assert_int_eq(count_events(game, "morale"), meetings[i].checks);

        game = battle("", "", meetings[i].green, meetings[i].tan);
        NEXT_TURN(game);
        ck_assert_int_eq(count_events(game, "morale"), 0);
    }
}
END_TEST

START_TEST(st_38_an_ambush_counts_from_two_thirds_of_the_groups_strength)
{
    am_game *game = battle(MORALE ", concealment: yes", AREA("forest", 50, 60, 40, 20),
                           MEN(48, 46, 3), ROW("rifleman", 50, 56, 2));
    AIM(game, SHOOT(4, 2));
    if (_i) {
        ATTACK(game, SHOOT(5, 2), MISS, MISS, HOLD);
        CHECKED(game, "ST-38", "ambushed");
        AIM(game, SHOOT(4, 2));
        ATTACK(game, SHOOT(5, 2), MISS, MISS);
    } else {
        END_TURN(game, MISS);
    }
    ck_assert_int_eq(count_events(game, "morale"), _i);
}
END_TEST

START_TEST(st_38_fire_from_a_group_that_has_just_deployed_is_an_ambush)
{
    am_game *game =
        battle(MORALE ", hidden_movement: yes", "", MEN(50, 20, 1), AT("medium-tank", 50, 60));
    DO(game, ORDER("deploy", 3));
    DO(until(game, "aiming", TAN), ORDER("deploy", 4));
    ATTACK(game, SHOOT(2, 1), MISS, HOLD);
    CHECKED(game, "ST-38", "ambushed");
}
END_TEST

START_TEST(st_38_fire_from_behind_counts_from_three_quarters)
{
    const struct {
        const char *green;
        bool checks;
    } groups[] = {{WITH("rifleman", 50, 42, "facing: south, count: 4"), true},
                  {WITH("rifleman", 50, 42, "facing: south, count: 5"), false},
                  {WITH("rifleman", 50, 42, "facing: east, count: 4"), false}};
    am_game *game = battle(MORALE, "", groups[_i].green, ROW("rifleman", 50, 52, 3));
    ATTACK(game, SHOOT(summary_of(game).piece_count - 2, 1), MISS, groups[_i].checks ? HOLD : 0);
    ck_assert_int_eq(count_events(game, "morale"), groups[_i].checks);
    if (groups[_i].checks)
        CHECKED(game, "ST-38", "behind");
}
END_TEST

/* Tan's man has a radio, or he would be cut off too. */
START_TEST(st_38_a_group_with_no_radio_checks_each_time_that_it_is_cut_off)
{
    const char *tan = AT("radioman", 62, 20);
    am_game *game = battle(MORALE, "", AT("rifleman", 50, 60), tan);
    END_TURN(game, HOLD);
    CHECKED(game, "ST-38", "cut off");
    NEXT_TURN(game);
    DO(game, MOVE(1, {49.99, 60}));
    NEXT_TURN(game);
    DO(game, MOVE(1, {50, 60}));
    END_TURN(game, HOLD);

    const char *const safe[] = {AT("radioman", 50, 60), ROW("rifleman", 48, 60, 2)};
    for (size_t i = 0; i < COUNT(safe); i++) {
        game = battle(MORALE, "", safe[i], tan);
        NEXT_TURN(game);
        ck_assert_int_eq(count_events(game, "morale"), 0);
    }
}
END_TEST

/* Tan's tank is the last piece, and picks off green's men from the first. */
static void pick_off(am_game *game, am_id man, int32_t check)
{
    ATTACK(game, SHOOT(summary_of(game).piece_count, man), HIT, check);
    FATE(game, man, "dead");
}

static const struct {
    const char *options;
    int men;
    const char *checks; /* the die after each loss, or 0 for no check */
} losses[] = {
    {MORALE, 8, "0300030"},  {MORALE ", vehicle_strength: 1", 8, "040403"},
    {MORALE, 9, "00300003"}, {MORALE ", morale_loss: 10", 10, "30303"},
    {"", 8, "0000000"},
};

START_TEST(st_39_a_group_checks_at_a_share_lost_and_having_held_at_twice_that_more)
{
    am_game *game =
        battle(losses[_i].options, "",
               text("%s" THEN("reserve") AT("bazooka", 1, 1),
                    unit("rifleman", 42, 40, text("facing: north, count: %d", losses[_i].men))),
               AT("heavy-tank", 50, 70));
    for (am_id man = 1; losses[_i].checks[man - 1]; man++)
        pick_off(game, man, losses[_i].checks[man - 1] - '0');
    if (*losses[_i].options)
        CHECKED(game, "ST-39", "losses");
}
END_TEST

/* Green's men 1 to 4 run east from (50, 40), and any more of its pieces follow. */
static am_game *shaken(const char *morale, const char *more)
{
    am_game *game = arranged(MORALE, "", text(MEN(50, 40, 4) "%s", more), AT("heavy-tank", 50, 70));
    OK(am_game_set_group_trait(game, 1, "morale", morale, &error));
    return started(game);
}

START_TEST(st_40_the_die_and_the_groups_modifier_say_how_far_it_falls_back)
{
    const int32_t kinds[] = {AM_SANDTRAP_HOLDS,          AM_SANDTRAP_HOLDS,     AM_SANDTRAP_HOLDS,
                             AM_SANDTRAP_HALF_MOVE_BACK, AM_SANDTRAP_MOVE_BACK, AM_SANDTRAP_ROUTS};
    const double back[] = {0, 0, 0, 4, 8, 8};
    for (int32_t face = 1; face <= 6; face++) {
        int32_t total = face + _i, row = total < 1 ? 0 : total > 6 ? 5 : total - 1;
        am_game *game = shaken(text("%d", _i), "");
        pick_off(game, 1, face);
        STANDS(game, 2, 52, 40 - back[row]);
        ck_assert_int_eq((int)group_state_of(game, 1, "routing"), row == 5);

        am_outcome nerve = {sizeof nerve};
        OK(am_sandtrap_morale(am_game_rules(game), FACES(face), _i, &nerve, &error));
        ck_assert_int_eq(nerve.kind, kinds[row]);
    }
}
END_TEST

START_TEST(st_40_a_rout_neither_moves_nor_fires_and_runs_again_a_turn_later)
{
    am_game *game = shaken("0", "");
    pick_off(game, 1, ROUT);
    REFUSED(game, MOVE(2, {52, 33}), "ST-40");
    REFUSED(until(game, "aiming", GREEN), SHOOT(2, 5), "ST-40");
    NEXT_TURN(game);
    STANDS(game, 2, 52, 24);
    DO(game, MOVE(2, {52, 30}));
    NEXT_TURN(game);
    STANDS(game, 2, 52, 30);
}
END_TEST

START_TEST(st_40_each_piece_falls_back_at_its_own_speed_toward_its_own_edge)
{
    am_game *game = battle(MORALE, "", AT("heavy-tank", 50, 40),
                           AT("rifleman", 50, 52) AT("light-tank", 60, 60) AT("rifleman", 40, 97));
    END_TURN(game, BACK); /* three to one, but no rifle can harm the tank */
    STANDS(game, 2, 50, 60);
    STANDS(game, 3, 60, 84);
    STANDS(game, 4, 40, 100);
}
END_TEST

START_TEST(st_23_st_40_a_crew_is_chased_off_its_gun_and_may_return)
{
    am_game *game = battle(MORALE, "", AT("light-gun", 50, 40), AT("heavy-tank", 50, 52));
    END_TURN(game, BACK);
    STANDS(game, 1, 50, 40);
    REFUSED(until(game, "aiming", GREEN), SHOOT(1, 2), "ST-23");
    NEXT_TURN(game);
    for (am_id man = 3; man <= 7; man++)
        DO(game, MOVE(man, {piece_of(game, man).at.x, piece_of(game, man).at.y + 8}));
    LEGAL(until(game, "aiming", GREEN), SHOOT(1, 2));
}
END_TEST

START_TEST(st_41_a_rout_shakes_a_smaller_group_that_it_touches)
{
    const struct {
        const char *others;
        int32_t die;
        bool checks;
    } cases[] = {{THEN("others") MEN(57, 36, 2), ROUT, true},
                 {THEN("others") MEN(57.01, 36, 2), ROUT, false},
                 {THEN("others") MEN(57, 36, 3), ROUT, false},
                 {THEN("others") MEN(57, 36, 2), BACK, false}};
    am_game *game = shaken("0", cases[_i].others);
    ATTACK(game, SHOOT(summary_of(game).piece_count, 1), HIT, cases[_i].die,
           cases[_i].checks ? HOLD : 0);
    SAME_TEXT(last_event(game, "morale").rule, cases[_i].checks ? "ST-41" : "ST-39");
}
END_TEST

START_TEST(st_41_a_routs_second_move_shakes_a_group_too)
{
    am_game *game = shaken("0", THEN("others") MEN(57, 28, 1));
    pick_off(game, 1, ROUT);
    END_TURN(game, HALF_BACK);
    CHECKED(game, "ST-41", "rout");
    STANDS(game, 5, 57, 24);
}
END_TEST

/* The rout brings man 4 to (56, 32). */
START_TEST(st_42_an_officer_stops_a_rout_on_one_to_three_and_both_groups_hold)
{
    bool stops = _i <= 3;
    am_game *game = shaken("0", _i % 2 ? THEN("staff") AT("officer", 61, 32)
                                       : THEN("staff") AT("commander", 61, 32));
    pick_off(game, 1, ROUT);
    ROLL(until(game, "aiming", GREEN), RALLY(5, 4), _i);
    REFUSED(game, SHOOT(5, 6), "ST-2");
    NEXT_TURN(game);
    STANDS(game, 4, 56, stops ? 32 : 24);
    REFUSED(game, MOVE(5, {61, 33}), "ST-42");
    if (stops)
        REFUSED(game, MOVE(4, {56, 30}), "ST-42");
    NEXT_TURN(game);
    LEGAL(game, MOVE(4, {56, 30}));
    LEGAL(game, MOVE(5, {61, 33}));

    am_outcome attempt = {sizeof attempt};
    OK(am_sandtrap_stop_rout(am_game_rules(game), FACES(_i), &attempt, &error));
    ck_assert_int_eq(attempt.kind, stops ? AM_SANDTRAP_PASSES : AM_SANDTRAP_FAILS);
}
END_TEST

START_TEST(st_42_it_takes_an_officer_of_another_group_in_reach_of_a_rout)
{
    am_game *game = shaken("0", AT("officer", 48, 40) THEN("staff") AT("officer", 61.01, 32)
                                    AT("rifleman", 58, 30) AT("officer", 58, 36));
    REFUSED(until(game, "aiming", GREEN), RALLY(8, 4), "ST-42");
    pick_off(game, 1, 0);
    pick_off(game, 2, ROUT);
    REFUSED(until(game, "aiming", GREEN), RALLY(5, 3), "ST-40");
    REFUSED(game, RALLY(6, 4), "ST-42");
    REFUSED(game, RALLY(7, 4), "ST-42");
    LEGAL(game, RALLY(8, 4));
}
END_TEST

START_TEST(st_38_tanks_behind_a_house_overwhelm_nobody)
{
    am_game *game = battle(MORALE, BLOCK(50, 43, 60, 2, 6), SQUAD, TANKS("medium-tank", 48, 5));
    NEXT_TURN(game);
    ck_assert_int_eq(count_events(game, "morale"), 0);
}
END_TEST

START_TEST(st_38_one_tank_is_strength_enough_to_shake_a_squad_from_behind)
{
    am_game *game = battle(MORALE, "", SQUAD, WITH("medium-tank", 50, 10, "facing: north"));
    ATTACK(game, SHOOT(11, 6), MISS, HOLD);
    CHECKED(game, "ST-38", "behind");
}
END_TEST

START_TEST(st_28_st_42_an_officer_stops_a_rout_from_his_jeep)
{
    am_game *game = shaken(
        "0", THEN("staff") WITH("jeep", 61, 32, "facing: north, passengers: [{type: officer}]"));
    pick_off(game, 1, ROUT);
    REFUSED(until(game, "aiming", GREEN), SHOOT(6, 7), "ST-28");
    ROLL(game, RALLY(6, 4), 3);
    NEXT_TURN(game);
    STANDS(game, 4, 56, 32);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, st_38_tanks_behind_a_house_overwhelm_nobody);
    tcase_add_test(tests, st_38_one_tank_is_strength_enough_to_shake_a_squad_from_behind);
    tcase_add_test(tests, st_28_st_42_an_officer_stops_a_rout_from_his_jeep);
    tcase_add_test(tests, st_38_overwhelming_force_is_three_to_one_or_proof_armor);
    tcase_add_loop_test(tests, st_38_an_ambush_counts_from_two_thirds_of_the_groups_strength, 0, 2);
    tcase_add_test(tests, st_38_fire_from_a_group_that_has_just_deployed_is_an_ambush);
    tcase_add_loop_test(tests, st_38_fire_from_behind_counts_from_three_quarters, 0, 3);
    tcase_add_test(tests, st_38_a_group_with_no_radio_checks_each_time_that_it_is_cut_off);
    tcase_add_loop_test(tests,
                        st_39_a_group_checks_at_a_share_lost_and_having_held_at_twice_that_more, 0,
                        COUNT(losses));
    tcase_add_loop_test(tests, st_40_the_die_and_the_groups_modifier_say_how_far_it_falls_back, -1,
                        2);
    tcase_add_test(tests, st_40_a_rout_neither_moves_nor_fires_and_runs_again_a_turn_later);
    tcase_add_test(tests, st_40_each_piece_falls_back_at_its_own_speed_toward_its_own_edge);
    tcase_add_test(tests, st_23_st_40_a_crew_is_chased_off_its_gun_and_may_return);
    tcase_add_loop_test(tests, st_41_a_rout_shakes_a_smaller_group_that_it_touches, 0, 4);
    tcase_add_test(tests, st_41_a_routs_second_move_shakes_a_group_too);
    tcase_add_loop_test(tests, st_42_an_officer_stops_a_rout_on_one_to_three_and_both_groups_hold,
                        1, 7);
    tcase_add_test(tests, st_42_it_takes_an_officer_of_another_group_in_reach_of_a_rout);
}
