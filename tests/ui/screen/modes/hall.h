/* The drawn room in which the modes are tried. */
#ifndef TESTS_UI_SCREEN_MODES_HALL_H
#define TESTS_UI_SCREEN_MODES_HALL_H

#include "../desk.h"
#include "test.h"

static const char HALL[] = "###########\n"
                           "#.........#\n"
                           "#.@.......+\n"
                           "#........>#\n"
                           "###########\n";

static inline void check_command(const Desk *desk, CommandType type, int32_t slot) {
    CHECK_INT(desk->request.type, REQUEST_COMMAND);
    CHECK_INT(desk->request.command.type, type);
    CHECK_INT(desk->request.command.slot, slot);
}

static inline Desk *desk_with_pack(void) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.hero.pack[1] = (Item){.kind = KIND_POULTICE, .count = 2};
    desk->drawn.hero.pack[4] = (Item){.kind = KIND_EMBER_JAR, .count = 1};
    return desk;
}

#endif
