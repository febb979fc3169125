/* A file's bytes as UTF-8, whatever editor saved them. */
#ifndef IO_ENCODING_H
#define IO_ENCODING_H

#include "base/text.h"

/* Adds to a growing text. Every line then ends with a line feed, every space is a plain one, and
 * nothing is left that cannot be seen. The error is never NULL, and gets the line and column. */
am_status am_decode_file(const char *data, size_t size, struct text *text, am_error *error);

/* For a file whose every letter counts. Drops a byte order mark, and leaves the data in UTF-8:
 * where it is if it was so already, and otherwise in the growing text. */
am_status am_transcode_file(const char **data, size_t *size, struct text *text, am_error *error);

#endif
