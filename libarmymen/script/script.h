/* Making a script of callbacks, and fitting it to rules. */
#ifndef SCRIPT_SCRIPT_H
#define SCRIPT_SCRIPT_H

#include "rules/hooks.h"

#include <armymen/script.h>

/* The library's bots, and then the script's. The hook is NULL for one of the first. */
struct vocabulary am_bot_names(const am_rules *rules);
const char *am_name_of_bot(const am_rules *rules, uint32_t bot);
const struct hook *am_hook_of_bot(const am_rules *rules, uint32_t bot);

/* Adds a hook that another script has. */
am_status am_script_take(am_script *script, struct hook *hook, am_error *error);

/* Gives rules these callbacks instead of their own, or changes nothing. */
am_status am_rules_adopt(am_rules *rules, const am_script *callbacks, am_error *error);

/* New rules of a declared ruleset, which hold its functions and no other callback. */
am_rules *am_rules_declared_by(struct hook *ruleset, am_error *error);

#endif
