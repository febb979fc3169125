/* The words of a typed order, and what each looks like before any game is asked. */
#include "present/order_words.h"

#include "base/number.h"

#include <stdio.h>

#define SPACES " \t\r\n"
#define DIAGONAL 0.70710678118654752

const char *const am_compass_points[] = {
    "east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east", NULL};
static const char *const initials[] = {"e", "ne", "n", "nw", "w", "sw", "s", "se", NULL};
static const am_point steps[] = {{1, 0},  {DIAGONAL, DIAGONAL},   {0, 1},  {-DIAGONAL, DIAGONAL},
                                 {-1, 0}, {-DIAGONAL, -DIAGONAL}, {0, -1}, {DIAGONAL, -DIAGONAL}};

static const char *past_spaces(const char *at)
{
    return at + strspn(at, SPACES);
}

static bool is_one_of(char letter, const char *letters)
{
    return letter && strchr(letters, letter);
}

static bool ends_word(char letter)
{
    return !letter || is_one_of(letter, SPACES);
}

static bool read_length(const char *text, enum measure measure, double *inches)
{
    int64_t millionths;
    if (am_read_number("", text, am_suffixes_for(measure), &millionths, NULL))
        return false;
    *inches = (double)millionths / MILLION;
    return true;
}

static bool read_coordinate(const char **at, enum measure measure, double *inches)
{
    char typed[AM_NAME_SIZE];
    size_t size = strcspn(*at, SPACES ",)]");
    snprintf(typed, sizeof typed, "%.*s", (int)size, *at);
    *at += size;
    return size < sizeof typed && read_length(typed, measure, inches);
}

/* Gives the size of the point that is written here, or 0. */
static size_t read_point(const char *start, enum measure measure, am_point *place)
{
    const char *at = is_one_of(*start, "([") ? past_spaces(start + 1) : start;
    if (!read_coordinate(&at, measure, &place->x) || *(at = past_spaces(at)) != ',')
        return 0;
    at = past_spaces(at + 1);
    if (!read_coordinate(&at, measure, &place->y))
        return 0;
    if (is_one_of(*past_spaces(at), ")]"))
        at = past_spaces(at) + 1;
    return ends_word(*at) ? (size_t)(at - start) : 0;
}

static bool read_id(const char *text, double *id)
{
    const char *digits = text + is_one_of(*text, "xX#");
    return !digits[strspn(digits, "0123456789")] && read_length(digits, IN_INCHES, id);
}

static bool is_among(const char *const *words, const char *text, uint32_t *index)
{
    return am_find_word(am_words("", words), text, index, NULL) == AM_OK;
}

struct word am_classify_word(const char *text, enum measure measure)
{
    struct word word = {.text = text};
    uint32_t index;
    if (strchr(text, '=')) {
        word.kind = NAMED_WORD;
    } else if (read_id(text, &word.number)) {
        word.kind = ID_WORD;
        (void)read_length(text + is_one_of(*text, "xX#"), measure, &word.inches);
    } else if (read_length(text, measure, &word.inches)) {
        (void)read_length(text, IN_INCHES, &word.number);
        word.kind = LENGTH_WORD;
    } else if (*text && read_point(text, measure, &word.point) == strlen(text)) {
        word.kind = POINT_WORD;
    } else if (is_among(am_compass_points, text, &index) || is_among(initials, text, &index)) {
        word.kind = COMPASS_WORD;
        word.number = 45.0 * index;
        word.point = steps[index];
    } else if (is_among(AM_WORDS("toward", "towards"), text, &index)) {
        word.kind = TOWARD_WORD;
    } else if (is_among(AM_WORDS("to", "at", "on", "with"), text, &index)) {
        word.kind = FILLER_WORD;
    }
    return word;
}

/* Copies a word without its quotes, and leaves *at after it. Between quotes, "" is a quote. */
static am_status copy_word(const char **at, char **to, bool *quoted, am_error *error)
{
    bool open = false;
    for (char last = ' '; **at && (open || !ends_word(**at)); last = *(*at)++) {
        bool is_inch_mark = !open && last >= '0' && last <= '9' && ends_word((*at)[1]);
        if (**at != '"' || is_inch_mark) {
            *(*to)++ = **at;
        } else if (open && (*at)[1] == '"') {
            *(*to)++ = *++*at;
        } else {
            open = !open;
            *quoted = true;
        }
    }
    return open ? AM_FAIL(error, AM_BAD_ARGUMENT, "a quote is not closed") : AM_OK;
}

am_status am_split_order(const char *text, enum measure measure, struct words *words,
                         am_error *error)
{
    for (size_t size = 0; text[size];)
        if (++size == sizeof words->letters)
            return AM_FAIL(error, AM_LIMIT, "an order has at most %d bytes", (int)size - 1);

    char *to = words->letters;
    words->count = 0;
    for (const char *at = past_spaces(text); *at; at = past_spaces(at)) {
        if (words->count == MOST_WORDS)
            return AM_FAIL(error, AM_LIMIT, "an order has at most %d words", MOST_WORDS);
        const char *start = to;
        bool quoted = false;
        size_t point_size = read_point(at, measure, &(am_point){0});
        memcpy(to, at, point_size);
        to += point_size;
        at += point_size;
        AM_TRY(copy_word(&at, &to, &quoted, error));
        *to++ = '\0';
        words->list[words->count] = am_classify_word(start, measure);
        words->list[words->count++].quoted = quoted;
    }
    return words->count ? AM_OK : AM_FAIL(error, AM_BAD_ARGUMENT, "the order is empty");
}
