/* Reading a set piece: lines of "key: value", a blank line, and a drawing. */
#include "game/generation.h"
#include "game/level/rooms/cutting.h"
#include "game/level/rooms/set_pieces.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SYMBOLS = 128, MAX_SLOTS_A_CELL = 3, MAX_STACK = 99 };
enum { ANY_WAY_ROUND = RD_PREFAB_MIRROR_X | RD_PREFAB_MIRROR_Y | RD_PREFAB_TURN };

typedef struct {
    SetPiece *piece;
    Slot *legend[SYMBOLS]; /* MAX_SLOTS_A_CELL for each symbol that it has */
    int32_t line;
    Failure *failure;
} Reader;

static bool refuse(const Reader *reader, const char *what, const char *text) {
    return fail(reader->failure, "line %d: %s \"%s\"", reader->line, what, text);
}

static PickType name_pick(Pick *pick, char *text) {
    static const char *const words[] = {[PICK_PRIZE] = "prize",
                                        [PICK_GUARD] = "guard",
                                        [PICK_FURNITURE] = "furniture",
                                        [PICK_ELEMENT] = "element",
                                        [PICK_TRAP] = "trap"};
    for (PickType type = PICK_PRIZE; type <= PICK_TRAP; type++)
        if (strcmp(text, words[type]) == 0)
            return type;
    if (skip(&text, "any "))
        for (pick->category = CATEGORY_WEAPON; pick->category <= CATEGORY_RELIC; pick->category++)
            if (strcmp(text, category_name(pick->category)) == 0)
                return PICK_ANY;
    pick->kind = kind_with_name(text);
    return pick->kind ? PICK_KIND : PICK_NOTHING;
}

static bool note_need(Reader *reader, Kind monster) {
    Kind *needs = reader->piece->needs;
    for (int32_t i = 0; i < MAX_PIECE_NEEDS; i++)
        if (!needs[i] || needs[i] == monster) {
            needs[i] = monster;
            return true;
        }
    return refuse(reader, "one kind of monster too many is", kind_info(monster)->name);
}

static bool read_pick(Reader *reader, Pick *pick, char *text) {
    const long count = strtol(text, &text, 10);
    text = trimmed(text);
    pick->count = count >= 1 && count <= MAX_STACK ? (int32_t)count : 1;
    pick->elite = skip(&text, "elite ");
    pick->type = name_pick(pick, text);
    if (pick->kind && is_dealt_by_seed(pick->kind) && !note_need(reader, pick->kind))
        return false;
    return pick->type != PICK_NOTHING || refuse(reader, "nothing is called", text);
}

static bool read_legend(Reader *reader, const char *symbol, char *text) {
    if ((uint8_t)*symbol >= SYMBOLS || strchr("#.+", *symbol))
        return refuse(reader, "a legend cannot use", symbol);
    free(reader->legend[(uint8_t)*symbol]);
    Slot *slots = reader->legend[(uint8_t)*symbol] = memory_new(MAX_SLOTS_A_CELL, sizeof *slots);
    for (int32_t i = 0; text; i++) {
        char *rest = cut(text, ","), *inside = cut(text, " with ");
        if (i == MAX_SLOTS_A_CELL)
            return refuse(reader, "one cell has no room for", text);
        if (!read_pick(reader, &slots[i].thing, text) ||
            (inside && !read_pick(reader, &slots[i].inside, inside)))
            return false;
        text = rest;
    }
    return true;
}

static uint32_t themes_of_folder(const char *folder) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        if (strcmp(theme_rules(theme)->folder, folder) == 0)
            return 1U << theme;
    return 0;
}

static bool read_themes(Reader *reader, char *text) {
    reader->piece->themes = 0;
    for (char *rest = NULL; text; text = rest) {
        rest = cut(text, ",");
        const uint32_t theme = themes_of_folder(trimmed(text));
        if (!theme)
            return refuse(reader, "no theme has the folder", trimmed(text));
        reader->piece->themes |= theme;
    }
    return true;
}

static bool read_depths(Reader *reader, const char *text) {
    char *end = NULL;
    const long low = strtol(text, &end, 10), high = *end == '-' ? strtol(end + 1, &end, 10) : low;
    if (*end || low < 1 || high < low || high > LAST_DEPTH)
        return refuse(reader, "depths go like 2-12, not", text);
    reader->piece->depths = (Range){(int32_t)low, (int32_t)high};
    return true;
}

static bool append(Reader *reader, char *field, size_t size, const char *text) {
    const size_t used = strlen(field);
    return (size_t)snprintf(field + used, size - used, "%s%s", used ? " " : "", text) <
               size - used ||
           refuse(reader, "there is no room for", text);
}

