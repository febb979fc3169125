/* Lua's functions as the library's callbacks.
 *
 * C knows each by a number in a weak table, so the collector sees any cycle through one. An error
 * waits on the stack while C unwinds, and is raised by the call that entered C. */
#include "glue.h"

#include <stdio.h>
#include <string.h>

enum { MOST_LOANS = 3, STACK_NEEDED = 8, MARK_SIZE = 48 };

/* The innermost call into the library. No callback is thread-safe, so each runs on its thread. */
static _Thread_local struct entry {
    lua_State *L;
    int depth;
    enum { SOUND, RAISED, RULE_RAISED, NO_STACK } fault;
} entry;

/* Their addresses are keys in the registry. */
static const char functions_key = 0, visitor_key = 0;

/* One call of a callback. It is given the caller's state, then the loans, then the numbers. */
struct visit {
    void *user;
    struct {
        const void *pointer;
        enum am_lua_kind kind;
    } loans[MOST_LOANS];
    const double *numbers;
    int number_count;

    bool answered;
    double answer;
    am_error *refusal; /* for a callback that may give one */

    struct loan *rule; /* instead of all the rest */
};

static void push_registered(lua_State *L, const char *key)
{
    lua_pushlightuserdata(L, (void *)key);
    lua_rawget(L, LUA_REGISTRYINDEX);
}

void am_lua_push_function(lua_State *L, uintptr_t number)
{
    push_registered(L, &functions_key);
    lua_rawgeti(L, -1, (int)number);
    lua_replace(L, -2);
}

/* Gives a handle the table of its state. While C has the handle, its callbacks then stay alive. */
int am_lua_attach(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TUSERDATA);
    luaL_checktype(L, 2, LUA_TTABLE);
    lua_settop(L, 2);
#if LUA_VERSION_NUM >= 502
    lua_setuservalue(L, 1);
#else
    lua_setfenv(L, 1);
#endif
    return 0;
}

static void push_attached(lua_State *L, int at)
{
#if LUA_VERSION_NUM >= 502
    lua_getuservalue(L, at);
#else
    lua_getfenv(L, at);
#endif
}

static void take_answer(lua_State *L, int at, struct visit *visit)
{
    visit->answered = !lua_isnil(L, at);
    visit->answer = lua_type(L, at) == LUA_TNUMBER ? lua_tonumber(L, at) : 0;
    if (visit->answered && visit->refusal)
        am_lua_take_failure(L, at, visit->refusal);
}

/* Runs protected, with the visit and the handle that entered C. */
static int visitor(lua_State *L)
{
    enum { CALLER = 2, FIRST_LOAN };
    struct visit *visit = lua_touserdata(L, 1);
    int lent = 0;
    if (entry.depth > AM_LUA_DEEPEST) {
        lua_pushliteral(L, "armymen: callbacks keep calling one another");
        return lua_error(L);
    }
    if (visit->rule)
        return am_lua_run_rule(L, visit->rule);
    luaL_checkstack(L, 2 * MOST_LOANS + visit->number_count + STACK_NEEDED, "for a callback");
    for (; lent < MOST_LOANS && visit->loans[lent].pointer; lent++) {
        if (am_lua_holds(L, CALLER, visit->loans[lent].pointer))
            lua_pushvalue(L, CALLER);
        else
            am_lua_lend(L, visit->loans[lent].pointer, visit->loans[lent].kind);
    }

    am_lua_push_function(L, (uintptr_t)visit->user);
    push_attached(L, CALLER);
    for (int i = 0; i < lent; i++)
        lua_pushvalue(L, FIRST_LOAN + i);
    for (int i = 0; i < visit->number_count; i++)
        lua_pushnumber(L, visit->numbers[i]);
    int failed = lua_pcall(L, 1 + lent + visit->number_count, 2, 0);

    for (int i = 0; i < lent; i++)
        if (!lua_rawequal(L, FIRST_LOAN + i, CALLER))
            am_lua_take_back(L, FIRST_LOAN + i);
    if (failed)
        return lua_error(L);
    take_answer(L, lua_gettop(L) - 1, visit);
    return 0;
}

/* Nothing here allocates unprotected, so no error jumps over the library's frames. */
static am_status pay(struct visit *visit)
{
    struct entry own = entry;
    lua_State *L = own.L;
    if (own.fault == RULE_RAISED) { /* the library has gone on, so it passed over that error */
        lua_pop(L, 1);
        own.fault = SOUND;
    }
    if (own.fault == SOUND && !lua_checkstack(L, STACK_NEEDED))
        own.fault = NO_STACK;
    if (own.fault == SOUND) {
        int caller = 1;
        while (caller < lua_gettop(L) && lua_type(L, caller) != LUA_TUSERDATA)
            caller++;
        push_registered(L, &visitor_key);
        lua_pushlightuserdata(L, visit);
        lua_pushvalue(L, caller);
        entry.depth++;
        own.fault = lua_pcall(L, 2, 0, 0) ? (visit->rule ? RULE_RAISED : RAISED) : SOUND;
    }
    entry = own;
    if (own.fault != SOUND)
        return AM_CALLBACK_FAILED;
    return visit->answered && visit->refusal ? visit->refusal->status : AM_OK;
}

/* Of the error that is waiting, without allocating. */
static void describe_error(lua_State *L, char *text, size_t size)
{
    if (lua_type(L, -1) == LUA_TSTRING)
        snprintf(text, size, "%s", lua_tostring(L, -1));
    else
        snprintf(text, size, "it raised a %s at %p", luaL_typename(L, -1), lua_topointer(L, -1));
}

