/* Writing SVG as stencils. Attributes have single quotes, which JSON need not escape. */
#include "present/picture/stencils.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

am_status am_prepare_stencils(struct stencils *stencils, size_t things, am_error *error)
{
    /* A thing has at most four of its own, before and after; and the molds are shared. */
    stencils->room = 12 * things + 256;
    stencils->known = calloc(stencils->room, sizeof *stencils->known);
    return stencils->known ? AM_OK : AM_OUT_OF_MEMORY(error);
}

bool am_wants_stencil(struct stencils *stencils, const char *key, struct stencil *stencil)
{
    struct text digested = {0};
    am_text_add(&digested, key);
    uint64_t digest = ((digested.digest ^ digested.digest >> 32) & 0xffffffffffU) | 1;
    snprintf(stencil->id, sizeof stencil->id, "am%010llx", (unsigned long long)digest);

    size_t slot = (size_t)(digest / 2 % stencils->room);
    while (stencils->known[slot] && stencils->known[slot] != digest)
        slot = (slot + 1) % stencils->room;
    bool is_new = !stencils->known[slot];
    stencils->known[slot] = digest;
    return is_new && !stencils->muted;
}

void am_write_stencil(struct stencils *stencils, struct stencil stencil, const char *element,
                      const char *rest)
{
    char markup[STENCIL_SIZE + 64];
    snprintf(markup, sizeof markup, "<%s id='%s'%s</%s>", element, stencil.id, rest, element);
    if (stencils->map)
        am_put_text(stencils->map, stencil.id, markup);
    else
        am_text_add(stencils->defs, markup);
}

struct stencil am_cut_stencil(struct stencils *stencils, const char *element, const char *rest)
{
    struct stencil stencil;
    if (am_wants_stencil(stencils, rest, &stencil))
        am_write_stencil(stencils, stencil, element, rest);
    return stencil;
}

void am_use_stencil(struct text *text, struct stencil stencil, const char *transform)
{
    am_text_format(text, *transform ? "<use href='#%s' transform='" : "<use href='#%s", stencil.id);
    am_text_add(text, transform);
    am_text_add(text, "'/>");
}

void am_add_escaped(struct text *text, const char *words)
{
    for (const char *at = words; *at; at++) {
        if (strchr("<>&'\"", *at)) {
            am_text_format(text, "&#%d;", *at);
        } else if (strncmp(at, "\xef\xbf\xbe", 3) == 0 || strncmp(at, "\xef\xbf\xbf", 3) == 0) {
            am_text_add(text, "\xef\xbf\xbd"); /* XML cannot hold those two, even escaped. */
            at += 2;
        } else {
            am_text_put(text, at, 1);
        }
    }
}

struct phrase am_decimal(double number, int places)
{
    struct phrase phrase;
    long long unit = places > 2 ? 10000 : 100, whole = llround(number * (double)unit);
    int end = snprintf(phrase.text, sizeof phrase.text, "%s%lld.%0*lld", whole < 0 ? "-" : "",
                       llabs(whole) / unit, places, llabs(whole) % unit);
    while (phrase.text[end - 1] == '0')
        end--;
    phrase.text[end - (phrase.text[end - 1] == '.')] = '\0';
    return phrase;
}

static bool is_letter(char letter)
{
    return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z';
}

bool am_next_word(const char **at, char word[AM_WORD_SIZE])
{
    size_t size = 0;
    while (**at && !is_letter(**at))
        ++*at;
    for (; is_letter(**at); ++*at)
        if (size + 1 < AM_WORD_SIZE)
            word[size++] = (char)(**at | 0x20);
    word[size] = '\0';
    return size > 0;
}
