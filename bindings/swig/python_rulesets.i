/* A declared ruleset's functions, and the structs that they fill, which Python gives as tuples. */
%{
/* Its adapter gives None, a number for an answer, or a refusal's reason and rule. */
static am_status python_am_rule_function(void *user, am_act *act, const am_action *order,
                                         double *answer, am_error *error)
{
    CALL_PYTHON("(NNIId)", LENT(act, am_act), LENT(order, am_action), order->actor, order->target,
                *answer);
    am_status status = AM_OK;
    const char *reason, *rule;
    if (result && PyFloat_Check(result)) {
        *answer = PyFloat_AS_DOUBLE(result);
    } else if (result && result != Py_None && PyArg_ParseTuple(result, "ss", &reason, &rule)) {
        snprintf(error->message, sizeof error->message, "%s", reason);
        snprintf(error->rule, sizeof error->rule, "%s", rule);
        status = AM_ILLEGAL;
    }
    Py_XDECREF(result);
    if (!result && PyErr_ExceptionMatches(PyExc_Exception) &&
        !PyErr_ExceptionMatches(PyExc_MemoryError)) {
        Py_DECREF(put_exception_by(error));
        status = AM_CALLBACK_FAILED;
    } else if (PyErr_Occurred()) {
        /* Such as Ctrl-C. It stays set, and this is the one failure that a bot never lets pass. */
        status = error->status = AM_NO_MEMORY;
    }
    PyGILState_Release(lock);
    return status;
}

/* The anchor's own list keeps each name and weak reference alive. */
static am_definition *take_definitions(PyObject *anchor, size_t *count)
{
    PyObject *list = PyObject_GetAttrString(anchor, "definitions");
    *count = list && PyList_Check(list) ? (size_t)PyList_GET_SIZE(list) : 0;
    am_definition *all = list ? PyMem_Calloc(*count + 1, sizeof *all) : NULL;
    if (list && !all)
        PyErr_NoMemory();
    for (size_t i = 0; all && i < *count; i++) {
        PyObject *name, *reference;
        int resolves;
        if (PyArg_ParseTuple(PyList_GET_ITEM(list, i), "OOp", &name, &reference, &resolves) &&
            take_string(name, "a function's name", SIZE_MAX, &all[i].name)) {
            all[i].size = sizeof *all;
            all[i].user = reference;
            all[i].rule = resolves ? NULL : python_am_rule_function;
            all[i].resolver = resolves ? python_am_replacement : NULL;
        } else {
            PyMem_Free(all);
            all = NULL;
        }
    }
    Py_XDECREF(list);
    return all;
}

static bool take_int(PyObject *given, const char *name, int32_t *taken)
{
    long long whole;
    bool fits = take_whole(given, name, INT32_MIN, INT32_MAX, &whole);
    *taken = (int32_t)whole;
    return fits;
}

static bool take_number(PyObject *given, const char *name, double *taken)
{
    *taken = PyFloat_AsDouble(given);
    return !PyErr_Occurred() || refuse(name, "a number", given);
}

static bool take_text_or_none(PyObject *given, const char *name, const char **taken)
{
    return given == Py_None || take_string(given, name, SIZE_MAX, taken);
}

static bool copy_text(PyObject *given, const char *name, char *into, size_t room)
{
    const char *text;
    return take_string(given, name, room, &text) && memcpy(into, text, strlen(text) + 1);
}

static bool take_news(PyObject *given, am_news *news)
{
    PyObject *kind, *rule, *amount, *x, *y, *radius;
    *news = (am_news){sizeof *news};
    if (!PyArg_ParseTuple(given, "OOIIIIOOOO", &kind, &rule, &news->actor, &news->target,
                          &news->group, &news->side, &amount, &x, &y, &radius))
        return false;
    news->has_at = x != Py_None;
    return take_text_or_none(kind, "an event's kind", &news->kind) &&
           take_text_or_none(rule, "rule", &news->rule) &&
           take_int(amount, "amount", &news->amount) &&
           take_number(radius, "radius", &news->radius) &&
           (!news->has_at || (take_number(x, "x", &news->at.x) && take_number(y, "y", &news->at.y)));
}

/* One too many is counted and not kept, for the library to refuse. */
static bool take_modifiers(PyObject *given, am_roll *roll)
{
    PyObject *items = PyMapping_Items(given), *reason, *amount;
    bool sound = items || refuse("modifiers", "a dict of reasons and amounts", given);
    for (Py_ssize_t i = 0; sound && i < PyList_GET_SIZE(items); i++) {
        int32_t number = 0;
        sound = PyArg_UnpackTuple(PyList_GET_ITEM(items, i), "", 2, 2, &reason, &amount) &&
                take_int(amount, "a modifier", &number);
        if (!sound || !number || roll->modifier_count++ >= AM_MAX_MODIFIERS)
            continue;
        roll->modifiers[roll->modifier_count - 1] = number;
        sound = copy_text(reason, "a modifier's reason",
                          roll->modifier_reasons[roll->modifier_count - 1], AM_WORD_SIZE);
    }
    Py_XDECREF(items);
    return sound;
}

static bool take_roll(PyObject *given, am_roll *roll)
{
    PyObject *count, *sides, *need, *need_most, *modifiers, *reason, *purpose, *rule;
    *roll = (am_roll){sizeof *roll};
    return PyArg_UnpackTuple(given, "throw", 8, 8, &count, &sides, &need, &need_most, &modifiers,
                             &reason, &purpose, &rule) &&
           take_int(count, "count", &roll->count) && take_int(sides, "sides", &roll->sides) &&
           take_int(need, "need", &roll->need) &&
           take_int(need_most, "need_most", &roll->need_most) &&
           (modifiers == Py_None || take_modifiers(modifiers, roll)) &&
           copy_text(reason, "reason", roll->reason, sizeof roll->reason) &&
           take_text_or_none(purpose, "purpose", &roll->purpose) &&
           take_text_or_none(rule, "rule", &roll->rule);
}

static PyObject *new_ids(const am_id *ids, uint32_t count)
{
    PyObject *list = PyList_New(count);
    for (uint32_t i = 0; list && i < count; i++) {
        PyObject *id = PyLong_FromUnsignedLong(ids[i]);
        if (id)
            PyList_SET_ITEM(list, i, id);
        else
            Py_CLEAR(list);
    }
    return list;
}
%}

