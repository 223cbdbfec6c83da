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

typedef struct {
    const Bitmap *lines;
    bool across;     /* east or west */
    int32_t step;    /* from one line to the next: 1 or -1 */
    int32_t line;    /* where the rays are */
    int32_t last;    /* the farthest line that they may reach */
    int32_t base;    /* the lane of bit 0 */
    uint64_t rays;   /* those that are still going */
    uint64_t ahead;  /* the floor on the next line */
    uint64_t passed; /* the floor on the lines so far */
} Beam;

static inline bool is_across(Direction facing) {
    return facing == EAST || facing == WEST;
}

static inline Point point_on(bool across, int32_t line, int32_t lane) {
    return across ? (Point){line, lane} : (Point){lane, line};
}

static inline uint64_t either_side(uint64_t bits) {
    return bits << 1 | bits >> 1;
}

static inline uint64_t both_sides(uint64_t bits) {
    return bits << 1 & bits >> 1;
}

/* Rays in `count` lanes from `lane`, which may cover `reach` lines, counting the first. */
static inline Beam beam_new(const Generator *generator, bool across, int32_t step, int32_t line,
                            int32_t lane, int32_t count, int32_t reach) {
    const Bitmap *lines = across ? &generator->columns : &generator->floor;
    return (Beam){.lines = lines,
                  .across = across,
                  .step = step,
                  .line = line,
                  .last = clamp32(line + step * (reach - 1), 1, lines->size.height - 2),
                  .base = lane - BEAM_MARGIN,
                  .rays = bits_below(count) << BEAM_MARGIN};
}

static inline uint64_t beam_floor(const Beam *beam, int32_t line) {
    return bitmap_window(beam->lines, beam->base, line);
}

static inline Point beam_point(const Beam *beam, int32_t line, int32_t bit) {
    return point_on(beam->across, line, beam->base + bit);
}

/* Moves on until some rays stop. Takes them out of the beam, and returns them. */
static inline uint64_t beam_advance(Beam *beam) {
    const uint64_t width = beam->rays | either_side(beam->rays);
    uint64_t ahead = beam_floor(beam, beam->line + beam->step);
    while (!(ahead & width) && beam->line != beam->last) {
        beam->passed |= ahead;
        beam->line += beam->step;
        ahead = beam_floor(beam, beam->line + beam->step);
    }
    const uint64_t stopped =
        beam->line == beam->last ? beam->rays : beam->rays & (ahead | either_side(ahead));
    beam->ahead = ahead;
    beam->rays &= ~stopped;
    return stopped;
}

#endif
