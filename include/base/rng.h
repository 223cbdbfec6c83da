/* Random streams (SplitMix64). They use only integers, so every platform draws the same numbers.
 * C leaves the order of evaluation open: never draw twice in one expression or initializer. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline uint64_t rng_next(Rng *rng) {
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    return rng_scramble(rng->state);
}

/* A stream of its own for each purpose and index, such as ("monsters", depth). */
static inline Rng rng_stream(uint64_t seed, const char *purpose, int32_t index) {
    uint64_t label = (uint32_t)index;
    for (; *purpose; purpose++)
        label = label * UINT64_C(0x100000001b3) + (uint8_t)*purpose;
    return (Rng){rng_scramble(rng_scramble(seed) + rng_scramble(label))};
}

/* From 0 to limit - 1. The limit must be positive. */
static inline int32_t rng_below(Rng *rng, int32_t limit) {
    return (int32_t)(((rng_next(rng) >> 32) * (uint32_t)limit) >> 32);
}

/* From low to high, both included. */
static inline int32_t rng_between(Rng *rng, int32_t low, int32_t high) {
    return low + rng_below(rng, high - low + 1);
}

static inline bool rng_percent(Rng *rng, int32_t chance) {
    return rng_below(rng, 100) < chance;
}

#endif
