/* The making of a level, as ten pictures that each build up step by step. */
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
    STAGE_GRAPH,
    STAGE_TREE,
    STAGE_DIGGING,
    STAGE_LOOPS,
    STAGE_FINISHED,
    STAGE_COUNT
} Stage;

/* A caption fits this many rows of this width. */
enum { CAPTION_ROWS = 2, CAPTION_WIDTH = 80 };

typedef struct {
    Cell symbol;
    const char *meaning;
} LegendEntry;

/* All zeros is an empty slide; release it with slide_free. */
typedef struct {
    Canvas map;
    char heading[64]; /* "3/10 Wall scan" */
    char counts[80];
    char caption[sizeof(Failure)];
    const char *about;        /* a paragraph on how the stage works */
    LIST(LegendEntry) legend; /* the most needed first */
    Point focus;              /* where this step happens, or NOWHERE */
} Slide;

/* A stage's steps run from 0 to this one, which shows all of its work. */
int32_t stage_last_step(const Trace *trace, Stage stage);

/* How long one of its steps takes to see or read, in milliseconds. */
int32_t stage_step_time(Stage stage);

void slide_make(const Trace *trace, Stage stage, int32_t step, Palette palette, Slide *slide);
void slide_free(Slide *slide);

#endif
