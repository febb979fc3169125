/* A side's forces in a scenario: its groups, their units, and their passengers. */
#include "io/forces.h"

#include "game/landing.h"
#include "game/setup.h"
#include "io/file_kind.h"
#include "io/formats.h"
#include "io/values.h"
#include "position/ids.h"
#include "position/pieces.h"
#include "position/room.h"
#include "rules/conversions.h"

#include <armymen/group.h>
#include <armymen/scenario.h>
#include <armymen/setup.h>
#include <armymen/umpire.h>
#include <stdlib.h>

typedef am_status trait_setter(am_game *game, am_id id, const char *name, const char *setting,
                               am_error *error);

static const char *const unit_keys[] = {"type",   "at",     "facing",     "step",    "name",
                                        "pose",   "count",  "passengers", "arrives", "kills",
                                        "wounds", "values", "task",       NULL};
static const char *const group_keys[] = {"name", "units", "task", NULL};

bool am_is_key_of_forces(const char *word)
{
    uint32_t index;
    return !am_find_word(am_words("", unit_keys), word, &index, NULL) ||
           !am_find_word(am_words("", group_keys), word, &index, NULL);
}

/* The map may have the keys, and after them the traits in the list. */
static am_status read_with_traits(const struct node *map, const char *what, const char *const *keys,
                                  const struct property *list, struct entries *entries,
                                  am_error *error)
{
    const char *all[MOST_KEYS + 1] = {0};
    uint32_t count = 0;
    for (; keys[count]; count++)
        all[count] = keys[count];
    for (; list && list->name && count < MOST_KEYS; list++)
        if (list->trait)
            all[count++] = list->name;
    return am_read_entries(map, what, all, NULL, entries, error);
}

static am_status give_traits(am_game *game, am_id id, trait_setter *set,
                             const struct entries *entries, uint32_t first, am_error *error)
{
    for (uint32_t key = first; entries->keys[key]; key++) {
        const struct node *setting = entries->values[key];
        AM_TRY(am_expect(setting, SCALAR, entries->keys[key], error));
        if (setting)
            AM_TRY_AT(setting, set(game, id, entries->keys[key], setting->text, error));
    }
    return AM_OK;
}

enum {
    TYPE,
    AT,
    FACING,
    STEP,
    NAME,
    POSE,
    COUNT,
    PASSENGERS,
    ARRIVES,
    KILLS,
    WOUNDS,
    VALUES,
    TASK,
    FIRST_TRAIT
};

enum { MOST_ENTRIES = 2 * AM_MAX_PIECES };

/* Where a list of units goes. */
struct posting {
    am_id side, group, carrier;
    uint32_t *entries_read;
    struct noted_tasks *tasks;
    const point *near; /* for a roster: those with no place of their own gather here */
};

static am_status read_figure(const am_game *game, const struct entries *entries, bool gathers,
                             am_piece *piece, am_point *step, am_error *error)
{
    const struct node *const *given = entries->values;
    struct model model;
    AM_TRY(am_require(entries, TYPE, error));
    for (int key = AT; piece->carrier && key <= STEP; key++)
        if (given[key])
            return AM_FAULT_AT(given[key], "a passenger takes no \"%s\"", entries->keys[key]);
    if (!piece->carrier &&
        (given[STEP] || (!gathers && (!am_ruleset_of(game)->fate_rules[RESERVE] || given[FACING]))))
        AM_TRY(am_require(entries, AT, error));
    piece->has_facing = given[FACING] != NULL;
    piece->in_reserve = !given[AT] && !piece->carrier && !gathers;
    int32_t arrives = 0, kills = 0;
    AM_TRY(am_read_integer(given[ARRIVES], "arrives", 1, UINT16_MAX, &arrives, error));
    AM_TRY(am_read_integer(given[KILLS], "kills", 0, UINT16_MAX, &kills, error));
    piece->arrives = (uint32_t)arrives;
    piece->kills = (uint32_t)kills;

    AM_TRY(am_read_name(given[TYPE], "type", piece->type, sizeof piece->type, error));
    AM_TRY(am_read_name(given[POSE], "pose", piece->pose, sizeof piece->pose, error));
    AM_TRY_AT(given[TYPE], am_read_model(game->rules, piece->type, "", &model, error));
    if (given[POSE])
        AM_TRY_AT(given[POSE], am_read_model(game->rules, piece->type, piece->pose, &model, error));
    struct figure body = am_cast_piece(game, piece->side, model).body;
    *step = (am_point){am_inches(4 * am_figure_span(&body)), 0};
    AM_TRY(am_read_pair(given[AT], "at", -FARTHEST, FARTHEST, game->rules, &piece->at, error));
    AM_TRY(am_read_name(given[NAME], "name", piece->name, sizeof piece->name, error));
    AM_TRY(am_read_angle(given[FACING], "facing", &piece->facing, error));
    return am_read_pair(given[STEP], "step", -LONGEST, LONGEST, game->rules, step, error);
}

static bool may_deploy(const am_game *game, const struct figure *figure, const void *context)
{
    struct piece piece = *(const struct piece *)context;
    piece.body = *figure;
    return am_has_elbow_room(game, figure, NULL) &&
           am_check_deployment(game, &piece, NULL) == AM_OK;
}

/* If there is no such place, he stays on the point, and adding him says what is wrong with it. */
static am_status gather(const am_game *game, point near, am_piece *piece, am_error *error)
{
    struct piece trial;
    piece->at = am_give_point(near);
    AM_TRY(am_take_piece(game, piece, &trial, (char[AM_NAME_SIZE]){""}, error));
    struct figure body = trial.body;
    am_find_room(game, (struct arrival){near, {body.radius}}, &body, may_deploy, &trial);
    piece->at = am_give_point(body.at);
    return AM_OK;
}

