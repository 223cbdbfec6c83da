#include "bytes.h"

#include "base/rng.h"
#include "base/text.h"

Slice slice_take(Slice *slice, char separator) {
    const char *found = memchr(slice->start, separator, slice_size(*slice));
    const Slice taken = {slice->start, found ? found : slice->end};
    slice->start = found ? found + 1 : slice->end;
    return taken;
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r';
}

bool take_tidy_line(Slice *text, Slice *line) {
    while (text->start < text->end) {
        *line = slice_take(text, '\n');
        slice_skip(line, TEXT_BYTE_ORDER_MARK);
        while (line->start < line->end && is_blank(line->start[0]))
            line->start++;
        while (line->start < line->end && is_blank(line->end[-1]))
            line->end--;
        if (line->start < line->end)
            return true;
    }
    return false;
}

bool slice_number(Slice slice, uint64_t *number) {
    *number = 0;
    for (const char *at = slice.start; at < slice.end; at++) {
        const uint64_t digit = (uint64_t)(*at - '0');
        if (digit > 9 || *number > (UINT64_MAX - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    return slice.start < slice.end;
}

static uint64_t little_endian(const uint8_t bytes[8]) {
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

/* The scramble can be undone, so a change to any one word always changes the sum. */
uint64_t slice_checksum(Slice slice) {
    uint8_t last[8] = {0};
    uint64_t sum = ~(uint64_t)slice_size(slice);
    for (; slice_size(slice) >= sizeof last; slice.start += sizeof last)
        sum = rng_scramble(sum ^ little_endian((const uint8_t *)slice.start));
    memcpy(last, slice.start, slice_size(slice));
    return rng_scramble(sum ^ little_endian(last));
}
