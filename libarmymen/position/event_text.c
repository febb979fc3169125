/* Reading an event back from the log, and putting it in words. */
#include "base/sized.h"
#include "position/events.h"
#include "position/labels.h"
#include "rules/conversions.h"

#include <armymen/event.h>

struct reading {
    const am_game *game;
    const struct logged *entry;
    const struct path *path;
};

/* To the tenth of the unit, or a full move would often be told as 5.99. */
static length walked(const am_rules *rules, point from, const struct path *path)
{
    length exact = am_path_length(from, path);
    if (exact < INCH)
        return exact;
    if (am_measure_of(rules) == IN_INCHES)
        return (exact + 5) / 10 * 10;
    int64_t millimeters = ((int64_t)exact * 254 + 500) / 1000;
    return (length)((millimeters * 1000 + 127) / 254);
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
                    game->log.details + entry->details + am_details_size(entry) - entry->words_size,
                    entry->words_size);
    else if (strcmp(key, "phase") == 0)
        am_text_add(text, am_ruleset_of(game)->phases[entry->amount]);
    else if (strcmp(key, "amount") == 0)
        am_text_format(text, "%d", entry->amount);
    else if (strcmp(key, "length") == 0)
        am_text_add(
            text,
            am_length_text(game->rules, walked(game->rules, entry->from, reading->path)).text);
    else if (strcmp(key, "radius") == 0)
        am_text_add(text, am_length_text(game->rules, entry->radius).text);
    else if (strcmp(key, "to") == 0)
        am_text_add(text, am_point_label(game, entry->to).text);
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

static uint32_t fields_of(const struct logged *entry, uint32_t index)
{
    return (entry->kind->has & (WITH_AMOUNT | WITH_RADIUS)) | (entry->side ? AM_FIELD_SIDE : 0) |
           (entry->actor ? BY_ACTOR : 0) | (entry->target ? ON_TARGET : 0) |
           (entry->has_place ? AT_POINT : 0) | (entry->area ? OF_AREA : 0) |
           (entry->group ? OF_GROUP : 0) | (entry->amount ? WITH_AMOUNT : 0) |
           (entry->radius ? WITH_RADIUS : 0) | (entry->point_count ? WITH_PATH : 0) |
           (entry->working_size ? WITH_ROLL : 0) |
           (entry->cause && entry->cause <= index ? AM_FIELD_CAUSE : 0);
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
                     .point_count = path.count,
                     .fields = fields_of(entry, index),
                     .effect = am_effects[entry->kind->effect]};
    made.cause = made.fields & AM_FIELD_CAUSE ? index - entry->cause : 0;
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
