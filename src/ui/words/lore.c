#include "ui/words/lore.h"

#include "base/memory.h"
#include "game/room_name.h"
#include "game/tools.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Of a set piece's lore, which is longer than this, only the first sentence is a message. */
enum { LINE_COLUMNS = 76 };

void lore_describe(const View *view, Point at, EntryWriter *line, void *context) {
    const Sighting *monster = view_creature_at(view, at);
    const Spot spot = view_spot(view, at);
    const Kind trade = point_equal(at, view->at) && !view->sandbox ? view->hero.trade : KIND_NONE;
    const Tools tools =
        monster && monster->kind == KIND_PLUMBWRIGHT ? tools_of(view->seed.value) : (Tools){0};
    const Kind kinds[] = {monster ? monster->kind : trade,
                          monster ? monster->elite : KIND_NONE,
                          tools.kinds[0],
                          tools.kinds[1],
                          spot.item.kind,
                          spot.fixture,
                          spot.cover};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++)
        if (kind_info(kinds[i])->lore)
            line(context, kinds[i], kind_info(kinds[i])->name, kind_info(kinds[i])->lore);
    const RoomName room = view_room_name(view, at);
    if (room.name)
        line(context, KIND_NONE, room.name, room.about);
    line(context, KIND_NONE, theme_name(view->level.theme), theme_lore(view->level.theme));
}

const char *room_words(const View *view, Point at, char text[WORDS_SIZE]) {
    const RoomName room = view_room_name(view, at);
    text[0] = '\0';
    if (room.name) {
        const bool is_long = strlen(room.name) + strlen(room.about) > LINE_COLUMNS;
        const char *stop = is_long ? strstr(room.about, ". ") : NULL;
        snprintf(text, WORDS_SIZE, "%c%s: %.*s", toupper((unsigned char)room.name[0]),
                 room.name + 1, stop ? (int)(stop + 1 - room.about) : WORDS_SIZE / 2, room.about);
    }
    return text;
}
