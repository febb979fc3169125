/* Ctrl-C during the C calls that poll am_interrupted(). Other long work is sliced: see slices.py.
 *
 * A poll only notes SIGINT, and the call then fails with nothing changed. Python's handler runs
 * once the call has returned. If it raises nothing, the call is made again. */
%{
#include <signal.h>
#include <time.h>

struct watch {
    bool on, heard;
    bool unlocked; /* the call runs without the interpreter's lock */
    long tick;     /* when an unlocked call last looked */
};

static _Thread_local struct watch watch;

/* Taking the lock may mean waiting for another thread, so it is done only this often. */
enum { TICK_NANOSECONDS = 25 * 1000 * 1000 };

static bool is_new_tick(void)
{
    struct timespec now = {0};
    long last = watch.tick;
    timespec_get(&now, TIME_UTC);
    watch.tick = now.tv_nsec / TICK_NANOSECONDS;
    return watch.tick != last;
}

/* In place of the library's own. PyOS_InterruptOccurred() is false off the main thread. */
bool am_interrupted(void)
{
    if (watch.on && !watch.heard && (!watch.unlocked || is_new_tick())) {
        PyGILState_STATE lock = PyGILState_Ensure();
        watch.heard = PyOS_InterruptOccurred();
        PyGILState_Release(lock);
    }
    return watch.heard;
}

/* The poll took the signal from Python. Raising it anew would tell asyncio of it twice. */
static void run_sigint_handler(void)
{
    PyObject *frame = (PyObject *)PyEval_GetFrame();
    PyObject *module = PyImport_ImportModule("signal");
    PyObject *handler = module ? PyObject_CallMethod(module, "getsignal", "i", SIGINT) : NULL;
    if (handler && PyCallable_Check(handler))
        Py_XDECREF(PyObject_CallFunction(handler, "iO", SIGINT, frame ? frame : Py_None));
    Py_XDECREF(handler);
    Py_XDECREF(module);
}

/* Ends the watch, and says whether to make the call again. */
static bool end_watch(am_error *error)
{
    bool heard = watch.heard;
    watch = (struct watch){0};
    if (!heard)
        return false;
    if (PyErr_Occurred())
        PyErr_SetInterrupt(); /* a callback's exception comes first */
    else
        run_sigint_handler();
    if (PyErr_Occurred() || error->status == AM_OK)
        return false;
    error->status = AM_OK;
    return true;
}
%}

%define INTERRUPTIBLE(function, error, may_unlock)
%exception function {
    do {
        watch = (struct watch){.on = true, .unlocked = may_unlock};
        PyThreadState *python = watch.unlocked ? PyEval_SaveThread() : NULL;
        $action
        if (python)
            PyEval_RestoreThread(python);
    } while (end_watch(error));
}
%enddef

/* The lock keeps other threads out of a game. Without a script, a replay shares nothing. */
INTERRUPTIBLE(am_game_log, arg2, false)
INTERRUPTIBLE(am_game_keep_log, arg3, false)
INTERRUPTIBLE(am_game_undo, arg3, false)
INTERRUPTIBLE(am_game_redo, arg3, false)
INTERRUPTIBLE(am_game_attack_odds, arg5, false)
INTERRUPTIBLE(am_replay_open, arg3, !arg2)
INTERRUPTIBLE(am_replay_read, arg4, !arg3)
