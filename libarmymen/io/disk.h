/* What files need of the operating system. Paths are UTF-8, and no byte of a file is translated. */
#ifndef IO_DISK_H
#define IO_DISK_H

#include <stdio.h>

/* A file is replaced by renaming a draft in its folder. Drafts are numbered from 0, and a writer
 * takes the first number that no living writer holds, so it clears away what a killed one left. */
#define DRAFT_NAME ".armymen-%d.tmp"
enum { MOST_DRAFTS = 1000, DRAFT_NAME_SIZE = 32 };

struct bytes {
    const char *data;
    size_t size;
};

/* Gives NULL, with the cause in errno. */
FILE *am_disk_open(const char *path);

/* To read and change a file where it lies. Gives NULL for a stream, and on any failure. */
FILE *am_disk_open_in_place(const char *path);

/* Makes it that long, and puts all that was written on the disk. Gives 0, or the cause. */
int am_disk_settle(FILE *file, size_t size);

/* Writes a file whole or not at all, and a stream as it comes. Gives 0, or the cause as errno has
 * it. */
int am_disk_write(struct bytes bytes, const char *path);

#endif
