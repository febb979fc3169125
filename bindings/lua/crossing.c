/* How plain values and failures cross between C and Lua. */
#include "glue.h"

#include <stdio.h>
#include <string.h>

#define EXACT_IN_A_DOUBLE 9007199254740992.0

/* A rule calls C itself, so its line is known. A layer's line would tell nothing. */
int am_lua_fail(lua_State *L)
{
    luaL_where(L, 1);
    if (strncmp(lua_tostring(L, -1), "armymen/", strlen("armymen/")) == 0) {
        lua_pop(L, 1);
    } else {
        lua_insert(L, -2);
        lua_concat(L, 2);
    }
    return lua_error(L);
}

int am_lua_refuse(lua_State *L, int at, const char *name, const char *wanted)
{
    bool shown = lua_type(L, at) == LUA_TNUMBER;
    lua_pushfstring(L, "armymen: %s must be %s, not %s", name, wanted,
                    shown ? lua_tostring(L, at) : luaL_typename(L, at));
    return am_lua_fail(L);
}

bool am_lua_flag(lua_State *L, int at, const char *name)
{
    if (!lua_isboolean(L, at))
        am_lua_refuse(L, at, name, "true or false");
    return lua_toboolean(L, at);
}

double am_lua_number(lua_State *L, int at, const char *name)
{
    if (lua_type(L, at) != LUA_TNUMBER)
        am_lua_refuse(L, at, name, "a number");
    return lua_tonumber(L, at);
}

int64_t am_lua_whole(lua_State *L, int at, const char *name, double least, double most)
{
    double number = am_lua_number(L, at, name);
    if (!(number >= least && number <= most) || number != (double)(int64_t)number)
        am_lua_refuse(L, at, name,
                      least < 0 ? "a whole number of 32 bits" : "a whole number from 0");
    return (int64_t)number;
}

char *am_lua_data(lua_State *L, int at, const char *name, size_t *size)
{
    if (lua_type(L, at) != LUA_TSTRING)
        am_lua_refuse(L, at, name, "a string");
    return (char *)lua_tolstring(L, at, size); /* SWIG's variables have no const */
}

char *am_lua_string(lua_State *L, int at, const char *name, size_t room)
{
    size_t size;
    char *string = am_lua_data(L, at, name, &size);
    if (size != strlen(string))
        am_lua_refuse(L, at, name, "text without a NUL");
    if (size >= room) {
        lua_pushfstring(L, "armymen: %s must be at most %d bytes long", name, (int)room - 1);
        lua_error(L);
    }
    return string;
}

/* A number where it is exact, and otherwise decimal digits. */
uint64_t am_lua_seed(lua_State *L, int at, const char *name)
{
#if LUA_VERSION_NUM >= 503
    if (lua_isinteger(L, at) && lua_tointeger(L, at) >= 0)
        return (uint64_t)lua_tointeger(L, at);
#endif
    if (lua_type(L, at) != LUA_TSTRING) {
        if (am_lua_number(L, at, name) >= EXACT_IN_A_DOUBLE)
            am_lua_refuse(L, at, name, "a string of digits when it is this large");
        return (uint64_t)am_lua_whole(L, at, name, 0, EXACT_IN_A_DOUBLE);
    }
    uint64_t seed = 0;
    const char *digits = am_lua_string(L, at, name, SIZE_MAX);
    do {
        unsigned digit = (unsigned)(*digits - '0');
        if (digit > 9 || seed > (UINT64_MAX - digit) / 10) {
            lua_pushfstring(L, "armymen: %s must be from 0 to 18446744073709551615", name);
            lua_error(L);
        }
        seed = 10 * seed + digit;
    } while (*++digits);
    return seed;
}

/* The array is a userdata, so the collector frees it whatever happens. */
int32_t *am_lua_faces(lua_State *L, int at, size_t *count)
{
    if (!lua_istable(L, at))
        am_lua_refuse(L, at, "faces", "a list");
    for (*count = 0; lua_rawgeti(L, at, (int)*count + 1), !lua_isnil(L, -1); lua_pop(L, 1))
        ++*count;
    int32_t *faces = lua_newuserdata(L, *count * sizeof *faces);
    for (size_t i = 0; i < *count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, at, (int)i + 1);
        faces[i] = (int32_t)am_lua_whole(L, -1, "a face", INT32_MIN, INT32_MAX);
    }
    return faces;
}

am_point am_lua_point(lua_State *L, int at)
{
    luaL_checktype(L, at, LUA_TTABLE);
    lua_rawgeti(L, at, 1);
    lua_rawgeti(L, at, 2);
    am_point point = {am_lua_number(L, -2, "x"), am_lua_number(L, -1, "y")};
    lua_pop(L, 2);
    return point;
}

uint32_t am_lua_points(lua_State *L, int at, am_point points[AM_MAX_POINTS])
{
    int count = 0;
    luaL_checktype(L, at, LUA_TTABLE);
    for (; lua_rawgeti(L, at, count + 1), !lua_isnil(L, -1) && count < AM_MAX_POINTS; count++) {
        points[count] = am_lua_point(L, lua_gettop(L));
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
    return (uint32_t)count;
}

void am_lua_push_point(lua_State *L, am_point point)
{
    lua_createtable(L, 2, 0);
    lua_pushnumber(L, point.x);
    lua_rawseti(L, -2, 1);
    lua_pushnumber(L, point.y);
    lua_rawseti(L, -2, 2);
}

void am_lua_push_points(lua_State *L, const am_point *points, uint32_t count)
{
    lua_createtable(L, (int)count, 0);
    for (int i = 0; i < (int)count; i++) {
        am_lua_push_point(L, points[i]);
        lua_rawseti(L, -2, i + 1);
    }
}

static void set_string(lua_State *L, const char *key, const char *value)
{
    if (*value) {
        lua_pushstring(L, value);
        lua_setfield(L, -2, key);
    }
}

static void set_whole(lua_State *L, const char *key, int32_t value)
{
    if (value) {
        lua_pushinteger(L, value);
        lua_setfield(L, -2, key);
    }
}

int am_lua_push_failure(lua_State *L, const am_error *error)
{
    lua_pushnil(L);
    lua_pushstring(L, error->message);
    lua_newtable(L);
    set_string(L, "status", am_status_name(error->status));
    set_string(L, "rule", error->rule);
    set_whole(L, "line", error->line);
    set_whole(L, "column", error->column);
    set_whole(L, "dice_count", error->dice_count);
    set_whole(L, "dice_sides", error->dice_sides);
    return 3;
}

/* From a message and the details that follow it. Only a resolver's two refusals come back to C. */
void am_lua_take_failure(lua_State *L, int at, am_error *error)
{
    snprintf(error->message, sizeof error->message, "%s", luaL_checkstring(L, at));
    lua_getfield(L, at + 1, "rule");
    snprintf(error->rule, sizeof error->rule, "%s", luaL_optstring(L, -1, ""));
    lua_getfield(L, at + 1, "dice_count");
    error->dice_count = (int32_t)lua_tointeger(L, -1);
    lua_getfield(L, at + 1, "dice_sides");
    error->dice_sides = (int32_t)lua_tointeger(L, -1);
    error->status = error->dice_count ? AM_NEED_DICE : AM_ILLEGAL;
}
