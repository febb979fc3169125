/* Arguments that are tables with named keys. */
#include "glue.h"

#include <stdio.h>
#include <string.h>

enum { SPARE_STACK = 8 };

static void refuse_key(lua_State *L, const char *what, const char *key, const char *const *keys)
{
    lua_pushfstring(L, "armymen: %s has no key \"%s\"; choose from", what, key);
    for (; *keys; keys++) {
        lua_pushfstring(L, " %s", *keys);
        lua_concat(L, 2);
    }
    am_lua_fail(L);
}

int am_lua_spread(lua_State *L, int at, const char *what, const char *const *keys)
{
    int first = lua_gettop(L) + 1, count = 0;
    if (!lua_istable(L, at))
        am_lua_refuse(L, at, what, "a table");
    while (keys[count])
        count++;
    luaL_checkstack(L, count + SPARE_STACK, what);
    lua_settop(L, first + count - 1);
    for (lua_pushnil(L); lua_next(L, at);) {
        const char *key =
            lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : luaL_typename(L, -2);
        int i = 0;
        while (i < count && (*keys[i] != *key || strcmp(keys[i], key) != 0))
            i++;
        if (i == count)
            refuse_key(L, what, key, keys);
        lua_replace(L, first + i);
    }
    return first;
}

int32_t am_lua_optional_whole(lua_State *L, int at, const char *name, int32_t usual)
{
    return lua_isnoneornil(L, at) ? usual
                                  : (int32_t)am_lua_whole(L, at, name, INT32_MIN, INT32_MAX);
}

/* Lua's keys have no order, so they are put in that of their bytes. False and 0 are left out. */
static void take_modifiers(lua_State *L, int at, am_roll *roll)
{
    if (!lua_istable(L, at))
        am_lua_refuse(L, at, "modifiers", "a table from each reason to its amount");
    for (lua_pushnil(L); lua_next(L, at); lua_pop(L, 1)) {
        const char *reason = am_lua_string(L, -2, "a modifier's reason", AM_WORD_SIZE);
        int32_t amount = lua_toboolean(L, -1) ? am_lua_optional_whole(L, -1, reason, 0) : 0;
        if (!amount)
            continue;
        if (roll->modifier_count == AM_MAX_MODIFIERS) {
            lua_pushfstring(L, "armymen: a throw has at most %d modifiers", AM_MAX_MODIFIERS);
            am_lua_fail(L);
            return;
        }
        uint32_t place = roll->modifier_count++;
        for (; place && strcmp(roll->modifier_reasons[place - 1], reason) > 0; place--) {
            roll->modifiers[place] = roll->modifiers[place - 1];
            memcpy(roll->modifier_reasons[place], roll->modifier_reasons[place - 1], AM_WORD_SIZE);
        }
        roll->modifiers[place] = amount;
        memcpy(roll->modifier_reasons[place], reason, strlen(reason) + 1);
    }
}

void am_lua_roll(lua_State *L, int at, am_roll *roll)
{
    enum { COUNT, SIDES, NEED, NEED_MOST, PURPOSE, RULE, REASON, MODIFIERS };
    static const char *const keys[] = {"count", "sides",  "need",      "need_most", "purpose",
                                       "rule",  "reason", "modifiers", NULL};
    int first = am_lua_spread(L, at, "a throw", keys);
    *roll = (am_roll){.size = sizeof *roll};
    roll->count = am_lua_optional_whole(L, first + COUNT, keys[COUNT], 1);
    roll->sides = am_lua_optional_whole(L, first + SIDES, keys[SIDES], 6);
    roll->need = am_lua_optional_whole(L, first + NEED, keys[NEED], 0);
    roll->need_most = am_lua_optional_whole(L, first + NEED_MOST, keys[NEED_MOST], 0);
    if (!lua_isnil(L, first + PURPOSE))
        roll->purpose = am_lua_string(L, first + PURPOSE, keys[PURPOSE], SIZE_MAX);
    if (!lua_isnil(L, first + RULE))
        roll->rule = am_lua_string(L, first + RULE, keys[RULE], SIZE_MAX);
    if (!lua_isnil(L, first + REASON))
        snprintf(roll->reason, sizeof roll->reason, "%s",
                 am_lua_string(L, first + REASON, keys[REASON], sizeof roll->reason));
    if (!lua_isnil(L, first + MODIFIERS))
        take_modifiers(L, first + MODIFIERS, roll);
}
