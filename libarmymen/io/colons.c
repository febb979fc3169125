/* Finding out whether a key with no value has its colon. */
#include "io/colons.h"

am_status am_colon_before(struct colons *colons, yaml_mark_t place, bool *found, am_error *error)
{
    if (!colons->started) {
        if (!yaml_parser_initialize(&colons->scanner))
            return AM_OUT_OF_MEMORY(error);
        yaml_parser_set_input_string(&colons->scanner, (const unsigned char *)colons->text,
                                     colons->size);
        colons->started = true;
    }
    while (colons->next_index < place.index && colons->next != YAML_STREAM_END_TOKEN) {
        yaml_token_t token;
        if (!yaml_parser_scan(&colons->scanner, &token)) /* the parser found no fault this far */
            return AM_OUT_OF_MEMORY(error);
        colons->last = colons->next;
        colons->next = token.type;
        colons->next_index = token.start_mark.index;
        yaml_token_delete(&token);
    }
    *found = colons->last == YAML_VALUE_TOKEN;
    return AM_OK;
}

void am_colons_release(struct colons *colons)
{
    if (colons->started)
        yaml_parser_delete(&colons->scanner);
}
