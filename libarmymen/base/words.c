/* Looking up the words that people type. Case, spaces, hyphens and underscores do not matter. */
#include "base/words.h"

#include "base/alphabets.h"
#include "base/letters.h"

#include <string.h>

/* The message leaves room in an error for a file's name. */
enum { LONGEST_LIST = 20, LONGEST_MESSAGE = 420 };

static const char *string_at(const void *list, uint32_t index)
{
    return ((const char *const *)list)[index];
}

struct vocabulary am_words(const char *what, const char *const *words)
{
    return (struct vocabulary){what, string_at, words};
}

uint32_t am_word_count(struct vocabulary words)
{
    uint32_t count = 0;
    while (words.at(words.list, count))
        count++;
    return count;
}

void am_join_words(struct text *text, struct vocabulary words, const char *between)
{
    const char *word, *before = "";
    for (uint32_t i = 0; (word = words.at(words.list, i)); i++) {
        if (*word) {
            am_text_format(text, "%s%s", before, word);
            before = between;
        }
    }
}

/* The next letter that matters, in lower case. Most are ASCII with no accent to follow. */
AM_INLINE uint32_t next_letter(const char **word)
{
    for (;;) {
        uint32_t letter = (unsigned char)**word;
        if (letter && (letter | (unsigned char)(*word)[1]) & 0x80)
            letter = am_small_letter(am_take_key(word));
        else
            *word += letter != '\0';
        if (letter != ' ' && letter != '\t' && letter != '-' && letter != '_')
            return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    }
}

/* The one hyphen that matters: -1 is not 1. */
static bool is_negative(const char *word)
{
    return am_take_key(&word) == '-' && am_take_key(&word) - '0' < 10;
}

bool am_same_word(const char *a, const char *b)
{
    const char *rest_of_a = a, *rest_of_b = b;
    for (uint32_t letter; (letter = next_letter(&rest_of_a)) == next_letter(&rest_of_b);)
        if (!letter)
            return is_negative(a) == is_negative(b);
    return false;
}

/* Levenshtein's count of the slips between two words, over their first letters. */
static int slips_between(const char *a, const char *b)
{
    uint32_t letters[AM_NAME_SIZE], letter;
    int row[AM_NAME_SIZE + 1] = {0}, size = 0;
    for (; size < AM_NAME_SIZE && (letters[size] = next_letter(&b)); size++)
        row[size + 1] = size + 1;
    for (int i = 1; i <= AM_NAME_SIZE && (letter = next_letter(&a)); i++) {
        int diagonal = row[0];
        row[0] = i;
        for (int k = 1; k <= size; k++) {
            int changed = diagonal + (letter != letters[k - 1]);
            int skipped = 1 + (row[k] < row[k - 1] ? row[k] : row[k - 1]);
            diagonal = row[k];
            row[k] = changed < skipped ? changed : skipped;
        }
    }
    return row[size];
}

/* A list that is too long ends by saying how many words it leaves out. */
static void list_choices(struct text *text, struct vocabulary words, int left)
{
    const char *word, *before = "; choose from ";
    for (uint32_t i = 0; (word = words.at(words.list, i)); i++) {
        if (!*word)
            continue;
        if (text->used + strlen(word) + sizeof ",  and 99 more" > text->size) {
            am_text_format(text, " and %d more", left);
            return;
        }
        am_text_format(text, "%s%s", before, word);
        before = ", ";
        left--;
    }
}

const char *am_nearest_word(struct vocabulary words, const char *typed)
{
    const char *word, *nearest = NULL;
    int fewest = 2 + slips_between(typed, "") / 4;
    for (uint32_t i = 0; (word = words.at(words.list, i)); i++) {
        int slips = *word ? slips_between(typed, word) : fewest;
        if (slips < fewest) {
            fewest = slips;
            nearest = word;
        }
    }
    return nearest;
}

static am_status refuse_word(struct vocabulary words, const char *typed, am_error *error)
{
    const char *word, *nearest = am_nearest_word(words, typed);
    int named = 0;
    for (uint32_t i = 0; (word = words.at(words.list, i)); i++)
        named += *word != '\0';

    char message[LONGEST_MESSAGE];
    struct text text = am_text_in(message, sizeof message);
    am_text_format(&text, "unknown %s \"%.64s\"", words.what, typed);
    if (nearest)
        am_text_format(&text, "; did you mean \"%s\"?", nearest);
    else if (named == 0)
        am_text_add(&text, "; there are none");
    else if (named <= LONGEST_LIST)
        list_choices(&text, words, named);
    return AM_FAIL(error, AM_UNKNOWN_NAME, "%s", message);
}

am_status am_find_word(struct vocabulary words, const char *word, uint32_t *index, am_error *error)
{
    const char *known;
    if (!word)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the name of the %s is NULL", words.what);
    uint32_t initial = next_letter(&(const char *){word});
    for (uint32_t i = 0; (known = words.at(words.list, i)); i++) {
        const char *rest = known;
        if (*known && next_letter(&rest) == initial && am_same_word(known, word)) {
            *index = i;
            return AM_OK;
        }
    }
    return error ? refuse_word(words, word, error) : AM_UNKNOWN_NAME;
}

static bool is_plural_of(const char *single, const char *typed)
{
    static const char *const endings[][2] = {
        {"", "s"}, {"", "es"}, {"an", "en"}, {"y", "ies"}, {"fe", "ves"}};
    const char *rest_of_single = single, *rest_of_typed = typed;
    for (uint32_t letter;
         (letter = next_letter(&rest_of_single)) && letter == next_letter(&rest_of_typed);) {
        single = rest_of_single;
        typed = rest_of_typed;
    }
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (am_same_word(single, endings[i][0]) && am_same_word(typed, endings[i][1]))
            return true;
    return false;
}

am_status am_find_noun(struct vocabulary words, const char *word, uint32_t *index, am_error *error)
{
    const char *known;
    if (am_find_word(words, word, index, NULL) == AM_OK)
        return AM_OK;
    for (uint32_t i = 0; word && (known = words.at(words.list, i)); i++) {
        if (*known && is_plural_of(known, word)) {
            *index = i;
            return AM_OK;
        }
    }
    return am_find_word(words, word, index, error);
}

am_status am_check_name(const char *what, const char *name, size_t size, am_error *error)
{
    if (!name)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the %s is NULL", what);
    if (strlen(name) >= size)
        return AM_FAIL(error, AM_LIMIT, "the %s is longer than %d bytes", what, (int)size - 1);
    for (const char *at = name; *at; at += am_printable_size(at))
        if (!am_printable_size(at))
            return AM_FAIL(error, AM_BAD_ARGUMENT,
                           "the %s \"%s\" has a control character or is not UTF-8", what, name);
    return AM_OK;
}
