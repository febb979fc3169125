/* Turning YAML as people type it into YAML as it is specified. */
#ifndef IO_YAML_REPAIR_H
#define IO_YAML_REPAIR_H

#include "base/text.h"

struct place {
    int32_t line, column; /* from 1 */
};

/* Mending keeps every line in its place, but may shift the columns. */
struct mended {
    struct text text;
    struct shift *shifts;
    size_t shift_count, shift_capacity;
    struct place tab; /* the first whose width matters; line 0 if none does */
};

/* Takes what am_decode_file() gives. Release the result, even after a failure. */
am_status am_mend_typing(const char *typed, int32_t tab_width, struct mended *mended,
                         am_error *error);
void am_mended_release(struct mended *mended);

/* Where a place in the mended text was typed. */
struct place am_typed_place(const struct mended *mended, struct place place);

/* The one mending that a save or a replay gets. Where there is none to do, it writes nothing. */
void am_join_escapes(const char *json, size_t size, struct text *joined);

#endif
