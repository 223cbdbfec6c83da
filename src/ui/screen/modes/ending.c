/* The end of a run: what happened, how a death could have been escaped, and what to do next. */
#include "ui/screen/modes/modes.h"

#include "base/text.h"
#include "ui/screen/health_chart.h"
#include "ui/screen/hud/footer.h"
#include "ui/words/lessons.h"
#include "ui/words/record.h"
#include "ui/words/review.h"
#include "ui/words/sentences.h"

#include <stdio.h>
#include <string.h>

enum {
    ENDING_WIDTH = 76,
    DEPTH_COLUMNS = 2,
    HINT_GAP = 3,
    CHART_ROWS = 3, /* and twice that when spacious */
};

/* Each has all that those before it have. */
typedef enum {
    DETAIL_LEAST,
    DETAIL_FACTS,
    DETAIL_PARAGRAPHS,
    DETAIL_SHARE,
    DETAIL_FULL,
    DETAIL_CHART,
    DETAIL_SPACIOUS,
} Detail;

typedef struct {
    const Ui *ui;
    Detail detail;
} Ending;

/* The whole descent as a line, a mark a level in its theme's colour, lit as far as the run got. */
static void write_descent(Page *page) {
    const View *view = page->scene->view;
    const int32_t depth = view->level.depth;
    Point at = {(page->canvas.size.width - LAST_DEPTH * DEPTH_COLUMNS + 1) / 2, page->y++};
    for (int32_t level = 1; level <= LAST_DEPTH; level++, at.x += DEPTH_COLUMNS) {
        const Ink ink =
            level <= depth
                ? theme_ink(level_id(view->seed.value, level, view->path[level - 1]).theme)
                : INK_FAINT;
        const Glyph mark = level <= depth ? (Glyph){u'●', '#'} : (Glyph){u'○', '.'};
        canvas_put(&page->canvas, at, mark, ink);
        if (level > 1)
            canvas_put(&page->canvas, (Point){at.x - 1, at.y},
                       (Glyph){u'─', level <= depth ? '-' : ' '}, ink);
    }
}

static void write_plumb(Page *page) {
    static const Glyph picture[][3] = {{{' ', ' '}, {u'│', '|'}, {' ', ' '}},
                                       {{u'▄', '/'}, {u'█', '#'}, {u'▄', '\\'}},
                                       {{u'▀', '\\'}, {u'█', '#'}, {u'▀', '/'}},
                                       {{' ', ' '}, {u'▼', 'V'}, {' ', ' '}}};
    const Ink ink = hue_ink(page->scene->palette, kind_info(KIND_PLUMB)->hue);
    for (int32_t y = 0; y < COUNT_OF(picture); y++, page->y++)
        for (int32_t x = 0; x < COUNT_OF(picture[y]); x++)
            canvas_put(&page->canvas, (Point){page->canvas.size.width / 2 - 1 + x, page->y},
                       picture[y][x], ink);
}

/* The same trade, and the highest rank earned, until the player steps through the others. */
static Start next_start(const Ui *ui, const View *view) {
    const Start offered = progress_next_start(ui->progress, view);
    return (Start){.trade = (offered.trade + ui->next_start.trade) % TRADE_COUNT,
                   .rank = (offered.rank + ui->next_start.rank) %
                           (progress_top_rank(ui->progress, view) + 1)};
}

/* A row of keys, each of which can be clicked. It wraps if it must. */
static void write_keys(Page *page, const Hint *hints) {
    const Keymap *keymap = page->scene->keymap;
    Point at = {0, page->y};
    for (; hints->what; hints++) {
        char key[KEY_NAME_SIZE];
        if (!*hints->what || !*action_key(keymap, hints->action, key))
            continue;
        const int32_t columns = (int32_t)(strlen(key) + strlen("   ") + strlen(hints->what));
        if (at.x > 0 && at.x + columns > page->canvas.size.width)
            at = (Point){0, at.y + 1};
        page_add_button(page, (Button){.area = {at.x, at.y, columns, 1},
                                       .code = keymap->keys[hints->action][0]});
        at.x = canvas_printf(&page->canvas, at, ink_inverted(INK_PLAIN), " %s ", key) + 1;
        at.x = canvas_text(&page->canvas, at, INK_PLAIN, hints->what) + HINT_GAP;
    }
    page->y = at.y + 1;
}

/* "Label: text", with the label in its own ink; or nothing, if there is no text. */
static void write_fact(Page *page, int32_t indent, Ink ink, const char *label, const char *text) {
    char line[2 * WORDS_SIZE];
    const Point start = {indent, page->y};
    if (text[0] == '\0')
        return;
    snprintf(line, sizeof line, "%s: %s", label, text);
    page_text(page, indent, INK_PLAIN, line);
    canvas_printf(&page->canvas, start, ink, "%s:", label);
}

/* The same for a text that begins with its own label. */
static void write_labelled(Page *page, Ink ink, const char *text) {
    const Point start = {0, page->y};
    if (text[0] == '\0')
        return;
    page_text(page, 0, INK_PLAIN, text);
    const size_t label = strcspn(text, ":");
    if (text[label] == ':')
        canvas_printf(&page->canvas, start, ink, "%.*s:", (int)label, text);
}

