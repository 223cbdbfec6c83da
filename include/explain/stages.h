/* The making of a level, as eight pictures that each build up step by step. */
#ifndef EXPLAIN_STAGES_H
#define EXPLAIN_STAGES_H

#include "explain/trace.h"
#include "ui/palette.h"

typedef enum {
    STAGE_LAYOUT,
    STAGE_LABELS,
    STAGE_RUNS,
    STAGE_RAYS,
    STAGE_CANDIDATES,
    STAGE_CORRIDORS,
    STAGE_LOOPS,
    STAGE_FINISHED,
    STAGE_COUNT
} Stage;

/* A caption fits this many rows of this width. */
enum { CAPTION_ROWS = 2, CAPTION_WIDTH = 80 };

/* All zeros is an empty slide; release it with canvas_free(&slide.map). */
typedef struct {
    Canvas map;
    char heading[32]; /* "3/8 Wall runs" */
    char counts[80];
    const char *caption;
    int32_t edges; /* the room graph is shown for the level's first so many corridors */
    bool
        has_pen; /* set by a caller that will draw the edges as real lines, to have them left out */
} Slide;

/* A stage's steps run from 0 to this one, which shows all of its work. */
int32_t stage_last_step(const Trace *trace, Stage stage);

void slide_make(const Trace *trace, Stage stage, int32_t step, Palette palette, Slide *slide);

#endif
