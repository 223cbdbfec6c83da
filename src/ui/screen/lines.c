#include "ui/screen/lines.h"

#include "base/memory.h"

enum { UP = 1, RIGHT = 2, DOWN = 4, LEFT = 8, ACROSS = LEFT | RIGHT, UPRIGHT = UP | DOWN };

/* By the arms that it has. */
static const uint16_t SHAPES[] = {u' ', u'│', u'─', u'└', u'│', u'│', u'┌', u'├',
                                  u'─', u'┘', u'─', u'┴', u'┐', u'┤', u'┬', u'┼'};

static Cell line_cell(int32_t arms) {
    const uint16_t ascii = !(arms & ACROSS) ? '|' : !(arms & UPRIGHT) ? '-' : '+';
    return (Cell){{SHAPES[arms], ascii}, INK_FAINT};
}

static int32_t arms_of(Cell cell) {
    for (int32_t arms = COUNT_OF(SHAPES) - 1; arms > 0; arms--)
        if (SHAPES[arms] == cell.glyph.unicode)
            return arms;
    return 0;
}

static Cell *cell_at(const Scene *scene, Point at) {
    return rect_contains(scene->regions.whole, at)
               ? &scene->canvas->cells[grid_index(scene->canvas->size, at)]
               : NULL;
}

/* If a line is there, it gains an arm. */
static void join(const Scene *scene, Point at, int32_t arm) {
    Cell *cell = cell_at(scene, at);
    if (cell && arms_of(*cell) != 0)
        *cell = line_cell(arms_of(*cell) | arm);
}

static void fill(const Scene *scene, Rect area, int32_t arms) {
    canvas_fill(scene->canvas, area, line_cell(arms).glyph, INK_FAINT);
}

void draw_rule(const Scene *scene, Rect part, int32_t y) {
    fill(scene, (Rect){part.x, y, part.width, 1}, ACROSS);
    join(scene, (Point){part.x - 1, y}, RIGHT);
    join(scene, (Point){part.x + part.width, y}, LEFT);
}

/* Beside a sidebar, from its top to its bottom. */
static void draw_upright(const Scene *scene, int32_t x) {
    const Rect side = scene->regions.sidebar;
    fill(scene, (Rect){x, side.y, 1, side.height}, UPRIGHT);
    if (scene->regions.framed) {
        join(scene, (Point){x, side.y - 1}, DOWN);
        join(scene, (Point){x, side.y + side.height}, UP);
    } else {
        fill(scene, (Rect){x, side.y, 1, 1}, DOWN | (x < scene->regions.map.x ? LEFT : RIGHT));
    }
}

static void draw_outer_frame(const Scene *scene) {
    const Rect whole = scene->regions.whole;
    const int32_t top = scene->regions.map.y - 1, bottom = scene->regions.footer.y - 1;
    const int32_t right = whole.x + whole.width - 1;
    fill(scene, (Rect){whole.x, top, whole.width, 1}, ACROSS);
    fill(scene, (Rect){whole.x, bottom, whole.width, 1}, ACROSS);
    fill(scene, (Rect){whole.x, top, 1, bottom - top}, UPRIGHT);
    fill(scene, (Rect){right, top, 1, bottom - top}, UPRIGHT);
    fill(scene, (Rect){whole.x, top, 1, 1}, DOWN | RIGHT);
    fill(scene, (Rect){right, top, 1, 1}, DOWN | LEFT);
    fill(scene, (Rect){whole.x, bottom, 1, 1}, UP | RIGHT);
    fill(scene, (Rect){right, bottom, 1, 1}, UP | LEFT);
}

void draw_dividers(const Scene *scene) {
    const Regions *regions = &scene->regions;
    if (regions->framed)
        draw_outer_frame(scene);
    if (regions->sidebar.width > 0)
        draw_upright(scene, regions->sidebar.x - 1);
    if (regions->left_sidebar.width > 0)
        draw_upright(scene, regions->map.x - 1);
    if (regions->room_line.height > 0)
        draw_rule(scene, regions->map, regions->room_line.y);
    if (regions->card.height > 0)
        draw_rule(scene, regions->map, regions->messages.y - 1);
}

static void unjoin(const Scene *scene, Point at, int32_t arm) {
    Cell *cell = cell_at(scene, at);
    if (cell && (arms_of(*cell) & arm))
        *cell = line_cell(arms_of(*cell) & ~arm);
}

void clear_across(const Scene *scene, Rect area) {
    const Rect map = scene->regions.map;
    const int32_t end = min32(area.y + area.height, scene->regions.messages.y);
    canvas_fill(scene->canvas, area, GLYPH_BLANK, INK_PLAIN);
    for (int32_t y = max32(area.y, map.y + map.height); y < end; y++) {
        unjoin(scene, (Point){area.x - 1, y}, RIGHT);
        unjoin(scene, (Point){area.x + area.width, y}, LEFT);
    }
}

Rect clear_middle(const Scene *scene, int32_t top) {
    const Rect map = scene->regions.map, messages = scene->regions.messages;
    const Rect middle = {map.x, top, map.width, messages.y + messages.height - top};
    clear_across(scene, middle);
    return middle;
}
