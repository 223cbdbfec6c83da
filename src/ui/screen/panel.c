#include "ui/screen/panel.h"

#include "ui/words/descriptions.h"

#include <string.h>

enum { FRAME_COLUMNS = 4, FRAME_ROWS = 2, NAME_COLUMNS = 19, SIDE_BY_SIDE_WIDTH = 56 };
enum { FADED = 237 };

static void fade(Canvas *canvas, Rect area) {
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            Cell *cell = &canvas->cells[grid_index(canvas->size, (Point){x, y})];
            const Ink faded = {.fore = FADED, .back = CANVAS_BACK, .style = STYLE_DIM};
            cell->ink = cell->glyph.ascii == ' ' ? INK_PLAIN : faded;
        }
}

static void draw_frame(Canvas *canvas, Rect box, Ink ink, const char *title) {
    const int32_t right = box.x + box.width - 1;
    const int32_t bottom = box.y + box.height - 1;
    canvas_fill(canvas, (Rect){box.x - 1, box.y, box.width + 2, box.height}, GLYPH_BLANK,
                INK_PLAIN);
    canvas_fill(canvas, box, (Glyph){u'─', '-'}, ink);
    canvas_fill(canvas, (Rect){box.x, box.y + 1, box.width, box.height - 2}, (Glyph){u'│', '|'},
                ink);
    canvas_fill(canvas, rect_grown(box, -1), GLYPH_BLANK, INK_PLAIN);
    canvas_put(canvas, (Point){box.x, box.y}, (Glyph){u'┌', '+'}, ink);
    canvas_put(canvas, (Point){right, box.y}, (Glyph){u'┐', '+'}, ink);
    canvas_put(canvas, (Point){box.x, bottom}, (Glyph){u'└', '+'}, ink);
    canvas_put(canvas, (Point){right, bottom}, (Glyph){u'┘', '+'}, ink);
    canvas_printf(canvas, (Point){box.x + 2, box.y}, INK_STRONG, " %s ", title);
}

static void draw_more(const Scene *scene, Point end, Glyph arrow, uint32_t code) {
    const Rect area = {end.x - 8, end.y, 8, 1};
    canvas_text(scene->canvas, (Point){area.x, area.y}, INK_PLAIN, "   more ");
    canvas_put(scene->canvas, (Point){area.x + 1, area.y}, arrow, INK_STRONG);
    scene_button(scene, area, code);
}

static void draw_contents(const Scene *scene, Panel panel, const Viewport *viewport) {
    const Rect area = viewport->area;
    Page page = {.scene = scene, .origin = {area.x, area.y}, .y = -viewport->top};
    canvas_reset(&page.canvas, (Size){area.width, area.height});
    panel.write(&page, panel.context);
    canvas_copy(scene->canvas, (Point){area.x, area.y}, &page.canvas,
                (Rect){0, 0, area.width, area.height});
    canvas_free(&page.canvas);
}

bool panel_fits(const Scene *scene, Panel panel) {
    const Rect whole = scene->regions.whole;
    Page measure = {.scene = scene,
                    .canvas.size = {min32(panel.width, whole.width - FRAME_COLUMNS), 0}};
    panel.write(&measure, panel.context);
    return measure.y <= whole.height - scene->regions.footer.height - FRAME_ROWS;
}

void panel_draw(const Scene *scene, Panel panel, Viewport *viewport) {
    const Rect whole = scene->regions.whole;
    const int32_t width = min32(panel.width, whole.width - FRAME_COLUMNS);
    Page measure = {.scene = scene, .canvas.size = {width, 0}};
    panel.write(&measure, panel.context);

    const int32_t rows = max32(1, measure.y);
    const int32_t room = whole.height - scene->regions.footer.height - FRAME_ROWS;
    const int32_t height = min32(rows, room);
    const Rect area = {whole.x + (whole.width - width) / 2, whole.y + 1 + (room - height + 1) / 2,
                       width, height};
    *viewport = (Viewport){area, clamp32(viewport->top, 0, rows - height), rows - height};

    const Rect map = scene->regions.map;
    fade(scene->canvas, (Rect){whole.x, map.y, whole.width, scene->regions.footer.y - map.y});
    const Rect box = {area.x - 2, area.y - 1, width + FRAME_COLUMNS, height + FRAME_ROWS};
    if (rect_overlaps(box, scene->regions.status)) /* or scraps of it would show at the sides */
        canvas_fill(scene->canvas, scene->regions.status, GLYPH_BLANK, INK_PLAIN);
    scene_button(scene, whole, CODE_NONE);
    draw_frame(scene->canvas, box, theme_ink(scene->theme), panel.title);
    draw_contents(scene, panel, viewport);
    if (viewport->top > 0)
        draw_more(scene, (Point){area.x + width, box.y}, (Glyph){u'↑', '^'}, CODE_PAGE_UP);
    if (viewport->top + height < rows)
        draw_more(scene, (Point){area.x + width, area.y + height}, (Glyph){u'↓', 'v'},
                  CODE_PAGE_DOWN);
}

Rect page_rest(const Page *page, int32_t indent) {
    const Size size = page->canvas.size;
    return (Rect){indent, page->y, size.width - indent, size.height - page->y};
}

void page_add_button(const Page *page, Button button) {
    const Rect area = button.area;
    const int32_t top = max32(0, area.y);
    const int32_t rows = min32(area.y + area.height, page->canvas.size.height) - top;
    button.area = (Rect){page->origin.x + area.x, page->origin.y + top, area.width, rows};
    if (rows > 0)
        scene_add_button(page->scene, button);
}

void page_text(Page *page, int32_t indent, Ink ink, const char *text) {
    page->y += canvas_wrap(&page->canvas, page_rest(page, indent), ink, text);
}

void page_centred(Page *page, Ink ink, const char *text) {
    page_text(page, max32(0, (page->canvas.size.width - (int32_t)strlen(text)) / 2), ink, text);
}

void page_heading(Page *page, const char *text) {
    page->y++;
    Ink ink = theme_ink(page->scene->theme);
    ink.style = STYLE_UNDERLINE;
    page_text(page, 0, ink, text);
}

void page_entry(Page *page, Cell cell, const char *name, const char *about) {
    const bool beside = page->canvas.size.width >= SIDE_BY_SIDE_WIDTH;
    const bool name_fits = 2 + (int32_t)strlen(name) < NAME_COLUMNS;
    canvas_put(&page->canvas, (Point){0, page->y}, cell.glyph, cell.ink);
    page_text(page, 2, INK_PLAIN, name);
    if (beside && name_fits && about[0] != '\0')
        page->y--;
    page_text(page, beside ? NAME_COLUMNS : 4, INK_QUIET, about);
}

void page_kind(Page *page, Kind kind) {
    char text[WORDS_SIZE];
    page_entry(page, kind_cell(page->scene->palette, kind), kind_info(kind)->name,
               kind_words(page->scene->view, kind, text));
}
