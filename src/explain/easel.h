/* What the stages draw with. Each mark has its own character, so that no meaning rests on colour.
 */
#ifndef EXPLAIN_EASEL_H
#define EXPLAIN_EASEL_H

#include "base/text.h"
#include "explain/stages.h"

typedef struct {
    const Trace *trace;
    const Level *level;
    Palette palette;
    int32_t step;
    Slide *slide;
    Canvas *map;
} Easel;

typedef struct {
    const char *name;
    int32_t (*last_step)(const Trace *trace);
    void (*paint)(const Easel *easel);
} StageInfo;

extern const StageInfo LAYOUT_STAGE, LABELS_STAGE, RUNS_STAGE, RAYS_STAGE, CANDIDATES_STAGE,
    CORRIDORS_STAGE, LOOPS_STAGE, FINISHED_STAGE;

#define GLYPH_DOT ((Glyph){0x00B7, '.'})
#define GLYPH_WALL ((Glyph){0x2592, '#'})
#define GLYPH_CROSS ((Glyph){0x00D7, 'x'})

void say_counts(const Easel *easel, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* For the stages that go room by room. */
int32_t step_a_room(const Trace *trace);

Ink room_ink(const Easel *easel, int32_t room);

/* The character that stands for a room: its number, or after 9 a letter. */
char room_label(int32_t room);

/* The walls, and the floors with their labels, before any digging. */
void paint_rooms(const Easel *easel);

/* Covers the floor of each room r with the label of room labels[r], unless that is negative. */
void paint_labels(const Easel *easel, const int32_t *labels);

/* Adds to whatever line is in the cell. `arms` has a bit, 1 << Direction, for each way it goes. */
void paint_arms(const Easel *easel, Point at, uint32_t arms, Ink ink);

/* From the middle of one cell to the middle of the one that is so many steps away. */
void paint_line(const Easel *easel, Point from, Direction direction, int32_t steps, Ink ink);

/* A line along the link, with `end` in place of each door. */
void paint_link(const Easel *easel, const Link *link, Glyph end, Ink ink);

/* The same mark on each of the link's cells between its doors. */
void paint_trail(const Easel *easel, const Link *link, Glyph mark, Ink ink);

#endif