/* The wounds come after the traits, which may say how many he can bear. */
static am_status add_unit(am_game *game, const am_piece *piece, const struct entries *entries,
                          am_error *error)
{
    int32_t wounds = 0;
    am_id id = am_game_add_piece(game, piece, error);
    if (!id)
        return error->status;
    AM_TRY(give_traits(game, id, am_game_set_piece_trait, entries, FIRST_TRAIT, error));
    AM_TRY(am_read_integer(entries->values[WOUNDS], "wounds", 0, MOST_AMOUNT, &wounds, error));
    if (wounds)
        AM_TRY_AT(entries->values[WOUNDS], am_umpire_wound(game, id, wounds, 0, error));
    return am_read_values(game, id, entries->values[VALUES], error);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the document. */
static am_status read_units(am_game *game, struct posting post, const struct node *list,
                            am_error *error)
{
    AM_TRY(am_expect(list, LIST, post.carrier ? "passengers" : "units", error));
    for (const struct node *map = am_first_child(list); map; map = map->next) {
        struct entries entries;
        am_piece piece = {
            .size = sizeof piece, .side = post.side, .group = post.group, .carrier = post.carrier};
        am_point step = {0, 0};
        int32_t count = 1;
        if (++*post.entries_read > MOST_ENTRIES)
            AM_TRY_AT(
                map,
                AM_FAIL(error, AM_LIMIT,
                        "a side lists at most %d units, counting passengers once for each carrier",
                        MOST_ENTRIES));
        AM_TRY(read_with_traits(map, "a unit", unit_keys, am_ruleset_of(game)->state[ON_PIECE],
                                &entries, error));
        bool gathers = post.near && !entries.values[AT];
        AM_TRY(read_figure(game, &entries, gathers, &piece, &step, error));
        AM_TRY(am_read_integer(entries.values[COUNT], "count", 0, AM_MAX_PIECES, &count, error));

        am_point first = piece.at;
        for (int32_t i = 0; i < count; i++) {
            piece.at = (am_point){first.x + i * step.x, first.y + i * step.y};
            if (gathers)
                AM_TRY_AT(map, gather(game, *post.near, &piece, error));
            AM_TRY_AT(map, add_unit(game, &piece, &entries, error));
            am_id id = game->state->piece_count;
            struct posting aboard = {post.side, post.group, id, post.entries_read, post.tasks};
            AM_TRY(am_note_task(post.tasks, AM_OF_PIECE, id, entries.values[TASK], error));
            AM_TRY(read_units(game, aboard, entries.values[PASSENGERS], error));
        }
    }
    return AM_OK;
}

static am_status read_group(am_game *game, struct posting post, const struct node *map,
                            am_error *error)
{
    enum { GROUP_NAME, UNITS, GROUP_TASK, FIRST_GROUP_TRAIT };
    struct entries entries;
    AM_TRY(read_with_traits(map, "a group", group_keys, am_ruleset_of(game)->state[ON_GROUP],
                            &entries, error));
    AM_TRY(am_require(&entries, GROUP_NAME, error));
    AM_TRY(am_require(&entries, UNITS, error));
    const struct node *name = entries.values[GROUP_NAME];
    AM_TRY(am_expect(name, SCALAR, "name", error));
    post.group = am_game_add_group(game, post.side, name->text, error);
    if (!post.group)
        return am_blame(name, error->status, error);
    AM_TRY(
        give_traits(game, post.group, am_game_set_group_trait, &entries, FIRST_GROUP_TRAIT, error));
    AM_TRY(am_note_task(post.tasks, AM_OF_GROUP, post.group, entries.values[GROUP_TASK], error));
    return read_units(game, post, entries.values[UNITS], error);
}

am_status am_read_forces(am_game *game, am_id side, const struct node *groups,
                         const struct node *units, struct noted_tasks *tasks, am_error *error)
{
    struct posting post = {side, .entries_read = &(uint32_t){0}, tasks};
    AM_TRY(am_expect(groups, LIST, "groups", error));
    for (const struct node *group = am_first_child(groups); group; group = group->next)
        AM_TRY(read_group(game, post, group, error));
    return read_units(game, post, units, error);
}

struct enlisting {
    am_game *game;
    struct posting post;
};

static am_status build_roster(const struct node *root, void *context, am_error *error)
{
    const struct enlisting *enlisting = context;
    AM_TRY(am_expect(root, LIST, "a roster", error));
    AM_TRY(read_units(enlisting->game, enlisting->post, root, error));
    return am_give_noted_tasks(enlisting->game, enlisting->post.tasks, error);
}

am_status am_game_enlist(am_game *game, am_id side, const char *data, size_t data_size, double x,
                         double y, am_error *error)
{
    point near;
    struct noted_tasks tasks = {0};
    struct document_limits limits = {am_scenario_limits.bytes,
                                     am_scenario_limits.nodes}; /* its texts stay as they are */
    AM_TRY(am_check_setting_up(game, error));
    AM_TRY(am_check_side(game, side, error));
    AM_TRY(am_take_point("the place", (am_point){x, y}, &near, error));
    am_game *trial = am_game_clone(game, error);
    if (!trial)
        return AM_NO_MEMORY;
    am_status status = am_own_rules(trial, error); /* its lengths may be metric */
    if (status == AM_OK)
        status = am_read_document(
            data, data_size, "roster", limits, build_roster,
            &(struct enlisting){trial, {side, .entries_read = &(uint32_t){0}, &tasks, &near}},
            error);
    if (status == AM_OK)
        am_game_swap(game, trial);
    free(tasks.all);
    am_game_free(trial);
    return am_check_file_kind(status, data, data_size, "roster", ROSTER_FILE, error);
}
