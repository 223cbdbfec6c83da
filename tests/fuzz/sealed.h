/* Gives each line of an input its checksum, which no fuzzer would hit upon. */
#ifndef TESTS_FUZZ_SEALED_H
#define TESTS_FUZZ_SEALED_H

#include "store/codec.h"

static inline Bytes with_lines_sealed(const uint8_t *data, size_t size) {
    Bytes text = {0};
    for (Slice rest = {(const char *)data, (const char *)data + size}; rest.start < rest.end;) {
        const Slice line = slice_take(&rest, '\n');
        const int32_t start = text.count;
        bytes_add(&text, line.start, slice_size(line));
        codec_seal(&(Codec){.out = &text}, start);
    }
    return text;
}

#endif
