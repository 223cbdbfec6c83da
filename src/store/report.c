#include "report.h"

#include "base/replace.h"
#include "base/version.h"
#include "disk.h"
#include "game/generation.h"
#include "store/recording/format.h"

#include <inttypes.h>

enum { LAST_MESSAGES = 20 };

Path report_path(const Origin *origin) {
    return data_path("reports/%s.txt", origin->name);
}

static void print_summary(FILE *out, const Score *score, const View *view) {
    char seed[SEED_TEXT_SIZE];
    fprintf(out, "raydelve %s, dungeon version %d\n\n", RELEASE, score->origin.dungeon_version);
    fprintf(out, "Seed     %s", seed_text(&score->seed, seed));
    if (score->seed.phrase[0])
        fprintf(out, " (%" PRIu64 ")", score->seed.value);
    fprintf(out, "\nTrade    %s", start_name(score->start).text);
    fprintf(out, "\nResult   %s\n", score_fate(score).text);
    fprintf(out, "Depth    %d of %d, %s\n", score->depth, LAST_DEPTH,
            theme_name(view->level.theme));
    fprintf(out, "Turns    %d\n", score->turns);
    fprintf(out, "Kills    %d\n", score->kills);
    fprintf(out, "Health   %d/%d\n", max32(0, view->health), view->max_health);
    fprintf(out, "Started  %s\n", local_time(score->origin.started).text);
    fprintf(out, "Ended    %s\n", local_time(score->played).text);
    fprintf(out, "Replay   recordings/%s%s\n", score->origin.name, RECORDING_ENDING);
}

static void print_path(FILE *out, const View *view) {
    fputs("\nThe way down\n", out);
    for (int32_t depth = 1; depth <= view->level.depth; depth++) {
        const LevelId id = level_id(view->seed.value, depth, view->path[depth - 1]);
        fprintf(out, "  %2d%c  %s", depth, sides_at(depth) > 1 ? 'a' + id.side : ' ',
                theme_name(id.theme));
        if (id.condition)
            fprintf(out, ", %s", kind_info(id.condition)->name);
        fputc('\n', out);
    }
}

static void print_escape(FILE *out, CloseCall escape) {
    if (escape.depth)
        fprintf(out, "\nThe narrowest escape\n  On level %d, %s%s left you with %d of %d health.\n",
                escape.depth, kind_article(escape.cause), kind_info(escape.cause)->name,
                escape.health, escape.max_health);
}

static void print_pack(FILE *out, const Hero *hero) {
    fprintf(out, "\nPack\n  %s (wielded", item_name(hero->weapon).text);
    if (hero->whetstones > 0)
        fprintf(out, ", whetted x%d", hero->whetstones);
    fputs(")\n", out);
    if (hero->armour.kind != KIND_NONE)
        fprintf(out, "  %s (worn)\n", item_name(hero->armour).text);
    for (const Item *slot = hero->pack; slot < hero->pack + PACK_SLOTS; slot++)
        if (slot->count > 1)
            fprintf(out, "  %s x%d\n", item_name(*slot).text, slot->count);
        else if (slot->count == 1)
            fprintf(out, "  %s\n", item_name(*slot).text);
    for (const Kind *kind = hero->owned; kind < hero->owned + hero->owned_count; kind++)
        fprintf(out, "  %s (%s)\n", kind_info(*kind)->name, category_name(category_of(*kind)));
}

static void print_messages(FILE *out, const Journal *journal) {
    const int32_t count = journal_count(journal);
    fputs("\nLast messages\n", out);
    for (int32_t i = max32(0, count - LAST_MESSAGES); i < count; i++) {
        const JournalLine *line = journal_line(journal, i);
        fprintf(out, "%6d  %s", line->turn, line->text);
        if (line->repeats > 1)
            fprintf(out, " (x%d)", line->repeats);
        fputc('\n', out);
    }
}

static const struct {
    char character;
    const char *name; /* NULL if it needs no entry in the key */
} GROUNDS[GROUND_COUNT] = {
    [GROUND_UNKNOWN] = {' ', NULL},
    [GROUND_ROCK] = {' ', NULL},
    [GROUND_WALL] = {'#', NULL},
    [GROUND_LAMP] = {'#', NULL},
    [GROUND_FLOOR] = {'.', NULL},
    [GROUND_RUBBLE] = {':', "rubble"},
    [GROUND_CORRIDOR] = {',', "corridor"},
    [GROUND_STAIRS] = {'>', "stairs"},
    [GROUND_DOOR_SHUT] = {'+', "shut door"},
    [GROUND_DOOR_OPEN] = {'\'', "open door"},
    [GROUND_DOORWAY] = {'\'', "doorway"},
};

static int character_at(const View *view, Point at) {
    const Kind kind = view_uppermost(view, at);
    return kind != KIND_NONE ? kind_info(kind)->ascii
                             : GROUNDS[view_spot(view, at).ground].character;
}

/* The smallest part of the level that holds all that is known. */
static Rect known_area(const View *view) {
    Rect area = {view->at.x, view->at.y, 1, 1};
    for (int32_t i = 0; i < size_area(view->size); i++) {
        const Point at = grid_point(view->size, i);
        if (character_at(view, at) != ' ')
            area = rect_including(area, at);
    }
    return area;
}

static void print_map(FILE *out, const View *view) {
    const Rect area = known_area(view);
    fputs("\nFinal map\n", out);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        int32_t end = area.x + area.width;
        while (end > area.x && character_at(view, (Point){end - 1, y}) == ' ')
            end--;
        for (Point at = {area.x, y}; at.x < end; at.x++)
            fputc(character_at(view, at), out);
        fputc('\n', out);
    }
}

static void print_map_key(FILE *out, const View *view) {
    bool kinds[KIND_COUNT] = {0}, grounds[GROUND_COUNT] = {0};
    for (int32_t i = 0; i < size_area(view->size); i++) {
        const Kind kind = view_uppermost(view, grid_point(view->size, i));
        kinds[kind] = true;
        grounds[grid_get(view->spots, i).ground] |= kind == KIND_NONE;
    }
    fputc('\n', out);
    EACH_KIND(kind)
        if (kinds[kind])
            fprintf(out, "  %c %s\n", kind_info(kind)->ascii, kind_info(kind)->name);
    for (Ground ground = 0; ground < GROUND_COUNT; ground++)
        if (grounds[ground] && GROUNDS[ground].name)
            fprintf(out, "  %c %s\n", GROUNDS[ground].character, GROUNDS[ground].name);
}

bool report_write(const Score *score, const View *view, const Journal *journal) {
    const Path path = report_path(&score->origin);
    Replacement report;
    if (!disk_make_way(path.text) ||
        !replace_begin(&report, path.text, REPLACE_ALONE | REPLACE_DURABLY))
        return false;
    print_summary(report.stream, score, view);
    if (score->origin.dungeon_version == DUNGEON_VERSION)
        print_path(report.stream, view);
    print_escape(report.stream, view->hero.narrowest_escape);
    print_pack(report.stream, &view->hero);
    print_messages(report.stream, journal);
    print_map(report.stream, view);
    print_map_key(report.stream, view);
    return replace_commit(&report);
}
