#include "ui/words/falls.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *fall_words(const Fall *fall, char text[WORDS_SIZE]) {
    snprintf(text, WORDS_SIZE, "%s in %s%s.%s", fall->shuts ? "Falls" : "Fills with scree",
             amount_of(fall->turns, "turn").text,
             fall->too_late ? ", before you can get through" : "",
             fall->way_out ? " It is your quickest way out." : "");
    return text;
}

/* Two ways that lie in the same direction are told apart by where their doors are. */
static void append_way(char text[WORDS_SIZE], const View *view, Way way, Way other) {
    const char *bearing = bearing_words(view, way.waypoint);
    const int32_t east = way.waypoint.x - view->at.x, south = way.waypoint.y - view->at.y;
    const bool alike = strcmp(bearing, bearing_words(view, other.waypoint)) == 0;
    if (!alike)
        text_append(text, WORDS_SIZE, " %s", bearing);
    if (alike && east != 0)
        text_append(text, WORDS_SIZE, " %d %s", abs(east), east > 0 ? "east" : "west");
    if (alike && south != 0)
        text_append(text, WORDS_SIZE, " %d %s", abs(south), south > 0 ? "south" : "north");
    text_append(text, WORDS_SIZE, ", %s, ", amount_of(way.steps, "step").text);
    if (way.scree == 0)
        text_append(text, WORDS_SIZE, "no scree.");
    else
        text_append(text, WORDS_SIZE, "%d on scree (%d damage each).", way.scree,
                    kind_info(KIND_SCREE)->harm);
}

const char *fork_words(const View *view, char text[WORDS_SIZE]) {
    snprintf(text, WORDS_SIZE, "Short way:");
    append_way(text, view, view->falls.quick, view->falls.round);
    text_append(text, WORDS_SIZE, " Long way:");
    append_way(text, view, view->falls.round, view->falls.quick);
    return text;
}
