/* What one man can see of another (GR-4).
 *
 * window is how near its wall a man in hollow terrain must be, to see or be seen through it. */
#ifndef FIELD_SIGHT_H
#define FIELD_SIGHT_H

#include "field/field.h"

/* The same both ways, for any two figures. */
bool am_in_sight(const struct field *field, const struct figure *viewer,
                 const struct figure *target, length window);

/* 100 exactly when the target is not in sight. */
int am_percent_hidden(const struct field *field, const struct figure *viewer,
                      const struct figure *target, length window);

/* Whether terrain within reach of the target, and more than waist above his feet, lies on the
 * line from the firer; or the target is in hollow terrain and the firer is not in it. */
bool am_behind_cover(const struct field *field, const struct figure *firer,
                     const struct figure *target, length waist, length reach);

#endif
