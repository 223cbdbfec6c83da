/* The event loop of the screens that are watched, not played: explain, replay and bot --watch. */
#ifndef CLI_WATCH_LOOP_H
#define CLI_WATCH_LOOP_H

#include "term/terminal.h"

typedef struct {
    void (*draw)(void *subject, Size window, Canvas *canvas);
    int32_t (*delay)(const void *subject); /* milliseconds until a tick, or WAIT_FOREVER */
    void (*tick)(void *subject);
    bool (*press)(void *subject, Key key); /* false if the key ends the loop */
} WatchLoop;

/* Returns true if a key ended it, and false if a signal did. */
bool watch_loop_run(const WatchLoop *loop, void *subject, Terminal *terminal);

#endif
