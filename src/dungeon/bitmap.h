/* A grid of one bit a cell, so that the generator can look at 64 cells at once. */
#ifndef DUNGEON_BITMAP_H
#define DUNGEON_BITMAP_H

#include "base/geom.h"
#include "base/memory.h"

enum { WORD_BITS = 64 };

/* It is stored as upright strips, one word wide, with clear words all round. So word[1] is always
 * the word below, and word[pitch] the word to the right. All zeros is an empty bitmap. */
typedef struct {
    Size size;
    ptrdiff_t pitch;
    uint64_t *words; /* from the top left of the grid */
    LIST(uint64_t) memory;
} Bitmap;

typedef LIST(Point) Points;

/* Makes it this size, and clear. */
void bitmap_reset(Bitmap *bitmap, Size size);
void bitmap_free(Bitmap *bitmap);

/* Inverts each cell that has an odd number of set cells above it. */
void bitmap_accumulate(Bitmap *bitmap);

/* Lists, in reading order, where each stretch of cells that differ from the one above starts. */
void bitmap_find_changes(const Bitmap *bitmap, Points *starts);

/* Where set cells meet only at a corner, sets the cell below the upper one. */
void bitmap_join_corners(Bitmap *bitmap);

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

/* For each cell of a word, whether the cell to its left, or to its right, is set. */
static inline uint64_t set_to_left(uint64_t word, uint64_t left_word) {
    return word << 1 | left_word >> (WORD_BITS - 1);
}

static inline uint64_t set_to_right(uint64_t word, uint64_t right_word) {
    return word >> 1 | right_word << (WORD_BITS - 1);
}

/* A view of 64 cells along a row, the first in the lowest bit, that can slide up and down. */
typedef struct {
    uint64_t *word;
    ptrdiff_t pitch;
    uint32_t shift;
} Window;

/* x may be as low as -64. */
static inline Window window_at(const Bitmap *bitmap, int32_t x, int32_t y) {
    const uint32_t from = (uint32_t)(x + WORD_BITS);
    const ptrdiff_t strip = (ptrdiff_t)(from / WORD_BITS) - 1;
    return (Window){bitmap->words + strip * bitmap->pitch + y, bitmap->pitch, from % WORD_BITS};
}

/* What it shows, this many rows farther down. */
static inline uint64_t window_bits(Window window, int32_t down) {
    const uint64_t *word = window.word + down;
    return word[0] >> window.shift | word[window.pitch] << 1 << (WORD_BITS - 1 - window.shift);
}

/* Slides down (1) or up (-1) until the next row has a cell under the mask, by at most `limit` rows.
 * Returns how many, and adds the cells that it moved onto to `passed`. The mask is shifted to fit
 * the words, so that they need not be shifted to fit it. */
static inline int32_t window_slide(Window *window, int32_t step, uint64_t mask, int32_t limit,
                                   uint64_t *passed) {
    const uint64_t masks[2] = {mask << window->shift, mask >> 1 >> (WORD_BITS - 1 - window->shift)};
    const uint64_t *next = window->word + step;
    const ptrdiff_t pitch = window->pitch;
    uint64_t seen[2] = {0, 0};
    int32_t rows = 0;
    for (; rows < limit && !((next[0] & masks[0]) | (next[pitch] & masks[1])); next += step) {
        seen[0] |= next[0];
        seen[1] |= next[pitch];
        rows++;
    }
    *passed |= window_bits((Window){seen, 1, window->shift}, 0);
    window->word += rows * step;
    return rows;
}

static inline uint64_t bitmap_bits(const Bitmap *bitmap, int32_t x, int32_t y) {
    return window_bits(window_at(bitmap, x, y), 0);
}

static inline bool bitmap_has(const Bitmap *bitmap, int32_t x, int32_t y) {
    const Window window = window_at(bitmap, x, y);
    return *window.word >> window.shift & 1;
}

/* Where the stretch of set cells that holds (x, y) starts, and the x just after it ends. */
static inline int32_t bitmap_stretch_start(const Bitmap *bitmap, int32_t x, int32_t y) {
    while (bitmap_bits(bitmap, x - WORD_BITS, y) == UINT64_MAX)
        x -= WORD_BITS;
    return x - (WORD_BITS - 1) + bits_highest(~bitmap_bits(bitmap, x - WORD_BITS, y));
}

static inline int32_t window_stretch(Window window, int32_t down) {
    int32_t length = 0;
    for (; window_bits(window, down) == UINT64_MAX; window.word += window.pitch)
        length += WORD_BITS;
    return length + bits_lowest(~window_bits(window, down));
}

typedef enum { STRIP_READ, STRIP_FILL, STRIP_FLIP } StripOperation;

/* Works down a rectangle a strip at a time. Returns any bits that were set in it. */
static inline uint64_t each_strip(const Bitmap *bitmap, Rect rect, StripOperation operation) {
    Window strip = window_at(bitmap, rect.x, rect.y);
    uint64_t found = 0;
    do {
        const uint64_t mask = bits_below(min32(rect.width, WORD_BITS)) << strip.shift;
        for (uint64_t *word = strip.word; word < strip.word + rect.height; word++) {
            found |= *word & mask;
            if (operation != STRIP_READ)
                *word = operation == STRIP_FILL ? *word | mask : *word ^ mask;
        }
        rect.width -= WORD_BITS - (int32_t)strip.shift;
        strip = (Window){strip.word + strip.pitch, strip.pitch, 0};
    } while (rect.width > 0);
    return found;
}

/* The rectangle must lie in the bitmap, and not be empty. */
static inline void bitmap_fill(Bitmap *bitmap, Rect rect) {
    each_strip(bitmap, rect, STRIP_FILL);
}

static inline void bitmap_flip(Bitmap *bitmap, Rect rect) {
    each_strip(bitmap, rect, STRIP_FLIP);
}

static inline bool bitmap_any(const Bitmap *bitmap, Rect rect) {
    /* Whatever overlaps a room nearly always shows in its top row or its bottom one. */
    const Window window = window_at(bitmap, rect.x, rect.y);
    const uint64_t rims = window_bits(window, 0) | window_bits(window, rect.height - 1);
    return rims & bits_below(min32(rect.width, WORD_BITS)) || each_strip(bitmap, rect, STRIP_READ);
}

#endif
