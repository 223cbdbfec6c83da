#include "ui/screen/panel.h"

#include "ui/screen/lines.h"
#include "ui/screen/placing.h"

enum { FRAME_COLUMNS = 4, FRAME_ROWS = 2 };
enum { MARGIN_COLUMNS = 2, BESIDE_ROWS_LEAST = 6, BESIDE_ROWS_USUAL = 16 };

static void draw_frame(Canvas *canvas, Rect box, Ink ink, const char *title) {
    const int32_t right = box.x + box.width - 1;
    const int32_t bottom = box.y + box.height - 1;
    canvas_fill(canvas, box, (Glyph){u'─', '-'}, ink);
    canvas_fill(canvas, (Rect){box.x, box.y + 1, box.width, box.height - 2}, (Glyph){u'│', '|'},
                ink);
    canvas_fill(canvas, rect_grown(box, -1), GLYPH_BLANK, INK_PLAIN);
    canvas_put(canvas, (Point){box.x, box.y}, (Glyph){u'┌', '+'}, ink);
    canvas_put(canvas, (Point){right, box.y}, (Glyph){u'┐', '+'}, ink);
    canvas_put(canvas, (Point){box.x, bottom}, (Glyph){u'└', '+'}, ink);
    canvas_put(canvas, (Point){right, bottom}, (Glyph){u'┘', '+'}, ink);
    if (title)
        canvas_printf(canvas, (Point){box.x + 2, box.y}, INK_STRONG, " %.*s ", box.width - 6,
                      title);
}

static void draw_more(const Scene *scene, Point end, Glyph arrow, uint32_t code) {
    const Rect area = {end.x - 8, end.y, 8, 1};
    canvas_text(scene->canvas, (Point){area.x, area.y}, INK_PLAIN, "   more ");
    canvas_put(scene->canvas, (Point){area.x + 1, area.y}, arrow, INK_STRONG);
    scene_button(scene, area, code);
}

static int32_t rows_needed(const Scene *scene, Panel panel, int32_t width) {
    return max32(1, page_rows(scene, panel, width));
}

static Rect box_round(Rect area) {
    return (Rect){area.x - FRAME_COLUMNS / 2, area.y - FRAME_ROWS / 2, area.width + FRAME_COLUMNS,
                  area.height + FRAME_ROWS};
}

/* The contents have so many rows in all. */
static void draw_dialog(const Scene *scene, Panel panel, Rect area, int32_t rows,
                        Viewport *viewport) {
    const int32_t last_top = rows - area.height, end = area.x + area.width;
    *viewport = (Viewport){area, clamp32(viewport->top, 0, last_top), last_top};
    scene_button(scene, scene->regions.whole, CODE_NONE);
    draw_frame(scene->canvas, box_round(area), theme_ink(scene->theme), panel.title);
    page_draw_from(scene, panel, area, viewport->top);
    if (viewport->top > 0)
        draw_more(scene, (Point){end, area.y - 1}, (Glyph){u'↑', '^'}, CODE_PAGE_UP);
    if (viewport->top < last_top)
        draw_more(scene, (Point){end, area.y + area.height}, (Glyph){u'↓', 'v'}, CODE_PAGE_DOWN);
}

/* With no sidebar, a long dialog takes the status line's place too. */
static Rect largest_stage(const Regions *regions) {
    const Rect middle = rect_bounding(regions->map, regions->messages);
    return regions->sidebar.width > 0 ? middle : rect_bounding(middle, regions->status);
}

int32_t panel_width(const Scene *scene, int32_t wanted) {
    return min32(wanted, scene->regions.map.width - FRAME_COLUMNS);
}

bool panel_fits(const Scene *scene, Panel panel) {
    return rows_needed(scene, panel, panel_width(scene, panel.width)) + FRAME_ROWS <=
           largest_stage(&scene->regions).height;
}

int32_t panel_most_rows(const Scene *scene) {
    return largest_stage(&scene->regions).height - FRAME_ROWS;
}

static void draw_centred(const Scene *scene, Panel panel, Rect stage, int32_t rows,
                         Viewport *viewport) {
    const int32_t width = panel_width(scene, panel.width);
    const int32_t height = min32(rows, stage.height - FRAME_ROWS);
    const Rect area = {stage.x + (stage.width - width) / 2, stage.y + (stage.height - height) / 2,
                       width, height};
    draw_dialog(scene, panel, area, rows, viewport);
}

void panel_draw(const Scene *scene, Panel panel, Viewport *viewport) {
    const int32_t rows = rows_needed(scene, panel, panel_width(scene, panel.width));
    Rect stage = clear_middle(scene, scene->regions.map.y);
    if (rows + FRAME_ROWS > stage.height) {
        stage = largest_stage(&scene->regions);
        canvas_fill(scene->canvas, stage, GLYPH_BLANK, INK_PLAIN);
    }
    draw_centred(scene, panel, stage, rows, viewport);
}

