#include "desk.h"

#include "base/memory.h"
#include "game/rule_text.h"
#include "game/state.h"
#include "support/grids.h"
#include "test.h"
#include "ui/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char HALL[] = "#######\n"
                           "#.....#\n"
                           "#.@...+\n"
                           "#.....#\n"
                           "#######\n";

static int32_t count_of(const char *text, char wanted) {
    int32_t count = 0;
    for (; *text; text++)
        count += *text == wanted;
    return count;
}

static bool looks_alike_without_colour(Cell a, Cell b) {
    return a.glyph.ascii == b.glyph.ascii && a.ink.style == b.ink.style;
}

TEST(the_first_frame_has_the_status_the_goal_the_keys_and_one_player) {
    for (int32_t seed = 0; seed < test_cases(30, 3000); seed++) {
        Desk *desk = desk_play((uint64_t)seed);
        char words[32];
        snprintf(words, sizeof words, "Seed %d ", seed);
        const char *screen = desk_screen(desk);
        CHECK_HAS(screen, words);
        snprintf(words, sizeof words, "HP %d/%d ", desk->view->health, desk->view->max_health);
        CHECK_HAS(screen, words);
        CHECK_HAS(screen, "Depth 1 ");
        CHECK_HAS(screen, "Turn 0 ");
        CHECK_HAS(screen, "plumb");
        CHECK_HAS(screen, "Arrows move");
        CHECK_HAS(screen, "? help");
        CHECK_INT(count_of(screen, '@'), 1);
        desk_free(desk);
    }
}

TEST(the_status_words_survive_the_longest_values_in_every_playable_width) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.seed.value = UINT64_MAX;
    desk->drawn.level = level_at(13);
    desk->drawn.turn = 12345;
    desk->drawn.seep_turns = 29;
    desk->drawn.seep_risen = true;
    for (int32_t width = 40; width <= 140; width++) {
        desk->window = (Size){width, 12};
        const char *screen = desk_screen(desk);
        CHECK_HAS(screen, "Seed 18446744073709551615");
        CHECK_HAS(screen, "Depth 13");
        CHECK_HAS(screen, "Turn 12345");
        CHECK_HAS(screen, "HP 20/20 =====");
        CHECK_HAS(screen, " in 29");
    }
    desk_free(desk);
}

TEST(a_phrase_seed_shows_as_itself_unless_it_would_look_like_the_player) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.seed = (Seed){77, "red dragon"};
    CHECK_HAS(desk_screen(desk), "Seed red dragon");
    desk->drawn.seed = (Seed){77, "me@home"};
    CHECK_HAS(desk_screen(desk), "Seed 77");
    desk_free(desk);
}

TEST(a_standard_level_shows_whole_in_80_by_24) {
    Desk *desk = desk_wander(5, (Size){80, 20});
    desk_press(desk, 'v');
    const char *screen = desk_screen(desk);
    for (int32_t i = 0; i < 80 * 20; i++) {
        const Point at = grid_point(desk->view->size, i);
        const Ground ground = view_spot(desk->view, at).ground;
        const char shown = screen[(at.y + 1) * 81 + at.x];
        CHECK((shown == '#') == (ground == GROUND_WALL || ground == GROUND_LAMP));
        CHECK((shown == ' ') == (ground <= GROUND_ROCK));
    }
    desk_free(desk);
}

TEST(walls_join_along_floor_and_not_across_a_double_wall) {
    Desk *desk = desk_drawn("######  \n"
                            "#@##.###\n"
                            "#.##.+.#\n"
                            "#.##.###\n"
                            "######  \n");
    static const uint16_t expected[5][9] = {u"╔═╗╔═╗  ", u"║@║║·╠═╗", u"║·║║·+·║", u"║·║║·╠═╝",
                                            u"╚═╝╚═╝  "};
    for (int32_t y = 0; y < 5; y++)
        for (int32_t x = 0; x < 8; x++)
            CHECK_THAT(desk_cell(desk, x - 1, y - 1).glyph.unicode == expected[y][x],
                       "the cell at %d,%d", x, y);
    desk_free(desk);
}

