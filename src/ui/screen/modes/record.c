/* The record's screen: a panel with a tab for each of its parts. */
#include "ui/screen/modes/modes.h"

#include "ui/screen/hud/footer.h"
#include "ui/screen/modes/record_runs.h"

#include <ctype.h>
#include <stdio.h>

enum { RECORD_WIDTH = 76 };
enum { FEAT_NAME_COLUMN = 4, FEAT_TEXT_COLUMN = 19, SIDE_BY_SIDE_WIDTH = 56 };

static void write_feat(Page *page, const Feat *feat, FeatRecord state) {
    const Ink ink = state.earned ? tone_ink(page->scene->palette, TONE_GOOD) : INK_PLAIN;
    if (state.earned)
        canvas_put(&page->canvas, (Point){1, page->y}, (Glyph){u'●', '*'}, ink);
    else if (state.best > 0)
        canvas_printf(&page->canvas, (Point){0, page->y}, INK_PLAIN, "%d/%d",
                      min32(state.best, feat->goal), feat->goal);
    else
        canvas_put(&page->canvas, (Point){1, page->y}, (Glyph){u'○', '.'}, INK_FAINT);
    canvas_text(&page->canvas, (Point){FEAT_NAME_COLUMN, page->y}, ink, feat->name);
    const bool beside = page->canvas.size.width >= SIDE_BY_SIDE_WIDTH;
    page->y += !beside;
    page_text(page, beside ? FEAT_TEXT_COLUMN : FEAT_NAME_COLUMN, INK_QUIET, feat->about);
}

/* As many as fit above a row, if that is worth a heading. */
static void write_feats_to_try(Page *page, const Record *record, int32_t end) {
    enum { LEAST_ROWS = 3 };
    if (end - page->y < LEAST_ROWS || page->canvas.size.width < RECORD_WIDTH ||
        record_feats_earned(record) == FEAT_COUNT)
        return;
    page_heading(page, "Feats to try");
    for (int32_t feat = 0; feat < FEAT_COUNT && page->y < end; feat++)
        if (!record_of_feat(record, feat).earned)
            write_feat(page, &FEATS[feat], record_of_feat(record, feat));
}

static void write_kinds(Page *page, const Record *record, RecordPart part) {
    Kind kinds[KIND_COUNT];
    char text[WORDS_SIZE];
    const int32_t count = record_part_kinds(record, part, kinds);
    const bool beside = page->canvas.size.width >= SIDE_BY_SIDE_WIDTH;
    for (int32_t i = 0; i < count; i++) {
        const KindRecord state = record_of_kind(record, kinds[i]);
        page_entry(page, kind_cell(page->scene->palette, kinds[i]), kind_info(kinds[i])->name,
                   record_card_words(kinds[i], text));
        page_text(page, beside ? FEAT_TEXT_COLUMN : FEAT_NAME_COLUMN,
                  state.deaths > 0 ? tone_ink(page->scene->palette, TONE_BAD) : INK_PLAIN,
                  record_figures_words(record, kinds[i], text));
    }
    page->y += count > 0;
    page_text(page, 2, INK_PLAIN, unmet_words(record_part_count(record, part), text));
}

/* Every part fills the window's height, so that the tabs keep still. */
static void write_part(Page *page, const void *context) {
    const Ui *ui = context;
    const Record *record = &ui->progress->record;
    const int32_t top = page->y, rows = panel_most_rows(page->scene);
    if (ui->selected == PART_RUNS) {
        record_write_runs(page, ui->progress, rows);
        write_feats_to_try(page, record, top + rows);
    } else if (ui->selected == PART_FEATS) {
        for (int32_t feat = 0; feat < FEAT_COUNT; feat++)
            write_feat(page, &FEATS[feat], record_of_feat(record, feat));
    } else {
        write_kinds(page, record, (RecordPart)ui->selected);
    }
    page->y = max32(page->y, top + rows);
}

static Amount tab_label(const Record *record, RecordPart part) {
    const PartCount count = record_part_count(record, part);
    Amount label = {" Record "};
    if (part != PART_RUNS)
        snprintf(label.text, sizeof label.text, " %s %d/%d ", RECORD_PART_NAMES[part], count.found,
                 count.total);
    label.text[1] = (char)toupper((unsigned char)label.text[1]);
    return label;
}

/* They lie in the top of the frame. A narrow one shows only the tab that is open. */
static void draw_tabs(const Ui *ui) {
    const Rect area = ui->viewport.area;
    Point at = {area.x, area.y - 1};
    for (RecordPart part = 0; part < PART_COUNT; part++) {
        const bool open = (int32_t)part == ui->selected;
        if (!open && area.width < RECORD_WIDTH)
            continue;
        const int32_t end =
            canvas_text(ui->scene.canvas, at, open ? ink_inverted(INK_STRONG) : INK_PLAIN,
                        tab_label(&ui->progress->record, part).text);
        scene_add_button(&ui->scene, (Button){.area = {at.x, at.y, end - at.x, 1},
                                              .has_entry = true,
                                              .entry = (int32_t)part});
        at.x = end + 1;
    }
}

void record_draw(Ui *ui) {
    static const Hint hints[] = {{ACTION_BACK, "back"},
                                 {ACTION_FIGHT, "next page"},
                                 {ACTION_NORTH, "turn pages, and scroll"},
                                 {0}};
    panel_draw(&ui->scene, (Panel){"", RECORD_WIDTH, write_part, ui}, &ui->viewport);
    draw_tabs(ui);
    draw_hints(&ui->scene, hints);
}

static Request open_part(Ui *ui, int32_t part) {
    ui_enter(ui, MODE_RECORD);
    ui->selected = (part + PART_COUNT) % PART_COUNT;
    return NO_REQUEST;
}

Request record_press(Ui *ui, const View *view, Press press) {
    (void)view;
    if (press.key.code == CODE_CLICK && scene_button_at(&ui->scene, press.key.at).has_entry)
        return open_part(ui, scene_button_at(&ui->scene, press.key.at).entry);
    if (press.action == ACTION_BACK || press.action == ACTION_CONFIRM)
        return ui_enter(ui, MODE_NORMAL);
    if (press.action == ACTION_EAST || press.action == ACTION_FIGHT)
        return open_part(ui, ui->selected + 1);
    if (press.action == ACTION_WEST)
        return open_part(ui, ui->selected - 1);
    viewport_scroll(&ui->viewport, press);
    return NO_REQUEST;
}
