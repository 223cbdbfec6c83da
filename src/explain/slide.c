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
    const Canvas *map = &slide->map;
    for (int32_t y = 0; y < min32(area.height - rows, map->size.height - corner.y); y++)
        for (int32_t x = 0; x < min32(area.width, map->size.width - corner.x); x++) {
            const Cell cell =
                map->cells[grid_index(map->size, (Point){corner.x + x, corner.y + y})];
            canvas_put(canvas, (Point){area.x + x, area.y + rows + y}, cell.glyph, cell.ink);
        }
    return canvas_text(canvas, (Point){column + 1, area.y}, INK_STRONG, slide->counts);
}
