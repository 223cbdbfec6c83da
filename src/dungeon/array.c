#include "array.h"

#include <stdlib.h>
#include <string.h>

void *rd_array_reserve(const RdAllocator *allocator, void *array, int32_t count, size_t size) {
    if (array_holds(array, count))
        return array;
    ArrayHeader *header = array ? (ArrayHeader *)array - 1 : NULL;
    /* Never empty: leak checkers take a pointer just past a block for no pointer to it. */
    const int64_t roomy = header ? (int64_t)header->capacity * 3 / 2 + 16 : 1;
    const int32_t capacity = roomy > count && roomy <= INT32_MAX ? (int32_t)roomy : count;
    if ((size_t)capacity > (SIZE_MAX - sizeof *header) / size)
        return NULL;
    const size_t bytes = sizeof *header + (size_t)capacity * size;
    header = allocator ? allocator->reallocate(allocator->context, header, bytes)
                       : realloc(header, bytes);
    if (!header)
        return NULL;
    header->capacity = capacity;
    return header + 1;
}

void rd_array_free(const RdAllocator *allocator, void *array) {
    if (array && allocator)
        allocator->release(allocator->context, (ArrayHeader *)array - 1);
    else if (array)
        free((ArrayHeader *)array - 1);
}

char *rd_array_of_text(const RdAllocator *allocator, const char *text) {
    const size_t bytes = strlen(text) + 1;
    char *copy = rd_array_reserve(allocator, NULL, 1, bytes);
    return copy ? memcpy(copy, text, bytes) : NULL;
}
