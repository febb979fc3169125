/* A file's bytes as UTF-8, whatever editor saved them. */
#include "io/encoding.h"

#include "base/letters.h"
#include "io/node.h"

#include <string.h>

enum { CONTROL_Z = 0x1a, BROKEN = LAST_LETTER + 1 };

struct source {
    const unsigned char *at, *end;
    size_t width; /* of a unit: 1 for UTF-8 and Windows-1252, 2 for UTF-16, 4 for UTF-32 */
    bool big_endian, windows;
};

static uint32_t unit_at(const struct source *source, const unsigned char *at)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < source->width; i++)
        unit = unit << 8 | at[source->big_endian ? i : source->width - 1 - i];
    return unit;
}

/* As YAML 1.2 tells them apart: a file starts with a byte order mark, or with ASCII. */
static struct source source_of(const unsigned char *data, size_t size)
{
    for (size_t width = 4; width > 1; width /= 2) {
        for (int big_endian = 0; big_endian < 2 && size >= width; big_endian++) {
            struct source source = {data, data + size, width, big_endian};
            uint32_t first = unit_at(&source, data);
            if (first == 0xfeff || (first && first < 0x80))
                return source;
        }
    }
    return (struct source){data, data + size, 1};
}

/* DOS ends a file with Ctrl-Z, and C programs and disks pad it with NULs. */
static void drop_padding(struct source *source)
{
    size_t odd = (size_t)(source->end - source->at) % source->width;
    for (; odd && (source->end[-1] == 0 || source->end[-1] == CONTROL_Z); odd--)
        source->end--;
    while (!odd && source->end > source->at) {
        uint32_t last = unit_at(source, source->end - source->width);
        if (last != 0 && last != CONTROL_Z)
            break;
        source->end -= source->width;
    }
}

static size_t decode_within(const unsigned char *at, const unsigned char *end, uint32_t *letter)
{
    char bytes[LONGEST_LETTER + 1] = {0};
    for (size_t i = 0; i < LONGEST_LETTER && at + i < end; i++)
        bytes[i] = (char)at[i];
    return am_decode_letter(bytes, letter);
}

/* Windows-1252's bytes from 0x80. Left out are those that are rare in it, and are common letters in
 * the code pages of DOS, the old Macintosh or eastern Europe. */
static uint32_t windows_letter(unsigned char byte)
{
    static const uint_least16_t signs[0x40] = {
        0x20ac, 0,      0,      0,      0x201e, 0x2026, 0,      0,      /* 0x80 */
        0,      0,      0,      0,      0,      0,      0,      0,      /* 0x88 */
        0,      0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014, /* 0x90 */
        0,      0x2122, 0,      0,      0x0153, 0,      0,      0,      /* 0x98 */
        0xa0,   0xa1,   0,      0xa3,   0,      0,      0,      0xa7,   /* 0xa0 */
        0,      0xa9,   0xaa,   0xab,   0,      0xad,   0xae,   0,      /* 0xa8 */
        0xb0,   0xb1,   0xb2,   0,      0xb4,   0xb5,   0,      0xb7,   /* 0xb0 */
        0,      0,      0xba,   0xbb,   0xbc,   0xbd,   0xbe,   0xbf,   /* 0xb8 */
    };
    if (byte < 0x80 || byte >= 0xc0)
        return byte;
    return signs[byte - 0x80] ? signs[byte - 0x80] : BROKEN;
}

/* No part of it is UTF-8, and it reads as a western language does. Three accented letters running
 * are more likely Russian or Greek. */
static bool is_windows_1252(const struct source *source)
{
    int running = 0;
    for (const unsigned char *at = source->at; at < source->end; at++) {
        uint32_t letter;
        running = *at >= 0xc0 ? running + 1 : 0;
        if (*at >= 0x80 && (running == 3 || windows_letter(*at) == BROKEN ||
                            decode_within(at, source->end, &letter)))
            return false;
    }
    return true;
}

