/* Lua's functions as those of a declared ruleset: what each is given, and what it may return. */
#include "loans.h"
#include "script/script.h"

#include <stdio.h>

/* A definition's user is the function's number, times SHAPES, plus one of these. */
enum shape { EFFECT, CHECK, STEP, NUMBER, FLAG, SENSE, RESOLVER, SHAPES };
static const char *const shapes[] = {"effect", "check", "step",     "number",
                                     "flag",   "sense", "resolver", NULL};

static int push_arguments(lua_State *L, const struct loan *loan, enum shape shape)
{
    int before = lua_gettop(L);
    am_lua_push_new(L, loan, shape == RESOLVER ? CALL_OBJECT : ACT_OBJECT);
    if (shape == RESOLVER || shape == EFFECT || shape == CHECK) {
        am_lua_push_new(L, loan, shape == RESOLVER ? DICE_OBJECT : ORDER_OBJECT);
        return 2;
    }
    am_lua_push_object(L, loan, PIECE_OBJECT, 0, loan->order->actor);
    if (shape == SENSE)
        am_lua_push_object(L, loan, PIECE_OBJECT, 0, loan->order->target);
    if (shape == NUMBER && *loan->answer == (double)(lua_Integer)*loan->answer)
        lua_pushinteger(L, (lua_Integer)*loan->answer);
    else if (shape == NUMBER)
        lua_pushnumber(L, *loan->answer);
    else if (shape != STEP)
        lua_pushboolean(L, *loan->answer != 0);
    return lua_gettop(L) - before;
}

/* The library's message then names the function. */
static void wrong_answer(lua_State *L, int at, const char *wanted, am_error *error)
{
    error->status = AM_CALLBACK_FAILED;
    snprintf(error->message, sizeof error->message, "it must return %s, not %s", wanted,
             lua_isboolean(L, at) ? (lua_toboolean(L, at) ? "true" : "false")
                                  : luaL_typename(L, at));
}

/* From a reason, and the rule that may follow it. */
static void refuse(lua_State *L, int at, am_error *error)
{
    const char *rule = am_lua_text(L, at + 1, "the rule of a refusal");
    error->status = AM_ILLEGAL;
    snprintf(error->message, sizeof error->message, "%s", lua_tostring(L, at));
    snprintf(error->rule, sizeof error->rule, "%s", rule ? rule : "");
}

/* From an outcome's name, its amount and its extras; or from nil and a refusal. */
static void decide(lua_State *L, int at, const struct loan *loan)
{
    am_error *error = loan->error;
    if (lua_isnil(L, at) && lua_type(L, at + 1) == LUA_TSTRING) {
        refuse(L, at + 1, error);
        return;
    }
    if (lua_type(L, at) != LUA_TSTRING) {
        wrong_answer(L, at, "the name of an outcome", error);
        return;
    }
    int32_t amount = am_lua_optional_whole(L, at + 1, "an outcome's amount", 0);
    if (am_call_decide(loan->call, lua_tostring(L, at), amount, error) || lua_isnil(L, at + 2))
        return;
    if (!lua_istable(L, at + 2))
        am_lua_refuse(L, at + 2, "an outcome's extras", "a table");
    for (lua_pushnil(L); !error->status && lua_next(L, at + 2); lua_pop(L, 1)) {
        const char *name = am_lua_string(L, -2, "an extra's name", SIZE_MAX);
        am_call_set_extra(loan->call, name, am_lua_optional_whole(L, -1, name, 0), error);
    }
}

static void take_answer(lua_State *L, int at, const struct loan *loan, enum shape shape)
{
    int type = lua_type(L, at);
    if (shape == RESOLVER)
        decide(L, at, loan);
    else if (shape == EFFECT || shape == STEP || type == LUA_TNIL)
        return;
    else if (shape == CHECK && type == LUA_TSTRING)
        refuse(L, at, loan->error);
    else if (shape == CHECK && lua_toboolean(L, at))
        wrong_answer(L, at, "the reason for a refusal, or nothing", loan->error);
    else if (shape == NUMBER && type == LUA_TNUMBER)
        *loan->answer = lua_tonumber(L, at);
    else if (shape == NUMBER)
        wrong_answer(L, at, "a number or nothing", loan->error);
    else if (shape != CHECK && type == LUA_TBOOLEAN)
        *loan->answer = lua_toboolean(L, at);
    else if (shape != CHECK)
        wrong_answer(L, at, "true, false or nothing", loan->error);
}

