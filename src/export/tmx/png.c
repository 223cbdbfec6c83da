#include "png.h"

static void put(PngBytes *bytes, uint32_t value, int32_t size) {
    while (size-- > 0)
        LIST_PUSH(*bytes, (uint8_t)(value >> 8 * size));
}

static void put_text(PngBytes *bytes, const char *text) {
    for (; *text; text++)
        put(bytes, (uint8_t)*text, 1);
}

/* Returns where its checksum starts from. */
static int32_t begin_chunk(PngBytes *bytes, const char *type, int32_t length) {
    put(bytes, (uint32_t)length, 4);
    const int32_t start = bytes->count;
    put_text(bytes, type);
    return start;
}

static void end_chunk(PngBytes *bytes, int32_t start) {
    uint32_t crc = UINT32_MAX;
    for (int32_t i = start; i < bytes->count; i++) {
        crc ^= bytes->items[i];
        for (int32_t bit = 0; bit < 8; bit++)
            crc = crc & 1 ? crc >> 1 ^ 0xEDB88320U : crc >> 1;
    }
    put(bytes, ~crc, 4);
}

/* A zlib stream of one stored block, in which each row starts with filter 0. */
static void put_pixels(PngBytes *bytes, const Image *image) {
    enum { ZLIB_HEADER = 0x7801, LAST_STORED_BLOCK = 1, OVERHEAD = 11, ADLER_MODULUS = 65521 };
    const int32_t length = size_area(image->size) + image->size.height;
    const int32_t chunk = begin_chunk(bytes, "IDAT", length + OVERHEAD);
    const uint32_t low_first = (uint32_t)(length % 256 * 256 + length / 256);
    put(bytes, ZLIB_HEADER, 2);
    put(bytes, LAST_STORED_BLOCK, 1);
    put(bytes, low_first, 2);
    put(bytes, ~low_first, 2);
    uint32_t sum = 1, sum_of_sums = 0;
    for (Point at = {0, 0}; at.y < image->size.height; at.y++)
        for (at.x = -1; at.x < image->size.width; at.x++) {
            const uint32_t byte = at.x < 0 ? 0 : image->pixels[grid_index(image->size, at)];
            put(bytes, byte, 1);
            sum = (sum + byte) % ADLER_MODULUS;
            sum_of_sums = (sum_of_sums + sum) % ADLER_MODULUS;
        }
    put(bytes, sum_of_sums << 16 | sum, 4);
    end_chunk(bytes, chunk);
}

PngBytes png_encode(const Image *image) {
    enum { HEADER_LENGTH = 13, BITS = 8, INDEXED_COLOUR = 3 };
    PngBytes bytes = {0};
    put_text(&bytes, "\x89PNG\r\n\x1a\n");
    int32_t chunk = begin_chunk(&bytes, "IHDR", HEADER_LENGTH);
    put(&bytes, (uint32_t)image->size.width, 4);
    put(&bytes, (uint32_t)image->size.height, 4);
    put(&bytes, BITS, 1);
    put(&bytes, INDEXED_COLOUR, 1);
    put(&bytes, 0, 3);
    end_chunk(&bytes, chunk);
    chunk = begin_chunk(&bytes, "PLTE", 3 * image->colours);
    for (int32_t i = 0; i < image->colours; i++)
        put(&bytes, image->palette[i], 3);
    end_chunk(&bytes, chunk);
    chunk = begin_chunk(&bytes, "tRNS", 1);
    put(&bytes, 0, 1);
    end_chunk(&bytes, chunk);
    put_pixels(&bytes, image);
    end_chunk(&bytes, begin_chunk(&bytes, "IEND", 0));
    return bytes;
}
