/* Turning YAML as people type it into YAML as it is specified: tabs, "key:value", a word
 * processor's quotes and bullets, and JSON's comments and escapes.
 *
 * It follows the text just closely enough to know where a key or a value starts, and leaves what
 * stands within a value or a comment alone. Whatever is wrong after that, libyaml finds. */
#include "io/yaml_repair.h"

#include "base/error.h"
#include "base/letters.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* From here to the end of the line, or to the next shift, columns are off by the same amount. */
struct shift {
    struct place from;
    int32_t typed_column;
};

struct mender {
    const char *at;
    struct mended *mended;
    int32_t tab_width;
    struct place place; /* in the mended text */
    int32_t typed_column;
    uint32_t depth;     /* of brackets */
    uint64_t braces;    /* which of them are maps, innermost lowest */
    bool wants_key;     /* a key may start here */
    int32_t key_column; /* of the latest key outside brackets */
    bool runs_on;       /* its value goes on over lines that are indented further */
};

static bool is_gap(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\0';
}

static bool is_among(char c, const char *set)
{
    return c && strchr(set, c);
}

/* The size of whichever of the set's letters stands here, or 0. */
static size_t size_among(const char *at, const char *set)
{
    uint32_t letter, member;
    size_t size = am_decode_letter(at, &letter);
    while (*set) {
        set += am_decode_letter(set, &member);
        if (member == letter)
            return size;
    }
    return 0;
}

static void copy(struct mender *mender, size_t size)
{
    am_text_put(&mender->mended->text, mender->at, size);
    for (; size; size--, mender->at++) {
        int starts_letter = (*mender->at & 0xc0) != 0x80;
        mender->place.column += starts_letter;
        mender->typed_column += starts_letter;
        if (*mender->at == '\n') {
            mender->place = (struct place){mender->place.line + 1, 1};
            mender->typed_column = 1;
        }
    }
}

static void copy_line(struct mender *mender)
{
    copy(mender, strcspn(mender->at, "\n"));
}

static void note_shift(struct mender *mender)
{
    struct mended *mended = mender->mended;
    if (am_reserve(&mended->shifts, &mended->shift_capacity, mended->shift_count + 1,
                   sizeof *mended->shifts, NULL))
        mended->text.cut = true;
    else
        mended->shifts[mended->shift_count++] = (struct shift){mender->place, mender->typed_column};
}

/* Puts ASCII in the place of that many bytes. */
static void replace(struct mender *mender, size_t size, const char *with)
{
    int32_t before = mender->place.column - mender->typed_column;
    am_text_add(&mender->mended->text, with);
    mender->place.column += (int32_t)strlen(with);
    for (; size; size--)
        mender->typed_column += (*mender->at++ & 0xc0) != 0x80;
    if (mender->place.column - mender->typed_column != before)
        note_shift(mender);
}

static void mend_indent(struct mender *mender)
{
    size_t size = strspn(mender->at, " \t");
    bool matters = !mender->depth && !is_gap(mender->at[size]) && mender->at[size] != '#';
    bool shifted = false;
    for (; size; size--, mender->at++, mender->typed_column++) {
        bool wide = *mender->at == '\t' && matters;
        if (wide && !mender->mended->tab.line)
            mender->mended->tab = (struct place){mender->place.line, mender->typed_column};
        do
            am_text_add(&mender->mended->text, " ");
        while (mender->place.column++ % mender->tab_width && wide);
        shifted |= wide;
    }
    if (shifted)
        note_shift(mender);
}

static void mend_bullets(struct mender *mender)
{
    for (size_t size; (size = size_among(mender->at, u8"-‐‑–—−•"));) {
        bool tight = is_among(mender->at[size], "{[");
        if (!tight && !is_gap(mender->at[size]))
            return;
        replace(mender, size, tight ? "- " : "-");
        mend_indent(mender);
    }
}

static bool carries_on_a_value(const struct mender *mender)
{
    return mender->runs_on && (mender->place.column > mender->key_column || *mender->at == '\n');
}

