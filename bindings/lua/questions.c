/* What a rule asks of its game. Lengths are in inches, whatever the host's frame. */
#include "loans.h"
#include "position/game.h"
#include "rules/conversions.h"
#include "rules/tables.h"

static int piece(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, GAME_OBJECT);
    am_lua_push_object(L, loan, PIECE_OBJECT, 0, am_lua_id(L, loan, 2, PIECE_OBJECT, "which"));
    return 1;
}

static int side(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, GAME_OBJECT);
    am_lua_push_object(L, loan, SIDE_OBJECT, 0, am_lua_id(L, loan, 2, SIDE_OBJECT, "which"));
    return 1;
}

static int pieces(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, GAME_OBJECT);
    return am_lua_pieces_of(L, loan, am_lua_id(L, loan, 2, SIDE_OBJECT, "whose"), 0);
}

/* With no ids, all from 1 to the count. */
static int push_list(lua_State *L, const struct loan *loan, enum kind kind, const am_id *ids,
                     uint32_t count)
{
    lua_createtable(L, (int)count, 0);
    for (uint32_t i = 0; i < count; i++) {
        am_lua_push_object(L, loan, kind, 0, ids ? ids[i] : i + 1);
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1;
}

static int sides(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, GAME_OBJECT);
    return push_list(L, loan, SIDE_OBJECT, NULL, game_of(loan)->state->side_count);
}

static int groups(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, GAME_OBJECT);
    return push_list(L, loan, GROUP_OBJECT, NULL, game_of(loan)->state->group_count);
}

static int row(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, GAME_OBJECT);
    const am_rules *rules = rules_of(loan);
    const char *name = am_lua_string(L, 2, "the table", SIZE_MAX);
    const char *row_name = am_lua_string(L, 3, "the row", SIZE_MAX);
    uint32_t table = 0, index = 0;
    am_error error;
    if (am_find_table(rules, name, &table, fresh(&error)))
        return am_lua_raise(L, loan, &error);
    if (table != OPTIONS && am_find_word(am_row_names(rules, table), row_name, &index, &error))
        return am_lua_raise(L, loan, &error);
    am_lua_push_object(L, loan, ROW_OBJECT, table, index + 1);
    return 1;
}

static int distance(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, GAME_OBJECT);
    am_point from = am_lua_place(L, loan, 2, "each end"), to = am_lua_place(L, loan, 3, "each end");
    point start, end;
    am_error error;
    if (am_take_point("the place", from, &start, fresh(&error)) ||
        am_take_point("the place", to, &end, &error))
        return am_lua_raise(L, loan, &error);
    lua_pushnumber(L, am_inches(am_distance(start, end)));
    return 1;
}

static void set_number(lua_State *L, const char *key, double number)
{
    lua_pushnumber(L, number);
    lua_setfield(L, -2, key);
}

static void set_flag(lua_State *L, const char *key, bool flag)
{
    lua_pushboolean(L, flag);
    lua_setfield(L, -2, key);
}

static int sight(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, GAME_OBJECT);
    am_id viewer = am_lua_id(L, loan, 2, PIECE_OBJECT, "the viewer");
    am_id target = am_lua_id(L, loan, 3, PIECE_OBJECT, "the target");
    am_sight seen = {.size = sizeof seen};
    am_error error;
    am_lua_enter_from(L, loan);
    am_game_sight(game_of(loan), viewer, target, &seen, fresh(&error));
    am_lua_insist(L, loan, &error);
    lua_createtable(L, 0, 5);
    set_flag(L, "visible", seen.visible);
    set_flag(L, "cover", seen.cover);
    set_number(L, "hidden", seen.hidden);
    set_number(L, "distance", seen.distance);
    set_number(L, "gap", seen.gap);
    return 1;
}

/* A list that is longer than this is asked for again, in a userdata. */
enum { USUAL_ROOM = 64 };

static int list_about(lua_State *L, enum kind kind)
{
    const struct loan *loan = am_lua_self(L, GAME_OBJECT);
    bool of_pieces = kind == PIECE_OBJECT;
    am_point from = am_lua_place(L, loan, 2, "the place");
    am_point to = of_pieces || lua_isnoneornil(L, 3) ? from : am_lua_place(L, loan, 3, "the end");
    double reach = of_pieces ? am_lua_number(L, 3, "the distance") : 0;
    am_id usual[USUAL_ROOM], *ids = usual;
    am_error error;
    for (uint32_t room = USUAL_ROOM, count = 0;; room = count) {
        if (of_pieces ? am_game_pieces_near(game_of(loan), from.x, from.y, reach, ids, room, &count,
                                            fresh(&error))
                      : am_game_terrain_along(game_of(loan), from.x, from.y, to.x, to.y, ids, room,
                                              &count, fresh(&error)))
            return am_lua_raise(L, loan, &error);
        if (count <= room)
            return push_list(L, loan, kind, ids, count);
        ids = lua_newuserdata(L, count * sizeof *ids);
    }
}

