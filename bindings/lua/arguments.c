/* What a rule passes to the methods of the objects that it is lent. */
#include "loans.h"
#include "position/game.h"
#include "position/ids.h"
#include "rules/conversions.h"

#include <stdio.h>

const char *am_lua_text(lua_State *L, int at, const char *name)
{
    return lua_isnoneornil(L, at) ? NULL : am_lua_string(L, at, name, SIZE_MAX);
}

static am_status check_id(const am_game *game, enum kind kind, am_id id, am_error *error)
{
    return (kind == PIECE_OBJECT  ? am_check_piece
            : kind == SIDE_OBJECT ? am_check_side
                                  : am_check_group)(game, id, error);
}

/* A piece, a side or a group; or its id; or the name of one of the first two. */
am_id am_lua_id(lua_State *L, const struct loan *loan, int at, enum kind kind, const char *name)
{
    const am_game *game = game_of(loan);
    const struct object *object = am_lua_object(L, at);
    am_error error;
    am_id id = 0;
    fresh(&error);
    if (!lua_toboolean(L, at))
        return 0;
    if (object && object->kind == kind)
        id = object->id;
    else if (lua_type(L, at) == LUA_TNUMBER)
        id = (am_id)am_lua_whole(L, at, name, 0, UINT32_MAX);
    else if (lua_type(L, at) == LUA_TSTRING && kind != GROUP_OBJECT)
        id = (kind == SIDE_OBJECT ? am_game_find_side
                                  : am_game_find_piece)(game, am_lua_text(L, at, name), &error);
    else
        luaL_error(L, "armymen: %s must be a %s", name, am_lua_classes[kind]->name);
    if (error.status || check_id(game, kind, id, &error))
        am_lua_raise(L, loan, &error);
    return id;
}

am_point am_lua_place(lua_State *L, const struct loan *loan, int at, const char *name)
{
    const struct object *object = am_lua_object(L, at);
    if (object && object->kind == PIECE_OBJECT)
        return am_give_point(
            am_place_of(game_of(loan), am_lua_id(L, loan, at, PIECE_OBJECT, name)));
    if (!lua_istable(L, at))
        luaL_error(L, "armymen: %s must be a piece, or a point such as {4.5, 7}", name);
    return am_lua_point(L, at);
}

uint32_t am_lua_path(lua_State *L, const struct loan *loan, int at, am_point path[AM_MAX_POINTS])
{
    int count = 0;
    if (!lua_istable(L, at))
        am_lua_refuse(L, at, "a path", "a list of points");
    for (; lua_rawgeti(L, at, count + 1), !lua_isnil(L, -1); lua_pop(L, 1)) {
        if (count == AM_MAX_POINTS)
            luaL_error(L, "armymen: a path has at most %d points", AM_MAX_POINTS);
        path[count++] = am_lua_place(L, loan, lua_gettop(L), "each point of a path");
    }
    lua_pop(L, 1);
    return (uint32_t)count;
}

const char *am_lua_setting(lua_State *L, int at, const char *name, double *number)
{
    int type = lua_type(L, at);
    *number = type == LUA_TNUMBER ? lua_tonumber(L, at) : lua_toboolean(L, at);
    if (type == LUA_TNUMBER || type == LUA_TBOOLEAN)
        return NULL;
    if (type == LUA_TSTRING)
        return am_lua_text(L, at, name);
    const struct object *object = am_lua_object(L, at);
    if (!object || object->kind == GAME_OBJECT || object->kind == STATE_OBJECT ||
        object->kind > ROW_OBJECT)
        am_lua_refuse(L, at, name, "a number, a flag, a word, a row, a piece or a side");
    *number = object ? object->id : 0;
    if (!object || object->kind != ROW_OBJECT)
        return NULL;
    lua_getfield(L, at, "name");
    lua_replace(L, at);
    return lua_tostring(L, at);
}

static void take_word(lua_State *L, int at, const char *name, char *word, size_t size)
{
    double unused;
    if (am_lua_object(L, at))
        am_lua_setting(L, at, name, &unused);
    if (!lua_isnil(L, at))
        snprintf(word, size, "%s", am_lua_string(L, at, name, size));
}

/* The action comes with the kind and the actor that it has unless the table gives others. */
void am_lua_action(lua_State *L, const struct loan *loan, int at, am_action *action)
{
    enum { KIND, ACTOR, TARGET, AT, PATH, FACING, WEAPON, AMOUNT, TEXT };
    static const char *const keys[] = {"kind",   "actor",  "target", "at",   "path",
                                       "facing", "weapon", "amount", "text", NULL};
    int first = am_lua_spread(L, at, "an action", keys);
    take_word(L, first + KIND, keys[KIND], action->kind, sizeof action->kind);
    take_word(L, first + WEAPON, keys[WEAPON], action->weapon, sizeof action->weapon);
    take_word(L, first + TEXT, keys[TEXT], action->text, sizeof action->text);
    if (!lua_isnil(L, first + ACTOR))
        action->actor = am_lua_id(L, loan, first + ACTOR, PIECE_OBJECT, keys[ACTOR]);
    action->target = am_lua_id(L, loan, first + TARGET, PIECE_OBJECT, keys[TARGET]);
    if ((action->has_at = !lua_isnil(L, first + AT)))
        action->at = am_lua_place(L, loan, first + AT, keys[AT]);
    if (!lua_isnil(L, first + PATH))
        action->point_count = am_lua_path(L, loan, first + PATH, action->path);
    if ((action->has_facing = !lua_isnil(L, first + FACING)))
        action->facing = am_lua_number(L, first + FACING, keys[FACING]);
    action->amount = am_lua_optional_whole(L, first + AMOUNT, keys[AMOUNT], 0);
}
