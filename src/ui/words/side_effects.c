#include "ui/words/side_effects.h"

#include "base/text.h"

#include <string.h>

static void append_unharmed(char list[WORDS_SIZE], const View *view, Kind thing,
                            const Sighting *monster) {
    const Kind element = kind_info(thing)->element;
    const Kind status = kind_info(thing)->inflicts.kind;
    char entry[WORDS_SIZE] = "";
    text_append(entry, sizeof entry, "%s", monster_name(monster->kind, monster->elite).text);
    if (sighting_is_immune(monster, element))
        text_append(entry, sizeof entry, " (immune to %s)", kind_info(element)->name);
    else if (sighting_is_immune(monster, status))
        text_append(entry, sizeof entry, " (cannot be %s)", kind_info(status)->name);
    else if (view_is_quenched(view, thing, monster->at))
        text_append(entry, sizeof entry, " (too wet to burn)");
    if (!strstr(list, entry))
        text_append(list, WORDS_SIZE, "%s%s", *list ? ", " : "", entry);
}

const char *unharmed_words(const View *view, Command command, const Preview *preview,
                           char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (command.type != COMMAND_USE || preview->refusal != ACCEPTED)
        return text;
    const Kind thing = hero_item(&view->hero, command.slot).kind;
    const KindInfo *row = kind_info(thing);
    Flight flight;
    if (row->aim == AIM_NONE || (row->harm == 0 && !row->inflicts.kind) ||
        view_aim(view, thing, command.target, &flight) != ACCEPTED)
        return text;
    char list[WORDS_SIZE] = "";
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (!outcome_suffers(&preview->outcomes[i]) && blast_covers(&flight, view->sightings[i].at))
            append_unharmed(list, view, thing, &view->sightings[i]);
    if (*list)
        add_sentence(text, "unharmed: %s", list);
    return text;
}

const char *spread_words(const View *view, Command command, char text[WORDS_SIZE]) {
    const FireSpread spread = fire_spread_of(view, command);
    text[0] = '\0';
    if (spread.count > 0)
        add_sentence(text, "the fire would then spread to %s",
                     amount_of(spread.count, "more square").text);
    if (spread.hurts_in > 0)
        add_sentence(text, "if you stay, you are hurt in %s (%s)",
                     amount_of(spread.hurts_in, "turn").text, kind_info(spread.cause)->name);
    return text;
}
