/* What terrain protects a piece from: fire, blasts and shells from above. */
#ifndef FIELD_SHELTER_H
#define FIELD_SHELTER_H

#include "field/field.h"

/* Whether terrain within reach of the target, and more than waist above his feet, lies on the
 * line from the firer; or the target is in hollow terrain and the line does not stay in it. */
bool am_behind_cover(const struct field *field, const struct figure *firer,
                     const struct figure *target, length waist, length reach);

bool am_partition_between(const struct field *field, point a, point b);

/* Whether overhead terrain is above the figure's center, and no more than reach above its feet. */
bool am_under_roof(const struct field *field, const struct figure *figure, length reach);

#endif
