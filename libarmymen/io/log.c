/* Writing a game's history as a replay. Play keeps no hashes, so they are found by doing it again.
 */
#include "base/interrupt.h"
#include "io/log_entries.h"
#include "io/save.h"
#include "io/tasks.h"
#include "play/play.h"
#include "position/callbacks.h"
#include "rules/conversions.h"

#include <armymen/history.h>
#include <stdlib.h>

static void end_line(struct nest *line)
{
    am_end(line);
    am_text_add(line->text, "\n");
}

static void put_heading(struct text *text, const am_game *origin)
{
    struct nest line = {text, JSON_LINE}, save = am_map_in(&line, "game");
    am_put_integer(&line, AM_REPLAY_MARK, REPLAY_FORMAT);
    am_put_integer(&line, "revision", origin->rules->revision);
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

static am_status put_entry(struct text *text, am_game *past, const struct history_entry *entry,
                           size_t number, struct tape *tape, am_error *error)
{
    const struct entry_inputs *inputs = &entry->inputs;
    struct nest line = {text, JSON_LINE}, dice = am_list_in(&line, "dice");
    struct nest what = am_map_in(&line, inputs->kind == AN_ORDER ? "action" : "umpire");
    char hash[AM_HASH_SIZE];
    am_put_integer(&line, "n", (int64_t)number);
    am_put_true(&line, "start", inputs->kind == THE_START);
    if (inputs->kind == AN_ORDER)
        am_put_order(&what, past->rules, &entry->order);
    else if (inputs->kind == BY_THE_UMPIRE)
        am_put_umpire_action(&what, past, &entry->umpire);
    am_end(&what);
    am_put_true(&line, "follows", inputs->follows);

    AM_TRY(am_replay_entry(past, entry, tape, error));
    AM_TRY(am_game_hash(past, hash, sizeof hash, error));
    for (size_t i = 0; i < tape->count; i++)
        am_put_integer(&dice, NULL, tape->faces[i]);
    am_end(&dice);
    am_put_true(&line, "table_dice", inputs->table_dice && tape->count);
    put_answers(&line, &inputs->answers);
    am_put_name(&line, "hash", hash);
    end_line(&line);
    if (text->used > LARGEST_REPLAY - AM_NAME_SIZE)
        return AM_FAIL(error, AM_LIMIT, "a replay is at most %d MB", LARGEST_REPLAY >> 20);
    return AM_OK;
}

/* The heading cannot hold the tasks that name pieces and terrain which came later. */
static void put_ending(struct text *text, const am_game *game, size_t entries)
{
    struct nest line = {text, JSON_LINE};
    am_text_format(am_begin(&line, "end"), "%lu", (unsigned long)entries);
    am_put_tasks(&line, game, entries ? game->history->origin : game);
    end_line(&line);
}

static am_status put_history(struct text *text, const am_game *game, am_game *past,
                             struct tape *tape, am_error *error)
{
    size_t entries = game->history ? game->history->done : 0;
    char hash[AM_HASH_SIZE], hash_again[AM_HASH_SIZE];
    struct history_entry entry;
    put_heading(text, past);
    for (size_t i = 0; i < entries; i++) {
        AM_TRY(am_check_interrupt(error));
        am_history_read(game->history, i, &entry);
        AM_TRY(put_entry(text, past, &entry, i + 1, tape, error));
    }
    put_ending(text, game, entries);

    AM_TRY(am_game_hash(game, hash, sizeof hash, error));
    AM_TRY(am_game_hash(past, hash_again, sizeof hash_again, error));
    if (strcmp(hash, hash_again) != 0)
        return AM_FAIL(
            error, AM_DIFFERS,
            "the game does not come out the same again: one of its callbacks is not pure");
    return AM_OK;
}

char *am_game_log(const am_game *game, am_error *error)
{
    am_game *past =
        am_check_history_readable(game, error) ? NULL : am_game_as_it_was(game, 0, error);
    if (!past)
        return NULL;
    struct text text = {.grows = true};
    struct tape tape = {0};
    am_enter(game);
    am_status status = am_leave(game, put_history(&text, game, past, &tape, error), error);
    free(tape.faces);
    am_game_free(past);
    if (status == AM_OK)
        return am_finish_text(&text, error);
    free(text.data);
    return NULL;
}
