/* The rays that leave the runs of wall. */
#include "draw.h"

#include <stdio.h>

static bool hits_another_room(const Drawing *drawing, RdRay ray) {
    return ray.end == RD_RAY_HIT &&
           rd_room_at(drawing->level, along_ray(ray, ray.length)) != ray.room;
}

/* A ray is a line. A branch is dotted, and gives way to whatever is drawn already. */
static void draw_ray(const Drawing *drawing, RdRay ray) {
    const Ink ink = room_ink(drawing, ray.room);
    const uint32_t arms =
        1U << direction_of(ray.facing) | 1U << direction_opposite(direction_of(ray.facing));
    for (int32_t i = 1; i < ray.length; i++) {
        const Point at = along_ray(ray, i);
        const int32_t cell = grid_index(drawing->level->size, at);
        if (drawing->trace->tiles[cell] != RD_TILE_ROCK)
            continue;
        if (!ray.is_branch)
            draw_arms(drawing, at, arms, ink);
        else if (drawing->map->cells[cell].glyph.ascii == ' ')
            canvas_put(drawing->map, at, GLYPH_PLAIN(':'), ink);
    }
    if (hits_another_room(drawing, ray))
        canvas_put(drawing->map, along_ray(ray, ray.length - 1), GLYPH_PLAIN('*'), ink);
}

static void draw_rays(const Drawing *drawing) {
    int32_t rays = 0, latest = 0, hits = 0;
    add_legend(drawing, GLYPH_LINE, room_ink(drawing, 0), "ray");
    add_legend(drawing, GLYPH_PLAIN(':'), room_ink(drawing, 0), "branch of a ray");
    add_legend(drawing, GLYPH_PLAIN('*'), room_ink(drawing, 0), "hit on another room");
    draw_rooms(drawing);
    draw_drawn(drawing, true);
    for (int32_t i = 0; i < drawing->trace->rays.count; i++) {
        const RdRay ray = drawing->trace->rays.items[i];
        if (ray.room < drawing->done) {
            draw_ray(drawing, ray);
            rays += !ray.is_branch;
            latest += !ray.is_branch && ray.room == drawing->done - 1;

            hits += hits_another_room(drawing, ray);
        }
    }
    const Trace *trace = drawing->trace;
    char reach[sizeof "2147483647 to 2147483647"];
    snprintf(reach, sizeof reach, trace->rounds > 1 ? "%d to %d" : "%d", trace->first_reach,
             trace->longest_reach);
    set_counts(drawing, "%s, %s, reach %s", amount_of(rays, "ray").text,
               amount_of(hits, "hit").text, reach);
    if (drawing->is_single) {
        drawing->slide->focus = drawing->level->rooms[drawing->done - 1].centre;
        set_caption(drawing, "Room %s casts %s.", room_label(drawing->done - 1).text,
                    amount_of(latest, "ray").text);
    } else if (trace->rounds == 0) {
        set_caption(drawing, "No rays are needed, as no room is apart from the rest.");
    } else {
        set_caption(drawing, "Rays go straight out from the runs, looking for other rooms. Some "
                             "send branches sideways, to find rooms that lie round a corner.");
    }
}

const StageInfo RAYS_STAGE = {
    .name = "Rays",
    .count = count_rooms,
    .draw = draw_rays,
    .sums_up = true,
    .step_time = 2 * TIME_TO_SEE,
    .about = "A ray stops at a wall, or after as many cells as its reach. The first round of rays "
             "is short. If digging leaves some rooms apart, those rooms cast again, twice as far. "
             "All the rounds are shown together. To save work, the first round casts no rays "
             "upwards, since the room above would find the same corridors."};
