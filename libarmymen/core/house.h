/* House rules for a resolver: its modifiers, and the function that replaces it. */
#ifndef CORE_HOUSE_H
#define CORE_HOUSE_H

#include "core/resolver.h"

am_status am_make_stand_in(const struct resolver *resolver, struct stand_in *stand_in,
                           am_error *error);

#endif
