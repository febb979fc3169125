/* For am_game_array(), a script says how many numbers there are, and is given them. */
#ifdef SWIGPYTHON
%{
/* As the narrowest buffer that suits their type: of bool, of int or of double. */
static PyObject *new_buffer(const double *numbers, size_t count, am_type type)
{
    bool is_real = type == AM_LENGTH || type == AM_ANGLE || type == AM_DECIMAL;
    size_t width = is_real ? sizeof(double) : type == AM_FLAG ? sizeof(bool) : sizeof(int);
    PyObject *bytes = PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)(count * width));
    if (!bytes)
        return NULL;
    void *items = PyByteArray_AS_STRING(bytes);
    for (size_t i = 0; i < count; i++) {
        if (is_real)
            ((double *)items)[i] = numbers[i];
        else if (type == AM_FLAG)
            ((bool *)items)[i] = numbers[i] != 0;
        else
            ((int *)items)[i] = (int)numbers[i];
    }
    Py_SETREF(bytes, PyMemoryView_FromObject(bytes));
    if (bytes)
        Py_SETREF(bytes, PyObject_CallMethod(bytes, "cast", "s",
                                             is_real ? "d" : type == AM_FLAG ? "?" : "i"));
    return bytes;
}
%}
%typemap(in) (double *numbers, size_t number_count) (long long count) {
    if (!take_whole($input, "number_count", 0, AM_MAX_PIECES, &count))
        SWIG_fail;
    $2 = (size_t)count;
    if (!($1 = PyMem_Calloc($2 + 1, sizeof *$1))) {
        PyErr_NoMemory();
        SWIG_fail;
    }
}
%typemap(argout) (double *numbers, size_t number_count) {
    if (result == AM_OK)
        Py_SETREF($result, new_buffer($1, $2, arg3->type));
}
%typemap(freearg) (double *numbers, size_t number_count) "PyMem_Free($1);"
#else
/* The array is a userdata, so the collector frees it whatever happens. */
%typemap(in) (double *numbers, size_t number_count) {
    $2 = (size_t)am_lua_whole(L, $input, "number_count", 0, AM_MAX_PIECES);
    $1 = lua_newuserdata(L, ($2 + 1) * sizeof *$1);
}
%typemap(argout) (double *numbers, size_t number_count) {
    if (result == AM_OK) {
        am_type type = arg3->type;
        bool is_real = type == AM_LENGTH || type == AM_ANGLE || type == AM_DECIMAL;
        PUSH_LIST($2, is_real           ? lua_pushnumber(L, $1[i])
                      : type == AM_FLAG ? lua_pushboolean(L, $1[i] != 0)
                                        : lua_pushinteger(L, (lua_Integer)$1[i]))
    }
}
#endif
