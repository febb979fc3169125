/* A side's forces in a scenario: its groups, their units, and their passengers. */
#ifndef IO_FORCES_H
#define IO_FORCES_H

#include "io/tasks.h"

/* Whether a unit or a group has a key of that name, so that no trait can. */
bool am_is_key_of_forces(const char *word);

/* The units of the groups get their ids first. */
am_status am_read_forces(am_game *game, am_id side, const struct node *groups,
                         const struct node *units, struct noted_tasks *tasks, am_error *error);

#endif
