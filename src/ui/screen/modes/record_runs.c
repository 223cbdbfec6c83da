#include "ui/screen/modes/record_runs.h"

#include <stdio.h>

enum { LABEL_COLUMNS = 13, DAY_COLUMNS = 4, DATE_COLUMNS = 11 };
enum { CALENDAR_COLUMNS = DATE_COLUMNS + DAYS_A_WEEK * DAY_COLUMNS, CAUSES_GAP = 7 };
enum { WIDE_PAGE = 72, LEAST_WEEKS = 4, MOST_WEEKS = 12, OTHER_ROWS = 15 };

static Ink heading_ink(const Page *page) {
    Ink ink = theme_ink(page->scene->theme);
    ink.style = STYLE_UNDERLINE;
    return ink;
}

static void put_right(Page *page, int32_t end, Ink ink, const char *text) {
    canvas_text(&page->canvas, (Point){end - (int32_t)strlen(text), page->y}, ink, text);
}

static void put_dot(Page *page, int32_t end) {
    canvas_put(&page->canvas, (Point){end - 1, page->y}, (Glyph){u'·', '.'}, INK_FAINT);
}

/* A narrow page has room only for the number, or "won". */
static void write_result(Page *page, int32_t end, Results results) {
    Amount words = best_result_words(results);
    if (page->canvas.size.width < WIDE_PAGE)
        snprintf(words.text, sizeof words.text, results.wins ? "won" : "%d", results.best_depth);
    if (results.runs == 0)
        put_dot(page, end);
    else
        put_right(page, end, results.wins ? tone_ink(page->scene->palette, TONE_GOOD) : INK_PLAIN,
                  words.text);
}

static void write_starts(Page *page, const Totals *totals) {
    const bool wide = page->canvas.size.width >= WIDE_PAGE;
    const int32_t columns = (page->canvas.size.width - LABEL_COLUMNS + 1) / (LAST_RANK + 1);
    const int32_t first_end = LABEL_COLUMNS - 1 + columns;
    canvas_text(&page->canvas, (Point){0, page->y}, heading_ink(page),
                wide ? "Best runs" : "Best by rank");
    for (int32_t rank = 0; rank <= LAST_RANK; rank++) {
        char label[24];
        snprintf(label, sizeof label, "%s%d", wide ? "rank " : "", rank);
        put_right(page, first_end + rank * columns,
                  rank <= totals->rank_earned ? INK_QUIET : INK_FAINT, label);
    }
    page->y++;
    for (int32_t trade = 0; trade < TRADE_COUNT; trade++, page->y++) {
        canvas_text(&page->canvas, (Point){0, page->y}, INK_QUIET,
                    kind_info(trade_kind(trade))->name);
        for (int32_t rank = 0; rank <= LAST_RANK; rank++)
            write_result(page, first_end + rank * columns, totals->by_start[trade][rank]);
    }
}

static void write_day(Page *page, int32_t end, Daily daily, bool is_today) {
    char depth[16] = "?";
    if (daily.depth > 0)
        snprintf(depth, sizeof depth, daily.won ? "won" : "%d", daily.depth);
    const Ink ink = daily.won ? tone_ink(page->scene->palette, TONE_GOOD) : INK_PLAIN;
    if (is_today)
        put_right(page, end, ink_inverted(ink), depth);
    else if (daily.depth > 0)
        put_right(page, end, ink, depth);
    else
        put_dot(page, end);
}

