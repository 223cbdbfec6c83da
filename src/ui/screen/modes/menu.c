/* Picking from a list, by its letter, by the arrows or by the mouse. */
#include "ui/screen/modes/choices.h"

#include "base/memory.h"
#include "ui/screen/hud/footer.h"
#include "ui/screen/hud/health.h"
#include "ui/screen/world.h"
#include "ui/words/descriptions.h"
#include "ui/words/sentences.h"
#include "ui/words/terms.h"

#include <stdio.h>

enum { MENU_WIDTH = 60, PACK_WIDTH = 72, TEXT_COLUMN = 7, ABOUT_ROWS = 2 };

static Request choose(Ui *ui, const View *view, const Choice *choice) {
    const Command command = choice->command;
    const bool aimed =
        command.type == COMMAND_STRIKE ||
        (command.type == COMMAND_USE && kind_info(choice->item.kind)->aim != AIM_NONE);
    return aimed ? aim_open(ui, view, command.slot) : request_command(command);
}

Request pack_open(Ui *ui, const View *view) {
    Menu menu;
    menu_fill(&menu, MODE_PACK, view, &ui->settings->keymap);
    ui_enter(ui, MODE_PACK);
    for (int32_t i = menu.count - 1; i >= 0 && health_is_low(view); i--)
        if (kind_info(menu.choices[i].item.kind)->heals > 0)
            ui->selected = i;
    return NO_REQUEST;
}

Request throw_open(Ui *ui, const View *view) {
    Menu menu;
    menu_fill(&menu, MODE_THROW, view, &ui->settings->keymap);
    if (menu.count == 0)
        return ui_say(ui, view, TONE_PLAIN, "You have nothing to throw or shoot.");
    return menu.count == 1 ? choose(ui, view, &menu.choices[0]) : ui_enter(ui, MODE_THROW);
}

Request offers_open(Ui *ui, const View *view) {
    if (view->offer_count == 0)
        return ui_say(ui, view, TONE_PLAIN, "There is nothing here to use.");
    const Command first = view->offers[0].command;
    const bool harmless =
        first.type == COMMAND_TAKE || first.type == COMMAND_SHUT || first.type == COMMAND_ROB;
    if (view->offer_count == 1 && harmless)
        return request_command(first);
    ui_enter(ui, MODE_OFFERS);
    ui->selected = max32(0, hinted_offer(view));
    return NO_REQUEST;
}

Request wager_open(Ui *ui, const View *view, Point fixture) {
    ui_enter(ui, MODE_OFFERS);
    for (int32_t i = view->offer_count - 1; i >= 0; i--)
        if (point_equal(view->offers[i].command.target, fixture))
            ui->selected = i;
    return NO_REQUEST;
}

/* A relic has what it does beneath it, which takes a row more in a narrow window. */
static int32_t rows_a_choice(const Scene *scene, Mode mode) {
    if (mode != MODE_RELICS)
        return 1;
    return 1 + ABOUT_ROWS + (scene->regions.whole.width < PACK_WIDTH);
}

/* The choice that a press names by its label or by a click; menu->count if it names none. */
static int32_t pointed_at(const Ui *ui, const Menu *menu, Mode mode, Key key) {
    if (key.code == CODE_CLICK || key.code == CODE_RIGHT_CLICK) {
        const int32_t row = key.at.y - ui->viewport.area.y + ui->viewport.top;
        const bool inside = rect_contains(ui->viewport.area, key.at);
        return inside ? min32(row / rows_a_choice(&ui->scene, mode), menu->count) : menu->count;
    }
    int32_t index = 0;
    while (index < menu->count && (uint32_t)menu->choices[index].label != key.code)
        index++;
    return index;
}

/* The relic choice comes unasked, perhaps in the midst of walking: its letters only select. */
static bool is_final(const Ui *ui, Mode mode, Key key, int32_t index) {
    if (mode == MODE_RELICS)
        return key.code == CODE_CLICK && index == ui->selected;
    return key.code != CODE_RIGHT_CLICK;
}

