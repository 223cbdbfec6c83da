/* The cursor of look mode and of aiming. */
#include "ui/screen/modes/modes.h"

enum { FAR_CELLS = 8, CURSOR_BACK = 51 };

bool cursor_move(Ui *ui, const View *view, Press press) {
    if (press.key.code == CODE_CLICK || press.key.code == CODE_RIGHT_CLICK) {
        const Point at = ui_clicked(ui, view, press.key);
        ui->cursor = point_equal(at, NOWHERE) ? ui->cursor : at;
        return true;
    }
    if (!action_is_move(press.action))
        return false;
    const Point way = point_step((Point){0, 0}, (Direction)press.action);
    const int32_t cells = press.far ? FAR_CELLS : 1;
    ui->cursor = (Point){clamp32(ui->cursor.x + cells * way.x, 0, view->size.width - 1),
                         clamp32(ui->cursor.y + cells * way.y, 0, view->size.height - 1)};
    return true;
}

bool cursor_confirmed(const Ui *ui, const View *view, Press press) {
    if (press.key.code == CODE_CLICK)
        return point_equal(ui_clicked(ui, view, press.key), ui->cursor);
    return press.action == ACTION_CONFIRM || press.action == ACTION_WAIT;
}

/* A cell that is already a solid block, such as a hunter, is told apart by losing it. */
void cursor_draw(const Ui *ui) {
    Cell *cell = scene_cell(&ui->scene, ui->cursor);
    const bool solid = cell->ink.style & STYLE_REVERSE;
    cell->ink = (Ink){INK_BLACK, CURSOR_BACK, BASIC_CYAN,
                      (solid ? STYLE_BOLD : STYLE_REVERSE) | STYLE_UNDERLINE};
}