%ignore am_definition;
%ignore am_news;

%typemap(in) (const am_definition *definitions, size_t definition_count,
              const am_callback *callback) (am_callback own) {
    if (!($1 = take_definitions($input, &$2)))
        SWIG_fail;
    own = (am_callback){sizeof own, .user = Py_NewRef($input), .destroy = drop_reference};
    $3 = &own;
}
%typemap(freearg) (const am_definition *definitions, size_t definition_count,
                   const am_callback *callback) {
    PyMem_Free($1);
    if ($3 && PyErr_Occurred())
        drop_reference($3->user);
}

%typemap(in) const am_news *news (am_news own) {
    if ($input != Py_None && !take_news($input, $1 = &own))
        SWIG_fail;
}
%typemap(in) (const am_roll *roll, int32_t *rolled) (am_roll own, int32_t rolled = 0) {
    if (!take_roll($input, &own))
        SWIG_fail;
    $1 = &own;
    $2 = &rolled;
}

%typemap(in, numinputs=0) (am_id *ids, uint32_t room, uint32_t *count) (uint32_t count = 0) {
    $2 = AM_MAX_PIECES + AM_MAX_TERRAIN;
    $3 = &count;
    if (!($1 = PyMem_Malloc($2 * sizeof *$1))) {
        PyErr_NoMemory();
        SWIG_fail;
    }
}
%typemap(argout) (am_id *ids, uint32_t room, uint32_t *count) "Py_SETREF($result, new_ids($1, *$3));"
%typemap(freearg) (am_id *ids, uint32_t room, uint32_t *count) "PyMem_Free($1);"

%typemap(in, numinputs=0) double *elevation (double own = 0), double *cost (double own = 0) "$1 = &own;"
%typemap(argout) double *elevation, double *cost "Py_SETREF($result, PyFloat_FromDouble(*$1));"
