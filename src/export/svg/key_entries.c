/* What the key says. */
#include "key.h"

#include "base/text.h"
#include "export/contents.h"
#include "game/rule_text.h"

#include <stdlib.h>
#include <string.h>

/* A list of more rooms than this would dwarf the map. */
enum { MAX_ROOMS_LISTED = 60 };

typedef struct {
    const SvgMap *map;
    KeyEntries entries;
    const char *heading; /* for the next entry */
} Writer;

static void append(KeyEntry *entry, const char *first, const char *second) {
    const size_t size = strlen(first) + strlen(second) + 1;
    entry->text = memory_resize(entry->text, entry->length + size);
    snprintf(entry->text + entry->length, size, "%s%s", first, second);
    entry->length += size - 1;
}

/* Players are told only its name. */
static KeyEntry *add(Writer *writer, const char *symbol, const char *name, const char *note,
                     const char *rest) {
    const bool brief = writer->map->exported->for_players;
    KeyEntry entry = {.heading = writer->heading};
    snprintf(entry.symbol, sizeof entry.symbol, "%s", symbol);
    append(&entry, name, "");
    entry.note = entry.length;
    if (!brief && note[0])
        append(&entry, " ", note);
    entry.rest = entry.length;
    if (!brief && rest[0])
        append(&entry, " ", rest);
    writer->heading = NULL;
    LIST_PUSH(writer->entries, entry);
    return &writer->entries.items[writer->entries.count - 1];
}

static void add_rooms(Writer *writer) {
    const SvgMap *map = writer->map;
    Contents contents = contents_new(map->exported);
    Labels labels = {0};
    writer->heading = "Rooms";
    for (int32_t step = 0; step < map->level->room_count; step++) {
        const int32_t room = map->notes.walk[step];
        const Place *place = &map->notes.places[room];
        KeyEntry *entry = add(writer, "", place->name, place->about ? place->about : "",
                              place->dark ? "Dark." : "");
        entry->number = step + 1;
        if (room == map->level->start_room)
            append(entry, " ", "The way in.");
        if (room == map->level->exit_room)
            append(entry, " ", "Stairs down.");
        contents_list(&contents, room, &labels);
        for (int32_t i = 0; i < labels.count; i++)
            append(entry, i == 0 ? " Here: " : ", ", labels.items[i].text);
        append(entry, labels.count > 0 ? "." : "", "");
    }
    free(labels.items);
    contents_free(&contents);
}

static void add_kind(Writer *writer, Kind kind) {
    const KindInfo *info = kind_info(kind);
    char symbol[16] = "", figures[96] = "";
    if (family_of(kind) != FAMILY_NONE)
        snprintf(symbol, sizeof symbol, "k%d", kind);
    else if (info->category == CATEGORY_ELITE)
        snprintf(symbol, sizeof symbol, "elite");
    if (info->category == CATEGORY_MONSTER)
        snprintf(figures, sizeof figures, info->harm > 0 ? "(%d HP, hits for %d)" : "(%d HP)",
                 info->health, info->harm);
    add(writer, symbol, info->name, figures, rule_text(kind, writer->map->exported->id.depth).text)
        ->ground = is_ground(kind) ? kind : KIND_NONE;
}

/* The second stair is listed with the first. */
static void add_family(Writer *writer, const char *heading, Family family, Category modifiers) {
    const Symbols *symbols = &writer->map->symbols;
    writer->heading = heading;
    EACH_KIND(kind)
        if (symbols->listed[kind] && family_of(kind) == family &&
            category_of(kind) != CATEGORY_STAIR)
            add_kind(writer, kind);
    EACH_KIND(kind)
        if (symbols->listed[kind] && category_of(kind) == modifiers)
            add_kind(writer, kind);
}

static void add_fixed_symbols(Writer *writer) {
    const SvgMap *map = writer->map;
    bool lamp = false, dark = false;
    for (int32_t room = 0; room < map->level->room_count; room++) {
        lamp |= map->notes.lamps[room].count > 0;
        dark |= map->notes.places[room].dark;
    }
    Point exits[SIDES];
    add(writer, "start", "the way in", "", "");
    add(writer, "exit", "stairs down", "",
        exported_level_exits(map->exported, exits) > 1 ? "To side a or b of the next depth." : "");
    if (map->doors.count > 0)
        add(writer, "door", "door", "", "");
    if (lamp)
        add(writer, "lamp", "lamp", "", "");
    if (dark)
        add(writer, "dark", "dark room", "", "");
    if (map->symbols.has_prize)
        add(writer, "prize", "prize", "", "Signs on the doors point to it.");
}

static bool is_mentioned(const Writer *writer, const char *word) {
    for (int32_t i = 0; i < writer->entries.count; i++)
        if (strstr(writer->entries.items[i].text, word))
            return true;
    return false;
}

/* For a game master who has never played. */
static void add_terms(Writer *writer) {
    static const char *const terms[][3] = {
        {" HP", "HP", "Hit points. Damage takes them away."},
        {" turn", "turn", "The time for one step or one blow."},
        {"Marks ", "mark", "A warning: the attack lands there later, so one can step away."},
        {"Seep", "the Seep", "A harmful flood that fills the level, room by room."},
        {"relic", "relic", "A treasure that gives a lasting power."},
    };
    writer->heading = "Words";
    for (int32_t i = 0; i < COUNT_OF(terms); i++)
        if (is_mentioned(writer, terms[i][0]))
            add(writer, "", terms[i][1], "", terms[i][2]);
}

KeyEntries key_entries_new(const SvgMap *map) {
    Writer writer = {.map = map};
    if (!map->exported->for_players && map->level->room_count <= MAX_ROOMS_LISTED)
        add_rooms(&writer);
    add_family(&writer, "Monsters", FAMILY_MONSTERS, CATEGORY_ELITE);
    add_family(&writer, "Finds", FAMILY_ITEMS, CATEGORY_TRAIT);
    add_family(&writer, map->exported->for_players ? NULL : "Features", FAMILY_FEATURES,
               CATEGORY_NONE);
    add_fixed_symbols(&writer);
    if (!map->exported->for_players)
        add_terms(&writer);
    return writer.entries;
}

void key_entries_free(KeyEntries *entries) {
    for (int32_t i = 0; i < entries->count; i++)
        free(entries->items[i].text);
    free(entries->items);
}
