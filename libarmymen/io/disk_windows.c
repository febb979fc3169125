/* Files on Windows, whose narrow calls take no UTF-8 and whose rename() replaces nothing. */
#include "io/disk.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <errno.h>
#include <io.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

enum { LARGEST_WRITE = 1 << 20 };

static int last_cause(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_FILE_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

/* Gives NULL, with the cause in errno. */
static wchar_t *widen(const char *path)
{
    int count = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, NULL, 0);
    wchar_t *wide = count ? calloc((size_t)count, sizeof *wide) : NULL;
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, count);
    else
        errno = count ? ENOMEM : EILSEQ;
    return wide;
}

static FILE *open_as(const char *path, const wchar_t *mode)
{
    wchar_t *wide = widen(path);
    FILE *file = wide ? _wfopen(wide, mode) : NULL;
    int cause = errno;
    free(wide);
    errno = cause;
    return file;
}

FILE *am_disk_open(const char *path)
{
    return open_as(path, L"rb");
}

FILE *am_disk_open_in_place(const char *path)
{
    FILE *file = open_as(path, L"r+b");
    if (!file || GetFileType((HANDLE)_get_osfhandle(_fileno(file))) == FILE_TYPE_DISK)
        return file;
    fclose(file);
    return NULL;
}

int am_disk_settle(FILE *file, size_t size)
{
    return fflush(file) || _chsize(_fileno(file), (long)size) || _commit(_fileno(file)) ? errno : 0;
}

static HANDLE open_to_write(const wchar_t *path, DWORD disposition)
{
    return CreateFileW(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       NULL, disposition, FILE_ATTRIBUTE_NORMAL, NULL);
}

/* These give 0, or the cause as errno has it. */
static int write_all(HANDLE file, struct bytes left)
{
    while (left.size) {
        DWORD written, size = left.size < LARGEST_WRITE ? (DWORD)left.size : LARGEST_WRITE;
        if (!WriteFile(file, left.data, size, &written, NULL))
            return last_cause();
        left = (struct bytes){left.data + written, left.size - written};
    }
    return 0;
}

/* A writer keeps its draft open until it has moved it, so only an abandoned one opens unshared. */
static int claim_draft(const wchar_t *draft, HANDLE *file)
{
    HANDLE abandoned = CreateFileW(draft, DELETE, 0, NULL, OPEN_EXISTING,
                                   FILE_FLAG_DELETE_ON_CLOSE | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
    if (abandoned != INVALID_HANDLE_VALUE)
        CloseHandle(abandoned);
    *file = open_to_write(draft, CREATE_NEW);
    return *file == INVALID_HANDLE_VALUE ? last_cause() : 0;
}

/* As far as the writer and the file system may. */
static int copy_permissions(const wchar_t *old, const wchar_t *draft)
{
    const DWORD owners = OWNER_SECURITY_INFORMATION | GROUP_SECURITY_INFORMATION;
    const DWORD all = owners | DACL_SECURITY_INFORMATION;
    DWORD size = 0;
    GetFileSecurityW(old, all, NULL, 0, &size);
    if (!size)
        return 0;
    void *security = malloc(size);
    if (!security)
        return ENOMEM;
    if (GetFileSecurityW(old, all, security, size, &size) &&
        !SetFileSecurityW(draft, all, security))
        SetFileSecurityW(draft, DACL_SECURITY_INFORMATION, security);
    free(security);
    return 0;
}

static int fill_and_move(HANDLE file, struct bytes bytes, const wchar_t *draft, const wchar_t *path)
{
    int cause = copy_permissions(path, draft);
    if (!cause)
        cause = write_all(file, bytes);
    if (!cause && !(FlushFileBuffers(file) &&
                    MoveFileExW(draft, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)))
        cause = last_cause();
    if (cause)
        DeleteFileW(draft);
    CloseHandle(file);
    return cause;
}

/* The draft lies beside the file, since a move to another volume would be a copy. One that is being
 * deleted denies access, so that too is a reason to try the next. */
static int replace(struct bytes bytes, const wchar_t *path)
{
    size_t folder = wcslen(path);
    while (folder && !wcschr(L"\\/:", path[folder - 1]))
        folder--;
    wchar_t *draft = calloc(folder + DRAFT_NAME_SIZE, sizeof *draft);
    if (!draft)
        return ENOMEM;
    wmemcpy(draft, path, folder);
    HANDLE file = INVALID_HANDLE_VALUE;
    int cause = EEXIST;
    for (int number = 0; (cause == EEXIST || cause == EACCES) && number < MOST_DRAFTS; number++) {
        swprintf(draft + folder, DRAFT_NAME_SIZE, L"" DRAFT_NAME, number);
        if (_wcsicmp(draft, path) != 0)
            cause = claim_draft(draft, &file);
    }
    if (!cause)
        cause = fill_and_move(file, bytes, draft, path);
    free(draft);
    return cause;
}

/* A link stays a link, where the file system can say what it leads to. A pipe or a console is
 * simply written to. */
static int write_over(struct bytes bytes, const wchar_t *path, HANDLE old)
{
    if (GetFileType(old) != FILE_TYPE_DISK) {
        int cause = write_all(old, bytes);
        return !CloseHandle(old) && !cause ? last_cause() : cause;
    }
    DWORD count = GetFinalPathNameByHandleW(old, NULL, 0, 0) + 1;
    wchar_t *real = calloc(count, sizeof *real);
    DWORD used = real ? GetFinalPathNameByHandleW(old, real, count, 0) : 0;
    CloseHandle(old);
    int cause = real ? replace(bytes, used && used < count ? real : path) : ENOMEM;
    free(real);
    return cause;
}

static bool is_link(const wchar_t *path)
{
    DWORD attributes = GetFileAttributesW(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
}

int am_disk_write(struct bytes bytes, const char *path)
{
    wchar_t *wide = widen(path);
    if (!wide)
        return errno;
    /* Windows says where a link leads only once a file is there. */
    HANDLE old = open_to_write(wide, is_link(wide) ? OPEN_ALWAYS : OPEN_EXISTING);
    int cause = old == INVALID_HANDLE_VALUE ? last_cause() : write_over(bytes, wide, old);
    if (old == INVALID_HANDLE_VALUE && cause == ENOENT)
        cause = replace(bytes, wide);
    free(wide);
    return cause;
}
#endif
