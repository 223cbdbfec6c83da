#include "desk.h"

#include "base/memory.h"
#include "test.h"

#include <string.h>

static const char CELL[] = "###\n#@#\n###\n";

/* The status is all that lies above the map. */
static const char *status_of(Desk *desk) {
    desk_screen(desk);
    *strchr(desk->text, '#') = '\0';
    return desk->text;
}

static void check_keys_show(Desk *desk) {
    Hero *hero = &desk->drawn.hero;
    hero_gain(hero, KIND_IRON_KEY);
    CHECK_HAS(status_of(desk), " iron key ");
    hero_gain(hero, KIND_BRASS_KEY);
    hero_gain(hero, KIND_BONE_KEY);
    hero_gain(hero, KIND_PLUMB);
    const char *status = status_of(desk);
    CHECK_THAT(strstr(status, "3 keys") || strstr(status, "brass key, iron key, bone key"), "%s",
               status);
    static const char *const others[] = {"plumb", "HP 20/20", "Depth 13", " in 29", "Turn 12345"};
    for (int32_t i = 0; i < COUNT_OF(others); i++)
        CHECK_HAS(status, others[i]);
    hero->owned_count = 0;
    CHECK(!strstr(status_of(desk), "key"));
}

TEST(carried_keys_are_words_in_the_status_at_every_width) {
    static const uint64_t seeds[] = {7, 123456789, UINT64_MAX};
    Desk *desk = desk_drawn(CELL);
    desk->drawn.level = level_at(13);
    desk->drawn.turn = 12345;
    desk->drawn.seep_turns = 29;
    desk->drawn.seep_risen = true;
    for (int32_t i = 0; i < COUNT_OF(seeds); i++)
        for (int32_t width = 40; width <= 140; width++) {
            desk->drawn.seed.value = seeds[i];
            desk->window = (Size){width, 12};
            check_keys_show(desk);
        }
    desk_free(desk);
}

TEST(in_a_crowd_the_footer_keeps_every_state_and_the_status_its_health_bar) {
    Desk *desk = desk_drawn("@............\n");
    for (int32_t x = 1; x <= 12; x++)
        desk_add_monster(desk, KIND_KEG_RAM, (Point){x, 0})->mood =
            x % 2 ? MOOD_ASLEEP : MOOD_HUNTING;
    status_set(&desk->drawn.statuses, KIND_POWDERED, 9);
    status_set(&desk->drawn.statuses, KIND_FROSTBITE, 9);
    for (int32_t width = 40; width < 100; width++) {
        desk->window = (Size){width, 12};
        CHECK_HAS(desk_screen(desk), "HP 20/20 =====");
        int32_t listed = 0;
        for (int32_t x = 0; x < width; x++) {
            const Cell cell = desk->canvas.cells[grid_index(desk->window, (Point){x, 11})];
            listed += cell.glyph.ascii == 'R' && (cell.ink.style & STYLE_REVERSE);
        }
        CHECK_INT(listed, 12);
        CHECK(desk_find(desk, " asleep").y == 11 && desk_find(desk, " waits").y == 11);
    }
    desk_free(desk);
}

TEST(door_marks_are_coloured_and_explained_only_in_a_fight) {
    Desk *desk = desk_drawn("@..+\n");
    DESK_EDIT(desk, ((Point){3, 0}), lintel = LINTEL_DEAD_END);
    Sighting *monster = desk_add_monster(desk, KIND_KEG_RAM, (Point){1, 0});
    const Ink quiet = desk_cell(desk, 3, 0).ink;
    CHECK(!strstr(desk_screen(desk), "dead end"));
    monster->mood = MOOD_HUNTING;
    CHECK_HAS(desk_screen(desk), "x dead end");
    CHECK(desk_cell(desk, 3, 0).ink.back != quiet.back);
    desk_free(desk);
}

TEST(the_status_says_that_the_player_stands_in_the_seep) {
    Desk *desk = desk_drawn(CELL);
    CHECK(!strstr(status_of(desk), "In Seep"));
    DESK_EDIT(desk, desk->drawn.at, flags |= SPOT_SEEP);
    CHECK_HAS(status_of(desk), "In Seep");
    desk_free(desk);
}

