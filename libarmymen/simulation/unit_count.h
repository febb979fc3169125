/* Giving a side in a scenario just so many units of one type. */
#ifndef SIMULATION_UNIT_COUNT_H
#define SIMULATION_UNIT_COUNT_H

#include "position/game.h"
#include "simulation/edit.h"

struct unit_count {
    am_id side;
    struct model model; /* in any pose */
    uint32_t count;
};

uint32_t am_units_counted(const am_game *game, const struct unit_count *wanted);

/* Strikes the last of them out of a side's map, until no more than the count are left. */
void am_strike_out(struct editor *editor, struct node *side, const am_rules *rules,
                   const struct unit_count *wanted);

/* Makes up the count, with a twin of each that is there in turn, standing behind him. */
am_status am_add_twins(am_game *game, const struct unit_count *wanted, am_error *error);

#endif
