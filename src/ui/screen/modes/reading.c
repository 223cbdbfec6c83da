/* Scrolling through a panel, and the keys that the log and help share. */
#include "ui/screen/modes/modes.h"

#include "ui/screen/hud/footer.h"

enum { WHEEL_ROWS = 3 };

bool viewport_scroll(Viewport *viewport, Press press) {
    const uint32_t code = press.key.code;
    const int32_t page = max32(1, viewport->area.height - 1);
    const int32_t stride = press.far ? page : code >= CODE_WHEEL_UP ? WHEEL_ROWS : 1;
    if (code == CODE_HOME || code == CODE_END)
        viewport->top = code == CODE_HOME ? 0 : FAR_DOWN;
    else if (code == CODE_PAGE_UP || code == CODE_PAGE_DOWN || code == ' ')
        viewport->top += code == CODE_PAGE_UP ? -page : page;
    else if (press_rise(press) != 0)
        viewport->top += stride * press_rise(press);
    else
        return false;
    return true;
}

Request reading_press(Ui *ui, const View *view, Press press) {
    const Action opener = ui->mode == MODE_LOG     ? ACTION_MESSAGES
                          : ui->mode == MODE_BUILD ? ACTION_BUILD
                                                   : ACTION_HELP;
    if (press.action == opener || press.action == ACTION_BACK || press.action == ACTION_CONFIRM ||
        press.key.code == CODE_CLICK)
        return ui_enter(ui, MODE_NORMAL);
    if (!viewport_scroll(&ui->viewport, press))
        open_reference(ui, view, press);
    return NO_REQUEST;
}

void draw_reading(Ui *ui, Panel panel) {
    static const Hint hints[] = {
        {ACTION_BACK, "back"}, {ACTION_NORTH, "scroll"}, {ACTION_QUIT, "quit the game"}, {0}};
    panel_draw(&ui->scene, panel, &ui->viewport);
    draw_hints(&ui->scene, hints);
}
