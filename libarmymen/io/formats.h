/* What the writers and the readers of files agree on: marks, formats and limits. */
#ifndef IO_FORMATS_H
#define IO_FORMATS_H

#include "io/document.h"

#define AM_SAVE_MARK "armymen-save"
#define AM_REPLAY_MARK "armymen-replay"

enum { SAVE_FORMAT = 1, REPLAY_FORMAT = 2, LARGEST_REPLAY = 64 << 20 };

extern const struct document_limits am_scenario_limits, am_save_limits;

#endif
