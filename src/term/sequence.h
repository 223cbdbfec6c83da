/* Gathers an escape sequence that curses did not know, or gave up waiting for, so that a tail that
 * comes late is not taken for typing. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include "ui/key.h"

enum { ESC = 0x1b, DEL = 0x7f, SEQUENCE_SIZE = 32 };

/* All zeros is no sequence. */
typedef struct {
    char text[SEQUENCE_SIZE]; /* from the Esc on, as much as fits */
    int32_t length;
} Sequence;

/* `introducer` is the '[' or 'O' after the Esc. */
Sequence sequence_begin(char introducer);

/* Whether the byte, or curses key number, can come next. */
bool sequence_accepts(const Sequence *sequence, int number);

/* Returns whether that byte was the last. */
bool sequence_add(Sequence *sequence, char byte);

/* The click, the move or the turn of the wheel that a whole sequence reports; otherwise CODE_NONE.
 */
Key sequence_mouse(const Sequence *sequence);

#endif