static bool read_choice(Reader *reader, const char *key, const char *value) {
    SetPiece *piece = reader->piece;
    char line[64];
    snprintf(line, sizeof line, "%s: %s", key, value);
    if (strcmp(line, "lamps: lit") == 0)
        piece->lamps = LAMPS_LIT;
    else if (strcmp(line, "lamps: out") == 0)
        piece->lamps = LAMPS_OUT;
    else if (strcmp(line, "mirror: no") == 0)
        piece->flags &= ~(uint32_t)ANY_WAY_ROUND;
    else if (strcmp(line, "needs: dead end") == 0)
        piece->flags |= RD_PREFAB_DEAD_END;
    else if (strcmp(line, "needs: loop") == 0)
        piece->needs_loop = true;
    else if (strcmp(line, "sealed: yes") == 0)
        piece->sealed = true;
    else
        return refuse(reader, "there is no setting", line);
    return true;
}

static bool read_line(Reader *reader, char *line) {
    SetPiece *piece = reader->piece;
    char *key, *value;
    if (!cut_setting(line, &key, &value))
        return refuse(reader, COLON_IS_MISSING, line);
    return strlen(key) == 1             ? read_legend(reader, key, value)
           : strcmp(key, "name") == 0   ? append(reader, piece->name, sizeof piece->name, value)
           : strcmp(key, "lore") == 0   ? append(reader, piece->lore, sizeof piece->lore, value)
           : strcmp(key, "depths") == 0 ? read_depths(reader, value)
           : strcmp(key, "themes") == 0 ? read_themes(reader, value)
                                        : read_choice(reader, key, value);
}

/* Notes the slots and turns their symbols to floor, which leaves a prefab. */
static bool read_drawing(Reader *reader, char *drawing) {
    SetPiece *piece = reader->piece;
    Point at = {0, 0};
    piece->header_lines = reader->line;
    for (char *cell = drawing; *cell; cell++) {
        const Slot *slots = reader->legend[(uint8_t)*cell < SYMBOLS ? (uint8_t)*cell : 0];
        at = *cell == '\n' ? (Point){0, at.y + 1} : (Point){at.x + 1, at.y};
        for (int32_t i = 0; slots && i < MAX_SLOTS_A_CELL && slots[i].thing.type; i++) {
            LIST_PUSH(piece->slots, (Slot){slots[i].thing, slots[i].inside, {at.x - 1, at.y}});
            *cell = '.';
        }
    }
    RdError error;
    for (int32_t i = 0; i < piece->slots.count; i++) {
        const Kind kind = piece->slots.items[i].thing.kind;
        piece->warden = kind_has(kind, TAG_WARDEN) ? kind : piece->warden;
    }
    if (piece->warden)
        piece->flags |= piece->warden == KIND_PLUMBWRIGHT ? RD_PREFAB_GOAL : RD_PREFAB_BEFORE_EXIT;
    piece->prefab = rd_prefab_parse(drawing, strlen(drawing), piece->name, piece->flags,
                                    &EXITING_ALLOCATOR, &error);
    if (piece->prefab && rd_prefab_has_inner_doors(piece->prefab))
        return fail(reader->failure, "it has an inner door; in a run, every door ends a corridor");
    return piece->prefab ||
           fail(reader->failure, "line %d, column %d: %s", reader->line + error.line, error.column,
                rd_error_text(error.code));
}

static bool read_all(Reader *reader, char *text) {
    while (text) {
        char *rest = cut(text, "\n"), *line = trimmed(text);
        reader->line++;
        if (!*line && rest)
            return *reader->piece->name && *reader->piece->lore
                       ? read_drawing(reader, rest)
                       : fail(reader->failure, "it needs a name and lore before the blank line");
        if (*line && !read_line(reader, line))
            return false;
        text = rest;
    }
    return fail(reader->failure, "it has no drawing");
}

bool set_piece_read(SetPiece *piece, const char *folder, const char *text, Failure *failure) {
    const uint32_t own = themes_of_folder(folder);
    *piece = (SetPiece){.folder = folder,
                        .depths = {own ? 1 : 2, LAST_DEPTH},
                        .themes = own ? own : ~0U,
                        .flags = ANY_WAY_ROUND | RD_PREFAB_OPTIONAL,
                        .is_wager = strcmp(folder, "wagers") == 0};
    Reader reader = {.piece = piece, .failure = failure};
    char *copy = memory_copy_text(text), *start = copy;
    skip(&start, TEXT_BYTE_ORDER_MARK);
    const bool read = read_all(&reader, start);
    free(copy);
    for (int32_t symbol = 0; symbol < SYMBOLS; symbol++)
        free(reader.legend[symbol]);
    if (!read)
        set_piece_free(piece);
    return read;
}

void set_piece_free(SetPiece *piece) {
    free(piece->slots.items);
    rd_prefab_free(piece->prefab);
    *piece = (SetPiece){0};
}
