/* Finding a way where the obstacles have no known shape, and a line can only be tried. */
#ifndef FIELD_HOST_ROUTES_H
#define FIELD_HOST_ROUTES_H

#include "field/field.h"

typedef bool am_line_test(const void *context, point a, point b);

/* It goes by the centers of squares of that size, counted from the field's corner. If it cannot
 * find the goal within its budget of tries, the way goes as near as it came, and the result is
 * false. */
bool am_find_host_route(const struct field *field, am_line_test *is_barred, const void *context,
                        length square, point start, point goal, struct path *way);

#endif
