/* Odds into a dict of Fractions in one call. In Python, that takes far longer than finding them. */
%{
/* Fraction() would reduce it again, so its two slots are filled directly where it has them. */
static PyObject *new_fraction(PyObject *type, PyObject *const *slots, const am_chance *chance)
{
    PyObject *top = PyLong_FromUnsignedLongLong(chance->numerator);
    PyObject *bottom = PyLong_FromUnsignedLongLong(chance->denominator);
    PyObject *made = top && bottom ? PyType_GenericAlloc((PyTypeObject *)type, 0) : NULL;
    if (made && (PyObject_SetAttr(made, slots[0], top) || PyObject_SetAttr(made, slots[1], bottom))) {
        PyErr_Clear();
        Py_SETREF(made, PyObject_CallFunctionObjArgs(type, top, bottom, NULL));
    }
    Py_XDECREF(top);
    Py_XDECREF(bottom);
    return made;
}
%}

%inline %{
/* Keyed by outcome, or by the amount where there is no name. `fraction` is the type, and then the
 * names of its slots. */
static PyObject *fill_chances(PyObject *into, const am_odds *odds, PyObject *fraction)
{
    if (!PyDict_Check(into) || !PyTuple_Check(fraction) || PyTuple_GET_SIZE(fraction) != 3 ||
        !PyType_Check(PyTuple_GET_ITEM(fraction, 0)))
        return PyErr_Format(PyExc_TypeError, "fill_chances takes a dict, odds and a fraction type");
    PyObject *const *parts = &PyTuple_GET_ITEM(fraction, 0);
    am_chance chance = {sizeof chance};
    for (uint32_t i = 0; i < am_odds_count(odds) && !am_odds_get(odds, i, &chance, NULL); i++) {
        PyObject *key = *chance.name ? PyUnicode_FromString(chance.key)
                                     : PyLong_FromLong(chance.amount);
        PyObject *value = !key           ? NULL
                          : chance.exact ? new_fraction(parts[0], parts + 1, &chance)
                                         : PyFloat_FromDouble(chance.probability);
        bool failed = !value || PyDict_SetItem(into, key, value);
        Py_XDECREF(key);
        Py_XDECREF(value);
        if (failed)
            return NULL;
    }
    return Py_NewRef(into);
}
%}
