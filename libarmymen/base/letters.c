/* The letters of UTF-8 text, as a reader sees them and not as an editor happened to store them. */
#include "base/letters.h"

#include "base/alphabets.h"

size_t am_decode_letter(const char *at, uint32_t *letter)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t code = *letter = (unsigned char)at[0];
    size_t size = 0;
    while (code & 0x80U >> size)
        size++;
    if (size == 0)
        return 1;
    if (size == 1 || size > LONGEST_LETTER)
        return 0;
    code &= 0x7fU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((at[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (at[i] & 0x3f);
    }
    if (code < least[size] || code > LAST_LETTER || (code >= 0xd800 && code < 0xe000))
        return 0;
    *letter = code;
    return size;
}

size_t am_encode_letter(char to[LONGEST_LETTER], uint32_t letter)
{
    static const uint32_t leads[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t size = letter < 0x80 ? 1 : letter < 0x800 ? 2 : letter < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, letter >>= 6)
        to[i] = (char)(0x80 | (letter & 0x3f));
    to[0] = (char)(leads[size] | letter);
    return size;
}

uint32_t am_join_halves(uint32_t high, uint32_t low)
{
    high -= 0xd800;
    low -= 0xdc00;
    return high < 0x400 && low < 0x400 ? 0x10000 + (high << 10) + low : 0;
}

/* The joiners, U+200C and U+200D, stay: they shape emoji and Persian. */
uint32_t am_seen_letter(uint32_t letter)
{
    switch (letter) {
    case 0x00a0: /* no-break spaces */
    case 0x202f:
    case 0x205f:
    case 0x3000: /* the space of Chinese and Japanese keyboards */
        return ' ';
    case 0x00ad: /* a soft hyphen */
    case 0x200b: /* spaces of no width */
    case 0x2060:
    case 0xfeff: /* a byte order mark */
    case 0x200e: /* marks of direction */
    case 0x200f:
        return 0;
    default:
        return letter >= 0x2000 && letter <= 0x200a ? ' ' : letter;
    }
}

static uint32_t take_seen(const char **at)
{
    uint32_t letter = 0;
    while (**at && !letter) {
        size_t size = am_decode_letter(*at, &letter);
        letter = size ? am_seen_letter(letter) : LAST_LETTER + letter;
        *at += size ? size : 1;
    }
    return letter;
}

uint32_t am_take_letter(const char **at)
{
    uint32_t letter = take_seen(at);
    for (const char *next = *at; *next & 0x80; *at = next) {
        uint32_t marked = am_with_accent(letter, take_seen(&next));
        if (!marked)
            break;
        letter = marked;
    }
    return letter;
}

uint32_t am_take_key(const char **at)
{
    uint32_t letter = am_take_letter(at);
    if ((letter >= 0x2010 && letter <= 0x2015) || letter == 0x2212)
        return '-';
    if ((letter >= 0x2018 && letter <= 0x201b) || letter == 0x2032 || letter == 0x00b4)
        return '\'';
    if ((letter >= 0x201c && letter <= 0x201f) || letter == 0x2033)
        return '"';
    return letter >= 0xff01 && letter <= 0xff5e ? letter - 0xff01 + '!' : letter;
}

void am_tidy_text(char *text)
{
    const char *from = text;
    for (uint32_t letter; (letter = am_take_letter(&from));)
        text += am_encode_letter(text, letter);
    *text = '\0';
}
