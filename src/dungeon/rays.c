/* Casts a beam of rays from each run, and notes the corridors that they show.
 *
 * A ray that ends on another room's run is a straight candidate. A ray that crosses one from
 * another room is an L-shaped candidate. To find those without comparing rays in pairs, the other
 * room's rays are traced backwards: a second beam is cast sideways from each edge of the first.
 *
 *     #####
 *     #...#>>>>>>>>>>>>        the beam from A's east wall,
 *     #.A.#>>>>>>>>>>>>
 *     #...#>>>>>>>>>>>>
 *     #####vvvvvvvvvvvv        and the beam from its lower edge, which hits B's north wall
 *             #######
 *             #..B..#
 */
#include "beam.h"

/* The run that is being cast. */
typedef struct {
    Generator *generator;
    Round round;
    Heading heading;
    const Wall *wall;
} Source;

/* Lanes to choose from, and how many wishes none of them meets. */
typedef struct {
    uint64_t lanes;
    int32_t flaws;
} Choice;

/* Narrows the choice to the good lanes, if it has any. */
static Choice prefer(Choice choice, uint64_t good) {
    const bool none = !(choice.lanes & good);
    return (Choice){choice.lanes & (good | -(uint64_t)none), choice.flaws + none};
}

/* The lanes that have run along the side of a wall. */
static uint64_t hugging(const Beam *beam) {
    return beam->passed << 2 | beam->passed >> 2;
}

/* Of the lanes that hit one run, those off its corners that have not hugged a wall on the way. */
static Choice prefer_tidy(Choice choice, const Beam *beam) {
    return prefer(prefer(choice, both_sides(beam->ahead)), ~hugging(beam));
}

static int32_t random_lane(uint64_t lanes, Rng *rng) {
    const int32_t from = rng_between(rng, bits_lowest(lanes), bits_highest(lanes));
    return from + bits_lowest(lanes >> from);
}

static int32_t outermost_lane(uint64_t lanes, int32_t side) {
    return side < 0 ? bits_lowest(lanes) : bits_highest(lanes);
}

/* The corridor goes from `door` to `bend`, and on in one lane of a beam to where that stopped.
 * Until name_far_rooms, the room at its far end is known only by a slot. */
static void add_candidate(const Source *source, Point door, Point bend, const Beam *beam,
                          int32_t bit, int32_t flaws) {
    Generator *generator = source->generator;
    const Point end = beam_point(beam, beam->line, bit);
    const int32_t slot = slot_at(generator, beam_beyond(beam, bit));
    const int32_t length = point_manhattan(door, end) + 1;
    const int32_t cost = length * FLAW_STEPS + min32(flaws, FLAW_STEPS - 1);
    LIST_PUSH(generator->candidates,
              (Candidate){
                  {source->wall->room, slot}, NONE, cost, cell16(door), cell16(bend), cell16(end)});
    /* Taking it back is cheaper than a branch that cannot be foreseen. */
    generator->candidates.count -= length > source->round.reach;
}

/* Adds one candidate for each run that the stopped rays have hit. */
static void add_straight(const Source *source, const Beam *beam, uint64_t stopped,
                         uint64_t off_corner) {
    for (uint64_t doors = beam_doorways(beam, stopped, source->round); doors;
         doors ^= first_group(doors)) {
        const Choice choice =
            prefer_tidy(prefer((Choice){first_group(doors), 0}, off_corner), beam);
        const int32_t bit = random_lane(choice.lanes, &source->generator->rng);
        const Point door = beam_point(beam, source->wall->line, bit);
        add_candidate(source, door, door, beam, bit, choice.flaws);
    }
}

/* The stretch of one ray in which a corridor may bend: from `near` cells out, to before `far`. */
typedef struct {
    int32_t lane;
    int32_t near, far;
    int32_t flaws;
} Leg;

/* Adds one candidate for each run that a sideways beam hits, bending as early as is tidy. */
static void add_bent(const Source *source, Leg leg, Beam beam) {
    const Point door = heading_point(source->heading, source->wall->line, leg.lane);
    while (beam.rays) {
        const uint64_t stopped = beam_advance(&beam);
        for (uint64_t doors = beam_doorways(&beam, stopped, source->round); doors;
             doors ^= first_group(doors)) {
            const Choice choice = prefer_tidy((Choice){first_group(doors), leg.flaws}, &beam);
            const int32_t bit = outermost_lane(choice.lanes, -source->heading.step);
            add_candidate(source, door, beam_point(&beam, leg.lane, bit), &beam, bit, choice.flaws);
        }
    }
}

