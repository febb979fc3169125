/* In every registered ruleset, the dice fall as the exact odds say. */
#include "random_games.h"

enum { MOST_KINDS = 64 };

static void count_outcome(int *counts, const am_odds *odds, const am_outcome *outcome)
{
    am_chance chance = {sizeof chance};
    uint32_t index = 0;
    HOLDS(outcome->name, "nothing was rolled");
    do
        HOLDS(am_odds_get(odds, index++, &chance, NULL) == AM_OK, "%s has no odds", outcome->name);
    while (strcmp(chance.name, outcome->name) != 0 || chance.amount != outcome->amount);
    counts[index - 1]++;
}

/* Within five standard deviations, which the fixed seeds make a certainty or a fault. */
static void compare_counts(const int *counts, const am_odds *odds, int trials)
{
    double whole = 0;
    for (uint32_t i = 0; i < am_odds_count(odds); i++) {
        am_chance chance = {sizeof chance};
        OK(am_odds_get(odds, i, &chance, &error));
        double p = chance.probability;
        HOLDS(fabs(counts[i] - trials * p) <= 1 + 5 * sqrt(trials * p * (1 - p)),
              "%s came %d times in %d, at odds of %g", chance.key, counts[i], trials, p);
        whole += p;
    }
    ck_assert_double_eq_tol(whole, 1, 1e-12);
}

static void set_random_inputs(am_call *call)
{
    am_property input = {sizeof input};
    for (uint32_t i = 0; am_call_input(call, i, &input, NULL) == AM_OK; i++) {
        uint32_t span = (uint32_t)fmin(input.most - input.least, 20);
        OK(am_call_set(call, input.name, input.least + below(span + 1), &error));
    }
}

START_TEST(seeded_resolvers_agree_with_their_exact_odds)
{
    enum { CASES = 12, TRIALS = 6000 };
    const am_rules *rules = rules_of(am_ruleset_name(_i));
    am_dice *dice = kept_dice(am_dice_new(1, &error));
    seed_numbers(1);
    for (uint32_t r = 0; am_rules_list(rules, AM_RESOLVERS, r); r++) {
        am_call *call = am_call_new(rules, am_rules_list(rules, AM_RESOLVERS, r), &error);
        for (int done = 0, tries = 0; done < CASES; tries++) {
            ck_assert_int_lt(tries, 5000);
            set_random_inputs(call);
            am_odds *odds = am_call_odds(call, &error);
            if (!odds && error.status == AM_ILLEGAL)
                continue;
            int counts[MOST_KINDS] = {0};
            for (int trial = 0; trial < TRIALS; trial++) {
                am_outcome outcome = {sizeof outcome};
                OK(am_call_resolve(call, dice, &outcome, &error));
                count_outcome(counts, odds, &outcome);
            }
            compare_counts(counts, kept_odds(odds), TRIALS);
            done++;
        }
        am_call_free(call);
    }
}
END_TEST

/* What an action came to: its first outcome, with the sum of that resolver's amounts. */
static am_outcome outcome_of(const am_game *game, const am_action *action, am_dice *dice)
{
    am_game *trial = am_game_clone(game, &error);
    am_outcome outcome = {sizeof outcome}, first = outcome;
    int32_t amount = 0;
    OK(am_game_apply(trial, action, dice, &error));
    for (uint32_t i = 0; i < summary_of(trial).event_count; i++) {
        if (am_game_event_outcome(trial, i, &outcome, NULL) != AM_OK)
            continue;
        first = first.name ? first : outcome;
        amount += outcome.resolver == first.resolver ? outcome.amount : 0;
    }
    am_game_free(trial);
    first.amount = amount;
    return first;
}

static int attacks_compared;

static void probe_attack_odds(am_game *game, const am_action *next)
{
    enum { TRIALS = 600 };
    bool declares = strcmp(summary_of(game).phase, "aiming") == 0; /* and rolls in the next */
    am_odds *odds =
        (attacks_compared >= 30 && below(8)) || declares ? NULL : am_game_odds(game, next, NULL);
    if (odds) {
        am_dice *dice = kept_dice(am_dice_new(below(1000), &error));
        int counts[MOST_KINDS] = {0};
        for (int trial = 0; trial < TRIALS; trial++) {
            am_outcome outcome = outcome_of(game, next, dice);
            count_outcome(counts, odds, &outcome);
        }
        compare_counts(counts, kept_odds(odds), TRIALS);
        attacks_compared++;
    }
    OK(am_game_apply(game, next, NULL, &error));
}

START_TEST(attacks_in_play_agree_with_their_exact_odds)
{
    probe_games(_i, probe_attack_odds);
    ck_assert_int_ge(attacks_compared, 30);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, seeded_resolvers_agree_with_their_exact_odds, 0, ruleset_count());
    tcase_add_loop_test(tests, attacks_in_play_agree_with_their_exact_odds, 0, ruleset_count());
}
