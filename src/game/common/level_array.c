#include "game/level_array.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void *array_reset(void *items, void *own, size_t own_size, int32_t length, size_t size) {
    if (items != own)
        free(items);
    return (size_t)length * size > own_size ? memory_new(length, size) : memset(own, 0, own_size);
}

void array_fill(void *items, const void *source, int32_t length, size_t size) {
    if (length > 0)
        memcpy(items, source, (size_t)length * size);
}
