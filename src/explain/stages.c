#include "draw.h"

#include <stdio.h>
#include <stdlib.h>

static const StageInfo *const STAGES[STAGE_COUNT] = {
    [STAGE_LAYOUT] = &LAYOUT_STAGE,
    [STAGE_LABELS] = &LABELS_STAGE,
    [STAGE_RUNS] = &RUNS_STAGE,
    [STAGE_RAYS] = &RAYS_STAGE,
    [STAGE_CANDIDATES] = &CANDIDATES_STAGE,
    [STAGE_GRAPH] = &GRAPH_STAGE,
    [STAGE_TREE] = &TREE_STAGE,
    [STAGE_DIGGING] = &DIGGING_STAGE,
    [STAGE_LOOPS] = &LOOPS_STAGE,
    [STAGE_FINISHED] = &FINISHED_STAGE,
};

int32_t stage_last_step(const Trace *trace, Stage stage) {
    const int32_t count = STAGES[stage]->count(trace);
    return count + (count > 0 && STAGES[stage]->sums_up);
}

int32_t stage_step_time(Stage stage) {
    return STAGES[stage]->step_time;
}

void slide_make(const Trace *trace, Stage stage, int32_t step, Palette palette, Slide *slide) {
    const StageInfo *info = STAGES[stage];
    const int32_t count = info->count(trace);
    const Drawing drawing = {.trace = trace,
                             .level = trace->exported.level,
                             .palette = palette,
                             .done = min32(step, count),
                             .is_single = info->sums_up && step > 0 && step <= count,
                             .slide = slide,
                             .map = &slide->map};
    canvas_reset(&slide->map, drawing.level->size);
    snprintf(slide->heading, sizeof slide->heading,
             drawing.is_single ? "%d/%d %s, step %d of %d" : "%d/%d %s", stage + 1, STAGE_COUNT,
             info->name, step, count);
    slide->about = info->about;
    slide->legend.count = 0;
    slide->focus = NOWHERE;
    info->draw(&drawing);
}

void slide_free(Slide *slide) {
    canvas_free(&slide->map);
    free(slide->legend.items);
    *slide = (Slide){0};
}
