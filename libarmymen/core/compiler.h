/* The little that the library asks of a compiler beyond C11. */
#ifndef CORE_COMPILER_H
#define CORE_COMPILER_H

#ifdef __GNUC__
#define AM_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define AM_UNUSED __attribute__((unused))
#else
#define AM_PRINTF(format_at)
#define AM_UNUSED
#endif

#define AM_COUNT(array) (sizeof(array) / sizeof *(array))

#endif
