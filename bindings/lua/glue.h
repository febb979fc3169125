/* What SWIG's wrapper and the module's own C share, for any Lua from 5.1 to 5.4. */
#ifndef LUA_GLUE_H
#define LUA_GLUE_H

#include <armymen/armymen.h>

#include <lauxlib.h>
#include <lua.h>

/* crossing.c: values. One of the wrong type raises an error, before anything is allocated. */
int am_lua_fail(lua_State *L); /* with the message on the stack */
int am_lua_refuse(lua_State *L, int at, const char *name, const char *wanted);
bool am_lua_flag(lua_State *L, int at, const char *name);
double am_lua_number(lua_State *L, int at, const char *name);
int64_t am_lua_whole(lua_State *L, int at, const char *name, double least, double most);
uint64_t am_lua_seed(lua_State *L, int at, const char *name);
char *am_lua_data(lua_State *L, int at, const char *name, size_t *size);
char *am_lua_string(lua_State *L, int at, const char *name, size_t room);
int32_t *am_lua_faces(lua_State *L, int at, size_t *count);
am_point am_lua_point(lua_State *L, int at);
uint32_t am_lua_points(lua_State *L, int at, am_point points[AM_MAX_POINTS]);
void am_lua_push_point(lua_State *L, am_point point);
void am_lua_push_points(lua_State *L, const am_point *points, uint32_t count);

/* tables.c. The first pushes a table's value for each key, and gives the index of the first. */
int am_lua_spread(lua_State *L, int at, const char *what, const char *const *keys);
int32_t am_lua_optional_whole(lua_State *L, int at, const char *name, int32_t usual);
void am_lua_roll(lua_State *L, int at, am_roll *roll);

/* A failure is nil, a message and a table of details. */
int am_lua_push_failure(lua_State *L, const am_error *error);
void am_lua_take_failure(lua_State *L, int at, am_error *error);

/* files.c. Whatever takes a path asks first. If files are forbidden, a failure is pushed, and the
 * number of its values is returned; otherwise 0. */
void am_lua_forbid_files(lua_State *L);
int am_lua_refuse_path(lua_State *L);

/* lua.i: SWIG's userdata. Using one that is gone raises an error. */
enum am_lua_kind { LUA_ACTION, LUA_CALL, LUA_DICE, LUA_GAME, LUA_OUTCOME, LUA_SCRIPT };
void *am_lua_handle(lua_State *L, int at, enum am_lua_kind kind);
bool am_lua_holds(lua_State *L, int at, const void *pointer);
bool am_lua_owns(lua_State *L, int at);
void am_lua_lend(lua_State *L, const void *pointer, enum am_lua_kind kind);
void am_lua_take_back(lua_State *L, int at);

/* callbacks.c. A call that may call back is made between these two, and the second raises whatever
 * a callback raised. */
void am_lua_enter(lua_State *L);
void am_lua_leave(lua_State *L);
bool am_lua_is_in_callback(void);

/* Before leaving a call that may have passed over a rule's error, as a bot's trial does. */
void am_lua_drop_stale(lua_State *L, const am_error *error);

/* LuaJIT sets no limit of its own on the C stack. */
enum { AM_LUA_DEEPEST = 24 };

/* The number of the function "run" in that table, and the function of a number. */
uintptr_t am_lua_number_function(lua_State *L, int at);
void am_lua_push_function(lua_State *L, uintptr_t number);

/* The first runs the second, which is in declare.c, in protected mode. */
struct loan;
am_status am_lua_visit_rule(struct loan *loan, am_error *error);
int am_lua_run_rule(lua_State *L, struct loan *loan);

void am_lua_open_callbacks(lua_State *L);
void am_lua_take_callback(lua_State *L, int at, am_callback *callback);
am_replacement lua_am_replacement;
am_modifier lua_am_modifier;
am_veto lua_am_veto;
am_victory lua_am_victory;
am_answerer lua_am_answerer;
am_bot lua_am_bot;
am_observer lua_am_observer;

/* The layers call these as they call SWIG's own. */
int am_lua_attach(lua_State *L);
int am_lua_declare(lua_State *L);
int am_lua_free_game(lua_State *L);
int am_lua_weigh(lua_State *L);
int am_lua_open_loans(lua_State *L);
int am_lua_with_line(lua_State *L);
int am_lua_read_file(lua_State *L);
int am_lua_prepare(lua_State *L);
int am_lua_resolving(lua_State *L);
int am_lua_unpack_outcome(lua_State *L);

#endif
