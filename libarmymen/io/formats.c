/* The limits on each kind of file. */
#include "io/formats.h"

const struct document_limits am_scenario_limits = {
    .bytes = 4 << 20, .nodes = 500000, .typed = true};

/* Room for a game that is at every limit at once. */
const struct document_limits am_save_limits = {.bytes = 24 << 20, .nodes = 1600000};
