#include "ui/screen/modes/choices.h"

#include "base/text.h"
#include "ui/screen/hud/footer.h"
#include "ui/words/descriptions.h"
#include "ui/words/sentences.h"

#include <stdio.h>

static Choice *add(Menu *menu, Item item, Command command) {
    Choice *choice = &menu->choices[menu->count++];
    *choice = (Choice){.item = item, .command = command};
    if (item.kind != KIND_NONE)
        snprintf(choice->text, sizeof choice->text, "%s", stack_name(item).text);
    return choice;
}

/* Stacks of one kind share a row, which spends from the last of them. */
static void add_throws(Menu *menu, const Hero *hero) {
    for (int32_t i = 0; i < PACK_SLOTS; i++) {
        Item all = hero->pack[i];
        bool is_last = true;
        for (int32_t j = 0; j < PACK_SLOTS; j++)
            if (j != i && hero->pack[j].kind == all.kind) {
                all.count = (uint16_t)(all.count + hero->pack[j].count);
                is_last = j < i;
            }
        if (all.kind != KIND_NONE && kind_info(all.kind)->aim != AIM_NONE && is_last)
            add(menu, all, (Command){.type = COMMAND_USE, .slot = i});
    }
}

static void fill_pack(Menu *menu, const View *view) {
    static const Hint hints[] = {{ACTION_CONFIRM, "use"},
                                 {ACTION_DROP, "drop"},
                                 {ACTION_BACK, "back"},
                                 {ACTION_NORTH, "select"},
                                 {0}};
    *menu = (Menu){.title = "Pack", .opener = ACTION_PACK, .by_slot = true, .hints = hints};
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        if (view->hero.pack[i].kind != KIND_NONE)
            add(menu, view->hero.pack[i], (Command){.type = COMMAND_USE, .slot = i});
}

static void fill_throws(Menu *menu, const View *view) {
    static const Hint hints[] = {
        {ACTION_CONFIRM, "aim"}, {ACTION_BACK, "back"}, {ACTION_NORTH, "select"}, {0}};
    *menu =
        (Menu){.title = "Throw or shoot", .opener = ACTION_THROW, .by_slot = true, .hints = hints};
    if (kind_info(view->hero.weapon.kind)->range > 1)
        add(menu, view->hero.weapon, (Command){.type = COMMAND_STRIKE, .slot = NO_SLOT});
    add_throws(menu, &view->hero);
}

/* "awl", "cork soles for health", or just "hound cage"; the terms in full go beneath the list. */
static void add_terms(Menu *menu, const Terms *terms) {
    const Item shown = terms->gain.kind ? terms->gain : one_of(terms->fixture);
    Choice *choice = add(menu, shown, wager_command(terms));
    if (terms->loss.kind)
        snprintf(choice->text, sizeof choice->text, "%.36s for %.36s", item_name(terms->loss).text,
                 terms->gain.kind ? item_name(terms->gain).text : "health");
}

static void fill_offers(Menu *menu, const View *view) {
    static const Hint hints[] = {
        {ACTION_CONFIRM, "do it"}, {ACTION_BACK, "back"}, {ACTION_NORTH, "select"}, {0}};
    *menu = (Menu){.title = "Here", .opener = ACTION_USE, .hints = hints};
    for (int32_t i = 0; i < view->offer_count; i++) {
        const Offer *offer = &view->offers[i];
        const Terms *terms = view_terms(view, offer->command);
        if (terms) {
            add_terms(menu, terms);
            continue;
        }
        char *text = add(menu, one_of(offer->what), offer->command)->text;
        offer_text(view, offer, text, CHOICE_TEXT_SIZE);

        if (offer->command.type != COMMAND_DESCEND)
            text_append(text, CHOICE_TEXT_SIZE, " (%s)",
                        bearing_words(view, offer->command.target));
    }
}

static void fill_relics(Menu *menu, const View *view) {
    static const Hint hints[] = {{ACTION_NORTH, "select"},
                                 {ACTION_CONFIRM, "take it"},
                                 {ACTION_PACK, "pack"},
                                 {ACTION_HELP, "help"},
                                 {0}};
    *menu = (Menu){.title = category_of(view->choices[0]) == CATEGORY_RELIC ? "Choose one relic"
                                                                            : "Choose one upgrade",
                   .opener = ACTION_CONFIRM,
                   .hints = hints};
    for (int32_t i = 0; i < RELIC_CHOICES; i++)
        if (view->choices[i] != KIND_NONE)
            add(menu, one_of(view->choices[i]), (Command){.type = COMMAND_CHOOSE, .slot = i});
}

/* An item has its slot's letter, whatever else is listed; the weapon has the one after them all. */
static void label(Menu *menu, const Keymap *keymap) {
    for (int32_t i = 0; i < menu->count; i++) {
        const int32_t slot = menu->choices[i].command.slot;
        menu->letters[i] = list_letter(keymap, !menu->by_slot    ? i
                                               : slot == NO_SLOT ? PACK_SLOTS
                                                                 : slot);
    }
}

void menu_fill(Menu *menu, Mode mode, const View *view, const Keymap *keymap) {
    if (mode == MODE_PACK)
        fill_pack(menu, view);
    else if (mode == MODE_THROW)
        fill_throws(menu, view);
    else if (mode == MODE_OFFERS)
        fill_offers(menu, view);
    else
        fill_relics(menu, view);
    label(menu, keymap);
}
