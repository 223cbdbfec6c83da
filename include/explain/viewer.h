/* Stepping through the stages by key. It draws into a canvas, and knows no terminal or clock. */
#ifndef EXPLAIN_VIEWER_H
#define EXPLAIN_VIEWER_H

#include "explain/stages.h"
#include "game/level_request.h"
#include "ui/key.h"

/* Set the first five fields and leave the rest zero; then call viewer_start. */
typedef struct {
    LevelRequest request;
    Seed seed;
    int32_t depth;
    bool bare;
    Palette palette;

    RdOptions options; /* of the level that is shown */
    Trace trace;
    Stage stage;
    int32_t step;
    bool stepping; /* the step was reached by stepping, and not by going to the stage */
    bool playing;
    bool helping;   /* the help is shown in place of the stage */
    bool follows;   /* the window moves to where each step happens, until the map is panned */
    Point corner;   /* of the part of the map that is in the window */
    Failure notice; /* why the last key could not be obeyed, if its text is not empty */
    Slide slide;
} Viewer;

/* Makes the level, and shows the end of its first stage. viewer_free must follow either way. */
bool viewer_start(Viewer *viewer, Failure *failure);
void viewer_free(Viewer *viewer);

/* The window may be as small as 1x1. */
void viewer_draw(Viewer *viewer, Size window, Canvas *canvas);

/* Returns false if the key quits. */
bool viewer_press(Viewer *viewer, Key key);

/* While it is playing, call viewer_tick after this many milliseconds with no key. */
int32_t viewer_delay(const Viewer *viewer);
void viewer_tick(Viewer *viewer);

#endif
