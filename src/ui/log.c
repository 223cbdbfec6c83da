/* The message log. */
#include "modes.h"

enum { LOG_WIDTH = 100, TURN_COLUMNS = 6 };

Request log_open(Ui *ui) {
    ui_enter(ui, MODE_LOG);
    ui->viewport.top = FAR_DOWN;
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

void log_draw(Ui *ui) {
    draw_reading(ui, (Panel){"Messages", LOG_WIDTH, write_log, NULL});
}
