/* Where the parts of the play screen lie, in a window of any size. */
#ifndef UI_SCREEN_LAYOUT_H
#define UI_SCREEN_LAYOUT_H

#include "game/view.h"

/* A part that the window has no room for has no area. None of them holds the lines between them. */
typedef struct {
    Rect banner; /* above `whole`, so that nothing covers it */
    Rect whole, status, map, messages, footer;
    Rect sidebar;      /* right of the map */
    Rect left_sidebar; /* in a very wide window, it takes over what the player has */
    Rect room_line;    /* the line under the map, which names the room */
    Rect card;         /* under that */
    bool framed;       /* a line runs round all that is between the status and the footer */
} Regions;

Regions lay_out_window(Size window, const View *view, int32_t banner_rows);

#endif