TEST(a_warning_over_a_menu_is_shown_whole_in_a_narrow_window) {
    Desk *desk = desk_drawn("@.\n");
    desk->window = (Size){40, 12};
    desk_press(desk, 'i');
    ui_notice(desk->ui, desk->view, TONE_WARNING, "This warning is too long for one row. Its end.");
    CHECK_HAS(desk_screen(desk), "Its end.");
    desk_free(desk);
}

TEST(the_seed_gives_way_before_the_health_gauge) {
    Desk *desk = desk_drawn(CELL);
    desk->drawn.seed.value = 457057666;
    desk->drawn.seep_turns = 12;
    desk->drawn.seep_risen = true;
    CHECK_HAS(desk_screen(desk), "Seed 457057666");
    const Point depth = desk_find(desk, "Depth");
    status_set(&desk->drawn.statuses, KIND_FROSTBITE, 3);
    CHECK(point_equal(desk_find(desk, "Depth"), depth));
    CHECK_HAS(desk_screen(desk), "Frostbite");
    desk_free(desk);
}

TEST(the_status_says_that_the_player_stands_in_fire_at_every_width) {
    Desk *desk = desk_drawn(CELL);
    CHECK(!strstr(status_of(desk), "In fire"));
    DESK_EDIT(desk, desk->drawn.at, haze = KIND_FIRE);
    desk->drawn.level = level_at(12);
    desk->drawn.seep_turns = 29;
    desk->drawn.seep_risen = true;
    status_set(&desk->drawn.statuses, KIND_POWDERED, 9);
    status_set(&desk->drawn.statuses, KIND_POISED, 9);
    for (int32_t width = 40; width <= 140; width++) {
        desk->window = (Size){width, 12};
        CHECK_HAS(status_of(desk), "In fire");
    }
    desk_free(desk);
}

TEST(the_seed_gives_way_to_the_words_for_the_way_out) {
    Desk *desk = desk_drawn(CELL);
    desk->drawn.level = level_at(13);
    desk->drawn.falls.next = 22;
    hero_gain(&desk->drawn.hero, KIND_PLUMB);
    CHECK_HAS(status_of(desk), "Scree ahead in 22 turns");
    desk->drawn.falls.next_shuts = true;
    CHECK_HAS(status_of(desk), "Corridor falls in 22 turns");
    desk->drawn.falls = (Falls){.begun = true};
    CHECK_HAS(status_of(desk), "Corridors falling");
    desk_free(desk);
}

TEST(monsters_that_are_only_sensed_do_not_crowd_the_panel) {
    Desk *desk = desk_drawn("@....................\n");
    for (int32_t x = 1; x <= 20; x++)
        desk_add_monster(desk, KIND_KEG_RAM, (Point){x, 0})->sensed = x > 1;
    desk->window = (Size){100, 30};
    CHECK_HAS(desk_screen(desk), "and 15 unseen");
    CHECK_HAS(desk->text, "Pack 0/8");
    desk_free(desk);
}

TEST(long_statuses_do_not_squeeze_the_health_bar) {
    Desk *desk = desk_drawn(CELL);
    desk->drawn.seep_turns = 12;
    status_set(&desk->drawn.statuses, KIND_DISTURBED, 3);
    status_set(&desk->drawn.statuses, KIND_GUTTERING, 3);
    status_set(&desk->drawn.statuses, KIND_DROWSED, 3);
    CHECK_HAS(status_of(desk), "==========");
    desk_free(desk);
}

TEST(a_corridor_shows_one_count_and_that_covers_no_wall) {
    Desk *desk = desk_drawn("####     ####\n"
                            "#@.+,,,,,+..#\n"
                            "####     ####\n");
    desk->drawn.falls =
        (Falls){.begun = true,
                .count = 2,
                .doors = {{.door = {3, 1}, .turns = 51}, {.door = {9, 1}, .turns = 51}}};
    CHECK_HAS(desk_screen(desk), "####51   ####");
    CHECK(!strstr(strstr(desk->text, "51") + 1, "51"));
    desk_free(desk);
}
