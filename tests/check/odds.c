/* Exact odds, against fractions worked out independently. */
#include "io/reader.h"
#include "support.h"

static void check_case(const struct node *const *given)
{
    am_call *call = am_call_new(rules_of(given[0]->text), given[1]->text, &error);
    MADE(call);
    for (const struct node *key = given[2]->first; key; key = key->next->next)
        OK(am_call_set_text(call, key->text, key->next->text, &error));
    am_odds *odds = kept_odds(am_call_odds(call, &error));
    am_call_free(call);

    char found[4096], wanted[128];
    snprintf(found, sizeof found, ", %s,", odds_text(odds));
    ck_assert_uint_eq(am_odds_count(odds), given[3]->count / 2);
    for (const struct node *key = given[3]->first; key; key = key->next->next) {
        snprintf(wanted, sizeof wanted, ", %s %s%s,", key->text, key->next->text,
                 strchr(key->next->text, '/') ? "" : "/1");
        CONTAINS(found, wanted);
    }
}

static am_status check_cases(const struct node *root, void *count, am_error *cause)
{
    for (const struct node *each = root->first; each; each = each->next, ++*(int *)count) {
        struct entries entries;
        AM_TRY(am_read_entries(each, "a case", AM_WORDS("ruleset", "resolver", "args", "odds"),
                               NULL, &entries, cause));
        check_case(entries.values);
    }
    return AM_OK;
}

START_TEST(the_worked_cases_are_exact)
{
    const char *text = file_text("tests/data/odds.json");
    int count = 0;
    OK(am_read_document(text, strlen(text), "odds.json", (struct document_limits){1 << 20, 100000},
                        check_cases, &count, &error));
    ck_assert_int_eq(count, 63);
}
END_TEST

static am_odds *blast_odds(int men)
{
    am_call *call = am_call_new(rules_of("one-page"), "blast", &error);
    OK(am_call_set(call, "men", men, &error));
    am_odds *odds = am_call_odds(call, &error);
    am_call_free(call);
    return odds;
}

START_TEST(odds_past_64_bits_are_flagged_doubles)
{
    am_chance chance = {sizeof chance};
    OK(am_odds_get(kept_odds(blast_odds(24)), 24, &chance, &error));
    ck_assert(chance.exact && chance.numerator == 1 && chance.denominator == 4738381338321616896U);

    am_odds *odds = kept_odds(blast_odds(60));
    OK(am_odds_get(odds, 0, &chance, &error));
    ck_assert(!chance.exact && chance.denominator == 0);
    ck_assert_double_eq_tol(chance.probability, pow(5.0 / 6, 60), 1e-15);
    ck_assert_double_eq_tol(am_odds_mean(odds), 10, 1e-12);
    ck_assert_double_eq_tol(am_odds_at_least(odds, 1), 1 - pow(5.0 / 6, 60), 1e-12);

    SAME_TEXT(odds_text(kept_odds(blast_odds(0))), "losses 1/1");
    UNMADE(blast_odds(1001), AM_LIMIT, "1001 results");
}
END_TEST

static am_status odds_of(int32_t (*function)(am_dice *), am_odds **odds)
{
    am_dice *dice = kept_dice(am_dice_new_enumerating(&error));
    *odds = kept_odds(am_odds_new(&error));
    while (!am_odds_complete(*odds))
        AM_TRY(am_odds_add(*odds, dice, function(dice), &error));
    return AM_OK;
}

static int32_t total(am_dice *dice, int32_t count, int32_t sides)
{
    int32_t rolled = 0;
    am_dice_total(dice, count, sides, &rolled, NULL);
    return rolled;
}

static int32_t coin_then_d3(am_dice *dice)
{
    return total(dice, 1, 2) == 1 ? -1 : total(dice, 1, 3);
}

static int32_t five_d10_hit(am_dice *dice)
{
    int32_t hits = 0;
    am_dice_hits(dice, 5, 10, 1, 2, &hits, NULL);
    return hits > 0;
}

