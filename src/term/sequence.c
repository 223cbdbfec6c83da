#include "sequence.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* A mouse report is this and "button;x;y" and M, or else the older form and a byte for each. */
#define MOUSE "\033[<"
#define OLD_MOUSE "\033[M"
enum { BUTTON, COLUMN, ROW, MOUSE_FIELDS };
enum { PREFIX_LENGTH = sizeof MOUSE - 1, OLD_MOUSE_OFFSET = 32 };

/* Not Shift, which turns the wheel sideways, and is how rxvt sends the thumb buttons. */
enum { ALT_AND_CTRL = 8 | 16 };

static bool starts_with(const Sequence *sequence, const char *prefix) {
    return strncmp(sequence->text, prefix, strlen(prefix)) == 0;
}

Sequence sequence_begin(char introducer) {
    return (Sequence){.text = {ESC, introducer}, .length = 2};
}

bool sequence_accepts(const Sequence *sequence, int number) {
    if (starts_with(sequence, OLD_MOUSE))
        return number <= UINT8_MAX && number != ESC;
    return sequence->length > 0 && number >= ' ' && number < DEL;
}

bool sequence_add(Sequence *sequence, char byte) {
    if (sequence->length < SEQUENCE_SIZE - 1)
        sequence->text[sequence->length++] = byte;
    if (starts_with(sequence, OLD_MOUSE))
        return sequence->length == PREFIX_LENGTH + MOUSE_FIELDS;
    if (starts_with(sequence, "\033[[")) /* the Linux console's function keys */
        return sequence->length > PREFIX_LENGTH;
    if (byte == '$') /* it ends rxvt's shifted keys, but not a terminal's report of a mode */
        return !strchr(sequence->text, ';');
    return byte >= '@';
}

/* Returns false for anything but a mouse report, and for the newer form of a release. */
static bool read_mouse_fields(const Sequence *sequence, int32_t fields[MOUSE_FIELDS]) {
    const char *at = sequence->text + PREFIX_LENGTH;
    if (starts_with(sequence, OLD_MOUSE)) {
        for (int32_t i = 0; i < MOUSE_FIELDS; i++)
            fields[i] = (uint8_t)at[i] - OLD_MOUSE_OFFSET;
        return true;
    }
    if (!starts_with(sequence, MOUSE))
        return false;
    for (int32_t i = 0; i < MOUSE_FIELDS; i++) {
        char *end = NULL;
        const long field = strtol(at, &end, 10);
        if (end == at || field < 0 || field > INT16_MAX || *end != ";;M"[i])
            return false;
        fields[i] = (int32_t)field;
        at = end + 1;
    }
    return true;
}

/* Decoded here because curses reports a sideways scroll, or a thumb button, as a click. */
Key sequence_mouse(const Sequence *sequence) {
    static const struct {
        int32_t button;
        uint32_t code;
    } buttons[] = {{0, CODE_CLICK},
                   {2, CODE_RIGHT_CLICK},
                   {35, CODE_POINT},
                   {64, CODE_WHEEL_UP},
                   {65, CODE_WHEEL_DOWN}};
    int32_t fields[MOUSE_FIELDS];
    if (read_mouse_fields(sequence, fields))
        for (int32_t i = 0; i < COUNT_OF(buttons); i++)
            if (buttons[i].button == (fields[BUTTON] & ~ALT_AND_CTRL))
                return (Key){.code = buttons[i].code, .at = {fields[COLUMN] - 1, fields[ROW] - 1}};
    return (Key){.code = CODE_NONE};
}
