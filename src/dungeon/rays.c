/* Casts a beam of rays from each run, and notes the corridors that they show.
 *
 * A ray that ends on another room's run is a straight candidate. A ray that crosses one from
 * another room is an L-shaped candidate. To find those without comparing rays in pairs, the other
 * room's rays are traced backwards: a second beam is cast sideways from each edge of the first. */
#include "beam.h"

typedef struct {
    Generator *generator;
    Heading heading;
    int32_t reach;
    bool short_runs, straight, bends;
} Caster;

/* The beam of one run, or of a part of a long one. */
typedef struct {
    Beam beam;
    int32_t room;
    int32_t door_line;
    uint64_t off_corner; /* the lanes in which a door has floor behind it on both sides */
} Source;

static inline Source source_of(const Caster *caster, const Wall *wall, int32_t offset) {
    Beam beam = beam_new(caster->heading, wall->line, wall->lane + offset,
                         min32(wall->length - offset, BEAM_LANES), caster->reach);
    const uint64_t behind = beam_floor(&beam, -1);
    beam.rays &= door_lanes(beam_floor(&beam, 0), behind, caster->short_runs);
    return (Source){beam, wall->room, wall->line, both_sides(behind)};
}

/* The rays that have just stopped where a door could go. */
static inline uint64_t doorways(const Caster *caster, const Beam *beam, uint64_t stopped) {
    return stopped & door_lanes(beam_floor(beam, 0), beam->ahead, caster->short_runs);
}

static inline int32_t room_ahead(const Caster *caster, const Beam *beam, int32_t bit) {
    return room_at(caster->generator, beam_point(beam, beam->line + beam->heading.step, bit));
}

/* Lanes to choose from, and how many wishes none of them meets. */
typedef struct {
    uint64_t lanes;
    int32_t flaws;
} Choice;

static inline Choice prefer(Choice choice, uint64_t good) {
    const bool none = !(choice.lanes & good);
    return (Choice){choice.lanes & (good | -(uint64_t)none), choice.flaws + none};
}

/* The lanes that have run along the side of a wall. */
static inline uint64_t hugging(const Beam *beam) {
    return beam->passed << 2 | beam->passed >> 2;
}

/* Of the lanes that hit one run, those off its corners that have not hugged a wall on the way. */
static inline Choice prefer_tidy(Choice choice, const Beam *beam) {
    choice = prefer(choice, both_sides(beam->ahead));
    return prefer(choice, ~hugging(beam));
}

static inline int32_t random_lane(uint64_t lanes, Rng *rng) {
    const int32_t from = rng_between(rng, bits_lowest(lanes), bits_highest(lanes));
    return from + bits_lowest(lanes >> from);
}

static inline int32_t outermost_lane(uint64_t lanes, int32_t side) {
    return side < 0 ? bits_lowest(lanes) : bits_highest(lanes);
}

/* The corridor goes from `from` to `bend`, and on in one lane of a beam to where that stopped. */
static inline void add_candidate(const Caster *caster, int32_t room, Point from, Point bend,
                                 const Beam *beam, int32_t bit, int32_t flaws) {
    Generator *generator = caster->generator;
    const Point to = beam_point(beam, beam->line, bit);
    const int32_t other = room_ahead(caster, beam, bit);
    const int32_t length = point_manhattan(from, to) + 1;
    const int32_t cost = length * FLAW_STEPS + min32(flaws, FLAW_STEPS - 1);
    LIST_PUSH(generator->candidates,
              (Candidate){{room, other}, NONE, cost, cell16(from), cell16(bend), cell16(to)});
    generator->candidates.count -= (other == room) | (length > caster->reach);
}

/* One candidate for each run that the stopped rays have hit. */
static inline void add_straight(const Caster *caster, const Source *source, uint64_t stopped) {
    const Beam *beam = &source->beam;
    for (uint64_t doors = doorways(caster, beam, stopped); doors; doors ^= first_group(doors)) {
        const Choice choice =
            prefer_tidy(prefer((Choice){first_group(doors), 0}, source->off_corner), beam);
        const int32_t bit = random_lane(choice.lanes, &caster->generator->rng);
        const Point from = beam_point(beam, source->door_line, bit);
        add_candidate(caster, source->room, from, from, beam, bit, choice.flaws);
    }
}

/* A stretch of one ray, in lines counted from its door. */
typedef struct {
    int32_t room;
    Point door;
    int32_t door_line, lane;
    int32_t flaws;
    int32_t near, far; /* `far` is the first that is left out */
} Leg;

/* Casts sideways from the cells of a leg, and adds a candidate for each run that is hit. */
static void add_bent(const Caster *caster, const Leg *leg, int32_t side) {
    const int32_t step = caster->heading.step;
    const Heading aside = heading_along(caster->generator, !caster->heading.across, side);
    for (int32_t near = leg->near; near < leg->far; near += BEAM_LANES) {
        const int32_t count = min32(leg->far - near, BEAM_LANES);
        const int32_t first = leg->door_line + (step > 0 ? near : 1 - near - count);
        Beam beam = beam_new(aside, leg->lane, first, count, caster->reach - near);
        while (beam.rays) {
            const uint64_t stopped = beam_advance(&beam);
            for (uint64_t doors = doorways(caster, &beam, stopped); doors;
                 doors ^= first_group(doors)) {
                const Choice choice = prefer_tidy((Choice){first_group(doors), leg->flaws}, &beam);
                const int32_t bit = outermost_lane(choice.lanes, -step);
                add_candidate(caster, leg->room, leg->door, beam_point(&beam, leg->lane, bit),
                              &beam, bit, choice.flaws);
            }
        }
    }
}

