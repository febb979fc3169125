/* What the fuzz targets share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "random_scripts.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

/* While this is set, every hash and checksum is zero, written or read. So any file matches its own,
 * as a forger's would. */
extern bool forging;

/* Gives one declared field of the state any value within its bounds. */
void forge_state(am_game *game);

/* Changes a word, a number, an entry or a line, or else any bytes. Gives the new size. */
size_t mutate_text(char *text, size_t size, size_t room);

/* One of the examples at some stage of its battle, or a view of that. Each is made once. */
enum { POSITIONS = 56 };
const am_game *numbered_position(uint8_t number);

/* A reader that gave no game must have said why. */
void check_refusal(void);

/* Asks what a user interface asks. The answers may be refusals. */
void ask_about(const am_game *game);

/* The game's save gives it back. Now and then its log is tried too. */
void check_files(const am_game *game, const am_script *script);

/* Plays a little of a game that was read, and stores it. Only a forged one may get stuck. */
void exercise(am_game *game, bool forged);

#endif
