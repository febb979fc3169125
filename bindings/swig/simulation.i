/* Simulation, whose runs let go of Python's lock. */
%newobject am_scenario_vary;
%newobject am_simulation_new;
%newobject am_simulation_replay;

#ifdef SWIGPYTHON
%exception am_simulation_run {
    Py_BEGIN_ALLOW_THREADS
    $action
    Py_END_ALLOW_THREADS
}
#endif

%include <armymen/simulation.h>

HANDLE(am_simulation)
SIZED(am_batch)
SIZED(am_battle)
SIZED(am_casualties)
SIZED(am_estimate)
SIZED(am_tally)

%inline %{
static uint32_t nth_count(const uint32_t *counts, uint32_t index) { return counts[index]; }
%}
