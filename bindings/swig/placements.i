/* A layer's list of (piece, x, y, facing or none), as the array that am_umpire_place() takes. */
%ignore am_placement;

#ifdef SWIGPYTHON
%typemap(in) (const am_placement *placements, size_t placement_count) {
    if (!PyList_Check($input) && !refuse("placements", "a list", $input))
        SWIG_fail;
    $2 = (size_t)PyList_GET_SIZE($input);
    if (!($1 = PyMem_Calloc($2 + 1, sizeof *$1))) {
        PyErr_NoMemory();
        SWIG_fail;
    }
    for (size_t i = 0; i < $2; i++) {
        am_placement *each = &$1[i];
        PyObject *facing, *item = PyList_GET_ITEM($input, i);
        each->size = sizeof *each;
        bool taken = PyArg_ParseTuple(item, "IddO", &each->piece, &each->at.x, &each->at.y, &facing);
        if (taken && (each->has_facing = facing != Py_None))
            each->facing = PyFloat_AsDouble(facing);
        if (PyErr_Occurred()) {
            refuse("a placement", "a unit, two numbers and perhaps a facing", item);
            SWIG_fail;
        }
    }
}
%typemap(freearg) (const am_placement *placements, size_t placement_count) "PyMem_Free($1);"
#else
/* The array is a userdata, so the collector frees it whatever happens. */
%typemap(in) (const am_placement *placements, size_t placement_count) {
    luaL_checktype(L, $input, LUA_TTABLE);
    for ($2 = 0; lua_rawgeti(L, $input, (int)$2 + 1), lua_istable(L, -1); lua_pop(L, 1))
        ++$2;
    $1 = lua_newuserdata(L, ($2 + 1) * sizeof *$1);
    for (size_t i = 0; i < $2; i++, lua_pop(L, 5)) {
        am_placement *each = &$1[i];
        lua_rawgeti(L, $input, (int)i + 1);
        luaL_checktype(L, -1, LUA_TTABLE);
        for (int part = 1; part <= 4; part++)
            lua_rawgeti(L, -part, part);
        *each = (am_placement){sizeof *each, (am_id)am_lua_whole(L, -4, "a unit", 0, UINT32_MAX)};
        each->at.x = am_lua_number(L, -3, "x");
        each->at.y = am_lua_number(L, -2, "y");
        if ((each->has_facing = !lua_isnil(L, -1)))
            each->facing = am_lua_number(L, -1, "facing");
    }
}
#endif
