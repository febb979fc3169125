/* Which letters take which accents, and which are capitals. No locale has a say. */
#ifndef BASE_ALPHABETS_H
#define BASE_ALPHABETS_H

#include <stdint.h>

/* The one letter that these two make, or 0. */
uint32_t am_with_accent(uint32_t letter, uint32_t mark);

uint32_t am_small_letter(uint32_t letter);

#endif
