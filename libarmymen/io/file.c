/* Reading a file, and writing one whole or not at all. */
#include "io/file.h"

#include "io/disk.h"
#include "position/game.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static am_status report(const char *path, int cause, am_error *error)
{
    return cause == ENOMEM
               ? AM_OUT_OF_MEMORY(error)
               : AM_FAIL(error, AM_BAD_FILE, "%s: %s", am_tail(path).text, strerror(cause));
}

am_game *am_read_file(const char *path, size_t limit, am_game_reader *read, const void *context,
                      am_error *error)
{
    /* Untouched pages cost nothing. */
    char *data = AM_GIVEN(path, error) ? NULL : am_allocate(limit + 1, error);
    if (!data)
        return NULL;
    FILE *file = am_disk_open(path);
    size_t size = file ? fread(data, 1, limit + 1, file) : 0;
    am_game *game = NULL;
    if (!file || ferror(file))
        (void)report(path, errno, error);
    else
        game = read(data, size, path, context, error);
    if (file)
        fclose(file);
    free(data);
    return game;
}

am_status am_file_write(const char *data, size_t data_size, const char *path, am_error *error)
{
    AM_TRY(AM_GIVEN(data, error));
    AM_TRY(AM_GIVEN(path, error));
    int cause = am_disk_write((struct bytes){data, data_size}, path);
    return cause ? report(path, cause, error) : AM_OK;
}

am_status am_text_write(const char *text, const char *path, am_error *error)
{
    AM_TRY(AM_GIVEN(text, error));
    return am_file_write(text, strlen(text), path, error);
}