static void leave_space(Page *page, const Ending *ending, Detail least) {
    page->y += ending->detail >= least;
}

static void write_result(Page *page, const Ending *ending) {
    const View *view = page->scene->view;
    const PlayerProgress *progress = ending->ui->progress;
    const Tone tone = view->phase == PHASE_WON    ? TONE_GOOD
                      : view->phase == PHASE_DEAD ? TONE_BAD
                                                  : TONE_PLAIN;
    char text[WORDS_SIZE];
    ending_text(view, text, sizeof text);
    leave_space(page, ending, DETAIL_SPACIOUS);
    if (hero_has_prize(&view->hero) && view->phase == PHASE_WON)
        write_plumb(page);
    page_centred(page, tone_ink(page->scene->palette, tone), text);
    leave_space(page, ending, DETAIL_SPACIOUS);
    write_descent(page);
    leave_space(page, ending, DETAIL_SPACIOUS);
    if (*against_best_words(progress, view, text) != '\0')
        page_centred(page, INK_STRONG, text);
    page_centred(page, INK_QUIET, run_words(view, text));
    if (*daily_words(progress, view, text) != '\0')
        page_centred(page, INK_PLAIN, text);
}

static void write_killer(Page *page, const Ending *ending) {
    const View *view = page->scene->view;
    const Cell cell = kind_cell(page->scene->palette, view->cause);
    const bool has_glyph = cell.glyph.ascii > ' ';
    char text[WORDS_SIZE];
    if (*killer_words(view, text) == '\0')
        return;
    leave_space(page, ending, DETAIL_PARAGRAPHS);
    if (has_glyph)
        canvas_put(&page->canvas, (Point){0, page->y}, cell.glyph, cell.ink);
    write_fact(page, has_glyph ? 2 : 0, INK_STRONG, kind_info(view->cause)->name, text);
}

static const Lesson *fitting_lesson(const Ui *ui) {
    return lesson_for_death(ui->scene.view, ui->progress->record.lessons);
}

static void write_way_out(Page *page, const Ending *ending) {
    static const Hint found[] = {{ACTION_REVEAL, "watch it"},
                                 {ACTION_PRACTICE, "try it yourself"},
                                 {ACTION_PRACTICE_LEVEL, "practise the whole level"},
                                 {0}};
    static const Hint otherwise[] = {{ACTION_PRACTICE_LEVEL, "practise the whole level"}, {0}};
    const Findings *findings = ending->ui->findings;
    const bool is_found = findings && way_out_is_found(&findings->way_out);
    char text[WORDS_SIZE];
    if (findings && ending->detail >= DETAIL_CHART) {
        page->y++;
        page_health_chart(page, findings, CHART_ROWS * (ending->detail == DETAIL_SPACIOUS ? 2 : 1));
    }
    if (findings && (!is_found || ending->detail >= DETAIL_FULL))
        page_text(page, 0, INK_QUIET, losses_words(findings, text));
    page->y++;
    if (findings)
        page_text(page, 0, tone_ink(page->scene->palette, is_found ? TONE_GOOD : TONE_PLAIN),
                  ending->ui->way_out_words);
    else
        page_text(page, 0, INK_QUIET, "Looking for a way that you could have lived...");
    leave_space(page, ending, DETAIL_SPACIOUS);
    write_keys(page, is_found ? found : otherwise);
    char title[WORDS_SIZE], hint[2 * WORDS_SIZE];
    snprintf(hint, sizeof hint, "try %s", lesson_title(fitting_lesson(ending->ui), title));
    write_keys(page, (Hint[]){{ACTION_LESSON, hint}, {0}});
}

static void write_facts(Page *page, const Ending *ending) {
    const View *view = page->scene->view;
    const PlayerProgress *progress = ending->ui->progress;
    const Ink ink = theme_ink(page->scene->theme);
    char text[WORDS_SIZE];
    page->y++;
    write_fact(page, 0, ink, "Left unused", unused_words(view, text));
    write_fact(page, 0, ink, "Narrowest escape", narrowest_escape_words(view, text));
    if (ending->detail >= DETAIL_FULL && view->level.depth > 1)
        write_fact(page, 0, ink, "The way down", way_down_words(view, text));
    write_labelled(page, ink, news_words(progress, view, text));
    write_labelled(page, ink, near_feat_words(progress, view, text));
    if (ending->detail >= DETAIL_SHARE)
        write_fact(page, 0, ink, "To share", share_words(progress, view, text));
}

