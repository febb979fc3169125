/* The three sources of dice: seeded, supplied and enumerating. See am_dice_new(3). */
#ifndef ARMYMEN_DICE_H
#define ARMYMEN_DICE_H

#include <armymen/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct am_dice am_dice;

AM_API am_dice *am_dice_new(uint64_t seed, am_error *error);
AM_API am_dice *am_dice_new_stream(uint64_t seed, uint64_t stream, am_error *error);
AM_API am_dice *am_dice_new_supplied(am_error *error);
AM_API am_dice *am_dice_new_enumerating(am_error *error);
AM_API am_dice *am_dice_clone(const am_dice *dice, am_error *error);
AM_API void am_dice_free(am_dice *dice);

AM_API am_status am_dice_supply(am_dice *dice, const int32_t *faces, size_t face_count,
                                am_error *error);
AM_API uint32_t am_dice_left(const am_dice *dice);
AM_API void am_dice_discard(am_dice *dice);

AM_API am_status am_dice_total(am_dice *dice, int32_t count, int32_t sides, int32_t *rolled,
                               am_error *error);
AM_API am_status am_dice_hits(am_dice *dice, int32_t count, int32_t sides, int32_t low,
                              int32_t high, int32_t *rolled, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
