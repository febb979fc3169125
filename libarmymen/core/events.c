/* The log of what happened. It keeps numbers; the words are made when someone reads them. */
#include "core/groups.h"
#include "core/history.h"
#include "core/queries.h"
#include "core/secrets.h"
#include "core/sized.h"

#include <armymen/event.h>

#include <stdlib.h>

const struct event_kind am_core_events[CORE_EVENTS] = {
    [ROLL_OFF] = {"roll-off", "{sides} roll off"},
    [TURN] = {"turn", "turn {amount}"},
    [PHASE_BEGUN] = {"phase", "the {phase} phase"},
    [GO] = {"go", "{side} to play"},
    [MOVED] = {"moved", "{actor} moves {length} to {to}"},
    [SHOT] = {"shot", "{actor} fires at {target}"},
    [KILLED] = {"killed", "{target} is killed"},
    [ARRIVED] = {"arrived", "{actor} arrives at {to}"},
    [UMPIRED] = {"umpire"},
    [GAME_OVER] = {"game-over"},
};

struct logged {
    const struct event_kind *kind;
    const char *rule, *says;
    size_t details; /* where its path starts; its working and its words follow */
    uint32_t turn;
    am_id side, actor, target, area, group;
    uint32_t witnesses; /* the marks of the sides that saw it */
    int32_t amount;
    point from, to;
    angle facing;
    length radius;
    uint16_t point_count, working_size, words_size;
};

am_status am_log_reserve(am_game *game, am_error *error)
{
    struct event_log *log = &game->log;
    if (!log->recording)
        return AM_OK;
    /* At worst every piece rolls once, and a few things are said of each. */
    size_t rolls = game->state->piece_capacity + 16;
    AM_TRY(am_reserve(&log->entries, &log->capacity, log->count + 4 * rolls, sizeof *log->entries,
                      error));
    return am_reserve(&log->details, &log->room, log->used + rolls * sizeof(struct working), 1,
                      error);
}

void am_log_release(struct event_log *log)
{
    free(log->entries);
    free(log->details);
    *log = (struct event_log){.recording = log->recording};
}

void am_log_cut(struct event_log *log, uint64_t end)
{
    log->cleared = end < log->cleared ? end : log->cleared;
    if (end < am_log_end(log)) {
        log->count = (size_t)(end - log->cleared);
        log->used = log->entries[log->count].details;
    }
}

const struct event_kind *am_logged_kind(const struct event_log *log, size_t index)
{
    return log->entries[index].kind;
}

static void keep_detail(struct event_log *log, const void *detail, size_t size)
{
    memcpy(log->details + log->used, detail, size);
    log->used += size;
}

static bool is_full(const struct event_log *log)
{
    return log->count == log->capacity || log->room - log->used < sizeof(struct working) +
                                                                      sizeof(struct path) +
                                                                      sizeof(struct phrase);
}

static uint32_t witnesses_of(const am_game *game, am_id piece)
{
    bool hidden = piece && am_piece_of(game, piece)->hidden;
    return hidden ? am_side_mark(am_piece_of(game, piece)->side) : UNIT_MARKS;
}

void am_record(am_game *game, const struct event *event)
{
    struct event_log *log = &game->log;
    if (is_full(log))
        (void)am_log_reserve(game, NULL);
    if (is_full(log))
        return; /* out of memory in mid-action, where a lost event is the least harm */

    struct logged *entry = &log->entries[log->count++];
    *entry = (struct logged){.kind = event->kind,
                             .rule = event->rule,
                             .says = event->says ? event->says : event->kind->says,
                             .details = log->used,
                             .turn = game->state->turn,
                             .side = event->side ? event->side : game->state->side,
                             .actor = event->actor,
                             .target = event->target,
                             .area = event->area,
                             .group = event->group,
                             .amount = event->amount,
                             .radius = event->radius};
    if (event->group)
        entry->side = am_group_of(game, event->group)->side;
    if (event->actor) {
        const struct piece *actor = am_piece_of(game, event->actor);
        entry->side = actor->side;
        entry->from = entry->to = actor->body.at;
        entry->facing = actor->body.facing;
    }
    entry->witnesses = event->secret
                           ? am_side_mark(entry->side)
                           : witnesses_of(game, event->actor) & witnesses_of(game, event->target);
    if (event->target)
        entry->to = am_place_of(game, event->target);
    if (event->impact)
        entry->to = *event->impact;
    if (event->path) {
        entry->from = event->from;
        entry->point_count = (uint16_t)event->path->count;
        keep_detail(log, event->path->points, event->path->count * sizeof(point));
    }
    if (event->verdict) {
        struct working working = {*event->verdict, *game->dice->notes};
        entry->working_size = (uint16_t)am_working_size(&working.notes);
        keep_detail(log, &working, entry->working_size);
    }
    if (event->words) {
        entry->words_size = (uint16_t)strlen(event->words->text);
        keep_detail(log, event->words->text, entry->words_size);
    }
}

static size_t size_of_details(const struct logged *entry)
{
    return entry->point_count * sizeof(point) + entry->working_size + entry->words_size;
}