TEST(no_meaning_on_the_map_rests_on_colour_alone) {
    enum { SEEN = SPOT_VISIBLE };
    static const Spot spots[] = {
        {.ground = GROUND_FLOOR, .flags = SEEN},
        {.ground = GROUND_FLOOR},
        {.ground = GROUND_FLOOR, .flags = SEEN | SPOT_MARKED},
        {.ground = GROUND_FLOOR, .flags = SEEN | SPOT_SEEP},
        {.ground = GROUND_FLOOR, .flags = SEEN, .cover = KIND_WATER},
        {.ground = GROUND_FLOOR, .flags = SEEN, .cover = KIND_GREASE},
        {.ground = GROUND_FLOOR, .flags = SEEN, .haze = KIND_FIRE},
        {.ground = GROUND_FLOOR, .flags = SEEN, .haze = KIND_STEAM},
        {.ground = GROUND_FLOOR, .flags = SEEN, .fixture = KIND_DART_LANE},
        {.ground = GROUND_FLOOR, .flags = SEEN, .item = {KIND_POULTICE, KIND_NONE, 1}},
        {.ground = GROUND_CORRIDOR, .flags = SEEN},
        {.ground = GROUND_RUBBLE, .flags = SEEN},
        {.ground = GROUND_STAIRS, .flags = SEEN},
        {.ground = GROUND_DOOR_SHUT, .lintel = LINTEL_LOOP},
        {.ground = GROUND_DOOR_SHUT, .lintel = LINTEL_DEAD_END},
        {.ground = GROUND_DOOR_SHUT, .lintel = LINTEL_WAY_ON},
        {.ground = GROUND_DOOR_OPEN, .lintel = LINTEL_LOOP},
        {.ground = GROUND_DOOR_OPEN, .lintel = LINTEL_DEAD_END},
        {.ground = GROUND_DOOR_OPEN, .lintel = LINTEL_WAY_ON},
        {.ground = GROUND_DOOR_SHUT, .flags = SPOT_BOLTED},
        {.ground = GROUND_DOOR_SHUT, .flags = SPOT_WEDGED},
        {.ground = GROUND_DOOR_SHUT, .fixture = KIND_IRON_LOCK},
        {.ground = GROUND_DOOR_SHUT, .fixture = KIND_KEYSTONE, .lintel = LINTEL_LOOP},
    };
    Desk *desk = desk_drawn(HALL);
    Cell cells[COUNT_OF(spots)];
    for (int32_t i = 0; i < COUNT_OF(spots); i++) {
        desk_put(desk, (Point){3, 2}, spots[i]);
        cells[i] = desk_cell(desk, 1, 0);
        for (int32_t j = 0; j < i; j++)
            CHECK_THAT(!looks_alike_without_colour(cells[i], cells[j]), "spots %d and %d", j, i);
    }
    desk_free(desk);
}

TEST(a_marked_square_shows_under_the_player) {
    Desk *desk = desk_drawn(HALL);
    const Ink clear = desk_cell(desk, 0, 0).ink;
    DESK_EDIT(desk, desk->view->at, flags |= SPOT_MARKED);
    const Ink marked = desk_cell(desk, 0, 0).ink;
    CHECK(marked.style != clear.style && marked.fore != clear.fore);
    desk_free(desk);
}

TEST(the_colour_blind_palette_has_no_green_to_mistake_for_red) {
    const uint32_t good = colour_rgb(tone_ink(PALETTE_COLOUR_BLIND, TONE_GOOD).fore);
    const uint32_t bad = colour_rgb(tone_ink(PALETTE_COLOUR_BLIND, TONE_BAD).fore);
    CHECK((good & 0xff) > (bad & 0xff) + 0x80);
    CHECK(tone_ink(PALETTE_COLOUR_BLIND, TONE_GOOD).basic != BASIC_GREEN);
}

TEST(a_small_window_gives_the_size_needed_and_takes_no_turn) {
    Desk *desk = desk_play(1);
    desk->window = (Size){39, 12};
    CHECK_HAS(desk_screen(desk), "40x12");
    desk_type(desk, "..");
    CHECK_INT(desk->view->turn, 0);
    desk_press(desk, 'q');
    CHECK_INT(desk->request.type, REQUEST_QUIT);
    desk->window = (Size){40, 12};
    CHECK_HAS(desk_screen(desk), "@");
    desk_free(desk);
}

TEST(the_camera_keeps_the_player_clear_of_the_edge_and_scrolls_rarely) {
    enum { LENGTH = 400 };
    char map[3 * (LENGTH + 1) + 1] = {0};
    memset(map, '#', sizeof map - 1);
    memset(map + LENGTH + 2, '.', LENGTH - 2);
    map[LENGTH] = map[2 * LENGTH + 1] = map[3 * LENGTH + 2] = '\n';
    Desk *desk = desk_drawn(map);
    int32_t scrolls = 0;
    int32_t last = 9;
    for (int32_t x = 10; x < LENGTH - 10; x++) {
        desk->drawn.at = (Point){x, 1};
        const int32_t column = desk_find(desk, "@").x;
        CHECK(column >= 10 && column < 70);
        scrolls += column != last + 1;
        last = column;
    }
    CHECK(scrolls > 0 && scrolls <= LENGTH / 20);
    desk_free(desk);
}

