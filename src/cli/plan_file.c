#include "plan_file.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/generation.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_BYTES = 200 };

typedef LIST(char) Bytes;

/* Reads until the end, a byte past the limit, or an ASCII character that no plan has, so that a
 * pipe of something else need not end first. The bytes are followed by a zero. */
static void read_bytes(FILE *file, Bytes *bytes) {
    int32_t limit = RD_PLAN_MAX_BYTES + 1;
    for (int byte; bytes->count < limit && (byte = getc_unlocked(file)) != EOF;) {
        LIST_PUSH(*bytes, (char)byte);
        const bool usual =
            byte == '.' || byte == '#' || byte == ' ' || byte == '\n' || byte == '\r';
        if (!usual && byte < 0x80)
            limit = bytes->count;
    }
    LIST_RESERVE(*bytes, bytes->count + 1);
    bytes->items[bytes->count] = '\0';
}

static bool fail_character(const char *text, const char *name, RdError error, Failure *failure) {
    const char *start = &text[error.offset], *end = start;
    const uint8_t byte = (uint8_t)*start;
    const uint32_t character = text_next(&end);
    if (character == '\t')
        return fail(failure, "%s, line %d, column %d: a tab has no fixed width; use spaces instead",
                    name, error.line, error.column);
    if (!text_is_printable(character))
        return fail(failure,
                    "%s, line %d, column %d: byte 0x%02X is not text; save the plan as plain "
                    "ASCII or UTF-8",
                    name, error.line, error.column, (unsigned)byte);
    char what[sizeof "'' (U+10FFFFFF)" + TEXT_CHAR_BYTES];
    snprintf(what, sizeof what, byte < 0x80 ? "'%.*s'" : "'%.*s' (U+%04X)", (int)(end - start),
             start, character);
    return fail(failure,
                "%s, line %d, column %d: %s is not part of a plan; use '.' for floor, and '#' or "
                "a space for anything solid",
                name, error.line, error.column, what);
}

static bool fail_plan(const char *text, const char *name, RdError error, Failure *failure) {
    switch (error.code) {
    case RD_ERROR_PLAN_CHARACTER:
        return fail_character(text, name, error, failure);
    case RD_ERROR_PLAN_EMPTY:
        return fail(failure, "%s has no floor; draw the rooms' floor with '.'", name);
    case RD_ERROR_PLAN_BYTES:
        return fail(failure, "%s is too large; a plan may have at most %dx%d cells", name,
                    RD_PLAN_MAX_SIDE, RD_PLAN_MAX_SIDE);
    case RD_ERROR_PLAN_SIZE:
        return fail(failure,
                    "%s, line %d, column %d: the floor spreads over more than %dx%d cells; draw "
                    "a smaller plan",
                    name, error.line, error.column, RD_PLAN_MAX_SIDE, RD_PLAN_MAX_SIDE);
    case RD_ERROR_PLAN_SPANS:
        return fail(failure,
                    "%s, line %d: the rows hold more than %d separate stretches of floor; draw a "
                    "smaller or simpler plan",
                    name, error.line, RD_PLAN_MAX_SPANS);
    default:
        return fail(failure, "%s: %s", name, rd_error_text(error.code));
    }
}

RdPlan *plan_read(FILE *file, const char *name, Failure *failure) {
    char shown[NAME_BYTES];
    text_copy_printable(shown, sizeof shown, name);
    Bytes text = {0};
    read_bytes(file, &text);
    RdPlan *plan = NULL;
    if (ferror(file)) {
        fail(failure, "cannot read %s: %s; give --from a text file", shown, strerror(errno));
    } else {
        RdError error;
        plan = rd_plan_parse(text.items, (size_t)text.count, shown, &EXITING_ALLOCATOR, &error);
        if (!plan)
            fail_plan(text.items, shown, error, failure);
    }
    free(text.items);
    return plan;
}
