/* A file's contents in memory, and the checksum that guards them. */
#ifndef STORE_BYTES_H
#define STORE_BYTES_H

#include "base/memory.h"

#include <stdbool.h>
#include <string.h>

typedef LIST(char) Bytes;

/* A part of some contents, from `start` up to `end`. */
typedef struct {
    const char *start, *end;
} Slice;

static inline void bytes_add(Bytes *bytes, const void *data, size_t size) {
    LIST_RESERVE(*bytes, bytes->count + (int32_t)size);
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += (int32_t)size;
}

static inline void bytes_add_text(Bytes *bytes, const char *text) {
    bytes_add(bytes, text, strlen(text));
}

static inline Slice bytes_from(const Bytes *bytes, int32_t offset) {
    const char *items = bytes->items ? bytes->items : "";
    return (Slice){items + offset, items + bytes->count};
}

static inline Slice slice_of(const char *text) {
    return (Slice){text, text + strlen(text)};
}

static inline size_t slice_size(Slice slice) {
    return (size_t)(slice.end - slice.start);
}

static inline void bytes_set(Bytes *bytes, Slice slice) {
    bytes->count = 0;
    bytes_add(bytes, slice.start, slice_size(slice));
}

static inline bool slice_equal(Slice a, Slice b) {
    return slice_size(a) == slice_size(b) && memcmp(a.start, b.start, slice_size(a)) == 0;
}

/* Moves past the text, if the slice starts with it. */
static inline bool slice_skip(Slice *slice, const char *text) {
    const char *at = slice->start;
    for (; *text; text++, at++)
        if (at == slice->end || *at != *text)
            return false;
    slice->start = at;
    return true;
}

static inline bool slice_is(Slice slice, const char *text) {
    return slice_skip(&slice, text) && slice.start == slice.end;
}

/* Returns what comes before the next separator, or all that is left, and moves past both. */
Slice slice_take(Slice *slice, char separator);

/* Takes the next line that is not blank, less whatever an editor may have put round it. Returns
 * false if there is none. */
bool take_tidy_line(Slice *text, Slice *line);

/* Reads a slice that holds a decimal number and nothing else. */
bool slice_number(Slice slice, uint64_t *number);

uint64_t slice_checksum(Slice slice);

#endif
