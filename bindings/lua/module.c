/* The Lua module's entries: SWIG's wrapping of the C calls, then the layers written in Lua. */
#include "glue.h"
#include "layers.h"

#include <string.h>

#ifdef _WIN32
#include <windows.h>
#endif

int luaopen_native(lua_State *L);
AM_API int luaopen_armymen(lua_State *L);
AM_API int luaopen_armymen_nofiles(lua_State *L);

static const struct layer {
    const char *name, *chunk, *source;
} layers[] = {LAYERS};

static const char *const leaked[] = {"swig_type", "swig_equals"};

static void push_globals(lua_State *L)
{
#if LUA_VERSION_NUM >= 502
    lua_pushglobaltable(L);
#else
    lua_pushvalue(L, LUA_GLOBALSINDEX);
#endif
}

/* As a state closes, Lua 5.1 and LuaJIT unload the module before the last finalizers, which may
 * still call it. Where the linker can keep it loaded, meson.build asks for that. */
static void stay_loaded(void)
{
#ifdef _WIN32
    HMODULE module;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       (const char *)layers, &module);
#endif
}

/* In Lua 5.1, functions and handles inherit the loader's environment, which a sandbox keeps from
 * its scripts. A callback is given that of a handle with no state, so it must be an empty one. */
static void drop_environment(lua_State *L)
{
#if LUA_VERSION_NUM >= 502
    (void)L;
#else
    lua_newtable(L);
    lua_replace(L, LUA_ENVIRONINDEX);
#endif
}

/* Leaves SWIG's table on an otherwise empty stack, and the globals that it sets as they were. */
static void open_native(lua_State *L)
{
    lua_settop(L, 0);
    push_globals(L);
    for (int i = 0; i < 2; i++) {
        lua_pushstring(L, leaked[i]);
        lua_pushvalue(L, -1);
        lua_rawget(L, 1);
    }
    lua_pushcfunction(L, luaopen_native);
    lua_call(L, 0, 1);
    lua_insert(L, 1);
    for (int i = 0; i < 2; i++)
        lua_rawset(L, 2);
    lua_settop(L, 1);
}

/* Each layer is given a table of them all by name, with SWIG's as c. The last is the module. */
int luaopen_armymen(lua_State *L)
{
    stay_loaded();
    drop_environment(L);
    am_lua_open_callbacks(L);
    open_native(L);
    lua_newtable(L);
    lua_insert(L, 1);
    lua_setfield(L, 1, "c");
    for (size_t i = 0; i < sizeof layers / sizeof *layers; i++) {
        lua_settop(L, 1);
        if (luaL_loadbuffer(L, layers[i].source, strlen(layers[i].source), layers[i].chunk))
            return lua_error(L);
        lua_pushvalue(L, 1);
        lua_call(L, 1, 1);
        lua_pushvalue(L, -1);
        lua_setfield(L, 1, layers[i].name);
    }
    return 1;
}

/* For require "armymen.nofiles". The layers call global functions as they load, and those may be a
 * stranger's, so files are turned off first. */
int luaopen_armymen_nofiles(lua_State *L)
{
    am_lua_forbid_files(L);
    return luaopen_armymen(L);
}
