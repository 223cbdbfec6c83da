/* The menus of play: the pack, what to throw, what is at hand, and the relics. */
#include "ui/screen/modes/choices.h"

#include "base/memory.h"
#include "base/text.h"
#include "ui/screen/hud/footer.h"
#include "ui/screen/hud/health.h"
#include "ui/screen/hud/messages.h"
#include "ui/screen/preview.h"
#include "ui/words/descriptions.h"
#include "ui/words/previews.h"
#include "ui/words/sentences.h"
#include "ui/words/side_effects.h"
#include "ui/words/terms.h"

#include <stdio.h>

enum { NARROWEST = 30, MENU_WIDTH = 60, RELICS_WIDTH = 66, PACK_WIDTH = 72, ABOUT_ROWS = 2 };

static bool needs_aiming(const Choice *choice) {
    return choice->command.type == COMMAND_STRIKE ||
           (choice->command.type == COMMAND_USE && kind_info(choice->item.kind)->aim != AIM_NONE);
}

static Request choose(Ui *ui, const View *view, const Choice *choice) {
    return needs_aiming(choice) ? aim_open(ui, view, choice->command.slot)
                                : request_command(choice->command);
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
    ui->selected = max32(0, hinted_offer(view, &ui->scene.outlook));
    return NO_REQUEST;
}

Request wager_open(Ui *ui, const View *view, Point fixture) {
    ui_enter(ui, MODE_OFFERS);
    for (int32_t i = view->offer_count - 1; i >= 0; i--)
        if (point_equal(view->offers[i].command.target, fixture))
            ui->selected = i;
    return NO_REQUEST;
}

/* A relic has what it does beneath it, and then a blank row. */
static int32_t rows_a_choice(const Scene *scene, const Menu *menu, Mode mode) {
    if (mode != MODE_RELICS || !scene->canvas)
        return 1;
    const int32_t width = panel_width(scene, RELICS_WIDTH) - LIST_TEXT_COLUMN;
    int32_t rows = 0;
    for (int32_t i = 0; i < menu->count; i++) {
        char text[WORDS_SIZE];
        choice_words(scene->view, menu->choices[i].item.kind, text);
        rows = max32(rows, canvas_wrap(scene->canvas, (Rect){0, 0, width, 0}, INK_QUIET, text));
    }
    return rows + 2;
}

/* Only a fresh press of the key that confirms takes one, so that its price has been in view. */
static bool is_wager(const Choice *choice) {
    return choice->command.type == COMMAND_WAGER;
}

Request menu_press(Ui *ui, const View *view, Press press) {
    const Mode mode = ui_mode(ui, view);
    Menu menu;
    menu_fill(&menu, mode, view, &ui->settings->keymap);
    if (press.action == ACTION_PACK && (mode == MODE_PACK || mode == MODE_RELICS))
        return ui_enter(ui, mode == MODE_PACK ? MODE_NORMAL : MODE_PACK);
    const List list = {menu.count, menu.letters, rows_a_choice(&ui->scene, &menu, mode),
                       1 + ABOUT_ROWS, menu.opener};
    const ListAnswer answer = list_press(ui, view, list, press);
    if (answer == LIST_CLOSED && mode != MODE_RELICS)
        return ui_enter(ui, MODE_NORMAL);
    if (menu.count == 0 || (mode == MODE_PACK && view->phase != PHASE_PLAYING))
        return NO_REQUEST;
    const Choice *selected = &menu.choices[ui->selected];
    if (mode == MODE_RELICS && press.key.code == (uint32_t)menu.letters[ui->selected])
        ui->choice_is_sudden = false;
    if (mode == MODE_PACK && press.action == ACTION_DROP)
        return request_command((Command){.type = COMMAND_DROP, .slot = selected->command.slot});
    if (mode == MODE_RELICS && answer == LIST_CHOSEN && ui->choice_is_sudden && ui->selected == 0 &&
        press.action == ACTION_CONFIRM) {
        ui->choice_is_sudden = false;
        snprintf(ui->note, sizeof ui->note, "Your token's reward. Press again to take the first.");
        return NO_REQUEST;
    }
    const bool is_rash = is_wager(selected) && (press.action == menu.opener || press.key.queued);
    return answer == LIST_CHOSEN && !is_rash ? choose(ui, view, selected) : NO_REQUEST;
}

typedef struct {
    Menu menu;
    Mode mode;
    int32_t selected;
    Preview preview; /* of the selected choice; empty if that has yet to be aimed */
} MenuState;

