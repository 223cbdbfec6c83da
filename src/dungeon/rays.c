/* Casts a beam of rays from each run, and notes the corridors that they show.
 *
 * A ray that ends on another room's run is a straight candidate. A ray that crosses one from
 * another room is an L-shaped candidate. To find those without comparing rays in pairs, the other
 * room's rays are traced backwards: a second beam is cast sideways from each edge of the first. */
#include "beam.h"

typedef struct {
    Generator *generator;
    Round round;
    int32_t room; /* whose run is being cast */
} Caster;

/* The beam of one run, or of a part of a long one. */
typedef struct {
    Beam beam;
    int32_t door_line;
    uint64_t off_corner; /* the lanes in which a door has floor behind it on both sides */
} Source;

/* The lanes of a beam that have just stopped where a door could go. */
static uint64_t doorways(const Caster *caster, const Beam *beam, uint64_t stopped) {
    const bool any_run = caster->round.pass == PASS_SHORT_RUNS;
    return stopped & beam->ahead & (any_run ? UINT64_MAX : either_side(beam->ahead));
}

static int32_t room_ahead(const Caster *caster, const Beam *beam, int32_t bit) {
    return room_at(caster->generator, beam_point(beam, beam->line + beam->step, bit));
}

/* The lanes that have run along the side of a wall. */
static uint64_t hugging(const Beam *beam) {
    return beam->passed << 2 | beam->passed >> 2;
}

/* Narrows the lanes to the good ones, if there are any; if not, counts a flaw. */
static uint64_t prefer(uint64_t lanes, uint64_t good, int32_t *flaws) {
    *flaws += !(lanes & good);
    return lanes & good ? lanes & good : lanes;
}

static int32_t random_lane(uint64_t lanes, Rng *rng) {
    const int32_t from = rng_between(rng, bits_lowest(lanes), bits_highest(lanes));
    return from + bits_lowest(lanes >> from);
}

static int32_t outermost_lane(uint64_t lanes, int32_t side) {
    return side < 0 ? bits_lowest(lanes) : bits_highest(lanes);
}

static void add_candidate(Caster *caster, int32_t other, Point from, Point bend, Point to,
                          int32_t flaws) {
    const int32_t length = point_manhattan(from, to) + 1;
    if (other == caster->room || length > caster->round.reach)
        return;
    const int32_t cost = length * FLAW_STEPS + min32(flaws, FLAW_STEPS - 1);
    LIST_PUSH(caster->generator->candidates,
              (Candidate){{caster->room, other}, from, bend, to, cost});
}

/* One candidate for each run that the stopped rays have hit. */
static void add_straight(Caster *caster, const Source *source, uint64_t stopped) {
    const Beam *beam = &source->beam;
    for (uint64_t doors = doorways(caster, beam, stopped); doors;) {
        uint64_t lanes = bits_first_group(doors);
        int32_t flaws = 0;
        doors ^= lanes;
        lanes = prefer(lanes, source->off_corner, &flaws);
        lanes = prefer(lanes, both_sides(beam->ahead), &flaws);
        lanes = prefer(lanes, ~hugging(beam), &flaws);
        const int32_t bit = random_lane(lanes, &caster->generator->rng);
        const Point to = beam_point(beam, beam->line, bit);
        add_candidate(caster, room_ahead(caster, beam, bit),
                      beam_point(beam, source->door_line, bit), to, to, flaws);
    }
}

/* Casts sideways from the cells of one ray, and adds a candidate for each run that is hit. */
static void add_bent(Caster *caster, const Source *source, int32_t bit, Beam sideways) {
    const Point from = beam_point(&source->beam, source->door_line, bit);
    const int32_t bend_line = sideways.line;
    while (sideways.rays) {
        const uint64_t stopped = beam_advance(&sideways);
        for (uint64_t doors = doorways(caster, &sideways, stopped); doors;) {
            uint64_t lanes = bits_first_group(doors);
            int32_t flaws = 1 + !(source->off_corner >> bit & 1);
            doors ^= lanes;
            lanes = prefer(lanes, both_sides(sideways.ahead), &flaws);
            lanes = prefer(lanes, ~hugging(&sideways), &flaws);
            const int32_t turn = outermost_lane(lanes, -source->beam.step);
            add_candidate(caster, room_ahead(caster, &sideways, turn), from,
                          beam_point(&sideways, bend_line, turn),
                          beam_point(&sideways, sideways.line, turn), flaws);
        }
    }
}

