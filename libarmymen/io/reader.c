/* Reading typed values out of a document's nodes. A NULL node is a key that was left out. */
#include "io/reader.h"

#include "base/letters.h"
#include "base/number.h"
#include "rules/conversions.h"

#include <stdio.h>

am_status am_expect(const struct node *node, enum node_kind kind, const char *what, am_error *error)
{
    static const char *const kinds[] = {
        [NOTHING] = "nothing",
        [SCALAR] = "a single value",
        [LIST] = "a list",
        [MAP] = "a set of \"key: value\" pairs",
    };
    if (node && node->kind != kind)
        return AM_FAULT_AT(node, "%s must be %s, not %s", what, kinds[kind], kinds[node->kind]);
    return AM_OK;
}

static bool is_merge(const struct node *key)
{
    return key->kind == SCALAR && strcmp(key->text, "<<") == 0;
}

bool am_stands_alone(const struct node *key)
{
    return key->kind == SCALAR && key->next->kind == NOTHING && key->next->no_colon;
}

am_status am_check_comma(const struct node *before, const struct node *key, am_error *error)
{
    if (!am_stands_alone(key) || !before || before->kind != SCALAR || before->quoted)
        return AM_OK;
    if (key->text[0] >= '0' && key->text[0] <= '9')
        return AM_FAULT_AT(key,
                           "the comma before \"%.64s\" is ambiguous: write a number as 1.5 or "
                           "1500, a pair as [4, 7], and a text in quotes",
                           key->text);
    return AM_FAULT_AT(key,
                       "the comma before \"%.64s\" is ambiguous: put a text that holds a comma in "
                       "quotes, or give a key its colon",
                       key->text);
}

/* A map's own keys win over those that "<<" merges in, and an earlier merge wins over a later.
 * NOLINTNEXTLINE(misc-no-recursion): no deeper than the document. */
static am_status sort_entries(const struct node *map, const char *what, struct entries *entries,
                              am_error *error)
{
    const struct node *seen[MOST_KEYS] = {0}, *merged = NULL;
    AM_TRY(am_expect(map, MAP, what, error));
    for (const struct node *key = map->first, *before = NULL; key;
         before = key->next, key = before->next) {
        uint32_t index = 0;
        if (is_merge(key) && !merged) {
            merged = key->next;
            continue;
        }
        AM_TRY(am_check_comma(before, key, error));
        AM_TRY(am_read_word(key, am_words("key", entries->keys), &index, error));
        if (seen[index])
            return AM_FAULT_AT(key, "\"%s\" is given twice; it is also on line %d",
                               entries->keys[index], seen[index]->line);
        seen[index] = key;
        if (!entries->values[index])
            entries->values[index] = key->next;
    }
    if (merged && merged->kind != LIST)
        return sort_entries(merged, "what is merged", entries, error);
    for (const struct node *each = am_first_child(merged); each; each = each->next)
        AM_TRY(sort_entries(each, "what is merged", entries, error));
    return AM_OK;
}

am_status am_read_entries(const struct node *map, const char *what, const char *const *keys,
                          const struct property *properties, struct entries *entries,
                          am_error *error)
{
    uint32_t count = 0;
    *entries = (struct entries){.map = map, .properties = properties};
    for (; keys && keys[count]; count++)
        entries->keys[count] = keys[count];
    entries->first_property = count;
    for (; properties && properties->name && count < MOST_KEYS; properties++)
        entries->keys[count++] = properties->name;

    if (map)
        AM_TRY(sort_entries(map, what, entries, error));
    for (uint32_t i = 0; i < count; i++)
        if (entries->values[i] && entries->values[i]->kind == NOTHING)
            entries->values[i] = NULL;
    return AM_OK;
}

am_status am_require(const struct entries *entries, uint32_t key, am_error *error)
{
    if (entries->values[key])
        return AM_OK;
    am_report(error, AM_BAD_FILE, NULL, "\"%s\" is missing", entries->keys[key]);
    return entries->map ? am_blame(entries->map, AM_BAD_FILE, error) : AM_BAD_FILE;
}

