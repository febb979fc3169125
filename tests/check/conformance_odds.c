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

enum { MOST_ATTACKS = 3, VOLLEYS = 30 };

static bool is_of(const am_game *game, const char *ruleset)
{
    return strcmp(am_rules_name(am_game_rules(game)), ruleset) == 0;
}

static bool is_lost(const am_game *game, am_id id)
{
    const am_piece piece = piece_of(game, id);
    return !piece.is_object && !piece.in_play && !piece.in_reserve;
}

/* Sandtrap's doomed fall later, and take with them all who are aboard. */
static bool is_lost_or_doomed(const am_game *game, am_id id, bool defers)
{
    for (am_id bearer = id; defers && bearer; bearer = piece_of(game, bearer).carrier)
        if (state_of(game, bearer, "doomed_by"))
            return true;
    return is_lost(game, id);
}

static int count_lost(const am_game *game, am_id side, bool friends)
{
    bool defers = is_of(game, "sandtrap");
    int lost = 0;
    for (am_id id = summary_of(game).piece_count; id; id--)
        lost += (piece_of(game, id).side == side) == friends && is_lost_or_doomed(game, id, defers);
    return lost;
}

/* After the first attack, others on its target from the menu. */
static size_t gather_attacks(const am_game *game, am_action *attacks)
{
    am_menu *menu = am_game_menu(game, &error);
    size_t count = 1;
    for (uint32_t i = 0; count < MOST_ATTACKS && i < am_menu_count(menu); i++) {
        attacks[count].size = sizeof *attacks;
        OK(am_menu_get(menu, i, &attacks[count], &error));
        am_odds *odds = am_game_attack_odds(game, attacks, count + 1, "enemies-lost", NULL);
        count += odds != NULL;
        am_odds_free(odds);
    }
    am_menu_free(menu);
    return count;
}

/* As am_game_attack_odds(3) counts it, from the piece's own state. */
static int harm_of(const am_game *game, am_id id)
{
    static const struct {
        const char *name;
        int worth;
    } marks[] = {{"wounded", 1}, {"wounds", 1},      {"markers", 1},
                 {"in_zone", 3}, {"levels_lost", 1}, {"loss_points", 1}};
    bool in_two_steps = is_of(game, "heavy-fire") || is_of(game, "dirt-bombs");
    if (in_two_steps && is_lost(game, id))
        return 2;
    if (is_of(game, "one-page") || is_of(game, "sandtrap") ||
        (is_of(game, "rally-zone") && strcmp(piece_of(game, id).type, "officer") == 0))
        return is_lost_or_doomed(game, id, is_of(game, "sandtrap"));

    int harm = is_of(game, "kriegsspiel") ? 2 * (int)state_of(game, id, "dead") : 0;
    am_value value = {sizeof value};
    for (uint32_t i = 0; am_game_piece_state(game, id, i, &value, NULL) == AM_OK; i++)
        for (size_t k = 0; k < COUNT(marks); k++)
            harm += strcmp(value.name, marks[k].name) == 0 ? marks[k].worth * (int)value.number : 0;
    return harm;
}

static const char *const measures[] = {"enemies-lost", "friends-lost", "harm"};

static int take_measure(const am_game *game, size_t measure, am_id side, am_id target)
{
    return measure == 2 ? harm_of(game, target) : count_lost(game, side, measure == 1);
}

/* False if the game moves on, or ends, before they have all been made. */
static bool play_attacks(am_game *game, const am_action *attacks, size_t count, am_dice *dice)
{
    am_summary start = summary_of(game), now = start;
    for (size_t i = 0; i < count && !(attacks->target && is_lost(game, attacks->target)); i++) {
        if (now.over)
            return false;
        am_game_apply(game, &attacks[i], dice, NULL); /* luck may have made it illegal */
        now = summary_of(game);
        if (now.turn != start.turn || strcmp(now.phase, start.phase) != 0)
            return false;
    }
    return true;
}

static int volleys_compared;

/* On the side's view, since the odds leave out what it cannot see. */
static void compare_whole_attacks(const am_game *view)
{
    enum { TRIALS = 300 };
    am_action first = next_action(view), attacks[MOST_ATTACKS] = {first};
    am_summary now = summary_of(view);
    am_odds *alone = am_game_attack_odds(view, &first, 1, "enemies-lost", NULL);
    bool is_attack = alone && strcmp(now.phase, "aiming") != 0;
    am_odds_free(alone);
    if (!is_attack)
        return;

    /* In Heavy Fire the go passes between one unit and the next. */
    bool joined = is_of(view, "sandtrap") || (first.target && !is_of(view, "heavy-fire"));
    size_t count = joined ? gather_attacks(view, attacks) : 1, asked = first.target ? 3 : 2;
    am_odds *odds[COUNT(measures)];
    int before[COUNT(measures)], counts[COUNT(measures)][MOST_KINDS] = {{0}};
    for (size_t m = 0; m < asked; m++) {
        odds[m] = kept_odds(am_game_attack_odds(view, attacks, count, measures[m], &error));
        before[m] = take_measure(view, m, now.side, first.target);
    }

    am_dice *dice = kept_dice(am_dice_new(below(1000), &error));
    bool whole = true;
    for (int trial = 0; whole && trial < TRIALS; trial++) {
        am_game *game = am_game_clone(view, &error);
        whole = play_attacks(game, attacks, count, dice);
        for (size_t m = 0; whole && m < asked; m++) {
            int amount = take_measure(game, m, now.side, first.target) - before[m];
            count_outcome(counts[m], odds[m], &(am_outcome){.name = "", .amount = amount});
        }
        am_game_free(game);
    }
    for (size_t m = 0; whole && m < asked; m++)
        compare_counts(counts[m], odds[m], TRIALS);
    volleys_compared += whole;
}

static void probe_whole_attacks(am_game *game, const am_action *next)
{
    if (volleys_compared < VOLLEYS) {
        am_game *view = am_game_view(game, summary_of(game).side, 1, &error);
        compare_whole_attacks(view);
        am_game_free(view);
    }
    OK(am_game_apply(game, next, NULL, &error));
}

START_TEST(whole_attacks_agree_with_their_exact_odds)
{
    volleys_compared = 0;
    for (int seed = 0; seed < 200 && volleys_compared < VOLLEYS; seed++)
        probe_game(random_game(_i, seed), probe_whole_attacks);
    ck_assert_int_eq(volleys_compared, VOLLEYS);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, seeded_resolvers_agree_with_their_exact_odds, 0, ruleset_count());
    tcase_add_loop_test(tests, attacks_in_play_agree_with_their_exact_odds, 0, ruleset_count());
    tcase_add_loop_test(tests, whole_attacks_agree_with_their_exact_odds, 0, ruleset_count());
}
