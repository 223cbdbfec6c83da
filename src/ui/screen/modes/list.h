/* How every menu is worked. A letter, an arrow or the pointer selects an entry, so that what it
 * would do can be seen. The confirm key, or a click on that entry, then chooses it. */
#ifndef UI_SCREEN_MODES_LIST_H
#define UI_SCREEN_MODES_LIST_H

#include "ui/screen/modes/modes.h"

enum { LIST_LETTERS = 'z' - 'a' + 1, LIST_TEXT_COLUMN = 7 };

typedef struct {
    int32_t count;
    const char *letters;  /* of the entries, or NULL if they have list_letter's in order */
    int32_t rows_each;    /* that an entry takes */
    int32_t rows_beneath; /* the list, which describe the selected entry */
    Action opener;        /* its key chooses too */
} List;

typedef enum { LIST_STAYS, LIST_CHOSEN, LIST_CLOSED } ListAnswer;

/* The letters that label entries are the same in every menu: those with no other use in any.
 * Past the last of them it is '\0'. */
char list_letter(const Keymap *keymap, int32_t index);
bool list_may_use_letter(const Keymap *keymap, uint32_t letter);

/* Moves ui->selected, scrolls, or opens help and the like. */
ListAnswer list_press(Ui *ui, const View *view, List list, Press press);

/* Starts an entry's row with its letter and its glyph, and makes so many rows answer to the mouse.
 * Returns the ink for its text, which goes in LIST_TEXT_COLUMN - 1 with a space at each end. */
typedef struct {
    int32_t index;
    bool selected;
    char letter;
    Cell cell; /* zeros for none */
    int32_t rows;
} ListEntry;

Ink page_list_entry(Page *page, ListEntry entry);

/* It takes at least so many rows, so that the panel keeps still as the selection moves. */
void page_about(Page *page, int32_t indent, const char *text, int32_t rows);

#endif
