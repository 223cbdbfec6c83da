#include "slide.h"

int32_t slide_text_rows(int32_t width) {
    const int32_t times_narrower = (CAPTION_WIDTH + width - 1) / width;
    return 1 + CAPTION_ROWS * times_narrower;
}

int32_t slide_draw(Canvas *canvas, Rect area, const Slide *slide, Point corner) {
    const int32_t rows = slide_text_rows(area.width);
    const int32_t column = canvas_printf(canvas, (Point){area.x, area.y}, ink_inverted(INK_PLAIN),
                                         " %s ", slide->heading);
    canvas_wrap(canvas, (Rect){area.x, area.y + 1, min32(area.width, CAPTION_WIDTH), rows - 1},
                INK_PLAIN, slide->caption);
    const Size map = slide->map.size;
    const Rect shown = {corner.x, corner.y, min32(area.width, map.width - corner.x),
                        min32(area.height - rows, map.height - corner.y)};
    canvas_copy(canvas, (Point){area.x, area.y + rows}, &slide->map, shown);
    return canvas_text(canvas, (Point){column + 1, area.y}, INK_STRONG, slide->counts);
}

Size slide_draw_legend(Canvas *canvas, Rect area, const Slide *slide) {
    enum { GAP = 2 };
    Size needed = {0, 1};
    for (int32_t i = 0, x = 0; i < slide->legend.count; i++) {
        const LegendEntry *entry = &slide->legend.items[i];
        const int32_t width = 2 + (int32_t)strlen(entry->meaning);
        if (x > 0 && x + width > area.width) {
            x = 0;
            needed.height++;
        }
        const Point at = {area.x + x, area.y + needed.height - 1};
        if (needed.height <= area.height && width <= area.width) {
            canvas_put(canvas, at, entry->symbol.glyph, entry->symbol.ink);
            canvas_text(canvas, (Point){at.x + 2, at.y}, INK_PLAIN, entry->meaning);
        }
        needed.width = max32(needed.width, x + width);
        x += width + GAP;
    }
    return needed;
}