static void start_line(struct mender *mender)
{
    copy(mender, strspn(mender->at, " "));
    if (!carries_on_a_value(mender))
        mend_indent(mender);
    if (carries_on_a_value(mender)) {
        copy_line(mender);
    } else if (!mender->depth) {
        if (strncmp(mender->at, "--- ", 4) == 0)
            copy(mender, 4);
        mend_bullets(mender);
        mender->runs_on = false;
        mender->wants_key = true;
    }
}

/* The number in an escape such as \ud83d, or 0. */
static uint32_t escaped_half(const char *at)
{
    char digits[5] = {0};
    if (at[0] != '\\' || at[1] != 'u')
        return 0;
    for (size_t i = 0; i < 4 && is_among(at[2 + i], "0123456789abcdefABCDEF"); i++)
        digits[i] = at[2 + i];
    return digits[3] ? (uint32_t)strtoul(digits, NULL, 16) : 0;
}

enum { ESCAPED_PAIR = sizeof "\\ud83d\\ude00" - 1 };

/* JSON escapes an emoji as two halves, and libyaml takes it only whole. Empty if none is here. */
static struct phrase joined_escape(const char *at)
{
    struct phrase whole = {""};
    uint32_t high = escaped_half(at);
    uint32_t letter = high ? am_join_halves(high, escaped_half(at + ESCAPED_PAIR / 2)) : 0;
    if (letter)
        snprintf(whole.text, sizeof whole.text, "\\U%08x", (unsigned)letter);
    return whole;
}

static void mend_escape(struct mender *mender)
{
    struct phrase whole = joined_escape(mender->at);
    if (*whole.text)
        replace(mender, ESCAPED_PAIR, whole.text);
    else
        copy(mender, mender->at[1] ? 2 : 1);
}

void am_join_escapes(const char *json, size_t size, struct text *joined)
{
    size_t copied = 0;
    for (size_t at = 0; at + ESCAPED_PAIR <= size; at += json[at] == '\\' ? 2 : 1) {
        if (json[at] != '\\' || json[at + 1] != 'u')
            continue;
        struct phrase whole = joined_escape(json + at);
        if (*whole.text) {
            am_text_put(joined, json + copied, at - copied);
            am_text_add(joined, whole.text);
            copied = at + ESCAPED_PAIR;
            at = copied - 1; /* a digit, which the loop steps over */
        }
    }
    if (copied)
        am_text_put(joined, json + copied, size - copied);
}

/* A doubled single quote passes as two values side by side. */
static void pass_quoted(struct mender *mender)
{
    const char *stops = *mender->at == '"' ? "\"\\" : "'";
    copy(mender, 1);
    for (copy(mender, strcspn(mender->at, stops)); *mender->at == '\\';
         copy(mender, strcspn(mender->at, stops)))
        mend_escape(mender);
    copy(mender, *mender->at != '\0');
}

static bool ends_value(const struct mender *mender, const char *at)
{
    at += strspn(at, " \t");
    return !*at || is_among(*at, mender->depth ? "\n#:,]}" : mender->wants_key ? "\n#:" : "\n#");
}

/* Curly quotes count only around the whole of a key or a value. Which way they curl depends on the
 * language, and on what a word processor made of the letter before. */
static bool mend_curly_quotes(struct mender *mender, const char *curly, const char *straight)
{
    size_t opener = size_among(mender->at, curly), closer = 0;
    if (!opener)
        return false;
    const char *end = mender->at + opener;
    for (uint32_t letter; *end && *end != '\n'; end += am_decode_letter(end, &letter)) {
        closer = *end == *straight ? 1 : size_among(end, curly);
        if (closer && ends_value(mender, end + closer))
            break;
        if (*end == *straight || strncmp(end, mender->at, opener) == 0)
            return false;
        closer = 0;
    }
    if (!closer)
        return false;
    replace(mender, opener, straight);
    while (mender->at < end) {
        if (*mender->at == '\\' && *straight == '"' && mender->at + 1 < end)
            mend_escape(mender);
        else
            copy(mender, 1);
    }
    replace(mender, closer, straight);
    return true;
}

