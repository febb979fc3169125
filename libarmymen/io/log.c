/* Writing a game's history as a replay. Play keeps no digests, so it is all done again. */
#include "io/log.h"

#include "base/interrupt.h"
#include "io/log_entries.h"
#include "io/save.h"
#include "io/tasks.h"
#include "play/play.h"
#include "position/callbacks.h"
#include "rules/conversions.h"

#include <armymen/history.h>
#include <stdlib.h>

/* Between these, only the digest is logged, which costs far less in a large game. */
enum { ENTRIES_A_HASH = 1000 };

static void end_line(struct nest *line)
{
    am_end(line);
    am_text_add(line->text, "\n");
}

void am_put_log_heading(struct text *text, const am_game *origin, bool running)
{
    struct nest line = {text, JSON_LINE}, save = am_map_in(&line, "game");
    am_put_integer(&line, AM_REPLAY_MARK, REPLAY_FORMAT);
    am_put_integer(&line, "revision", origin->rules->revision);
    am_put_true(&line, "running", running);
    am_put_save(&save, origin);
    am_end(&save);
    end_line(&line);
}

static void put_answers(struct nest *line, const struct answers *answers)
{
    struct nest list = am_list_in(line, "world");
    for (size_t i = 0; i < answers->count; i++) {
        const struct answer *answer = &answers->all[i];
        struct nest item = am_list_in(&list, NULL);
        int facts = FACTS;
        while (facts && !answer->facts[facts - 1])
            facts--;
        am_put_name(&item, NULL, am_questions[answer->kind]);
        am_text_add(
            am_begin(&item, NULL),
            am_property_text(&am_answer_properties[answer->kind], NULL, answer->value).text);
        for (int fact = 0; fact < facts; fact++)
            am_put_hundredths(&item, NULL,
                              fact == FLYING ? 100 * answer->facts[fact] : answer->facts[fact]);
        am_end(&item);
    }
    am_end(&list);
}

static struct phrase hash_of(const am_game *game)
{
    struct phrase hash;
    (void)am_game_hash(game, hash.text, sizeof hash.text, NULL);
    return hash;
}

am_status am_put_log_entry(struct text *text, struct log_writer *writer, const am_game *game,
                           am_error *error)
{
    am_game *past = writer->past;
    struct history_entry entry;
    struct phrase digest;
    AM_TRY(am_check_interrupt(error));
    am_history_read(game->history, writer->entries++, &entry);

    const struct entry_inputs *inputs = &entry.inputs;
    struct nest line = {text, JSON_LINE}, dice = am_list_in(&line, "dice");
    struct nest what = am_map_in(&line, inputs->kind == AN_ORDER ? "action" : "umpire");
    am_put_integer(&line, "n", (int64_t)writer->entries);
    am_put_true(&line, "start", inputs->kind == THE_START);
    if (inputs->kind == AN_ORDER)
        am_put_order(&what, past->rules, &entry.order);
    else if (inputs->kind == BY_THE_UMPIRE)
        am_put_umpire_action(&what, past, &entry.umpire);
    am_end(&what);
    am_put_true(&line, "follows", inputs->follows);

    AM_TRY(am_replay_entry(past, &entry, &writer->tape, error));
    AM_TRY(am_update_digest(&writer->digest, past, &digest, error));
    for (size_t i = 0; i < writer->tape.count; i++)
        am_put_integer(&dice, NULL, writer->tape.faces[i]);
    am_end(&dice);
    am_put_true(&line, "table_dice", inputs->table_dice && writer->tape.count);
    put_answers(&line, &inputs->answers);
    am_put_name(&line, "digest", digest.text);
    if (writer->entries % ENTRIES_A_HASH == 0)
        am_put_name(&line, "hash", hash_of(past).text);
    end_line(&line);
    return am_check_log_size(text->used, error);
}

/* The heading cannot hold the tasks that name pieces and terrain which came later. */
am_status am_put_log_ending(struct text *text, const struct log_writer *writer, const am_game *game,
                            am_error *error)
{
    struct nest line = {text, JSON_LINE};
    struct phrase hash = hash_of(game);
    if (strcmp(hash.text, hash_of(writer->past).text) != 0)
        return AM_FAIL(
            error, AM_DIFFERS,
            "the game does not come out the same again: one of its callbacks is not pure");
    am_text_add(am_begin(&line, "end"), am_whole((int64_t)writer->entries).text);
    am_put_name(&line, "hash", hash.text);
    am_put_tasks(&line, game, writer->entries ? game->history->origin : game);
    end_line(&line);
    return am_check_log_size(text->used, error);
}

am_status am_check_log_size(size_t size, am_error *error)
{
    return size > LARGEST_REPLAY
               ? AM_FAIL(error, AM_LIMIT, "a replay is at most %d MB", LARGEST_REPLAY >> 20)
               : AM_OK;
}

void am_log_writer_release(struct log_writer *writer)
{
    am_game_free(writer->past);
    am_digest_release(&writer->digest);
    free(writer->tape.faces);
}

static am_status put_history(struct text *text, struct log_writer *writer, const am_game *game,
                             am_error *error)
{
    am_put_log_heading(text, writer->past, false);
    while (writer->entries < am_entries_done(game))
        AM_TRY(am_put_log_entry(text, writer, game, error));
    return am_put_log_ending(text, writer, game, error);
}

char *am_game_log(const am_game *game, am_error *error)
{
    struct log_writer writer = {
        am_check_history_readable(game, error) ? NULL : am_game_as_it_was(game, 0, error)};
    if (!writer.past)
        return NULL;
    struct text text = {.grows = true};
    am_enter(game);
    am_status status = am_leave(game, put_history(&text, &writer, game, error), error);
    am_log_writer_release(&writer);
    if (status == AM_OK)
        return am_finish_text(&text, error);
    free(text.data);
    return NULL;
}
