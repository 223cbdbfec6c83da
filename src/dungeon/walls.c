/* Finds the runs of wall. Where a line of the floor differs from the line before, one of the two
 * is floor and the other is its wall; each unbroken stretch of such cells is a run. */
#include "beam.h"

static RunFate fate_of(int32_t length, int32_t line, int32_t step, int32_t lines) {
    /* The border can hold no corridor, so a ray needs two more lines to be of any use. */
    const int32_t beyond = line + 2 * step;
    if (beyond < 0 || beyond >= lines)
        return RUN_FACES_EDGE;
    return length < 2 ? RUN_TOO_SHORT : RUN_KEPT;
}

static void scan_lines(Generator *generator, const Bitmap *lines, bool across) {
    static const Direction facings[2][2] = {{SOUTH, NORTH}, {EAST, WEST}};
    bitmap_find_changes(lines, &generator->wall_edges);
    const int32_t *edges = generator->wall_edges.at.items;
    const int32_t count = generator->wall_edges.at.count / 2;
    LIST_RESERVE(generator->runs, generator->runs.count + count);
    Run *runs = generator->runs.items + generator->runs.count;
    for (int32_t i = 0; i < count; i++) {
        const Point at = bitmap_point(lines, edges[2 * i]);
        const int32_t length = edges[2 * i + 1] - edges[2 * i];
        const bool floor_begins = bitmap_has(lines, at.x, at.y);
        const int32_t line = at.y - floor_begins;
        const int32_t step = floor_begins ? -1 : 1;
        runs[i] = (Run){.room = room_at(generator, point_on(across, line - step, at.x)),
                        .start = point_on(across, line, at.x),
                        .length = length,
                        .facing = facings[across][floor_begins],
                        .fate = fate_of(length, line, step, lines->size.height)};
    }
    generator->runs.count += count;
}

void scan_walls(Generator *generator) {
    generator->runs.count = 0;
    bitmap_transpose(&generator->floor, &generator->columns);
    scan_lines(generator, &generator->floor, false);
    scan_lines(generator, &generator->columns, true);
    for (int32_t i = 0; OBSERVED(generator, run) && i < generator->runs.count; i++)
        OBSERVE(generator, run, &generator->runs.items[i]);
}
