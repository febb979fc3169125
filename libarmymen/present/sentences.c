/* The text of each rule, as the manual gives it. */
#include "present/sentences.h"

#include "position/looks.h"
#include "present/rule_texts.h" /* made by meson.build */

static const struct rule {
    const char *id, *text;
} manual[] = {RULE_TEXTS};

/* Counts the index down past the rules of a series, or past one rule. */
static const struct rule *rule_in(const char *series, uint32_t *index)
{
    size_t size = strlen(series);
    for (const struct rule *rule = manual; rule < manual + AM_COUNT(manual); rule++)
        if (strncmp(rule->id, series, size) == 0 && (!rule->id[size] || rule->id[size] == '-') &&
            (*index)-- == 0)
            return rule;
    return NULL;
}

static const struct rule *rule_at(const am_rules *rules, uint32_t index)
{
    for (const char *const *series = am_looks_in(rules)->rule_ids; series && *series; series++) {
        const struct rule *rule = rule_in(*series, &index);
        if (rule)
            return rule;
    }
    return rule_in("GR", &index);
}

static const char *id_at(const void *rules, uint32_t index)
{
    const struct rule *rule = rule_at(rules, index);
    return rule ? rule->id : NULL;
}

struct vocabulary am_rule_ids(const am_rules *rules)
{
    return (struct vocabulary){"rule", id_at, rules};
}

const char *am_rules_sentence(const am_rules *rules, const char *id, am_error *error)
{
    uint32_t index;
    if (AM_GIVEN(rules, error) || am_find_word(am_rule_ids(rules), id, &index, error))
        return NULL;
    const struct rule *rule = rule_at(rules, index);
    return rule ? rule->text : NULL;
}
