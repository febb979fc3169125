/* The one interface behind both bindings. Each language's file says how values cross, and how an
 * am_error comes back; its layer above gives these calls their idiomatic shape. */
%module native

%{
#include <armymen/armymen.h>

#include <stdlib.h>
#include <string.h>
%}

%nodefaultctor;

/* A script never frees a handle: the collector does, once. */
%rename("$ignore", regextarget=1, %$isfunction) "^am_.*_free$";
%typemap(newfree) char * "am_text_free($1);"

%newobject am_call_new;
%newobject am_call_odds;
%newobject am_dice_clone;
%newobject am_dice_new;
%newobject am_dice_new_enumerating;
%newobject am_dice_new_stream;
%newobject am_dice_new_supplied;
%newobject am_game_attack_odds;
%newobject am_game_clone;
%newobject am_save_read;
%newobject am_game_events_json;
%newobject am_game_history;
%newobject am_game_json;
%newobject am_game_log;
%newobject am_game_menu_json;
%newobject am_game_scene_json;
%newobject am_game_suppose;
%newobject am_rules_json;
%newobject am_game_menu;
%newobject am_game_new;
%newobject am_game_odds;
%newobject am_save_open;
%newobject am_game_piece_menu;
%newobject am_game_roster;
%newobject am_game_save;
%newobject am_game_scenario;
%newobject am_game_svg;
%newobject am_game_view;
%newobject am_odds_new;
%newobject am_replay_open;
%newobject am_replay_read;
%newobject am_rules_clone;
%newobject am_rules_new;
%newobject am_scenario_open;
%newobject am_scenario_read;
%newobject am_script_new;
%newobject am_script_rules;
%newobject am_thought_new;

/* Errors, numbers and text that a call fills in are no arguments in a script. */
%typemap(in, numinputs=0) am_error *error (am_error own) {
    own.size = sizeof own;
    own.status = AM_OK;
    $1 = &own;
}
%typemap(in, numinputs=0) int32_t *rolled (int32_t own = 0) "$1 = &own;"
%typemap(in, numinputs=0) am_id *piece (am_id own = 0) "$1 = &own;"
%typemap(in, numinputs=0) (char *text, size_t text_size) (char own[AM_TEXT_SIZE]) {
    own[0] = '\0';
    $1 = own;
    $2 = sizeof own;
}

/* Each language's "in" typemap has checked that the text fits. A struct's pointers are to the
 * library's static strings, which a script only reads. */
%typemap(memberin) char [ANY] "memcpy($1, $input, strlen($input) + 1);"
%typemap(memberin) const char * "(void)$input;"
%ignore modifier_reasons;
%ignore size;
%ignore working;
%ignore am_callback::user;
%ignore am_callback::destroy;

/* These are keywords in Python and in Lua. */
%rename(origin) am_event::from;
%rename(origin) am_question::from;
%rename(to) am_route::end;

#ifdef SWIGPYTHON
%include "python.i"
%include "python_interrupts.i"
%include "python_callbacks.i"
%include "python_rulesets.i"
#else
%include "lua.i"
%include "lua_callbacks.i"
#endif
%include "arrays.i"
%include "attacks.i"
%include "placements.i"

/* The public headers, each after those that it needs. A ruleset's own header stays out: the
 * bindings reach its resolvers by name. */
%include <armymen/base.h>
%include <armymen/dice.h>
%include <armymen/rules.h>
%include <armymen/outcome.h>
%include <armymen/odds.h>
%include <armymen/call.h>
%include <armymen/game.h>
%include <armymen/setup.h>
%include <armymen/group.h>
%include <armymen/action.h>
%include <armymen/orders.h>
%include <armymen/event.h>
%include <armymen/kinds.h>
%include <armymen/json.h>
%include <armymen/picture.h>
%include <armymen/query.h>
%include <armymen/looks.h>
%include <armymen/bulk.h>
%include <armymen/bots.h>
%include <armymen/view.h>
%include <armymen/scenario.h>
%include <armymen/history.h>
%include <armymen/script.h>
%include <armymen/house_rule.h>
%include <armymen/umpire.h>
%include <armymen/values.h>
%include <armymen/survey.h>
%include <armymen/act.h>
%include <armymen/declare.h>

#ifdef SWIGPYTHON
%include "python_actions.i"
%include "python_facts.i"
%include "python_odds.i"
%include "python_slices.i"
#endif

%define HANDLE(type)
struct type {};
%extend type {
    ~type() { type##_free($self); }
}
%enddef

HANDLE(am_call)
HANDLE(am_dice)
HANDLE(am_game)
HANDLE(am_history)
HANDLE(am_menu)
HANDLE(am_odds)
HANDLE(am_rules)
HANDLE(am_script)
HANDLE(am_thought)

%define SIZED(type)
%extend type {
    type() {
        type *made = calloc(1, sizeof *made);
        if (made)
            made->size = sizeof *made;
        return made;
    }
}
%enddef

SIZED(am_action)
SIZED(am_action_kind)
SIZED(am_array)
SIZED(am_callback)
SIZED(am_chance)
SIZED(am_datum)
SIZED(am_entry)
SIZED(am_event)
SIZED(am_gauge)
SIZED(am_event_kind)
SIZED(am_goal)
SIZED(am_group)
SIZED(am_look)
SIZED(am_outcome)
SIZED(am_piece)
SIZED(am_property)
SIZED(am_resolver)
SIZED(am_roll)
SIZED(am_route)
SIZED(am_side)
SIZED(am_sight)
SIZED(am_summary)
SIZED(am_task)
SIZED(am_terrain)
SIZED(am_value)

%include "simulation.i"

/* The arrays within structs. The layers keep to their bounds. */
%inline %{
static am_point *nth_point(am_point *points, uint32_t index) { return &points[index]; }
static int32_t nth_number(const int32_t *numbers, uint32_t index) { return numbers[index]; }
static const char *nth_reason(const am_roll *roll, uint32_t index) { return roll->modifier_reasons[index]; }
%}
