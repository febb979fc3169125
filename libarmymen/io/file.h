/* Reading a game from a file, and changing the end of one. */
#ifndef IO_FILE_H
#define IO_FILE_H

#include "io/disk.h"

#include <armymen/game.h>

typedef am_game *am_game_reader(const char *data, size_t size, const char *name,
                                const void *context, am_error *error);

/* The reader is given one byte more than the limit of a file that is past it. */
am_game *am_read_file(const char *path, size_t limit, am_game_reader *read, const void *context,
                      am_error *error);

/* Opens a file in place if it has that size and ends with those bytes, and otherwise gives NULL. */
FILE *am_reopen_file(const char *path, size_t size, struct bytes ending);

/* Puts the bytes in place of all that follows the first so many. Whenever it stops, the file has
 * those, and then either its old rest or a part of the new. */
am_status am_replace_rest(FILE *file, const char *path, size_t kept, struct bytes rest,
                          am_error *error);

#endif
