/* A grid of one bit a cell, so that the generator can look at 64 cells at once. */
#ifndef DUNGEON_BITMAP_H
#define DUNGEON_BITMAP_H

#include "base/geom.h"
#include "base/memory.h"

enum { WORD_BITS = 64, WORD_SHIFT = 6 };

/* The rows lie end to end in one string of bits, each padded to a power of two, with spare rows
 * above and below. A cell's place in that string is its position. All zeros is an empty bitmap. */
typedef struct {
    Size size;
    int32_t row_words;
    int32_t row_shift; /* a row takes 1 << row_shift bits */
    uint64_t *words;   /* from row 0 */
    LIST(uint64_t) memory;
} Bitmap;

typedef LIST(int32_t) Numbers;

/* Makes it this size, and clear. */
void bitmap_reset(Bitmap *bitmap, Size size);
void bitmap_free(Bitmap *bitmap);

/* Inverts a rectangle: fills one that is clear, or clears one that was filled. */
void bitmap_flip(Bitmap *bitmap, Rect rect);
void bitmap_fill(Bitmap *bitmap, Rect rect);
bool bitmap_any(const Bitmap *bitmap, Rect rect);

/* Makes the columns of `from` the rows of `to`. */
void bitmap_transpose(const Bitmap *from, Bitmap *to);

/* Finds the stretches of cells that differ from the one above. Lists two positions for each: of its
 * first cell, and of the one after its last. The rows' last cells must be clear. */
void bitmap_find_changes(const Bitmap *bitmap, Numbers *ends);

/* Where set cells meet only at a corner, sets the cell below the upper one. */
void bitmap_join_corners(Bitmap *bitmap);

static inline uint64_t *bitmap_row(const Bitmap *bitmap, int32_t y) {
    return bitmap->words + y * bitmap->row_words;
}

static inline Point bitmap_point(const Bitmap *bitmap, int32_t position) {
    return (Point){position & ((1 << bitmap->row_shift) - 1), position >> bitmap->row_shift};
}

/* The 64 cells from (x, y) rightwards, the first in the lowest bit. x may be as low as -64. */
static inline uint64_t bitmap_window(const Bitmap *bitmap, int32_t x, int32_t y) {
    const uint32_t from = (uint32_t)(x + WORD_BITS);
    const uint64_t *word = bitmap_row(bitmap, y) - 1 + from / WORD_BITS;
    const uint32_t shift = from % WORD_BITS;
    return word[0] >> shift | word[1] << 1 << (WORD_BITS - 1 - shift);
}

static inline bool bitmap_has(const Bitmap *bitmap, int32_t x, int32_t y) {
    return bitmap_row(bitmap, y)[x >> WORD_SHIFT] >> (x & (WORD_BITS - 1)) & 1;
}

/* In each bit of a word: whether the cell to its left, or to its right, is set. */
static inline uint64_t word_left(const uint64_t *word) {
    return word[0] << 1 | word[-1] >> (WORD_BITS - 1);
}

static inline uint64_t word_right(const uint64_t *word) {
    return word[0] >> 1 | word[1] << (WORD_BITS - 1);
}

/* The lowest `count` bits, from 1 to 64. */
static inline uint64_t bits_below(int32_t count) {
    return UINT64_MAX >> (WORD_BITS - count);
}

/* These two need a bit to be set. */
static inline int32_t bits_lowest(uint64_t bits) {
    return __builtin_ctzll(bits);
}

static inline int32_t bits_highest(uint64_t bits) {
    return WORD_BITS - 1 - __builtin_clzll(bits);
}

/* The lowest group of neighbouring set bits. */
static inline uint64_t first_group(uint64_t bits) {
    return bits & ~(bits + (bits & -bits));
}

/* Where the stretch of set cells that holds (x, y) starts, and the x just after it ends. */
static inline int32_t bitmap_stretch_start(const Bitmap *bitmap, int32_t x, int32_t y) {
    uint64_t clear;
    while (!(clear = ~bitmap_window(bitmap, x - WORD_BITS, y)))
        x -= WORD_BITS;
    return x - __builtin_clzll(clear);
}

static inline int32_t bitmap_stretch_end(const Bitmap *bitmap, int32_t x, int32_t y) {
    uint64_t clear;
    while (!(clear = ~bitmap_window(bitmap, x, y)))
        x += WORD_BITS;
    return x + bits_lowest(clear);
}

#endif