static bool closes(const Ui *ui, Mode mode, Press press) {
    const bool outside = press.key.code == CODE_CLICK &&
                         !rect_contains(rect_grown(ui->viewport.area, 1), press.key.at);
    return mode != MODE_RELICS && (outside || press.action == ACTION_BACK ||
                                   (mode == MODE_PACK && press.action == ACTION_PACK));
}

/* In a short window, it scrolls as far towards the description as keeps the choice in view. */
static void select_choice(Ui *ui, const Menu *menu, Mode mode, int32_t index) {
    const int32_t rows = rows_a_choice(&ui->scene, mode);
    const int32_t hidden = menu->count * rows + 1 + ABOUT_ROWS - ui->viewport.area.height;
    ui->selected = index;
    ui->viewport.top = min32(index * rows, max32(0, hidden));
}

/* Only a fresh press of the key that confirms takes one, so that its price has been in view. */
static bool is_wager(const Choice *choice) {
    return choice->command.type == COMMAND_WAGER;
}

Request menu_press(Ui *ui, const View *view, Press press) {
    const Mode mode = ui_mode(ui, view);
    Menu menu;
    menu_fill(&menu, mode, view, &ui->settings->keymap);
    const bool only_reading = mode == MODE_PACK && view->phase != PHASE_PLAYING;
    const int32_t index = pointed_at(ui, &menu, mode, press.key);
    if (closes(ui, mode, press))
        return ui_enter(ui, MODE_NORMAL);
    if (index < menu.count) {
        const bool final =
            !only_reading && is_final(ui, mode, press.key, index) &&
            (!is_wager(&menu.choices[index]) ||
             (index == ui->selected && press.key.code == CODE_CLICK && !press.key.queued));
        select_choice(ui, &menu, mode, index);
        return final ? choose(ui, view, &menu.choices[index]) : NO_REQUEST;
    }
    if (mode == MODE_RELICS && press.action == ACTION_PACK)
        return ui_enter(ui, MODE_PACK);
    if (open_reference(ui, view, press) || menu.count == 0)
        return NO_REQUEST;
    if (press_rise(press) != 0)
        select_choice(ui, &menu, mode,
                      (ui->selected + press_rise(press) + menu.count) % menu.count);
    else
        viewport_scroll(&ui->viewport, press);
    const Choice *selected = &menu.choices[ui->selected];
    if (only_reading)
        return NO_REQUEST;
    if (mode == MODE_PACK && press.action == ACTION_DROP)
        return request_command((Command){.type = COMMAND_DROP, .slot = selected->command.slot});
    if (is_wager(selected) && (press.action != ACTION_CONFIRM || press.key.queued))
        return NO_REQUEST;
    if (press.action == ACTION_CONFIRM || press.action == menu.opener)
        return choose(ui, view, selected);
    return NO_REQUEST;
}

typedef struct {
    Menu menu;
    Mode mode;
    int32_t selected;
} MenuState;

static void write_choice(Page *page, const Choice *choice, bool selected) {
    Canvas *canvas = &page->canvas;
    const Ink accent = theme_ink(page->scene->theme);
    if (selected)
        canvas_put(canvas, (Point){0, page->y}, (Glyph){u'►', '>'}, accent);
    canvas_printf(canvas, (Point){2, page->y}, INK_STRONG, "%c", choice->label);
    if (choice->item.kind != KIND_NONE) {
        const Cell cell = kind_cell(page->scene->palette, choice->item.kind);
        canvas_put(canvas, (Point){TEXT_COLUMN - 3, page->y}, cell.glyph, cell.ink);
    }
    canvas_printf(canvas, (Point){TEXT_COLUMN - 1, page->y++},
                  selected ? ink_inverted(accent) : INK_PLAIN, " %s ", choice->text);
}

/* It takes at least so many rows, so that the panel keeps still as the selection moves. */
static void write_about(Page *page, int32_t indent, const char *text, int32_t rows) {
    const int32_t end = page->y + rows;
    page_text(page, indent, INK_QUIET, text);
    page->y = max32(page->y, end);
}

