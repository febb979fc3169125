/* Tasks in files: by name in a scenario or a roster, and by id in a save or a log. */
#ifndef IO_TASKS_H
#define IO_TASKS_H

#include "io/reader.h"
#include "io/writer.h"
#include "position/tasks.h"

/* A task may name a unit that is listed later, so all are noted first and given last. */
struct noted_tasks {
    struct noted_task *all; /* the caller's to free */
    size_t count, capacity;
};

/* The node may be NULL. */
am_status am_note_task(struct noted_tasks *tasks, am_holder holder, am_id id,
                       const struct node *node, am_error *error);

/* In the order of noting, so that a unit's own replaces its group's. */
am_status am_give_noted_tasks(am_game *game, const struct noted_tasks *tasks, am_error *error);

/* The key "tasks", if there are any. With an origin, only those that it is too early to hold. */
void am_put_tasks(struct nest *file, const am_game *game, const am_game *origin);
am_status am_read_tasks(am_game *game, const struct node *list, am_error *error);

#endif
