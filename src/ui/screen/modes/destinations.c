/* The list of the level's prizes, keys and stairs, from which the signs are followed to one. */
#include "ui/screen/modes/list.h"

#include "auto/first_turn.h"
#include "base/text.h"
#include "ui/screen/hud/messages.h"
#include "ui/screen/preview.h"
#include "ui/words/signs.h"

#include <stdio.h>
#include <string.h>

enum { LIST_WIDTH = 72, NARROWEST = 28, NAME_COLUMN = 6, WIDE_LIST = 60, ABOUT_ROWS = 3 };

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

static AutoGoal following(int32_t index) {
    return (AutoGoal){.type = AUTO_FOLLOW, .destination = index};
}

static Request follow(Ui *ui, const View *view, int32_t index) {
    ui->selected = index;
    if (view->signs.destinations[index].fate != FATE_WAITING)
        return NO_REQUEST;
    return ui_start_auto(ui, view, following(index));
}

Request destinations_press(Ui *ui, const View *view, Press press) {
    const List list = {view->signs.count, NULL, 1, 1 + ABOUT_ROWS, ACTION_GO};
    const ListAnswer answer = list_press(ui, view, list, press);
    if (answer == LIST_CHOSEN)
        return follow(ui, view, ui->selected);
    return answer == LIST_CLOSED ? ui_enter(ui, MODE_NORMAL) : NO_REQUEST;
}

/* The two ends of a destination's row. */
typedef struct {
    char name[WORDS_SIZE], prospect[WORDS_SIZE];
    bool abridged; /* the prospect is, so as to leave room for the name */
} RowWords;

static RowWords row_words(const Signs *signs, const Destination *destination, int32_t width) {
    const LevelId below = signs->below[destination->side].level;
    RowWords row;
    if (destination->type == DESTINATION_STAIR && below.depth > 0 && width >= WIDE_LIST)
        level_words(below, row.name);
    else
        destination_name(signs, destination, row.name);
    prospect_words(signs, destination, row.prospect);
    const int32_t needed = NAME_COLUMN + 2 + (int32_t)(strlen(row.name) + strlen(row.prospect));
    row.abridged = (width < WIDE_LIST || needed > width) && destination->fate == FATE_WAITING;
    if (row.abridged)
        snprintf(row.prospect, sizeof row.prospect, "%s",
                 !destination_is_in_time(destination) ? "too late"
                 : destination->key                   ? "locked"
                 : destination->rooms == 0            ? "here"
                                                      : amount_of(destination->rooms, "room").text);
    return row;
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
    const int32_t width = page->canvas.size.width;
    const RowWords row = row_words(signs, destination, width);
    const int32_t prospect_x = width - (int32_t)strlen(row.prospect);
    const int32_t room = prospect_x - NAME_COLUMN - 2;
    const Ink entry_ink = page_list_entry(
        page, (ListEntry){index, selected, list_letter(scene->keymap, index), cell, 1});
    const Ink ink = selected || open ? entry_ink : INK_QUIET;
    canvas_printf(&page->canvas, (Point){NAME_COLUMN, page->y}, ink, " %.*s ", room, row.name);
    if ((int32_t)strlen(row.name) > room)
        canvas_put(&page->canvas, (Point){NAME_COLUMN + room, page->y}, (Glyph){u'…', '.'}, ink);
    const bool late = destination->fate == FATE_WAITING && !open;
    canvas_text(&page->canvas, (Point){prospect_x, page->y++},
                late ? tone_ink(scene->palette, TONE_BAD) : INK_QUIET, row.prospect);
}

/* Gear and relics are what a choice of stairs mostly turns on. */
static void write_lasting_prizes(Page *page, const Prizes *prizes) {
    char text[WORDS_SIZE];
    for (const Item *item = prizes->items; item < prizes->items + prizes->count; item++)
        if (kind_is_gear(item->kind) || category_of(item->kind) == CATEGORY_RELIC)
            page_entry(page, kind_cell(page->scene->palette, item->kind), item_name(*item).text,
                       item_words(page->scene->view, *item, text));
}

static void write_about(Page *page, const Destination *destination) {
    const Signs *signs = &page->scene->view->signs;
    const int32_t end = ++page->y + ABOUT_ROWS;
    char text[WORDS_SIZE] = "", words[WORDS_SIZE];
    if (row_words(signs, destination, page->canvas.size.width).abridged) {
        add_sentence(text, "%s", prospect_words(signs, destination, words));
        page_text(page, 0, INK_STRONG, text);
    }
    if (destination->type == DESTINATION_STAIR) {
        const LevelId below = signs->below[destination->side].level;
        page_text(page, 0, INK_PLAIN, stair_words(signs, destination->side, text));
        page_text(page, 0, INK_QUIET, rule_text(below.condition, below.depth).text);
        write_lasting_prizes(page, &signs->below[destination->side].prizes);
    } else {
        page_text(page, 0, INK_PLAIN, item_words(page->scene->view, destination->item, text));
        if (destination->type == DESTINATION_KEY)
            page_text(page, 0, INK_PLAIN, unlocked_words(signs, destination->item.kind, text));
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
    if (view->seep_turns != NO_SEEP && page->canvas.size.width >= WIDE_LIST)
        page_text(page, 0, INK_QUIET,
                  "When its turns to spare run out, the Seep gets there first.");
    if (view->level.condition) {
        page_heading(page, "On this level");
        page_kind(page, view->level.condition);
    }
}

static void keep_routes_clear(Ui *ui, Panel panel) {
    for (int32_t i = 0; i < ui->scene.view->signs.count; i++) {
        Route route = auto_first_route(ui->driver.action, ui->scene.view, following(i));
        keep_route_clear(&ui->scene, &route, panel, NARROWEST);
        route_free(&route);
    }
}

void destinations_draw(Ui *ui) {
    static const Hint hints[] = {
        {ACTION_CONFIRM, "follow the signs"}, {ACTION_BACK, "back"}, {ACTION_NORTH, "select"}, {0}};
    char title[WORDS_SIZE] = "", level[WORDS_SIZE];
    LevelId id = ui->scene.view->level;
    id.condition = KIND_NONE;
    text_append(title, sizeof title, "Level %s", level_words(id, level));
    const Panel panel = {title, LIST_WIDTH, write_list, &ui->selected};
    keep_routes_clear(ui, panel);
    draw_planned_route(&ui->scene, ui->driver.action, following(ui->selected));
    if (panel_draw_beside(&ui->scene, panel, NARROWEST, &ui->viewport) &&
        ui->scene.regions.card.height > 0)
        draw_log(&ui->scene);
    draw_hints(&ui->scene, hints);
}
