/* The little that the library asks of a compiler beyond C11. */
#ifndef BASE_COMPILER_H
#define BASE_COMPILER_H

#include <stdint.h>

/* To MinGW's gcc, "printf" is Microsoft's old dialect, though in C11 it links a standard one. */
#if defined(__MINGW32__) && !defined(__clang__)
#define AM_DIALECT gnu_printf
#else
#define AM_DIALECT printf
#endif

#ifdef __GNUC__
#define AM_PRINTF(format_at) __attribute__((format(AM_DIALECT, format_at, (format_at) + 1)))
#define AM_UNUSED __attribute__((unused))
#define AM_INLINE __attribute__((always_inline)) static inline
#define AM_APART __attribute__((noinline))
#else
#define AM_PRINTF(format_at)
#define AM_UNUSED
#define AM_INLINE static inline
#define AM_APART
#endif

/* The place of the lowest bit that is set; there must be one. */
static inline unsigned am_lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(bits);
#else
    unsigned place = 0;
    while (!(bits >> place & 1))
        place++;
    return place;
#endif
}

#define AM_COUNT(array) (sizeof(array) / sizeof *(array))

#endif
