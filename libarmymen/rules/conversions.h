/* A property's value as the number, the text or the struct that a caller has. */
#ifndef RULES_CONVERSIONS_H
#define RULES_CONVERSIONS_H

#include "rules/rules.h"

/* AM_ROW needs the rules, and a bare length in text is in their measure. *value is left alone on a
 * failure. */
am_status am_property_from_number(const struct property *property, const am_rules *rules,
                                  double number, int32_t *value, am_error *error);
am_status am_property_from_text(const struct property *property, const am_rules *rules,
                                const char *typed, int32_t *value, am_error *error);

struct phrase am_property_text(const struct property *property, const am_rules *rules,
                               int32_t value);

/* For a sentence, where a length always has its unit. */
struct phrase am_property_words(const struct property *property, const am_rules *rules,
                                int32_t value);

am_value am_value_of(const struct property *property, const am_rules *rules, int32_t stored);

/* These fill a caller's struct. */
am_status am_give_property(const struct property *from, const am_rules *rules,
                           am_property *property, am_error *error);
am_status am_give_value(const struct property *property, const am_rules *rules, int32_t stored,
                        am_value *value, am_error *error);

/* The one at that index in a list, which may be NULL. */
am_status am_give_state(const struct property *list, const am_rules *rules, const void *holder,
                        uint32_t index, am_value *value, am_error *error);

/* Sets the trait of that name, from text. */
am_status am_put_trait(const struct property *list, const am_rules *rules, void *holder,
                       const char *name, const char *setting, am_error *error);

/* The door between the API's doubles and the field's integers. */
am_status am_take_length(const char *what, double inches, length least, length *taken,
                         am_error *error);
am_status am_take_angle(const char *what, double degrees, angle *taken, am_error *error);
am_status am_take_point(const char *what, am_point inches, point *taken, am_error *error);

static inline int64_t am_millionths(double number)
{
    double scaled = number * 1e6; /* apart, or some processors would fuse it with the sum */
    return (int64_t)(scaled + (number < 0 ? -0.5 : 0.5));
}

static inline double am_inches(length hundredths)
{
    return hundredths / (double)INCH;
}

static inline double am_degrees(angle hundredths)
{
    return hundredths / (double)DEGREE;
}

static inline am_point am_give_point(point p)
{
    return (am_point){am_inches(p.x), am_inches(p.y)};
}

static inline void am_give_points(const point *points, uint32_t count, am_point *given)
{
    for (uint32_t i = 0; i < count; i++)
        given[i] = am_give_point(points[i]);
}

/* 100 for what is stored in hundredths, and otherwise 1. */
int32_t am_steps_to_one(const struct property *property);

#endif
