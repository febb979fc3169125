/* The rulesets that the library knows. */
#include "rulesets/registry.h"

#include "script/script.h"

#include <armymen/declare.h>

extern const struct ruleset am_one_page, am_heavy_fire, am_dirt_bombs, am_sandtrap;
extern const struct ruleset am_rally_zone, am_efficiency_levels, am_kriegsspiel, am_dice_allocation,
    am_island_assault;

static const struct ruleset *const rulesets[] = {
    &am_one_page,
    &am_heavy_fire,
    &am_dirt_bombs,
    &am_sandtrap,
    /* The squad games. */
    &am_rally_zone,
    &am_efficiency_levels,
    &am_kriegsspiel,
    &am_dice_allocation,
    &am_island_assault,
    NULL,
};

const char *am_ruleset_name(uint32_t index)
{
    for (uint32_t i = 0; rulesets[i]; i++)
        if (i == index)
            return rulesets[i]->book.name;
    return NULL;
}

/* The library's, and then the script's. */
static const char *ruleset_at(const void *script, uint32_t index)
{
    const struct hook *hook = NULL;
    for (uint32_t each = 0, place = 0; each <= index; each++)
        hook = am_ruleset_name(each) ? NULL : am_next_hook(script, RULESET, 0, &place);
    return hook ? hook->about.name : am_ruleset_name(index);
}

am_status am_find_ruleset(const char *name, const struct ruleset **ruleset, am_error *error)
{
    uint32_t index;
    AM_TRY(am_find_word((struct vocabulary){"ruleset", ruleset_at}, name, &index, error));
    *ruleset = rulesets[index];
    return AM_OK;
}

am_rules *am_rules_named(const am_script *script, const char *name, am_error *error)
{
    struct hook *declared = am_declared_in(script, name);
    uint32_t index;
    if (declared)
        return am_rules_declared_by(declared, error);
    if (am_find_word((struct vocabulary){"ruleset", ruleset_at, script}, name, &index, error))
        return NULL;
    return am_rules_of(&rulesets[index]->book, error);
}

am_rules *am_rules_new(const char *ruleset, am_error *error)
{
    return am_rules_named(NULL, ruleset, error);
}

am_rules *am_script_rules(const am_script *script, const char *ruleset, am_error *error)
{
    if (AM_GIVEN(script, error))
        return NULL;
    const struct hook *first = am_next_hook(script, RULESET, 0, &(uint32_t){0});
    am_rules *rules =
        am_rules_named(script, !ruleset && first ? first->about.name : ruleset, error);
    if (!rules || am_rules_use(rules, script, error) == AM_OK)
        return rules;
    am_rules_free(rules);
    return NULL;
}
