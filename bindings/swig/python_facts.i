/* What a declared ruleset's functions ask most often, each in one call. */
%{
/* A row is (table, name), and a piece ("piece", id). Where there is none, it is None. */
static PyObject *new_fact(const am_value *value)
{
    if (value->table && value->number == 0)
        Py_RETURN_NONE;
    if (value->type == AM_ROW)
        return Py_BuildValue("(ss)", value->table, value->text);
    if (value->table)
        return Py_BuildValue("(sl)", value->table, (long)value->number);
    return value->type == AM_CHOICE    ? PyUnicode_FromString(value->text)
           : value->type == AM_FLAG    ? PyBool_FromLong(value->number != 0)
           : value->type == AM_INTEGER ? PyLong_FromLong((long)value->number)
                                       : PyFloat_FromDouble(value->number);
}

/* A number, a word, None, or a row, which has its name in `_name`. */
static bool set_input(am_call *call, PyObject *key, PyObject *value, am_error *error)
{
    const char *name, *text;
    double number = 0;
    if (!take_string(key, "an input's name", SIZE_MAX, &name))
        return false;
    if (value == Py_None || PyNumber_Check(value))
        return (value == Py_None || take_number(value, name, &number)) &&
               !am_call_set(call, name, number, error);
    PyObject *word = PyUnicode_Check(value) ? Py_NewRef(value) : PyObject_GetAttrString(value, "_name");
    bool done = word ? take_string(word, name, SIZE_MAX, &text) &&
                           !am_call_set_text(call, name, text, error)
                     : refuse(name, "a number, a flag, a word or a row", value);
    Py_XDECREF(word);
    return done;
}

static PyObject *new_result(const am_outcome *outcome)
{
    am_value extra = {sizeof extra};
    PyObject *extras = PyDict_New();
    for (uint32_t i = 0; extras && i < outcome->extra_count; i++) {
        PyObject *value = am_outcome_extra(outcome, i, &extra, NULL) ? NULL : new_fact(&extra);
        if (!value || PyDict_SetItemString(extras, extra.name, value))
            Py_CLEAR(extras);
        Py_XDECREF(value);
    }
    return Py_BuildValue("(siN)", outcome->name, outcome->amount, extras);
}
%}

%inline %{
static PyObject *get_fact(const struct am_game *game, uint32_t holder, uint32_t id,
                          const char *name, am_error *error)
{
    am_value value = {sizeof value};
    return am_game_get(game, (am_holder)holder, id, name, &value, error) ? NULL : new_fact(&value);
}

static PyObject *get_cell(const struct am_rules *rules, const char *table, const char *row,
                          const char *column, am_error *error)
{
    am_value value = {sizeof value};
    return am_rules_get(rules, table, row, column, &value, error) ? NULL : new_fact(&value);
}

static PyObject *get_input(const struct am_call *call, const char *name, am_error *error)
{
    am_value value = {sizeof value};
    return am_call_get(call, name, &value, error) ? NULL : new_fact(&value);
}

/* Gives the outcome, its amount, and a dict of its extras. */
static PyObject *resolve_in_act(am_act *act, const char *resolver, PyObject *inputs,
                                const am_news *news, am_error *error)
{
    am_call *call = am_call_new(am_game_rules(am_act_game(act)), resolver, error);
    PyObject *name, *value;
    am_outcome outcome;
    bool sound = call;
    outcome.size = sizeof outcome;
    for (Py_ssize_t place = 0; sound && PyDict_Next(inputs, &place, &name, &value);)
        sound = set_input(call, name, value, error);
    sound = sound && !am_act_resolve(act, call, news, &outcome, error);
    am_call_free(call);
    return sound ? new_result(&outcome) : NULL;
}
%}