am_status am_lua_visit_rule(struct loan *loan, am_error *error)
{
    am_status status = pay(&(struct visit){.rule = loan});
    if (entry.fault == RULE_RAISED)
        describe_error(entry.L, error->message, sizeof error->message);
    return status ? status : error->status;
}

/* The error is the cause of the failure only if the library's message quotes it. */
void am_lua_drop_stale(lua_State *L, const am_error *error)
{
    char mark[MARK_SIZE], *end = mark;
    if (entry.fault != RULE_RAISED)
        return;
    describe_error(L, mark, sizeof mark);
    while (*end >= ' ' && *end <= '~')
        end++;
    *end = '\0';
    if (error->status == AM_OK || !strstr(error->message, mark)) {
        lua_pop(L, 1);
        entry.fault = SOUND;
    }
}

bool am_lua_is_in_callback(void)
{
    return entry.depth > 0;
}

void am_lua_enter(lua_State *L)
{
    entry.L = L;
    entry.fault = SOUND;
}

void am_lua_leave(lua_State *L)
{
    if (entry.fault == NO_STACK)
        lua_pushliteral(L, "armymen: Lua's stack has no room for a callback");
    if (entry.fault != SOUND)
        lua_error(L);
}

am_status lua_am_replacement(void *user, am_call *call, am_dice *dice, am_error *error)
{
    return pay(&(struct visit){user,
                               {{call, LUA_CALL}, {dice, LUA_DICE}, {am_call_game(call), LUA_GAME}},
                               .refusal = error});
}

am_status lua_am_modifier(void *user, am_call *call, am_error *error)
{
    (void)error;
    return pay(&(struct visit){user, {{call, LUA_CALL}, {am_call_game(call), LUA_GAME}}});
}

am_status lua_am_veto(void *user, const am_game *game, const am_action *action, am_error *error)
{
    return pay(&(struct visit){user, {{game, LUA_GAME}, {action, LUA_ACTION}}, .refusal = error});
}

/* It gives the winner, 0 for a draw, or nil. */
am_status lua_am_victory(void *user, const am_game *game, bool out_of_turns, bool *over,
                         am_id *winner, am_error *error)
{
    (void)error;
    struct visit visit = {user, {{game, LUA_GAME}}, &(double){out_of_turns}, 1};
    am_status status = pay(&visit);
    *over = visit.answered;
    *winner = (am_id)visit.answer;
    return status;
}

/* A host is asked thousands of these for one move, so they cross as plain numbers. */
am_status lua_am_answerer(void *user, const am_question *question, double *answer, am_error *error)
{
    (void)error;
    const am_figure *from = &question->from, *to = &question->to;
    const double facts[] = {question->climb, question->flying, from->at.x,   from->at.y,
                            from->elevation, from->height,     from->radius, to->at.x,
                            to->at.y,        to->elevation,    to->height,   to->radius};
    struct visit visit = {user, .numbers = facts, .number_count = sizeof facts / sizeof *facts};
    am_status status = pay(&visit);
    if (visit.answered)
        *answer = visit.answer;
    return status;
}

am_status lua_am_bot(void *user, const am_game *view, am_action *action, am_error *error)
{
    (void)error;
    return pay(&(struct visit){user, {{view, LUA_GAME}, {action, LUA_ACTION}}});
}

am_status lua_am_observer(void *user, am_game *game, const am_event *event, am_error *error)
{
    (void)error;
    return pay(&(struct visit){user, {{game, LUA_GAME}}, &(double){event->index}, 1});
}

/* No number is ever given to two functions, and the table remembers its own. */
uintptr_t am_lua_number_function(lua_State *L, int at)
{
    lua_getfield(L, at, "number");
    lua_Integer number = lua_tointeger(L, -1);
    if (number <= 0) {
        push_registered(L, &functions_key);
        lua_getfield(L, -1, "last");
        number = lua_tointeger(L, -1) + 1;
        lua_pushinteger(L, number);
        lua_setfield(L, -3, "last");
        lua_getfield(L, at, "run");
        lua_rawseti(L, -3, (int)number);
        lua_pop(L, 2);
        lua_pushinteger(L, number);
        lua_setfield(L, at, "number");
    }
    lua_pop(L, 1);
    return (uintptr_t)number;
}

/* From a table with a name and a function to run. */
void am_lua_take_callback(lua_State *L, int at, am_callback *callback)
{
    lua_getfield(L, at, "name");
    *callback = (am_callback){.size = sizeof *callback};
    snprintf(callback->name, sizeof callback->name, "%s",
             am_lua_string(L, -1, "a callback's name", sizeof callback->name));
    lua_pop(L, 1);
    callback->user = (void *)am_lua_number_function(L, at); /* NOLINT(performance-no-int-to-ptr) */
}

/* A module that is loaded again finds these there, and the older games still work. */
void am_lua_open_callbacks(lua_State *L)
{
    push_registered(L, &functions_key);
    bool open = !lua_isnil(L, -1);
    lua_pop(L, 1);
    if (open)
        return;
    lua_pushlightuserdata(L, (void *)&visitor_key);
    lua_pushcfunction(L, visitor);
    lua_rawset(L, LUA_REGISTRYINDEX);

    lua_pushlightuserdata(L, (void *)&functions_key);
    lua_newtable(L);
    lua_newtable(L);
    lua_pushliteral(L, "v");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
    lua_rawset(L, LUA_REGISTRYINDEX);
}