static uint32_t take_unit(struct source *source)
{
    if ((size_t)(source->end - source->at) < source->width)
        return BROKEN;
    source->at += source->width;
    return unit_at(source, source->at - source->width);
}

static uint32_t take_letter(struct source *source)
{
    if (source->windows || (source->width == 1 && *source->at < 0x80))
        return windows_letter(*source->at++);
    uint32_t letter;
    if (source->width == 1) {
        size_t size = decode_within(source->at, source->end, &letter);
        source->at += size;
        return size ? letter : BROKEN;
    }
    letter = take_unit(source);
    if (letter < 0xd800 || letter >= 0xe000)
        return letter;
    letter = source->width == 2 ? am_join_halves(letter, take_unit(source)) : 0;
    return letter ? letter : BROKEN;
}

static bool ends_line(uint32_t letter)
{
    return letter == '\n' || letter == '\r' || letter == '\f' || letter == '\v' || letter == 0x85 ||
           letter == 0x2028 || letter == 0x2029;
}

static am_status check_letter(uint32_t letter, size_t width, am_error *error)
{
    if (letter > LAST_LETTER && width == 1)
        return AM_FAIL(error, AM_BAD_FILE,
                       "this letter is not UTF-8, and its code page is ambiguous: save the file as "
                       "UTF-8 text");
    if (letter > LAST_LETTER)
        return AM_FAIL(error, AM_BAD_FILE, "the UTF-%d is broken here: save the file as UTF-8 text",
                       8 * (int)width);
    if ((letter < ' ' && letter != '\t') || (letter >= 0x7f && letter < 0xa0) || letter == 0xfffe ||
        letter == 0xffff)
        return AM_FAIL(error, AM_BAD_FILE,
                       "the control character U+%04X is here: save the file as plain UTF-8 text",
                       (unsigned)letter);
    return AM_OK;
}

am_status am_decode_file(const char *data, size_t size, struct text *text, am_error *error)
{
    struct source source = source_of((const unsigned char *)data, size);
    struct node place = {.line = 1, .column = 1};
    drop_padding(&source);
    source.windows = source.width == 1 && is_windows_1252(&source);

    am_text_add(text, "");
    for (uint32_t before = 0, letter; source.at < source.end; before = letter) {
        char bytes[LONGEST_LETTER];
        letter = take_letter(&source);
        if (letter == '\n' && before == '\r')
            continue;
        if (ends_line(letter)) {
            am_text_add(text, "\n");
            place = (struct node){.line = place.line + 1, .column = 1};
            continue;
        }
        AM_TRY_AT(&place, check_letter(letter, source.width, error));
        if (am_seen_letter(letter)) {
            am_text_put(text, bytes, am_encode_letter(bytes, am_seen_letter(letter)));
            place.column++;
        }
    }
    if (text->cut)
        return AM_OUT_OF_MEMORY(error);
    place = (struct node){.line = 1, .column = 1};
    if (strncmp(text->data, "{\\rtf", 5) == 0)
        return AM_FAULT_AT(&place, "this is rich text (RTF): save the file as plain UTF-8 text");
    return AM_OK;
}

am_status am_transcode_file(const char **data, size_t *size, struct text *text, am_error *error)
{
    static const char mark[] = "\xef\xbb\xbf";
    struct source source = source_of((const unsigned char *)*data, *size);
    if (source.width > 1) {
        while (source.at < source.end) {
            char bytes[LONGEST_LETTER];
            uint32_t letter = take_letter(&source);
            if (letter > LAST_LETTER)
                return check_letter(letter, source.width, error);
            am_text_put(text, bytes, am_encode_letter(bytes, letter));
        }
        if (text->cut)
            return AM_OUT_OF_MEMORY(error);
        *data = text->data;
        *size = text->used;
    }
    if (*size >= strlen(mark) && memcmp(*data, mark, strlen(mark)) == 0) {
        *data += strlen(mark);
        *size -= strlen(mark);
    }
    return AM_OK;
}
