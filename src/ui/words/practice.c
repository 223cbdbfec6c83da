#include "ui/words/practice.h"

#include <stdio.h>

const char *practice_end_words(const Practice *practice, const View *view, char text[WORDS_SIZE]) {
    if (practice->state == PRACTICE_DIED)
        snprintf(text, WORDS_SIZE, "Killed by %s%s, but only in practice.",
                 kind_article(view->cause), kind_info(view->cause)->name);
    else
        snprintf(text, WORDS_SIZE, "You escaped by the stairs, with %d HP.", view->health);
    return text;
}
