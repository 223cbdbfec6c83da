/* What the stages draw with. Each symbol has its own character, so that no meaning rests on colour.
 */
#ifndef EXPLAIN_DRAW_H
#define EXPLAIN_DRAW_H

#include "base/text.h"
#include "explain/stages.h"

typedef struct {
    const Trace *trace;
    const RdLevel *level;
    Palette palette;
    int32_t step;
    Slide *slide;
    Canvas *map;
} Drawing;

typedef struct {
    const char *name;
    int32_t (*last_step)(const Trace *trace);
    void (*draw)(const Drawing *drawing);
} StageInfo;

extern const StageInfo LAYOUT_STAGE, LABELS_STAGE, RUNS_STAGE, RAYS_STAGE, CANDIDATES_STAGE,
    CORRIDORS_STAGE, LOOPS_STAGE, FINISHED_STAGE;

#define GLYPH_DOT ((Glyph){0x00B7, '.'})
#define GLYPH_WALL ((Glyph){0x2592, '#'})
#define GLYPH_CROSS ((Glyph){0x00D7, 'x'})

void set_counts(const Drawing *drawing, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* For the stages that go room by room. */
int32_t room_steps(const Trace *trace);

Ink room_ink(const Drawing *drawing, int32_t room);

/* The character that stands for a room: its number, or after 9 a letter. */
char room_label(int32_t room);

/* The walls, and the floors with their labels, before any digging. */
void draw_rooms(const Drawing *drawing);

/* Covers the floor of each room r with the label of room labels[r], unless that is negative. */
void draw_labels(const Drawing *drawing, const int32_t *labels);

/* Adds to whatever line is in the cell. `arms` has a bit, 1 << Direction, for each way it goes. */
void draw_arms(const Drawing *drawing, Point at, uint32_t arms, Ink ink);

/* From the middle of one cell to the middle of the one that is so many steps away. */
void draw_line(const Drawing *drawing, Point from, Direction direction, int32_t steps, Ink ink);

/* A line along the route, with `end` in place of each door. */
void draw_route(const Drawing *drawing, const TracedRoute *route, Glyph end, Ink ink);

/* The same glyph on each of the route's cells between its doors. */
void draw_trail(const Drawing *drawing, const TracedRoute *route, Glyph glyph, Ink ink);

/* The corridors that a plan draws, as commas; and those from its lone doors. */
void draw_drawn(const Drawing *drawing, bool with_dug);

static inline Point along_ray(RdRay ray, int32_t steps) {
    return (Point){ray.start.x + ray.facing.x * steps, ray.start.y + ray.facing.y * steps};
}

typedef struct {
    int32_t too_far, passed_over;
} Crossings;

/* Draws each crossing of two rays that is still blank. */
Crossings draw_crossings(const Drawing *drawing);

#endif
