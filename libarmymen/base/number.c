/* Reading and writing numbers and lengths as people type them, the same in every locale. */
#include "base/number.h"

#include "base/letters.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

/* In millionths, past every int32_t, and small enough to convert between units. */
#define HUGE_NUMBER INT64_C(10000000000000000)

enum { FOOT = 12, MOST_PARTS = 1000 };

/* Rows of the table below. */
enum { INCHES, FEET, MILLIMETERS, CENTIMETERS, METERS };

const char *const am_measures[] = {"inches", "centimeters", NULL};

static const struct suffix {
    enum suffixes group;
    int times, over;
    const char *spellings[6];
} suffixes[] = {
    {LENGTH_SUFFIXES, 1, 1, {"in", "in.", "inch", "inches", "\"", "''"}},
    {LENGTH_SUFFIXES, FOOT, 1, {"ft", "ft.", "foot", "feet", "'"}},
    {LENGTH_SUFFIXES, 10, 254, {"mm", "millimeters", "millimetres"}},
    {LENGTH_SUFFIXES, 100, 254, {"cm", "centimeters", "centimetres"}},
    {LENGTH_SUFFIXES, 5000, 127, {"m", "meter", "meters", "metre", "metres"}},
    {ANGLE_SUFFIXES, 1, 1, {"deg", "degree", "degrees", u8"°", u8"º"}},
};

static const struct {
    uint32_t letter;
    const char *typed;
} fractions[] = {
    {u'¼', " 1/4"}, {u'½', " 1/2"}, {u'¾', " 3/4"}, {u'⅓', " 1/3"}, {u'⅔', " 2/3"},
    {u'⅛', " 1/8"}, {u'⅜', " 3/8"}, {u'⅝', " 5/8"}, {u'⅞', " 7/8"}, {u'⁄', "/"},
};

/* As a typewriter would have it, so that the rest of this file need know only one spelling. */
static const char *retype(const char *typed, char retyped[AM_TEXT_SIZE])
{
    const char *odd = typed;
    while (*odd && !(*odd & 0x80))
        odd++;
    if (!*odd)
        return typed;

    struct text text = am_text_in(retyped, AM_TEXT_SIZE);
    for (uint32_t key; (key = am_take_key(&typed));) {
        char bytes[LONGEST_LETTER];
        size_t i = 0;
        while (i < AM_COUNT(fractions) && fractions[i].letter != key)
            i++;
        if (i < AM_COUNT(fractions))
            am_text_add(&text, fractions[i].typed);
        else
            am_text_put(&text, bytes, am_encode_letter(bytes, key > LAST_LETTER ? '?' : key));
    }
    return text.cut ? "" : retyped;
}

