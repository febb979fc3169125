/* Finding a way round obstacles. */
#ifndef FIELD_ROUTE_H
#define FIELD_ROUTE_H

#include "field/errand.h"

/* A short way that stays on the field. If it finds none to the goal, the way goes as near
 * as it can. A long way is cut at AM_MAX_POINTS turns.
 * It swings wide of each corner by the margin, unless only a tighter way leads there. The
 * ground may be NULL. It may bar by a piece's center or by its base, along any terrain's outline.
 */
enum finding am_find_way(const struct field *field, struct gait gait, const struct ground *ground,
                         length margin, point start, point goal, struct path *way);

#endif
