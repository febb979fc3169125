/* Giving and reading tasks. Sides and pieces hold them; a group's is dealt out to its pieces. */
#include "position/tasks.h"

#include "base/sized.h"
#include "position/callbacks.h"
#include "position/ids.h"
#include "position/labels.h"

const char *const am_task_kinds[] = {"none", "stay", "defend", "take", "guard", NULL};

am_id am_side_of_holder(const am_game *game, am_holder holder, am_id id, am_error *error)
{
    if (holder == AM_OF_SIDE)
        return am_check_side(game, id, error) ? 0 : id;
    if (holder == AM_OF_GROUP)
        return am_check_group(game, id, error) ? 0 : am_group_of(game, id)->side;
    if (holder == AM_OF_PIECE)
        return am_check_piece(game, id, error) ? 0 : am_piece_of(game, id)->side;
    (void)AM_FAIL(error, AM_BAD_ARGUMENT, "only a side, a group or a unit has a task");
    return 0;
}

static am_status check_ward(const am_game *game, am_id side, am_id guard, am_id ward,
                            am_error *error)
{
    AM_TRY(am_check_piece(game, ward, error));
    if (ward == guard)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s cannot guard itself", am_label(game, ward).text);
    if (am_piece_of(game, ward)->side != side)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s can guard only its own units, and not %s",
                       am_side_name(game, side), am_label(game, ward).text);
    return AM_OK;
}

static bool is_member(const am_game *game, am_id piece, am_id group)
{
    return am_piece_of(game, piece)->group == group && !am_piece_of(game, piece)->is_object;
}

am_status am_assign_task(am_game *game, am_holder holder, am_id id, enum task_kind kind,
                         am_id object, am_error *error)
{
    struct task task = {(uint16_t)kind, (uint16_t)object};
    am_id side = am_side_of_holder(game, holder, id, error);
    if (!side)
        return AM_BAD_ARGUMENT;
    if (am_is_about_area(task))
        AM_TRY(am_check_terrain(game, object, error));
    else if (kind == GUARD_PIECE)
        AM_TRY(check_ward(game, side, holder == AM_OF_PIECE ? id : 0, object, error));
    else if (object)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the task %s names nothing", am_task_kinds[kind]);

    if (holder == AM_OF_SIDE)
        am_side_of(game, id)->task = task;
    else if (holder == AM_OF_PIECE)
        am_piece_of(game, id)->task = task;
    else
        for (am_id piece = 1; piece <= game->state->piece_count; piece++)
            if (is_member(game, piece, id) && piece != am_ward_of(task))
                am_piece_of(game, piece)->task = task;
    return AM_OK;
}

am_status am_game_set_task(am_game *game, am_holder holder, am_id id, const am_task *task,
                           am_error *error)
{
    am_task given;
    uint32_t kind = NO_TASK;
    AM_TRY(am_check_changeable(game, error));
    AM_TRY(AM_READ(&given, task, error));
    AM_TRY(AM_ENDED(given.kind, error));
    if (*given.kind)
        AM_TRY(am_find_word(am_words("task", am_task_kinds), given.kind, &kind, error));

    bool of_area = am_is_about_area((struct task){(uint16_t)kind}), of_piece = kind == GUARD_PIECE;
    if (of_area != (given.area != 0) || of_piece != (given.piece != 0))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the task %s takes %s", am_task_kinds[kind],
                       of_area    ? "an area and no unit"
                       : of_piece ? "a unit and no area"
                                  : "no area and no unit");
    return am_assign_task(game, holder, id, (enum task_kind)kind,
                          of_area ? given.area : given.piece, error);
}

/* The one that all its pieces follow, but for the lost and any that the rest guard. */
static struct task task_of_group(const am_game *game, am_id group)
{
    struct task shared = {NO_TASK};
    for (am_id id = 1; id <= game->state->piece_count && !am_ward_of(shared); id++)
        if (is_member(game, id, group) && !am_is_lost(am_piece_of(game, id)))
            shared = am_task_of(game, id);
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        struct task task = am_task_of(game, id);
        if (is_member(game, id, group) && !am_is_lost(am_piece_of(game, id)) &&
            id != am_ward_of(shared) && memcmp(&task, &shared, sizeof task) != 0)
            return (struct task){NO_TASK};
    }
    return shared;
}

am_status am_game_task(const am_game *game, am_holder holder, am_id id, am_task *task,
                       am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    if (!am_side_of_holder(game, holder, id, error))
        return AM_BAD_ARGUMENT;
    struct task own = holder == AM_OF_SIDE    ? am_side_of(game, id)->task
                      : holder == AM_OF_GROUP ? task_of_group(game, id)
                                              : am_task_of(game, id);
    if (!am_is_in_force(game, own))
        own = (struct task){NO_TASK};
    am_task made = {sizeof made, .piece = am_ward_of(own),
                    .area = am_is_about_area(own) ? own.object : 0};
    AM_COPY(made.kind, am_task_kinds[own.kind]);
    return AM_WRITE(task, &made, error);
}

static struct task as_it_was(const am_game *past, struct task task)
{
    return am_can_hold(past, task) ? task : (struct task){NO_TASK};
}

void am_keep_tasks(am_game *past, const am_game *game)
{
    for (am_id side = 1; side <= game->state->side_count; side++)
        am_side_of(past, side)->task = as_it_was(past, am_side_of(game, side)->task);
    for (am_id id = 1; id <= past->state->piece_count && id <= game->state->piece_count; id++)
        am_piece_of(past, id)->task = as_it_was(past, am_piece_of(game, id)->task);
}
