#include "ui/screen/hud/health.h"

static Ink health_ink(Palette palette, int32_t value, int32_t most) {
    const Hue hue = 3 * value <= most ? HUE_RED : 3 * value <= 2 * most ? HUE_YELLOW : HUE_GREEN;
    return hue_ink(palette, hue);
}

Cell gauge_loss_cell(Palette palette) {
    return (Cell){{u'□', 'x'}, hue_ink(palette, HUE_RED)};
}

static int32_t filled_cells(int32_t width, int32_t value, int32_t most) {
    return value >= most ? width : value <= 0 ? 0 : clamp32(value * width / most, 1, width - 1);
}

int32_t draw_gauge(const Scene *scene, Point at, int32_t width, int32_t value, int32_t most) {
    return draw_gauge_losing(scene, at, width, value, most, 0);
}

int32_t draw_gauge_losing(const Scene *scene, Point at, int32_t width, int32_t value, int32_t most,
                          int32_t loss) {
    const int32_t filled = filled_cells(width, value, most);
    const Cell lost = gauge_loss_cell(scene->palette);
    int32_t kept = filled_cells(width, value - loss, most);
    if (loss > 0 && kept == filled && filled > 1) /* however small, it shows */
        kept--;
    canvas_fill(scene->canvas, (Rect){at.x, at.y, width, 1}, (Glyph){u'─', '-'}, INK_FAINT);
    canvas_fill(scene->canvas, (Rect){at.x, at.y, filled, 1}, lost.glyph, lost.ink);
    canvas_fill(scene->canvas, (Rect){at.x, at.y, kept, 1}, (Glyph){u'■', '='},
                health_ink(scene->palette, value, most));
    return at.x + width;
}
