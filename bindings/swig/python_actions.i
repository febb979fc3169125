/* Actions as Python has them. A menu has hundreds, and Python would take far longer to make them
 * than the library does to find them. */
%{
/* The items of the tuple that describes an Action: its fields' names and defaults are tuples. */
enum { ACTION_CLASS, ACTION_NAMES, ACTION_DEFAULTS, POSE_CLASS, ACTION_MOLD_SIZE };

/* Its fields, in their order. */
enum { KIND, ACTOR, TARGET, PATH, FACING, AT, TYPE, POSE, WEAPON, AMOUNT, TEXT, ACTION_FIELDS };

/* Tuples of numbers are in no cycle, so the collector is spared them. */
static PyObject *new_point(am_point point)
{
    PyObject *x = PyFloat_FromDouble(point.x), *y = PyFloat_FromDouble(point.y);
    PyObject *pair = x && y ? PyTuple_Pack(2, x, y) : NULL;
    Py_XDECREF(x);
    Py_XDECREF(y);
    if (pair)
        PyObject_GC_UnTrack(pair);
    return pair;
}

static PyObject *new_path(const am_point *points, uint32_t count)
{
    PyObject *path = PyTuple_New(count);
    for (uint32_t i = 0; path && i < count; i++) {
        PyObject *point = new_point(points[i]);
        if (point)
            PyTuple_SET_ITEM(path, i, point);
        else
            Py_CLEAR(path);
    }
    if (path && count)
        PyObject_GC_UnTrack(path);
    return path;
}

/* Takes over the value, which is NULL after a failure. An Action is frozen, so this goes round its
 * __setattr__, as its __init__ does. */
static bool set_field(PyObject *action, PyObject *const *mold, int field, PyObject *value)
{
    bool done = value && !PyObject_GenericSetAttr(
                             action, PyTuple_GET_ITEM(mold[ACTION_NAMES], field), value);
    Py_XDECREF(value);
    return done;
}

#define SET(field, given, value)                                                                   \
    set_field(made, mold, field,                                                                   \
              (given) ? (value) : Py_NewRef(PyTuple_GET_ITEM(mold[ACTION_DEFAULTS], field)))

static PyObject *new_action(const am_action *action, PyObject *const *mold)
{
    PyObject *nothing = PyTuple_New(0);
    PyObject *made = PyBaseObject_Type.tp_new((PyTypeObject *)mold[ACTION_CLASS], nothing, NULL);
    Py_DECREF(nothing);
    if (made && SET(KIND, true, PyUnicode_InternFromString(action->kind)) &&
        SET(ACTOR, action->actor, PyLong_FromUnsignedLong(action->actor)) &&
        SET(TARGET, action->target, PyLong_FromUnsignedLong(action->target)) &&
        SET(PATH, action->point_count, new_path(action->path, action->point_count)) &&
        SET(FACING, action->has_facing, PyFloat_FromDouble(action->facing)) &&
        SET(AT, action->has_at, new_point(action->at)) &&
        SET(TYPE, *action->type, PyUnicode_FromString(action->type)) &&
        SET(POSE, *action->pose, PyObject_CallFunction(mold[POSE_CLASS], "s", action->pose)) &&
        SET(WEAPON, *action->weapon, PyUnicode_FromString(action->weapon)) &&
        SET(AMOUNT, action->amount, PyLong_FromLong(action->amount)) &&
        SET(TEXT, *action->text, PyUnicode_FromString(action->text)))
        return made;
    Py_XDECREF(made);
    return NULL;
}

static bool is_tuple_of(PyObject *given, Py_ssize_t size)
{
    return PyTuple_Check(given) && PyTuple_GET_SIZE(given) == size;
}

static PyObject *const *parts_of_mold(PyObject *mold)
{
    PyObject *const *parts = is_tuple_of(mold, ACTION_MOLD_SIZE) ? &PyTuple_GET_ITEM(mold, 0) : NULL;
    if (parts && PyType_Check(parts[ACTION_CLASS]) &&
        is_tuple_of(parts[ACTION_NAMES], ACTION_FIELDS) &&
        is_tuple_of(parts[ACTION_DEFAULTS], ACTION_FIELDS))
        return parts;
    PyErr_SetString(PyExc_TypeError, "that does not describe an Action");
    return NULL;
}
%}

%inline %{
static PyObject *cast_points(am_point *points, uint32_t count)
{
    return new_path(points, count);
}

static PyObject *cast_action(const am_action *action, PyObject *mold)
{
    PyObject *const *parts = parts_of_mold(mold);
    return parts ? new_action(action, parts) : NULL;
}

/* The collector waits, or it would go through a long menu again and again as that grows. */
static PyObject *cast_menu(const am_menu *menu, PyObject *mold)
{
    PyObject *const *parts = parts_of_mold(mold);
    PyObject *list = parts ? PyList_New(0) : NULL;
    am_action action = {sizeof action};
    bool collects = PyGC_Disable();
    for (uint32_t i = 0; list && !am_menu_get(menu, i, &action, NULL); i++) {
        PyObject *made = new_action(&action, parts);
        if (!made || PyList_Append(list, made))
            Py_CLEAR(list);
        Py_XDECREF(made);
    }
    if (collects)
        PyGC_Enable();
    return list;
}
%}
