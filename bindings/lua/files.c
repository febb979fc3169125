/* Files, and the switch that turns them off for a whole Lua state. */
#include "glue.h"
#include "io/disk.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Enough for the scenario reader to see that a file is past its limit. */
enum { MOST_BYTES = 5 << 20 };

/* In the registry, where it holds for every copy of the module. Nothing clears it. */
static const char forbidden_key[] = "armymen.files-forbidden";

void am_lua_forbid_files(lua_State *L)
{
    lua_pushboolean(L, true);
    lua_setfield(L, LUA_REGISTRYINDEX, forbidden_key);
}

int am_lua_refuse_path(lua_State *L)
{
    static const am_error refusal = {
        .size = sizeof refusal,
        .status = AM_BAD_FILE,
        .message = "files are turned off by armymen.nofiles, so use text in place of a path"};
    lua_getfield(L, LUA_REGISTRYINDEX, forbidden_key);
    bool forbidden = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return forbidden ? am_lua_push_failure(L, &refusal) : 0;
}

/* For a sweep, since a host may have taken io away. */
int am_lua_read_file(lua_State *L)
{
    const char *path = am_lua_string(L, 1, "a path", SIZE_MAX);
    int refused = am_lua_refuse_path(L);
    if (refused)
        return refused;
    char *text = lua_newuserdata(L, MOST_BYTES);
    am_error error = {.size = sizeof error, .status = AM_BAD_FILE};
    FILE *file = am_disk_open(path);
    size_t size = file ? fread(text, 1, MOST_BYTES, file) : 0;
    bool failed = !file || ferror(file);
    if (failed)
        snprintf(error.message, sizeof error.message, "%s: %s", path, strerror(errno));
    if (file)
        fclose(file);
    if (failed)
        return am_lua_push_failure(L, &error);
    lua_pushlstring(L, text, size);
    return 1;
}
