/* Reading and writing a caller's struct, cut to the size that it states. */
#include "base/sized.h"

#include <string.h>

static size_t shared_size(const void *given, size_t own_size)
{
    uint32_t size = *(const uint32_t *)given;
    return size < own_size ? size : own_size;
}

am_status am_check_size(const void *given, size_t least, const char *name, am_error *error)
{
    if (!given)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s is NULL", name);
    if (*(const uint32_t *)given < least)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s->size is too small: set it to the struct's size",
                       name);
    return AM_OK;
}

am_status am_read_sized(void *own, size_t own_size, const void *given, size_t least,
                        const char *name, am_error *error)
{
    AM_TRY(am_check_size(given, least, name, error));
    size_t size = shared_size(given, own_size);
    memcpy(own, given, size);
    memset((char *)own + size, 0, own_size - size);
    *(uint32_t *)own = (uint32_t)own_size;
    return AM_OK;
}

am_status am_write_sized(void *given, size_t least, const void *own, size_t own_size,
                         const char *name, am_error *error)
{
    const size_t head = sizeof(uint32_t);
    AM_TRY(am_check_size(given, least, name, error));
    memcpy((char *)given + head, (const char *)own + head, shared_size(given, own_size) - head);
    return AM_OK;
}