TEST(monsters_are_listed_in_the_footer_or_in_a_wide_window_beside_the_map) {
    Desk *desk = desk_drawn(HALL);
    desk_add_monster(desk, KIND_KEG_RAM, (Point){5, 1});
    CHECK_INT(desk_find(desk, "keg ram 7/9").y, 23);
    desk->window = (Size){110, 24};
    CHECK(desk_find(desk, "keg ram").x >= 80 && desk_find(desk, "7/9").x >= 80);
    desk_free(desk);
}

TEST(the_footer_points_to_a_poultice_when_health_is_low) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.hero.pack[3] = (Item){.kind = KIND_POULTICE, .count = 1};
    CHECK(!strstr(desk_screen(desk), "i heal"));
    desk->drawn.health = 6;
    CHECK_HAS(desk_screen(desk), "i heal");
    desk_free(desk);
}

TEST(twenty_messages_in_a_turn_are_none_of_them_lost) {
    Desk *desk = desk_drawn(HALL);
    char text[20][64];
    for (int32_t i = 0; i < 20; i++) {
        snprintf(text[i], sizeof text[i], "Something long and worth reading is number %d.", i);
        journal_add(&desk->journal, desk->view->turn, TONE_PLAIN, text[i]);
    }
    int32_t shown = 0;
    for (int32_t i = 0; i < 20; i++)
        shown += strstr(desk_screen(desk), text[i]) != NULL;
    char rest[32];
    snprintf(rest, sizeof rest, " m %d more ", 20 - shown);
    CHECK_HAS(desk_screen(desk), rest);
    CHECK_HAS(desk_screen(desk), text[19]);
    CHECK_HAS(desk_screen(desk), "#.@...+");
    desk_press(desk, 'm');
    for (int32_t i = 0; i < 20; i++)
        CHECK_HAS(desk_screen(desk), text[i]);
    desk_type(desk, "m.");
    CHECK_INT(desk->request.type, REQUEST_COMMAND);
    desk_free(desk);
}

TEST(cells_that_the_player_has_not_seen_change_nothing) {
    for (int32_t seed = 0; seed < test_cases(10, 500); seed++) {
        Desk *desks[2] = {desk_play((uint64_t)seed), desk_play((uint64_t)seed)};
        Game *game = desks[1]->game;
        for (int32_t i = 0; i < size_area(game->size); i++)
            if (grid_get(&game->memory, i).ground == GROUND_UNKNOWN) {
                if (grid_get(&game->spots, i).ground == GROUND_FLOOR)
                    GRID_EDIT(&game->spots, i, item.kind = KIND_POULTICE);
                if (grid_get(&game->spots, i).ground == GROUND_ROCK)
                    GRID_EDIT(&game->spots, i, ground = GROUND_WALL);
            }
        desk_press(desks[0], '.');
        desk_press(desks[1], '.');
        for (int32_t i = 0; i < 80 * 24; i++) {
            const Cell a = desks[0]->canvas.cells[i];
            const Cell b = desks[1]->canvas.cells[i];
            CHECK(a.glyph.unicode == b.glyph.unicode && memcmp(&a.ink, &b.ink, sizeof a.ink) == 0);
        }
        desk_free(desks[0]);
        desk_free(desks[1]);
    }
}

TEST(a_step_across_a_room_changes_three_cells) {
    Desk *desk = desk_drawn(HALL);
    Canvas before = {0};
    Canvas after = {0};
    screen_draw(desk->view, &desk->journal, desk->window, &before);
    desk->drawn.at.x++;
    desk->drawn.turn++;
    screen_draw(desk->view, &desk->journal, desk->window, &after);
    int32_t changed = 0;
    for (int32_t i = 0; i < 80 * 24; i++)
        changed += before.cells[i].glyph.unicode != after.cells[i].glyph.unicode ||
                   memcmp(&before.cells[i].ink, &after.cells[i].ink, sizeof(Ink)) != 0;
    CHECK_INT(changed, 3);
    canvas_free(&before);
    canvas_free(&after);
    desk_free(desk);
}