/* The trade and the rank are explained if they are not those just played. */
static void write_next_run(Page *page, const Ending *ending) {
    const View *view = page->scene->view;
    const Start next = next_start(ending->ui, view);
    const bool has_ranks = progress_top_rank(ending->ui->progress, view) > 0;
    char text[WORDS_SIZE];
    snprintf(text, sizeof text, "new run: %s", start_name(next).text);
    leave_space(page, ending, DETAIL_PARAGRAPHS);
    write_keys(page, (Hint[]){{ACTION_CONFIRM, text},
                              {ACTION_TRADE, "trade"},
                              {ACTION_STAIRS, has_ranks ? "rank" : ""},
                              {ACTION_SAME_SEED, "same seed"},
                              {0}});
    if (trade_kind(next.trade) != view->hero.trade)
        page_text(page, 0, INK_QUIET, rule_text(trade_kind(next.trade), 1).text);
    snprintf(text, sizeof text, "Rank %d adds: %s", next.rank,
             rule_text(rank_rule(next.rank), 1).text);
    if (next.rank > 0 && next.rank != view->hero.rank)
        page_text(page, 0, INK_QUIET, text);
}

static void write_ending(Page *page, const void *context) {
    const Ending *ending = context;
    const View *view = page->scene->view;
    write_result(page, ending);
    if (view->sandbox)
        return;
    if (view->phase == PHASE_DEAD)
        write_killer(page, ending);
    if (ending->ui->review)
        write_way_out(page, ending);
    if (ending->detail >= DETAIL_FACTS)
        write_facts(page, ending);
    write_next_run(page, ending);
    leave_space(page, ending, DETAIL_SPACIOUS);
}

/* With as much as fits the window. If nothing does, it must scroll, and the way out
 * should come soon. */
static Ending fit_ending(const Ui *ui) {
    for (int32_t detail = DETAIL_SPACIOUS; detail >= DETAIL_LEAST; detail--) {
        const Ending ending = {ui, (Detail)detail};
        if (panel_fits(&ui->scene, (Panel){"", ENDING_WIDTH, write_ending, &ending}))
            return ending;
    }
    return (Ending){ui, DETAIL_FACTS};
}

/* The search ends at a time of its own, so all of one frame goes by what was known at its start. */
static void take_findings(Ui *ui) {
    if (!ui->review || ui->findings)
        return;
    ui->findings = review_findings(ui->review);
    ui->awaits_findings = !ui->findings;
    if (ui->findings)
        way_out_words(ui->findings, ui->way_out_words);
}

void ending_draw(Ui *ui) {
    static const char *const titles[PHASE_COUNT] = {[PHASE_DEAD] = "You have died",
                                                    [PHASE_WON] = "You have won",
                                                    [PHASE_ABANDONED] = "Abandoned"};
    static const Hint hints[] = {{ACTION_CONFIRM, "new run"},  {ACTION_QUIT, "quit"},
                                 {ACTION_BACK, "menu"},        {ACTION_MESSAGES, "messages"},
                                 {ACTION_LOOK, "see the map"}, {ACTION_PACK, "pack"},
                                 {ACTION_BUILD, "build"},      {0}};
    take_findings(ui);
    const Ending ending = fit_ending(ui);
    const Panel panel = {titles[ui->scene.view->phase], ENDING_WIDTH, write_ending, &ending};
    panel_draw_under_map(&ui->scene, panel, &ui->viewport);
    draw_hints(&ui->scene, hints);
}

static Request ask_for_way_out(Ui *ui, PracticeRequest request) {
    take_findings(ui);
    if (ui->findings && (request != PRACTICE_SHOW || way_out_is_found(&ui->findings->way_out)))
        return request_practice(request);
    snprintf(ui->note, sizeof ui->note, "%s",
             ui->findings ? "No way out was found." : "Still looking. Try again in a moment.");
    return NO_REQUEST;
}

/* At the rank that was played, unless the player has chosen another. */
static Request request_same_seed(const Ui *ui, const View *view) {
    Start start = next_start(ui, view);
    if (ui->next_start.rank == 0)
        start.rank = view->hero.rank;
    return request_next((NextGame){.type = NEXT_SEED, .seed = view->seed, .start = start});
}

Request ending_press(Ui *ui, const View *view, Press press) {
    if (press.action == ACTION_CONFIRM)
        return request_next((NextGame){.type = NEXT_NEW_RUN, .start = next_start(ui, view)});
    if (press.action == ACTION_SAME_SEED && !view->sandbox)
        return request_same_seed(ui, view);
    if (view->phase == PHASE_DEAD && press.action == ACTION_LESSON)
        return request_lesson(lesson_for_death(view, ui->progress->record.lessons));
    if (ui->review && press.action == ACTION_PRACTICE_LEVEL)
        return request_practice(PRACTICE_WHOLE_LEVEL);
    if (ui->review && (press.action == ACTION_PRACTICE || press.action == ACTION_REVEAL))
        return ask_for_way_out(ui, press.action == ACTION_REVEAL ? PRACTICE_SHOW : PRACTICE_RETRY);
    ui->next_start.trade += press.action == ACTION_TRADE;
    ui->next_start.rank += press.action == ACTION_STAIRS;
    if (press.action == ACTION_PACK)
        return ui_enter(ui, MODE_PACK);
    if (!viewport_scroll(&ui->viewport, press))
        open_reference(ui, view, press);
    return NO_REQUEST;
}
