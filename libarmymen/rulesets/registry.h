/* Finding a ruleset by its name. */
#ifndef RULESETS_REGISTRY_H
#define RULESETS_REGISTRY_H

#include "position/ruleset.h"

/* Among the library's own. */
am_status am_find_ruleset(const char *name, const struct ruleset **ruleset, am_error *error);

/* Among those and any that the script declares. The rules take none of its other callbacks. */
am_rules *am_rules_named(const am_script *script, const char *name, am_error *error);

#endif
