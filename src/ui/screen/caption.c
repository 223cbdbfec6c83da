#include "ui/screen/caption.h"

static Rect caption_area(const Scene *scene, Point clear, int32_t needed) {
    const Regions regions = scene->regions;
    const Rect area = regions.messages;
    const int32_t y = scene_to_screen(scene, clear).y;
    const int32_t rows_above = y - regions.status.y;
    const int32_t rows_below = regions.footer.y - 1 - y;
    if (needed <= area.height)
        return area;
    if (needed > rows_below && rows_above > rows_below) {
        const int32_t top = needed <= y - regions.map.y ? regions.map.y : regions.status.y;
        return (Rect){area.x, top, area.width, min32(needed, rows_above)};
    }
    const int32_t rows = min32(needed, rows_below);
    return (Rect){area.x, regions.footer.y - rows, area.width, rows};
}

/* Returns how many rows they need. */
static int32_t write_parts(Canvas *canvas, Rect area, const CaptionPart *parts, int32_t count) {
    int32_t rows = 0;
    for (int32_t i = 0; i < count; i++) {
        const Rect rest = {area.x + 1, area.y + rows, area.width - 2, area.height - rows};
        rows += canvas_wrap(canvas, rest, parts[i].ink, parts[i].text);
    }
    return rows;
}

void draw_caption(const Scene *scene, Point clear, const CaptionPart *parts, int32_t count) {
    const Rect unseen = {.width = scene->regions.messages.width};
    const int32_t needed = write_parts(scene->canvas, unseen, parts, count);
    const Rect area = caption_area(scene, clear, needed);
    canvas_fill(scene->canvas, area, GLYPH_BLANK, INK_PLAIN);
    write_parts(scene->canvas, area, parts, count);
}
