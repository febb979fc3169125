/* A log that follows a game in a file. An update cuts off what was undone, and adds what is new. */
#include "io/file.h"
#include "io/log.h"
#include "play/play.h"
#include "position/callbacks.h"

#include <armymen/history.h>
#include <stdlib.h>

struct written_line {
    size_t end;
    uint64_t chain;
};

/* What the file was left with. */
struct kept_log {
    struct log_writer writer;
    uint64_t heading;           /* its digest */
    struct written_line *lines; /* the heading, and then each entry */
    size_t capacity;
    struct text ending;
};

static void free_kept(struct kept_log *kept)
{
    am_log_writer_release(&kept->writer);
    free(kept->lines);
    free(kept->ending.data);
    free(kept);
}

/* NULL unless the file is as it was left, and its heading still holds: that names the bots. */
static FILE *reopen(const struct kept_log *kept, const char *path, const struct text *heading)
{
    if (!kept->writer.past || kept->heading != heading->digest)
        return NULL;
    return am_reopen_file(path, kept->lines[kept->writer.entries].end + kept->ending.used,
                          (struct bytes){kept->ending.data, kept->ending.used});
}

static am_status wind_back(struct log_writer *writer, const am_game *game, size_t entries,
                           uint64_t chain, am_error *error)
{
    am_error cause = {.size = sizeof cause};
    am_log_writer_release(writer);
    *writer = (struct log_writer){am_game_as_it_was(game, entries, &cause), entries, {chain}};
    if (!writer->past)
        am_pass_on(&cause, error);
    return cause.status;
}

/* Adds all that follows the writer's entries to a text, which is to go at that offset. */
static am_status put_rest(struct text *text, size_t offset, struct kept_log *kept,
                          const am_game *game, am_error *error)
{
    struct log_writer *writer = &kept->writer;
    AM_TRY(am_reserve(&kept->lines, &kept->capacity, am_entries_done(game) + 1, sizeof *kept->lines,
                      error));
    for (;;) {
        kept->lines[writer->entries] =
            (struct written_line){offset + text->used, writer->digest.chain};
        if (writer->entries == am_entries_done(game))
            break;
        AM_TRY(am_put_log_entry(text, writer, game, error));
    }
    kept->ending.used = 0;
    AM_TRY(am_put_log_ending(&kept->ending, writer, game, error));
    if (!kept->ending.cut)
        am_text_put(text, kept->ending.data, kept->ending.used);
    if (text->cut || kept->ending.cut)
        return AM_OUT_OF_MEMORY(error);
    return am_callback_status(game, am_check_log_size(offset + text->used, error), error);
}

/* The text is the heading so far. */
static am_status write_whole(struct text *text, struct kept_log *kept, const am_game *game,
                             const char *path, am_error *error)
{
    kept->heading = text->digest;
    AM_TRY(wind_back(&kept->writer, game, 0, 0, error));
    AM_TRY(put_rest(text, 0, kept, game, error));
    return am_file_write(text->data, text->used, path, error);
}

static am_status write_changes(struct text *text, struct kept_log *kept, const am_game *game,
                               FILE *file, const char *path, am_error *error)
{
    const struct history *history = game->history;
    size_t same = history->entries_kept < history->done ? history->entries_kept : history->done;
    size_t offset = kept->lines[same].end;
    if (same < kept->writer.entries)
        AM_TRY(wind_back(&kept->writer, game, same, kept->lines[same].chain, error));
    text->used = 0;
    AM_TRY(put_rest(text, offset, kept, game, error));
    return am_replace_rest(file, path, offset, (struct bytes){text->data, text->used}, error);
}

static am_status update(struct kept_log *kept, const am_game *game, const char *path,
                        am_error *error)
{
    am_game *origin = am_game_as_it_was(game, 0, error);
    if (!origin)
        return AM_NO_MEMORY;
    struct text text = {.grows = true};
    am_put_log_heading(&text, origin, true);
    am_game_free(origin);

    FILE *file = reopen(kept, path, &text);
    am_status status = file ? write_changes(&text, kept, game, file, path, error)
                            : write_whole(&text, kept, game, path, error);
    if (file)
        fclose(file);
    free(text.data);
    return status;
}

am_status am_game_keep_log(am_game *game, const char *path, am_error *error)
{
    AM_TRY(am_check_history_readable(game, error));
    AM_TRY(AM_GIVEN(path, error));
    struct history *history = game->history;
    struct kept_log *kept =
        history && history->kept ? history->kept : am_allocate(sizeof *kept, error);
    if (!kept)
        return AM_NO_MEMORY;
    kept->ending.grows = true;
    am_enter(game);
    am_status status = am_leave(game, update(kept, game, path, error), error);

    /* After a failure, the file is next written whole. */
    if (!history || status != AM_OK) {
        free_kept(kept);
        kept = NULL;
    }
    if (history) {
        history->kept = kept;
        history->free_kept = free_kept;
        history->entries_kept = history->done;
    }
    return status;
}
