/* What the printed map must show of things that share a cell or come in pairs, and of every kind.
 */
#include "export/formats.h"
#include "game/generation.h"
#include "support/program.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { DEPTH = 11, SQUARE = 20 };

static char *written(void (*export)(FILE *, const ExportedLevel *), const ExportedLevel *exported) {
    static char *text; /* or gcc 12 takes the result for a pointer into this frame */
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    export(out, exported);
    fclose(out);
    return text;
}

static void make_level(ExportedLevel *exported, RdGenerator *generator, uint64_t seed) {
    const RdOptions options = theme_options(level_at(DEPTH).theme);
    const RdLevel *level = generate(generator, &options, seed, DEPTH, NULL, &(Failure){0});
    exported_level_set(exported, level, &(Seed){.value = seed}, level_at(DEPTH), false);
}

static bool is_placed(const char *svg, Kind kind, Point at) {
    char use[64];
    snprintf(use, sizeof use, "<use xlink:href=\"#k%d\" x=\"%d\" y=\"%d\"/>", kind,
             at.x * SQUARE + SQUARE / 2, at.y * SQUARE + SQUARE / 2);
    return strstr(svg, use);
}

static void check_beside(const char *svg, const RdLevel *level, Kind kind, Point door) {
    bool found = false;
    for (int32_t way = 0; way < STRAIGHT_DIRECTIONS; way++) {
        const Point step = point_step((Point){0, 0}, (Direction)way);
        char use[80];
        snprintf(use, sizeof use, "#k%d\" x=\"%d\" y=\"%d\"", kind,
                 door.x * SQUARE + SQUARE / 2 + 16 * step.x,
                 door.y * SQUARE + SQUARE / 2 + 16 * step.y);
        found |=
            rd_tile_at(level, point_step(door, (Direction)way)) == RD_TILE_WALL && strstr(svg, use);
    }
    CHECK(found && !is_placed(svg, kind, door));
}

static void check_far_door(const char *svg, const RdLevel *level, Thing keystone) {
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        const Point *path = rd_corridor_path(level, corridor);
        if (point_equal(path[0], keystone.at))
            check_beside(svg, level, keystone.kind, path[corridor->length - 1]);
    }
}

/* Its paths and letters, without its colour. Release it with free. */
static char *symbol_of(const char *svg, Kind kind) {
    char title[64];
    snprintf(title, sizeof title, "<title>%s</title>", kind_info(kind)->name);
    CHECK_HAS(svg, title);
    const char *start = strstr(svg, title) + strlen(title);
    return strndup(start, (size_t)(strstr(start, "</g>") - start));
}

static void check_same_letters(const char *svg, Kind lock) {
    char *first = symbol_of(svg, lock), *second = symbol_of(svg, kind_info(lock)->key);
    CHECK_HAS(first, "</text>");
    CHECK_TEXT(strstr(first, "stroke=\"none\">"), strstr(second, "stroke=\"none\">"));
    free(first);
    free(second);
}

static bool lies_loose(const Things *things, Kind kind) {
    for (int32_t i = 0; i < things->count; i++)
        if (things->items[i].kind == kind && !things->items[i].inside)
            return true;
    return false;
}

/* Returns how many of its traps are baited. */
static int32_t check_features(const char *svg, const ExportedLevel *exported) {
    const Things *things = &exported->things;
    int32_t baited = 0;
    for (int32_t i = 0; i < things->count; i++) {
        const Thing thing = things->items[i];
        const Category category = category_of(thing.kind);
        if (category == CATEGORY_KEYSTONE || kind_info(thing.kind)->key)
            check_beside(svg, exported->level, thing.kind, thing.at);
        if (category == CATEGORY_KEYSTONE)
            check_far_door(svg, exported->level, thing);
        if (category == CATEGORY_LOCK && lies_loose(things, kind_info(thing.kind)->key))
            check_same_letters(svg, thing.kind);
        if (category == CATEGORY_TRAP) {
            CHECK(is_placed(svg, thing.kind, thing.at));
            baited += i + 1 < things->count && point_equal(things->items[i + 1].at, thing.at) &&
                      family_of(things->items[i + 1].kind) == FAMILY_ITEMS;
        }
    }
    return baited;
}

TEST(svg_pairs_locks_with_keys_and_shows_baited_traps_and_both_keystones_beside_their_doors) {
    RdGenerator *generator = generator_new();
    ExportedLevel exported = {0};
    int32_t baited = 0;
    for (uint64_t seed = 0; seed < (uint64_t)test_cases(20, 2000); seed++) {
        make_level(&exported, generator, seed);
        char *svg = written(export_svg, &exported);
        const int32_t here = check_features(svg, &exported);
        CHECK(here == 0 || strstr(svg, "scale(.7)"));
        baited += here;
        free(svg);
    }
    CHECK(baited > 0);
    exported_level_free(&exported);
    rd_generator_free(generator);
}

static void check_key_against_map(const char *svg) {
    const char *key = strstr(svg, "id=\"legend\""), *map = strstr(svg, "id=\"things\"");
    for (const char *at = key; (at = strstr(at + 1, "href=\"#")) < strstr(svg, "id=\"ground\"");) {
        char use[32];
        snprintf(use, sizeof use, "%.*s\"", 7 + (int)strcspn(at + 7, "\""), at);
        const bool is_area =
            strncmp(at - strlen("/><use xlink:"), "/>", 2) == 0 || strstr(use, "dark");
        CHECK_THAT(is_area || strstr(map, use), "%s is not on the map", use);
    }
    CHECK(!strstr(key, "(harm "));
}

