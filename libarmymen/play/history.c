/* All that has been done in a game: enough to do it again, from a copy of where it began. */
#include "play/history.h"

#include "position/callbacks.h"

#include <armymen/event.h>

#include <stdlib.h>

struct stored_entry {
    struct entry_inputs inputs;
    uint64_t first_event;
    size_t end; /* of its packed bytes, which begin where the last entry's end */
};

void am_inputs_release(struct entry_inputs *inputs)
{
    free(inputs->tape.faces);
    free(inputs->answers.all);
    free(inputs->placings);
}

static void forget_from(struct history *history, size_t index)
{
    while (history->count > index)
        am_inputs_release(&history->entries[--history->count].inputs);
    while (history->checkpoint_count &&
           history->checkpoints[history->checkpoint_count - 1].entries > index)
        am_game_free(history->checkpoints[--history->checkpoint_count].game);
    if (history->placed > index)
        history->placed = 0;
    if (history->entries_kept > index)
        history->entries_kept = index;
}

void am_free_history(struct history *history)
{
    if (!history)
        return;
    forget_from(history, 0);
    if (history->kept)
        history->free_kept(history->kept);
    am_game_free(history->origin);
    am_game_free(history->before_placing);
    free(history->checkpoints);
    free(history->entries);
    free(history->packed);
    free(history);
}

static size_t start_of(const struct history *history, size_t index)
{
    return index ? history->entries[index - 1].end : 0;
}

struct checkpoint am_checkpoint_before(const struct history *history, size_t entries)
{
    size_t count = history->checkpoint_count;
    while (count && history->checkpoints[count - 1].entries > entries)
        count--;
    return count ? history->checkpoints[count - 1] : (struct checkpoint){history->origin};
}

/* They lie farther apart in a larger game, so they take about as much memory as the events do. */
static am_status add_checkpoint_if_due(struct history *history, const am_game *game,
                                       am_error *error)
{
    enum { LEAST_GAP = 64, PIECES_AN_ENTRY = 4 };
    size_t gap = LEAST_GAP + game->state->piece_count / PIECES_AN_ENTRY;
    if (history->done < am_checkpoint_before(history, SIZE_MAX).entries + gap)
        return AM_OK;
    AM_TRY(am_reserve(&history->checkpoints, &history->checkpoint_capacity,
                      history->checkpoint_count + 1, sizeof *history->checkpoints, error));
    am_game *copy = am_game_clone(game, error);
    if (!copy)
        return AM_NO_MEMORY;
    history->checkpoints[history->checkpoint_count++] = (struct checkpoint){copy, history->done};
    return AM_OK;
}

am_status am_history_reserve(am_game *game, am_error *error)
{
    if (!game->history && !(game->history = am_allocate(sizeof *game->history, error)))
        return AM_NO_MEMORY;
    struct history *history = game->history;
    game->free_history = am_free_history;
    if (!history->count) {
        am_game_free(
            history->origin); /* a first entry that failed leaves one, and set-up may go on */
        if (!(history->origin = am_game_clone(game, error)))
            return AM_NO_MEMORY;
    }
    AM_TRY(add_checkpoint_if_due(history, game, error));
    AM_TRY(am_reserve(&history->entries, &history->capacity, history->done + 1,
                      sizeof *history->entries, error));
    return am_reserve(&history->packed, &history->room,
                      start_of(history, history->done) + sizeof(struct history_entry), 1, error);
}

static size_t pack_umpire_action(const struct umpire_action *umpire, char *packed)
{
    size_t size = sizeof *umpire;
    memcpy(packed, umpire, size);
    while (size && !packed[size - 1])
        size--;
    return size;
}

static bool begins_step(const struct entry_inputs *inputs)
{
    return inputs->kind != THE_START && !inputs->follows;
}

void am_history_add(struct history *history, struct history_entry *entry, uint64_t first_event)
{
    forget_from(history, history->done);
    size_t start = start_of(history, history->done);
    size_t size = entry->inputs.kind == AN_ORDER
                      ? am_pack_order(&entry->order, history->packed + start)
                  : entry->inputs.kind == BY_THE_UMPIRE
                      ? pack_umpire_action(&entry->umpire, history->packed + start)
                      : 0;
    history->entries[history->count++] =
        (struct stored_entry){entry->inputs, first_event, start + size};
    history->done = history->count;
    history->steps = history->steps_done += begins_step(&entry->inputs);
    entry->inputs = (struct entry_inputs){0};
}

void am_history_read(const struct history *history, size_t index, struct history_entry *entry)
{
    const char *packed = history->packed + start_of(history, index);
    size_t size = history->entries[index].end - start_of(history, index);
    memset(entry, 0, sizeof *entry);
    entry->inputs = history->entries[index].inputs;
    if (entry->inputs.kind == AN_ORDER)
        am_unpack_order(&entry->order, packed, size);
    else
        memcpy(&entry->umpire, packed, size);
}

size_t am_entries_in(const struct history *history, uint32_t steps)
{
    size_t index = history->done;
    uint32_t passed = history->steps_done;
    while (passed > steps)
        passed -= begins_step(&history->entries[--index].inputs);
    for (; index < history->count && passed + begins_step(&history->entries[index].inputs) <= steps;
         index++)
        passed += begins_step(&history->entries[index].inputs);
    return index;
}

uint64_t *am_first_event_of(const struct history *history, size_t index)
{
    return &history->entries[index].first_event;
}

void am_game_clear_events(am_game *game)
{
    if (am_check_idle(game, NULL) == AM_OK) {
        game->log.cleared += game->log.count;
        game->log.count = game->log.used = 0;
    }
}

void am_game_record_events(am_game *game, bool record)
{
    if (am_check_idle(game, NULL))
        return;
    game->log.recording = record;
    if (!record) {
        am_free_history(game->history);
        game->history = NULL;
    }
}

am_status am_check_history_readable(const am_game *game, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    if (game->calling.depth)
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "of the callbacks, only an observer can read the history or the log");
    if (!game->log.recording || game->log.on_loan)
        return AM_REFUSE(error, NULL, "a game that records no events keeps no log");
    return AM_OK;
}