void panel_draw_under_map(const Scene *scene, Panel panel, Viewport *viewport) {
    const Rect map = scene->regions.map, messages = scene->regions.messages;
    const int32_t rows = rows_needed(scene, panel, panel_width(scene, panel.width));
    const int32_t top = map.y + map.height;
    if (top + rows + FRAME_ROWS <= messages.y + messages.height)
        draw_centred(scene, panel, clear_middle(scene, top), rows, viewport);
    else
        panel_draw(scene, panel, viewport);
}

/* How much of a menu a strip would show. It does not depend on the contents, so that the menu keeps
 * its place as the selection moves. */
static int32_t room_in(Rect strip, Panel panel, int32_t least_width) {
    const int32_t width = min32(panel.width, strip.width - FRAME_COLUMNS - 1);
    const int32_t rows = min32(BESIDE_ROWS_USUAL, strip.height - FRAME_ROWS);
    return width >= least_width && rows >= BESIDE_ROWS_LEAST ? width * rows : 0;
}

static Rect roomiest_strip(const Scene *scene, Panel panel, int32_t least_width, Direction *side) {
    FreeStrips free = free_strips(scene);
    if (scene->regions.room_line.height == 0) /* a menu shows no messages there */
        for (Direction way = EAST; way <= WEST; way++)
            free.strips[way].height += scene->regions.messages.height;
    *side = EAST;
    EACH_STRAIGHT_DIRECTION(other)
        if (room_in(free.strips[other], panel, least_width) >
            room_in(free.strips[*side], panel, least_width))
            *side = other;
    return free.strips[*side];
}

bool panel_fits_beside(const Scene *scene, Panel panel, int32_t least_width) {
    Direction side;
    return room_in(roomiest_strip(scene, panel, least_width, &side), panel, least_width) > 0;
}

bool panel_draw_beside(const Scene *scene, Panel panel, int32_t least_width, Viewport *viewport) {
    Direction side;
    Scene fitted = *scene;
    fitted.cramped = !panel_fits_beside(scene, panel, least_width);
    const Rect strip = roomiest_strip(&fitted, panel, least_width, &side);
    if (room_in(strip, panel, least_width) == 0) {
        panel_draw(scene, panel, viewport);
        return false;
    }
    const int32_t width = min32(panel.width, strip.width - FRAME_COLUMNS - 1);
    const int32_t rows = rows_needed(scene, panel, width);
    const int32_t spare = strip.width - width - FRAME_COLUMNS;
    const int32_t left = side == WEST ? 0 : side == EAST ? spare : spare / 2;
    const Rect area = {strip.x + left + FRAME_COLUMNS / 2, strip.y + FRAME_ROWS / 2, width,
                       min32(rows, strip.height - FRAME_ROWS)};
    const bool upright = side == EAST || side == WEST;
    const Rect cleared = {strip.x + max32(0, left - 1), strip.y, width + FRAME_COLUMNS + 1,
                          strip.height};
    canvas_fill(scene->canvas, upright ? cleared : strip, GLYPH_BLANK, INK_PLAIN);
    draw_dialog(scene, panel, area, rows, viewport);
    return true;
}

bool panel_float(const Scene *scene, Panel panel, int32_t least_width, const Ink *frame) {
    const Size edge = {MARGIN_COLUMNS + (frame ? FRAME_COLUMNS : 0), frame ? FRAME_ROWS : 0};
    const FreeStrips free = free_strips(scene);
    int32_t least_hidden = INT32_MAX, most_room = 0;
    Rect best = {0};
    EACH_STRAIGHT_DIRECTION(side) {
        const Rect strip = free.strips[side];
        const int32_t width = min32(panel.width, strip.width - edge.width);
        if (width < least_width || strip.height <= edge.height)
            continue;
        const Size size = {width + edge.width, rows_needed(scene, panel, width) + edge.height};
        Rect box;
        if (size.height > strip.height)
            continue;
        const int32_t hidden = place_in_strip(scene, strip, size, &box);
        const int32_t room = box.width * (strip.height - box.height + 1);
        if (hidden < least_hidden || (hidden == least_hidden && room > most_room)) {
            most_room = room;
            least_hidden = hidden;
            best = box;
        }
    }
    if (best.width == 0)
        return false;
    const Rect area = {best.x + edge.width / 2, best.y + edge.height / 2, best.width - edge.width,
                       best.height - edge.height};
    canvas_fill(scene->canvas, best, GLYPH_BLANK, INK_PLAIN);
    if (frame)
        draw_frame(scene->canvas, box_round(area), *frame, panel.title);
    page_draw(scene, panel, area);
    return true;
}