static int pieces_near(lua_State *L)
{
    return list_about(L, PIECE_OBJECT);
}

static int terrain_along(lua_State *L)
{
    return list_about(L, TERRAIN_OBJECT);
}

static int elevation(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, GAME_OBJECT);
    am_point at = am_lua_place(L, loan, 2, "the place");
    double height = 0;
    am_error error;
    am_lua_enter_from(L, loan);
    am_game_elevation(game_of(loan), at.x, at.y, &height, fresh(&error));
    am_lua_insist(L, loan, &error);
    lua_pushnumber(L, height);
    return 1;
}

static int path_cost(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, GAME_OBJECT);
    am_id mover = am_lua_id(L, loan, 2, PIECE_OBJECT, "the mover");
    am_point path[AM_MAX_POINTS];
    uint32_t count = am_lua_path(L, loan, 3, path);
    double cost = 0;
    am_error error;
    am_lua_enter_from(L, loan);
    am_game_path_cost(game_of(loan), mover, path, count, &cost, fresh(&error));
    am_lua_insist(L, loan, &error);
    lua_pushnumber(L, cost);
    return 1;
}

/* A refusal is an answer: nil, and the reason. */
static bool push_refusal(lua_State *L, const struct loan *loan, const am_error *error)
{
    if (error->status != AM_ILLEGAL) {
        am_lua_insist(L, loan, error);
        return false;
    }
    am_lua_leave(L);
    lua_pushnil(L);
    lua_pushstring(L, error->message);
    return true;
}

static int route(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, GAME_OBJECT);
    am_id mover = am_lua_id(L, loan, 2, PIECE_OBJECT, "the mover");
    am_point to = am_lua_place(L, loan, 3, "the place");
    am_action move = {.size = sizeof move};
    am_route found = {.size = sizeof found};
    am_error error;
    am_lua_enter_from(L, loan);
    am_game_route(game_of(loan), mover, to.x, to.y, &move, &found, fresh(&error));
    if (!push_refusal(L, loan, &error)) {
        am_lua_push_points(L, move.path, move.point_count);
        lua_pushboolean(L, found.arrives);
    }
    return 2;
}

static int check(lua_State *L)
{
    const struct loan *loan = am_lua_self(L, GAME_OBJECT);
    am_action action = {.size = sizeof action};
    am_error error;
    am_lua_action(L, loan, 2, &action);
    am_lua_enter_from(L, loan);
    am_game_check(game_of(loan), &action, fresh(&error));
    if (push_refusal(L, loan, &error))
        return 2;
    lua_pushboolean(L, true);
    return 1;
}

static void read_game(lua_State *L, struct loan *loan, const struct object *object, int field)
{
    enum { OPTIONS_ROW = 1, STATE, TURN, PHASE, SIDE_TO_ACT, FIELD };
    const am_game *game = game_of(loan);
    const char *const *phases = am_ruleset_of(game)->phases;
    if (field == OPTIONS_ROW)
        am_lua_push_object(L, loan, ROW_OBJECT, OPTIONS, 1);
    else if (field == STATE)
        am_lua_push_object(L, loan, STATE_OBJECT, GAME_OBJECT, 1);
    else if (field == TURN)
        lua_pushinteger(L, game->state->turn);
    else if (field == PHASE)
        lua_pushstring(L, phases ? phases[game->state->phase] : NULL);
    else if (field == SIDE_TO_ACT)
        am_lua_push_object(L, loan, SIDE_OBJECT, 0, game->state->side);
    else if (field == FIELD)
        am_lua_push_point(L, am_give_point(game->field->size));
    else
        am_lua_push_fact(L, loan, object);
}

static const luaL_Reg methods[] = {
    {"piece", piece},
    {"side", side},
    {"pieces", pieces},
    {"sides", sides},
    {"groups", groups},
    {"row", row},
    {"distance", distance},
    {"sight", sight},
    {"pieces_near", pieces_near},
    {"terrain_along", terrain_along},
    {"elevation", elevation},
    {"path_cost", path_cost},
    {"route", route},
    {"check", check},
    {0},
};

const struct object_class am_lua_game_class = {
    "game", methods, FIELDS("options", "state", "turn", "phase", "side_to_act", "field"),
    read_game};
