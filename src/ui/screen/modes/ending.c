/* The end of a run: the question before abandoning it, and the screen for death or victory. */
#include "ui/screen/modes/modes.h"

#include "base/memory.h"
#include "base/text.h"
#include "ui/screen/hud/footer.h"
#include "ui/words/descriptions.h"
#include "ui/words/sentences.h"

#include <stdio.h>

enum { QUESTION_WIDTH = 46, ENDING_WIDTH = 68, LAST_MESSAGES = 5, DEPTH_COLUMNS = 2 };

static void write_question(Page *page, const void *context) {
    (void)context;
    char quit[KEY_NAME_SIZE];
    char text[WORDS_SIZE];
    snprintf(text, sizeof text,
             "This ends the run for good. To leave and come back later, press %s.",
             action_key(page->scene->keymap, ACTION_QUIT, quit));
    page_text(page, 0, INK_PLAIN, text);
    page->y++;
    page_text(page, 0, tone_ink(page->scene->palette, TONE_WARNING), "Press y to abandon it.");
}

void abandon_draw(Ui *ui) {
    const Panel panel = {"Abandon this run?", QUESTION_WIDTH, write_question, NULL};
    panel_draw(&ui->scene, panel, &ui->viewport);
    draw_hints(&ui->scene, (Hint[]){{ACTION_BACK, "play on"}, {ACTION_QUIT, "save and quit"}, {0}});
}

Request abandon_press(Ui *ui, const View *view, Press press) {
    (void)view;
    if (press.key.code == 'y' || press.key.code == 'Y')
        return request_command((Command){.type = COMMAND_ABANDON});
    return ui_enter(ui, MODE_NORMAL);
}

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

static void write_next_run(Page *page, Start next) {
    char text[WORDS_SIZE];
    snprintf(text, sizeof text, "Next run: %s", start_name(next).text);
    page_heading(page, text);
    page_text(page, 0, INK_PLAIN, rule_text(trade_kind(next.trade), 1).text);
    snprintf(text, sizeof text, "Rank %d adds: %s", next.rank,
             rule_text(rank_rule(next.rank), 1).text);
    if (next.rank > 0)
        page_text(page, 0, INK_PLAIN, text);
}

static void write_ending(Page *page, const void *context) {
    const View *view = page->scene->view;
    const Tone tone = view->phase == PHASE_WON    ? TONE_GOOD
                      : view->phase == PHASE_DEAD ? TONE_BAD
                                                  : TONE_PLAIN;
    char text[WORDS_SIZE];
    char seed[SEED_TEXT_SIZE];
    ending_text(view, text, sizeof text);
    if (hero_has_prize(&view->hero) && view->phase == PHASE_WON)
        write_plumb(page);
    page->y++;
    page_centred(page, tone_ink(page->scene->palette, tone), text);
    page->y++;
    write_descent(page);
    page->y++;
    snprintf(text, sizeof text, "%s; %s, %s", start_name(hero_start(&view->hero)).text,
             amount_of(view->turn, "turn").text, amount_of(view->hero.kills, "kill").text);
    page_centred(page, INK_PLAIN, text);
    snprintf(text, sizeof text, "Seed %s", seed_text(&view->seed, seed));
    page_centred(page, INK_QUIET, text);
    write_next_run(page, *(const Start *)context);
    page_heading(page, "Last messages");
    page_messages(page, LAST_MESSAGES);
}

void ending_draw(Ui *ui) {
    static const char *const titles[PHASE_COUNT] = {[PHASE_DEAD] = "You have died",
                                                    [PHASE_WON] = "You have won",
                                                    [PHASE_ABANDONED] = "Abandoned"};
    const Start next = next_start(ui, ui->scene.view);
    const Hint hints[] = {{ACTION_CONFIRM, "new run"},
                          ui->scene.view->phase == PHASE_DEAD ? (Hint){ACTION_PRACTICE, "practise"}
                                                              : (Hint){ACTION_LOOK, "map"},
                          {ACTION_TRADE, "trade"},
                          progress_top_rank(ui->progress, ui->scene.view)
                              ? (Hint){ACTION_STAIRS, "rank"}
                              : (Hint){ACTION_BUILD, "build"},
                          {ACTION_QUIT, "quit"},
                          {ACTION_MESSAGES, "messages"},
                          {ACTION_PACK, "pack"},
                          {0}};
    const Panel panel = {titles[ui->scene.view->phase], ENDING_WIDTH, write_ending, &next};
    panel_draw(&ui->scene, panel, &ui->viewport);
    draw_hints(&ui->scene, hints);
}

Request ending_press(Ui *ui, const View *view, Press press) {
    if (press.action == ACTION_CONFIRM)
        return request_next((NextGame){.type = NEXT_NEW_RUN, .start = next_start(ui, view)});
    if (view->phase == PHASE_DEAD &&
        (press.action == ACTION_PRACTICE || press.action == ACTION_PRACTICE_LEVEL))
        return request_practice(PRACTICE_WHOLE_LEVEL);
    ui->next_start.trade += press.action == ACTION_TRADE;
    ui->next_start.rank += press.action == ACTION_STAIRS;
    if (press.action == ACTION_PACK)
        return ui_enter(ui, MODE_PACK);
    if (!viewport_scroll(&ui->viewport, press))
        open_reference(ui, view, press);
    return NO_REQUEST;
}
