/* House rules for a resolver: its modifiers, and the function that replaces it. */
#ifndef SCRIPT_HOUSE_RULES_H
#define SCRIPT_HOUSE_RULES_H

#include "rules/resolver.h"

am_status am_make_stand_in(const struct resolver *resolver, struct stand_in *stand_in,
                           am_error *error);

#endif
