/* Counting and refusing requests for memory and threads, which the linker sends through here. */
#include "scarcity.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>

atomic_ulong requests, bytes;
unsigned long refused;
bool parser_too, no_threads;

static bool parsing;

static bool grants(size_t size)
{
    if (parsing && !parser_too)
        return true;
    bytes += size;
    return ++requests != refused;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);
char *__real_strdup(const char *text);
int __real_yaml_parser_parse(void *parser, void *event);
int __real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*work)(void *), void *context);

void *__wrap_malloc(size_t size)
{
    return grants(size) ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return grants(count * size) ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *old, size_t size)
{
    return grants(size) ? __real_realloc(old, size) : NULL;
}

char *__wrap_strdup(const char *text)
{
    return grants(strlen(text) + 1) ? __real_strdup(text) : NULL;
}

int __wrap_yaml_parser_parse(void *parser, void *event)
{
    parsing = true;
    int parsed = __real_yaml_parser_parse(parser, event);
    parsing = false;
    return parsed;
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*work)(void *), void *context)
{
    return no_threads ? EAGAIN : __real_pthread_create(thread, attributes, work, context);
}
/* NOLINTEND(bugprone-reserved-identifier) */
