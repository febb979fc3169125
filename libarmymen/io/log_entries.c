/* An order or an umpire's action, as a replay has it. What is read goes through the checks that a
 * call does.
 */
#include "io/log_entries.h"

#include "features/territory.h"
#include "game/setup.h"
#include "io/board.h"
#include "io/board_writer.h"
#include "io/values.h"
#include "rules/conversions.h"

void am_put_order(struct nest *item, const am_rules *rules, const struct order *order)
{
    am_action action = {sizeof action};
    struct nest path = am_list_in(item, "path");
    (void)am_give_action(rules, order, &action, NULL);
    am_put_name(item, "kind", action.kind);
    am_put_integer(item, "actor", action.actor);
    am_put_integer(item, "target", action.target);
    for (uint32_t i = 0; i < order->path.count; i++)
        am_put_point(&path, NULL, order->path.points[i]);
    am_end(&path);
    if (action.has_at)
        am_put_point(item, "at", order->at);
    if (action.has_facing)
        am_put_hundredths(item, "facing", order->facing);
    am_put_name(item, "type", action.type);
    am_put_name(item, "pose", action.pose);
    am_put_name(item, "weapon", action.weapon);
    am_put_integer(item, "amount", action.amount);
    am_put_name(item, "text", action.text);
}

static am_status read_id(const struct entries *entries, uint32_t key, am_id *id, am_error *error)
{
    int32_t value = 0;
    AM_TRY(am_read_integer(entries->values[key], entries->keys[key], 0, UINT16_MAX, &value, error));
    *id = (am_id)value;
    return AM_OK;
}

#define READ_TEXT(entries, key, array)                                                             \
    am_read_name((entries).values[key], (entries).keys[key], array, sizeof(array), error)

am_status am_read_order(const am_game *game, const struct node *map, struct order *order,
                        am_error *error)
{
    enum { KIND, ACTOR, TARGET, PATH, AT, FACING, TYPE, POSE, WEAPON, AMOUNT, TEXT };
    struct entries entries;
    AM_TRY(am_read_entries(map, "an action",
                           AM_WORDS("kind", "actor", "target", "path", "at", "facing", "type",
                                    "pose", "weapon", "amount", "text"),
                           NULL, &entries, error));
    const struct node *const *given = entries.values;
    am_action action = {sizeof action, .has_at = given[AT], .has_facing = given[FACING]};
    AM_TRY(READ_TEXT(entries, KIND, action.kind));
    AM_TRY(read_id(&entries, ACTOR, &action.actor, error));
    AM_TRY(read_id(&entries, TARGET, &action.target, error));
    AM_TRY(am_read_points(given[PATH], "a path", "points", NULL, action.path, &action.point_count,
                          error));
    AM_TRY(am_read_pair(given[AT], "at", -FARTHEST, FARTHEST, NULL, &action.at, error));
    AM_TRY(am_read_angle(given[FACING], "facing", &action.facing, error));
    AM_TRY(READ_TEXT(entries, TYPE, action.type));
    AM_TRY(READ_TEXT(entries, POSE, action.pose));
    AM_TRY(READ_TEXT(entries, WEAPON, action.weapon));
    AM_TRY(am_read_integer(given[AMOUNT], "amount", INT32_MIN, INT32_MAX, &action.amount, error));
    AM_TRY(READ_TEXT(entries, TEXT, action.text));
    return am_blame(map, am_take_action(game, &action, order, error), error);
}

static const char *const umpire_kinds[] = {
    [ADD_PIECE] = "add",
    [SET_TRAIT] = "set-trait",
    [MOVE_PIECE] = "move",
    [WOUND_PIECE] = "wound",
    [HEAL_PIECE] = "heal",
    [KILL_PIECE] = "kill",
    [REMOVE_PIECE] = "remove",
    [SET_VALUE] = "set-value",
    [LAY_TERRAIN] = "lay-terrain",
    [REMOVE_TERRAIN] = "remove-terrain",
    [SET_RULE] = "set-rule",
    [GRANT_MONEY] = "grant",
    [END_GAME] = "end",
    [PLACE_PIECES] = "place",
    NULL,
};

