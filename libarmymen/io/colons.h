/* libyaml's events do not tell {a: } from {a}. Its tokens do, and are read only as far as asked. */
#ifndef IO_COLONS_H
#define IO_COLONS_H

#include "base/error.h"

#include <yaml.h>

/* Set the text, and leave the rest zero. */
struct colons {
    const char *text;
    size_t size;
    bool started;
    yaml_parser_t scanner;
    yaml_token_type_t last, next;
    size_t next_index;
};

/* The place is one that a parser of the same text has reached, and none before the last asked. */
am_status am_colon_before(struct colons *colons, yaml_mark_t place, bool *found, am_error *error);
void am_colons_release(struct colons *colons);

#endif
