/* What libyaml does not know of JSON: where a value ends, and where white space may stand. */
#ifndef IO_JSON_H
#define IO_JSON_H

#include "base/text.h"

/* How far a text, from its start, looks like one JSON object or array. */
struct json_extent {
    size_t size;
    bool closed;  /* by its last bracket */
    bool cut;     /* by the end of the text */
    size_t split; /* where a line first ends within a string, word or number; 0 if none does */
};

struct json_extent am_json_extent(const char *text, size_t size);

/* The size of the white space that a text starts with. */
size_t am_json_gap(const char *text, size_t size);

/* Copies a text. As far as it is JSON, a tab becomes a space and a colon moves up to its key. Every
 * value keeps its line and column. */
am_status am_mend_json(const char *text, size_t size, struct text *mended, am_error *error);

#endif
