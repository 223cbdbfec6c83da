/* The key loop of all that is watched and not played: a generator, a replay or a bot. */
#ifndef CLI_SHOW_H
#define CLI_SHOW_H

#include "term/terminal.h"

typedef struct {
    void (*draw)(void *subject, Size window, Canvas *canvas);
    int32_t (*delay)(const void *subject); /* milliseconds until a tick, or WAIT_FOREVER */
    void (*tick)(void *subject);
    bool (*press)(void *subject, Key key); /* false if the key ends the show */
} Show;

/* Returns true if a key ended it, and false if a signal did. */
bool show_run(const Show *show, void *subject, Terminal *terminal);

#endif
