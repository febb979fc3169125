/* The short way to a resolver: one call that is kept, and told only of the inputs that change.
 *
 * It takes only what is plainly right, and sends anything else to the layer, which explains
 * mistakes. It uses the library's own working, as an am_outcome is mostly room to clear and copy.
 */
#include "glue.h"
#include "rules/call.h"

#include <string.h>

/* The upvalues of both ways. With false for the packed metatable, they give a name and an amount.
 */
enum { PACKED_META = 1, OUTCOME_KEY, AMOUNT_KEY, PACKED_KEY, SHARED_UPVALUES = PACKED_KEY };

/* And of the short way: the kept calls of each set of rules, the handle of each set of dice, and
 * two of the layer's functions. */
enum { KEPT_CALLS = SHARED_UPVALUES + 1, DICE_HANDLES, LONG_WAY, FAILED, UPVALUES = FAILED };

/* A kept call is a list of these. After the last come the names of its inputs. */
enum { ITS_CALL = 1, ITS_INPUTS, ITS_META, FIRST_NAME };

static const char packed_name[] = "armymen.packed-outcome";

struct input {
    const char *name; /* Lua's own copy, so that its address tells it */
    double fallback;
    enum { UNKNOWN, NUMBER, TEXT } holds;
    double number;
    char text[AM_WORD_SIZE];
    size_t text_size;
};

struct inputs {
    uint32_t count;
    unsigned required, changed; /* a bit for each; the rest hold their fallbacks */
    struct input all[MOST_INPUTS];
};

static bool set_number(am_call *call, struct inputs *inputs, uint32_t index, double number)
{
    struct input *input = &inputs->all[index];
    if (input->holds == NUMBER && input->number == number)
        return true;
    input->number = number;
    input->holds = am_set_input(call, index, number, NULL) == AM_OK ? NUMBER : UNKNOWN;
    return input->holds == NUMBER;
}

static bool set_text(am_call *call, struct input *input, const char *text, size_t size)
{
    if (input->holds == TEXT && input->text_size == size && memcmp(input->text, text, size) == 0)
        return true;
    if (size > sizeof input->text || size != strlen(text))
        return false;
    memcpy(input->text, text, size);
    input->text_size = size;
    input->holds = am_call_set_text(call, input->name, text, NULL) == AM_OK ? TEXT : UNKNOWN;
    return input->holds == TEXT;
}

/* From the top of the stack. */
static bool set_input(lua_State *L, am_call *call, struct inputs *inputs, uint32_t index)
{
    size_t size;
    int type = lua_type(L, -1);
    if (type == LUA_TNUMBER)
        return set_number(call, inputs, index, lua_tonumber(L, -1));
    if (type == LUA_TBOOLEAN)
        return set_number(call, inputs, index, lua_toboolean(L, -1));
    if (type != LUA_TSTRING)
        return false;
    const char *text = lua_tolstring(L, -1, &size);
    return set_text(call, &inputs->all[index], text, size);
}

/* False for what it cannot take. A key that is a number turns to text, and is then no input's. */
static bool set_inputs(lua_State *L, int table, am_call *call, int kept)
{
    unsigned given = 0;
    if (!lua_istable(L, table))
        return false;
    lua_rawgeti(L, kept, ITS_INPUTS);
    struct inputs *inputs = lua_touserdata(L, -1);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        const char *name = lua_tostring(L, -2);
        uint32_t i = 0;
        while (i < inputs->count && inputs->all[i].name != name)
            i++;
        if (i == inputs->count)
            return false;
        given |= 1U << i;
        inputs->changed |= given;
        if (!set_input(L, call, inputs, i))
            return false;
    }
    if (inputs->required & ~given)
        return false;
    for (uint32_t i = 0, stale = inputs->changed & ~given; stale; i++, stale >>= 1)
        if (stale & 1 && !set_number(call, inputs, i, inputs->all[i].fallback))
            return false;
    inputs->changed = given;
    return true;
}

/* The collector's work goes by bytes, so only those of the working that are used are kept. */
static void push_outcome(lua_State *L, const struct working *working, int kept)
{
    const struct verdict *verdict = &working->verdict;
    size_t size = am_working_size(&working->notes);
    lua_createtable(L, 0, 3);
    lua_pushvalue(L, lua_upvalueindex(OUTCOME_KEY));
    lua_pushstring(L, verdict->resolver->outcomes[verdict->kind]);
    lua_rawset(L, -3);
    lua_pushvalue(L, lua_upvalueindex(AMOUNT_KEY));
    lua_pushinteger(L, verdict->amount);
    lua_rawset(L, -3);
    lua_pushvalue(L, lua_upvalueindex(PACKED_KEY));
    memcpy(lua_newuserdata(L, size), working, size);
    lua_pushvalue(L, lua_upvalueindex(PACKED_META));
    lua_setmetatable(L, -2);
    lua_rawset(L, -3);
    lua_rawgeti(L, kept, ITS_META);
    lua_setmetatable(L, -2);
}

int am_lua_unpack_outcome(lua_State *L)
{
    const struct working *packed = luaL_checkudata(L, 1, packed_name);
    (void)am_give_outcome(packed, am_lua_handle(L, 2, LUA_OUTCOME), NULL);
    return 0;
}

enum { FAILURE = 3 };

/* Gives the number of results, which tells a failure. For any callbacks, the call's handle must be
 * the first userdata on the stack. */
