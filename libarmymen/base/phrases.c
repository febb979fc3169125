/* A script's words, kept for ever in a hash table that any thread may add to. */
#include "base/phrases.h"

#include "base/generator.h"
#include "base/words.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 1 << 15, MOST_PROBES = 64, UNTOLD = SLOTS };

static _Atomic(char *) slots[SLOTS];

/* What the slot holds afterwards, which is another thread's if that was quicker. */
static const char *fill(_Atomic(char *) *slot, const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = malloc(size), *theirs = NULL;
    if (!copy || atomic_compare_exchange_strong(slot, &theirs, memcpy(copy, text, size)))
        return copy;
    free(copy);
    return theirs;
}

phrase_id am_keep_phrase(const char *text)
{
    uint64_t key = 0;
    for (const char *at = text; *at; at++)
        key = am_stir(key, (unsigned char)*at);
    for (int i = 0; i < MOST_PROBES; i++, key++) {
        const char *kept = atomic_load(&slots[key % SLOTS]);
        if (!kept && !(kept = fill(&slots[key % SLOTS], text)))
            break;
        if (strcmp(kept, text) == 0)
            return (phrase_id)(key % SLOTS);
    }
    return UNTOLD;
}

const char *am_kept_phrase(phrase_id id)
{
    return id < SLOTS ? atomic_load(&slots[id]) : "untold";
}

am_status am_take_phrase(const char *what, const char *text, size_t size, const char **kept,
                         am_error *error)
{
    AM_TRY(text ? am_check_name(what, text, size, error) : AM_OK);
    *kept = text && *text ? am_kept_phrase(am_keep_phrase(text)) : NULL;
    return AM_OK;
}
