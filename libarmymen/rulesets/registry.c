/* The rulesets that the library knows. */
#include "position/ruleset.h"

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

static const char *ruleset_at(AM_UNUSED const void *list, uint32_t index)
{
    return am_ruleset_name(index);
}

am_rules *am_rules_new(const char *ruleset, am_error *error)
{
    uint32_t index;
    if (am_find_word((struct vocabulary){"ruleset", ruleset_at}, ruleset, &index, error))
        return NULL;
    return am_rules_of(&rulesets[index]->book, error);
}