am_status am_fill_properties(const struct entries *entries, const am_rules *rules, bool whole,
                             void *holder, am_error *error)
{
    for (uint32_t key = entries->first_property; entries->keys[key]; key++) {
        const struct property *property = &entries->properties[key - entries->first_property];
        int32_t value = am_property_get(property, holder);
        if (whole && property->required)
            AM_TRY(am_require(entries, key, error));
        AM_TRY(am_read_value(entries->values[key], property, rules, &value, error));
        am_property_put(property, holder, value);
    }
    return AM_OK;
}

am_status am_read_properties(const struct node *map, const char *what,
                             const struct property *properties, const am_rules *rules, void *holder,
                             am_error *error)
{
    struct entries entries;
    AM_TRY(am_read_entries(map, what, NULL, properties, &entries, error));
    return am_fill_properties(&entries, rules, true, holder, error);
}

am_status am_read_value(const struct node *node, const struct property *property,
                        const am_rules *rules, int32_t *value, am_error *error)
{
    AM_TRY(am_expect(node, SCALAR, property->name, error));
    if (node)
        AM_TRY_AT(node, am_property_from_text(property, rules, node->text, value, error));
    return AM_OK;
}

am_status am_read_integer(const struct node *node, const char *what, int32_t least, int32_t most,
                          int32_t *value, am_error *error)
{
    return am_read_value(node, &(struct property){what, AM_INTEGER, .least = least, .most = most},
                         NULL, value, error);
}

am_status am_read_flag(const struct node *node, const char *what, bool *flag, am_error *error)
{
    int32_t value = *flag;
    AM_TRY(am_read_value(node, &(struct property){what, AM_FLAG}, NULL, &value, error));
    *flag = value;
    return AM_OK;
}

am_status am_read_word(const struct node *node, struct vocabulary words, uint32_t *index,
                       am_error *error)
{
    AM_TRY(am_expect(node, SCALAR, words.what, error));
    if (node)
        AM_TRY_AT(node, am_find_word(words, node->text, index, error));
    return AM_OK;
}

am_status am_read_name(const struct node *node, const char *what, char *name, size_t size,
                       am_error *error)
{
    AM_TRY(am_expect(node, SCALAR, what, error));
    if (node) {
        AM_TRY_AT(node, am_check_name(what, node->text, size, error));
        am_copy_printable(name, size, node->text);
    }
    return AM_OK;
}

am_status am_read_length(const struct node *node, const char *what, length least, length most,
                         am_rules *rules, double *inches, am_error *error)
{
    length value = 0;
    AM_TRY(am_read_value(node, &(struct property){what, AM_LENGTH, .least = least, .most = most},
                         rules, &value, error));
    if (!node)
        return AM_OK;
    *inches = am_inches(value);
    if (rules && am_has_metric_unit(node->text))
        rules->converted = true;

    /* Not rounded yet, or a row of men 5 cm apart would drift. */
    int64_t millionths;
    if (am_measure_of(rules) == IN_CENTIMETERS &&
        am_read_number(what, node->text, METRIC_SUFFIXES, &millionths, NULL) == AM_OK)
        *inches = (double)millionths / MILLION;
    return AM_OK;
}

static bool starts_with_letter(const struct node *node)
{
    const char *text = node && node->kind == SCALAR ? node->text : "";
    return (am_take_key(&text) | 0x20) - 'a' < 26;
}

