/* Tasks: what a scenario tells the bots to do with a side, a group or a unit. */
#ifndef POSITION_TASKS_H
#define POSITION_TASKS_H

#include "position/game.h"

#include <armymen/looks.h>

extern const char *const am_task_kinds[];

static inline bool am_is_about_area(struct task task)
{
    return task.kind == DEFEND_AREA || task.kind == TAKE_AREA;
}

static inline am_id am_ward_of(struct task task)
{
    return task.kind == GUARD_PIECE ? task.object : 0;
}

/* Whether the game has what the task names. */
static inline bool am_can_hold(const am_game *game, struct task task)
{
    return task.object <= (am_is_about_area(task) ? game->field->count : game->state->piece_count);
}

/* A task lapses when its terrain is removed or its ward is lost. It is kept, for an undo. */
static inline bool am_is_in_force(const am_game *game, struct task task)
{
    return am_is_about_area(task) ? !am_terrain_of(game->field, task.object)->removed
           : am_ward_of(task)     ? !am_is_lost(am_piece_of(game, task.object))
                                  : task.kind != NO_TASK;
}

/* Its own, or else its side's. It is in force or none, and never to guard itself. */
static inline struct task am_task_of(const am_game *game, am_id id)
{
    const struct piece *piece = am_piece_of(game, id);
    struct task task =
        am_is_in_force(game, piece->task) ? piece->task : am_side_of(game, piece->side)->task;
    return am_is_in_force(game, task) && am_ward_of(task) != id ? task : (struct task){NO_TASK};
}

/* The side that the holder is, or belongs to; or 0 if there is no such holder. */
am_id am_side_of_holder(const am_game *game, am_holder holder, am_id id, am_error *error);

/* Checks the ids. The task may have lapsed, as one in a save can have. */
am_status am_assign_task(am_game *game, am_holder holder, am_id id, enum task_kind kind,
                         am_id object, am_error *error);

/* Gives an earlier position the game's tasks, but for those that name what it lacks. */
void am_keep_tasks(am_game *past, const am_game *game);

#endif
