/* The letters of UTF-8 text, as a reader sees them and not as an editor happened to store them. */
#ifndef BASE_LETTERS_H
#define BASE_LETTERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LAST_LETTER = 0x10ffff, LONGEST_LETTER = 4 };

/* Both give the size in bytes, which is 0 if what stands here is not UTF-8. */
size_t am_decode_letter(const char *at, uint32_t *letter);
size_t am_encode_letter(char to[LONGEST_LETTER], uint32_t letter);

/* UTF-16 and JSON write a letter past U+FFFF in two halves. Gives 0 if these are no such pair. */
uint32_t am_join_halves(uint32_t high, uint32_t low);

/* A space for any kind of space, 0 for what cannot be seen, and otherwise the letter itself. */
uint32_t am_seen_letter(uint32_t letter);

/* Takes the next letter that can be seen, with its accents joined to it; 0 at the end. A byte that
 * is not UTF-8 comes as a number past LAST_LETTER. */
uint32_t am_take_letter(const char **at);

/* The same, but as the key that was meant: any dash is a hyphen, any quote is straight, and
 * full-width letters are narrow. */
uint32_t am_take_key(const char **at);

/* Rewrites UTF-8 text as am_take_letter() reads it, which never makes it longer. */
void am_tidy_text(char *text);

#endif
