#include "ui/words/falls.h"

#include "base/text.h"

#include <stdio.h>

const char *fall_words(const Fall *fall, char text[WORDS_SIZE]) {
    snprintf(text, WORDS_SIZE, "%s in %s%s.%s", fall->shuts ? "Falls" : "Fills with scree",
             amount_of(fall->turns, "turn").text,
             fall->too_late ? ", before you can get through" : "",
             fall->way_out ? " It is your best way out." : "");
    return text;
}