TEST(the_key_has_only_what_is_drawn_and_nothing_is_drawn_over_a_crown) {
    RdGenerator *generator = generator_new();
    ExportedLevel exported = {0};
    int32_t crowns = 0;
    for (uint64_t seed = 0; seed < (uint64_t)test_cases(20, 2000); seed++) {
        make_level(&exported, generator, seed);
        char *svg = written(export_svg, &exported);
        check_key_against_map(svg);
        const char *crown = strstr(strstr(svg, "id=\"things\""), "#elite");
        CHECK(!crown || !strstr(crown, "href=\"#k"));
        crowns += crown != NULL;
        free(svg);
    }
    CHECK(crowns > 0);
    check_key_against_map(RUN("map", "1", "--layout", "cave", "--bare", "--format", "svg").out);
    exported_level_free(&exported);
    rd_generator_free(generator);
}

/* The corners of the hexagon at the start of the path data, in halves of the sheet's unit. */
static const char *read_hexagon(const char *path, Point corners[6]) {
    for (int32_t i = 0; i < 6; i++) {
        char *rest = NULL;
        corners[i].x = (int32_t)strtol(path + 1, &rest, 10);
        corners[i].y = (int32_t)strtol(rest, &rest, 10);
        path = rest;
    }
    return path;
}

static bool is_within(const Point corners[6], Point cell) {
    const Point at = {cell.x * 40 + 20, cell.y * 40 + 20};
    for (int32_t i = 0; i < 6; i++) {
        const Point a = corners[i], b = corners[(i + 1) % 6];
        if ((b.x - a.x) * (at.y - a.y) < (b.y - a.y) * (at.x - a.x))
            return false;
    }
    return true;
}

TEST(a_hexagon_lying_or_upright_is_drawn_round_its_floor_and_round_nothing_beyond_its_walls) {
    RdGenerator *generator = generator_new();
    ExportedLevel exported = {0};
    const RdOptions options = {
        .size = {52, 34}, .shapes = 1U << RD_SHAPE_HEX, .cells = RD_CELLS_SQUARE};
    int32_t upright = 0;
    for (uint64_t seed = 0; seed < (uint64_t)test_cases(20, 2000); seed++) {
        const RdLevel *level = generate(generator, &options, seed, 1, NULL, &(Failure){0});
        exported_level_set(&exported, level, &(Seed){.value = seed}, level_at(1), true);
        char *svg = written(export_svg, &exported);
        const char *path = strstr(svg, "id=\"floor0\"");
        for (int32_t room = 0; room < level->room_count; room++) {
            if (level->rooms[room].shape != RD_SHAPE_HEX)
                continue;
            for (path = strchr(path, 'L'); *path != 'M';)
                path--;
            Point corners[6];
            path = read_hexagon(path, corners);
            const Rect box = level->rooms[room].box;
            upright += box.height > box.width;
            EACH_CELL(at, box)
                if (rd_tile_at(level, at) != RD_TILE_WALL && rd_tile_at(level, at) != RD_TILE_DOOR)
                    CHECK_INT(is_within(corners, at), rd_room_at(level, at) == room);
        }
        free(svg);
    }
    CHECK(upright > 0);
    exported_level_free(&exported);
    rd_generator_free(generator);
}

TEST(with_every_kind_on_one_map_each_has_its_own_symbol_and_a_sprite) {
    RdGenerator *generator = generator_new();
    ExportedLevel exported = {0};
    make_level(&exported, generator, 1);
    exported.things.count = 0;
    EACH_KIND(kind)
        if (family_of(kind) != FAMILY_NONE)
            LIST_PUSH(exported.things, (Thing){.kind = kind, .at = exported.level->start});
    char *svg = written(export_svg, &exported), *tmx = written(export_tmx, &exported);
    char *symbols[KIND_COUNT];
    for (int32_t i = 0; i < exported.things.count; i++) {
        const Kind kind = exported.things.items[i].kind;
        symbols[i] = symbol_of(svg, kind);
        CHECK_HAS(symbols[i], "<path");
        for (int32_t other = 0; other < i; other++)
            CHECK_THAT(strcmp(symbols[i], symbols[other]) != 0, "%s", kind_info(kind)->name);
    }
    CHECK(!strstr(tmx, " gid=\"0\""));
    for (int32_t i = 0; i < exported.things.count; i++)
        free(symbols[i]);
    free(svg);
    free(tmx);
    exported_level_free(&exported);
    rd_generator_free(generator);
}

TEST(the_masters_sheet_is_svg_1_1_on_one_page_and_its_command_makes_it_again) {
    const char *svg =
        RUN("map", "-s", "two words", "--depth", "7", "--side", "b", "--format", "svg").out;
    CHECK(strstr(svg, "width=\"279mm\" height=\"210mm\"") ||
          strstr(svg, "width=\"210mm\" height=\"279mm\""));
    CHECK_HAS(svg, "version=\"1.1\"");
    CHECK(!strstr(svg, " href="));
    const char *command =
        strstr(strstr(svg, "id=\"command\""), ">raydelve ") + strlen(">raydelve ");
    char line[200];
    snprintf(line, sizeof line, "\"$RAYDELVE\" %.*s --format svg", (int)strcspn(command, "<"),
             command);
    CHECK_TEXT(program_shell(line).out, svg);
}
