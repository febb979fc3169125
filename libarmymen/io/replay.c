/* Reading a replay, which is also checking it: each line is played, and must give its digest. */
#include "base/interrupt.h"
#include "io/digest.h"
#include "io/encoding.h"
#include "io/file.h"
#include "io/file_kind.h"
#include "io/json.h"
#include "io/log_entries.h"
#include "io/save.h"
#include "io/tasks.h"
#include "play/play.h"

#include <armymen/history.h>
#include <stdlib.h>

struct replay {
    struct load_request load;
    int32_t format, entries;
    bool running; /* it was kept up as the game went on, so it may stop anywhere */
    bool ended;
    struct digest digest;
    struct history_entry entry;
    struct tape thrown;
};

enum { NUMBER, START, ACTION, UMPIRE, FOLLOWS, DICE, TABLE_DICE, WORLD, DIGEST, HASH, END, TASKS };

static am_status read_heading(const struct node *root, void *context, am_error *error)
{
    enum { MARK, REVISION, RUNNING, GAME };
    struct replay *replay = context;
    struct entries line;
    AM_TRY(am_check_format(root, AM_REPLAY_MARK, REPLAY_FORMAT, "replay", error));
    AM_TRY(am_read_entries(root, "a replay's first line",
                           AM_WORDS(AM_REPLAY_MARK, "revision", "running", "game"), NULL, &line,
                           error));
    AM_TRY(
        am_read_integer(line.values[MARK], "the format", 1, REPLAY_FORMAT, &replay->format, error));
    AM_TRY(am_read_flag(line.values[RUNNING], "running", &replay->running, error));
    AM_TRY(am_require(&line, REVISION, error));
    AM_TRY(am_require(&line, GAME, error));
    AM_TRY(am_read_integer(line.values[REVISION], "revision", 1, INT32_MAX, &replay->load.revision,
                           error));
    return am_build_save(line.values[GAME], &replay->load, error);
}

static am_status read_faces(const struct node *list, struct tape *tape, am_error *error)
{
    AM_TRY(am_expect(list, LIST, "dice", error));
    AM_TRY(am_reserve(&tape->faces, &tape->capacity, list ? list->count : 0, sizeof *tape->faces,
                      error));
    for (const struct node *face = am_first_child(list); face; face = face->next)
        AM_TRY(am_read_integer(face, "a face", 1, INT32_MAX, &tape->faces[tape->count++], error));
    return AM_OK;
}

static am_status read_answer(const struct node *list, struct answer *answer, am_error *error)
{
    static const struct property fact = {"a length", AM_LENGTH, .least = -2 * FARTHEST,
                                         .most = INT32_MAX};
    uint32_t kind = 0;
    if (list->kind != LIST || list->count < 2 || list->count > 2 + FACTS)
        return AM_FAULT_AT(
            list, "an answer is a list of its question, its value and up to %d numbers", FACTS);
    AM_TRY(am_read_word(list->first, am_words("question", am_questions), &kind, error));
    *answer = (struct answer){(int32_t)kind};
    AM_TRY(
        am_read_value(list->first->next, &am_answer_properties[kind], NULL, &answer->value, error));
    int32_t *next = answer->facts;
    for (const struct node *each = list->first->next->next; each; each = each->next)
        AM_TRY(am_read_value(each, &fact, NULL, next++, error));
    answer->facts[FLYING] = answer->facts[FLYING] != 0;
    return AM_OK;
}

static am_status read_answers(const struct node *list, struct answers *answers, am_error *error)
{
    AM_TRY(am_expect(list, LIST, "world", error));
    AM_TRY(am_reserve(&answers->all, &answers->capacity, list ? list->count : 0,
                      sizeof *answers->all, error));
    for (const struct node *each = am_first_child(list); each; each = each->next)
        AM_TRY(read_answer(each, &answers->all[answers->count++], error));
    am_sort_answers(answers);
    return AM_OK;
}

static am_status read_entry(const am_game *game, const struct entries *line,
                            struct history_entry *entry, am_error *error)
{
    const struct node *const *given = line->values;
    struct entry_inputs *inputs = &entry->inputs;
    bool start = false;
    AM_TRY(am_read_flag(given[START], "start", &start, error));
    if (start + !!given[ACTION] + !!given[UMPIRE] != 1)
        return AM_FAULT_AT(line->map, "a line has one of start, action, umpire or end");
    inputs->kind = start ? THE_START : given[ACTION] ? AN_ORDER : BY_THE_UMPIRE;
    AM_TRY(am_read_flag(given[FOLLOWS], "follows", &inputs->follows, error));
    AM_TRY(am_read_flag(given[TABLE_DICE], "table_dice", &inputs->table_dice, error));
    AM_TRY(read_faces(given[DICE], &inputs->tape, error));
    AM_TRY(read_answers(given[WORLD], &inputs->answers, error));
    if (given[UMPIRE] && !game->state->turn)
        return AM_FAULT_AT(line->map, "the umpire acts before the start");
    return given[ACTION]   ? am_read_order(game, given[ACTION], &entry->order, error)
           : given[UMPIRE] ? am_read_umpire_action(game, given[UMPIRE], &entry->umpire,
                                                   &inputs->placings, error)
                           : AM_OK;
}

