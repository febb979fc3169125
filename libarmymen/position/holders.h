/* Finding a piece of a ruleset's state by its holder and its name. */
#ifndef POSITION_HOLDERS_H
#define POSITION_HOLDERS_H

#include "position/game.h"

#include <armymen/looks.h>

struct holding {
    enum holder holder;
    am_id id;
    void *memory;
    const struct property *property;
};

/* Leaves the property NULL. */
am_status am_find_holder(const am_game *game, am_holder holder, am_id id, struct holding *held,
                         am_error *error);
am_status am_find_state(const am_game *game, am_holder holder, am_id id, const char *name,
                        struct holding *held, am_error *error);

#endif