am_status am_read_angle(const struct node *node, const char *what, double *degrees, am_error *error)
{
    const char *const *compass = AM_WORDS("east", "north-east", "north", "north-west", "west",
                                          "south-west", "south", "south-east");
    const char *const *initials = AM_WORDS("e", "ne", "n", "nw", "w", "sw", "s", "se");
    uint32_t way = 0;
    angle value = 0;
    if (starts_with_letter(node)) {
        if (am_find_word(am_words("", initials), node->text, &way, NULL))
            AM_TRY(am_read_word(node, am_words("direction", compass), &way, error));
        value = (angle)way * FULL_CIRCLE / 8;
    } else {
        AM_TRY(am_read_value(node, &(struct property){what, AM_ANGLE}, NULL, &value, error));
    }
    *degrees = node ? am_degrees(value) : *degrees;
    return AM_OK;
}

static am_status read_lengths(const struct node *x, const struct node *y, const char *what,
                              length least, length most, am_rules *rules, am_point *inches,
                              am_error *error)
{
    AM_TRY(am_read_length(x, what, least, most, rules, &inches->x, error));
    return am_read_length(y, what, least, most, rules, &inches->y, error);
}

/* Ends the text at its "x" or the like, and gives what follows. "4,5" might be one number. */
static char *split_pair(char *text)
{
    for (const char *const *sign = AM_WORDS("x", "X", u8"×", " by ", ", "); *sign; sign++) {
        char *found = strstr(text, *sign);
        if (found) {
            *found = '\0';
            return found + strlen(*sign);
        }
    }
    return NULL;
}

/* In 6x4ft, the 6 might be feet or inches. */
static bool shares_a_unit(const char *x, const char *y, enum measure measure)
{
    int64_t bare, as_typed;
    char digits[AM_TEXT_SIZE];
    if (am_read_number("", x, NO_SUFFIX, &bare, NULL))
        return false;
    if (measure == IN_INCHES)
        return am_has_other_unit(y);
    snprintf(digits, sizeof digits, "%.*s", (int)strspn(y, " +-./0123456789"), y);
    return am_read_number("", digits, METRIC_SUFFIXES, &bare, NULL) == AM_OK &&
           am_read_number("", y, METRIC_SUFFIXES, &as_typed, NULL) == AM_OK && bare != as_typed;
}

am_status am_read_pair(const struct node *node, const char *what, length least, length most,
                       am_rules *rules, am_point *inches, am_error *error)
{
    if (!node)
        return AM_OK;
    if (node->kind == LIST && node->count == 2)
        return read_lengths(node->first, node->first->next, what, least, most, rules, inches,
                            error);

    const struct node *whole = node->kind == LIST && node->count == 1 ? node->first : node;
    struct node x = *whole, y = *whole;
    char text[AM_TEXT_SIZE];
    snprintf(text, sizeof text, "%s", whole->kind == SCALAR ? whole->text : "");
    size_t size = strlen(text);
    bool in_parentheses = size && text[0] == '(' && text[size - 1] == ')';
    if (in_parentheses)
        text[0] = text[size - 1] = ' ';
    x.text = text;
    y.text = split_pair(text);
    if (!y.text)
        return AM_FAULT_AT(
            node, "%s must be two lengths in brackets, such as [4.5, 7]%s", what,
            node->kind == LIST && node->count > 2 ? "; a comma within a number is ambiguous" : "");
    if (shares_a_unit(x.text, y.text, am_measure_of(rules)))
        return AM_FAULT_AT(whole, "the unit in %s \"%.64s\" is ambiguous: give it to both lengths",
                           what, whole->text);
    return read_lengths(&x, &y, what, least, most, rules, inches, error);
}

am_status am_read_points(const struct node *list, const char *whose, const char *what,
                         am_rules *rules, am_point *points, uint32_t *count, am_error *error)
{
    AM_TRY(am_expect(list, LIST, what, error));
    for (const struct node *each = am_first_child(list); each; each = each->next) {
        if (*count == AM_MAX_POINTS)
            AM_TRY_AT(each,
                      AM_FAIL(error, AM_LIMIT, "%s has at most %d %s", whose, AM_MAX_POINTS, what));
        AM_TRY(
            am_read_pair(each, "a point", -FARTHEST, FARTHEST, rules, &points[(*count)++], error));
    }
    return AM_OK;
}
