/* What a rule reads of pieces, groups, sides, terrain, rows and its order. */
#include "loans.h"
#include "position/game.h"
#include "position/labels.h"
#include "rules/conversions.h"

/* A name is nearly always spelled exactly, but "shots_left" finds "shots-left" too. */
static const struct property *find_exactly(const struct property *list, const char *name)
{
    for (; list && list->name; list++)
        if (*list->name == *name && strcmp(list->name, name) == 0)
            return list;
    return NULL;
}

const struct property *am_lua_find(const struct property *list, const char *name)
{
    const struct property *found = find_exactly(list, name);
    for (; !found && list && list->name; list++)
        found = am_same_word(list->name, name) ? list : NULL;
    return found;
}

struct choices {
    const struct property *list, *more;
    const char *const *fields;
};

static const char *name_at(const void *context, uint32_t index)
{
    const struct choices *names = context;
    uint32_t first = am_property_count(names->list), second = am_property_count(names->more);
    return index < first            ? names->list[index].name
           : index < first + second ? names->more[index - first].name
           : names->fields          ? names->fields[index - first - second]
                                    : NULL;
}

int am_lua_no_such(lua_State *L, const char *what, const char *name, const struct property *list,
                   const struct property *more, const char *const *fields)
{
    struct choices names = {list, more, fields};
    const char *meant = am_nearest_word((struct vocabulary){"", name_at, &names}, name);
    return luaL_error(L, "armymen: this %s has no \"%s\"%s%s%s", what, name,
                      meant ? "; did you mean \"" : "", meant ? meant : "", meant ? "\"?" : "");
}

void am_lua_push_stored(lua_State *L, const struct loan *loan, const struct property *property,
                        int32_t stored)
{
    if (property->refers)
        am_lua_push_object(L, loan, property->refers == A_PIECE ? PIECE_OBJECT : TERRAIN_OBJECT, 0,
                           (am_id)stored);
    else if (property->type == AM_INTEGER)
        lua_pushinteger(L, stored);
    else if (property->type == AM_FLAG)
        lua_pushboolean(L, stored);
    else if (property->type == AM_CHOICE)
        lua_pushstring(L, property->words[stored]);
    else if (property->type == AM_ROW)
        am_lua_push_object(L, loan, ROW_OBJECT, property->table, (am_id)stored);
    else
        lua_pushnumber(L, stored / 100.0);
}

static void push_cell(lua_State *L, const struct loan *loan, const struct property *property,
                      const void *memory)
{
    am_lua_push_stored(L, loan, property, am_property_get(property, memory));
}

/* A chart's columns may be numbers. */
static const char *key_of(lua_State *L)
{
    if (lua_type(L, 2) == LUA_TNUMBER) {
        lua_pushfstring(L, "%d", (int)am_lua_whole(L, 2, "a key", INT32_MIN, INT32_MAX));
        lua_replace(L, 2);
    }
    return am_lua_data(L, 2, "a key", &(size_t){0});
}

/* Where a holder has its state; and after that its columns, or for the game its options. */
struct facts {
    const struct property *state, *columns;
    const void *memory, *row;
};

static struct facts facts_of(const am_game *game, enum kind kind, am_id id)
{
    const am_rules *rules = game->rules;
    enum holder holder = kind == PIECE_OBJECT   ? ON_PIECE
                         : kind == GROUP_OBJECT ? ON_GROUP
                         : kind == SIDE_OBJECT  ? ON_SIDE
                                                : ON_GAME;
    struct facts facts = {am_ruleset_of(game)->state[holder]};
    if (facts.state)
        facts.memory = am_own_state(game, holder, holder == ON_GAME ? 0 : id);
    if (holder == ON_PIECE || holder == ON_GAME) {
        uint32_t table = holder == ON_PIECE ? rules->book->units : OPTIONS;
        facts.columns = am_table_of(rules, table)->columns;
        facts.row = am_row(rules, table, holder == ON_PIECE ? am_type_of(game, id) : 1);
    }
    return facts;
}

