/* The odds of whole attacks, against fractions worked out from the rules. */
#include "sandtrap.h"

static am_odds *ask(const am_game *game, const am_action *attacks, size_t count,
                    const char *measure)
{
    return kept_odds(am_game_attack_odds(game, attacks, count, measure, &error));
}

#define ODDS(game, attacks, count, measure, expected)                                              \
    do {                                                                                           \
        const char *found = odds_text(ask(game, attacks, count, measure));                         \
        SAME_TEXT(found, expected);                                                                \
    } while (0)

/* Pieces 1 to count each shoot at the target. */
static const am_action *volley(am_id count, am_id target)
{
    am_action *shots = kept(calloc(count, sizeof *shots), free);
    for (am_id i = 0; i < count; i++)
        shots[i] = *SHOOT(i + 1, target);
    return shots;
}

/* The chance of that many hits or more. */
static double binomial_tail(int tries, double p, int least)
{
    double tail = 0, ways = 1;
    for (int hits = 0; hits <= tries; ways = ways * (tries - hits) / (hits + 1), hits++)
        tail += hits >= least ? ways * pow(p, hits) * pow(1 - p, tries - hits) : 0;
    return tail;
}

/* The amount is `step` for each hit, up to `most` hits. */
static void is_binomial(const am_odds *odds, int tries, double p, int step, int most)
{
    ck_assert_uint_eq(am_odds_count(odds), most + 1);
    for (int hits = 0; hits <= most; hits++)
        ck_assert_double_eq_tol(am_odds_at_least(odds, hits * step), binomial_tail(tries, p, hits),
                                1e-12);
}

static am_game *one_page(const char *green, const char *tan)
{
    return started(laid_out("one-page", "", text("[%s]", green), text("[%s]", tan)));
}

START_TEST(ten_riflemen_kill_a_man_once)
{
    am_game *game = one_page(ROW("rifleman", 41, 35, 10), AT("rifleman", 50, 50));
    struct hash before = hash_of(game);
    ODDS(game, volley(10, 11), 10, "enemies-lost", "0 9765625/60466176, 1 50700551/60466176");
    ODDS(game, volley(10, 11), 2, "harm", "0 25/36, 1 11/36");
    ODDS(game, volley(10, 11), 10, "friends-lost", "0 1/1");
    ck_assert_str_eq(hash_of(game).hex, before.hex);
}
END_TEST

#define CROWD                                                                                      \
    ROW("rifleman", 46, 50, 5)                                                                     \
    ROW("rifleman", 46, 52, 5)                                                                     \
    ROW("rifleman", 46, 48, 5) ROW("rifleman", 46, 54, 5) ROW("rifleman", 46, 46, 5)

START_TEST(a_blast_counts_each_side_apart)
{
    am_game *game = one_page(AT("mortar", 50, 20) AT("rifleman", 44.5, 50), CROWD);
    is_binomial(ask(game, SHOOT(1, 5), 1, "enemies-lost"), 25, 1.0 / 6, 1, 25);
    ODDS(game, SHOOT(1, 5), 1, "friends-lost", "0 5/6, 1 1/6");
}
END_TEST

/* Bomb k falls only if the target has lived through k - 1, and so has any man whom it can kill. */
START_TEST(ten_mortars_stop_when_their_target_is_dead)
{
    am_game *game =
        one_page(ROW("mortar", 41, 20, 10),
                 ROW("rifleman", 46, 50, 5) ROW("rifleman", 46, 52, 5) ROW("rifleman", 48, 48, 2));
    double mean = 0;
    for (int k = 0; k < 10; k++)
        mean += pow(5.0 / 6, k) * (1 + 11 * pow(5.0 / 6, k)) / 6;
    ck_assert_double_eq_tol(am_odds_mean(ask(game, volley(10, 13), 10, "enemies-lost")), mean,
                            1e-12);
}
END_TEST

START_TEST(a_charge_may_cost_the_attacker)
{
    am_game *game = one_page(AT("rifleman", 50, 46), AT("rifleman", 50, 50));
    ODDS(game, MOVE(1, {50, 49}), 1, "enemies-lost", "0 5/12, 1 7/12");
    ODDS(game, MOVE(1, {50, 49}), 1, "friends-lost", "0 13/18, 1 5/18");
}
END_TEST

/* HF-6: on 2d6 a rifle wounds in 16 ways and kills in 9, and a second wound adds nothing. */
START_TEST(heavy_fire_wounds_carry_over)
{
    am_game *game = started(laid_out("heavy-fire", "",
                                     "[" WITH("rifleman", 49, 42, "count: 2, facing: north") "]",
                                     "[" AT("rifleman", 50, 50) "]"));
    const am_action twice[] = {*SHOOT(1, 3), *SHOOT(1, 3), *SHOOT(1, 3)};
    ODDS(game, twice, 1, "harm", "0 11/36, 1 4/9, 2 1/4");
    ODDS(game, twice, 2, "harm", "0 121/1296, 1 38/81, 2 7/16");
    ODDS(game, volley(2, 3), 2, "harm", "0 121/1296, 1 38/81, 2 7/16");
    UNMADE(am_game_attack_odds(game, twice, 3, "harm", &error), AM_ILLEGAL, "attack 3 cannot");
}
END_TEST

