/* Tasks in files: by name in a scenario or a roster, and by id in a save or a log. */
#include "io/tasks.h"

#include <armymen/query.h>

struct noted_task {
    am_holder holder;
    am_id id;
    const struct node *node;
};

am_status am_note_task(struct noted_tasks *tasks, am_holder holder, am_id id,
                       const struct node *node, am_error *error)
{
    if (!node)
        return AM_OK;
    AM_TRY(am_reserve(&tasks->all, &tasks->capacity, tasks->count + 1, sizeof *tasks->all, error));
    tasks->all[tasks->count++] = (struct noted_task){holder, id, node};
    return AM_OK;
}

static am_status refuse_form(const struct node *node, am_error *error)
{
    return AM_FAULT_AT(node, "a task is one of {defend: NAME}, {take: NAME}, {guard: NAME}, "
                             "stay or none");
}

/* Gives the name that it has, if its kind has one. */
static am_status read_form(const struct node *node, uint32_t *kind, const struct node **name,
                           am_error *error)
{
    if (node->kind == SCALAR)
        return am_find_word(am_words("task", am_task_kinds), node->text, kind, NULL) || *kind > STAY
                   ? refuse_form(node, error)
                   : AM_OK;
    if (node->kind != MAP || (node->first && node->first->kind == SCALAR &&
                              am_same_word(node->first->text, am_task_kinds[STAY])))
        return refuse_form(node, error);

    struct entries entries;
    AM_TRY(am_read_entries(node, "a task", am_task_kinds + DEFEND_AREA, NULL, &entries, error));
    for (uint32_t key = 0; entries.keys[key]; key++) {
        if (!entries.values[key])
            continue;
        if (*name)
            return refuse_form(node, error);
        *name = entries.values[key];
        *kind = DEFEND_AREA + key;
    }
    return *name ? am_expect(*name, SCALAR, "a name", error) : refuse_form(node, error);
}

/* Each side may have its own Lieutenant. Anything else is left to the usual search, to explain. */
static am_id find_ward(const am_game *game, am_id side, const char *name, am_error *error)
{
    am_id found = 0, count = 0;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (piece->side == side && piece->name &&
            am_same_word(am_name_at(game->names, piece->name), name)) {
            found = id;
            count++;
        }
    }
    return count == 1 ? found : am_game_find_piece(game, name, error);
}

static am_status read_task(const am_game *game, const struct noted_task *noted, uint32_t *kind,
                           am_id *object, am_error *error)
{
    const struct node *name = NULL;
    am_id side = am_side_of_holder(game, noted->holder, noted->id, error);
    *object = 0;
    AM_TRY(read_form(noted->node, kind, &name, error));
    if (!name)
        return AM_OK;
    *object = *kind == GUARD_PIECE ? find_ward(game, side, name->text, error)
                                   : am_game_find_terrain(game, name->text, error);
    return *object ? AM_OK : am_blame(name, error->status, error);
}

am_status am_give_noted_tasks(am_game *game, const struct noted_tasks *tasks, am_error *error)
{
    uint32_t kind = NO_TASK;
    am_id object = 0;
    for (size_t i = 0; i < tasks->count; i++) {
        const struct noted_task *noted = &tasks->all[i];
        if (!i || noted->node != noted[-1].node) /* the men of one entry share the search */
            AM_TRY(read_task(game, noted, &kind, &object, error));
        AM_TRY_AT(noted->node, am_assign_task(game, noted->holder, noted->id, (enum task_kind)kind,
                                              object, error));
    }
    return AM_OK;
}

static void put_task(struct nest *list, const char *holder, am_id id, struct task task)
{
    struct nest item = am_map_in(list, NULL);
    am_put_integer(&item, holder, id);
    am_put_name(&item, "kind", am_task_kinds[task.kind]);
    am_put_integer(&item, "object", task.object);
    am_end(&item);
}

void am_put_tasks(struct nest *file, const am_game *game, const am_game *origin)
{
    struct nest list = am_list_in(file, "tasks");
    for (am_id id = 1; id <= game->state->side_count; id++) {
        struct task task = am_side_of(game, id)->task;
        if (task.kind && !(origin && am_can_hold(origin, task)))
            put_task(&list, "side", id, task);
    }
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        struct task task = am_piece_of(game, id)->task;
        if (task.kind && !(origin && id <= origin->state->piece_count && am_can_hold(origin, task)))
            put_task(&list, "piece", id, task);
    }
    am_end(&list);
}

am_status am_read_tasks(am_game *game, const struct node *list, am_error *error)
{
    enum { SIDE, PIECE, KIND, OBJECT };
    AM_TRY(am_expect(list, LIST, "tasks", error));
    for (const struct node *map = am_first_child(list); map; map = map->next) {
        struct entries entries;
        int32_t id = 0, object = 0;
        uint32_t kind = NO_TASK;
        AM_TRY(am_read_entries(map, "a task", AM_WORDS("side", "piece", "kind", "object"), NULL,
                               &entries, error));
        const struct node *const *given = entries.values;
        if (!given[SIDE] == !given[PIECE])
            return AM_FAULT_AT(map, "a task has either a side or a piece");
        AM_TRY(am_require(&entries, KIND, error));
        AM_TRY(am_read_integer(given[given[SIDE] ? SIDE : PIECE], "an id", 1, AM_MAX_PIECES, &id,
                               error));
        AM_TRY(am_read_word(given[KIND], am_words("task", am_task_kinds), &kind, error));
        AM_TRY(am_read_integer(given[OBJECT], "object", 1, AM_MAX_PIECES, &object, error));
        AM_TRY_AT(map, am_assign_task(game, given[SIDE] ? AM_OF_SIDE : AM_OF_PIECE, (am_id)id,
                                      (enum task_kind)kind, (am_id)object, error));
    }
    return AM_OK;
}