static bool push_declared(lua_State *L, const struct loan *loan, struct facts facts)
{
    const char *name = key_of(L);
    for (int loosely = 0; loosely < 2; loosely++) {
        const struct property *state = (loosely ? am_lua_find : find_exactly)(facts.state, name);
        const struct property *found =
            state ? state : (loosely ? am_lua_find : find_exactly)(facts.columns, name);
        if (found) {
            push_cell(L, loan, found, state ? facts.memory : facts.row);
            return true;
        }
    }
    return false;
}

void am_lua_push_fact(lua_State *L, const struct loan *loan, const struct object *holder)
{
    const struct object_class *class = am_lua_classes[holder->kind];
    struct facts facts = facts_of(game_of(loan), holder->kind, holder->id);
    if (!push_declared(L, loan, facts))
        am_lua_no_such(L, class->name, key_of(L), facts.state, facts.columns, class->fields);
}

static void push_some(lua_State *L, const char *text)
{
    if (*text)
        lua_pushstring(L, text);
    else
        lua_pushnil(L);
}

bool am_lua_push_label(lua_State *L, const struct loan *loan, const struct object *object)
{
    if (object->kind == PIECE_OBJECT)
        lua_pushstring(L, am_label(game_of(loan), object->id).text);
    else if (object->kind == GROUP_OBJECT)
        lua_pushstring(L, am_group_label(game_of(loan), object->id).text);
    else if (object->kind == SIDE_OBJECT)
        lua_pushstring(L, am_side_name(game_of(loan), object->id));
    else if (object->kind == TERRAIN_OBJECT)
        lua_pushstring(L, am_terrain_label(game_of(loan), object->id).text);
    else if (object->kind == ROW_OBJECT)
        lua_pushstring(L, object->within == OPTIONS
                              ? "options"
                              : am_row(rules_of(loan), object->within, object->id));
    else
        return false;
    return true;
}

