/* A Lua module of two C functions, which are the yardsticks of lua.lua. */
#include <lua.h>

static int nothing(lua_State *L)
{
    (void)L;
    return 0;
}

/* The least that a resolve must do, with no rule: go through its inputs, and give a new table. */
static int hollow(lua_State *L)
{
    enum { SELF = 1, RESOLVER, INPUTS };
    for (lua_pushnil(L); lua_next(L, INPUTS); lua_pop(L, 1))
        (void)lua_type(L, -1);
    lua_createtable(L, 0, 2);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_pushvalue(L, RESOLVER);
    lua_rawset(L, -3);
    lua_pushvalue(L, lua_upvalueindex(2));
    lua_pushinteger(L, 0);
    lua_rawset(L, -3);
    return 1;
}

int luaopen_empty(lua_State *L)
{
    lua_newtable(L);
    lua_pushcfunction(L, nothing);
    lua_setfield(L, -2, "nothing");
    lua_pushliteral(L, "outcome");
    lua_pushliteral(L, "amount");
    lua_pushcclosure(L, hollow, 2);
    lua_setfield(L, -2, "hollow");
    return 1;
}
