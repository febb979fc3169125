/* A game's memory, which Lua's collector cannot see: telling of it, and freeing it early. */
#include "glue.h"
#include "play/history.h"

#include <limits.h>

/* LUA_GCISRUNNING, which LuaJIT has too. Lua 5.1 answers -1, for a request that it lacks. */
enum { IS_RUNNING = 9 };

/* For its rules and names, and for an entry of its history. */
enum { SHARED_BYTES = 8192, ENTRY_BYTES = 128 };

/* Near enough. A copy shares its rules and its field, so those count for the first game alone. */
static size_t weight_of(const am_game *game, bool is_first)
{
    const struct history *history = game->history;
    size_t copies = 1 + !!game->scratch + (history ? 1 + history->checkpoint_count : 0);
    size_t weight = copies * (sizeof *game + game->state_room) + game->log.room +
                    game->log.capacity * sizeof *game->log.entries;
    if (history)
        weight += history->room + history->capacity * ENTRY_BYTES;
    if (is_first)
        weight += SHARED_BYTES + game->field->capacity * sizeof *game->field->terrain;
    return weight;
}

/* From a game, the kilobytes that have been told so far, and whether it is a first game. The
 * collector works as if Lua had allocated the rest. It gives the new total. */
int am_lua_weigh(lua_State *L)
{
    const am_game *game = am_lua_handle(L, 1, LUA_GAME);
    int told = (int)am_lua_whole(L, 2, "the weight", 0, INT_MAX);
    int kilobytes = (int)(weight_of(game, lua_toboolean(L, 3)) >> 10) + 1;
    if (kilobytes > told && lua_gc(L, IS_RUNNING, 0) != 0)
        lua_gc(L, LUA_GCSTEP, kilobytes - told);
    lua_pushinteger(L, kilobytes > told ? kilobytes : told);
    return 1;
}

/* Within a callback the library may be using the game, so then it is left to the collector. */
int am_lua_free_game(lua_State *L)
{
    am_game *game = am_lua_handle(L, 1, LUA_GAME);
    if (am_lua_owns(L, 1) && !am_lua_is_in_callback()) {
        am_lua_take_back(L, 1);
        am_game_free(game);
    }
    return 0;
}
