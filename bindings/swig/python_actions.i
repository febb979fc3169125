/* Actions as Python has them. A menu has hundreds, and Python would take far longer to make them
 * than the library does to find them. */
%{
/* The items of the tuple that describes an Action. The blank is its __dict__ with no part given. */
enum { ACTION_CLASS, ACTION_BLANK, ACTION_NAMES, POSE_CLASS, ACTION_MOLD_SIZE };

/* Its fields, in their order. */
enum { KIND, ACTOR, TARGET, PATH, FACING, AT, TYPE, POSE, WEAPON, AMOUNT, TEXT, ACTION_FIELDS };

static PyObject *new_point(am_point point)
{
    PyObject *x = PyFloat_FromDouble(point.x), *y = PyFloat_FromDouble(point.y);
    PyObject *pair = x && y ? PyTuple_Pack(2, x, y) : NULL;
    Py_XDECREF(x);
    Py_XDECREF(y);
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
    return path;
}

/* Takes over the value, which is NULL after a failure. */
static bool set_field(PyObject *fields, PyObject *names, int field, PyObject *value)
{
    bool done = value && !PyDict_SetItem(fields, PyTuple_GET_ITEM(names, field), value);
    Py_XDECREF(value);
    return done;
}

#define SET_IF(given, field, value) (!(given) || set_field(fields, mold[ACTION_NAMES], field, value))

static PyObject *new_action(const am_action *action, PyObject *const *mold)
{
    PyObject *fields = PyDict_Copy(mold[ACTION_BLANK]), *made = NULL;
    if (fields && SET_IF(true, KIND, PyUnicode_FromString(action->kind)) &&
        SET_IF(action->actor, ACTOR, PyLong_FromUnsignedLong(action->actor)) &&
        SET_IF(action->target, TARGET, PyLong_FromUnsignedLong(action->target)) &&
        SET_IF(action->point_count, PATH, new_path(action->path, action->point_count)) &&
        SET_IF(action->has_facing, FACING, PyFloat_FromDouble(action->facing)) &&
        SET_IF(action->has_at, AT, new_point(action->at)) &&
        SET_IF(*action->type, TYPE, PyUnicode_FromString(action->type)) &&
        SET_IF(*action->pose, POSE, PyObject_CallFunction(mold[POSE_CLASS], "s", action->pose)) &&
        SET_IF(*action->weapon, WEAPON, PyUnicode_FromString(action->weapon)) &&
        SET_IF(action->amount, AMOUNT, PyLong_FromLong(action->amount)) &&
        SET_IF(*action->text, TEXT, PyUnicode_FromString(action->text)))
        made = PyType_GenericAlloc((PyTypeObject *)mold[ACTION_CLASS], 0);
    if (made && PyObject_GenericSetDict(made, fields, NULL))
        Py_CLEAR(made);
    Py_XDECREF(fields);
    return made;
}

static PyObject *const *parts_of_mold(PyObject *mold)
{
    PyObject *const *parts = PyTuple_Check(mold) && PyTuple_GET_SIZE(mold) == ACTION_MOLD_SIZE
                                 ? &PyTuple_GET_ITEM(mold, 0)
                                 : NULL;
    if (parts && PyType_Check(parts[ACTION_CLASS]) && PyDict_Check(parts[ACTION_BLANK]) &&
        PyTuple_Check(parts[ACTION_NAMES]) && PyTuple_GET_SIZE(parts[ACTION_NAMES]) == ACTION_FIELDS)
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

static PyObject *cast_menu(const am_menu *menu, PyObject *mold)
{
    PyObject *const *parts = parts_of_mold(mold);
    PyObject *list = parts ? PyList_New(0) : NULL;
    am_action action = {sizeof action};
    for (uint32_t i = 0; list && i < am_menu_count(menu) && !am_menu_get(menu, i, &action, NULL); i++) {
        PyObject *made = new_action(&action, parts);
        if (!made || PyList_Append(list, made))
            Py_CLEAR(list);
        Py_XDECREF(made);
    }
    return list;
}
%}
