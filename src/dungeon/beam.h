/* A beam is up to 60 rays side by side, cast together as the bits of one word.
 *
 * It moves from line to line of a bitmap, and each ray keeps to its lane. For a beam going north or
 * south, the lines are the floor's rows; going east or west, they are the rows of its transpose.
 * A ray stops on the first cell with floor ahead of it, straight or diagonally: that is wall. */
#ifndef DUNGEON_BEAM_H
#define DUNGEON_BEAM_H

#include "stages.h"

/* The word also holds two lanes on either side, to see the floor that the rays pass. */
enum { BEAM_MARGIN = 2, BEAM_LANES = WORD_BITS - 2 * BEAM_MARGIN };

/* One of the four ways to go, in terms of lines and lanes. */
typedef struct {
    const Bitmap *lines;
    bool across;  /* east or west */
    int32_t step; /* from one line to the next: 1 or -1 */
} Heading;

typedef struct {
    Heading heading;
    int32_t line;    /* where the rays are */
    int32_t left;    /* how many more lines they may move */
    int32_t base;    /* the lane of bit 0 */
    uint64_t rays;   /* those that are still going */
    Window window;   /* on their line */
    uint64_t ahead;  /* the floor on the next line */
    uint64_t passed; /* the floor on all the lines so far */
} Beam;

static inline Heading heading_along(const Generator *generator, bool across, int32_t step) {
    return (Heading){across ? &generator->columns : &generator->floor, across, step};
}

static inline Heading heading_of(const Generator *generator, Direction facing) {
    return heading_along(generator, facing == EAST || facing == WEST,
                         facing == EAST || facing == SOUTH ? 1 : -1);
}

static inline Point heading_point(Heading heading, int32_t line, int32_t lane) {
    return heading.across ? (Point){line, lane} : (Point){lane, line};
}

static inline uint64_t either_side(uint64_t bits) {
    return bits << 1 | bits >> 1;
}

static inline uint64_t both_sides(uint64_t bits) {
    return bits << 1 & bits >> 1;
}

/* The floor this many lines ahead of the rays. */
static inline uint64_t beam_floor(const Beam *beam, int32_t lines) {
    return window_bits(beam->window, lines * beam->heading.step);
}

/* Rays in `count` lanes from `lane`, which may cover `reach` lines, counting the first. */
static inline Beam beam_new(Heading heading, int32_t line, int32_t lane, int32_t count,
                            int32_t reach) {
    const int32_t to_edge = heading.step > 0 ? heading.lines->size.height - 2 - line : line - 1;
    return (Beam){.heading = heading,
                  .line = line,
                  .left = min32(reach - 1, to_edge),
                  .base = lane - BEAM_MARGIN,
                  .rays = bits_below(count) << BEAM_MARGIN,
                  .window = window_at(heading.lines, lane - BEAM_MARGIN, line)};
}

static inline Point beam_point(const Beam *beam, int32_t line, int32_t bit) {
    return heading_point(beam->heading, line, beam->base + bit);
}

/* Moves on until some rays stop. Takes them out of the beam, and returns them. */
static inline uint64_t beam_advance(Beam *beam) {
    const uint64_t width = beam->rays | either_side(beam->rays);
    const int32_t step = beam->heading.step;
    const int32_t moved = window_slide(&beam->window, step, width, beam->left, &beam->passed);
    beam->line += moved * step;
    beam->left -= moved;
    beam->ahead = beam_floor(beam, 1);
    const uint64_t blocked = beam->ahead | either_side(beam->ahead);
    const uint64_t stopped = beam->rays & (blocked | -(uint64_t)(beam->left == 0));
    beam->rays ^= stopped;
    return stopped;
}

/* The lanes of a line that can take a door to the floor on the line beside it. Both flanks must be
 * wall; and a lane with no such neighbour is a short run, which only a fallback admits. */
static inline uint64_t door_lanes(uint64_t line, uint64_t beside, Round round) {
    const uint64_t lanes = beside & ~(line | either_side(line));
    return round.pass == PASS_SHORT_RUNS ? lanes : lanes & either_side(lanes);
}

/* The rays that have just stopped where a door could go. */
static inline uint64_t beam_doorways(const Beam *beam, uint64_t stopped, Round round) {
    return stopped & door_lanes(beam_floor(beam, 0), beam->ahead, round);
}

/* The floor cell behind one of those doors. */
static inline Point beam_beyond(const Beam *beam, int32_t bit) {
    return beam_point(beam, beam->line + beam->heading.step, bit);
}

/* The rays from a run, or from the part of a long one that starts `offset` cells along. */
static inline Beam beam_from_wall(Heading heading, const Wall *wall, int32_t offset, Round round) {
    Beam beam = beam_new(heading, wall->line, wall->lane + offset,
                         min32(wall->length - offset, BEAM_LANES), round.reach);
    beam.rays &= door_lanes(beam_floor(&beam, 0), beam_floor(&beam, -1), round);
    return beam;
}

/* The border can hold no corridor, so a ray needs two more lines to be of any use. */
static inline bool wall_faces_edge(Heading heading, const Wall *wall) {
    const int32_t beyond = wall->line + 2 * heading.step;
    return beyond < 0 || beyond >= heading.lines->size.height;
}

static inline bool wall_casts(const Generator *generator, Heading heading, const Wall *wall,
                              Round round) {
    return (round.every_room || generator->nodes.items[wall->room].cut_off) &&
           !wall_faces_edge(heading, wall);
}

#endif