static struct phrase faces_text(const struct tape *tape)
{
    enum { MOST_SHOWN = 20 };
    struct phrase phrase;
    struct text text = am_text_in(phrase.text, sizeof phrase.text);
    for (size_t i = 0; i < tape->count && i < MOST_SHOWN; i++)
        am_text_format(&text, "%s%d", i ? " " : "", tape->faces[i]);
    am_text_add(&text, !tape->count ? "none" : tape->count > MOST_SHOWN ? " ..." : "");
    return phrase;
}

static am_status compare(const char *what, const char *own, const struct node *logged,
                         am_error *error)
{
    return strcmp(own, logged->text) == 0
               ? AM_OK
               : AM_FAIL(error, AM_DIFFERS, "it leads to the %s %s, and the log has %.16s", what,
                         own, logged->text);
}

/* By whichever of the two the line has. */
static am_status check_position(struct replay *replay, const struct entries *line, am_error *error)
{
    struct phrase own;
    if (line->values[DIGEST]) {
        AM_TRY(am_update_digest(&replay->digest, replay->load.game, &own, error));
        AM_TRY(compare("digest", own.text, line->values[DIGEST], error));
    }
    if (!line->values[HASH])
        return AM_OK;
    AM_TRY(am_game_hash(replay->load.game, own.text, sizeof own.text, error));
    return compare("hash", own.text, line->values[HASH], error);
}

/* Any way in which it differs is AM_DIFFERS, or a refusal. */
static am_status play_again(struct replay *replay, const struct entries *line, am_error *error)
{
    const struct tape *logged = &replay->entry.inputs.tape, *thrown = &replay->thrown;
    AM_TRY(am_replay_entry(replay->load.game, &replay->entry, &replay->thrown, error));
    if (logged->count != thrown->count ||
        (thrown->count &&
         memcmp(logged->faces, thrown->faces, thrown->count * sizeof *thrown->faces) != 0))
        return AM_FAIL(error, AM_DIFFERS, "its dice are %s, and the log has %s",
                       faces_text(thrown).text, faces_text(logged).text);
    return check_position(replay, line, error);
}

static am_status report_difference(const struct replay *replay, am_error *error)
{
    const struct history_entry *entry = &replay->entry;
    const char *what = entry->inputs.kind == AN_ORDER    ? entry->order.verb->name
                       : entry->inputs.kind == THE_START ? "the start"
                                                         : "the umpire's";
    int32_t revision = replay->load.game->rules->revision;
    am_report(error, AM_DIFFERS, NULL, "action %d (%s) differs: %s", replay->entries, what,
              error->message);
    if (revision != replay->load.revision)
        am_report(error, AM_DIFFERS, NULL,
                  "%s; it was played by revision %d of the rules, and this version has up to %d",
                  error->message, replay->load.revision, revision);
    return AM_DIFFERS;
}

static am_status take_entry(struct replay *replay, const struct entries *line, am_error *error)
{
    am_game *game = replay->load.game;
    struct entry_inputs *inputs = &replay->entry.inputs;
    uint64_t first_event = am_log_end(&game->log);
    AM_TRY(read_entry(game, line, &replay->entry, error));
    AM_TRY(am_require(line, replay->format == 1 ? HASH : DIGEST, error));
    AM_TRY(am_history_reserve(game, error));
    am_status status = play_again(replay, line, error);
    if (status != AM_OK)
        return status == AM_NO_MEMORY || status == AM_CALLBACK_FAILED
                   ? status
                   : report_difference(replay, error);
    inputs->follows &= replay->entries > 1;
    am_history_add(game->history, &replay->entry, first_event);
    return AM_OK;
}

static am_status take_ending(struct replay *replay, const struct entries *line, am_error *error)
{
    am_error cause = {.size = sizeof cause};
    if (check_position(replay, line, &cause))
        return am_pass_on_with(&cause, error,
                               "the end, after action %d, differs: ", replay->entries);
    return am_read_tasks(replay->load.game, line->values[TASKS], error);
}

