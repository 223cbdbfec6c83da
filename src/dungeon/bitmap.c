#include "bitmap.h"

#include <stdlib.h>
#include <string.h>

/* Looking at a cell's neighbours reads a row and a word beyond the first row or the last. */
enum { SPARE_ROWS = 2 };

void bitmap_reset(Bitmap *bitmap, Size size) {
    bitmap->size = size;
    bitmap->row_shift = bits_highest((uint64_t)max32(size.width, WORD_BITS) - 1) + 1;
    bitmap->row_words = 1 << (bitmap->row_shift - WORD_SHIFT);
    const int32_t words = (size.height + 2 * SPARE_ROWS) * bitmap->row_words;
    LIST_RESERVE(bitmap->memory, words);
    memset(bitmap->memory.items, 0, (size_t)words * sizeof(uint64_t));
    bitmap->words = bitmap->memory.items + SPARE_ROWS * bitmap->row_words;
}

void bitmap_free(Bitmap *bitmap) {
    free(bitmap->memory.items);
}

typedef enum { STRIP_READ, STRIP_FILL, STRIP_FLIP } Operation;

/* Works down the rectangle in strips one word wide. Returns any bits that were set in it. */
static inline uint64_t each_strip(const Bitmap *bitmap, Rect rect, Operation operation) {
    const int32_t row_words = bitmap->row_words;
    const int32_t end = rect.x + rect.width;
    uint64_t found = 0;
    for (int32_t x = rect.x; x < end; x = (x | (WORD_BITS - 1)) + 1) {
        const uint64_t mask = bits_below(min32(end - x, WORD_BITS)) << (x & (WORD_BITS - 1));
        uint64_t *word = bitmap_row(bitmap, rect.y) + (x >> WORD_SHIFT);
        for (int32_t rows = rect.height; rows > 0; rows--, word += row_words) {
            found |= *word & mask;
            if (operation != STRIP_READ)
                *word = operation == STRIP_FILL ? *word | mask : *word ^ mask;
        }
    }
    return found;
}

void bitmap_flip(Bitmap *bitmap, Rect rect) {
    each_strip(bitmap, rect, STRIP_FLIP);
}

void bitmap_fill(Bitmap *bitmap, Rect rect) {
    each_strip(bitmap, rect, STRIP_FILL);
}

bool bitmap_any(const Bitmap *bitmap, Rect rect) {
    return each_strip(bitmap, rect, STRIP_READ) != 0;
}

/* In every square of 2 * side cells, swaps the top right quarter with the bottom left. */
static inline void swap_quarters(uint64_t block[WORD_BITS], int32_t side) {
    const uint64_t left_halves = UINT64_MAX / ((UINT64_C(1) << side) + 1);
    for (uint64_t *top = block; top < block + WORD_BITS; top += 2 * side)
        for (int32_t y = 0; y < side; y++) {
            const uint64_t differences = (top[y] >> side ^ top[y + side]) & left_halves;
            top[y] ^= differences << side;
            top[y + side] ^= differences;
        }
}

/* Written out, so that the compiler knows each side and swaps several rows at once. */
static void transpose_block(uint64_t block[WORD_BITS]) {
    swap_quarters(block, 32);
    swap_quarters(block, 16);
    swap_quarters(block, 8);
    swap_quarters(block, 4);
    swap_quarters(block, 2);
    swap_quarters(block, 1);
}

void bitmap_transpose(const Bitmap *from, Bitmap *to) {
    const Size size = from->size;
    bitmap_reset(to, (Size){size.height, size.width});
    for (int32_t y = 0; y < size.height; y += WORD_BITS)
        for (int32_t x = 0; x < size.width; x += WORD_BITS) {
            uint64_t block[WORD_BITS] = {0};
            for (int32_t i = 0; i < min32(WORD_BITS, size.height - y); i++)
                block[i] = bitmap_row(from, y + i)[x >> WORD_SHIFT];
            transpose_block(block);
            for (int32_t i = 0; i < min32(WORD_BITS, size.width - x); i++)
                bitmap_row(to, x + i)[y >> WORD_SHIFT] = block[i];
        }
}

void bitmap_find_changes(const Bitmap *bitmap, Numbers *ends) {
    const int32_t words = bitmap->size.height * bitmap->row_words;
    const uint64_t *row = bitmap_row(bitmap, 0);
    const uint64_t *above = bitmap_row(bitmap, -1);
    Numbers found = {ends->items, 0, ends->capacity};
    uint64_t carry = 0;
    for (int32_t i = 0; i < words; i++) {
        const uint64_t changes = row[i] ^ above[i];
        LIST_RESERVE(found, found.count + WORD_BITS);
        for (uint64_t bits = changes ^ (changes << 1 | carry); bits; bits &= bits - 1)
            found.items[found.count++] = i * WORD_BITS + bits_lowest(bits);
        carry = changes >> (WORD_BITS - 1);
    }
    *ends = found;
}

/* A cell that is set can make a new corner only with the row below, so one pass is enough. */
void bitmap_join_corners(Bitmap *bitmap) {
    const uint64_t *const end = bitmap_row(bitmap, bitmap->size.height);
    const uint64_t *above = bitmap_row(bitmap, 0);
    for (uint64_t *here = bitmap_row(bitmap, 1); here < end; here++, above++) {
        const uint64_t corners =
            (word_left(here) & ~word_left(above)) | (word_right(here) & ~word_right(above));
        *here |= *above & corners;
    }
}