static const struct property umpire_numbers[] = {
    {AM_MEMBER(struct umpire_action, kind, AM_CHOICE), .words = umpire_kinds, .required = true},
    {AM_MEMBER(struct umpire_action, piece, AM_INTEGER), .most = AM_MAX_PIECES},
    {AM_MEMBER(struct umpire_action, by, AM_INTEGER), .most = AM_MAX_PIECES},
    {AM_MEMBER(struct umpire_action, side, AM_INTEGER), .most = AM_MAX_SIDES},
    {AM_MEMBER(struct umpire_action, area, AM_INTEGER), .most = AM_MAX_TERRAIN},
    {AM_MEMBER(struct umpire_action, amount, AM_INTEGER), .least = -MOST_MONEY, .most = MOST_MONEY},
    {"x", AM_LENGTH, offsetof(struct umpire_action, at.x), .least = -FARTHEST, .most = FARTHEST},
    {"y", AM_LENGTH, offsetof(struct umpire_action, at.y), .least = -FARTHEST, .most = FARTHEST},
    {AM_MEMBER(struct umpire_action, facing, AM_ANGLE)},
    {0},
};

static void put_recruit(struct nest *item, const am_game *game, const struct piece *piece,
                        const char *name)
{
    am_put_integer(item, "side", piece->side);
    am_put_model(item, game, piece, name);
    if (piece->fate != RESERVE) {
        am_put_point(item, "at", piece->body.at);
        am_put_hundredths(item, "facing", piece->body.facing);
    }
    am_put_integer(item, "group", piece->group);
    am_put_integer(item, "arrives", piece->arrives);
    am_put_integer(item, "kills", piece->kills);
}

static void put_placings(struct nest *item, const struct placing *all, uint32_t count)
{
    struct nest list = am_list_in(item, "pieces");
    for (uint32_t i = 0; i < count; i++) {
        struct nest each = am_list_in(&list, NULL);
        am_put_integer(&each, NULL, all[i].piece);
        am_put_point(&each, NULL, all[i].at);
        am_put_hundredths(&each, NULL, all[i].facing);
        am_end(&each);
    }
    am_end(&list);
}

void am_put_umpire_action(struct nest *item, const am_game *game,
                          const struct umpire_action *action)
{
    struct nest part = am_map_in(item, action->kind == ADD_PIECE ? "unit" : "terrain");
    am_put_properties(item, umpire_numbers, NULL, action, NULL);
    if (action->kind == ADD_PIECE) {
        put_recruit(&part, game, &action->recruit.piece, action->recruit.name);
    } else if (action->kind == LAY_TERRAIN) {
        am_put_terrain(&part, game->rules, &action->terrain);
    } else if (action->kind == PLACE_PIECES) {
        put_placings(item, action->placings.all, action->placings.count);
    } else if (action->kind == SET_VALUE) {
        am_put_integer(item, "piece", action->datum.holder);
        am_put_name(item, "name", action->datum.name);
        am_put_datum(item, "value", &action->datum);
    } else {
        am_put_name(item, "table", action->cell.table);
        am_put_name(item, "row", action->cell.row);
        am_put_name(item, "name", action->cell.column);
        am_put_name(item, "value", action->cell.text);
    }
    am_end(&part);
}

