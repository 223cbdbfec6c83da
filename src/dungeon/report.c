/* Spells out for an observer what the stages keep as bits, or need not work out at all. */
#include "beam.h"
#include "dig.h"

static RunFate fate_of(Heading heading, const Wall *wall) {
    if (wall_faces_edge(heading, wall))
        return RUN_FACES_EDGE;
    const Beam beam = beam_from_wall(heading, wall, 0, (Round){PASS_RAYS, .reach = 1});
    return beam.rays ? RUN_KEPT : RUN_TOO_SHORT;
}

void report_runs(Generator *generator) {
    for (Direction facing = NORTH; OBSERVED(generator, run) && facing <= WEST; facing++) {
        const Heading heading = heading_of(generator, facing);
        const Walls *walls = &generator->walls[facing];
        for (const Wall *wall = walls->items; wall < walls->items + walls->count; wall++) {
            const Point start = heading_point(heading, wall->line, wall->lane);
            OBSERVE(generator, run,
                    &(WallRun){wall->room, start, wall->length, facing, fate_of(heading, wall)});
        }
    }
}

static void report_beam(Generator *generator, Round round, const Wall *wall, Direction facing,
                        Beam beam) {
    while (beam.rays) {
        const uint64_t stopped = beam_advance(&beam);
        const uint64_t doors = beam_doorways(&beam, stopped, round);
        for (uint64_t rays = stopped; rays; rays &= rays - 1) {
            const int32_t bit = bits_lowest(rays);
            Ray ray = {wall->room, beam_point(&beam, wall->line, bit), facing,
                       abs32(beam.line - wall->line) + 1, RAY_SPENT};
            if ((beam.ahead | either_side(beam.ahead)) >> bit & 1)
                ray.end = RAY_BLOCKED;
            if (doors >> bit & 1 && room_at(generator, beam_beyond(&beam, bit)) != wall->room)
                ray.end = RAY_HIT;
            OBSERVE(generator, ray, &ray);
        }
    }
}

/* Every ray is shown leaving its run, even those that cast_rays follows only from the far end. */
void report_rays(Generator *generator, Round round) {
    for (Direction facing = NORTH; OBSERVED(generator, ray) && facing <= WEST; facing++) {
        const Heading heading = heading_of(generator, facing);
        const Walls *walls = &generator->walls[facing];
        for (const Wall *wall = walls->items; wall < walls->items + walls->count; wall++)
            for (int32_t offset = 0;
                 offset < wall->length && wall_casts(generator, heading, wall, round);
                 offset += BEAM_LANES)
                report_beam(generator, round, wall, facing,
                            beam_from_wall(heading, wall, offset, round));
    }
}

void report_candidates(Generator *generator) {
    for (int32_t i = 0; OBSERVED(generator, candidate) && i < generator->queue.count; i++) {
        const Passage route = route_of(generator, queued(generator, i));
        OBSERVE(generator, candidate, &route);
    }
}
