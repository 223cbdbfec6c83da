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