/* A week a row, with the level that each day's first attempt reached. */
static void write_calendar(Page *page, const PlayerProgress *progress, int32_t weeks) {
    static const char *const names[DAYS_A_WEEK] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    const int32_t today = progress->today;
    const bool has_year = page->canvas.size.width >= CALENDAR_COLUMNS;
    const int32_t first_end = (has_year ? DATE_COLUMNS : (int32_t)sizeof "12-31") + DAY_COLUMNS;
    canvas_text(&page->canvas, (Point){0, page->y}, heading_ink(page),
                has_year ? "Dailies" : "Daily");
    for (int32_t weekday = 0; weekday < DAYS_A_WEEK; weekday++)
        put_right(page, first_end + weekday * DAY_COLUMNS, INK_QUIET, names[weekday]);
    page->y++;
    for (int32_t week = weeks - 1; week >= 0; week--, page->y++) {
        const int32_t monday = today - weekday_of(today) - week * DAYS_A_WEEK;
        canvas_text(&page->canvas, (Point){0, page->y}, INK_QUIET,
                    date_of(monday).text + (has_year ? 0 : strlen("1970-")));
        for (int32_t day = monday; day < monday + DAYS_A_WEEK && day <= today; day++)
            write_day(page, first_end + (day - monday) * DAY_COLUMNS,
                      daily_on(&progress->record.dailies, day), day == today);
    }
}

/* The next cause after `last`, by deaths and then by name; NULL if there is none. */
static const KindRecord *next_cause(const Record *record, const KindRecord *last) {
    const KindRecord *next = NULL;
    for (int32_t i = 0; i < record->kinds.count; i++) {
        const KindRecord *cause = &record->kinds.items[i];
        const bool follows = !last || cause->deaths < last->deaths ||
                             (cause->deaths == last->deaths && cause > last);
        if (follows && cause->deaths > (next ? next->deaths : 0))
            next = cause;
    }
    return next;
}

static void write_causes(Page *page, const Record *record, int32_t left, int32_t most) {
    const KindRecord *cause = next_cause(record, NULL);
    if (cause)
        canvas_text(&page->canvas, (Point){left, page->y++}, heading_ink(page), "Killed most by");
    for (int32_t row = 0; cause && row < most;
         row++, page->y++, cause = next_cause(record, cause)) {
        const Kind kind = kind_with_name(cause->name);
        canvas_printf(&page->canvas, (Point){left, page->y}, INK_PLAIN, "%4d   %s", cause->deaths,
                      cause->name);
        if (kind) {
            const Cell cell = kind_cell(page->scene->palette, kind);
            canvas_put(&page->canvas, (Point){left + 5, page->y}, cell.glyph, cell.ink);
        }
    }
}

/* As many as go back to the first daily, and fit. */
static int32_t weeks_to_show(const PlayerProgress *progress, int32_t most) {
    const Dailies *dailies = &progress->record.dailies;
    const int32_t first = dailies->count > 0 ? dailies->items[0].day : progress->today;
    const int32_t weeks = (progress->today - first + weekday_of(first)) / DAYS_A_WEEK + 1;
    return clamp32(weeks, LEAST_WEEKS, most);
}

void record_write_runs(Page *page, const PlayerProgress *progress, int32_t rows) {
    const Record *record = &progress->record;
    const int32_t weeks =
        weeks_to_show(progress, clamp32(rows - OTHER_ROWS, LEAST_WEEKS, MOST_WEEKS));
    const bool wide = page->canvas.size.width >= WIDE_PAGE;
    char text[WORDS_SIZE];
    page->y++;
    page_text(page, 0, INK_STRONG, totals_words(&record->totals, text));
    page_text(page, 0, INK_PLAIN, rank_words(&record->totals, text));
    page->y++;
    write_starts(page, &record->totals);
    const int32_t top = ++page->y;
    if (wide)
        write_causes(page, record, CALENDAR_COLUMNS + CAUSES_GAP, weeks);
    page->y = top;
    write_calendar(page, progress, weeks);
    page->y++;
    page_text(page, 0, INK_PLAIN, todays_daily_words(&record->dailies, progress->today, text));
    page_text(page, 0, INK_PLAIN, daily_streak_words(&record->dailies, progress->today, text));
    if (!wide) {
        page->y++;
        write_causes(page, record, 0, weeks);
    }
}
