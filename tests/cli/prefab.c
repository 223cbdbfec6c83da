#include "base/failure.h"
#include "game/level_id.h"
#include "support/program.h"
#include "test.h"

#include <string.h>

#define SHRINE "####+####\n#.......#\n+.#.#.#.#\n#...#...#\n#########\n"

static int32_t shrines_in(const char *map) {
    const size_t row = strcspn(map, "\n") + 1;
    int32_t count = 0;
    for (const char *at = map; (at = strstr(at, ".#.#.#.#")) != NULL; at++)
        count += strncmp(at - row, ".......#", 8) == 0 && strncmp(at + row, "...#...#", 8) == 0;
    return count;
}

TEST(a_prefab_is_placed_once_for_each_time_that_it_is_given_in_every_theme) {
    folder_write("shrine.txt", SHRINE);
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        const char *name = theme_name(theme);
        CHECK_INT(shrines_in(RUN("map", "1", "--count", "20", "--bare", "--theme", name, "--prefab",
                                 "shrine.txt")
                                 .out),
                  20);
        CHECK_INT(shrines_in(RUN("map", "1", "--bare", "--theme", name, "--prefab", "shrine.txt",
                                 "--prefab", "shrine.txt")
                                 .out),
                  2);
    }
}

TEST(a_prefab_works_however_it_was_saved) {
    folder_write("room.txt", SHRINE);
    const char *clean = RUN("map", "3", "--prefab", "room.txt").out;
    folder_write(
        "room.txt",
        "\xEF\xBB\xBF\r\n  ####+####  \r\n  #.......#\r\n  +.#.#.#.\r\n  #...#...#\r\n  ###");
    CHECK_TEXT(RUN("map", "3", "--prefab", "room.txt").out, clean);
}

static Ran with_prefab(const char *drawing) {
    folder_write("room.txt", drawing);
    return RUN("map", "1", "--prefab", "room.txt", "--size", "16x8");
}

TEST(a_prefab_that_cannot_be_used_gets_its_cause_and_place) {
    CHECK_REFUSED(with_prefab("...\n.x.\n"), 1, "room.txt, line 2, column 2: 'x' is not part");
    CHECK_REFUSED(with_prefab("..\033"), 1, "line 1, column 3: byte 0x1B is not text");
    CHECK_REFUSED(with_prefab("..#..\n"), 1, "line 1, column 4: the floor is in several pieces");
    CHECK_REFUSED(with_prefab("...\n.+.\n...\n"), 1, "line 2, column 2: no door can go");
    CHECK_REFUSED(with_prefab("    ...\n\t...\n"), 1, "line 2, column 1: a tab has no fixed width");
    CHECK_REFUSED(with_prefab(">.>\n"), 1, "line 1, column 3: a prefab may have one '>'");
    CHECK_REFUSED(with_prefab("###\n"), 1, "room.txt has no floor");
    CHECK_REFUSED(with_prefab("....................\n"), 1, "20x1 floor does not fit in a 16x8");
    char wide[300] = {0};
    CHECK_REFUSED(with_prefab(memset(wide, '.', 257)), 1, "column 257: the floor spreads");
    CHECK_REFUSED(RUN("map", "--prefab", "/dev/zero"), 1, "at most 1048576 bytes");
    CHECK_REFUSED(RUN("map", "--prefab", "."), 1, "cannot read .: Is a directory");
    CHECK_REFUSED(RUN("map", "--prefab", "none.txt"), 1, "cannot read none.txt");
}

TEST(prefabs_are_refused_past_their_limit_or_the_rooms_or_with_a_plan) {
    folder_write("a", SHRINE);
    CHECK_REFUSED(program_shell("set -- --prefab a --prefab a --prefab a; $RAYDELVE map $* $* $*"),
                  STATUS_USAGE, "at most 8 times");
    CHECK_REFUSED(RUN("map", "1", "--prefab", "a", "--prefab", "a", "--rooms", "1"), STATUS_USAGE,
                  "fewer than the 2 prefabs");
    CHECK_REFUSED(RUN("map", "--prefab", "a", "--from", "a"), STATUS_USAGE, "its own rooms");
}

TEST(prefabs_that_cannot_share_a_level_are_told_why) {
    folder_write("cell", "+...\n");
    folder_write("lair", "..>\n");
    CHECK_REFUSED(
        RUN("map", "1", "--rooms", "3", "--prefab", "cell", "--prefab", "cell", "--prefab", "cell"),
        STATUS_USAGE, "the 3 prefabs have too few doors");
    CHECK_REFUSED(RUN("map", "1", "--prefab", "lair", "--prefab", "lair"), 1, "both hold the exit");
}

#define CRYPT "###########\n+....#....#\n#....+...>#\n###########\n"

TEST(a_prefab_names_its_room) {
    folder_write("crypt.txt", CRYPT);
    folder_write("shrine.txt", SHRINE);
    const char *json =
        RUN("map", "42", "--prefab", "crypt.txt", "--prefab", "shrine.txt", "--format", "json").out;
    CHECK(strstr(json, "\"name\":\"crypt\"") && strstr(json, "\"name\":\"shrine\""));
    const Ran walk =
        program_shell("yes explore | head -n 40 | $RAYDELVE 42 --prefab crypt.txt --plain");
    CHECK(strstr(walk.out, "Crypt: ") && !strstr(walk.out, "marked unmarked"));
}

TEST(furnishing_leaves_an_inner_door_clear_and_the_stairs_where_they_were_drawn) {
    folder_write("crypt.txt", CRYPT);
    const char *maps =
        RUN("map", "1", "--count", "60", "--depth", "6", "--prefab", "crypt.txt").out;
    int32_t count = 0;
    for (const char *at = maps; (at = strstr(at, ".+.")) != NULL; at++)
        count += at[-4] == '#' && at[5] == '>' && at[6] == '#';
    CHECK_INT(count, 60);
}

TEST(no_prefab_is_overwritten) {
    folder_write("a.txt", SHRINE);
    folder_write("b.txt", SHRINE);
    CHECK_REFUSED(RUN("map", "--prefab", "a.txt", "--prefab", "b.txt", "-o", "./b.txt"),
                  STATUS_USAGE, "a room that --prefab reads");
    CHECK_TEXT(folder_read("b.txt"), SHRINE);
}
