/* Accounts for the places where two rays cross, but no candidate passes. */
#include "draw.h"

#include <stdlib.h>

/* The nearest ray along one axis that passes through a cell. */
typedef struct {
    int32_t steps; /* from its run; 0 if there is none */
    int32_t reach; /* of its round */
} Passing;

static void note_ray(const Trace *trace, int32_t index, Passing (*grid)[2]) {
    const RdRay ray = trace->rays.items[index];
    for (int32_t steps = 1; !ray.is_branch && steps < ray.length; steps++) {
        const int32_t cell = grid_index(trace->exported.level->size, along_ray(ray, steps));
        Passing *passing = &grid[cell][ray.facing.y != 0];
        if (passing->steps == 0 || steps <= passing->steps)
            *passing = (Passing){steps, trace->reaches.items[index]};
    }
}

Crossings draw_crossings(const Drawing *drawing) {
    const Trace *trace = drawing->trace;
    const int32_t area = size_area(drawing->level->size);
    Passing(*grid)[2] = memory_new(area, sizeof *grid);
    for (int32_t i = 0; i < trace->rays.count; i++)
        note_ray(trace, i, grid);
    Crossings crossings = {0};
    for (int32_t cell = 0; cell < area; cell++) {
        const Passing *rays = grid[cell];
        if (!rays[0].steps || !rays[1].steps || drawing->map->cells[cell].glyph.ascii != ' ')
            continue;
        const bool too_far =
            rays[0].steps + rays[1].steps + 1 > max32(rays[0].reach, rays[1].reach);
        drawing->map->cells[cell] = (Cell){too_far ? GLYPH_CROSS : GLYPH_PLAIN('~'), INK_QUIET};
        crossings.too_far += too_far;
        crossings.passed_over += !too_far;
    }
    free(grid);
    return crossings;
}
