/* UTF-8 text, read the same way in every locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TEXT_INVALID = 0xFFFD, TEXT_CHAR_BYTES = 4 };

/* Some editors start a file with it. */
#define TEXT_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Returns the next character and moves past it; TEXT_INVALID for a stray byte; 0 at the end. */
uint32_t text_next(const char **text);

/* Writes one character, with no terminator, and returns how many bytes it took. */
int32_t text_encode(uint32_t character, char bytes[TEXT_CHAR_BYTES]);

/* Whether a character is safe to show: no control, direction override or stray byte. */
bool text_is_printable(uint32_t character);

/* Copies as many whole characters as fit, with '?' for each that is not printable. */
void text_copy_printable(char *to, size_t size, const char *from);

/* Adds to the end of a text, as much as fits in `size` bytes. Returns `text`. */
const char *text_append(char *text, size_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Puts plain spaces in place of no-break spaces and byte order marks, which a user cannot see. */
void text_make_spaces_plain(char *text);

bool text_starts_with(const char *text, const char *prefix);

/* A count with its noun, plural if need be: "1 room", "2 rooms". */
typedef struct {
    char text[32];
} Amount;

Amount amount_of(int32_t count, const char *noun);

#endif
