/* Building text, the same in every locale. */
#include "base/text.h"

#include "base/letters.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct text am_text_in(char *buffer, size_t size)
{
    buffer[0] = '\0';
    return (struct text){.data = buffer, .size = size};
}

static void grow(struct text *text, size_t needed)
{
    char *data = realloc(text->data, 2 * needed);
    if (data) {
        text->data = data;
        text->size = 2 * needed;
    }
}

void am_text_put(struct text *text, const char *bytes, size_t count)
{
    /* FNV-1a, from a basis of zero. */
    uint64_t digest = text->digest;
    for (size_t i = 0; i < count; i++)
        digest = (digest ^ (unsigned char)bytes[i]) * 0x100000001b3U;
    text->digest = digest;

    if (text->grows && !text->cut && text->used + count >= text->size)
        grow(text, text->used + count + 1);
    if (text->cut || text->used + count >= text->size) {
        text->cut = true;
        return;
    }
    memcpy(text->data + text->used, bytes, count);
    text->used += count;
    text->data[text->used] = '\0';
}

void am_text_add(struct text *text, const char *string)
{
    am_text_put(text, string, strlen(string));
}

void am_text_format(struct text *text, const char *format, ...)
{
    char buffer[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer, sizeof buffer, format, arguments);
    va_end(arguments);
    am_text_add(text, buffer);
}

void am_text_expand(struct text *text, const char *template,
                    void (*fill)(struct text *text, const char *key, const void *context),
                    const void *context)
{
    for (const char *open; (open = strchr(template, '{')) && strchr(open, '}');) {
        char key[AM_NAME_SIZE];
        int size = (int)strcspn(open + 1, "}");
        snprintf(key, sizeof key, "%.*s", size, open + 1);
        am_text_put(text, template, (size_t)(open - template));
        fill(text, key, context);
        template = open + size + 2;
    }
    am_text_add(text, template);
}

/* Gives the end of the digits. Logs and hashes are mostly numbers, and snprintf() is slow. */
static char *put_decimal(char *at, bool negative, uint64_t size)
{
    char digits[20], *first = digits + sizeof digits;
    do
        *--first = (char)('0' + size % 10);
    while (size /= 10);
    if (negative)
        *at++ = '-';
    while (first < digits + sizeof digits)
        *at++ = *first++;
    return at;
}

static uint64_t size_of(int64_t value)
{
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

struct phrase am_whole(int64_t value)
{
    struct phrase phrase;
    *put_decimal(phrase.text, value < 0, size_of(value)) = '\0';
    return phrase;
}

struct phrase am_hundredths(int64_t value)
{
    struct phrase phrase;
    uint64_t size = size_of(value);
    char *end = put_decimal(phrase.text, value < 0, size / 100);
    if (size % 100) {
        *end++ = '.';
        *end++ = (char)('0' + size / 10 % 10);
    }
    if (size % 10)
        *end++ = (char)('0' + size % 10);
    *end = '\0';
    return phrase;
}

struct phrase am_hexadecimal(uint64_t value)
{
    enum { DIGITS = 16 };
    struct phrase phrase;
    for (int i = DIGITS; i--; value >>= 4)
        phrase.text[i] = "0123456789abcdef"[value & 15];
    phrase.text[DIGITS] = '\0';
    return phrase;
}

struct phrase am_tail(const char *path)
{
    struct phrase tail;
    size_t size = strlen(path), most = 160;
    snprintf(tail.text, sizeof tail.text, "%s%s", size > most ? "..." : "",
             size > most ? path + size - most : path);
    return tail;
}

static bool printable(uint32_t code)
{
    bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    bool steers = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    bool no_character = code == 0xfeff || code == 0xfffe || code == 0xffff;
    return !control && !steers && !no_character;
}

size_t am_printable_size(const char *at)
{
    uint32_t letter;
    size_t size = am_decode_letter(at, &letter);
    return printable(letter) ? size : 0;
}

void am_copy_printable(char *to, size_t size, const char *from)
{
    for (const char *last = to + size - 1; *from && to < last;) {
        size_t bytes = *from >= ' ' && *from <= '~' ? 1 : am_printable_size(from);
        if (bytes > (size_t)(last - to))
            break;
        if (!bytes) {
            *to++ = '?';
            from++;
        }
        for (; bytes; bytes--)
            *to++ = *from++;
    }
    *to = '\0';
}
