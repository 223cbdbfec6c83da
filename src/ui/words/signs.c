#include "ui/words/signs.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 2, 3))) static const char *append(char text[WORDS_SIZE],
                                                                const char *format, ...) {
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, WORDS_SIZE - used, format, arguments);
    va_end(arguments);
    return text;
}

static void append_level_number(char text[WORDS_SIZE], LevelId level) {
    append(text, "%d%.*s", level.depth, sides_at(level.depth) > 1, &"ab"[level.side]);
}

static void append_item(char text[WORDS_SIZE], Item item) {
    append(text, item.count > 1 ? "%s x%d" : "%s", item_name(item).text, item.count);
}

const char *level_words(LevelId level, char text[WORDS_SIZE]) {
    text[0] = '\0';
    append_level_number(text, level);
    append(text, ", %s", theme_name(level.theme));
    return level.condition ? append(text, ", %s", kind_info(level.condition)->name) : text;
}

const char *destination_name(const Signs *signs, const Destination *destination,
                             char text[WORDS_SIZE]) {
    const LevelId below = signs->below[destination->side].level;
    text[0] = '\0';
    if (destination->type != DESTINATION_STAIR) {
        append_item(text, destination->item);
    } else if (below.depth == 0) {
        append(text, "last stair");
    } else {
        append(text, "stair to ");
        append_level_number(text, below);
    }
    return text;
}

const char *prospect_words(const Destination *destination, char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (destination->fate != FATE_WAITING && category_of(destination->item.kind) == CATEGORY_PRIZE)
        return append(text, "has left its place");
    if (destination->fate != FATE_WAITING)
        return append(text, "%s", destination->fate == FATE_RUINED ? "ruined" : "taken");
    append(text, destination->rooms ? "%s off" : "in this room",
           amount_of(destination->rooms, "room").text);
    if (!destination_is_in_time(destination))
        return append(text, ", too late");
    return destination->turns_left == NO_SEEP
               ? text
               : append(text, ", %d to spare", destination->turns_left - destination->needs);
}

const char *prize_words(const Prizes *prizes, char text[WORDS_SIZE]) {
    text[0] = '\0';
    for (int32_t i = 0; i < prizes->count; i++) {
        append(text, "%s", i ? ", " : "");
        append_item(text, prizes->items[i]);
    }
    return text;
}

const char *stair_words(const Signs *signs, int32_t side, char text[WORDS_SIZE]) {
    const StairLabel *label = &signs->below[side];
    char level[WORDS_SIZE], prizes[WORDS_SIZE];
    text[0] = '\0';
    if (label->level.depth == 0)
        return append(text, "The last stair.");
    return append(text, "To %s: %s.", level_words(label->level, level),
                  prize_words(&label->prizes, prizes));
}

const char *signpost_words(const Signs *signs, const Signpost *post, char text[WORDS_SIZE]) {
    char name[WORDS_SIZE];
    text[0] = '\0';
    for (int32_t i = 0; i < signs->count; i++) {
        const Destination *destination = &signs->destinations[i];
        const bool stairs = destination->type == DESTINATION_STAIR;
        if (post->rooms[i] == 0 || (stairs && destination->side > 0))
            continue;
        append(text, "%s%s (%s)", text[0] ? ", " : "This way: ",
               stairs ? "stairs" : destination_name(signs, destination, name),
               amount_of(post->rooms[i], "room").text);
    }
    return append(text, "%s", text[0] ? "." : "Nothing is signed this way.");
}

static void append_prizes(char text[WORDS_SIZE], const Signs *signs, const bool *listed,
                          const char *before, const char *after) {
    bool any = false;
    for (int32_t i = 0; i < signs->count; i++)
        if (listed[i]) {
            append(text, "%s the ", any ? " and" : before);
            append_item(text, signs->destinations[i].item);
            any = true;
        }
    append(text, "%s", any ? after : "");
}

const char *sluice_words(const Signs *signs, char text[WORDS_SIZE]) {
    text[0] = '\0';
    append(text, "It would flood %s, and drown what sleeps there.",
           amount_of(signs->drowned_rooms, "room").text);
    append_prizes(text, signs, signs->drowned, " That would ruin", ".");
    append_prizes(text, signs, signs->kept, " It would keep", " dry for good.");
    return text;
}
