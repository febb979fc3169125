/* How values and errors cross between C and Lua, from 5.1 to 5.4.
 *
 * A failed call returns nil, a message and its details. A value of the wrong type raises an error,
 * always before anything is allocated. */
%{
#define EXACT_IN_A_DOUBLE 9007199254740992.0

static int refuse(lua_State *L, int at, const char *name, const char *wanted)
{
    bool shown = lua_type(L, at) == LUA_TNUMBER;
    lua_pushfstring(L, "armymen: %s must be %s, not %s", name, wanted,
                    shown ? lua_tostring(L, at) : luaL_typename(L, at));
    return lua_error(L);
}

static double take_number(lua_State *L, int at, const char *name)
{
    if (lua_type(L, at) != LUA_TNUMBER)
        refuse(L, at, name, "a number");
    return lua_tonumber(L, at);
}

static int64_t take_whole(lua_State *L, int at, const char *name, double least, double most)
{
    double number = take_number(L, at, name);
    if (!(number >= least && number <= most) || number != (double)(int64_t)number)
        refuse(L, at, name, least ? "a whole number of 32 bits" : "a whole number from 0");
    return (int64_t)number;
}

static const char *take_data(lua_State *L, int at, const char *name, size_t *size)
{
    if (lua_type(L, at) != LUA_TSTRING)
        refuse(L, at, name, "a string");
    return lua_tolstring(L, at, size);
}

static char *take_string(lua_State *L, int at, const char *name, size_t room)
{
    size_t size;
    const char *string = take_data(L, at, name, &size);
    if (size != strlen(string))
        luaL_error(L, "armymen: %s cannot hold a NUL", name);
    if (size >= room)
        luaL_error(L, "armymen: %s must be at most %d bytes long", name, (int)room - 1);
    return (char *)string;
}

/* A number where it is exact, and otherwise decimal digits. */
static uint64_t take_seed(lua_State *L, int at, const char *name)
{
#if LUA_VERSION_NUM >= 503
    if (lua_isinteger(L, at) && lua_tointeger(L, at) >= 0)
        return (uint64_t)lua_tointeger(L, at);
#endif
    if (lua_type(L, at) != LUA_TSTRING) {
        if (take_number(L, at, name) >= EXACT_IN_A_DOUBLE)
            refuse(L, at, name, "a string of digits when it is this large");
        return (uint64_t)take_whole(L, at, name, 0, EXACT_IN_A_DOUBLE);
    }
    uint64_t seed = 0;
    const char *digits = take_string(L, at, name, SIZE_MAX);
    do {
        unsigned digit = (unsigned)(*digits - '0');
        if (digit > 9 || seed > (UINT64_MAX - digit) / 10)
            luaL_error(L, "armymen: %s must be from 0 to 18446744073709551615", name);
        seed = 10 * seed + digit;
    } while (*++digits);
    return seed;
}

/* The array is a userdata, so the collector frees it whatever happens. */
static int32_t *take_faces(lua_State *L, int at, size_t *count)
{
    if (!lua_istable(L, at))
        refuse(L, at, "faces", "a list");
    for (*count = 0; lua_rawgeti(L, at, (int)*count + 1), !lua_isnil(L, -1); lua_pop(L, 1))
        ++*count;
    int32_t *faces = lua_newuserdata(L, *count * sizeof *faces);
    for (size_t i = 0; i < *count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, at, (int)i + 1);
        faces[i] = (int32_t)take_whole(L, -1, "a face", INT32_MIN, INT32_MAX);
    }
    return faces;
}

static void set_string(lua_State *L, const char *key, const char *value)
{
    if (*value) {
        lua_pushstring(L, value);
        lua_setfield(L, -2, key);
    }
}

static void set_whole(lua_State *L, const char *key, int32_t value)
{
    if (value) {
        lua_pushinteger(L, value);
        lua_setfield(L, -2, key);
    }
}

static int push_failure(lua_State *L, const am_error *error)
{
    lua_pushnil(L);
    lua_pushstring(L, error->message);
    lua_newtable(L);
    set_string(L, "status", am_status_name(error->status));
    set_string(L, "rule", error->rule);
    set_whole(L, "line", error->line);
    set_whole(L, "column", error->column);
    set_whole(L, "dice_count", error->dice_count);
    set_whole(L, "dice_sides", error->dice_sides);
    return 3;
}
%}

%typemap(in) int32_t "$1 = (int32_t)take_whole(L, $input, \"$1_name\", INT32_MIN, INT32_MAX);"
%typemap(in) uint32_t "$1 = (uint32_t)take_whole(L, $input, \"$1_name\", 0, UINT32_MAX);"
%typemap(in) uint64_t "$1 = take_seed(L, $input, \"$1_name\");"
%typemap(in) double "$1 = take_number(L, $input, \"$1_name\");"
%typemap(in) const char * {
    if (!lua_isnil(L, $input))
        $1 = take_string(L, $input, "$1_name", SIZE_MAX);
}
%typemap(in) char [ANY] "$1 = take_string(L, $input, \"$1_name\", $1_dim0);"
%typemap(in) (const char *data, size_t data_size) {
    $1 = (char *)take_data(L, $input, "$1_name", &$2);
}
%typemap(in) (const int32_t *faces, size_t face_count) "$1 = take_faces(L, $input, &$2);"

%typemap(out) int32_t, uint32_t, am_type, am_status "lua_pushinteger(L, $1); SWIG_arg++;"
%typemap(out) uint64_t {
    char digits[24];
    snprintf(digits, sizeof digits, "%llu", (unsigned long long)$1);
    lua_pushstring(L, digits);
    SWIG_arg++;
}

/* What a call fills in takes the place of its status. */
%typemap(argout) int32_t *rolled, am_id *piece "lua_pushinteger(L, *$1);"
%typemap(argout) (char *text, size_t text_size) "lua_pushstring(L, $1);"
%typemap(argout) am_error *error {
    if ($1->status != AM_OK)
        return push_failure(L, $1);
}
