/* How values, handles and errors cross between C and Lua, from 5.1 to 5.4.
 *
 * A failed call returns nil, a message and its details. A value of the wrong type raises an error,
 * always before anything is allocated. The work is done in bindings/lua/crossing.c. */
%{
#include "glue.h"

static swig_type_info *type_of(enum am_lua_kind kind)
{
    return kind == LUA_CALL     ? SWIGTYPE_p_am_call
           : kind == LUA_DICE   ? SWIGTYPE_p_am_dice
           : kind == LUA_GAME   ? SWIGTYPE_p_am_game
           : kind == LUA_SCRIPT ? SWIGTYPE_p_am_script
           : kind == LUA_ACTION ? SWIGTYPE_p_am_action
                                : SWIGTYPE_p_am_outcome;
}

/* Only the layers have SWIG's userdata, and they pass no other kind. */
static void *take_pointer(lua_State *L, int at, swig_type_info *type)
{
    const swig_lua_userdata *held = lua_touserdata(L, at);
    if (!held || held->type != type)
        am_lua_refuse(L, at, "a handle", type->name);
    if (!held->ptr) {
        lua_pushfstring(L, "armymen: this %s object %s", type->name + strlen("_p_am_"),
                        held->own ? "has been collected"
                                  : "was lent to a callback, which has returned");
        lua_error(L);
    }
    return held->ptr;
}

void *am_lua_handle(lua_State *L, int at, enum am_lua_kind kind)
{
    return take_pointer(L, at, type_of(kind));
}

bool am_lua_holds(lua_State *L, int at, const void *pointer)
{
    return ((swig_lua_userdata *)lua_touserdata(L, at))->ptr == pointer;
}

bool am_lua_owns(lua_State *L, int at)
{
    return ((swig_lua_userdata *)lua_touserdata(L, at))->own;
}

void am_lua_lend(lua_State *L, const void *pointer, enum am_lua_kind kind)
{
    SWIG_NewPointerObj(L, (void *)pointer, type_of(kind), 0);
}

void am_lua_take_back(lua_State *L, int at)
{
    ((swig_lua_userdata *)lua_touserdata(L, at))->ptr = NULL;
}

/* SWIG's own finalizer leaves the pointer behind, for a later finalizer to use. */
static int collect(lua_State *L)
{
    if (!am_lua_holds(L, 1, NULL))
        SWIG_Lua_class_destruct(L);
    am_lua_take_back(L, 1);
    return 0;
}

#define PUSH_LIST(count, push_item)                                                                \
    lua_newtable(L);                                                                               \
    for (uint32_t i = 0; i < (count); i++) {                                                       \
        push_item;                                                                                 \
        lua_rawseti(L, -2, (int)i + 1);                                                            \
    }
%}

%init %{
    for (swig_type_info **type = swig_types; *type; type++) {
        if ((*type)->clientdata) {
            SWIG_Lua_get_class_metatable(L, ((swig_lua_class *)(*type)->clientdata)->fqname);
            SWIG_Lua_add_function(L, "__gc", collect);
            lua_pop(L, 1);
        }
    }
%}

%typemap(in) SWIGTYPE * "if (!lua_isnil(L, $input)) $1 = take_pointer(L, $input, $descriptor);"
%typemap(in) bool "$1 = am_lua_flag(L, $input, \"$1_name\");"
%typemap(in) int32_t "$1 = (int32_t)am_lua_whole(L, $input, \"$1_name\", INT32_MIN, INT32_MAX);"
%typemap(in) uint32_t "$1 = (uint32_t)am_lua_whole(L, $input, \"$1_name\", 0, UINT32_MAX);"
%typemap(in) uint64_t "$1 = am_lua_seed(L, $input, \"$1_name\");"
%typemap(in) double "$1 = am_lua_number(L, $input, \"$1_name\");"
%typemap(in) const char * {
    if (!lua_isnil(L, $input))
        $1 = am_lua_string(L, $input, "$1_name", SIZE_MAX);
}
%typemap(in) char [ANY] "$1 = am_lua_string(L, $input, \"$1_name\", $1_dim0);"
%typemap(in) (const char *data, size_t data_size) "$1 = am_lua_data(L, $input, \"the text\", &$2);"
%typemap(in) (const int32_t *faces, size_t face_count) "$1 = am_lua_faces(L, $input, &$2);"

