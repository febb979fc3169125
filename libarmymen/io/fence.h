/* A scenario that was copied from a forum or a README, with its markdown fence. */
#ifndef IO_FENCE_H
#define IO_FENCE_H

#include "base/error.h"

/* Empties the lines of the fence and of the prose around it, so that the rest keep their numbers.
 * Text with no fence is left alone. The error is never NULL, and gets the line and column. */
am_status am_strip_fence(char *text, am_error *error);

#endif