/* DB-22: it kills on doubles, and from 2 inches off it wounds. The second man stands to the north.
 */
START_TEST(a_dirt_bomb_scatters)
{
    am_game *game = started(laid_out(
        "dirt-bombs", "", "[" WITH("grenadier", 50, 40, "facing: north") AT("leader", 1, 99) "]",
        "[" AT("rifle", 50, 50) AT("rifle", 50, 52) AT("leader", 99, 99) "]"));
    until(game, "attacks", GREEN);
    ODDS(game, SHOOT(1, 3), 1, "harm", "1 5/6, 2 1/6");
    ODDS(game, SHOOT(1, 3), 1, "enemies-lost", "0 7/9, 1 2/9");
}
END_TEST

#define HUDDLE AT("rifleman", 50, 20) AT("rifleman", 51.1, 20) AT("rifleman", 48.9, 20) FAR_OFF

/* ST-7: each shot hits on 7 or more, and they move on as each man falls. */
START_TEST(a_sandtrap_burst_is_the_same_declared_or_resolved)
{
    am_game *game = aiming("", "", AT("machine-gunner", 50, 10), HUDDLE);
    is_binomial(ask(game, SHOOT(1, 2), 1, "enemies-lost"), 10, 7.0 / 12, 1, 3);
    DO(game, SHOOT(1, 2));
    until(game, "firing", GREEN);
    is_binomial(ask(game, ORDER("resolve", 1), 1, "enemies-lost"), 10, 7.0 / 12, 1, 3);
}
END_TEST

START_TEST(ten_sandtrap_bursts_pass_64_bits)
{
    am_chance none = {sizeof none};
    am_game *game = aiming("", "", ROW("machine-gunner", 41, 13, 10), HUDDLE);
    am_odds *odds = ask(game, volley(10, 11), 10, "enemies-lost");
    OK(am_odds_get(odds, 0, &none, &error));
    ck_assert(!none.exact);
    ck_assert_double_eq_tol(none.probability / pow(5.0 / 12, 100), 1, 1e-12);
}
END_TEST

/* ST-8: it is on target on a 5 or 6. What it would do to a hidden man there is not told. */
START_TEST(the_hidden_make_no_difference)
{
    const char *const lurkers[] = {"", AT("rifleman", 50, 55), AT("rifleman", 40, 60)};
    am_game *game = aiming("concealment: yes", AREA("forest", 50, 60, 40, 20),
                           WITH("rifleman", 50, 46, "grenades: yes"),
                           text("%s" AT("rifleman", 50, 53.9), lurkers[_i]));
    HIDDEN(game, 2, _i > 0);
    ODDS(game, SHELL(1, 50, 53.9), 1, "enemies-lost", "0 2/3, 1 1/3");
    ODDS(view_of(game, GREEN), SHELL(1, 50, 53.9), 1, "enemies-lost", "0 2/3, 1 1/3");
    ODDS(game, SHOOT(1, _i ? 3 : 2), 1, "target-lost", "0 5/12, 1 7/12");
    UNMADE(am_game_attack_odds(game, SHELL(1, 50, 53.9), 1, "harm", &error), AM_BAD_ARGUMENT,
           "needs a target");
    if (_i)
        UNMADE(am_game_attack_odds(game, SHOOT(1, 2), 1, "harm", &error), AM_ILLEGAL, "be seen");
}
END_TEST

static am_game *squads(const char *ruleset, const char *type, int count, int distance)
{
    return started(laid_out(
        ruleset, "", text("[{type: %s, at: [46, %d], count: %d}]", type, 50 - distance, count),
        text("[{type: %s, at: [50, 50]}]", type)));
}

/* RZ-4 at 45 percent: readings to 22 send a man to the Zone as well, which counts as 3 markers. */
START_TEST(rally_zone_harm_is_in_markers)
{
    am_game *game = squads("rally-zone", "squad", 1, 10);
    while (am_game_check(game, SHOOT(1, 2), NULL) != AM_OK) {
        am_action next = {sizeof next};
        OK(am_game_choose(game, &next, &error));
        OK(am_game_apply(game, am_game_check(game, END_PHASE, NULL) ? &next : END_PHASE, NULL,
                         &error));
    }
    ODDS(game, SHOOT(1, 2), 1, "harm", "0 11/20, 1 11/50, 4 23/100");
}
END_TEST

