/* Tasks: what a scenario tells the bots to do with a side, a group or a unit. */
#ifndef POSITION_TASKS_H
#define POSITION_TASKS_H

#include "position/game.h"

/* Its own, or else its side's. */
static inline struct task am_task_of(const am_game *game, am_id id)
{
    const struct piece *piece = am_piece_of(game, id);
    return piece->task.kind ? piece->task : am_side_of(game, piece->side)->task;
}

#endif
