/* How values and errors cross between C and Python. Every failure is an armymen.Error. */
%{
static void raise_error(const am_error *error)
{
    PyObject *errors = PyImport_ImportModule("armymen.errors");
    if (errors) {
        Py_XDECREF(PyObject_CallMethod(errors, "raise_status", "sssiiii",
                                       am_status_name(error->status), error->message, error->rule,
                                       error->line, error->column, error->dice_count,
                                       error->dice_sides));
        Py_DECREF(errors);
    }
}

/* The library may go on after a declared ruleset's function fails, as in a bot's trial. So its
 * exception is put by under a number, and raised again only if a call fails with that number. */
#define PUT_BY "Python's exception number "

static _Thread_local struct {
    PyObject *by_number; /* a dict, kept until the outermost call into C returns */
    long last;
    int depth; /* of callbacks */
} put_by;

/* Takes the exception that is set, and gives it. */
static PyObject *put_exception_by(am_error *error)
{
    PyObject *type, *exception, *traceback;
    PyErr_Fetch(&type, &exception, &traceback);
    PyErr_NormalizeException(&type, &exception, &traceback);
    if (traceback)
        PyException_SetTraceback(exception, traceback);
    snprintf(error->message, sizeof error->message, PUT_BY "%ld, %.40s", ++put_by.last,
             Py_TYPE(exception)->tp_name);
    PyObject *number = PyLong_FromLong(put_by.last);
    if (!number || !(put_by.by_number || (put_by.by_number = PyDict_New())) ||
        PyDict_SetItem(put_by.by_number, number, exception))
        PyErr_Clear(); /* the message will have to do */
    Py_XDECREF(number);
    Py_XDECREF(type);
    Py_XDECREF(traceback);
    return exception;
}

/* Takes over the exception. */
static void raise_again(PyObject *exception)
{
    PyErr_Restore(Py_NewRef(Py_TYPE(exception)), exception, PyException_GetTraceback(exception));
}

static void raise_what_was_put_by(const am_error *error)
{
    const char *mark = error->status && !PyErr_Occurred() ? strstr(error->message, PUT_BY) : NULL;
    PyObject *number = mark ? PyLong_FromLong(atol(mark + strlen(PUT_BY))) : NULL;
    PyObject *exception = number ? Py_XNewRef(PyDict_GetItem(put_by.by_number, number)) : NULL;
    Py_XDECREF(number);
    if (!put_by.depth)
        Py_CLEAR(put_by.by_number);
    if (exception)
        raise_again(exception);
}

static bool refuse(const char *name, const char *wanted, PyObject *given)
{
    am_error error = {.size = sizeof error, .status = AM_BAD_ARGUMENT};
    PyErr_Clear();
    PyObject *shown = PyObject_ASCII(given);
    PyErr_Clear();
    snprintf(error.message, sizeof error.message, "%s must be %s, not %.60s", name, wanted,
             shown ? PyUnicode_AsUTF8(shown) : "that");
    Py_XDECREF(shown);
    raise_error(&error);
    return false;
}

static bool take_whole(PyObject *given, const char *name, long long least, long long most,
                       long long *taken)
{
    PyObject *whole = PyNumber_Index(given);
    *taken = whole ? PyLong_AsLongLong(whole) : -1;
    Py_XDECREF(whole);
    if (PyErr_Occurred() || *taken < least || *taken > most)
        return refuse(name, least ? "a whole number of 32 bits" : "a whole number from 0", given);
    return true;
}

static bool take_seed(PyObject *given, const char *name, uint64_t *taken)
{
    PyObject *whole = PyNumber_Index(given);
    *taken = whole ? PyLong_AsUnsignedLongLong(whole) : 0;
    Py_XDECREF(whole);
    return !PyErr_Occurred() || refuse(name, "a whole number from 0 to 2**64 - 1", given);
}

static bool take_data(PyObject *given, const char *name, const char **data, size_t *size)
{
    Py_ssize_t length = 0;
    if (PyBytes_Check(given)) {
        *data = PyBytes_AS_STRING(given);
        length = PyBytes_GET_SIZE(given);
    } else if (!(*data = PyUnicode_AsUTF8AndSize(given, &length))) {
        return refuse(name, "text", given);
    }
    *size = (size_t)length;
    return true;
}

static bool take_string(PyObject *given, const char *name, size_t room, const char **taken)
{
    char wanted[64];
    size_t size;
    if (!take_data(given, name, taken, &size))
        return false;
    if (size != strlen(*taken))
        return refuse(name, "text without a NUL", given);
    if (size < room)
        return true;
    snprintf(wanted, sizeof wanted, "at most %d bytes long", (int)room - 1);
    return refuse(name, wanted, given);
}

static int32_t *take_faces(PyObject *given, size_t *count)
{
    PyObject *tuple = PySequence_Tuple(given);
    if (!tuple) {
        refuse("dice", "Dice or a list of faces", given);
        return NULL;
    }
    *count = (size_t)PyTuple_GET_SIZE(tuple);
    int32_t *faces = PyMem_Calloc(*count + 1, sizeof *faces);
    if (!faces)
        PyErr_NoMemory();
    for (size_t i = 0; faces && i < *count; i++) {
        long long face;
        if (take_whole(PyTuple_GET_ITEM(tuple, i), "a face", INT32_MIN, INT32_MAX, &face)) {
            faces[i] = (int32_t)face;
        } else {
            PyMem_Free(faces);
            faces = NULL;
        }
    }
    Py_DECREF(tuple);
    return faces;
}
%}

