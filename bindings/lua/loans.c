/* The life of what a ruleset's function is lent, and the metatables of those objects. */
#include "loans.h"

#if LUA_VERSION_NUM < 502
#define lua_rawlen lua_objlen
#endif

/* The store is a table in the registry. For each depth, it has the handle that entered C. */
enum { LENDER = 1, KNOWN, HANDLER, METATABLES, CALLERS = METATABLES + KINDS };
enum { STORE_SIZE = CALLERS + AM_LUA_DEEPEST };

/* Their addresses are the store's key, and the mark of an object. */
static const char store_key = 0, tag = 0;

const struct object_class *const am_lua_classes[KINDS] = {
    [GAME_OBJECT] = &am_lua_game_class,       [SIDE_OBJECT] = &am_lua_side_class,
    [GROUP_OBJECT] = &am_lua_group_class,     [PIECE_OBJECT] = &am_lua_piece_class,
    [STATE_OBJECT] = &am_lua_state_class,     [ROW_OBJECT] = &am_lua_row_class,
    [TERRAIN_OBJECT] = &am_lua_terrain_class, [ORDER_OBJECT] = &am_lua_order_class,
    [ACT_OBJECT] = &am_lua_act_class,         [CALL_OBJECT] = &am_lua_call_class,
    [DICE_OBJECT] = &am_lua_dice_class,
};

static void push_store(lua_State *L)
{
    lua_pushlightuserdata(L, (void *)&store_key);
    lua_rawget(L, LUA_REGISTRYINDEX);
}

static void push_made(lua_State *L, int store, const struct loan *loan, struct object object)
{
    object.tag = &tag;
    object.lender = loan->lender;
    object.serial = loan->serial;
    *(struct object *)lua_newuserdata(L, sizeof object) = object;
    lua_rawgeti(L, store, METATABLES + object.kind);
    lua_setmetatable(L, -2);
}

/* Pushes the store and the message handler, which the next two expect at these places. */
enum { STORE_AT = 3, HANDLER_AT };

void am_lua_begin_loan(lua_State *L, struct loan *loan, int caller)
{
    push_store(L);
    lua_rawgeti(L, STORE_AT, LENDER);
    loan->lender = lua_touserdata(L, -1);
    loan->outer = loan->lender->innermost;
    loan->depth = loan->outer ? loan->outer->depth + 1 : 0;
    loan->serial = ++loan->lender->serial;
    lua_pop(L, 1);
    lua_pushvalue(L, caller);
    lua_rawseti(L, STORE_AT, CALLERS + loan->depth);
    lua_rawgeti(L, STORE_AT, HANDLER);
}

void am_lua_push_new(lua_State *L, const struct loan *loan, enum kind kind)
{
    push_made(L, STORE_AT, loan, (struct object){.kind = (uint16_t)kind});
}

int am_lua_call_on_loan(lua_State *L, struct loan *loan, int arguments, int results)
{
    loan->lender->innermost = loan;
    int failed = lua_pcall(L, arguments, results, HANDLER_AT);
    loan->lender->innermost = loan->outer;
    lua_pushboolean(L, false);
    lua_rawseti(L, STORE_AT, CALLERS + loan->depth);
    return failed;
}

void am_lua_push_object(lua_State *L, const struct loan *loan, enum kind kind, uint32_t within,
                        am_id id)
{
    enum { MOST_WITHIN = 16 };
    if (!id) {
        lua_pushnil(L);
        return;
    }
    int store = lua_gettop(L) + 1;
    int key = (int)((id * MOST_WITHIN + within) * KINDS + kind) * AM_LUA_DEEPEST + loan->depth;
    push_store(L);
    lua_rawgeti(L, store, KNOWN);
    lua_rawgeti(L, store + 1, key);
    const struct object *known = lua_touserdata(L, -1);
    if (!known || known->serial != loan->serial) {
        push_made(L, store, loan,
                  (struct object){.id = id, .kind = (uint16_t)kind, .within = (uint16_t)within});
        lua_pushvalue(L, -1);
        lua_rawseti(L, store + 1, key);
    }
    lua_replace(L, store);
    lua_settop(L, store);
}

static const struct object *to_object(lua_State *L, int at)
{
    const struct object *object = lua_touserdata(L, at);
    return object && lua_rawlen(L, at) == sizeof *object && object->tag == &tag ? object : NULL;
}

static struct loan *find_loan(const struct object *object)
{
    struct loan *loan = object->lender->innermost;
    while (loan && loan->serial != object->serial)
        loan = loan->outer;
    return loan;
}

