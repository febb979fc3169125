/* What a function of a declared ruleset is lent: small userdata that read the game in place.
 *
 * A bot calls these functions thousands of times a battle, so they read the library's own structs,
 * which are linked into the module. Every change goes through the public calls. */
#ifndef LUA_LOANS_H
#define LUA_LOANS_H

#include "glue.h"

/* The first four are the holders of state, as in am_holder. */
enum kind {
    GAME_OBJECT = AM_OF_GAME,
    SIDE_OBJECT = AM_OF_SIDE,
    GROUP_OBJECT = AM_OF_GROUP,
    PIECE_OBJECT = AM_OF_PIECE,
    STATE_OBJECT,
    ROW_OBJECT,
    TERRAIN_OBJECT,
    ORDER_OBJECT,
    ACT_OBJECT,
    CALL_OBJECT,
    DICE_OBJECT,
    KINDS
};

/* One call of a function. It has an act and an order, or else a call and dice. */
struct loan {
    void *user;
    am_error *error;
    am_act *act;
    const am_action *order;
    double *answer;
    am_call *call;
    am_dice *dice;

    struct lender *lender;
    struct loan *outer;
    uint64_t serial;
    int depth;
};

/* One for each Lua state. No serial is given twice, so an object knows when its loan is over. */
struct lender {
    struct loan *innermost;
    uint64_t serial;
};

struct object {
    const void *tag;
    struct lender *lender;
    uint64_t serial;
    am_id id;
    uint16_t kind;
    uint16_t within; /* a row's table, or the kind of a state's holder */
};

/* loans.c. A key of each kind's metatable leads to a method, or to the number of a field. */
typedef void field_reader(lua_State *L, struct loan *loan, const struct object *object, int field);

struct object_class {
    const char *name;
    const luaL_Reg *methods;
    const char *const *fields; /* numbered from 1 */
    field_reader *read;        /* given 0 for any other key, which is at index 2 */
};

extern const struct object_class am_lua_game_class, am_lua_side_class, am_lua_group_class,
    am_lua_piece_class, am_lua_state_class, am_lua_row_class, am_lua_terrain_class,
    am_lua_order_class, am_lua_act_class, am_lua_call_class, am_lua_dice_class;
extern const struct object_class *const am_lua_classes[KINDS];

#define FIELDS(...) ((const char *const[]){__VA_ARGS__, NULL})

void am_lua_begin_loan(lua_State *L, struct loan *loan, int caller);
void am_lua_push_new(lua_State *L, const struct loan *loan, enum kind kind);
int am_lua_call_on_loan(lua_State *L, struct loan *loan, int arguments, int results);

/* The same one each time in a loan, so that objects can be compared. An id of 0 gives nil. */
void am_lua_push_object(lua_State *L, const struct loan *loan, enum kind kind, uint32_t within,
                        am_id id);

/* NULL for any other value. These raise an error for an object whose loan is over. */
const struct object *am_lua_object(lua_State *L, int at);
struct loan *am_lua_self(lua_State *L, enum kind kind);

/* They go round a call to the library that may call back. The first moves the arguments up one,
 * and the second raises any failure. */
void am_lua_enter_from(lua_State *L, const struct loan *loan);
void am_lua_insist(lua_State *L, const struct loan *loan, const am_error *error);
int am_lua_raise(lua_State *L, const struct loan *loan, const am_error *error);

static inline const am_game *game_of(const struct loan *loan)
{
    return loan->act ? am_act_game(loan->act) : am_call_game(loan->call);
}

static inline const am_rules *rules_of(const struct loan *loan)
{
    return loan->act ? am_game_rules(am_act_game(loan->act)) : am_call_rules(loan->call);
}

/* An am_error is large, and these are made for every call. */
static inline am_error *fresh(am_error *error)
{
    error->size = sizeof *error;
    error->status = AM_OK;
    return error;
}

/* arguments.c. Nil gives 0 or NULL. */
const char *am_lua_text(lua_State *L, int at, const char *name);
am_id am_lua_id(lua_State *L, const struct loan *loan, int at, enum kind kind, const char *name);
am_point am_lua_place(lua_State *L, const struct loan *loan, int at, const char *name);
uint32_t am_lua_path(lua_State *L, const struct loan *loan, int at, am_point path[AM_MAX_POINTS]);
void am_lua_action(lua_State *L, const struct loan *loan, int at, am_action *action);

/* A value for a cell: its text, or else NULL and its number. */
const char *am_lua_setting(lua_State *L, int at, const char *name, double *number);

/* objects.c */
struct property;
const struct property *am_lua_find(const struct property *list, const char *name);
int am_lua_no_such(lua_State *L, const char *what, const char *name, const struct property *list,
                   const struct property *more, const char *const *fields);
void am_lua_push_stored(lua_State *L, const struct loan *loan, const struct property *property,
                        int32_t stored);
void am_lua_push_fact(lua_State *L, const struct loan *loan, const struct object *holder);
bool am_lua_push_label(lua_State *L, const struct loan *loan, const struct object *object);
int am_lua_pieces_of(lua_State *L, const struct loan *loan, am_id side, am_id group);

#endif
