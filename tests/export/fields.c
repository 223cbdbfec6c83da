/* The fields that the formats share, what players are spared, and the tiles beside a TMX map. */
#include "export/fields.h"
#include "base/failure.h"
#include "export/formats.h"
#include "game/game.h"
#include "game/generation.h"
#include "game/level/setup.h"
#include "game/state.h"
#include "support/program.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static void check_walk(const RdLevel *level, const RoomNotes *notes) {
    CHECK_INT(notes->numbers[level->start_room], 1);
    for (int32_t room = 0; room < level->room_count; room++) {
        bool reached = room == level->start_room;
        for (const RdCorridor *way = level->corridors;
             way < level->corridors + level->corridor_count; way++)
            if (way->rooms[0] == room || way->rooms[1] == room)
                reached |= notes->numbers[rd_other_room(way, room)] < notes->numbers[room];
        CHECK(reached);
        CHECK_INT(notes->walk[notes->numbers[room] - 1], room);
    }
}

static void check_lamps(const Game *game, const RdLevel *level, const RoomNotes *notes) {
    bool *listed = memory_new(size_area(level->size), sizeof *listed);
    for (int32_t room = 0; room < level->room_count; room++) {
        const Spot centre =
            grid_get(&game->spots, grid_index(level->size, level->rooms[room].centre));
        CHECK_INT(notes->places[room].dark, centre.light == 0);
        for (int32_t i = 0; i < notes->lamps[room].count; i++)
            listed[grid_index(level->size, notes->lamps[room].items[i].at)] = true;
    }
    for (int32_t cell = 0; cell < size_area(level->size); cell++)
        CHECK_INT(listed[cell], grid_get(&game->spots, cell).ground == GROUND_LAMP);
    free(listed);
}

TEST(rooms_are_numbered_in_walking_order_and_lit_as_in_the_game) {
    RdGenerator *generator = generator_new();
    ExportedLevel exported = {0};
    Events events = {0};
    for (uint64_t value = 0; value < (uint64_t)test_cases(60, 3000); value++) {
        const Seed seed = {.value = value};
        const LevelId id =
            level_id(value, 1 + (int32_t)(value % LAST_DEPTH), (int32_t)(value % SIDES));
        const RdOptions options = level_options(value, id);
        const RdLevel *level =
            generate(generator, &options, value, level_number(id), NULL, &(Failure){0});
        exported_level_set(&exported, level, &seed, id, false);
        Game *game = game_start(&seed, (Start){0}, &events);
        game->level = id;
        setup_level(game, level, &exported.things);
        RoomNotes notes = room_notes_new(&exported);
        check_walk(level, &notes);
        check_lamps(game, level, &notes);
        room_notes_free(&notes);
        game_free(game);
    }
    exported_level_free(&exported);
    rd_generator_free(generator);
}

TEST(json_tmx_and_dot_carry_the_same_fields) {
    static const char *const names[] = {"side",     "number", "description", "role",
                                        "distance", "dark",   "loop"};
    const char *json = RUN("map", "3", "--depth", "4", "--side", "b", "--format", "json").out;
    const char *tmx = RUN("map", "3", "--depth", "4", "--side", "b", "--format", "tmx").out;
    const char *dot = RUN("map", "3", "--depth", "4", "--side", "b", "--format", "dot").out;
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        char key[32], part[400];
        snprintf(key, sizeof key, ",\"%s\":", names[i]);
        CHECK_HAS(json, key);
        for (const char *at = json; (at = strstr(at, key)) != NULL;) {
            at += strlen(key);
            const bool quoted = *at == '"';
            const int length = (int)strcspn(at + quoted, quoted ? "\"" : ",}");
            const char *type = quoted ? "" : *at <= '9' ? " type=\"int\"" : " type=\"bool\"";
            snprintf(part, sizeof part, "name=\"%s\"%s value=\"%.*s\"", names[i], type, length,
                     at + quoted);
            CHECK_HAS(tmx, part);
            snprintf(part, sizeof part, " %s=\"%.*s\"", names[i], length, at + quoted);
            CHECK_HAS(dot, part);
        }
    }
    CHECK_HAS(json, "},{\"side\":\"b\",\"x\":");
    CHECK(!strstr(RUN("map", "3", "--bare", "--format", "json").out, "\"side\":\"b\""));
}

