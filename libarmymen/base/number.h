/* Reading numbers and lengths as people type them, the same in every locale. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/error.h"

enum { MILLION = 1000000 };

enum suffixes { NO_SUFFIX, LENGTH_SUFFIXES, ANGLE_SUFFIXES };

/* Gives millionths: of an inch for a length in any unit, and of a degree for an angle. */
am_status am_read_number(const char *what, const char *typed, enum suffixes allowed,
                         int64_t *millionths, am_error *error);

/* Whether it is a length in some unit other than inches. */
bool am_has_other_unit(const char *typed);

#endif
