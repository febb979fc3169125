/* A script's own values, on a game or its pieces. Clones share them until either sets one. */
#ifndef POSITION_VALUES_H
#define POSITION_VALUES_H

#include "base/error.h"

#include <armymen/values.h>
#include <stdatomic.h>

struct datum {
    am_id holder; /* a piece, or 0 for the game */
    am_datum_type type;
    int64_t millionths; /* or for a truth, 0 or 1 */
    char name[AM_WORD_SIZE];
    char text[AM_TITLE_SIZE];
};

/* Sorted by holder, and then by name. NULL holds none. */
struct values {
    atomic_uint users;
    uint32_t count, capacity;
    struct datum all[];
};

struct values *am_values_share(struct values *values);
void am_values_release(struct values *values);

/* These give NULL if there is none. */
const struct datum *am_value_named(const struct values *values, am_id holder, const char *name);
const struct datum *am_value_at(const struct values *values, am_id holder, uint32_t index);

/* One of type AM_DATUM_NONE removes the value. May replace *values. */
am_status am_values_set(struct values **values, const struct datum *datum, am_error *error);

am_status am_take_datum(am_id holder, const am_datum *datum, struct datum *taken, am_error *error);

#endif
