/* Scripts: the callbacks that change or watch a game. See am_script_new(3). */
#ifndef ARMYMEN_SCRIPT_H
#define ARMYMEN_SCRIPT_H

#include <armymen/action.h>
#include <armymen/call.h>
#include <armymen/event.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AM_MAX_CALLBACKS 64

/* What goes with every function that is added to a script. */
typedef struct am_callback {
    uint32_t size;
    char name[AM_NAME_SIZE]; /* by which a save asks for it; only an observer may have none */
    void *user;
    void (*destroy)(void *user); /* optional: called once nothing can call the function again */
    bool thread_safe;

    /* The rest is read from rules, and ignored in adding. */
    char role[AM_WORD_SIZE]; /* replace, modify, veto, victory, ruleset, answer, bot or observe */
    char subject[AM_WORD_SIZE]; /* the resolver, question or kind of event, if it has one */
} am_callback;

typedef struct am_figure {
    am_point at;
    double elevation; /* of its feet */
    double height;
    double radius;
} am_figure;

/* What the host's world is asked. See am_script_answer(3). */
typedef struct am_question {
    uint32_t size;
    am_figure from;
    am_figure to;
    double climb; /* for a passage: the highest step up */
    bool flying;
} am_question;

/* Each fails by giving any status but AM_OK, with a message in the error, which is never NULL. */
typedef am_status am_replacement(void *user, am_call *call, am_dice *dice, am_error *error);
typedef am_status am_modifier(void *user, am_call *call, am_error *error);
typedef am_status am_veto(void *user, const am_game *game, const am_action *action,
                          am_error *error);
typedef am_status am_victory(void *user, const am_game *game, bool out_of_turns, bool *over,
                             am_id *winner, am_error *error);
typedef am_status am_answerer(void *user, const am_question *question, double *answer,
                              am_error *error);
typedef am_status am_bot(void *user, const am_game *view, am_action *action, am_error *error);
typedef am_status am_observer(void *user, am_game *game, const am_event *event, am_error *error);

AM_API am_script *am_script_new(am_error *error);
AM_API void am_script_free(am_script *script);

AM_API am_status am_script_replace(am_script *script, const char *resolver,
                                   am_replacement *function, const am_callback *callback,
                                   am_error *error);
AM_API am_status am_script_modify(am_script *script, const char *resolver, am_modifier *function,
                                  const am_callback *callback, am_error *error);
AM_API am_status am_script_veto(am_script *script, am_veto *function, const am_callback *callback,
                                am_error *error);
AM_API am_status am_script_victory(am_script *script, am_victory *function,
                                   const am_callback *callback, am_error *error);
AM_API am_status am_script_answer(am_script *script, const char *question, am_answerer *function,
                                  const am_callback *callback, am_error *error);
AM_API am_status am_script_bot(am_script *script, am_bot *function, const am_callback *callback,
                               am_error *error);
AM_API am_status am_script_observe(am_script *script, const char *kind, am_observer *function,
                                   const am_callback *callback, am_error *error);

AM_API am_status am_rules_use(am_rules *rules, const am_script *script, am_error *error);
AM_API am_status am_game_use(am_game *game, const am_script *script, am_error *error);
AM_API am_status am_game_drop_observers(am_game *game, am_error *error);

AM_API uint32_t am_rules_callback_count(const am_rules *rules);
AM_API am_status am_rules_callback(const am_rules *rules, uint32_t index, am_callback *callback,
                                   am_error *error);

#ifdef __cplusplus
}
#endif

#endif
