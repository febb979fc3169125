/* Python's functions as the library's callbacks.
 *
 * C holds only a weak reference to each, so the collector sees any cycle through one. An exception
 * stays set while C unwinds, and is raised by the call that entered C. */
%{
static PyObject *lent(const void *pointer, swig_type_info *type)
{
    return SWIG_InternalNewPointerObj((void *)pointer, type, 0);
}

#define LENT(pointer, type) lent(pointer, SWIGTYPE_p_##type)

/* Takes over the arguments, which are NULL if they could not be made. */
static PyObject *call_weakly(void *reference, PyObject *arguments)
{
    /* Python hears signals for itself meanwhile, and its own calls into C must not be stopped. */
    struct watch outer = watch;
    watch = (struct watch){0};
    PyObject *callback = arguments ? PyObject_CallNoArgs(reference) : NULL;
    put_by.depth++;
    PyObject *result = callback ? PyObject_CallObject(callback, arguments) : NULL;
    put_by.depth--;
    Py_XDECREF(callback);
    Py_XDECREF(arguments);
    watch = outer;
    return result;
}

/* A simulation runs without the interpreter's lock. */
#define CALL_PYTHON(...)                                                                           \
    PyGILState_STATE lock = PyGILState_Ensure();                                                   \
    PyObject *result = PyErr_Occurred() ? NULL : call_weakly(user, Py_BuildValue(__VA_ARGS__))

static am_status back_to_c(PyObject *result, am_status status, PyGILState_STATE lock,
                           am_error *error)
{
    Py_XDECREF(result);
    if (PyErr_Occurred() && put_by.depth) /* the game reports this failure, and not the caller's */
        raise_again(put_exception_by(error));
    status = PyErr_Occurred() ? AM_CALLBACK_FAILED : status;
    PyGILState_Release(lock);
    return status;
}

static am_status python_am_replacement(void *user, am_call *call, am_dice *dice, am_error *error)
{
    CALL_PYTHON("(NN)", LENT(call, am_call), LENT(dice, am_dice));
    return back_to_c(result, AM_OK, lock, error);
}

static am_status python_am_modifier(void *user, am_call *call, am_error *error)
{
    CALL_PYTHON("(N)", LENT(call, am_call));
    return back_to_c(result, AM_OK, lock, error);
}

/* It gives the reason, or None. */
static am_status python_am_veto(void *user, const am_game *game, const am_action *action,
                                am_error *error)
{
    CALL_PYTHON("(NN)", LENT(game, am_game), LENT(action, am_action));
    const char *reason = result && result != Py_None ? PyUnicode_AsUTF8(result) : NULL;
    if (reason)
        snprintf(error->message, sizeof error->message, "%s", reason);
    return back_to_c(result, reason ? AM_ILLEGAL : AM_OK, lock, error);
}

/* It gives the winner, 0 for a draw, or None. */
static am_status python_am_victory(void *user, const am_game *game, bool out_of_turns, bool *over,
                                   am_id *winner, am_error *error)
{
    CALL_PYTHON("(NN)", LENT(game, am_game), PyBool_FromLong(out_of_turns));
    *over = result && result != Py_None;
    *winner = *over ? (am_id)PyLong_AsUnsignedLong(result) : 0;
    return back_to_c(result, AM_OK, lock, error);
}

static am_status python_am_answerer(void *user, const am_question *question, double *answer,
                                    am_error *error)
{
    CALL_PYTHON("(N)", LENT(question, am_question));
    if (result && result != Py_None)
        *answer = PyFloat_AsDouble(result);
    return back_to_c(result, AM_OK, lock, error);
}

static am_status python_am_bot(void *user, const am_game *view, am_action *action, am_error *error)
{
    CALL_PYTHON("(NN)", LENT(view, am_game), LENT(action, am_action));
    return back_to_c(result, AM_OK, lock, error);
}

static am_status python_am_observer(void *user, am_game *game, const am_event *event,
                                    am_error *error)
{
    CALL_PYTHON("(NI)", LENT(game, am_game), event->index);
    return back_to_c(result, AM_OK, lock, error);
}

static void drop_reference(void *reference)
{
    PyGILState_STATE lock = PyGILState_Ensure();
    Py_DECREF((PyObject *)reference);
    PyGILState_Release(lock);
}

static bool take_callback(PyObject *given, am_callback *callback)
{
    const char *text;
    PyObject *name = PyObject_GetAttrString(given, "name");
    if (name && take_string(name, "a callback's name", sizeof callback->name, &text)) {
        memcpy(callback->name, text, strlen(text) + 1);
        callback->user = PyWeakref_NewRef(given, NULL);
    }
    Py_XDECREF(name);
    return callback->user;
}
%}

%define CALLBACK(type)
%typemap(in) (type *function, const am_callback *callback) (am_callback own) {
    own = (am_callback){sizeof own, .destroy = drop_reference};
    if (!take_callback($input, &own))
        SWIG_fail;
    $1 = python_##type;
    $2 = &own;
}
%typemap(freearg) (type *function, const am_callback *callback) {
    if ($2 && PyErr_Occurred())
        drop_reference($2->user);
}
%enddef

CALLBACK(am_replacement)
CALLBACK(am_modifier)
CALLBACK(am_veto)
CALLBACK(am_victory)
CALLBACK(am_answerer)
CALLBACK(am_bot)
CALLBACK(am_observer)

%inline %{
/* The Python side of each callback that the rules have. */
static PyObject *callbacks_of(const struct am_rules *rules)
{
    am_callback callback = {sizeof callback};
    PyObject *all = PyTuple_New(am_rules_callback_count(rules));
    for (uint32_t i = 0; all && am_rules_callback(rules, i, &callback, NULL) == AM_OK; i++)
        PyTuple_SET_ITEM(all, i, PyObject_CallNoArgs(callback.user));
    return all;
}

static size_t address_of(const struct am_game *game) { return (size_t)game; }
%}
