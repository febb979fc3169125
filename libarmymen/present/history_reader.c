/* A game's past actions with their dice. Play keeps only supplied faces, so it is all done again.
 */
#include "base/interrupt.h"
#include "base/sized.h"
#include "play/play.h"
#include "position/callbacks.h"

#include <armymen/history.h>
#include <stdlib.h>

struct past_entry {
    am_entry about;
    size_t first_face;
    struct order order;
};

struct am_history {
    am_rules *rules; /* for the names, as it may outlive its game */
    struct tape faces;
    uint32_t count;
    struct past_entry entries[];
};

static am_status add_entry(am_history *history, am_game *past, const struct history_entry *entry,
                           struct tape *thrown, am_error *error)
{
    static const char *const kinds[] = {
        [THE_START] = "start", [AN_ORDER] = "action", [BY_THE_UMPIRE] = "umpire"};
    const struct entry_inputs *inputs = &entry->inputs;
    struct past_entry *own = &history->entries[history->count++];
    struct tape *faces = &history->faces;
    own->about = (am_entry){.turn = past->state->turn,
                            .side = past->state->side,
                            .follows = inputs->follows,
                            .kind = kinds[inputs->kind]};
    own->first_face = faces->count;
    if (inputs->kind == AN_ORDER)
        own->order = entry->order;

    AM_TRY(am_replay_entry(past, entry, thrown, error));
    own->about.face_count = (uint32_t)thrown->count;
    own->about.supplied = inputs->table_dice && thrown->count;
    AM_TRY(am_reserve(&faces->faces, &faces->capacity, faces->count + thrown->count,
                      sizeof *faces->faces, error));
    for (size_t i = 0; i < thrown->count; i++)
        faces->faces[faces->count++] = thrown->faces[i];
    return AM_OK;
}

static am_status add_entries(am_history *history, const am_game *game, am_game *past, size_t count,
                             am_error *error)
{
    struct tape thrown = {0};
    struct history_entry entry;
    am_status status = AM_OK;
    for (size_t i = 0; i < count && status == AM_OK; i++) {
        am_history_read(game->history, i, &entry);
        status = am_check_interrupt(error);
        status = status ? status : add_entry(history, past, &entry, &thrown, error);
    }
    free(thrown.faces);
    return status;
}

am_history *am_game_history(const am_game *game, am_error *error)
{
    am_game *past =
        am_check_history_readable(game, error) ? NULL : am_game_as_it_was(game, 0, error);
    size_t count = past ? am_entries_done(game) : 0;
    am_history *history =
        past ? am_allocate(sizeof *history + count * sizeof *history->entries, error) : NULL;
    if (history) {
        history->rules = am_rules_share(game->rules);
        am_enter(game);
        if (am_leave(game, add_entries(history, game, past, count, error), error)) {
            am_history_free(history);
            history = NULL;
        }
    }
    am_game_free(past);
    return history;
}

uint32_t am_history_count(const am_history *history)
{
    return history ? history->count : 0;
}

am_status am_history_get(const am_history *history, uint32_t index, am_entry *entry,
                         am_error *error)
{
    AM_TRY(AM_GIVEN(history, error));
    AM_TRY(am_check_index("entry", index, history->count, error));
    return AM_WRITE(entry, &history->entries[index].about, error);
}

am_status am_history_action(const am_history *history, uint32_t index, am_action *action,
                            am_error *error)
{
    AM_TRY(AM_SIZED(action, error));
    AM_TRY(AM_GIVEN(history, error));
    AM_TRY(am_check_index("entry", index, history->count, error));
    const struct past_entry *entry = &history->entries[index];
    if (!entry->order.verb)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "entry %u, \"%s\", is no side's action", index,
                       entry->about.kind);
    return am_give_action(history->rules, &entry->order, action, error);
}

int32_t am_history_face(const am_history *history, uint32_t index, uint32_t die)
{
    if (index >= am_history_count(history) || die >= history->entries[index].about.face_count)
        return 0;
    return history->faces.faces[history->entries[index].first_face + die];
}

void am_history_free(am_history *history)
{
    if (!history)
        return;
    am_rules_free(history->rules);
    free(history->faces.faces);
    free(history);
}
