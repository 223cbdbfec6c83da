/* The message log, and the scrolling that it shares with help. */
#include "modes.h"

enum { LOG_WIDTH = 100, TURN_COLUMNS = 6, WHEEL_ROWS = 3, FAR_DOWN = INT32_MAX / 2 };

Request log_open(Ui *ui) {
    ui_enter(ui, MODE_LOG);
    ui->viewport.top = FAR_DOWN;
    return NO_REQUEST;
}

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
    const Action opener = ui->mode == MODE_LOG ? ACTION_MESSAGES : ACTION_HELP;
    if (press.action == opener || press.action == ACTION_BACK || press.action == ACTION_CONFIRM ||
        press.key.code == CODE_CLICK)
        return ui_enter(ui, MODE_PLAY);
    if (!viewport_scroll(&ui->viewport, press))
        open_reference(ui, view, press);
    return NO_REQUEST;
}

void page_messages(Page *page, int32_t count) {
    const Journal *journal = page->scene->journal;
    int32_t turn = -1;
    for (int32_t i = max32(0, journal_count(journal) - count); i < journal_count(journal); i++) {
        const JournalLine *line = journal_line(journal, i);
        if (line->turn != turn)
            canvas_printf(&page->canvas, (Point){0, page->y}, INK_QUIET, "%*d", TURN_COLUMNS - 1,
                          line->turn);
        turn = line->turn;
        const Rect area = page_rest(page, TURN_COLUMNS + 1);
        page->y += draw_message(&page->canvas, area, page->scene->palette, line, true);
    }
}

static void write_log(Page *page, const void *context) {
    (void)context;
    page_messages(page, JOURNAL_LINES);
}

void draw_reading(Ui *ui, Panel panel) {
    static const Hint hints[] = {
        {ACTION_BACK, "back"}, {ACTION_NORTH, "scroll"}, {ACTION_QUIT, "quit the game"}, {0}};
    panel_draw(&ui->scene, panel, &ui->viewport);
    draw_hints(&ui->scene, hints);
}

void log_draw(Ui *ui) {
    draw_reading(ui, (Panel){"Messages", LOG_WIDTH, write_log, NULL});
}
