/* Seeded faces: Chris Doty-Humphrey's SFC64, seeded through SplitMix64. See am_dice_new(3). */
#ifndef BASE_GENERATOR_H
#define BASE_GENERATOR_H

#include <stdint.h>

struct generator {
    uint64_t a, b, c, counter;
};

static inline uint64_t am_generator_next(struct generator *state)
{
    uint64_t output = state->a + state->b + state->counter++;
    state->a = state->b ^ state->b >> 11;
    state->b = state->c + (state->c << 3);
    state->c = (state->c << 24 | state->c >> 40) + output;
    return output;
}

/* From 0 to bound - 1, without bias: Lemire's multiply and reject, on the top 32 bits. */
static inline uint32_t am_generator_below(struct generator *state, uint32_t bound)
{
    for (;;) {
        uint64_t product = (am_generator_next(state) >> 32) * bound;
        if ((uint32_t)product >= bound || (uint32_t)product >= (0U - bound) % bound)
            return (uint32_t)(product >> 32);
    }
}

static inline uint64_t am_splitmix(uint64_t *state)
{
    uint64_t mixed = *state += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31;
}

/* The seed decides a, and with it the stream decides b, so no two pairs start alike. */
static inline struct generator am_generator_seeded(uint64_t seed, uint64_t stream)
{
    struct generator state = {.a = am_splitmix(&seed), .counter = 1};
    seed ^= stream;
    state.b = am_splitmix(&seed);
    state.c = am_splitmix(&seed);
    for (int round = 0; round < 12; round++)
        am_generator_next(&state);
    return state;
}

/* Adds a word to a key or a digest that is never stored. */
static inline uint64_t am_stir(uint64_t key, uint64_t word)
{
    key = (key ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return key ^ key >> 29;
}

#endif