static inline void cast(const Caster *caster, Source source) {
    Beam *beam = &source.beam;
    int32_t looked[2] = {1, 1};
    while (beam->rays) {
        const Choice going = prefer((Choice){beam->rays, 1}, source.off_corner);
        const uint64_t stopped = beam_advance(beam);
        if (caster->straight)
            add_straight(caster, &source, stopped);
        /* The shortest bend to a side leaves from the outermost ray; when that stops, the next. */
        if (!caster->bends)
            return;
#pragma GCC unroll 2
        for (int32_t i = 0; i < 2; i++) {
            const int32_t side = 2 * i - 1;
            const int32_t bit = outermost_lane(going.lanes, side);
            if (!(stopped >> bit & 1))
                continue;
            const Leg leg = {source.room,
                             beam_point(beam, source.door_line, bit),
                             source.door_line,
                             beam->base + bit,
                             going.flaws + (int32_t)(hugging(beam) >> bit & 1),
                             looked[i],
                             abs32(beam->line - source.door_line)};
            add_bent(caster, &leg, side);
            looked[i] = max32(leg.near, leg.far);
        }
    }
}

__attribute__((noinline)) static void
report_rays(Generator *generator, Round round, Direction facing, const Wall *wall, int32_t offset) {
    const Caster *caster = &(Caster){generator, heading_of(generator, facing), round.reach,
                                     .short_runs = round.pass == PASS_SHORT_RUNS};
    Source source = source_of(caster, wall, offset);
    Beam *beam = &source.beam;
    while (beam->rays) {
        const uint64_t stopped = beam_advance(beam);
        for (uint64_t rays = stopped; rays; rays &= rays - 1) {
            const int32_t bit = bits_lowest(rays);
            Ray ray = {source.room, beam_point(beam, source.door_line, bit), facing,
                       abs32(beam->line - source.door_line) + 1, RAY_SPENT};
            if ((beam->ahead | either_side(beam->ahead)) >> bit & 1)
                ray.end = RAY_BLOCKED;
            if (doorways(caster, beam, stopped) >> bit & 1 &&
                room_ahead(caster, beam, bit) != source.room)
                ray.end = RAY_HIT;
            OBSERVE(caster->generator, ray, &ray);
        }
    }
}

/* The border can hold no corridor, so a ray needs two more lines to be of any use. */
static bool faces_edge(Heading heading, const Wall *wall) {
    const int32_t beyond = wall->line + 2 * heading.step;
    return beyond < 0 || beyond >= heading.lines->size.height;
}

void report_runs(Generator *generator) {
    for (Direction facing = NORTH; facing <= WEST; facing++) {
        const Caster caster = {generator, heading_of(generator, facing), .reach = 1};
        const Walls *walls = &generator->walls[facing];
        for (const Wall *wall = walls->items; wall < walls->items + walls->count; wall++) {
            const RunFate fate = faces_edge(caster.heading, wall)        ? RUN_FACES_EDGE
                                 : source_of(&caster, wall, 0).beam.rays ? RUN_KEPT
                                                                         : RUN_TOO_SHORT;
            const Point start = heading_point(caster.heading, wall->line, wall->lane);
            OBSERVE(generator, run, &(Run){wall->room, start, wall->length, facing, fate});
        }
    }
}

static void cast_from_walls(Generator *generator, Round round, Direction facing) {
    const Heading heading = heading_of(generator, facing);
    /* When every room casts, each corridor would be found from both ends. One will do. */
    const Caster caster = {generator,
                           heading,
                           round.reach,
                           .short_runs = round.pass == PASS_SHORT_RUNS,
                           .straight = !round.every_room || heading.step > 0,
                           .bends = round.bends && (!round.every_room || heading.across)};
    if (!caster.straight && !caster.bends && !OBSERVED(generator, ray))
        return;
    const Walls *walls = &generator->walls[facing];
    for (const Wall *wall = walls->items; wall < walls->items + walls->count; wall++) {
        if (!(round.every_room || generator->nodes.items[wall->room].cut_off) ||
            faces_edge(heading, wall))
            continue;
        for (int32_t offset = 0; offset < wall->length; offset += BEAM_LANES) {
            if (OBSERVED(generator, ray))
                report_rays(generator, round, facing, wall, offset);
            cast(&caster, source_of(&caster, wall, offset));
        }
    }
}

/* Flattening gives each direction code of its own, in which the heading is a constant. */
__attribute__((flatten)) void cast_rays(Generator *generator, Round round) {
    generator->candidates.count = 0;
    generator->reach = round.reach;
    cast_from_walls(generator, round, NORTH);
    cast_from_walls(generator, round, EAST);
    cast_from_walls(generator, round, SOUTH);
    cast_from_walls(generator, round, WEST);
}
