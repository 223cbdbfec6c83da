/* The list of the player's runs, to go on with one or to watch one. */
#include "ui/screen/modes/list.h"

#include "base/text.h"
#include "ui/screen/hud/footer.h"
#include "ui/words/descriptions.h"

#include <stdio.h>
#include <stdlib.h>

enum { RUNS_WIDTH = 72, WIDE_LIST = 64, TEXT_COLUMN = 4 };

void ui_show_runs(Ui *ui, RunsPurpose purpose, RunList runs) {
    free(ui->runs.items);
    ui->runs = runs;
    ui->runs_purpose = purpose;
    ui_enter(ui, MODE_RUNS);
}

Request runs_press(Ui *ui, const View *view, Press press) {
    const List list = {ui->runs.count, NULL, 1, 0, ACTION_CONFIRM};
    const ListAnswer answer = list_press(ui, view, list, press);
    if (answer != LIST_CHOSEN)
        return answer == LIST_CLOSED ? ui_enter(ui, MODE_MAIN_MENU) : NO_REQUEST;
    const ListedRun *run = &ui->runs.items[ui->selected];
    if (ui->runs_purpose == RUNS_TO_WATCH)
        return (Request){.type = REQUEST_REPLAY, .run_name = run->name};
    return request_next((NextGame){.type = NEXT_SEED, .seed = run->seed, .start = run->start});
}

static void write_run(Page *page, const Ui *ui, int32_t index) {
    const ListedRun *run = &ui->runs.items[index];
    const int32_t width = page->canvas.size.width;
    char text[WORDS_SIZE] = "";
    if (width >= WIDE_LIST)
        snprintf(text, sizeof text, "%s  ", run->when);
    text_append(text, sizeof text, "%s, depth %d, %s", start_name(run->start).text, run->depth,
                ui->runs_purpose == RUNS_TO_WATCH ? run->fate : amount_of(run->turns, "turn").text);
    const ListEntry entry = {.index = index,
                             .selected = index == ui->selected,
                             .letter =
                                 list_letter(page->scene->keymap, min32(index, LIST_LETTERS))};
    const Ink ink = page_list_entry(page, entry);
    canvas_printf(&page->canvas, (Point){TEXT_COLUMN, page->y}, ink, " %.*s ",
                  width - TEXT_COLUMN - 2, text);
}

static void write_runs(Page *page, const void *context) {
    const Ui *ui = context;
    for (int32_t i = 0; i < ui->runs.count; i++, page->y++)
        if (page->y >= 0 && page->y < page->canvas.size.height)
            write_run(page, ui, i);
    if (ui->runs.count == 0)
        page_text(page, 0, INK_QUIET,
                  ui->runs_purpose == RUNS_TO_WATCH ? "There is nothing to watch yet."
                                                    : "You have no other saved run.");
}

void runs_draw(Ui *ui) {
    const bool watching = ui->runs_purpose == RUNS_TO_WATCH;
    const Hint hints[] = {{ACTION_CONFIRM, watching ? "watch" : "go on with it"},
                          {ACTION_BACK, "back"},
                          {ACTION_NORTH, "select"},
                          {0}};
    const Panel panel = {watching ? "Replays" : "Other saved runs", RUNS_WIDTH, write_runs, ui};
    panel_draw(&ui->scene, panel, &ui->viewport);
    draw_hints(&ui->scene, ui->runs.count > 0 ? hints : (const Hint[]){{ACTION_BACK, "back"}, {0}});
}
