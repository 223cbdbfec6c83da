#include "easel.h"

#include <stdio.h>

static const StageInfo *const STAGES[STAGE_COUNT] = {
    &LAYOUT_STAGE,     &LABELS_STAGE,    &RUNS_STAGE,  &RAYS_STAGE,
    &CANDIDATES_STAGE, &CORRIDORS_STAGE, &LOOPS_STAGE, &FINISHED_STAGE};

int32_t stage_last_step(const Trace *trace, Stage stage) {
    return STAGES[stage]->last_step(trace);
}

void slide_make(const Trace *trace, Stage stage, int32_t step, Palette palette, Slide *slide) {
    const Level *level = trace->specimen.level;
    canvas_reset(&slide->map, level->size);
    snprintf(slide->heading, sizeof slide->heading, "%d/%d %s", stage + 1, STAGE_COUNT,
             STAGES[stage]->name);
    STAGES[stage]->paint(&(Easel){trace, level, palette, step, slide, &slide->map});
}
