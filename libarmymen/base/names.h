/* The names that users give to things. Clones of a game share them until either adds one. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include "base/words.h"

#include <stdatomic.h>

/* A name is known by its offset, and offset 0 is the empty name. NULL holds only that. */
struct names {
    atomic_uint users;
    uint32_t used, capacity;
    char text[];
};

static inline const char *am_name_at(const struct names *names, uint32_t offset)
{
    return offset ? names->text + offset : "";
}

struct names *am_names_share(struct names *names);
void am_names_release(struct names *names);

/* Checks the name as am_check_name() does. May replace *names. */
am_status am_names_add(struct names **names, const char *what, const char *name, size_t size,
                       uint32_t *offset, am_error *error);

#endif