static am_status read_recruit(const am_game *game, const struct node *map,
                              struct umpire_action *action, am_error *error)
{
    enum { SIDE, TYPE, POSE, NAME, AT, FACING, GROUP, ARRIVES, KILLS };
    struct entries entries;
    AM_TRY(am_read_entries(
        map, "a unit",
        AM_WORDS("side", "type", "pose", "name", "at", "facing", "group", "arrives", "kills"), NULL,
        &entries, error));
    am_piece piece = {sizeof piece, .has_facing = true, .in_reserve = !entries.values[AT]};
    AM_TRY(read_id(&entries, SIDE, &piece.side, error));
    AM_TRY(READ_TEXT(entries, TYPE, piece.type));
    AM_TRY(READ_TEXT(entries, POSE, piece.pose));
    AM_TRY(READ_TEXT(entries, NAME, piece.name));
    AM_TRY(am_read_pair(entries.values[AT], "at", -FARTHEST, FARTHEST, NULL, &piece.at, error));
    AM_TRY(am_read_angle(entries.values[FACING], "facing", &piece.facing, error));
    AM_TRY(read_id(&entries, GROUP, &piece.group, error));
    AM_TRY(read_id(&entries, ARRIVES, &piece.arrives, error));
    AM_TRY(read_id(&entries, KILLS, &piece.kills, error));
    return am_take_piece(game, &piece, &action->recruit.piece, action->recruit.name, error);
}

static am_status read_placing(const struct node *list, struct placing *placing, am_error *error)
{
    int32_t id = 0;
    am_point at = {0, 0};
    double facing = 0;
    if (list->kind != LIST || list->count != 3)
        return AM_FAULT_AT(list, "a placed piece is a list of its id, its place and its facing");
    AM_TRY(am_read_integer(list->first, "piece", 1, AM_MAX_PIECES, &id, error));
    AM_TRY(am_read_pair(list->first->next, "at", -FARTHEST, FARTHEST, NULL, &at, error));
    AM_TRY(am_read_angle(list->first->next->next, "facing", &facing, error));
    placing->piece = (am_id)id;
    AM_TRY_AT(list, am_take_point("at", at, &placing->at, error));
    return am_blame(list, am_take_angle("facing", facing, &placing->facing, error), error);
}

static am_status read_placings(const struct node *list, struct umpire_action *action,
                               struct placing **owned, am_error *error)
{
    AM_TRY(am_expect(list, LIST, "pieces", error));
    if (!(*owned = am_allocate((list ? list->count + 1 : 1) * sizeof **owned, error)))
        return AM_NO_MEMORY;
    action->placings.all = *owned;
    for (const struct node *each = am_first_child(list); each; each = each->next)
        AM_TRY(read_placing(each, &(*owned)[action->placings.count++], error));
    return AM_OK;
}

am_status am_read_umpire_action(const am_game *game, const struct node *map,
                                struct umpire_action *action, struct placing **owned,
                                am_error *error)
{
    enum { UNIT, PIECE_OF_TERRAIN, TABLE, ROW, NAME, VALUE, PIECES };
    struct entries entries;
    memset(action, 0, sizeof *action);
    AM_TRY(am_read_entries(map, "an umpire's action",
                           AM_WORDS("unit", "terrain", "table", "row", "name", "value", "pieces"),
                           umpire_numbers, &entries, error));
    AM_TRY(am_fill_properties(&entries, NULL, true, action, error));
    const struct node *const *given = entries.values;
    switch (action->kind) {
    case ADD_PIECE:
        AM_TRY(am_require(&entries, UNIT, error));
        return am_blame(given[UNIT], read_recruit(game, given[UNIT], action, error), error);
    case LAY_TERRAIN:
        AM_TRY(am_require(&entries, PIECE_OF_TERRAIN, error));
        AM_TRY(am_read_terrain_piece(game, given[PIECE_OF_TERRAIN], "", NULL, &action->terrain,
                                     error));
        action->terrain.removed = false;
        return AM_OK;
    case PLACE_PIECES:
        return read_placings(given[PIECES], action, owned, error);
    case SET_VALUE:
        AM_TRY(am_require(&entries, NAME, error));
        AM_TRY(am_read_datum(given[NAME], given[VALUE], action->piece, &action->datum, error));
        action->piece = 0;
        return AM_OK;
    default:
        AM_TRY(READ_TEXT(entries, TABLE, action->cell.table));
        AM_TRY(READ_TEXT(entries, ROW, action->cell.row));
        AM_TRY(READ_TEXT(entries, NAME, action->cell.column));
        return READ_TEXT(entries, VALUE, action->cell.text);
    }
}
