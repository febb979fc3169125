/* What JavaScript needs besides the library: function pointers that lead to it, and memory. */
#include <stddef.h>
#include <stdint.h>

#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))

/* Every argument of every callback is 32 bits wide, so only their number matters. */
IMPORT("destroy") void host_destroy(int32_t user);
IMPORT("call3") int32_t host_call3(int32_t user, int32_t, int32_t);
IMPORT("call4") int32_t host_call4(int32_t user, int32_t, int32_t, int32_t);
IMPORT("call5") int32_t host_call5(int32_t user, int32_t, int32_t, int32_t, int32_t);
IMPORT("call6") int32_t host_call6(int32_t user, int32_t, int32_t, int32_t, int32_t, int32_t);

EXPORT("callback") uintptr_t host_callback(int32_t arguments)
{
    const uintptr_t pointers[] = {[1] = (uintptr_t)host_destroy,
                                  [3] = (uintptr_t)host_call3,
                                  [4] = (uintptr_t)host_call4,
                                  [5] = (uintptr_t)host_call5,
                                  [6] = (uintptr_t)host_call6};
    return pointers[arguments];
}

/* The linker sends all allocation through these, so that a leak can be counted. */
static int32_t blocks;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_aligned_alloc(size_t alignment, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

static void *counted(void *block)
{
    blocks += block != NULL;
    return block;
}

void *__wrap_malloc(size_t size)
{
    return counted(__real_malloc(size));
}

EXPORT("calloc") void *__wrap_calloc(size_t count, size_t size)
{
    return counted(__real_calloc(count, size));
}

void *__wrap_aligned_alloc(size_t alignment, size_t size)
{
    return counted(__real_aligned_alloc(alignment, size));
}

void *__wrap_realloc(void *block, size_t size)
{
    return block ? __real_realloc(block, size) : __wrap_malloc(size);
}

EXPORT("free") void __wrap_free(void *block)
{
    blocks -= block != NULL;
    __real_free(block);
}

EXPORT("blocks") int32_t host_blocks(void)
{
    return blocks;
}
