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

static void paint_eight(uint8_t *tiles, uint64_t near, uint64_t floor) {
    const uint64_t eight = spread(near) + spread(floor);
    memcpy(tiles, &eight, sizeof eight);
}

/* The cells of a word that are floor, or have floor above or below. */
static uint64_t thickened(const uint64_t *word) {
    return word[-1] | word[0] | word[1];
}

static void paint_row(uint8_t *tile, int32_t width, const uint64_t *word, ptrdiff_t pitch) {
    uint64_t left = 0;
    uint64_t thick = thickened(word);
    for (const uint8_t *const end = tile + width;; word += pitch) {
        const uint64_t right = thickened(word + pitch);
        const uint64_t near = set_to_left(thick, left) | thick | set_to_right(thick, right);
        left = thick;
        thick = right;
        const uint64_t floor = *word;
#pragma GCC unroll 4
        for (int32_t x = 0; x < WORD_BITS; x += 16) {
            paint_eight(tile, near >> x, floor >> x);
            paint_eight(tile + 8, near >> x >> 8, floor >> x >> 8);
            if ((tile += 16) >= end)
                return;
        }
    }
}

void paint_tiles(Generator *generator) {
    const Bitmap floor = generator->floor;
    const int32_t width = floor.size.width;
    /* A row's last sixteen may run into the next row, which is painted after it, or off the end. */
    LIST_RESERVE(generator->tiles, size_area(floor.size) + 16);
    uint8_t *const tiles = generator->level.tiles = generator->tiles.items;
    for (int32_t y = 0; y < floor.size.height; y++)
        paint_row(tiles + y * width, width, floor.words + y, floor.pitch);
}