static size_t plain_size(const struct mender *mender)
{
    const char *end = mender->at + 1;
    while (*end && *end != '\n' && !(*end == '#' && is_gap(end[-1])) &&
           !(*end == ':' && is_gap(end[1])) && !(mender->depth && is_among(*end, ",[]{}")))
        end++;
    return (size_t)(end - mender->at);
}

/* Of "count:3", the size of "count". But "a:b: 1" has a whole key already, and "Dawn 5:30" is more
 * likely a title on a line of its own. */
static size_t key_size(const char *at, size_t size)
{
    const char *colon = memchr(at, ':', size);
    if (!colon || colon == at)
        return size;
    bool opens = is_among(colon[1], "[{\"'");
    bool time = is_among(colon[-1], "0123456789") && is_among(colon[1], "0123456789");
    return opens || (at[size] != ':' && !time) ? (size_t)(colon - at) : size;
}

static void pass_plain(struct mender *mender)
{
    size_t size = plain_size(mender);
    mender->runs_on = !mender->wants_key && !mender->depth;
    copy(mender, mender->wants_key ? key_size(mender->at, size) : size);
}

static void pass_bracket(struct mender *mender)
{
    char sign = *mender->at;
    if (sign == '[' || sign == '{') {
        mender->depth++;
        mender->braces = mender->braces << 1 | (sign == '{');
    } else if (sign != ',' && mender->depth) {
        mender->depth--;
        mender->braces >>= 1;
    }
    mender->wants_key = (sign == '{' || sign == ',') && mender->braces & 1;
    copy(mender, 1);
}

static void mend_token(struct mender *mender)
{
    const char *at = mender->at;
    if (is_gap(*at)) {
        replace(mender, 1, " ");
    } else if (*at == '#') {
        copy_line(mender);
    } else if (at[0] == '/' && at[1] == '/' && (mender->depth || mender->wants_key)) {
        replace(mender, 2, " #");
    } else if (is_among(*at, "[]{},")) {
        pass_bracket(mender);
    } else if (*at == ':' && (mender->wants_key || is_gap(at[1]))) {
        replace(mender, 1, is_gap(at[1]) ? ":" : ": ");
        mender->wants_key = false;
    } else if (is_among(*at, "&*!")) {
        copy(mender, strcspn(at, " \t\n[]{},"));
    } else if (*at == '"' || *at == '\'') {
        pass_quoted(mender);
    } else if (!mend_curly_quotes(mender, u8"“”„«»", "\"") &&
               !mend_curly_quotes(mender, u8"‘’‚", "'")) {
        pass_plain(mender);
    }
}

am_status am_mend_typing(const char *typed, int32_t tab_width, struct mended *mended,
                         am_error *error)
{
    struct mender mender = {typed, mended, tab_width, {1, 1}, 1};
    *mended = (struct mended){.text.grows = true};
    do {
        start_line(&mender);
        if (!mender.depth && !mender.runs_on)
            mender.key_column = mender.place.column;
        while (*mender.at && *mender.at != '\n')
            mend_token(&mender);
        copy(&mender, *mender.at == '\n');
    } while (*mender.at);
    return mended->text.cut ? AM_OUT_OF_MEMORY(error) : AM_OK;
}

void am_mended_release(struct mended *mended)
{
    free(mended->text.data);
    free(mended->shifts);
}

struct place am_typed_place(const struct mended *mended, struct place place)
{
    size_t passed = 0;
    for (size_t end = mended->shift_count; passed < end;) {
        size_t middle = (passed + end) / 2;
        struct place from = mended->shifts[middle].from;
        if (from.line < place.line || (from.line == place.line && from.column <= place.column))
            passed = middle + 1;
        else
            end = middle;
    }
    const struct shift *last = passed ? &mended->shifts[passed - 1] : NULL;
    if (last && last->from.line == place.line)
        place.column += last->typed_column - last->from.column;
    return place;
}
