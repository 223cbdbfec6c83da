#include "ui/screen/health_chart.h"

#include <stdio.h>
#include <string.h>

enum { AXIS_COLUMNS = 7 };

/* A column shows the lowest of the readings that fall to it. */
static int32_t health_in_column(const Findings *findings, int32_t column, int32_t columns) {
    const int64_t count = findings->healths.count;
    const int64_t first = column * count / columns, end = (column + 1) * count / columns;
    int32_t lowest = findings->healths.items[first];
    for (int64_t i = first; i < end; i++)
        lowest = min32(lowest, findings->healths.items[i]);
    return lowest;
}

/* In half rows, rounded up so that any health shows. */
static void draw_bar(Page *page, Rect bar, int32_t health, int32_t most) {
    const Ink ink = 4 * health <= most ? hue_ink(page->scene->palette, HUE_RED) : INK_FAINT;
    const int32_t halves = (2 * bar.height * health + most - 1) / most;
    for (int32_t row = 0; 2 * row < halves; row++)
        canvas_put(&page->canvas, (Point){bar.x, bar.y + bar.height - 1 - row},
                   2 * row + 1 < halves ? (Glyph){u'█', '#'} : (Glyph){u'▄', '.'}, ink);
}

/* The mark comes first. A turn is named at either end if there is room beside it. */
static void write_axis(Page *page, const Findings *findings, int32_t columns) {
    static const char label[] = "way out";
    const Ink ink = tone_ink(page->scene->palette, TONE_GOOD);
    const int32_t width = page->canvas.size.width, y = page->y++;
    Range taken = {width, 0};
    if (way_out_is_found(&findings->way_out)) {
        const int64_t after = findings->way_out.branch.from + 1;
        const int32_t x = AXIS_COLUMNS + (int32_t)((after * columns - 1) / findings->healths.count);
        taken = (Range){x - (int32_t)sizeof label, x};
        canvas_text(&page->canvas, (Point){max32(0, taken.low), y}, ink, label);
        canvas_put(&page->canvas, (Point){x, y}, (Glyph){u'↑', '^'}, ink);
    }
    char first[32], last[32];
    const int32_t first_end =
        AXIS_COLUMNS + snprintf(first, sizeof first, "turn %d", findings->first_turn);
    const int32_t last_start =
        width - snprintf(last, sizeof last, "turn %d", page->scene->view->turn);
    if (first_end < taken.low)
        canvas_text(&page->canvas, (Point){AXIS_COLUMNS, y}, INK_QUIET, first);
    if (last_start > taken.high + 1)
        canvas_text(&page->canvas, (Point){last_start, y}, INK_QUIET, last);
}

void page_health_chart(Page *page, const Findings *findings, int32_t rows) {
    const int32_t columns = page->canvas.size.width - AXIS_COLUMNS;
    int32_t most = page->scene->view->max_health;
    for (int32_t i = 0; i < findings->healths.count; i++)
        most = max32(most, findings->healths.items[i]);
    canvas_printf(&page->canvas, (Point){0, page->y}, INK_QUIET, "%3d HP", most);
    for (int32_t column = 0; column < columns; column++)
        draw_bar(page, (Rect){AXIS_COLUMNS + column, page->y, 1, rows},
                 health_in_column(findings, column, columns), most);
    page->y += rows;
    write_axis(page, findings, columns);
}