/* Looks to one side from the rock that a ray has crossed, from a line up to where it stopped. */
static void look_aside(Caster *caster, const Source *source, int32_t bit, int32_t side,
                       int32_t line) {
    const Beam *beam = &source->beam;
    for (int32_t left = (beam->line - line) * beam->step; left > 0; left -= BEAM_LANES) {
        const int32_t count = min32(left, BEAM_LANES);
        const int32_t first = beam->step > 0 ? line : line - count + 1;
        const int32_t reach = caster->round.reach - abs32(line - source->door_line);
        add_bent(caster, source, bit,
                 beam_new(caster->generator, !beam->across, side, beam->base + bit, first, count,
                          reach));
        line += count * beam->step;
    }
}

static void cast(Caster *caster, Source source, bool straight, bool bends) {
    Beam *beam = &source.beam;
    int32_t looked_to[2] = {beam->line + beam->step, beam->line + beam->step};
    while (beam->rays) {
        const uint64_t going = beam->rays;
        const uint64_t stopped = beam_advance(beam);
        if (straight)
            add_straight(caster, &source, stopped);
        /* The shortest bend to a side leaves from the outermost ray; when that stops, the next. */
        for (int32_t i = 0; bends && i < 2; i++) {
            const int32_t side = 2 * i - 1;
            const uint64_t best = going & source.off_corner ? going & source.off_corner : going;
            const int32_t bit = outermost_lane(best, side);
            if (stopped >> bit & 1 && (beam->line - looked_to[i]) * beam->step > 0) {
                look_aside(caster, &source, bit, side, looked_to[i]);
                looked_to[i] = beam->line;
            }
        }
    }
}

static void report_rays(const Caster *caster, Source source, Direction facing) {
    Beam *beam = &source.beam;
    while (beam->rays) {
        const uint64_t stopped = beam_advance(beam);
        for (uint64_t rays = stopped; rays; rays &= rays - 1) {
            const int32_t bit = bits_lowest(rays);
            Ray ray = {caster->room, beam_point(beam, source.door_line, bit), facing,
                       abs32(beam->line - source.door_line) + 1, RAY_SPENT};
            if ((beam->ahead | either_side(beam->ahead)) >> bit & 1)
                ray.end = RAY_BLOCKED;
            if (doorways(caster, beam, stopped) >> bit & 1 &&
                room_ahead(caster, beam, bit) != caster->room)
                ray.end = RAY_HIT;
            OBSERVE(caster->generator, ray, &ray);
        }
    }
}

static Source source_of(const Caster *caster, const Run *run, int32_t offset) {
    const bool across = is_across(run->facing);
    const int32_t step = run->facing == EAST || run->facing == SOUTH ? 1 : -1;
    const int32_t line = across ? run->start.x : run->start.y;
    const int32_t lane = (across ? run->start.y : run->start.x) + offset;
    Beam beam = beam_new(caster->generator, across, step, line, lane,
                         min32(run->length - offset, BEAM_LANES), caster->round.reach);
    /* A door needs wall on both flanks, which the end of a run in an inside corner lacks. */
    beam.rays &= ~either_side(beam_floor(&beam, line));
    return (Source){beam, line, both_sides(beam_floor(&beam, line - step))};
}

void cast_rays(Generator *generator, Round round) {
    generator->candidates.count = 0;
    for (int32_t i = 0; i < generator->runs.count; i++) {
        const Run *run = &generator->runs.items[i];
        if (!run_takes_part(generator, run, round))
            continue;
        Caster caster = {generator, round, run->room};
        /* When every room casts, each corridor would be found from both ends. One will do. */
        const bool straight = !round.every_room || run->facing == EAST || run->facing == SOUTH;
        const bool bends = round.bends && (!round.every_room || is_across(run->facing));
        for (int32_t offset = 0; offset < run->length; offset += BEAM_LANES) {
            if (OBSERVED(generator, ray))
                report_rays(&caster, source_of(&caster, run, offset), run->facing);
            if (straight || bends)
                cast(&caster, source_of(&caster, run, offset), straight, bends);
        }
    }
}
