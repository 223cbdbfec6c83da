#include "ui/screen/modes/list.h"

bool list_may_use_letter(const Keymap *keymap, uint32_t letter) {
    const Action action = keymap_action(keymap, letter);
    const bool opens_a_menu = action >= ACTION_USE && action <= ACTION_GO;
    return letter >= 'a' && letter <= 'z' && !opens_a_menu && action != ACTION_LOOK &&
           action != ACTION_MESSAGES && !action_works_in_lists(action);
}

char list_letter(const Keymap *keymap, int32_t index) {
    for (uint32_t letter = 'a'; letter <= 'z'; letter++)
        if (list_may_use_letter(keymap, letter) && index-- == 0)
            return (char)letter;
    return '\0';
}

/* In a short window, it scrolls as far towards the description as keeps the entry in view. */
static void select_entry(Ui *ui, List list, int32_t index) {
    const int32_t hidden =
        list.count * list.rows_each + list.rows_beneath - ui->viewport.area.height;
    ui->selected = index;
    ui->viewport.top = min32(index * list.rows_each, max32(0, hidden));
}

static void select_by_letter(Ui *ui, List list, uint32_t letter) {
    for (int32_t i = 0; i < list.count; i++)
        if (letter ==
            (uint32_t)(list.letters ? list.letters[i] : list_letter(&ui->settings->keymap, i)))
            select_entry(ui, list, i);
}

static ListAnswer click(Ui *ui, List list, Key key) {
    const Button button = scene_button_at(&ui->scene, key.at);
    if (!button.has_entry || button.entry >= list.count) {
        const bool outside = !rect_contains(rect_grown(ui->viewport.area, 1), key.at);
        return outside && key.code == CODE_CLICK ? LIST_CLOSED : LIST_STAYS;
    }
    const bool was_selected = button.entry == ui->selected;
    ui->selected = button.entry;
    return was_selected && key.code == CODE_CLICK ? LIST_CHOSEN : LIST_STAYS;
}

ListAnswer list_press(Ui *ui, const View *view, List list, Press press) {
    if (press.key.code == CODE_CLICK || press.key.code == CODE_RIGHT_CLICK)
        return click(ui, list, press.key);
    if (press.action == ACTION_BACK)
        return LIST_CLOSED;
    if (press.action == ACTION_CONFIRM || press.action == list.opener)
        return list.count > 0 ? LIST_CHOSEN : LIST_STAYS;
    if (list_may_use_letter(&ui->settings->keymap, press.key.code))
        select_by_letter(ui, list, press.key.code);
    else if (press_rise(press) != 0 && list.count > 0)
        select_entry(ui, list, (ui->selected + press_rise(press) + list.count) % list.count);
    else if (!viewport_scroll(&ui->viewport, press))
        open_reference(ui, view, press);
    return LIST_STAYS;
}

Ink page_list_entry(Page *page, ListEntry entry) {
    Canvas *canvas = &page->canvas;
    const Ink accent = theme_ink(page->scene->theme);
    page_add_button(page, (Button){.area = {0, page->y, canvas->size.width, max32(1, entry.rows)},
                                   .has_entry = true,
                                   .entry = entry.index});
    if (entry.selected)
        canvas_put(canvas, (Point){0, page->y}, (Glyph){u'►', '>'}, accent);
    if (entry.letter != '\0')
        canvas_put(canvas, (Point){2, page->y}, GLYPH_PLAIN(entry.letter), INK_STRONG);
    if (entry.cell.glyph.ascii != '\0')
        canvas_put(canvas, (Point){LIST_TEXT_COLUMN - 3, page->y}, entry.cell.glyph,
                   entry.cell.ink);
    return entry.selected ? ink_inverted(accent) : INK_PLAIN;
}

void page_about(Page *page, int32_t indent, const char *text, int32_t rows) {
    const int32_t end = page->y + rows;
    page_text(page, indent, INK_QUIET, text);
    page->y = max32(page->y, end);
}