/* Those in play, of one side and one group, or with 0 of any. */
int am_lua_pieces_of(lua_State *L, const struct loan *loan, am_id side, am_id group)
{
    const am_game *game = game_of(loan);
    int count = 0;
    lua_newtable(L);
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (piece->fate != IN_PLAY || (side && piece->side != side) ||
            (group && piece->group != group))
            continue;
        am_lua_push_object(L, loan, PIECE_OBJECT, 0, id);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

static bool can_act(lua_State *L, const struct loan *loan, am_id id)
{
    am_piece piece = {.size = sizeof piece};
    am_error error;
    am_lua_enter_from(L, loan);
    am_game_piece(game_of(loan), id, &piece, fresh(&error));
    am_lua_insist(L, loan, &error);
    return piece.can_act;
}

/* A ruleset's own name hides any from "name" on, but for the radius and the height, whose columns
 * have 0 for a man's. */
static void read_piece(lua_State *L, struct loan *loan, const struct object *object, int field)
{
    enum { ID = 1, TYPE, SIDE, GROUP, STATE, AT, IN_PLAY_NOW, RADIUS, HEIGHT, NAME };
    enum { LABEL = NAME + 1, FACING, ELEVATION, FATE, POSE, KILLS, CARRIER, CAN_ACT };
    const am_game *game = game_of(loan);
    const struct piece *piece = am_piece_of(game, object->id);
    if (field >= NAME && push_declared(L, loan, facts_of(game, PIECE_OBJECT, object->id)))
        return;
    switch (field) {
    case ID:
        lua_pushinteger(L, object->id);
        break;
    case TYPE:
        am_lua_push_object(L, loan, ROW_OBJECT, game->rules->book->units, piece->model.types[0]);
        break;
    case SIDE:
        am_lua_push_object(L, loan, SIDE_OBJECT, 0, piece->side);
        break;
    case GROUP:
        am_lua_push_object(L, loan, GROUP_OBJECT, 0, piece->group);
        break;
    case STATE:
        am_lua_push_object(L, loan, STATE_OBJECT, PIECE_OBJECT, object->id);
        break;
    case AT:
        am_lua_push_point(L, am_give_point(piece->body.at));
        break;
    case IN_PLAY_NOW:
        lua_pushboolean(L, piece->fate == IN_PLAY);
        break;
    case RADIUS:
    case HEIGHT:
    case ELEVATION:
        lua_pushnumber(L, am_inches(field == RADIUS   ? piece->body.radius
                                    : field == HEIGHT ? piece->body.height
                                                      : piece->body.elevation));
        break;
    case NAME:
        push_some(L, am_name_at(game->names, piece->name));
        break;
    case LABEL:
        am_lua_push_label(L, loan, object);
        break;
    case FACING:
        lua_pushnumber(L, am_degrees(piece->body.facing));
        break;
    case FATE:
    case POSE:
        lua_pushstring(L, field == FATE ? am_fates[piece->fate] : am_poses[piece->model.pose]);
        break;
    case KILLS:
        lua_pushinteger(L, piece->kills);
        break;
    case CARRIER:
        am_lua_push_object(L, loan, PIECE_OBJECT, 0, piece->carrier);
        break;
    case CAN_ACT:
        lua_pushboolean(L, can_act(L, loan, object->id));
        break;
    default:
        am_lua_push_fact(L, loan, object);
    }
}

const struct object_class am_lua_piece_class = {
    "piece", NULL,
    FIELDS("id", "type", "side", "group", "state", "at", "in_play", "radius", "height", "name",
           "label", "facing", "elevation", "fate", "pose", "kills", "carrier", "can_act"),
    read_piece};

/* A side has the first five of a group's fields. */
static void read_party(lua_State *L, struct loan *loan, const struct object *object, int field)
{
    enum { ID = 1, STATE, NAME, IN_PLAY_NOW, LOST, LABEL, SIDE };
    const am_game *game = game_of(loan);
    bool is_side = object->kind == SIDE_OBJECT;
    am_group group = {.size = sizeof group};
    if (field >= NAME && is_side) {
        group.in_play = am_side_of(game, object->id)->in_play;
        group.lost = am_side_of(game, object->id)->lost;
    } else if (field >= NAME) {
        am_game_group(game, object->id, &group, NULL);
    }
    switch (field) {
    case ID:
        lua_pushinteger(L, object->id);
        break;
    case STATE:
        am_lua_push_object(L, loan, STATE_OBJECT, object->kind, object->id);
        break;
    case NAME:
        push_some(L, is_side ? am_side_name(game, object->id) : group.name);
        break;
    case IN_PLAY_NOW:
    case LOST:
        lua_pushinteger(L, field == LOST ? group.lost : group.in_play);
        break;
    case LABEL:
        lua_pushstring(L, group.label);
        break;
    case SIDE:
        am_lua_push_object(L, loan, SIDE_OBJECT, 0, group.side);
        break;
    default:
        am_lua_push_fact(L, loan, object);
    }
}

static int pieces_of_side(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, SIDE_OBJECT);
    return am_lua_pieces_of(L, loan, am_lua_object(L, 1)->id, 0);
}

static int pieces_of_group(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, GROUP_OBJECT);
    return am_lua_pieces_of(L, loan, 0, am_lua_object(L, 1)->id);
}

const struct object_class am_lua_side_class = {
    "side", (const luaL_Reg[]){{"pieces", pieces_of_side}, {0}},
    FIELDS("id", "state", "name", "in_play", "lost"), read_party};

const struct object_class am_lua_group_class = {
    "group", (const luaL_Reg[]){{"pieces", pieces_of_group}, {0}},
    FIELDS("id", "state", "name", "in_play", "lost", "label", "side"), read_party};

