/* Reading numbers and lengths as people type them, the same in every locale. */
#include "core/number.h"

#include "core/words.h"

/* In millionths, past every int32_t, and small enough to convert between units. */
#define HUGE_NUMBER INT64_C(10000000000000000)

static const struct suffix {
    enum suffixes group;
    int times, over;
    const char *spellings[8];
} suffixes[] = {
    {LENGTH_SUFFIXES, 1, 1, {"in", "in.", "inch", "inches", "\"", "''", u8"\u2033", u8"\u201d"}},
    {LENGTH_SUFFIXES, 12, 1, {"ft", "ft.", "foot", "feet", "'", u8"\u2032", u8"\u2019"}},
    {LENGTH_SUFFIXES, 10, 254, {"mm"}},
    {LENGTH_SUFFIXES, 100, 254, {"cm"}},
    {LENGTH_SUFFIXES, 5000, 127, {"m"}},
    {ANGLE_SUFFIXES, 1, 1, {"deg", "degree", "degrees", u8"\u00b0"}},
};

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
static bool read_millionths(const char **at, int64_t *millionths)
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

static bool convert(const char *unit, enum suffixes allowed, int64_t *millionths)
{
    for (const struct suffix *suffix = suffixes; suffix < suffixes + AM_COUNT(suffixes); suffix++) {
        for (size_t i = 0; i < AM_COUNT(suffix->spellings) && suffix->spellings[i]; i++) {
            if (suffix->group == allowed && am_same_word(unit, suffix->spellings[i])) {
                int64_t whole = *millionths / suffix->over, part = *millionths % suffix->over;
                *millionths = whole * suffix->times + part * suffix->times / suffix->over;
                return true;
            }
        }
    }
    return false;
}

am_status am_read_number(const char *what, const char *typed, enum suffixes allowed,
                         int64_t *millionths, am_error *error)
{
    const char *at = typed;
    while (*at == ' ')
        at++;
    bool negative = *at == '-';
    at += negative || *at == '+';
    bool found = read_millionths(&at, millionths);
    while (*at == ' ')
        at++;

    if (found && (!*at || convert(at, allowed, millionths))) {
        *millionths = negative ? -*millionths : *millionths;
        return AM_OK;
    }
    if (found && at[0] == ',' && is_digit(at[1]))
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "the comma in %s \"%.64s\" is ambiguous: write 1.5 or 1500", what, typed);
    return AM_FAIL(error, AM_BAD_ARGUMENT, "%s must be %s, not \"%.64s\"", what,
                   allowed == LENGTH_SUFFIXES ? "a length such as 6, 6in, 2ft or 15cm" : "a number",
                   typed);
}
