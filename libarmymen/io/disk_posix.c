/* Files on a POSIX system. A function that gives an int gives 0, or the cause as errno has it. */
/* NOLINTBEGIN(bugprone-reserved-identifier): POSIX and flock(), in glibc, musl and macOS. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
/* NOLINTEND(bugprone-reserved-identifier) */

#include "io/disk.h"

#if !defined(_WIN32) && !defined(__wasm__)
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATH_SIZE = 4096, MOST_LINKS = 40, LARGEST_WRITE = 1 << 30 };

FILE *am_disk_open(const char *path)
{
    return fopen(path, "rb");
}

FILE *am_disk_open_in_place(const char *path)
{
    struct stat about;
    int descriptor =
        stat(path, &about) || !S_ISREG(about.st_mode) ? -1 : open(path, O_RDWR | O_CLOEXEC);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "r+b");
    if (descriptor >= 0 && !file)
        close(descriptor);
    return file;
}

int am_disk_settle(FILE *file, size_t size)
{
    return fflush(file) || ftruncate(fileno(file), (off_t)size) || fsync(fileno(file)) ? errno : 0;
}

static int write_all(int file, struct bytes left)
{
    while (left.size) {
        ssize_t written =
            write(file, left.data, left.size < LARGEST_WRITE ? left.size : LARGEST_WRITE);
        if (written >= 0)
            left = (struct bytes){left.data + written, left.size - (size_t)written};
        else if (errno == EAGAIN) /* the caller's own descriptor may be one that does not block */
            (void)poll(&(struct pollfd){.fd = file, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

static int write_through(struct bytes bytes, const char *path, int flags)
{
    int file = open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC | flags);
    if (file < 0)
        return errno;
    int cause = write_all(file, bytes);
    return close(file) && !cause ? errno : cause;
}

/* Paths */

struct path {
    char text[PATH_SIZE + DRAFT_NAME_SIZE];
};

static char *name_in(struct path *path)
{
    char *slash = strrchr(path->text, '/');
    return slash ? slash + 1 : path->text;
}

static struct path folder_of(const struct path *path)
{
    struct path folder = *path;
    memcpy(name_in(&folder), ".", sizeof ".");
    return folder;
}

static bool same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_named(int file, const char *path)
{
    struct stat held, named;
    return !fstat(file, &held) && !lstat(path, &named) && same_file(&held, &named);
}

/* Whether this is a name such as /dev/fd/1, by whatever road its folder is reached. */
static bool names_descriptor(struct path *path, int *descriptor)
{
    static const char *const folders[] = {"/dev/fd", "/proc/self/fd", "/proc/thread-self/fd", NULL};
    const char *name = name_in(path);
    size_t digits = strspn(name, "0123456789");
    struct path folder = folder_of(path);
    struct stat its, known;
    if (!digits || digits > 9 || name[digits] || stat(folder.text, &its))
        return false;
    *descriptor = (int)strtol(name, NULL, 10);
    for (const char *const *each = folders; *each; each++)
        if (!stat(*each, &known) && same_file(&its, &known))
            return true;
    return false;
}

/* A link in /proc stands for a file that some process has open, whatever its text says. */
static bool is_in_proc(const struct stat *link)
{
    struct stat proc;
    return !lstat("/proc/self", &proc) && proc.st_dev == link->st_dev;
}

static int follow_link(struct path *path)
{
    char target[PATH_SIZE];
    ssize_t size = readlink(path->text, target, sizeof target);
    if (size < 0)
        return errno;
    char *start = size && target[0] == '/' ? path->text : name_in(path);
    if (start - path->text + size >= PATH_SIZE)
        return ENAMETOOLONG;
    memcpy(start, target, (size_t)size);
    start[size] = '\0';
    return 0;
}

/* Drafts. A writer locks its own until it has renamed it, and the lock dies with the writer. */

static void remove_if_abandoned(const char *draft)
{
    int file = open(draft, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0)
        return;
    if (!flock(file, LOCK_EX | LOCK_NB) && is_named(file, draft))
        unlink(draft);
    close(file);
}

static int claim_draft(const char *draft, mode_t mode, int *file)
{
    remove_if_abandoned(draft);
    *file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (*file < 0)
        return errno;
    /* Until it is locked, another writer may take it for abandoned. Some systems have no locks. */
    if ((!flock(*file, LOCK_EX | LOCK_NB) || errno != EWOULDBLOCK) && is_named(*file, draft))
        return 0;
    close(*file);
    return EEXIST;
}

/* As far as the writer and the file system may. A new group gets only what everybody had. */
static void copy_permissions(int file, const struct stat *old)
{
    mode_t mode = old->st_mode & 07777;
    if (fchown(file, old->st_uid, old->st_gid)) {
        mode &= 0777;
        if (fchown(file, (uid_t)-1, old->st_gid))
            mode &= 0707 | (mode & 07) << 3;
    }
    (void)fchmod(file, mode);
}

/* Makes a rename outlast a power cut. It is too late to fail, and not every folder can do it. */
static void sync_folder_of(const struct path *path)
{
    struct path name = folder_of(path);
    int folder = open(name.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return;
    (void)fsync(folder);
    close(folder);
}

static int fill_draft(int file, struct bytes bytes, const struct stat *old)
{
    int cause = write_all(file, bytes);
    if (cause)
        return cause;
    if (old)
        copy_permissions(file, old);
    return fsync(file) ? errno : 0;
}

/* The draft lies beside the file, since a rename is atomic only within one file system. */
static int replace(struct bytes bytes, const struct path *path, const struct stat *old)
{
    struct path draft = *path;
    int file = -1, cause = EEXIST;
    for (int number = 0; cause == EEXIST && number < MOST_DRAFTS; number++) {
        snprintf(name_in(&draft), DRAFT_NAME_SIZE, DRAFT_NAME, number);
        if (strcmp(draft.text, path->text) != 0)
            cause = claim_draft(draft.text, old ? 0600 : 0666, &file);
    }
    if (cause)
        return cause;

    cause = fill_draft(file, bytes, old);
    if (!is_named(file, draft.text)) /* taken by a machine that shares the folder, but no locks */
        cause = EBUSY;
    else if (cause || rename(draft.text, path->text)) {
        cause = cause ? cause : errno;
        unlink(draft.text);
    }
    close(file);
    if (!cause)
        sync_folder_of(path);
    return cause;
}

/* Links are followed one at a time, since the last may dangle, and any may name a descriptor. */
int am_disk_write(struct bytes bytes, const char *given)
{
    struct path path;
    struct stat old;
    if (strlen(given) >= PATH_SIZE)
        return ENAMETOOLONG;
    if (stat(given, &old) && errno != ENOENT) /* as where the system forbids following a link */
        return errno;
    memcpy(path.text, given, strlen(given) + 1);

    for (int links = 0; links <= MOST_LINKS; links++) {
        int descriptor;
        if (names_descriptor(&path, &descriptor))
            return write_all(descriptor, bytes);
        if (lstat(path.text, &old))
            return errno == ENOENT ? replace(bytes, &path, NULL) : errno;
        if (S_ISREG(old.st_mode))
            return access(path.text, W_OK) ? errno : replace(bytes, &path, &old);
        if (!S_ISLNK(old.st_mode))
            return write_through(bytes, path.text, 0);
        if (is_in_proc(&old))
            return write_through(bytes, path.text, O_APPEND);
        int cause = follow_link(&path);
        if (cause)
            return cause;
    }
    return ELOOP;
}
#endif