START_TEST(a_callers_function_has_exact_odds)
{
    am_odds *odds;
    OK(odds_of(coin_then_d3, &odds));
    SAME_TEXT(odds_text(odds), "-1 1/2, 1 1/6, 2 1/6, 3 1/6");
    ck_assert_double_eq_tol(am_odds_mean(odds), 0.5, 1e-15);
    OK(odds_of(five_d10_hit, &odds));
    SAME_TEXT(odds_text(odds), "0 1024/3125, 1 2101/3125");
}
END_TEST

static int calls;

static int32_t changes_its_dice(am_dice *dice)
{
    return total(dice, 1, 6 + calls++);
}

static int32_t changes_its_answer(am_dice *dice)
{
    return total(dice, 1, 6) + calls++;
}

static int32_t rolls_until_six(am_dice *dice)
{
    int32_t rolls = 1;
    while (total(dice, 1, 6) != 6 && rolls < 1000)
        rolls++;
    return rolls;
}

static int32_t rolls_too_often(am_dice *dice)
{
    return total(dice, 1, 1000) + total(dice, 1, 1000) + total(dice, 1, 1000);
}

START_TEST(a_function_that_cannot_be_enumerated_is_refused)
{
    am_odds *odds;
    FAILS(odds_of(changes_its_dice, &odds), AM_BAD_ARGUMENT, "not pure");
    FAILS(odds_of(changes_its_answer, &odds), AM_BAD_ARGUMENT, "not pure");
    FAILS(odds_of(rolls_until_six, &odds), AM_LIMIT, "64 throws");
    FAILS(odds_of(rolls_too_often, &odds), AM_LIMIT, "1000000 runs");
    ck_assert_uint_eq(am_odds_count(odds), 0);
    FAILS(am_odds_add(odds, FACES(1), 0, &error), AM_BAD_ARGUMENT, "enumerating dice");
}
END_TEST

static int32_t sum_of_d6(am_dice *dice, int count)
{
    int32_t sum = 0;
    while (count--)
        sum += total(dice, 1, 6);
    return sum;
}

static int32_t eight_dice(am_dice *dice)
{
    calls++;
    return sum_of_d6(dice, 8);
}

static int32_t small_and_then_vast(am_dice *dice)
{
    calls++;
    return total(dice, 1, 2) == 1 ? 0 : sum_of_d6(dice, 20);
}

static int32_t vast_at_its_far_end(am_dice *dice)
{
    int32_t rolls = 0;
    for (calls++; rolls < 40 && total(dice, 1, 6) > 3;)
        rolls++;
    return rolls;
}

START_TEST(a_vast_function_is_refused_early)
{
    int32_t (*const vast[])(am_dice *) = {eight_dice, small_and_then_vast, vast_at_its_far_end};
    am_odds *odds;
    calls = 0;
    FAILS(odds_of(vast[_i], &odds), AM_LIMIT, "1000000 runs");
    ck_assert_int_lt(calls, 50000);
}
END_TEST

static int32_t a_million_runs(am_dice *dice)
{
    int32_t first = total(dice, 1, 1000);
    return first == total(dice, 1, 1000);
}

static int32_t seven_dice(am_dice *dice)
{
    return sum_of_d6(dice, 7) == 42;
}

static int32_t large_at_its_start(am_dice *dice)
{
    return total(dice, 1, 1000) == 1 && sum_of_d6(dice, 6) == 36;
}

START_TEST(a_large_function_is_answered)
{
    am_odds *odds;
    OK(odds_of(a_million_runs, &odds));
    SAME_TEXT(odds_text(odds), "0 999/1000, 1 1/1000");
    OK(odds_of(seven_dice, &odds));
    SAME_TEXT(odds_text(odds), "0 279935/279936, 1 1/279936");
    OK(odds_of(large_at_its_start, &odds));
    SAME_TEXT(odds_text(odds), "0 46655999/46656000, 1 1/46656000");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_worked_cases_are_exact);
    tcase_add_test(tests, odds_past_64_bits_are_flagged_doubles);
    tcase_add_test(tests, a_callers_function_has_exact_odds);
    tcase_add_test(tests, a_function_that_cannot_be_enumerated_is_refused);
    tcase_add_loop_test(tests, a_vast_function_is_refused_early, 0, 3);
    tcase_add_test(tests, a_large_function_is_answered);
}