static struct loan *loan_of(lua_State *L, const struct object *object)
{
    struct loan *loan = find_loan(object);
    if (!loan)
        luaL_error(L, "armymen: this %s was lent to a rule, which has returned",
                   am_lua_classes[object->kind]->name);
    return loan;
}

const struct object *am_lua_object(lua_State *L, int at)
{
    const struct object *object = to_object(L, at);
    if (object)
        loan_of(L, object);
    return object;
}

struct loan *am_lua_self(lua_State *L, enum kind kind)
{
    const struct object *object = to_object(L, 1);
    if (object && object->kind == kind)
        return loan_of(L, object);
    luaL_error(L, "armymen: expected %s, not %s (a method is called with a colon)",
               am_lua_classes[kind]->name,
               object ? am_lua_classes[object->kind]->name : luaL_typename(L, 1));
    return NULL;
}

/* A house rule that is called next looks there for the handle that entered C. */
void am_lua_enter_from(lua_State *L, const struct loan *loan)
{
    push_store(L);
    lua_rawgeti(L, -1, CALLERS + loan->depth);
    lua_insert(L, 1);
    lua_pop(L, 1);
    am_lua_enter(L);
}

/* That the dice have run out is no mistake, so it goes back to the library as it is. */
int am_lua_raise(lua_State *L, const struct loan *loan, const am_error *error)
{
    if (error->status == AM_NEED_DICE || error->status == AM_NO_MEMORY)
        *loan->lender->innermost->error = *error;
    return luaL_error(L, "armymen: %s", error->message);
}

void am_lua_insist(lua_State *L, const struct loan *loan, const am_error *error)
{
    am_lua_leave(L);
    if (error->status != AM_OK)
        am_lua_raise(L, loan, error);
}

/* Its upvalues are the keys and the kind. */
static int index_object(lua_State *L)
{
    enum kind kind = (enum kind)lua_tointeger(L, lua_upvalueindex(2));
    struct loan *loan = am_lua_self(L, kind);
    lua_pushvalue(L, 2);
    lua_rawget(L, lua_upvalueindex(1));
    if (lua_type(L, -1) != LUA_TFUNCTION)
        am_lua_classes[kind]->read(L, loan, lua_touserdata(L, 1), (int)lua_tointeger(L, -1));
    return 1;
}

static int refuse_assignment(lua_State *L)
{
    return luaL_error(L, "armymen: what a rule is lent cannot be assigned to; "
                         "to change state, use act:set(holder, name, value)");
}

static int describe(lua_State *L)
{
    const struct object *object = to_object(L, 1);
    luaL_argcheck(L, object, 1, "not lent by armymen");
    const struct loan *loan = find_loan(object);
    if (!loan || !am_lua_push_label(L, loan, object))
        lua_pushstring(L, am_lua_classes[object->kind]->name);
    return 1;
}

static void push_metatable(lua_State *L, enum kind kind)
{
    const struct object_class *class = am_lua_classes[kind];
    lua_newtable(L);
    lua_newtable(L);
    for (const luaL_Reg *method = class->methods; method && method->name; method++) {
        lua_pushcfunction(L, method->func);
        lua_setfield(L, -2, method->name);
    }
    for (int i = 0; class->fields && class->fields[i]; i++) {
        lua_pushinteger(L, i + 1);
        lua_setfield(L, -2, class->fields[i]);
    }
    lua_pushinteger(L, kind);
    lua_pushcclosure(L, index_object, 2);
    lua_setfield(L, -2, "__index");
    lua_pushcfunction(L, refuse_assignment);
    lua_setfield(L, -2, "__newindex");
    lua_pushcfunction(L, describe);
    lua_setfield(L, -2, "__tostring");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
}

/* From the message handler. A module that is loaded again keeps the store that is there. */
int am_lua_open_loans(lua_State *L)
{
    lua_settop(L, 1);
    push_store(L);
    if (lua_isnil(L, 2)) {
        lua_createtable(L, STORE_SIZE, 0);
        lua_replace(L, 2);
        for (int i = 1; i <= STORE_SIZE; i++) {
            if (i == LENDER)
                *(struct lender *)lua_newuserdata(L, sizeof(struct lender)) = (struct lender){0};
            else if (i == KNOWN)
                lua_newtable(L);
            else if (i >= METATABLES && i < CALLERS)
                push_metatable(L, (enum kind)(i - METATABLES));
            else
                lua_pushboolean(L, false);
            lua_rawseti(L, 2, i);
        }
        lua_pushlightuserdata(L, (void *)&store_key);
        lua_pushvalue(L, 2);
        lua_rawset(L, LUA_REGISTRYINDEX);
    }
    lua_pushvalue(L, 1);
    lua_rawseti(L, 2, HANDLER);
    return 0;
}
