#include "bitmap.h"

#include <stdlib.h>
#include <string.h>

static int32_t strips_of(Size size) {
    return (size.width + WORD_BITS - 1) / WORD_BITS;
}

void bitmap_reset(Bitmap *bitmap, Size size) {
    const int32_t words = (strips_of(size) + 2) * (size.height + 2);
    LIST_RESERVE(bitmap->memory, words);
    memset(bitmap->memory.items, 0, (size_t)words * sizeof(uint64_t));
    bitmap->size = size;
    bitmap->pitch = size.height + 2;
    bitmap->words = bitmap->memory.items + bitmap->pitch + 1;
}

void bitmap_free(Bitmap *bitmap) {
    free(bitmap->memory.items);
}

void bitmap_accumulate(Bitmap *bitmap) {
    for (int32_t strip = 0; strip < strips_of(bitmap->size); strip++) {
        uint64_t *const top = bitmap->words + strip * bitmap->pitch;
        uint64_t odd = 0;
        for (uint64_t *word = top; word < top + bitmap->size.height; word++)
            *word = odd ^= *word;
    }
}

/* Writes down the lowest bit and clears it. Only if there was one does the list grow. */
static inline uint64_t take_lowest(uint64_t bits, Point first, Point **end) {
    **end = (Point){first.x + bits_lowest(bits | ~(UINT64_MAX >> 1)), first.y};
    *end += bits != 0;
    return bits & (bits - 1);
}

void bitmap_find_changes(const Bitmap *bitmap, Points *starts) {
    const Size size = bitmap->size;
    const ptrdiff_t pitch = bitmap->pitch;
    starts->count = 0;
    for (Point at = {0, 0}; at.y < size.height; at.y++) {
        LIST_RESERVE(*starts, starts->count + size.width);
        Point *end = starts->items + starts->count;
        const uint64_t *word = bitmap->words + at.y;
        uint64_t left = 0;
        for (at.x = 0; at.x < size.width; at.x += WORD_BITS, word += pitch) {
            const uint64_t changes = word[0] ^ word[-1];
            uint64_t bits = changes & ~set_to_left(changes, left);
            left = changes;
            /* Few words hold more than two, so the processor can foresee that this will end. */
            do
                bits = take_lowest(take_lowest(bits, at, &end), at, &end);
            while (bits);
        }
        starts->count = (int32_t)(end - starts->items);
    }
}

/* A cell that is set can make a new corner only with the row below, so one pass is enough. */
void bitmap_join_corners(Bitmap *bitmap) {
    const ptrdiff_t pitch = bitmap->pitch;
    for (int32_t y = 1; y < bitmap->size.height; y++)
        for (int32_t strip = 0; strip < strips_of(bitmap->size); strip++) {
            uint64_t *word = bitmap->words + strip * pitch + y;
            const uint64_t fresh = word[0] & ~word[-1];
            *word |= word[-1] & (set_to_left(fresh, word[-pitch] & ~word[-pitch - 1]) |
                                 set_to_right(fresh, word[pitch] & ~word[pitch - 1]));
        }
}
