#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_exit(void *memory) {
    if (memory)
        return memory;
    fputs("raydelve: out of memory; close other programs or try a smaller --size\n", stderr);
    exit(EXIT_FAILURE);
}

void *memory_new(int32_t count, size_t size) {
    return or_exit(calloc(count > 0 ? (size_t)count : 1, size));
}

char *memory_copy_text(const char *text) {
    return or_exit(strdup(text));
}

void *memory_resize(void *block, size_t size) {
    return or_exit(realloc(block, size));
}

void *memory_grow(void *items, int32_t *capacity, int32_t needed, size_t size) {
    const int64_t roomy = (int64_t)*capacity * 3 / 2 + 16;
    *capacity = needed > roomy || roomy > INT32_MAX ? needed : (int32_t)roomy;
    return memory_resize(items, (size_t)*capacity * size);
}
