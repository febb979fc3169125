/* Lua's functions as the library's callbacks. The work is done in bindings/lua/callbacks.c. */
%{
/* For a call that has no error of its own to hide this one. */
static const am_error _global_error = {.status = AM_OK};
%}
%typemap(in, numinputs=0) am_error *error (am_error _global_error) {
    _global_error.size = sizeof _global_error;
    _global_error.status = AM_OK;
    $1 = &_global_error;
}
%exception {
    am_lua_enter(L);
    $action
    am_lua_drop_stale(L, &_global_error);
    am_lua_leave(L);
}

%define CALLBACK(type)
%typemap(in) (type *function, const am_callback *callback) (am_callback own) {
    am_lua_take_callback(L, $input, &own);
    $1 = lua_##type;
    $2 = &own;
}
%enddef

CALLBACK(am_replacement)
CALLBACK(am_modifier)
CALLBACK(am_veto)
CALLBACK(am_victory)
CALLBACK(am_answerer)
CALLBACK(am_bot)
CALLBACK(am_observer)

/* These cross as plain numbers. */
%ignore am_figure;
%ignore am_question;

/* A ruleset's functions are called, and call back, with no help from SWIG. */
%rename("$ignore", regextarget=1) "^am_act_";
%ignore am_definition;
%ignore am_news;
%ignore am_script_declare;

%native(declare) int am_lua_declare(lua_State *L);
%native(open_loans) int am_lua_open_loans(lua_State *L);
%native(with_line) int am_lua_with_line(lua_State *L);
%native(attach) int am_lua_attach(lua_State *L);
