/* Telling a file that is of the wrong kind from one that is damaged. */
#ifndef IO_FILE_KIND_H
#define IO_FILE_KIND_H

#include "base/error.h"

enum file_kind { UNKNOWN_FILE, SCENARIO_FILE, SAVE_FILE, LOG_FILE, ROSTER_FILE };

/* Takes the status of a reading. If it failed, and the file is of another kind than was wanted, the
 * error says that instead. */
am_status am_check_file_kind(am_status status, const char *data, size_t size, const char *name,
                             enum file_kind wanted, am_error *error);

#endif