TEST(players_see_the_scenery_and_no_secret_in_any_format) {
    const char *json =
        RUN("map", "1", "--depth", "8", "--count", "40", "--players", "--format", "json").out;
    static const char *const secrets[] = {"\"monster\"", "\"trap\"",   "\"item\"",  "\"chest\"",
                                          "\"key\"",     "\"inside\"", "\"prize\"", "\"number\""};
    for (int32_t i = 0; i < COUNT_OF(secrets); i++)
        CHECK_THAT(!strstr(json, secrets[i]), "%s", secrets[i]);
    CHECK_HAS(json, "\"kind\":\"terrain\"");
    const char *svg = RUN("map", "1", "--depth", "8", "--players", "--format", "svg").out;
    CHECK(!strstr(svg, "id=\"rooms\"") && !strstr(svg, "Monsters") && !strstr(svg, "Finds"));
    CHECK(!strstr(RUN("map", "1", "--players", "--format", "dot").out, "label=\"1. "));
}

TEST(a_tmx_file_gets_one_sheet_beside_it_and_never_over_a_users_file) {
    CHECK_INT(program_shell("mkdir maps && echo mine >maps/raydelve-tiles.png").status, 0);
    CHECK_INT(RUN("map", "1", "-o", "maps/one.tmx").status, 0);
    CHECK_INT(RUN("map", "2", "-o", "maps/two.tmx").status, 0);
    CHECK_TEXT(folder_read("maps/raydelve-tiles.png"), "mine\n");
    CHECK_HAS(folder_read("maps/raydelve-tiles-2.png"), "\x89PNG");
    CHECK_HAS(folder_read("maps/two.tmx"), "<image source=\"raydelve-tiles-2.png\"");
    CHECK(!strstr(folder_read("maps/two.tmx"), "base64") &&
          !folder_read("maps/raydelve-tiles-3.png"));
    const char *piped = RUN("map", "1", "--format", "tmx").out;
    CHECK(strstr(piped, "\"base64\">iVBORw0KGgo") && !strstr(piped, "source="));
    CHECK(!folder_read("raydelve-tiles.png"));
}

TEST(a_failed_tmx_export_removes_the_sheet_that_it_made_and_no_other) {
    static const char too_large[] = "ulimit -f 200; $RAYDELVE map 1 --size 400x400 -o maps/big.tmx";
    CHECK_INT(program_shell("mkdir maps").status, 0);
    CHECK_REFUSED(program_shell(too_large), STATUS_FAILED, "big.tmx");
    CHECK_TEXT(program_shell("ls maps").out, "");
    CHECK_INT(RUN("map", "1", "-o", "maps/one.tmx").status, 0);
    CHECK_REFUSED(program_shell(too_large), STATUS_FAILED, "big.tmx");
    CHECK_TEXT(program_shell("ls maps").out, "one.tmx\nraydelve-tiles.png\n");
}

TEST(no_tmx_property_has_a_name_that_loaders_reserve) {
    static const char *const reserved[] = {"name",   "type",   "id",     "x",        "y",
                                           "width",  "height", "gid",    "rotation", "visible",
                                           "points", "image",  "version"};
    const char *tmx = RUN("map", "3", "--depth", "6", "--format", "tmx").out;
    CHECK_HAS(tmx, "<property name=\"room_name\"");
    for (int32_t i = 0; i < COUNT_OF(reserved); i++) {
        char property[40];
        snprintf(property, sizeof property, "<property name=\"%s\"", reserved[i]);
        CHECK_THAT(!strstr(tmx, property), "%s", property);
    }
}

TEST(every_colour_of_the_text_format_can_be_read_on_black_and_on_white) {
    for (int32_t colour = 16; colour < 256; colour++) {
        const Ink ink = {.fore = (uint8_t)colour,
                         .basic = (uint8_t)(1 + colour % (BASIC_COUNT - 1))};
        const uint32_t rgb = colour_rgb(ink_for_any_background(ink, true).fore);
        const uint32_t luma = (30 * (rgb >> 16) + 59 * (rgb >> 8 & 0xFF) + 11 * (rgb & 0xFF)) / 100;
        CHECK(luma > 70 && luma < 150);
        const Basic basic = ink_for_any_background(ink, false).basic;
        CHECK(basic != BASIC_YELLOW && basic != BASIC_CYAN);
    }
}
