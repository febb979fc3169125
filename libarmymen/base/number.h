/* Reading and writing numbers and lengths as people type them, the same in every locale. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/error.h"
#include "base/text.h"

enum { MILLION = 1000000 };

/* What a bare length is in. */
enum measure { IN_INCHES, IN_CENTIMETERS };
extern const char *const am_measures[];

/* METRIC_SUFFIXES are those of any length, where a number with none is centimeters. */
enum suffixes { NO_SUFFIX, LENGTH_SUFFIXES, METRIC_SUFFIXES, ANGLE_SUFFIXES };

static inline enum suffixes am_suffixes_for(enum measure measure)
{
    return measure == IN_CENTIMETERS ? METRIC_SUFFIXES : LENGTH_SUFFIXES;
}

/* Gives millionths: of an inch for a length in any unit, and of a degree for an angle. */
am_status am_read_number(const char *what, const char *typed, enum suffixes allowed,
                         int64_t *millionths, am_error *error);

/* Whether it is a length in some unit other than inches. */
bool am_has_other_unit(const char *typed);
bool am_has_metric_unit(const char *typed);

/* The name in am_measures for any spelling of one, such as "cm"; or else the text itself. */
const char *am_measure_named(const char *typed);

/* Hundredths of an inch as a bare number, with the fewest digits that read back the same. */
struct phrase am_number_in(enum measure measure, int64_t hundredths);

/* The same with its unit: "12 in" or "30 cm". */
struct phrase am_length_in(enum measure measure, int64_t hundredths);

#endif