am_status am_log_copy_seen(am_game *view, const am_game *game, am_id side, am_error *error)
{
    const struct event_log *from = &game->log;
    struct event_log *to = &view->log;
    AM_TRY(am_reserve(&to->entries, &to->capacity, from->count, sizeof *to->entries, error));
    AM_TRY(am_reserve(&to->details, &to->room, from->used + 1, 1, error));
    for (size_t i = 0; i < from->count; i++) {
        const struct logged *entry = &from->entries[i];
        if (!(entry->witnesses & am_side_mark(side)))
            continue;
        struct logged *seen = &to->entries[to->count++];
        *seen = *entry;
        seen->actor = am_id_in_view(game, side, entry->actor);
        seen->target = am_id_in_view(game, side, entry->target);
        seen->group = am_group_in_view(game, side, entry->group);
        seen->witnesses = am_side_mark(side);
        seen->details = to->used;
        keep_detail(to, from->details + entry->details, size_of_details(entry));
    }
    return AM_OK;
}

struct reading {
    const am_game *game;
    const struct logged *entry;
    const struct path *path;
};

/* To the tenth, or a full move would often be told as 5.99. */
static length walked(point from, const struct path *path)
{
    length exact = am_path_length(from, path);
    return exact < INCH ? exact : (exact + 5) / 10 * 10;
}

static void tell_field(struct text *text, const char *key, const void *context)
{
    const struct reading *reading = context;
    const am_game *game = reading->game;
    const struct logged *entry = reading->entry;
    if (strcmp(key, "actor") == 0)
        am_text_add(text, am_label(game, entry->actor).text);
    else if (strcmp(key, "target") == 0)
        am_text_add(text, am_label(game, entry->target).text);
    else if (strcmp(key, "side") == 0)
        am_text_add(text, am_side_name(game, entry->side));
    else if (strcmp(key, "sides") == 0)
        am_text_format(text, "%s and %s", am_side_name(game, 1), am_side_name(game, 2));
    else if (strcmp(key, "area") == 0)
        am_text_add(text, am_terrain_label(game, entry->area).text);
    else if (strcmp(key, "group") == 0)
        am_text_add(text, am_group_label(game, entry->group).text);
    else if (strcmp(key, "name") == 0)
        am_text_add(text, am_name_at(game->names, am_piece_of(game, entry->actor)->name));
    else if (strcmp(key, "words") == 0)
        am_text_put(text,
                    game->log.details + entry->details + size_of_details(entry) - entry->words_size,
                    entry->words_size);
    else if (strcmp(key, "phase") == 0)
        am_text_add(text, am_ruleset_of(game)->phases[entry->amount]);
    else if (strcmp(key, "amount") == 0)
        am_text_format(text, "%d", entry->amount);
    else if (strcmp(key, "length") == 0)
        am_text_format(text, "%s in", am_hundredths(walked(entry->from, reading->path)).text);
    else if (strcmp(key, "radius") == 0)
        am_text_format(text, "%s in", am_hundredths(entry->radius).text);
    else if (strcmp(key, "to") == 0)
        am_text_add(text, am_point_label(entry->to).text);
    else if (strcmp(key, "facing") == 0)
        am_text_format(text, "%d degrees", (entry->facing + DEGREE / 2) / DEGREE % 360);
}

static am_status find_entry(const am_game *game, uint32_t index, const struct logged **entry,
                            struct working *working, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    AM_TRY(am_check_index("event", index, game->log.count, error));
    const struct logged *found = *entry = &game->log.entries[index];
    memcpy(working, game->log.details + found->details + found->point_count * sizeof(point),
           found->working_size);
    return AM_OK;
}

am_status am_game_event(const am_game *game, uint32_t index, am_event *event, am_error *error)
{
    const struct logged *entry;
    struct working working;
    AM_TRY(find_entry(game, index, &entry, &working, error));

    struct path path = {.count = entry->point_count};
    memcpy(path.points, game->log.details + entry->details, path.count * sizeof(point));
    am_event made = {.index = index,
                     .turn = entry->turn,
                     .kind = entry->kind->name,
                     .rule = entry->rule ? entry->rule : "",
                     .side = entry->side,
                     .actor = entry->actor,
                     .target = entry->target,
                     .area = entry->area,
                     .group = entry->group,
                     .amount = entry->amount,
                     .has_outcome = entry->working_size > 0,
                     .from = am_give_point(entry->from),
                     .to = am_give_point(entry->to),
                     .facing = am_degrees(entry->facing),
                     .radius = am_inches(entry->radius),
                     .point_count = path.count};
    am_give_points(path.points, path.count, made.path);

    struct text text = am_text_in(made.text, sizeof made.text);
    am_text_expand(&text, entry->says, tell_field, &(struct reading){game, entry, &path});
    if (made.has_outcome) {
        am_text_add(&text, ": ");
        am_explain(&text, &working, game->rules);
    } else if (entry->rule) {
        am_text_format(&text, " [%s]", entry->rule);
    }
    return AM_WRITE(event, &made, error);
}

am_status am_game_event_outcome(const am_game *game, uint32_t index, am_outcome *outcome,
                                am_error *error)
{
    const struct logged *entry;
    struct working working;
    AM_TRY(find_entry(game, index, &entry, &working, error));
    if (!entry->working_size)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "event %u, \"%s\", has no outcome", index,
                       entry->kind->name);
    return am_give_outcome(&working, outcome, error);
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
        am_history_free(game->history);
        game->history = NULL;
    }
}