static am_status read_line(const struct node *root, void *context, am_error *error)
{
    struct replay *replay = context;
    struct entries line;
    int32_t number = 0;
    AM_TRY(am_check_interrupt(error));
    if (replay->ended)
        return AM_FAULT_AT(root, "the log goes on after its end");
    AM_TRY(am_read_entries(root, "a line of a replay",
                           AM_WORDS("n", "start", "action", "umpire", "follows", "dice",
                                    "table_dice", "world", "digest", "hash", "end", "tasks"),
                           NULL, &line, error));
    AM_TRY(am_expect(line.values[DIGEST], SCALAR, "digest", error));
    AM_TRY(am_expect(line.values[HASH], SCALAR, "hash", error));
    replay->ended = line.values[END];
    AM_TRY(am_require(&line, replay->ended ? END : NUMBER, error));
    AM_TRY(am_read_integer(line.values[replay->ended ? END : NUMBER], "a number", 0, INT32_MAX - 1,
                           &number, error));
    if (number + replay->ended != replay->entries + 1)
        return AM_FAULT_AT(root, "a line is missing or out of order after action %d",
                           replay->entries);
    replay->entries += !replay->ended;
    if (replay->ended)
        return take_ending(replay, &line, error);
    if (line.values[TASKS])
        return AM_FAULT_AT(line.values[TASKS], "\"tasks\" goes only with end");
    return take_entry(replay, &line, error);
}

/* An entry is written as one line, but may since have been indented or wrapped. One that is not
 * JSON ends with the line where that shows. Gives 0 for one that is cut short. */
static size_t entry_size(const char *data, size_t size)
{
    struct json_extent json = am_json_extent(data, size);
    size_t next = json.size + am_json_gap(data + json.size, size - json.size);
    if (json.cut && !json.split)
        return 0;
    if (json.closed && next < size && data[next] == '{')
        return json.size;
    size_t last = json.closed ? json.size : next;
    const char *newline = memchr(data + last, '\n', size - last);
    return newline ? (size_t)(newline + 1 - data) : size;
}

/* After a power cut, a file may have zeros where its last bytes were to go. */
static bool is_unwritten(const struct replay *replay, const char *entry, size_t size)
{
    return replay->running && memchr(entry, '\0', size);
}

static am_status read_lines(struct replay *replay, const char *data, size_t size, const char *name,
                            am_error *error)
{
    struct document_limits limits = am_save_limits;
    if (size && *data == '#') /* a comment, which would read as an empty line */
        return AM_FAIL(error, AM_BAD_FILE, "%s: this is not a replay", am_tail(name).text);
    for (size_t step; size; data += step, size -= step) {
        if (!(step = am_json_gap(data, size))) {
            if (!(step = entry_size(data, size)) || is_unwritten(replay, data, step))
                break;
            AM_TRY(am_read_document(data, step, name, limits,
                                    replay->load.game ? read_line : read_heading, replay, error));
        }
        for (size_t i = 0; i < step; i++)
            limits.lines_before += data[i] == '\n';
    }
    if (!replay->load.game && !size)
        return AM_FAIL(error, AM_BAD_FILE, "%s: the file is empty", am_tail(name).text);
    if (!replay->running && (!replay->ended || size))
        return AM_FAIL(error, AM_BAD_FILE, "%s: the log is cut short after action %d",
                       am_tail(name).text, replay->entries);
    return AM_OK;
}

static am_status read_log(struct replay *replay, const char *data, size_t size, const char *name,
                          am_error *error)
{
    if (size > LARGEST_REPLAY)
        return AM_FAIL(error, AM_LIMIT, "%s: the file is larger than %d MB", am_tail(name).text,
                       LARGEST_REPLAY >> 20);
    struct text text = {.grows = true};
    am_error cause = {.size = sizeof cause};
    am_status status = am_transcode_file(&data, &size, &text, &cause);
    status = status ? AM_FAIL(error, status, "%s: %s", am_tail(name).text, cause.message)
                    : read_lines(replay, data, size, name, error);
    free(text.data);
    return status;
}

static am_game *read_replay(const char *data, size_t size, const char *name, const void *script,
                            am_error *error)
{
    struct replay replay = {{script, .for_replay = true}};
    am_status status = read_log(&replay, data, size, name, error);
    if (!replay.load.game)
        status = am_check_file_kind(status, data, size, name, LOG_FILE, error);
    am_inputs_release(&replay.entry.inputs);
    am_digest_release(&replay.digest);
    free(replay.thrown.faces);
    if (status == AM_OK)
        return replay.load.game;
    am_game_free(replay.load.game);
    return NULL;
}

am_game *am_replay_read(const char *data, size_t data_size, const am_script *script,
                        am_error *error)
{
    return AM_GIVEN(data, error) ? NULL : read_replay(data, data_size, "replay", script, error);
}

am_game *am_replay_open(const char *path, const am_script *script, am_error *error)
{
    return am_read_file(path, LARGEST_REPLAY, read_replay, script, error);
}
