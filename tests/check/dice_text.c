/* What each resolver says of its dice, held to the rolls that it makes. */
#include "support.h"

/* Enough inputs to reach every roll: ranges, flags, and the rows of a table. */
enum { CASES = 96 };

static am_resolver described(const am_rules *rules, const char *name)
{
    am_resolver resolver = {sizeof resolver};
    am_call *call = am_call_new(rules, name, &error);
    OK(am_call_describe(call, &resolver, &error));
    am_call_free(call);
    return resolver;
}

static am_call *call_for(const am_rules *rules, const char *name, uint32_t number)
{
    am_call *call = am_call_new(rules, name, &error);
    am_property input = {sizeof input};
    seed_numbers(number);
    for (uint32_t i = 0; am_call_input(call, i, &input, NULL) == AM_OK; i++) {
        uint32_t rows = 0;
        while (input.table && am_rules_row_name(rules, input.table, rows + 1))
            rows++;
        double value = rows                      ? 1 + below(rows)
                       : input.type == AM_LENGTH ? below(30)
                       : input.type == AM_FLAG   ? below(2)
                                                 : fmin(input.most, input.least + below(7));
        OK(am_call_set(call, input.name, value, &error));
    }
    return call;
}

static bool has_number(const char *text, int32_t number)
{
    for (char *end; *(text += strcspn(text, "0123456789")); text = end)
        if (strtol(text, &end, 10) == number)
            return true;
    return false;
}

static void check_rolls(const am_rules *rules, const char *name)
{
    am_resolver resolver = described(rules, name);
    am_dice *dice = kept_dice(am_dice_new(1, &error));
    uint32_t rolls = 0;
    for (uint32_t i = 0; i < CASES; i++) {
        am_call *call = call_for(rules, name, i);
        am_outcome outcome = {sizeof outcome};
        am_roll roll = {sizeof roll};
        (void)am_call_resolve(call, dice, &outcome, NULL); /* out of range, it rolls nothing */
        for (uint32_t k = 0; k < outcome.roll_count; k++, rolls++) {
            char die[16];
            OK(am_outcome_roll(&outcome, k, &roll, &error));
            if (roll.need_most || roll.count == 1) /* each die is read alone */
                snprintf(die, sizeof die, "d%d", roll.sides);
            else
                snprintf(die, sizeof die, "%dd%d", roll.count, roll.sides);
            if (!strstr(resolver.dice, "for each"))
                CONTAINS(resolver.dice, die);
            else if (strcmp(name, "card") != 0)
                CONTAINS(resolver.dice, strchr(die, 'd'));
            if (roll.need_most)
                HOLDS(has_number(resolver.dice, roll.need > 1 ? roll.need : roll.need_most),
                      "\"%s\" lacks what a die needs", resolver.dice);
        }
        am_call_free(call);
    }
    HOLDS(!rolls == !*resolver.dice, "%s made %u rolls: \"%s\"", name, rolls, resolver.dice);
    HOLDS(!strchr(resolver.dice, '{'), "%s", resolver.dice);
}

START_TEST(each_resolver_names_the_dice_that_it_throws)
{
    const char *ruleset, *name;
    for (uint32_t i = 0; (ruleset = am_ruleset_name(i)); i++) {
        const am_rules *rules = rules_of(ruleset);
        for (uint32_t k = 0; (name = am_rules_list(rules, AM_RESOLVERS, k)); k++)
            check_rolls(rules, name);
    }
}
END_TEST

/* A digest of what the same dice come to in every case. */
static uint64_t results_of(const am_rules *rules, const char *name)
{
    uint64_t digest = 0;
    am_dice *dice = am_dice_new(1, &error);
    for (uint32_t i = 0; i < CASES; i++) {
        am_call *call = call_for(rules, name, i);
        for (int k = 0; k < 8; k++) {
            am_outcome outcome = {sizeof outcome};
            (void)am_call_resolve(call, dice, &outcome, NULL);
            digest = digest * 31 + (uint64_t)(outcome.kind * 1000 + outcome.amount);
        }
        am_call_free(call);
    }
    am_dice_free(dice);
    return digest;
}

/* These say how far a weapon reaches, which the sentences leave to the tables. */
static bool is_about_range(const char *option)
{
    return strstr("close_percent prone_range_percent binocular_accuracy", option);
}

START_TEST(a_number_that_changes_what_the_dice_do_changes_the_sentence)
{
    const char *ruleset, *name;
    am_property option = {sizeof option};
    int changes = 0;
    for (uint32_t i = 0; (ruleset = am_ruleset_name(i)); i++) {
        const am_rules *rules = rules_of(ruleset);
        for (uint32_t k = 0; (name = am_rules_list(rules, AM_RESOLVERS, k)); k++) {
            am_resolver before = described(rules, name);
            uint64_t results = results_of(rules, name);
            for (uint32_t n = 0; !am_rules_column(rules, "options", n, &option, NULL); n++) {
                if (!*before.dice || option.type != AM_INTEGER || is_about_range(option.name))
                    continue;
                am_rules *edited = am_rules_clone(rules, &error);
                double value = option.fallback > option.least ? option.least : option.most;
                OK(am_rules_set(edited, "options", NULL, option.name, value, &error));
                bool matters = results_of(edited, name) != results;
                HOLDS(matters == (strcmp(described(edited, name).dice, before.dice) != 0),
                      "%s %s: %s", ruleset, name, option.name);
                changes += matters;
                am_rules_free(edited);
            }
        }
    }
    ck_assert_int_gt(changes, 30);
}
END_TEST

START_TEST(the_numbers_are_the_rules_own)
{
    am_rules *rules = rules_of("one-page");
    CONTAINS(described(rules, "shot").dice, "kills on 6 or more, or 5 or more at close range");
    OK(am_rules_set(rules, "options", NULL, "close_kill_on", 3, &error));
    CONTAINS(described(rules, "shot").dice, "kills on 6 or more, or 3 or more at close range");
    SAME_TEXT(described(rules_of("sandtrap"), "air-recon").dice,
              "a d6 plus the modifier gives the percentage seen "
              "(1: 100, 2: 100, 3: 60, 4: 60, 5: 20, 6: 20)");
}
END_TEST

START_TEST(a_short_table_is_spelled_out_and_a_long_one_is_named)
{
    am_rules *rules = rules_of("island-assault");
    OK(am_rules_set(rules, "qualities", "recruit", "dice", 2, &error));
    CONTAINS(described(rules, "fire").dice, "(elite: 7, regular: 6, recruit: 2)");
    for (char name[] = "a"; *name <= 'z'; ++*name)
        MADE(am_rules_add_row(rules, "qualities", name, "elite", &error));
    CONTAINS(described(rules, "fire").dice, "(see dice in the table qualities), less 1");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_resolver_names_the_dice_that_it_throws);
    tcase_add_test(tests, a_number_that_changes_what_the_dice_do_changes_the_sentence);
    tcase_add_test(tests, the_numbers_are_the_rules_own);
    tcase_add_test(tests, a_short_table_is_spelled_out_and_a_long_one_is_named);
}
