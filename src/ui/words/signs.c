#include "ui/words/signs.h"

#include "base/text.h"

static void append_level_number(char text[WORDS_SIZE], LevelId level) {
    text_append(text, WORDS_SIZE, "%d%.*s", level.depth, sides_at(level.depth) > 1,
                &"ab"[level.side]);
}

const char *level_words(LevelId level, char text[WORDS_SIZE]) {
    text[0] = '\0';
    append_level_number(text, level);
    text_append(text, WORDS_SIZE, ", %s", theme_name(level.theme));
    return level.condition ? text_append(text, WORDS_SIZE, ", %s", kind_info(level.condition)->name)
                           : text;
}

const char *destination_name(const Signs *signs, const Destination *destination,
                             char text[WORDS_SIZE]) {
    const LevelId below = signs->below[destination->side].level;
    text[0] = '\0';
    if (destination->type != DESTINATION_STAIR) {
        text_append(text, WORDS_SIZE, "%s", stack_name(destination->item).text);
    } else if (below.depth == 0) {
        text_append(text, WORDS_SIZE, "last stair");
    } else {
        text_append(text, WORDS_SIZE, "stair to ");
        append_level_number(text, below);
    }
    return text;
}

const char *prospect_words(const Signs *signs, const Destination *destination,
                           char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (destination->holder && destination->holder != KIND_PLAYER)
        return text_append(text, WORDS_SIZE, "%s%s has it", kind_the(destination->holder),
                           kind_info(destination->holder)->name);
    if (destination->fate != FATE_WAITING)
        return text_append(text, WORDS_SIZE, "%s",
                           destination->fate == FATE_RUINED ? "ruined" : "taken");
    text_append(text, WORDS_SIZE, destination->rooms ? "%s away" : "in this room",
                amount_of(destination->rooms, "room").text);
    if (!destination_is_in_time(destination))
        return text_append(text, WORDS_SIZE, ", too late");
    if (destination->key)
        text_append(text, WORDS_SIZE, ", needs %s", kind_info(destination->key)->name);
    return destination->turns_left == NO_SEEP || lacks_signed_key(signs, destination)
               ? text
               : text_append(text, WORDS_SIZE, ", %s to spare",
                             amount_of(turns_to_spare(destination), "turn").text);
}

const char *lost_key_words(const Signs *signs, const Destination *destination) {
    return lacks_signed_key(signs, destination)
               ? "No sign leads to its key, because a monster on patrol carries it."
               : "";
}

/* "marrow tonic, awl, poultice x2" */
static const char *prize_words(const Prizes *prizes, char text[WORDS_SIZE]) {
    text[0] = '\0';
    for (int32_t i = 0; i < prizes->count; i++) {
        text_append(text, WORDS_SIZE, "%s", i ? ", " : "");
        text_append(text, WORDS_SIZE, "%s", stack_name(prizes->items[i]).text);
    }
    return text;
}

const char *label_words(const StairLabel *label, char text[WORDS_SIZE]) {
    char prizes[WORDS_SIZE];
    level_words(label->level, text);
    return text_append(text, WORDS_SIZE, ": %s", prize_words(&label->prizes, prizes));
}

const char *stair_words(const Signs *signs, int32_t side, char text[WORDS_SIZE]) {
    const StairLabel *label = &signs->below[side];
    char words[WORDS_SIZE];
    text[0] = '\0';
    if (label->level.depth == 0)
        return text_append(text, WORDS_SIZE, "The last stair.");
    return text_append(text, WORDS_SIZE, "To %s.", label_words(label, words));
}

const char *signpost_words(const Signs *signs, const Signpost *post, char text[WORDS_SIZE]) {
    char name[WORDS_SIZE];
    text[0] = '\0';
    for (int32_t i = 0; i < signs->count; i++) {
        const Destination *destination = &signs->destinations[i];
        const bool stairs = destination->type == DESTINATION_STAIR;
        if (post->rooms[i] == 0 || (stairs && destination->side > 0))
            continue;
        text_append(text, WORDS_SIZE, "%s%s (%s)", text[0] ? ", " : "This way: ",
                    stairs ? "stairs" : destination_name(signs, destination, name),
                    amount_of(post->rooms[i], "room").text);
    }
    return text_append(text, WORDS_SIZE, "%s",
                       text[0] ? "." : "No prize, key or stairs is nearest this way.");
}

const char *dig_site_words(const Signs *signs, const DigSite *site, char text[WORDS_SIZE]) {
    const Destination *nearer = &signs->destinations[site->destination];
    char name[WORDS_SIZE];
    text[0] = '\0';
    if (site->saves > 0)
        return text_append(
            text, WORDS_SIZE, "A short cut: it saves about %d steps to the %s.", site->saves,
            nearer->type == DESTINATION_STAIR ? "stairs" : destination_name(signs, nearer, name));
    return text_append(text, WORDS_SIZE,
                       "%s. It makes a loop, but it is not a short cut from here.",
                       site->next_door ? "A second way to the next room" : "A way to another room");
}

static void append_prizes(char text[WORDS_SIZE], const Signs *signs, const bool *listed,
                          const char *before, const char *after) {
    bool any = false;
    for (int32_t i = 0; i < signs->count; i++)
        if (listed[i]) {
            text_append(text, WORDS_SIZE, "%s the ", any ? " and" : before);
            text_append(text, WORDS_SIZE, "%s", stack_name(signs->destinations[i].item).text);
            any = true;
        }
    text_append(text, WORDS_SIZE, "%s", any ? after : "");
}

const char *sluice_words(const Signs *signs, char text[WORDS_SIZE]) {
    text[0] = '\0';
    text_append(text, WORDS_SIZE, "It would flood %s, and kill the monsters asleep there.",
                amount_of(signs->drowned_rooms, "room").text);
    append_prizes(text, signs, signs->drowned, " That would destroy", ".");
    append_prizes(text, signs, signs->kept, " It would keep", " safe from the Seep.");
    return text;
}

const char *unlocked_words(const Signs *signs, Kind key, char text[WORDS_SIZE]) {
    bool locked[MAX_DESTINATIONS] = {0};
    for (int32_t i = 0; i < signs->count; i++) {
        const Destination *one = &signs->destinations[i];
        locked[i] = one->type != DESTINATION_STAIR && one->fate == FATE_WAITING && one->key == key;
    }
    text[0] = '\0';
    append_prizes(text, signs, locked, "Behind its lock:", ".");
    return text;
}
