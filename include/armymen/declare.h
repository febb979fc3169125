/* A ruleset of your own: a declaration, and its functions. See am_script_declare(3). */
#ifndef ARMYMEN_DECLARE_H
#define ARMYMEN_DECLARE_H

#include <armymen/act.h>
#include <armymen/script.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A check, an effect, a step or a question. A question's answer holds the declared one at first. */
typedef am_status am_rule_function(void *user, am_act *act, const am_action *order, double *answer,
                                   am_error *error);

/* One function of a ruleset. It sets exactly one of the last three. */
typedef struct am_definition {
    uint32_t size;
    const char *name; /* its place in the declaration, such as "actions.shoot.apply" */
    void *user;
    am_rule_function *rule;
    am_replacement *resolver;
    void (*typed)(void); /* a resolver with a parameter for each input */
} am_definition;

AM_API am_status am_script_declare(am_script *script, const char *data, size_t data_size,
                                   const char *name, const am_definition *definitions,
                                   size_t definition_count, const am_callback *callback,
                                   am_error *error);
AM_API am_rules *am_script_rules(const am_script *script, const char *ruleset, am_error *error);

/* See am_game_conform(3). */
AM_API am_status am_game_conform(const am_game *game, uint32_t battles, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