int am_lua_run_rule(lua_State *L, struct loan *loan)
{
    enum { CALLER = 2, RESULTS = 3 };
    enum shape shape = (enum shape)((uintptr_t)loan->user % SHAPES);
    am_lua_begin_loan(L, loan, CALLER);
    am_lua_push_function(L, (uintptr_t)loan->user / SHAPES);
    int failed = am_lua_call_on_loan(L, loan, push_arguments(L, loan, shape), RESULTS);
    if (loan->error->status != AM_OK)
        return 0; /* the dice ran out, whether or not the function caught that */
    if (failed)
        return lua_error(L);
    take_answer(L, lua_gettop(L) - RESULTS + 1, loan, shape);
    return 0;
}

static am_status run_rule(void *user, am_act *act, const am_action *order, double *answer,
                          am_error *error)
{
    return am_lua_visit_rule(&(struct loan){user, error, act, order, answer}, error);
}

static am_status run_resolver(void *user, am_call *call, am_dice *dice, am_error *error)
{
    return am_lua_visit_rule(&(struct loan){user, error, .call = call, .dice = dice}, error);
}

/* From a table with a name, a shape and a function to run. The name stays on the stack. */
static am_definition take_definition(lua_State *L, int at)
{
    am_definition definition = {.size = sizeof definition};
    luaL_checktype(L, at, LUA_TTABLE);
    lua_pushliteral(L, "name");
    lua_rawget(L, at);
    definition.name = am_lua_string(L, -1, "a function's name", SIZE_MAX);
    lua_pushliteral(L, "shape");
    lua_rawget(L, at);
    uintptr_t shape = (uintptr_t)luaL_checkoption(L, -1, NULL, shapes);
    lua_pop(L, 1);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    definition.user = (void *)(am_lua_number_function(L, at) * SHAPES + shape);
    definition.rule = shape == RESOLVER ? NULL : run_rule;
    definition.resolver = shape == RESOLVER ? run_resolver : NULL;
    return definition;
}

/* From a script, the text, its name and a list of definitions. It gives the ruleset's name. */
int am_lua_declare(lua_State *L)
{
    enum { SCRIPT = 1, TEXT, NAME, DEFINITIONS };
    size_t size, count = 0;
    const char *text = am_lua_data(L, TEXT, "a declaration", &size);
    const char *name = am_lua_string(L, NAME, "its name", SIZE_MAX);
    luaL_checktype(L, DEFINITIONS, LUA_TTABLE);
    for (; lua_rawgeti(L, DEFINITIONS, (int)count + 1), !lua_isnil(L, -1); lua_pop(L, 1))
        count++;
    am_definition *definitions = lua_newuserdata(L, (count + 1) * sizeof *definitions);
    for (size_t i = 0; i < count; i++) {
        luaL_checkstack(L, LUA_MINSTACK, "for a ruleset's functions");
        lua_rawgeti(L, DEFINITIONS, (int)i + 1);
        definitions[i] = take_definition(L, lua_gettop(L));
    }
    am_script *script = am_lua_handle(L, SCRIPT, LUA_SCRIPT);
    am_error error = {.size = sizeof error};
    if (am_script_declare(script, text, size, name, definitions, count,
                          &(am_callback){.size = sizeof(am_callback)}, &error))
        return am_lua_push_failure(L, &error);
    lua_pushstring(L, script->hooks[script->count - 1]->about.name);
    return 1;
}

static int call_with_line(lua_State *L)
{
    lua_pushvalue(L, lua_upvalueindex(1));
    luaL_where(L, 1);
    lua_insert(L, 1);
    lua_insert(L, 1);
    lua_call(L, lua_gettop(L) - 1, 1);
    return 1;
}

/* Makes a function that passes "file:line: " before its arguments. One written in Lua would lose
 * the line of a tail call. */
int am_lua_with_line(lua_State *L)
{
    lua_settop(L, 1);
    lua_pushcclosure(L, call_with_line, 1);
    return 1;
}
