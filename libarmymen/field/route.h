/* Finding a way round obstacles. */
#ifndef FIELD_ROUTE_H
#define FIELD_ROUTE_H

#include "field/passage.h"

/* A short way that stays on the field. If the goal cannot be reached, the way leads to the
 * nearest corner that can, and the result is false. A long way is cut at AM_MAX_POINTS turns. */
bool am_find_way(const struct field *field, struct gait gait, point start, point goal,
                 struct path *way);

#endif
