/* A property's value as the number, the text or the struct that a caller has. */
#include "rules/conversions.h"

#include "base/number.h"
#include "base/sized.h"

#include <math.h>
#include <stdio.h>

int32_t am_steps_to_one(const struct property *property)
{
    am_type type = property->type;
    return type == AM_LENGTH || type == AM_ANGLE || type == AM_DECIMAL ? 100 : 1;
}

struct bounds {
    int32_t least, most;
};

static struct bounds bounds_of(const struct property *property, const am_rules *rules)
{
    switch (property->type) {
    case AM_FLAG:
        return (struct bounds){0, 1};
    case AM_ANGLE:
        return (struct bounds){-1000 * FULL_CIRCLE, 1000 * FULL_CIRCLE};
    case AM_CHOICE:
        return (struct bounds){0, (int32_t)am_word_count(am_words("", property->words)) - 1};
    case AM_ROW:
        return (struct bounds){!property->may_be_none,
                               (int32_t)rules->tables[property->table].count};
    default:
        return (struct bounds){property->least, property->most};
    }
}

static am_status refuse_bounds(const struct property *property, struct bounds bounds,
                               enum measure measure, am_error *error)
{
    int64_t to_hundredths = 100 / am_steps_to_one(property);
    if (property->type == AM_LENGTH)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s must be from %s to %s", property->name,
                       am_number_in(measure, bounds.least).text,
                       am_length_in(measure, bounds.most).text);
    return AM_FAIL(error, AM_BAD_ARGUMENT, "%s must be %sfrom %s to %s", property->name,
                   property->type == AM_ROW ? "an id " : "",
                   am_hundredths(bounds.least * to_hundredths).text,
                   am_hundredths(bounds.most * to_hundredths).text);
}

static am_status from_millionths(const struct property *property, const am_rules *rules,
                                 int64_t millionths, enum measure given_in, int32_t *value,
                                 am_error *error)
{
    int64_t step = MILLION / am_steps_to_one(property);
    int64_t rounded = (millionths + (millionths < 0 ? -step : step) / 2) / step;
    struct bounds bounds = bounds_of(property, rules);
    if (rounded < bounds.least || rounded > bounds.most)
        return refuse_bounds(property, bounds, given_in, error);
    if (step == MILLION && millionths % step)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s must be a whole number", property->name);
    *value = property->type == AM_ANGLE ? am_wrap_angle((int32_t)rounded) : (int32_t)rounded;
    return AM_OK;
}

am_status am_property_from_number(const struct property *property, const am_rules *rules,
                                  double number, int32_t *value, am_error *error)
{
    if (!isfinite(number))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s must be a finite number, not %s", property->name,
                       isnan(number) ? "NaN" : "infinity");
    if (number < INT32_MIN || number > INT32_MAX)
        return refuse_bounds(property, bounds_of(property, rules), IN_INCHES, error);
    /* By way of millionths, 1.005 rounds as its text does, though the double is a shade less. */
    return from_millionths(property, rules, am_millionths(number), IN_INCHES, value, error);
}

static am_status read_flag(const struct property *property, const char *typed, int32_t *value,
                           am_error *error)
{
    const char *const *words = AM_WORDS("no", "yes", "false", "true", "off", "on", "0", "1");
    uint32_t index;
    if (*typed == '-' || am_find_word(am_words("", words), typed, &index, NULL))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s must be yes or no, not \"%.64s\"",
                       property->name, typed);
    *value = (int32_t)(index % 2);
    return AM_OK;
}

am_status am_property_from_text(const struct property *property, const am_rules *rules,
                                const char *typed, int32_t *value, am_error *error)
{
    if (!typed)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the text for %s is NULL", property->name);
    if (property->type == AM_FLAG)
        return read_flag(property, typed, value, error);
    if (property->may_be_none && am_same_word(typed, "none"))
        return from_millionths(property, rules, 0, IN_INCHES, value, error);
    if (property->words == am_measures)
        typed = am_measure_named(typed);
    if (property->type == AM_CHOICE || property->type == AM_ROW) {
        bool row = property->type == AM_ROW;
        uint32_t index;
        AM_TRY(am_find_word(row ? am_row_names(rules, property->table)
                                : am_words(property->name, property->words),
                            typed, &index, error));
        *value = (int32_t)index + row;
        return AM_OK;
    }
    int64_t millionths;
    AM_TRY(am_read_number(property->name, typed,
                          property->type == AM_LENGTH  ? am_suffixes_for(am_measure_of(rules))
                          : property->type == AM_ANGLE ? ANGLE_SUFFIXES
                                                       : NO_SUFFIX,
                          &millionths, error));
    return from_millionths(property, rules, millionths, am_measure_of(rules), value, error);
}