/* Every call that opens a file names that argument "path". */
%typemap(check) const char *path {
    int refused = am_lua_refuse_path(L);
    if (refused)
        return refused;
}

%typemap(out) int32_t, uint32_t, am_type, am_status "lua_pushinteger(L, $1); SWIG_arg++;"
%typemap(out) uint64_t {
    char digits[24];
    snprintf(digits, sizeof digits, "%llu", (unsigned long long)$1);
    lua_pushstring(L, digits);
    SWIG_arg++;
}

/* Points and arrays are copied, since a pointer into a struct could outlive it. arg1 is the struct,
 * and holds the count. */
%typemap(in) am_point * (am_point own) "own = am_lua_point(L, $input); $1 = &own;"
%typemap(out) am_point * "am_lua_push_point(L, *$1); SWIG_arg++;"

%define POINTS(member, count)
%typemap(in) am_point member[ANY] "arg1->count = am_lua_points(L, $input, arg1->member);"
%typemap(memberin) am_point member[ANY] ""
%typemap(out) am_point member[ANY] "am_lua_push_points(L, $1, arg1->count); SWIG_arg++;"
%enddef

%define NUMBERS(declaration, count)
%typemap(out) declaration[ANY] { PUSH_LIST(count, lua_pushinteger(L, $1[i])) SWIG_arg++; }
%enddef

POINTS(path, point_count)
POINTS(corners, corner_count)
NUMBERS(int32_t faces, arg1->face_count)
NUMBERS(int32_t modifiers, arg1->modifier_count)
NUMBERS(uint32_t wins, AM_MAX_SIDES)
NUMBERS(uint32_t losses, AM_MAX_SIDES)

/* What a call fills in takes the place of its status. */
%typemap(argout) int32_t *rolled, am_id *piece "lua_pushinteger(L, *$1);"
%typemap(argout) (char *text, size_t text_size) "lua_pushstring(L, $1);"
%typemap(argout) am_error *error {
    if ($1->status != AM_OK)
        return am_lua_push_failure(L, $1);
}

%typemap(in) (const am_roll *roll, int32_t *rolled) (am_roll own, int32_t total = 0) {
    am_lua_roll(L, $input, &own);
    $1 = &own;
    $2 = &total;
}
%typemap(argout) (const am_roll *roll, int32_t *rolled) "lua_pushinteger(L, *$2);"
%typemap(in) (const am_point *points, uint32_t point_count) (am_point own[AM_MAX_POINTS]) {
    $2 = am_lua_points(L, $input, own);
    $1 = own;
}
%typemap(in, numinputs=0) double *elevation (double own = 0), double *cost (double own = 0) "$1 = &own;"
%typemap(argout) double *elevation, double *cost "lua_pushnumber(L, *$1);"

/* A layer says how many ids there can be, and is given a list. */
%typemap(in) (am_id *ids, uint32_t room, uint32_t *count) (uint32_t own = 0) {
    $2 = (uint32_t)am_lua_whole(L, $input, "room", 0, UINT16_MAX);
    $1 = lua_newuserdata(L, ($2 + 1) * sizeof *$1);
    $3 = &own;
}
%typemap(argout) (am_id *ids, uint32_t room, uint32_t *count) {
    PUSH_LIST(*$3 < $2 ? *$3 : $2, lua_pushinteger(L, $1[i]))
}

/* Lua writes files through am_text_write() alone. */
%ignore am_file_write;

%native(free_game) int am_lua_free_game(lua_State *L);
%native(weigh) int am_lua_weigh(lua_State *L);
%native(read_file) int am_lua_read_file(lua_State *L);
%native(prepare) int am_lua_prepare(lua_State *L);
%native(resolving) int am_lua_resolving(lua_State *L);
%native(unpack_outcome) int am_lua_unpack_outcome(lua_State *L);
