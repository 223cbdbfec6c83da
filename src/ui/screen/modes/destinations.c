/* The list of the level's prizes, keys and stairs, from which the signs are followed to one. */
#include "ui/screen/modes/modes.h"

#include "ui/screen/hud/footer.h"
#include "ui/words/signs.h"

#include <stdio.h>
#include <string.h>

enum { LIST_WIDTH = 72, NAME_COLUMN = 6, WIDE_LIST = 60, ABOUT_ROWS = 3 };

/* Its first letters, less any that do something else in this list. */
static char letter_of(const Keymap *keymap, int32_t index) {
    uint32_t letter = 'a';
    for (; letter < 'z'; letter++) {
        const Action action = keymap_action(keymap, letter);
        const bool taken = action == ACTION_GO || action_works_in_lists(action);
        if (!taken && index-- == 0)
            break;
    }
    return (char)letter;
}

/* The one that was being followed; or else the nearest prize that can still be had, or a stair. */
static int32_t likeliest(const Signs *signs) {
    int32_t best = signs->count - 1;
    for (int32_t i = signs->count - 1; i >= 0; i--) {
        const Destination *one = &signs->destinations[i], *other = &signs->destinations[best];
        if (one->followed && destination_is_in_time(one))
            return i;
        if (one->type != DESTINATION_KEY && destination_is_in_time(one) &&
            !lacks_signed_key(signs, one) &&
            (other->type == DESTINATION_STAIR || one->needs <= other->needs))
            best = i;
    }
    return best;
}

Request destinations_open(Ui *ui, const View *view) {
    if (view->signs.count == 0)
        return ui_say(ui, view, TONE_PLAIN, "These doors have no signs.");
    ui_enter(ui, MODE_DESTINATIONS);
    ui->selected = likeliest(&view->signs);
    return NO_REQUEST;
}

Request stair_signs_open(Ui *ui, const View *view) {
    ui_enter(ui, MODE_DESTINATIONS);
    while (view->signs.destinations[ui->selected].type != DESTINATION_STAIR &&
           ui->selected + 1 < view->signs.count)
        ui->selected++;
    return NO_REQUEST;
}

static Request follow(Ui *ui, const View *view, int32_t index) {
    ui->selected = index;
    if (view->signs.destinations[index].fate != FATE_WAITING)
        return NO_REQUEST;
    return ui_start_auto(ui, view, (AutoGoal){.type = AUTO_FOLLOW, .destination = index});
}

Request destinations_press(Ui *ui, const View *view, Press press) {
    const int32_t count = view->signs.count;
    const Viewport *viewport = &ui->viewport;
    if (press.key.code == CODE_CLICK) {
        const int32_t row = press.key.at.y - viewport->area.y + viewport->top;
        const bool inside = rect_contains(viewport->area, press.key.at);
        return !inside       ? ui_enter(ui, MODE_NORMAL)
               : row < count ? follow(ui, view, row)
                             : NO_REQUEST;
    }
    for (int32_t i = 0; i < count; i++)
        if (press.key.code == (uint32_t)letter_of(&ui->settings->keymap, i))
            return follow(ui, view, i);
    if (press.action == ACTION_BACK)
        return ui_enter(ui, MODE_NORMAL);
    if (press.action == ACTION_CONFIRM || press.action == ACTION_GO)
        return follow(ui, view, ui->selected);
    if (press_rise(press) != 0) {
        ui->selected = (ui->selected + press_rise(press) + count) % count;
        ui->viewport.top =
            min32(ui->selected, max32(0, count + 1 + ABOUT_ROWS - viewport->area.height));
    } else if (!viewport_scroll(&ui->viewport, press)) {
        open_reference(ui, view, press);
    }
    return NO_REQUEST;
}

static void write_row(Page *page, int32_t index, bool selected) {
    const Scene *scene = page->scene;
    const Signs *signs = &scene->view->signs;
    const Destination *destination = &signs->destinations[index];
    const bool stair = destination->type == DESTINATION_STAIR,
               open = destination_is_in_time(destination);
    const LevelId below = signs->below[destination->side].level;
    const Cell cell = stair ? (Cell){{'>', '>'}, theme_ink(below.theme)}
                            : kind_cell(scene->palette, destination->item.kind);
    const Ink accent = theme_ink(scene->theme);
    const int32_t width = page->canvas.size.width;
    char name[WORDS_SIZE], prospect[WORDS_SIZE];
    if (stair && below.depth > 0 && width >= WIDE_LIST)
        level_words(below, name);
    else
        destination_name(signs, destination, name);
    prospect_words(signs, destination, prospect);
    if (width < WIDE_LIST && destination->fate == FATE_WAITING)
        snprintf(prospect, sizeof prospect,
                 !open              ? "late"
                 : destination->key ? "locked"
                                    : "%d off",
                 destination->rooms);
    const int32_t prospect_x = width - (int32_t)strlen(prospect);
    if (selected)
        canvas_put(&page->canvas, (Point){0, page->y}, (Glyph){u'►', '>'}, accent);
    canvas_printf(&page->canvas, (Point){2, page->y}, INK_STRONG, "%c",
                  letter_of(scene->keymap, index));
    canvas_put(&page->canvas, (Point){4, page->y}, cell.glyph, cell.ink);
    canvas_printf(&page->canvas, (Point){NAME_COLUMN, page->y},
                  selected ? ink_inverted(accent)
                  : open   ? INK_PLAIN
                           : INK_QUIET,
                  " %.*s ", prospect_x - NAME_COLUMN - 2, name);
    const bool late = destination->fate == FATE_WAITING && !open;
    canvas_text(&page->canvas, (Point){prospect_x, page->y++},
                late ? tone_ink(scene->palette, TONE_BAD) : INK_QUIET, prospect);
}

static void write_about(Page *page, const Destination *destination) {
    const Signs *signs = &page->scene->view->signs;
    const int32_t end = ++page->y + ABOUT_ROWS;
    char text[WORDS_SIZE];
    if (destination->type == DESTINATION_STAIR) {
        const LevelId below = signs->below[destination->side].level;
        page_text(page, 0, INK_PLAIN, stair_words(signs, destination->side, text));
        page_text(page, 0, INK_QUIET, rule_text(below.condition, below.depth).text);
    } else {
        page_text(page, 0, INK_PLAIN, item_words(page->scene->view, destination->item, text));
        page_text(page, 0, INK_QUIET, lost_key_words(signs, destination));
    }
    page->y = max32(page->y, end);
}

static void write_list(Page *page, const void *context) {
    const View *view = page->scene->view;
    const int32_t selected = *(const int32_t *)context;
    for (int32_t i = 0; i < view->signs.count; i++)
        write_row(page, i, i == selected);
    write_about(page, &view->signs.destinations[selected]);
    if (view->seep_turns != NO_SEEP)
        page_text(page, 0, INK_QUIET,
                  "The turns to spare are before the Seep ruins it, at a brisk walk.");
    if (view->level.condition)
        page_kind(page, view->level.condition);
}

void destinations_draw(Ui *ui) {
    static const Hint hints[] = {
        {ACTION_CONFIRM, "follow the signs"}, {ACTION_BACK, "back"}, {ACTION_NORTH, "select"}, {0}};
    char level[WORDS_SIZE];
    LevelId id = ui->scene.view->level;
    id.condition = KIND_NONE;
    panel_draw(&ui->scene, (Panel){level_words(id, level), LIST_WIDTH, write_list, &ui->selected},
               &ui->viewport);
    draw_hints(&ui->scene, hints);
}