static void read_state(lua_State *L, struct loan *loan, const struct object *object,
                       AM_UNUSED int field)
{
    struct facts facts = facts_of(game_of(loan), object->within, object->id);
    facts.columns = NULL;
    if (!push_declared(L, loan, facts))
        am_lua_no_such(L, "state", key_of(L), facts.state, NULL, NULL);
}

const struct object_class am_lua_state_class = {"state", NULL, NULL, read_state};

static void read_row(lua_State *L, struct loan *loan, const struct object *object, int is_name)
{
    const am_rules *rules = rules_of(loan);
    struct facts facts = {.columns = am_table_of(rules, object->within)->columns,
                          .row = am_row(rules, object->within, object->id)};
    if (is_name)
        am_lua_push_label(L, loan, object);
    else if (!push_declared(L, loan, facts))
        am_lua_no_such(L, "row", key_of(L), facts.columns, NULL, am_lua_row_class.fields);
}

const struct object_class am_lua_row_class = {"row", NULL, FIELDS("name"), read_row};

/* Any other key is a column of its kind. */
static void read_terrain(lua_State *L, struct loan *loan, const struct object *object, int field)
{
    enum { ID = 1, KIND, NAME, AT, HEIGHT, RADIUS, CORNERS };
    const am_game *game = game_of(loan);
    am_terrain terrain = {.size = sizeof terrain};
    am_error error;
    if (am_game_terrain(game, object->id, &terrain, fresh(&error)))
        am_lua_raise(L, loan, &error);
    switch (field) {
    case ID:
        lua_pushinteger(L, object->id);
        break;
    case KIND:
        lua_pushstring(L, terrain.kind);
        break;
    case NAME:
        push_some(L, terrain.name);
        break;
    case AT:
        am_lua_push_point(L, terrain.at);
        break;
    case HEIGHT:
    case RADIUS:
        lua_pushnumber(L, field == HEIGHT ? terrain.height : terrain.radius);
        break;
    case CORNERS:
        am_lua_push_points(L, terrain.corners, terrain.corner_count);
        break;
    default: {
        am_id row = am_rules_row(game->rules, "terrain", terrain.kind);
        read_row(L, loan, &(struct object){.id = row, .within = TERRAIN}, false);
    }
    }
}

const struct object_class am_lua_terrain_class = {
    "terrain", NULL, FIELDS("id", "kind", "name", "at", "height", "radius", "corners"),
    read_terrain};

static void read_order(lua_State *L, struct loan *loan, AM_UNUSED const struct object *object,
                       int field)
{
    enum { KIND = 1, ACTOR, TARGET, AT, PATH, FACING, WEAPON, AMOUNT, TEXT, SIDE };
    const am_action *order = loan->order;
    const am_rules *rules = rules_of(loan);
    if (!field)
        am_lua_no_such(L, "order", key_of(L), NULL, NULL, am_lua_order_class.fields);
    else if (field == KIND || field == TEXT)
        push_some(L, field == KIND ? order->kind : order->text);
    else if (field == ACTOR || field == TARGET)
        am_lua_push_object(L, loan, PIECE_OBJECT, 0, field == ACTOR ? order->actor : order->target);
    else if (field == AT && order->has_at)
        am_lua_push_point(L, order->at);
    else if (field == PATH)
        am_lua_push_points(L, order->path, order->point_count);
    else if (field == FACING && order->has_facing)
        lua_pushnumber(L, order->facing);
    else if (field == WEAPON && *order->weapon)
        am_lua_push_object(L, loan, ROW_OBJECT, rules->book->weapons,
                           am_rules_weapon(rules, order->weapon));
    else if (field == AMOUNT)
        lua_pushinteger(L, order->amount);
    else if (field == SIDE)
        am_lua_push_object(L, loan, SIDE_OBJECT, 0, game_of(loan)->state->side);
    else
        lua_pushnil(L);
}

const struct object_class am_lua_order_class = {
    "order", NULL,
    FIELDS("kind", "actor", "target", "at", "path", "facing", "weapon", "amount", "text", "side"),
    read_order};
