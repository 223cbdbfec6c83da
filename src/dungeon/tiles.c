/* Turns the floor's bits into tiles, eight at a time. A solid cell next to floor is wall. */
#include "stages.h"

#include <string.h>

/* For each byte, its eight bits as eight bytes. */
#define SPREAD_1(n)                                                                                \
    {                                                                                              \
        (n) & 1, (n) >> 1 & 1, (n) >> 2 & 1, (n) >> 3 & 1, (n) >> 4 & 1, (n) >> 5 & 1,             \
            (n) >> 6 & 1, (n) >> 7                                                                 \
    }
#define SPREAD_4(n) SPREAD_1(n), SPREAD_1((n) + 1), SPREAD_1((n) + 2), SPREAD_1((n) + 3)
#define SPREAD_16(n) SPREAD_4(n), SPREAD_4((n) + 4), SPREAD_4((n) + 8), SPREAD_4((n) + 12)
#define SPREAD_64(n) SPREAD_16(n), SPREAD_16((n) + 16), SPREAD_16((n) + 32), SPREAD_16((n) + 48)
static const uint8_t SPREAD[256][8] = {SPREAD_64(0), SPREAD_64(64), SPREAD_64(128), SPREAD_64(192)};

_Static_assert(TILE_ROCK == 0 && TILE_WALL == 1 && TILE_FLOOR == 2,
               "a tile is one for being near floor, and one more for being floor");

static uint64_t spread(uint64_t bits) {
    uint64_t bytes;
    memcpy(&bytes, SPREAD[bits & UINT8_MAX], sizeof bytes);
    return bytes;
}

static uint64_t widened(const uint64_t *word) {
    return word_left(word) | *word | word_right(word);
}

void paint_tiles(Generator *generator) {
    const Size size = generator->floor.size;
    const int32_t row_words = generator->floor.row_words;
    /* A row's last eight may run into the next row, which is painted after it, or off the end. */
    LIST_RESERVE(generator->tiles, size_area(size) + 8);
    uint8_t *const tiles = generator->level.tiles = generator->tiles.items;
    for (int32_t y = 0; y < size.height; y++) {
        const uint64_t *word = bitmap_row(&generator->floor, y);
        uint8_t *tile = tiles + y * size.width;
        for (int32_t left = size.width; left > 0; left -= WORD_BITS, word++) {
            uint64_t floor = *word;
            uint64_t near = widened(word - row_words) | widened(word) | widened(word + row_words);
            for (int32_t x = min32(left, WORD_BITS); x > 0; x -= 8, tile += 8) {
                const uint64_t eight = spread(near) + spread(floor);
                memcpy(tile, &eight, sizeof eight);
                floor >>= 8;
                near >>= 8;
            }
        }
    }
}
