#include "base/failure.h"
#include "support/program.h"
#include "support/pty.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

TEST(count_prints_consecutive_seeds) {
    CHECK_TEXT(RUN("map", "9", "--count", "2").out,
               program_shell("$RAYDELVE map 9; echo; $RAYDELVE map 10").out);
    CHECK_INT(RUN("map", "18446744073709551614", "--count", "2").status, 0);
}

TEST(a_random_seed_is_shown_and_gives_the_same_level_again) {
    const Ran ran = RUN("map");
    char seed[21];
    CHECK_INT(sscanf(ran.err, "Seed %20[0-9]", seed), 1);
    const Ran again = RUN("map", seed);
    CHECK_TEXT(again.out, ran.out);
    CHECK_TEXT(again.err, "");
}

TEST(a_plan_of_two_rooms_is_joined_from_a_file_or_a_pipe) {
    const char *plan = "...#...\n...#...\n...#...\n";
    folder_write("plan.txt", plan);
    const char *json =
        RUN("map", "1", "--from", "plan.txt", "--depth", "7", "--format", "json").out;
    CHECK_HAS(json, "\"layout\":\"plan\",\"connect\":\"nearest\",\"width\":15,\"height\":11");
    CHECK_TEXT(
        RUN_WITH_INPUT(plan, "map", "1", "--from", "-", "--depth", "7", "--format", "json").out,
        json);
    CHECK_TEXT(RUN("map", "1", "--from", "plan.txt", "--format", "stats", "--count", "3").out,
               "rooms                      2.00\n"
               "corridors                  1.00\n"
               "corridor tiles a room      0.00\n"
               "bends                      0.00\n"
               "loops                      0.00\n");
}

static bool is_coloured(const char *variable) {
    Pty *pty = pty_start((PtyCall){.arguments = PTY_WORDS("map", "42"),
                                   .environment = PTY_WORDS(variable),
                                   .size = {100, 40}});
    CHECK_INT(pty_finish(pty), 0);
    CHECK_HAS(pty_screen(pty), "Seed 42, depth 1");
    CHECK_HAS(pty_screen(pty), "< start  > stairs");
    const bool coloured = strchr(pty_output(pty), '\033') != NULL;
    pty_free(pty);
    return coloured;
}

TEST(text_has_colour_and_a_key_only_on_a_terminal) {
    CHECK(is_coloured("NO_COLOR=") && !is_coloured("NO_COLOR=1") && !is_coloured("TERM=dumb"));
    CHECK(!is_coloured("TERM=vt100") && !is_coloured("TERM=vt220") && is_coloured("TERM=linux"));
    const char *piped = RUN("map", "42").out;
    CHECK(strlen(piped) == 81 * 20 && !strchr(piped, '\033'));
}

TEST(a_themes_round_rooms_give_way_to_a_small_room_size_but_the_users_do_not) {
    for (int32_t depth = 10; depth <= 13; depth++) {
        char text[12];
        snprintf(text, sizeof text, "%d", depth);
        const Ran ran = RUN("map", "1", "--depth", text, "--room-size", "3x3", "--format", "json");
        CHECK_HAS(ran.out, "\"shape\":\"rect\"");
    }
    CHECK_REFUSED(RUN("map", "1", "--depth", "10", "--room-size", "3x3", "--shapes", "hex"),
                  STATUS_USAGE, "at least 4x3");
}
