#include "ui/screen/page.h"

#include "ui/words/descriptions.h"

#include <string.h>

enum { NAME_COLUMNS = 19, SIDE_BY_SIDE_WIDTH = 56 };

void page_draw_from(const Scene *scene, Panel panel, Rect area, int32_t top) {
    Page page = {.scene = scene, .origin = {area.x, area.y}, .y = -top};
    canvas_reset(&page.canvas, (Size){area.width, area.height});
    panel.write(&page, panel.context);
    canvas_copy(scene->canvas, (Point){area.x, area.y}, &page.canvas,
                (Rect){0, 0, area.width, area.height});
    canvas_free(&page.canvas);
}

void page_draw(const Scene *scene, Panel panel, Rect area) {
    page_draw_from(scene, panel, area, 0);
}

int32_t page_rows(const Scene *scene, Panel panel, int32_t width) {
    Page measure = {.scene = scene, .canvas.size = {width, 0}};
    panel.write(&measure, panel.context);
    return measure.y;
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
    const int32_t width = page->canvas.size.width;
    while (*text) {
        int32_t length = (int32_t)strlen(text);
        if (length > width)
            for (length = width; length > 0 && text[length] != ' ';)
                length--;
        if (length == 0) { /* a word that is too long to centre */
            page_text(page, 0, ink, text);
            return;
        }
        canvas_printf(&page->canvas, (Point){(width - length) / 2, page->y++}, ink, "%.*s", length,
                      text);
        text += length + (text[length] == ' ');
    }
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
