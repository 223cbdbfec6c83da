/* What the stages draw with. Each symbol has its own character, so no meaning rests on colour. */
#ifndef EXPLAIN_DRAW_H
#define EXPLAIN_DRAW_H

#include "base/lines.h"
#include "base/text.h"
#include "explain/stages.h"

typedef struct {
    const Trace *trace;
    const RdLevel *level;
    Palette palette;
    int32_t done;   /* how many of the stage's pieces of work to show */
    bool is_single; /* the last of them is to be picked out, and the caption is about it */
    Slide *slide;
    Canvas *map;
} Drawing;

/* In milliseconds. */
enum { TIME_TO_SWEEP = 40, TIME_TO_SEE = 400, TIME_TO_READ = 2000 };

typedef struct {
    const char *name;
    int32_t (*count)(const Trace *trace); /* its pieces of work, each of which is a step */
    void (*draw)(const Drawing *drawing);
    bool sums_up; /* each piece has its own caption, so one more step shows the whole */
    int32_t step_time;
    const char *about;
} StageInfo;

extern const StageInfo LAYOUT_STAGE, LABELS_STAGE, RUNS_STAGE, RAYS_STAGE, CANDIDATES_STAGE,
    GRAPH_STAGE, TREE_STAGE, DIGGING_STAGE, LOOPS_STAGE, FINISHED_STAGE;

#define GLYPH_DOT ((Glyph){0x00B7, '.'})
#define GLYPH_WALL ((Glyph){0x2592, '#'})
#define GLYPH_CROSS ((Glyph){0x00D7, 'x'})
#define GLYPH_DOOR GLYPH_PLAIN('+')
#define GLYPH_LINE line_glyph(LINE_SINGLE, ARMS_HORIZONTAL)

void set_counts(const Drawing *drawing, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void set_caption(const Drawing *drawing, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void add_legend(const Drawing *drawing, Glyph glyph, Ink ink, const char *meaning);

/* For the stages that go room by room. */
int32_t count_rooms(const Trace *trace);

Ink room_ink(const Drawing *drawing, int32_t room);

/* Rooms have letters, so that a number is always a length. When they run out: A2, B2 and so on. */
typedef struct {
    char text[16];
} RoomLabel;

RoomLabel room_label(int32_t room);

/* The walls, and the floors with their letters, before any digging. */
void draw_rooms(const Drawing *drawing);

/* Gives the floor of each room r the letter of room labels[r], or dots if that is negative. */
void draw_labels(const Drawing *drawing, const int32_t *labels);

/* Adds to whatever line is in the cell. `arms` has a bit, 1 << Direction, for each way it goes. */
void draw_arms(const Drawing *drawing, Point at, uint32_t arms, Ink ink);

/* From the middle of one cell to the middle of the one that is so many steps away. */
void draw_line(const Drawing *drawing, Point from, Direction direction, int32_t steps, Ink ink);

/* The arms of a path's cell that is at neither end. */
uint32_t path_arms(const Point *cell);

/* A double line, with this character as its stand-in. */
Glyph heavy_glyph(uint32_t arms, char ascii);

/* A line along the route, with `end` in place of each door. */
void draw_route(const Drawing *drawing, const TracedRoute *route, Glyph end, Ink ink);

/* The same glyph on each of the route's cells between its doors. */
void draw_trail(const Drawing *drawing, const TracedRoute *route, Glyph glyph, Ink ink);

/* The corridors that a plan draws, as commas; and those from its lone doors. */
void draw_drawn(const Drawing *drawing, bool with_dug);

static inline const Point *route_path(const Drawing *drawing, const TracedRoute *route) {
    return &drawing->trace->points.items[route->first];
}

static inline Point along_ray(RdRay ray, int32_t steps) {
    return (Point){ray.start.x + ray.facing.x * steps, ray.start.y + ray.facing.y * steps};
}

static inline Direction direction_of(Point facing) {
    return direction_towards((Point){0, 0}, facing);
}

#endif