static void write_choice(Page *page, const MenuState *state, int32_t index) {
    const Choice *choice = &state->menu.choices[index];
    const Kind kind = choice->item.kind;
    const Cell cell = kind_cell(page->scene->palette, kind);
    const ListEntry entry = {index, index == state->selected, state->menu.letters[index], cell,
                             rows_a_choice(page->scene, &state->menu, state->mode)};
    const Ink ink = page_list_entry(page, entry);
    canvas_printf(&page->canvas, (Point){LIST_TEXT_COLUMN - 1, page->y++}, ink, " %s ",
                  choice->text);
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
    snprintf(text, sizeof text, "In use: you deal %d damage", view->damage);
    if (view->block > 0)
        text_append(text, sizeof text, ", and block %d", view->block);
    page_heading(page, text);
    const Item gear[] = {view->hero.weapon, view->hero.armour};
    for (int32_t i = 0; i < COUNT_OF(gear); i++)
        if (gear[i].kind)
            page_entry(page, kind_cell(page->scene->palette, gear[i].kind), item_name(gear[i]).text,
                       item_words(view, gear[i], text));
    for (int32_t i = 0; i < view->hero.owned_count; i++)
        page_kind(page, view->hero.owned[i]);
}

static void write_preview(Page *page, const Preview *preview) {
    char text[WORDS_SIZE];
    page_text(page, 0, tone_ink(page->scene->palette, TONE_WARNING), risk_words(preview, text));
    page_text(page, 0, INK_STRONG, victims_words(preview, text));
    page_text(page, 0, INK_PLAIN, detour_words(page->scene->view, preview, text));
}

static void write_menu(Page *page, const void *context) {
    const MenuState *state = context;
    const Menu *menu = &state->menu;
    const View *view = page->scene->view;
    char text[WORDS_SIZE];
    for (int32_t i = 0; i < menu->count; i++) {
        write_choice(page, state, i);
        if (state->mode == MODE_RELICS)
            page_about(page, LIST_TEXT_COLUMN, choice_words(view, menu->choices[i].item.kind, text),
                       i + 1 < menu->count ? rows_a_choice(page->scene, menu, MODE_RELICS) - 1 : 1);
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
        write_preview(page, &state->preview);
        page_text(page, 0, INK_STRONG, spread_words(view, offer->command, text));
        page_about(page, 0, offer_words(view, offer->item.kind, text), ABOUT_ROWS);
        page_text(page, 0, tone_ink(page->scene->palette, TONE_WARNING),
                  earshot_words(&earshot, text));
    } else if (state->mode != MODE_RELICS) {
        page->y++;
        write_preview(page, &state->preview);
        const Item item = menu->choices[state->selected].item;
        item_words(view, item, text);
        if (state->mode == MODE_PACK && item.count == SLOT_STACK)
            add_sentence(text, "a slot holds at most %d", SLOT_STACK);
        page_about(page, 0, text, ABOUT_ROWS);
    }
    if (state->mode == MODE_PACK)
        write_gear(page);
}

static int32_t least_width(const Menu *menu) {
    int32_t width = NARROWEST;
    for (int32_t i = 0; i < menu->count; i++)
        width = max32(width, LIST_TEXT_COLUMN + (int32_t)strlen(menu->choices[i].text) + 1);
    return width;
}

void menu_draw(Ui *ui) {
    static const Hint reading[] = {{ACTION_BACK, "back"}, {0}};
    static const Hint gear[] = {{ACTION_CONFIRM, "equip"},
                                {ACTION_DROP, "drop"},
                                {ACTION_BACK, "back"},
                                {ACTION_NORTH, "select"},
                                {0}};
    const Scene *scene = &ui->scene;
    MenuState state = {
        .mode = ui_mode(ui, scene->view), .selected = ui->selected, .preview.falls = NOWHERE};
    menu_fill(&state.menu, state.mode, scene->view, scene->keymap);
    const bool pack = state.mode == MODE_PACK;
    char title[CHOICE_TEXT_SIZE];
    snprintf(title, sizeof title, "%s %d/%d", state.menu.title, state.menu.count, PACK_SLOTS);
    const Panel panel = {pack ? title : state.menu.title,
                         pack                        ? PACK_WIDTH
                         : state.mode == MODE_RELICS ? RELICS_WIDTH
                                                     : MENU_WIDTH,
                         write_menu, &state};
    for (int32_t i = 0; i < state.menu.count; i++)
        if (state.menu.choices[i].command.type == COMMAND_PULL)
            keep_way_round_clear(&ui->scene, state.menu.choices[i].command, panel,
                                 least_width(&state.menu));
    const Choice *choice = &state.menu.choices[state.selected];
    if (state.menu.count > 0 && scene->view->phase == PHASE_PLAYING && !needs_aiming(choice))
        state.preview = draw_preview(scene, choice->command);
    if (state.mode == MODE_RELICS)
        panel_draw_under_map(scene, panel, &ui->viewport);
    else if (panel_draw_beside(scene, panel, least_width(&state.menu), &ui->viewport) &&
             scene->regions.card.height > 0)
        draw_log(scene);
    const bool idle = state.menu.count == 0 || (pack && scene->view->phase != PHASE_PLAYING);
    const bool equips = pack && kind_is_gear(choice->item.kind);
    draw_preview_hints(scene, &state.preview, idle ? reading : equips ? gear : state.menu.hints);
}
