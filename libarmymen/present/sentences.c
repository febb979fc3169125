/* The text of each rule, as the manual gives it. */
#include "present/sentences.h"

#include "position/looks.h"
#include "present/rule_texts.h" /* made by meson.build */

static const struct sentence manual[] = {RULE_TEXTS};

/* Counts the index down past the rules of a series, or past one rule. */
static const struct sentence *rule_in(const char *series, uint32_t *index)
{
    size_t size = strlen(series);
    for (const struct sentence *rule = manual; rule < manual + AM_COUNT(manual); rule++)
        if (strncmp(rule->id, series, size) == 0 && (!rule->id[size] || rule->id[size] == '-') &&
            (*index)-- == 0)
            return rule;
    return NULL;
}

static const struct sentence *rule_at(const am_rules *rules, uint32_t index)
{
    for (const struct sentence *own = am_looks_in(rules)->sentences; own && own->id; own++)
        if (index-- == 0)
            return own;
    for (const char *const *series = am_looks_in(rules)->rule_ids; series && *series; series++) {
        const struct sentence *rule = rule_in(*series, &index);
        if (rule)
            return rule;
    }
    return rule_in("GR", &index);
}

static const char *id_at(const void *rules, uint32_t index)
{
    const struct sentence *rule = rule_at(rules, index);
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
    const struct sentence *rule = rule_at(rules, index);
    return rule ? rule->text : NULL;
}
