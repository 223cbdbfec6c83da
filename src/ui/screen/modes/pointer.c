/* Pointing with the mouse: at an entry, which selects it, or at a thing, which shows its card. */
#include "ui/screen/modes/modes.h"

#include "ui/screen/caption.h"
#include "ui/words/descriptions.h"

/* Bare ground has no card, so a pointer that crosses it changes nothing on the screen. */
static bool has_card(const View *view, Point at) {
    const Ground ground = view_spot(view, at).ground;
    return view_uppermost(view, at) || ground_is_door(ground) || ground == GROUND_STAIRS;
}

void ui_point(Ui *ui, const View *view, Point at) {
    ui->pointed = scene_button_at(&ui->scene, at);
    if (ui->pointed.has_entry && ui->pointed.code == CODE_NONE)
        ui->selected = ui->pointed.entry;
    const Point cell = ui_clicked(ui, view, (Key){.at = at});
    ui->pointed.has_cell = !point_equal(cell, NOWHERE) && has_card(view, cell);
    ui->pointed.cell = cell;
}

static void describe_item(const Scene *scene, Item item) {
    char name[WORDS_SIZE] = "", about[WORDS_SIZE];
    add_sentence(name, "%s", item_name(item).text);
    const CaptionPart parts[] = {{hue_ink(scene->palette, kind_info(item.kind)->hue), name},
                                 {INK_PLAIN, item_words(scene->view, item, about)}};
    draw_caption(scene, scene->view->at, parts, COUNT_OF(parts));
}

bool draw_pointed(const Ui *ui) {
    if (ui->pointed.has_cell)
        look_describe(&ui->scene, ui->pointed.cell);
    else if (ui->pointed.item.kind)
        describe_item(&ui->scene, ui->pointed.item);
    return ui->pointed.has_cell || ui->pointed.item.kind;
}
