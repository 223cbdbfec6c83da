/* The message log. */
#include "ui/screen/modes/modes.h"

#include "ui/screen/hud/messages.h"

enum { LOG_WIDTH = 100, TURN_COLUMNS = 6 };

/* Each turn has its number. */
static void write_log(Page *page, const void *context) {
    (void)context;
    const Journal *journal = page->scene->journal;
    int32_t turn = -1;
    for (int32_t i = 0; i < journal_count(journal); i++) {
        const JournalLine *line = journal_line(journal, i);
        if (!tone_is_news(line->tone))
            continue;
        if (line->turn != turn)
            canvas_printf(&page->canvas, (Point){0, page->y}, INK_QUIET, "%*d", TURN_COLUMNS - 1,
                          line->turn);
        turn = line->turn;
        const Rect area = page_rest(page, TURN_COLUMNS + 1);
        page->y += draw_message(&page->canvas, area, page->scene->palette, line);
    }
}

/* The log opens at its end, and stays there in any window until it is scrolled away. */
void log_draw(Ui *ui) {
    if (ui->viewport.top >= ui->viewport.last_top)
        ui->viewport.top = FAR_DOWN;
    draw_reading(ui, (Panel){"Messages", LOG_WIDTH, write_log, NULL});
}