struct phrase am_property_text(const struct property *property, const am_rules *rules,
                               int32_t value)
{
    struct phrase phrase;
    const char *word = NULL;
    if (property->type == AM_FLAG)
        word = value ? "true" : "false";
    else if (property->type == AM_CHOICE)
        word = property->words[value];
    else if (property->type == AM_ROW)
        word = value ? am_row_name(rules, property->table, (am_id)value) : "none";
    else if (property->type == AM_LENGTH && am_measure_of(rules) != IN_INCHES)
        return am_length_text(rules, value); /* or it could be taken for the number beside it */
    else
        return am_hundredths((int64_t)value * 100 / am_steps_to_one(property));
    AM_COPY(phrase.text, word ? word : "?");
    return phrase;
}

struct phrase am_property_words(const struct property *property, const am_rules *rules,
                                int32_t value)
{
    return property->type == AM_LENGTH ? am_length_text(rules, value)
                                       : am_property_text(property, rules, value);
}

am_status am_give_property(const struct property *from, const am_rules *rules,
                           am_property *property, am_error *error)
{
    struct bounds bounds = bounds_of(from, rules);
    double steps = am_steps_to_one(from);
    am_property made = {
        .type = from->type,
        .name = from->name,
        .help = from->help ? from->help : "",
        .rule = from->rule ? from->rule : "",
        .table = from->type == AM_ROW ? am_table_of(rules, from->table)->name : NULL,
        .least = bounds.least / steps,
        .most = bounds.most / steps,
        .fallback = from->fallback / steps,
        .required = from->required,
        .ruling = from->ruling,
    };
    struct text choices = am_text_in(made.choices, sizeof made.choices);
    if (from->type == AM_CHOICE)
        am_join_words(&choices, am_words("", from->words), " ");
    return AM_WRITE(property, &made, error);
}

am_value am_value_of(const struct property *property, const am_rules *rules, int32_t stored)
{
    am_value value = {.type = property->type,
                      .name = property->name,
                      .number = stored / (double)am_steps_to_one(property),
                      .ruling = property->ruling};
    if (property->type == AM_ROW)
        value.table = am_table_of(rules, property->table)->name;
    else if (property->refers == A_PIECE)
        value.table = "piece";
    AM_COPY(value.text, am_property_text(property, rules, stored).text);
    return value;
}

am_status am_give_value(const struct property *property, const am_rules *rules, int32_t stored,
                        am_value *value, am_error *error)
{
    am_value made = am_value_of(property, rules, stored);
    return AM_WRITE(value, &made, error);
}

am_status am_give_state(const struct property *list, const am_rules *rules, const void *holder,
                        uint32_t index, am_value *value, am_error *error)
{
    AM_TRY(am_check_index("state", index, am_property_count(list), error));
    return am_give_value(&list[index], rules, am_property_get(&list[index], holder), value, error);
}

static const char *trait_name_at(const void *list, uint32_t index)
{
    const struct property *property = (const struct property *)list + index;
    return property->name && !property->trait ? "" : property->name;
}

am_status am_put_trait(const struct property *list, const am_rules *rules, void *holder,
                       const char *name, const char *setting, am_error *error)
{
    uint32_t index;
    int32_t value = 0;
    AM_TRY(am_find_word((struct vocabulary){"trait", trait_name_at, list}, name, &index, error));
    AM_TRY(am_property_from_text(&list[index], rules, setting, &value, error));
    am_property_put(&list[index], holder, value);
    return AM_OK;
}

am_status am_take_length(const char *what, double inches, length least, length *taken,
                         am_error *error)
{
    struct property limits = {.name = what, .type = AM_LENGTH, .least = least, .most = LONGEST};
    return am_property_from_number(&limits, NULL, inches, taken, error);
}

am_status am_take_angle(const char *what, double degrees, angle *taken, am_error *error)
{
    struct property limits = {.name = what, .type = AM_ANGLE};
    return am_property_from_number(&limits, NULL, degrees, taken, error);
}

am_status am_take_point(const char *what, am_point inches, point *taken, am_error *error)
{
    struct property limits = {
        .name = what, .type = AM_LENGTH, .least = -FARTHEST, .most = FARTHEST};
    AM_TRY(am_property_from_number(&limits, NULL, inches.x, &taken->x, error));
    return am_property_from_number(&limits, NULL, inches.y, &taken->y, error);
}
