/* Times one question for odds.py: odds SECONDS RULESET RESOLVER [INPUT VALUE]...
 * Prints the CPU seconds for one answer, from naming the resolver to reading the last fraction. */
#include <armymen/armymen.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_INPUTS = 10, BATCH = 1000 };

struct input {
    const char *name, *word; /* a number has no word */
    double number;
};

static bool answer(const am_rules *rules, const char *resolver, const struct input *inputs,
                   am_error *error)
{
    am_call *call = am_call_new(rules, resolver, error);
    bool good = call;
    for (; good && inputs->name; inputs++)
        good = !(inputs->word ? am_call_set_text(call, inputs->name, inputs->word, error)
                              : am_call_set(call, inputs->name, inputs->number, error));
    am_odds *odds = good ? am_call_odds(call, error) : NULL;
    am_chance chance = {sizeof chance};
    good = odds;
    for (uint32_t i = 0; good && i < am_odds_count(odds); i++)
        good = !am_odds_get(odds, i, &chance, error);
    am_odds_free(odds);
    am_call_free(call);
    return good;
}

int main(int count, char **words)
{
    if (count < 4 || count % 2 || count > 4 + 2 * MOST_INPUTS) {
        fputs("usage: odds SECONDS RULESET RESOLVER [INPUT VALUE]...\n", stderr);
        return 2;
    }
    struct input inputs[MOST_INPUTS + 1] = {{0}}, *input = inputs;
    for (int i = 4; i < count; i += 2, input++) {
        char *rest;
        *input = (struct input){words[i], .number = strtod(words[i + 1], &rest)};
        input->word = *rest ? words[i + 1] : NULL;
    }

    am_error error = {sizeof error};
    am_rules *rules = am_rules_new(words[2], &error);
    double wanted = strtod(words[1], NULL), spent = 0, answers = 0;
    bool good = rules;
    for (clock_t start = clock(); good && spent < wanted; answers += BATCH) {
        for (int i = 0; good && i < BATCH; i++)
            good = answer(rules, words[3], inputs, &error);
        spent = (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    am_rules_free(rules);
    if (good)
        printf("%g\n", spent / answers);
    else
        fprintf(stderr, "%s\n", error.message);
    return !good;
}