/* The price comes first, where a short window still shows it. */
static void write_terms(Page *page, const Terms *terms) {
    char text[2 * WORDS_SIZE], words[WORDS_SIZE], about[WORDS_SIZE];
    const Palette palette = page->scene->palette;
    page_text(page, 0, tone_ink(palette, TONE_WARNING), price_words(terms, words));
    snprintf(text, sizeof text, "Prize: %.150s. %s", offered_words(terms, words),
             gain_words(page->scene->view, terms, about));
    page_text(page, 0, tone_ink(palette, TONE_GOOD), text);
    if (terms->refusal != ACCEPTED)
        page_text(page, 0, tone_ink(palette, TONE_BAD), refusal_text(terms->refusal));
}

static void write_gear(Page *page) {
    const View *view = page->scene->view;

    char text[2 * WORDS_SIZE];
    snprintf(text, sizeof text, "Dealing %d, blocking %d", view->damage, view->block);
    page_heading(page, text);
    const Item gear[] = {view->hero.weapon, view->hero.armour};
    for (int32_t i = 0; i < COUNT_OF(gear); i++)
        if (gear[i].kind)
            page_entry(page, kind_cell(page->scene->palette, gear[i].kind), item_name(gear[i]).text,
                       item_words(view, gear[i], text));
    for (int32_t i = 0; i < view->hero.owned_count; i++)
        page_kind(page, view->hero.owned[i]);
}

static void write_menu(Page *page, const void *context) {
    const MenuState *state = context;
    const Menu *menu = &state->menu;
    const View *view = page->scene->view;
    char text[WORDS_SIZE];
    for (int32_t i = 0; i < menu->count; i++) {
        write_choice(page, &menu->choices[i], i == state->selected);
        if (state->mode == MODE_RELICS)
            write_about(page, TEXT_COLUMN, item_words(view, menu->choices[i].item, text),
                        i + 1 < menu->count ? rows_a_choice(page->scene, MODE_RELICS) - 1 : 1);
    }
    if (menu->count == 0) {
        page_text(page, 0, INK_QUIET, "Empty. Walk over a thing to pick it up.");
    } else if (is_wager(&menu->choices[state->selected])) {
        page->y++;
        write_terms(page, view_terms(view, menu->choices[state->selected].command));
    } else if (state->mode == MODE_OFFERS) {
        const Choice *offer = &menu->choices[state->selected];
        const Earshot earshot = view_earshot(view, offer->command);
        page->y++;
        write_about(page, 0, offer_words(view, offer->item.kind, text), ABOUT_ROWS);
        page_text(page, 0, tone_ink(page->scene->palette, TONE_WARNING),
                  earshot_words(&earshot, text));
    } else if (state->mode != MODE_RELICS) {
        page->y++;
        write_about(page, 0, item_words(view, menu->choices[state->selected].item, text),
                    ABOUT_ROWS);
    }
    if (state->mode == MODE_PACK)
        write_gear(page);
}

void menu_draw(Ui *ui) {
    static const Hint reading[] = {{ACTION_BACK, "back"}, {0}};
    const Scene *scene = &ui->scene;
    MenuState state = {.mode = ui_mode(ui, scene->view), .selected = ui->selected};
    menu_fill(&state.menu, state.mode, scene->view, scene->keymap);
    const bool pack = state.mode == MODE_PACK;
    char title[CHOICE_TEXT_SIZE];
    snprintf(title, sizeof title, "%s %d/%d", state.menu.title, state.menu.count, PACK_SLOTS);
    const Panel panel = {pack ? title : state.menu.title, pack ? PACK_WIDTH : MENU_WIDTH,
                         write_menu, &state};
    if (state.mode == MODE_OFFERS && state.menu.count > 0)
        draw_earshot(scene, state.menu.choices[state.selected].command);
    panel_draw(scene, panel, &ui->viewport);
    const bool idle = state.menu.count == 0 || (pack && scene->view->phase != PHASE_PLAYING);
    draw_hints(scene, idle ? reading : state.menu.hints);
}
