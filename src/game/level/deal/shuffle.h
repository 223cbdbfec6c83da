/* Shuffling a deck as it is made (the inside-out Fisher-Yates shuffle). */
#ifndef GAME_LEVEL_DEAL_SHUFFLE_H
#define GAME_LEVEL_DEAL_SHUFFLE_H

#include "base/rng.h"

/* Adds a card at a random place among the `count` in an array, and counts it. */
#define SHUFFLE_IN(rng, cards, count, card)                                                        \
    do {                                                                                           \
        const int32_t place_ = rng_below(rng, (count) + 1);                                        \
        (cards)[count] = place_ < (count) ? (cards)[place_] : (card);                              \
        (cards)[place_] = (card);                                                                  \
        (count)++;                                                                                 \
    } while (0)

#endif