/* EL-3: 75 points lose 0, 0, 1, 1, 1, 2, 2, 3, 3 and 3 levels. */
START_TEST(efficiency_levels_add_up)
{
    ODDS(squads("efficiency-levels", "squad", 2, 10), volley(2, 3), 2, "harm",
         "0 1/25, 1 3/25, 2 17/100, 3 6/25, 4 11/50, 5 3/25, 6 9/100");
}
END_TEST

/* KS-4: one die at medium range is 0, 0, 1, 1, 1 or 1 hits; KS-6: each is 0, 1 or 2 wounds. */
START_TEST(kriegsspiel_hits_are_rolled_for_effect)
{
    am_game *game = squads("kriegsspiel", "section", 1, 15);
    ODDS(game, ORDER("shoot", 1, 2, .amount = 1), 1, "harm", "0 5/9, 1 2/9, 2 2/9");
}
END_TEST

/* IA-3: 6 dice each, which hit on 2 or less for 2 points, until the target has 20. */
START_TEST(island_assault_needs_an_order_for_each_shot)
{
    am_game *game = squads("island-assault", "infantry", 4, 10);
    ROLL(game, ORDER("roll"), 1, 2, 3, 5, 5, 5, 5, 5);
    is_binomial(ask(game, volley(4, 5), 3, "harm"), 18, 1.0 / 3, 2, 10);
    UNMADE(am_game_attack_odds(game, volley(4, 5), 4, "harm", &error), AM_ILLEGAL, "attack 4");
}
END_TEST

/* DA-8: 7 dice each. Nobody fails his morale here, so the target stays where it is. */
START_TEST(dice_allocation_pools_add_up)
{
    am_game *game =
        started(laid_out("dice-allocation", "options: {morale: 100}",
                         "[" ROW("infantry", 44, 45, 10) "]", "[" AT("infantry", 50, 50) "]"));
    is_binomial(ask(game, volley(10, 11), 2, "harm"), 14, 0.2, 2, 10);
}
END_TEST

START_TEST(too_many_positions_are_refused)
{
    am_game *game = one_page(ROW("grenadier", 46, 48, 5) ROW("grenadier", 46, 46, 5)
                                 ROW("grenadier", 46, 52, 5) ROW("grenadier", 46, 54, 5),
                             AT("rifleman", 50, 50));
    UNMADE(am_game_attack_odds(game, volley(20, 21), 20, "harm", &error), AM_LIMIT,
           "too many ways");
}
END_TEST

START_TEST(a_bad_question_is_refused)
{
    am_game *game = one_page(ROW("rifleman", 50, 40, 2), ROW("rifleman", 50, 50, 2) FAR_OFF);
    const am_action apart[] = {*SHOOT(1, 3), *SHOOT(2, 4)}, twice[] = {*SHOOT(1, 3), *SHOOT(1, 3)};
    const am_action stray[] = {*SHOOT(1, 3), *SHOOT(9, 3)};
#define ASK(...) am_game_attack_odds(game, __VA_ARGS__, &error)
    UNMADE(ASK(apart, 0, "harm"), AM_BAD_ARGUMENT, "at least one");
    UNMADE(ASK(volley(101, 3), 101, "harm"), AM_LIMIT, "100 attacks");
    UNMADE(ASK(apart, 1, "herm"), AM_UNKNOWN_NAME, "did you mean \"harm\"");
    UNMADE(ASK(apart, 2, "harm"), AM_BAD_ARGUMENT, "one target");
    UNMADE(ASK(twice, 2, "harm"), AM_ILLEGAL, "attack 2");
    UNMADE(ASK(stray, 2, "harm"), AM_BAD_ARGUMENT, "no piece has id 9");
    UNMADE(ASK(SHOOT(1, 5), 1, "harm"), AM_ILLEGAL, "out of range");
    UNMADE(ASK(MOVE(1, {50, 41}), 1, "harm"), AM_BAD_ARGUMENT, "no attack");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, ten_riflemen_kill_a_man_once);
    tcase_add_test(tests, a_blast_counts_each_side_apart);
    tcase_add_test(tests, ten_mortars_stop_when_their_target_is_dead);
    tcase_add_test(tests, a_charge_may_cost_the_attacker);
    tcase_add_test(tests, heavy_fire_wounds_carry_over);
    tcase_add_test(tests, a_dirt_bomb_scatters);
    tcase_add_test(tests, a_sandtrap_burst_is_the_same_declared_or_resolved);
    tcase_add_test(tests, ten_sandtrap_bursts_pass_64_bits);
    tcase_add_loop_test(tests, the_hidden_make_no_difference, 0, 3);
    tcase_add_test(tests, rally_zone_harm_is_in_markers);
    tcase_add_test(tests, efficiency_levels_add_up);
    tcase_add_test(tests, kriegsspiel_hits_are_rolled_for_effect);
    tcase_add_test(tests, island_assault_needs_an_order_for_each_shot);
    tcase_add_test(tests, dice_allocation_pools_add_up);
    tcase_add_test(tests, too_many_positions_are_refused);
    tcase_add_test(tests, a_bad_question_is_refused);
}
