/* What each menu holds. A menu is made afresh from the view whenever it is needed. */
#ifndef UI_SCREEN_MODES_CHOICES_H
#define UI_SCREEN_MODES_CHOICES_H

#include "ui/screen/hud/footer.h"
#include "ui/screen/modes/list.h"

enum { CHOICE_TEXT_SIZE = 80 };

typedef struct {
    Item item; /* or what else it concerns */
    char text[CHOICE_TEXT_SIZE];
    Command command; /* one that strikes, or uses an item with an Aim, still needs its target */
} Choice;

typedef struct {
    const char *title;
    Action opener;
    bool by_slot; /* it lists the pack, or part of it */
    const Hint *hints;
    int32_t count;
    Choice choices[MAX_OFFERS];
    char letters[MAX_OFFERS];
} Menu;

/* For MODE_PACK, MODE_THROW, MODE_OFFERS or MODE_RELICS. */
void menu_fill(Menu *menu, Mode mode, const View *view, const Keymap *keymap);

#endif
