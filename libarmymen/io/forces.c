/* A side's forces in a scenario: its groups, their units, and their passengers. */
#include "io/forces.h"

#include <armymen/group.h>
#include <armymen/setup.h>

typedef am_status trait_setter(am_game *game, am_id id, const char *name, const char *setting,
                               am_error *error);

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

enum { TYPE, AT, FACING, STEP, NAME, POSE, COUNT, PASSENGERS, FIRST_TRAIT };

static am_status read_figure(const am_game *game, const struct entries *entries, am_piece *piece,
                             am_point *step, am_error *error)
{
    const struct node *const *given = entries->values;
    struct model model;
    AM_TRY(am_require(entries, TYPE, error));
    for (int key = AT; piece->carrier && key <= STEP; key++)
        if (given[key])
            return AM_FAULT_AT(given[key], "a passenger takes no \"%s\"", entries->keys[key]);
    if (!piece->carrier &&
        (!am_ruleset_of(game)->fate_rules[RESERVE] || given[FACING] || given[STEP]))
        AM_TRY(am_require(entries, AT, error));
    piece->has_facing = given[FACING] != NULL;
    piece->in_reserve = !given[AT] && !piece->carrier;

    AM_TRY(am_read_name(given[TYPE], "type", piece->type, sizeof piece->type, error));
    AM_TRY(am_read_name(given[POSE], "pose", piece->pose, sizeof piece->pose, error));
    AM_TRY_AT(given[TYPE], am_read_model(game->rules, piece->type, "", &model, error));
    if (given[POSE])
        AM_TRY_AT(given[POSE], am_read_model(game->rules, piece->type, piece->pose, &model, error));
    struct figure body = am_cast_piece(game, piece->side, model).body;
    *step = (am_point){am_inches(4 * am_figure_span(&body)), 0};
    AM_TRY(am_read_pair(given[AT], "at", -FARTHEST, FARTHEST, &piece->at, error));
    AM_TRY(am_read_name(given[NAME], "name", piece->name, sizeof piece->name, error));
    AM_TRY(am_read_angle(given[FACING], "facing", &piece->facing, error));
    return am_read_pair(given[STEP], "step", -LONGEST, LONGEST, step, error);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the document. */
static am_status read_units(am_game *game, am_id side, am_id group, am_id carrier,
                            const struct node *list, am_error *error)
{
    AM_TRY(am_expect(list, LIST, carrier ? "passengers" : "units", error));
    for (const struct node *map = am_first_child(list); map; map = map->next) {
        struct entries entries;
        am_piece piece = {.size = sizeof piece, .side = side, .group = group, .carrier = carrier};
        am_point step = {0, 0};
        int32_t count = 1;
        AM_TRY(read_with_traits(
            map, "a unit",
            AM_WORDS("type", "at", "facing", "step", "name", "pose", "count", "passengers"),
            am_ruleset_of(game)->piece_state, &entries, error));
        AM_TRY(read_figure(game, &entries, &piece, &step, error));
        AM_TRY(am_read_integer(entries.values[COUNT], "count", 0, AM_MAX_PIECES, &count, error));

        am_point first = piece.at;
        for (int32_t i = 0; i < count; i++) {
            piece.at = (am_point){first.x + i * step.x, first.y + i * step.y};
            am_id id = am_game_add_piece(game, &piece, error);
            if (!id)
                return am_blame(map, error->status, error);
            AM_TRY(give_traits(game, id, am_game_set_piece_trait, &entries, FIRST_TRAIT, error));
            AM_TRY(read_units(game, side, group, id, entries.values[PASSENGERS], error));
        }
    }
    return AM_OK;
}

static am_status read_group(am_game *game, am_id side, const struct node *map, am_error *error)
{
    enum { GROUP_NAME, UNITS, FIRST_GROUP_TRAIT };
    struct entries entries;
    AM_TRY(read_with_traits(map, "a group", AM_WORDS("name", "units"),
                            am_ruleset_of(game)->group_state, &entries, error));
    AM_TRY(am_require(&entries, GROUP_NAME, error));
    AM_TRY(am_require(&entries, UNITS, error));
    const struct node *name = entries.values[GROUP_NAME];
    AM_TRY(am_expect(name, SCALAR, "name", error));
    am_id group = am_game_add_group(game, side, name->text, error);
    if (!group)
        return am_blame(name, error->status, error);
    AM_TRY(give_traits(game, group, am_game_set_group_trait, &entries, FIRST_GROUP_TRAIT, error));
    return read_units(game, side, group, 0, entries.values[UNITS], error);
}

am_status am_read_forces(am_game *game, am_id side, const struct node *groups,
                         const struct node *units, am_error *error)
{
    AM_TRY(am_expect(groups, LIST, "groups", error));
    for (const struct node *group = am_first_child(groups); group; group = group->next)
        AM_TRY(read_group(game, side, group, error));
    return read_units(game, side, 0, 0, units, error);
}