/* The lines that the leg crosses are the lanes of the sideways beams. */
static void cast_sideways(const Source *source, Leg leg, int32_t side) {
    const Heading aside = heading_along(source->generator, !source->heading.across, side);
    for (int32_t near = leg.near; near < leg.far; near += BEAM_LANES) {
        const int32_t count = min32(leg.far - near, BEAM_LANES);
        const int32_t first =
            source->wall->line + (source->heading.step > 0 ? near : 1 - near - count);
        add_bent(source, leg, beam_new(aside, leg.lane, first, count, source->round.reach - near));
    }
}

/* The shortest bend to one side leaves from the outermost ray, and once that has stopped, from the
 * next. `near` is how far out that side has been searched; returns the same for the next time. */
static int32_t search_side(const Source *source, const Beam *beam, Choice going, int32_t side,
                           int32_t near) {
    const int32_t bit = outermost_lane(going.lanes, side);
    if (beam->rays >> bit & 1)
        return near;
    const int32_t far = abs32(beam->line - source->wall->line);
    const int32_t flaws = going.flaws + (int32_t)(hugging(beam) >> bit & 1);
    cast_sideways(source, (Leg){beam->base + bit, near, far, flaws}, side);
    return max32(near, far);
}

static void cast(const Source *source, Beam beam, bool straight, bool bent) {
    enum { FLAWS_OF_A_BEND = 1 };
    const uint64_t off_corner = both_sides(beam_floor(&beam, -1));
    int32_t searched[2] = {1, 1};
    while (beam.rays) {
        const Choice going = prefer((Choice){beam.rays, FLAWS_OF_A_BEND}, off_corner);
        const uint64_t stopped = beam_advance(&beam);
        if (straight)
            add_straight(source, &beam, stopped, off_corner);
        if (!source->round.bends && stopped & beam.ahead)
            return;
        if (bent) {
            searched[0] = search_side(source, &beam, going, -1, searched[0]);
            searched[1] = search_side(source, &beam, going, 1, searched[1]);
        }
    }
}

static void cast_from_walls(Generator *generator, Round round, Direction facing) {
    const Heading heading = heading_of(generator, facing);
    /* When every room casts, each corridor would be found from both its ends. One will do. */
    const bool straight = !round.every_room || heading.step > 0;
    const bool bent = round.bends && (!round.every_room || heading.across);
    if (!straight && !bent)
        return;
    const Walls walls = generator->walls[facing];
    for (const Wall *wall = walls.items; wall < walls.items + walls.count; wall++) {
        if (!wall_casts(generator, heading, wall, round))
            continue;
        for (int32_t offset = 0; offset < wall->length; offset += BEAM_LANES)
            cast(&(Source){generator, round, heading, wall},
                 beam_from_wall(heading, wall, offset, round), straight, bent);
    }
}

/* Drops the candidates that lead back to their own room. On a large map each look-up waits for
 * memory, and in a loop of their own the waits overlap. */
static void name_far_rooms(Generator *generator) {
    Candidate *const candidates = generator->candidates.items;
    int32_t kept = 0;
    for (int32_t i = 0; i < generator->candidates.count; i++) {
        const int32_t room = generator->span_rooms.items[candidates[i].rooms[1]];
        if (room == candidates[i].rooms[0])
            continue;
        if (kept != i)
            candidates[kept] = candidates[i];
        candidates[kept++].rooms[1] = room;
    }
    generator->candidates.count = kept;
}

/* Flattening gives each direction code of its own, in which the heading is a constant. */
__attribute__((flatten)) void cast_rays(Generator *generator, Round round) {
    generator->candidates.count = 0;
    generator->reach = round.reach;
    cast_from_walls(generator, round, NORTH);
    cast_from_walls(generator, round, EAST);
    cast_from_walls(generator, round, SOUTH);
    cast_from_walls(generator, round, WEST);
    name_far_rooms(generator);
    report_rays(generator, round);
}
