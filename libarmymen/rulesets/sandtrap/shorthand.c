/* The rulebook's own ways of writing a resolver's inputs. */
#include "rulesets/sandtrap/shorthand.h"

#include "base/number.h"
#include "rules/conversions.h"
#include "rulesets/sandtrap/tables.h"

#include <stdio.h>

/* ST-43: "R2" or "I-1". */
static bool read_range(const am_rules *rules, const char *typed, length *range)
{
    static const struct property a_count = {"count", AM_DECIMAL, .most = MOST_STRINGS};
    bool in_strings = *typed == 'R' || *typed == 'r';
    int32_t count = 0;
    if (!in_strings && *typed != 'I' && *typed != 'i')
        return false;
    if (am_property_from_text(&a_count, rules, typed + 1 + (typed[1] == '-'), &count, NULL))
        return false;
    *range = am_min(in_strings ? strings(rules, count) : thirds(rules, count), FARTHEST);
    return true;
}

/* ST-5: "medium-tank.rear". With no face, it is the front or else the weakest. */
static bool read_armor(const am_rules *rules, const char *typed, bool weakest, int32_t *armor,
                       am_error *error)
{
    const char *dot = strrchr(typed, '.');
    char type[AM_NAME_SIZE];
    uint32_t row, face = FRONT;
    if (!am_read_number("", typed, NO_SUFFIX, &(int64_t){0}, NULL))
        return false; /* a number, which the ordinary refusal suits */
    snprintf(type, sizeof type, "%.*s", (int)(dot ? (size_t)(dot - typed) : strlen(typed)), typed);
    if (am_find_noun(am_row_names(rules, UNITS), type, &row, error) ||
        (dot &&
         am_find_word(am_words("face", AM_WORDS("front", "side", "rear")), dot + 1, &face, error)))
        return false;
    const struct unit *unit = am_row(rules, UNITS, row + 1);
    *armor = unit->armor[face];
    for (int each = 0; weakest && !dot && each < ASPECTS; each++)
        *armor = am_min(*armor, unit->armor[each]);
    return true;
}

bool am_st_shot_shorthand(const am_rules *rules, uint32_t input, const char *typed, int32_t *inputs,
                          am_error *error)
{
    enum { WEAPON, DISTANCE, ARMOR };
    if (input == DISTANCE)
        return read_range(rules, typed, &inputs[DISTANCE]);
    return input == ARMOR && read_armor(rules, typed, false, &inputs[ARMOR], error);
}

bool am_st_blast_shorthand(const am_rules *rules, uint32_t input, const char *typed,
                           int32_t *inputs, am_error *error)
{
    enum { WEAPON, ARMOR };
    return input == ARMOR && read_armor(rules, typed, true, &inputs[ARMOR], error);
}
