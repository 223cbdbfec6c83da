#include "hall.h"

#include "support/program.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *hall_key(Direction direction) {
    static const char *const keys[DIRECTIONS] = {"k", "l", "j", "h", "u", "n", "b", "y"};
    return keys[direction];
}

int32_t hall_turn(Pty *pty) {
    pty_expect(pty, "Turn ");
    pty_settle(pty);
    return (int32_t)strtol(strstr(pty_screen(pty), "Turn ") + strlen("Turn "), NULL, 10);
}

static Point take_turn(Pty *pty, const char *keys) {
    char next[32];
    snprintf(next, sizeof next, "Turn %d ", hall_turn(pty) + 1);
    pty_type(pty, keys);
    pty_expect(pty, next);
    pty_settle(pty);
    CHECK_HAS(pty_screen(pty), next);
    return pty_find(pty, '@');
}

Pty *hall_enter(const char *const *environment, const char *option) {
    enum { WIDTH = 15, HEIGHT = 7 };
    const Point middle = {40, 10};
    char plan[(WIDTH + 1) * HEIGHT + 1] = "", path[600];
    for (int32_t i = 0; i < (WIDTH + 1) * HEIGHT; i++)
        plan[i] = i % (WIDTH + 1) == WIDTH ? '\n' : '.';
    folder_write("hall.txt", plan);
    snprintf(path, sizeof path, "%s/hall.txt", test_folder());
    Pty *pty = pty_start((PtyCall){PTY_WORDS("1", "--from", path, "--effects=off", option),
                                   .environment = environment});
    hall_turn(pty);
    for (Point at = pty_find(pty, '@'); !point_equal(at, middle);) {
        const Point next = take_turn(pty, hall_key(direction_towards(at, middle)));
        CHECK(point_distance(next, middle) < point_distance(at, middle));
        at = next;
    }
    return pty;
}

void hall_check_step(Pty *pty, const char *keys, Direction direction) {
    pty_settle(pty);
    const Point from = pty_find(pty, '@');
    CHECK_THAT(point_equal(take_turn(pty, keys), point_step(from, direction)),
               "the keys ending in '%s' went the wrong way", keys + (*keys == '\033'));
    CHECK(point_equal(take_turn(pty, hall_key(direction_opposite(direction))), from));
}

void hall_need_entry(const char *name) {
    char command[80];
    snprintf(command, sizeof command, "tput -T %s cols", name);
    if (program_shell(command).status != 0)
        test_skip("This terminal's entry is missing: install ncurses-term.");
}