static int resolve(lua_State *L, const am_call *call, am_dice *dice, int kept)
{
    am_error error;
    struct working working;
    error.size = sizeof error;
    am_lua_enter(L);
    am_status status = am_work_out(call, dice, &working, &error);
    am_lua_leave(L);
    if (status != AM_OK)
        return am_lua_push_failure(L, &error);
    if (lua_toboolean(L, lua_upvalueindex(PACKED_META))) {
        push_outcome(L, &working, kept);
        return 1;
    }
    lua_pushstring(L, working.verdict.resolver->outcomes[working.verdict.kind]);
    lua_pushinteger(L, working.verdict.amount);
    return 2;
}

/* For the layer. Without inputs, it takes any call as it is. It gives false if it cannot take them.
 */
static int run(lua_State *L)
{
    enum { CALL = 1, DICE, KEPT, INPUTS };
    am_call *call = am_lua_handle(L, CALL, LUA_CALL);
    am_dice *dice = am_lua_handle(L, DICE, LUA_DICE);
    luaL_checktype(L, KEPT, LUA_TTABLE);
    if (lua_gettop(L) < INPUTS || set_inputs(L, INPUTS, call, KEPT))
        return resolve(L, call, dice, KEPT);
    lua_pushboolean(L, false);
    return 1;
}

/* Passes so many values from the top of the stack to one of the layer's functions. */
static int hand_over(lua_State *L, int function, int count)
{
    int below = lua_gettop(L) - count;
    lua_pushvalue(L, lua_upvalueindex(function));
    lua_insert(L, below + 1);
    lua_call(L, count, LUA_MULTRET);
    return lua_gettop(L) - below;
}

/* Pushes what that table has under that key. */
static int look_up(lua_State *L, int table, int key)
{
    lua_pushvalue(L, key);
#if LUA_VERSION_NUM >= 503
    return lua_rawget(L, table);
#else
    lua_rawget(L, table);
    return lua_type(L, -1);
#endif
}

/* The method itself. */
static int take_short_way(lua_State *L)
{
    enum { RULES = 1, RESOLVER, INPUTS, GIVEN_DICE, ALL_KEPT, KEPT, CALL, DICE };
    lua_settop(L, GIVEN_DICE);
    if (look_up(L, lua_upvalueindex(KEPT_CALLS), RULES) == LUA_TTABLE &&
        look_up(L, ALL_KEPT, RESOLVER) == LUA_TTABLE) {
        lua_rawgeti(L, KEPT, ITS_CALL);
        if (look_up(L, lua_upvalueindex(DICE_HANDLES), GIVEN_DICE) == LUA_TUSERDATA &&
            !am_lua_holds(L, CALL, NULL)) {
            am_call *call = am_lua_handle(L, CALL, LUA_CALL);
            am_dice *dice = am_lua_handle(L, DICE, LUA_DICE);
            if (set_inputs(L, INPUTS, call, KEPT)) {
                int count = resolve(L, call, dice, KEPT);
                return count == FAILURE ? hand_over(L, FAILED, count) : count;
            }
        }
    }
    lua_settop(L, GIVEN_DICE);
    return hand_over(L, LONG_WAY, GIVEN_DICE);
}

/* From whether an outcome is wanted, and the short way's own upvalues. Gives that way, and run().
 */
int am_lua_resolving(lua_State *L)
{
    enum { WANTS_OUTCOME = 1, OWN_UPVALUES = UPVALUES - SHARED_UPVALUES };
    luaL_checktype(L, 2, LUA_TTABLE);
    luaL_checktype(L, 3, LUA_TTABLE);
    lua_settop(L, WANTS_OUTCOME + OWN_UPVALUES);
    for (int is_short = 1; is_short >= 0; is_short--) {
        if (lua_toboolean(L, WANTS_OUTCOME))
            luaL_newmetatable(L, packed_name);
        else
            lua_pushboolean(L, false);
        lua_pushliteral(L, "outcome");
        lua_pushliteral(L, "amount");
        lua_pushliteral(L, "packed");
        for (int i = 1; is_short && i <= OWN_UPVALUES; i++)
            lua_pushvalue(L, WANTS_OUTCOME + i);
        lua_pushcclosure(L, is_short ? take_short_way : run, is_short ? UPVALUES : SHARED_UPVALUES);
    }
    return 2;
}

/* Makes a kept call from a new one, and the metatable of its outcomes. */
int am_lua_prepare(lua_State *L)
{
    const am_call *call = am_lua_handle(L, 1, LUA_CALL);
    am_property input = {.size = sizeof input};
    lua_settop(L, 2);
    lua_newtable(L);
    lua_insert(L, 1);
    lua_rawseti(L, 1, ITS_META);
    lua_rawseti(L, 1, ITS_CALL);
    struct inputs *inputs = memset(lua_newuserdata(L, sizeof *inputs), 0, sizeof *inputs);
    lua_rawseti(L, 1, ITS_INPUTS);
    for (uint32_t i = 0; am_call_input(call, i, &input, NULL) == AM_OK; i = ++inputs->count) {
        lua_pushstring(L, input.name);
        inputs->all[i] = (struct input){lua_tostring(L, -1), input.fallback,
                                        input.required ? UNKNOWN : NUMBER, input.fallback};
        inputs->required |= (unsigned)input.required << i;
        lua_rawseti(L, 1, FIRST_NAME + (int)i);
    }
    return 1;
}
