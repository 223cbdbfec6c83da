/* The controls of a replay: which frame is shown, what keys do, and the bar under the picture. */
#ifndef UI_REPLAY_H
#define UI_REPLAY_H

#include "base/canvas.h"
#include "base/moment.h"
#include "ui/key.h"

typedef struct {
    const Moment *moments; /* at least one; they must outlive the replay */
    int32_t length;
    int32_t at; /* the frame to show */
    int32_t speed;
    bool paused, rewinding, helping, bar_hidden;
    Key digit;  /* the last key, if it was a digit that may start a longer number */
    Rect track; /* where the progress bar was last drawn */
} Replay;

Replay replay_start(const Moment *moments, int32_t length);

/* Returns false if the key ends the replay. */
bool replay_press(Replay *replay, Key key);

enum { REPLAY_STILL = -1 };

/* Milliseconds until replay_tick is due, or REPLAY_STILL. */
int32_t replay_delay(const Replay *replay);
void replay_tick(Replay *replay);

/* "1/2x", "4x"... */
const char *replay_speed_name(const Replay *replay);

/* Resets the canvas to the window's size, which may be smaller than the frame's. */
void replay_draw(Replay *replay, const Canvas *frame, Size window, Canvas *canvas);

#endif
