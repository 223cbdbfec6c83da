/* Growable arrays. An array is a plain pointer, NULL at first; its capacity is stored just before
 * its first element. */
#ifndef DUNGEON_ARRAY_H
#define DUNGEON_ARRAY_H

#include "raydelve/dungeon.h"

typedef union {
    int32_t capacity;
    max_align_t alignment;
} ArrayHeader;

static inline bool array_holds(const void *array, int32_t count) {
    return array && count <= ((const ArrayHeader *)array)[-1].capacity;
}

/* Returns the array, moved if need be, with room for `count` elements. If memory runs out it
 * returns NULL, and the array is as it was. */
void *rd_array_reserve(const RdAllocator *allocator, void *array, int32_t count, size_t size);
void rd_array_free(const RdAllocator *allocator, void *array);

/* A copy of a string, as an array; NULL if memory runs out. */
char *rd_array_of_text(const RdAllocator *allocator, const char *text);

#endif
