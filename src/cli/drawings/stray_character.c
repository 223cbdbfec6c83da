#include "stray_character.h"

#include "base/text.h"

#include <stdio.h>

bool fail_stray_character(const char *text, const char *name, RdError error, const char *alphabet,
                          Failure *failure) {
    const char *start = &text[error.offset], *end = start;
    const uint8_t byte = (uint8_t)*start;
    const uint32_t character = text_next(&end);
    if (!text_is_printable(character))
        return fail(failure,
                    "%s, line %d, column %d: byte 0x%02X is not text; save the file as plain ASCII "
                    "or UTF-8",
                    name, error.line, error.column, (unsigned)byte);
    char what[sizeof "'' (U+10FFFFFF)" + TEXT_CHAR_BYTES];
    snprintf(what, sizeof what, byte < 0x80 ? "'%.*s'" : "'%.*s' (U+%04X)", (int)(end - start),
             start, character);
    return fail(failure, "%s, line %d, column %d: %s is not part of %s", name, error.line,
                error.column, what, alphabet);
}

bool fail_tab(const char *name, RdError error, Failure *failure) {
    return fail(failure, "%s, line %d, column %d: a tab has no fixed width; use spaces instead",
                name, error.line, error.column);
}
