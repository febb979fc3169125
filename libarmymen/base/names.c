/* The names that users give to things. Clones of a game share them until either adds one. */
#include "base/names.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 4 * AM_MAX_PIECES * AM_NAME_SIZE };

struct names *am_names_share(struct names *names)
{
    if (names)
        atomic_fetch_add(&names->users, 1);
    return names;
}

void am_names_release(struct names *names)
{
    if (names && atomic_fetch_sub(&names->users, 1) == 1)
        free(names);
}

am_status am_names_add(struct names **names, const char *what, const char *name, size_t size,
                       uint32_t *offset, am_error *error)
{
    AM_TRY(am_check_name(what, name, size, error));
    if (!*name) {
        *offset = 0;
        return AM_OK;
    }
    struct names *old = *names;
    uint32_t used = old ? old->used : 1, needed = used + (uint32_t)strlen(name) + 1;
    if (needed > MOST_BYTES)
        return AM_FAIL(error, AM_LIMIT, "a game's names take at most %d bytes", MOST_BYTES);
    if (!old || needed > old->capacity || atomic_load(&old->users) > 1) {
        struct names *own = am_allocate(sizeof *own + 2 * (size_t)needed, error);
        if (!own)
            return AM_NO_MEMORY;
        atomic_init(&own->users, 1);
        own->capacity = 2 * needed;
        if (old)
            memcpy(own->text, old->text, used);
        am_names_release(old);
        *names = own;
    }
    memcpy((*names)->text + used, name, needed - used);
    (*names)->used = needed;
    *offset = used;
    return AM_OK;
}
