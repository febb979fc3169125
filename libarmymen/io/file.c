/* Reading a file, writing one whole or not at all, and changing the end of one. */
#include "io/file.h"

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

FILE *am_reopen_file(const char *path, size_t size, struct bytes ending)
{
    FILE *file = am_disk_open_in_place(path);
    bool same = file && !fseek(file, (long)(size - ending.size), SEEK_SET);
    for (size_t i = 0; same && i < ending.size; i++)
        same = getc(file) == (unsigned char)ending.data[i];
    if (same && getc(file) == EOF)
        return file;
    if (file)
        fclose(file);
    return NULL;
}

am_status am_replace_rest(FILE *file, const char *path, size_t kept, struct bytes rest,
                          am_error *error)
{
    int cause = fseek(file, (long)kept, SEEK_SET) ? errno : am_disk_settle(file, kept);
    if (!cause)
        cause = fwrite(rest.data, 1, rest.size, file) < rest.size
                    ? errno
                    : am_disk_settle(file, kept + rest.size);
    return cause ? report(path, cause, error) : AM_OK;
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
