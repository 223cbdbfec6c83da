/* The corridors that the rays have found, pair of rooms by pair of rooms. */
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

/* Accounts for the places where two rays cross, but no candidate passes. */
static void draw_crossings(const Drawing *drawing) {
    const Trace *trace = drawing->trace;
    const int32_t area = size_area(drawing->level->size);
    Passing(*grid)[2] = memory_new(area, sizeof *grid);
    for (int32_t i = 0; i < trace->rays.count; i++)
        note_ray(trace, i, grid);

    for (int32_t cell = 0; cell < area; cell++) {
        const Passing *rays = grid[cell];
        if (!rays[0].steps || !rays[1].steps || drawing->map->cells[cell].glyph.ascii != ' ')
            continue;
        const bool too_far =
            rays[0].steps + rays[1].steps + 1 > max32(rays[0].reach, rays[1].reach);
        drawing->map->cells[cell] = (Cell){too_far ? GLYPH_CROSS : GLYPH_PLAIN('~'), INK_QUIET};
    }
    free(grid);
}

/* The index after the last candidate of the pair that begins at `first`. */
static int32_t pair_end(const TracedRoutes *candidates, int32_t first) {
    int32_t end = first;
    while (end < candidates->count &&
           routes_share_pair(&candidates->items[first], &candidates->items[end]))
        end++;
    return end;
}

static int32_t count_pairs(const Trace *trace) {
    int32_t pairs = 0;
    for (int32_t first = 0; first < trace->candidates.count;
         first = pair_end(&trace->candidates, first))
        pairs++;
    return pairs;
}

static void draw_shortest(const Drawing *drawing, const TracedRoute *route) {
    draw_route(drawing, route, GLYPH_PLAIN('o'), room_ink(drawing, route->rooms[0]));
}

static void draw_one_pair(const Drawing *drawing) {
    const TracedRoutes *candidates = &drawing->trace->candidates;
    int32_t first = 0;
    for (int32_t pair = 1; pair < drawing->done; pair++)
        first = pair_end(candidates, first);
    const int32_t end = pair_end(candidates, first);
    const TracedRoute *shortest = &candidates->items[first];
    for (int32_t i = first; i < end; i++)
        draw_trail(drawing, &candidates->items[i], GLYPH_PLAIN(':'),
                   room_ink(drawing, shortest->rooms[0]));
    draw_shortest(drawing, shortest);
    drawing->slide->focus = *route_path(drawing, shortest);
    set_caption(drawing, "Rooms %s and %s have %s%s length %d.",
                room_label(shortest->rooms[0]).text, room_label(shortest->rooms[1]).text,
                amount_of(end - first, "candidate").text,
                end - first > 1 ? ". The shortest has" : ", of", shortest->length);
}

static void draw_all_pairs(const Drawing *drawing) {
    const TracedRoutes *candidates = &drawing->trace->candidates;
    for (int32_t i = 0; i < candidates->count; i++)
        draw_trail(drawing, &candidates->items[i], GLYPH_PLAIN(':'), INK_QUIET);
    for (int32_t first = 0; first < candidates->count; first = pair_end(candidates, first))
        draw_shortest(drawing, &candidates->items[first]);
    draw_crossings(drawing);
    add_legend(drawing, GLYPH_CROSS, INK_QUIET, "L too long");
    add_legend(drawing, GLYPH_PLAIN('~'), INK_QUIET, "L not tried");
}

static void draw_candidates(const Drawing *drawing) {
    add_legend(drawing, GLYPH_LINE, room_ink(drawing, 0), "a pair's shortest");
    add_legend(drawing, GLYPH_PLAIN(':'), INK_QUIET, "others");
    add_legend(drawing, GLYPH_PLAIN('o'), room_ink(drawing, 0), "door");
    draw_rooms(drawing);
    draw_drawn(drawing, true);
    set_counts(drawing, "%d for %s of rooms", drawing->trace->candidates.count,
               amount_of(count_pairs(drawing->trace), "pair").text);
    set_caption(drawing, "A candidate is a corridor that could be dug. A ray that hit a room gives "
                         "a straight one, and a branch that hit gives one in the shape of an L.");
    if (drawing->is_single)
        draw_one_pair(drawing);
    else if (drawing->done > 0)
        draw_all_pairs(drawing);
}

const StageInfo CANDIDATES_STAGE = {
    .name = "Candidates",
    .count = count_pairs,
    .draw = draw_candidates,
    .sums_up = true,
    .step_time = 2 * TIME_TO_SEE,
    .about = "Of the rays that hit one wall side by side, only the tidiest becomes a candidate. "
             "Wherever two rays cross, an L could turn its corner. Some of those would be longer "
             "than the reach, and others are never tried, since only a few rays branch."};