%typemap(in) int32_t (long long whole) {
    if (!take_whole($input, "$1_name", INT32_MIN, INT32_MAX, &whole))
        SWIG_fail;
    $1 = (int32_t)whole;
}
%typemap(in) uint32_t (long long whole) {
    if (!take_whole($input, "$1_name", 0, UINT32_MAX, &whole))
        SWIG_fail;
    $1 = (uint32_t)whole;
}
%typemap(in) uint64_t {
    if (!take_seed($input, "$1_name", &$1))
        SWIG_fail;
}
%typemap(in) double {
    $1 = PyFloat_AsDouble($input);
    if (PyErr_Occurred() && !refuse("$1_name", "a number", $input))
        SWIG_fail;
}
%typemap(in) const char * {
    if ($input != Py_None && !take_string($input, "$1_name", SIZE_MAX, (const char **)&$1))
        SWIG_fail;
}
%typemap(in) char [ANY] {
    if (!take_string($input, "$1_name", $1_dim0, (const char **)&$1))
        SWIG_fail;
}
%typemap(in) (const char *data, size_t data_size) {
    if (!take_data($input, "$1_name", (const char **)&$1, &$2))
        SWIG_fail;
}
%typemap(in) (const int32_t *faces, size_t face_count) {
    if (!($1 = take_faces($input, &$2)))
        SWIG_fail;
}
%typemap(freearg) (const int32_t *faces, size_t face_count) "PyMem_Free($1);"
%typemap(freearg) const char *, char [ANY], (const char *data, size_t data_size),
                  (char *text, size_t text_size) ""

%typemap(out) int32_t "$result = PyLong_FromLong($1);"
%typemap(out) uint32_t "$result = PyLong_FromUnsignedLong($1);"
%typemap(out) uint64_t "$result = PyLong_FromUnsignedLongLong($1);"

/* What a call fills in takes the place of its status. */
%typemap(argout) int32_t *rolled, am_id *piece "Py_SETREF($result, PyLong_FromLongLong(*$1));"
%typemap(argout) (char *text, size_t text_size) "Py_SETREF($result, PyUnicode_FromString($1));"
/* Newer SWIGs leave at once on a NULL, before its error has been raised. */
%typemap(out) PyObject * "$result = $1;"
%typemap(argout) am_error *error {
    if (put_by.by_number)
        raise_what_was_put_by($1);
    if ($1->status != AM_OK || PyErr_Occurred()) {
        Py_XDECREF($result);
        if (!PyErr_Occurred()) /* a callback's own exception goes on as it is */
            raise_error($1);
        SWIG_fail;
    }
}
