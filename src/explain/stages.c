#include "draw.h"

#include <stdio.h>

static const StageInfo *const STAGES[STAGE_COUNT] = {
    [STAGE_LAYOUT] = &LAYOUT_STAGE,
    [STAGE_LABELS] = &LABELS_STAGE,
    [STAGE_RUNS] = &RUNS_STAGE,
    [STAGE_RAYS] = &RAYS_STAGE,
    [STAGE_CANDIDATES] = &CANDIDATES_STAGE,
    [STAGE_CORRIDORS] = &CORRIDORS_STAGE,
    [STAGE_LOOPS] = &LOOPS_STAGE,
    [STAGE_FINISHED] = &FINISHED_STAGE,
};

int32_t stage_last_step(const Trace *trace, Stage stage) {
    return STAGES[stage]->last_step(trace);
}

void slide_make(const Trace *trace, Stage stage, int32_t step, Palette palette, Slide *slide) {
    const RdLevel *level = trace->exported.level;
    slide->edges = 0;
    canvas_reset(&slide->map, level->size);
    snprintf(slide->heading, sizeof slide->heading, "%d/%d %s", stage + 1, STAGE_COUNT,
             STAGES[stage]->name);
    STAGES[stage]->draw(&(Drawing){trace, level, palette, step, slide, &slide->map});
}
