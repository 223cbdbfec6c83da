#include "ui/words/falls.h"

#include "base/text.h"

#include <stdio.h>

const char *fall_words(const Fall *fall, char text[WORDS_SIZE]) {
    snprintf(text, WORDS_SIZE, "%s in %s%s.%s", fall->shuts ? "Falls" : "Fills with scree",
             amount_of(fall->turns, "turn").text,
             fall->too_late ? ", before you can get through" : "",
             fall->way_out ? " It is your quickest way out." : "");
    return text;
}

const char *fork_words(const View *view, char text[WORDS_SIZE]) {
    const Way quick = view->falls.quick, round = view->falls.round;
    snprintf(text, WORDS_SIZE, "Short way: %s, %s, %d on scree. Long way: %s, %s, %d on scree.",
             bearing_words(view, quick.waypoint), amount_of(quick.steps, "step").text, quick.scree,
             bearing_words(view, round.waypoint), amount_of(round.steps, "step").text, round.scree);
    return text;
}
