/* Woods and buildings along a line. Hollow pieces of one kind that touch are one (GR-3). */
#ifndef FIELD_HOLLOWS_H
#define FIELD_HOLLOWS_H

#include "field/field.h"

/* With a kind of zero, in hollow terrain of any kind. */
bool am_in_hollow(const struct field *field, am_id kind, point at);

/* How far the line from a to b has gone when it first leaves hollow terrain of that kind. Zero if
 * it starts outside, and its length or more if it never leaves. */
length am_depth_along(const struct field *field, am_id kind, point a, point b);

/* The same for a line that starts near a man who is inside, and perhaps just outside: how far it
 * has gone when it leaves the wood that he is in. */
length am_own_depth(const struct field *field, am_id kind, point man, point a, point b);

/* From a place inside: whether the line to another stays inside, or else leaves through a wall that
 * comes within reach of its start. */
bool am_sees_out(const struct field *field, am_id kind, point inside, point other, length reach);

/* Whether the line from a to b is in the terrain anywhere between those distances from a. */
bool am_meets_between(const struct terrain *terrain, point a, point b, length from, length to);

#endif
