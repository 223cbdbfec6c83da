/* libc converts only in the user's locale, but seeds, saves and exports are always UTF-8. */
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const uint32_t SMALLEST_OF_LENGTH[TEXT_CHAR_BYTES + 1] = {0, 0, 0x80, 0x800, 0x10000};

uint32_t text_next(const char **text) {
    const uint8_t *bytes = (const uint8_t *)*text;
    *text += bytes[0] != 0;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return TEXT_INVALID;
    const int32_t length = 2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t character = bytes[0] & (0x7FU >> length);
    for (int32_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return TEXT_INVALID;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < SMALLEST_OF_LENGTH[length] || character > 0x10FFFF || surrogate)
        return TEXT_INVALID;
    *text += length - 1;
    return character;
}

int32_t text_encode(uint32_t character, char bytes[TEXT_CHAR_BYTES]) {
    int32_t length = TEXT_CHAR_BYTES;
    while (character < SMALLEST_OF_LENGTH[length])
        length--;
    for (int32_t i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(length == 1 ? character : (0xF00U >> length & 0xFF) | character);
    return length;
}

bool text_is_printable(uint32_t character) {
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    const bool reorders = (character >= 0x2028 && character <= 0x202E) ||
                          (character >= 0x2066 && character <= 0x2069);
    return !control && !reorders && (character < TEXT_INVALID || character > 0xFFFF);
}

void text_copy_printable(char *to, size_t size, const char *from) {
    size_t used = 0;
    for (uint32_t character; (character = text_next(&from)) != 0;) {
        char bytes[TEXT_CHAR_BYTES];
        const size_t length =
            (size_t)text_encode(text_is_printable(character) ? character : '?', bytes);
        if (used + length >= size)
            break;
        memcpy(to + used, bytes, length);
        used += length;
    }
    to[used] = '\0';
}

const char *text_append(char *text, size_t size, const char *format, ...) {
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
    return text;
}

void text_make_spaces_plain(char *text) {
    static const char *const unseen[] = {"\xC2\xA0", TEXT_BYTE_ORDER_MARK};
    for (size_t i = 0; i < sizeof unseen / sizeof *unseen; i++)
        for (char *at = text; (at = strstr(at, unseen[i])) != NULL;)
            memset(at, ' ', strlen(unseen[i]));
}

bool text_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

Amount amount_of(int32_t count, const char *noun) {
    Amount amount;
    snprintf(amount.text, sizeof amount.text, "%d %s%s", count, noun, count == 1 ? "" : "s");
    return amount;
}