static const char *past_spaces(const char *at)
{
    return at + strspn(at, " \t");
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static int64_t append_digit(int64_t value, int digit)
{
    return value < HUGE_NUMBER / 10 ? 10 * value + digit : HUGE_NUMBER;
}

static int64_t read_exponent(const char **at)
{
    const char *next = *at;
    int64_t exponent = 0;
    if (*next != 'e' && *next != 'E')
        return 0;
    bool negative = *++next == '-';
    for (next += negative || *next == '+'; is_digit(*next); *at = ++next)
        exponent = append_digit(exponent, *next - '0');
    return negative ? -exponent : exponent;
}

/* Leaves *at after the number. False if there is none. */
static bool read_decimal(const char **at, int64_t *millionths)
{
    int64_t value = 0, shift = 6;
    bool any = false, fraction = false;
    for (; is_digit(**at) || (**at == '.' && !fraction); ++*at) {
        if (**at == '.') {
            fraction = true;
            continue;
        }
        bool fits = value < HUGE_NUMBER / 10;
        value = fits ? append_digit(value, **at - '0') : value;
        shift += !fits - fraction;
        any = true;
    }
    shift += read_exponent(at);
    for (; shift > 0 && value && value < HUGE_NUMBER; shift--)
        value = append_digit(value, 0);
    for (; shift < 0 && value; shift++)
        value /= 10;
    *millionths = value;
    return any;
}

static int64_t read_digits(const char **at)
{
    int64_t value = 0;
    for (; is_digit(**at); ++*at)
        value = append_digit(value, **at - '0');
    return value;
}

/* Only a proper fraction, since 11/2 is likely 1 1/2 without its space. */
static bool read_fraction(const char **at, int64_t *millionths)
{
    const char *next = *at;
    int64_t parts = read_digits(&next);
    if (parts < 1 || *next++ != '/')
        return false;
    int64_t whole = read_digits(&next);
    if (parts >= whole || whole > MOST_PARTS)
        return false;
    *millionths = parts * MILLION / whole;
    *at = next;
    return true;
}

/* 1.5, 1/2, 1 1/2 or 1-1/2. */
static bool read_amount(const char **at, int64_t *millionths)
{
    if (read_fraction(at, millionths))
        return true;
    const char *digits_end = *at + strspn(*at, "0123456789");
    if (!read_decimal(at, millionths))
        return false;
    const char *next = past_spaces(*at + (**at == '-'));
    int64_t fraction;
    if (*at == digits_end && read_fraction(&next, &fraction)) {
        *millionths += fraction;
        *at = next;
    }
    return true;
}

/* The unit reaches to the next digit, or to the end. */
static const struct suffix *read_suffix(const char **at, enum suffixes allowed)
{
    char unit[AM_WORD_SIZE] = {0};
    size_t size = strcspn(*at, "0123456789");
    if (size >= sizeof unit)
        return NULL;
    memcpy(unit, *at, size);
    for (const struct suffix *suffix = suffixes; suffix < suffixes + AM_COUNT(suffixes); suffix++) {
        for (size_t i = 0; i < AM_COUNT(suffix->spellings) && suffix->spellings[i]; i++) {
            if (suffix->group == allowed && am_same_word(unit, suffix->spellings[i])) {
                *at += size;
                return suffix;
            }
        }
    }
    return NULL;
}

/* What follows the feet in 2'6" or 2 ft 6. */
static bool add_inches(const char **at, int64_t *millionths)
{
    int64_t inches;
    if ((*at)[-1] == '.' || !read_amount(at, &inches) || inches >= FOOT * MILLION)
        return false;
    *millionths += inches;
    const struct suffix *suffix = read_suffix(at, LENGTH_SUFFIXES);
    return !suffix || suffix->times == suffix->over;
}

/* On failure, *at is where the sense ran out. */
static bool read_measure(const char **at, enum suffixes allowed, int64_t *millionths)
{
    if (!read_amount(at, millionths))
        return false;
    bool metric = allowed == METRIC_SUFFIXES;
    const struct suffix *suffix = *past_spaces(*at)
                                      ? read_suffix(at, metric ? LENGTH_SUFFIXES : allowed)
                                  : metric ? &suffixes[CENTIMETERS]
                                           : NULL;
    if (suffix) {
        int64_t whole = *millionths / suffix->over, part = *millionths % suffix->over;
        *millionths = whole * suffix->times + part * suffix->times / suffix->over;
        if (suffix->times == FOOT && **at && !add_inches(at, millionths))
            return false;
    }
    return !*past_spaces(*at);
}

am_status am_read_number(const char *what, const char *typed, enum suffixes allowed,
                         int64_t *millionths, am_error *error)
{
    char retyped[AM_TEXT_SIZE];
    const char *start = past_spaces(retype(typed, retyped));
    bool negative = *start == '-';
    const char *digits = past_spaces(start + (negative || *start == '+')), *at = digits;
    if (read_measure(&at, allowed, millionths)) {
        *millionths = negative ? -*millionths : *millionths;
        return AM_OK;
    }
    if (at > digits && at[0] == ',' && is_digit(at[1]))
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "the comma in %s \"%.64s\" is ambiguous: write 1.5 or 1500", what, typed);
    if (at > digits && at[0] == '/' && is_digit(at[1]))
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "the fraction in %s \"%.64s\" is ambiguous: write 1 1/2 or 5.5", what,
                       typed);
    return AM_FAIL(error, AM_BAD_ARGUMENT, "%s must be %s, not \"%.64s\"", what,
                   allowed == LENGTH_SUFFIXES   ? "a length such as 6, 6in, 2ft or 15cm"
                   : allowed == METRIC_SUFFIXES ? "a length such as 15, 15cm, 28mm or 1.2m"
                                                : "a number",
                   typed);
}

/* NULL for a bare number, or for what is no length. */
static const struct suffix *unit_of(const char *typed)
{
    char retyped[AM_TEXT_SIZE];
    const char *at = retype(typed, retyped);
    int64_t amount;
    at += strspn(at, " \t+-");
    return read_amount(&at, &amount) ? read_suffix(&at, LENGTH_SUFFIXES) : NULL;
}

bool am_has_other_unit(const char *typed)
{
    const struct suffix *unit = unit_of(typed);
    return unit && unit != &suffixes[INCHES];
}

bool am_has_metric_unit(const char *typed)
{
    const struct suffix *unit = unit_of(typed);
    return unit && unit >= &suffixes[MILLIMETERS];
}

const char *am_measure_named(const char *typed)
{
    const char *at = typed;
    const struct suffix *unit = read_suffix(&at, LENGTH_SUFFIXES);
    return *at                              ? typed
           : unit == &suffixes[INCHES]      ? am_measures[IN_INCHES]
           : unit == &suffixes[CENTIMETERS] ? am_measures[IN_CENTIMETERS]
                                            : typed;
}

/* Two decimals always do, since a hundredth of a centimeter is the finer step. */
struct phrase am_number_in(enum measure measure, int64_t hundredths)
{
    if (measure == IN_INCHES)
        return am_hundredths(hundredths);
    int64_t size = llabs(hundredths), times = suffixes[CENTIMETERS].times,
            over = suffixes[CENTIMETERS].over;
    int64_t shown = 0;
    for (int64_t step = 100; step; step /= 10) {
        shown = (size * over + step * times / 2) / (step * times) * step;
        if ((shown * times + over / 2) / over == size)
            break;
    }
    return am_hundredths(hundredths < 0 ? -shown : shown);
}

struct phrase am_length_in(enum measure measure, int64_t hundredths)
{
    struct phrase phrase;
    struct text text = am_text_in(phrase.text, sizeof phrase.text);
    am_text_add(&text, am_number_in(measure, hundredths).text);
    am_text_add(&text, measure == IN_INCHES ? " in" : " cm");
    return phrase;
}
