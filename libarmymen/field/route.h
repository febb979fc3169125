/* Finding a way round obstacles. */
#ifndef FIELD_ROUTE_H
#define FIELD_ROUTE_H

#include "field/passage.h"

/* A short way that stays on the field. If the goal cannot be reached, the way goes as near
 * as it can, and the result is false. A long way is cut at AM_MAX_POINTS turns.
 * It swings wide of each corner by the margin. */
bool am_find_way(const struct field *field, struct gait gait, length margin, point start,
                 point goal, struct path *way);

#endif
