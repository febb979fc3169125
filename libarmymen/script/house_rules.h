/* House rules for a resolver: its modifiers, and the function that replaces it. */
#ifndef SCRIPT_HOUSE_RULES_H
#define SCRIPT_HOUSE_RULES_H

#include "rules/resolver.h"

/* Takes the place of the resolver's own rule, so whoever calls it follows them without knowing. */
am_rule am_follow_house_rules;

/* A declared resolver's own rule, which is a function of the same type as a replacement. */
am_status am_resolve_by(const struct hook *function, const am_rules *rules, am_dice *dice,
                        struct verdict *verdict, am_error *error);

#endif
