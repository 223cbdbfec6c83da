#include "desk.h"

#include "base/memory.h"
#include "test.h"

#include <string.h>

static const char HALL[] = "#########\n"
                           "#.......#\n"
                           "#..@...>#\n"
                           "#..^....#\n"
                           "#########\n";

static bool moves(const Desk *desk, Direction direction) {
    const Request request = desk->request;
    return request.type == REQUEST_COMMAND && request.command.type == COMMAND_MOVE &&
           request.command.direction == direction;
}

/* A step east, after which a monster is in sight. */
static Desk *meet_a_monster(void) {
    Desk *desk = desk_drawn(HALL);
    desk_press(desk, 'l');
    desk_add_monster(desk, KIND_KEG_RAM, (Point){7, 1});
    desk_tell(desk);
    return desk;
}

TEST(every_movement_key_moves_its_own_way) {
    static const uint32_t keys[DIRECTIONS][4] = {
        [NORTH] = {'k', 'w', '8', CODE_UP},        [EAST] = {'l', 'd', '6', CODE_RIGHT},
        [SOUTH] = {'j', 's', '2', CODE_DOWN},      [WEST] = {'h', 'a', '4', CODE_LEFT},
        [NORTH_EAST] = {'u', '9', CODE_PAGE_UP},   [NORTH_WEST] = {'y', '7', CODE_HOME},
        [SOUTH_EAST] = {'n', '3', CODE_PAGE_DOWN}, [SOUTH_WEST] = {'b', '1', CODE_END}};
    Desk *desk = desk_drawn("#####\n#...#\n#.@.#\n#...#\n#####\n");
    for (Direction direction = 0; direction <= NORTH_WEST; direction++)
        for (int32_t i = 0; i < 4 && keys[direction][i]; i++) {
            desk_press(desk, keys[direction][i]);
            CHECK(moves(desk, direction));
            CHECK_INT(ui_delay(desk->ui), UI_IDLE);
        }
    desk_free(desk);
}

TEST(a_capital_a_shifted_arrow_and_the_run_key_all_run) {
    const Key ways[][2] = {{{.code = 'L'}},
                           {{.code = 'D'}},
                           {{.code = CODE_RIGHT, .shift = true}},
                           {{.code = 'r'}, {.code = '6'}}};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        Desk *desk = desk_drawn(HALL);
        for (int32_t j = 0; j < 2 && ways[i][j].code; j++)
            desk_key(desk, ways[i][j]);
        CHECK(moves(desk, EAST));
        CHECK_INT(ui_delay(desk->ui), UI_NOW);
        desk_free(desk);
    }
}

TEST(no_default_key_has_two_meanings_and_each_name_reads_back) {
    const Keymap keymap = keymap_default();
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (int32_t i = 0; i < KEYS_PER_ACTION && keymap.keys[action][i]; i++) {
            char name[KEY_NAME_SIZE];
            CHECK_INT(keymap_action(&keymap, keymap.keys[action][i]), action);
            CHECK_INT(key_named(key_label(keymap.keys[action][i], name)), keymap.keys[action][i]);
        }
    CHECK_INT(key_named("pageup"), CODE_PAGE_UP);
    CHECK_INT(key_named("kk"), CODE_NONE);
    CHECK_INT(key_named(""), CODE_NONE);
}

TEST(a_rebound_key_leaves_its_old_action_and_shows_in_hints_and_help) {
    Desk *desk = desk_drawn(HALL);
    keymap_bind(&desk->settings.keymap, ACTION_PACK, (uint32_t[]){'w'}, 1);
    CHECK_HAS(desk_screen(desk), "w pack");
    desk_press(desk, 'w');
    CHECK_HAS(desk_screen(desk), "Pack 0/8");
    desk_type(desk, "w?");
    CHECK_HAS(desk_screen(desk), "w      open the pack");
    CHECK_HAS(desk_screen(desk), "k Up 8 ");
    desk_free(desk);
}

TEST(keys_typed_ahead_of_a_new_monster_spend_no_turn_but_can_still_quit) {
    Desk *desk = meet_a_monster();
    for (const char *key = "lkL.o>"; *key; key++) {
        desk_key(desk, (Key){.code = (uint32_t)*key, .queued = true});
        CHECK_INT(desk->request.type, REQUEST_NOTHING);
    }
    desk_key(desk, (Key){.code = 'q', .queued = true});
    CHECK_INT(desk->request.type, REQUEST_QUIT);
    desk_free(desk);
}

TEST(deliberate_keys_are_never_lost) {
    Desk *desk = meet_a_monster();
    desk_key(desk, (Key){.code = 'h'});
    CHECK(moves(desk, WEST));
    desk_tell(desk);
    desk_key(desk, (Key){.code = 'h', .queued = true});
    CHECK(moves(desk, WEST));
    desk_free(desk);
}

TEST(a_step_into_a_known_trap_takes_a_second_deliberate_press) {
    Desk *desk = desk_drawn(HALL);
    desk_press(desk, 'j');
    CHECK_INT(desk->request.type, REQUEST_NOTHING);
    CHECK_HAS(desk_screen(desk), "dart lane");
    desk_key(desk, (Key){.code = 'j', .queued = true});
    CHECK_INT(desk->request.type, REQUEST_NOTHING);
    desk_press(desk, 'j');
    CHECK(moves(desk, SOUTH));
    desk_type(desk, "j.j");
    CHECK_INT(desk->request.type, REQUEST_NOTHING);
    desk_free(desk);
}

TEST(a_slide_into_fire_is_warned_of_but_a_blow_into_it_is_not) {
    Desk *desk = desk_drawn(HALL);
    DESK_EDIT(desk, ((Point){4, 2}), cover = KIND_GREASE);
    DESK_EDIT(desk, ((Point){5, 2}), haze = KIND_FIRE);
    DESK_EDIT(desk, ((Point){3, 1}), haze = KIND_FIRE);
    desk_add_monster(desk, KIND_DRIPLING, (Point){3, 1});
    desk_press(desk, 'l');
    CHECK_INT(desk->request.type, REQUEST_NOTHING);
    desk_press(desk, 'k');
    CHECK(moves(desk, NORTH));
    desk_free(desk);
}

TEST(exploring_and_the_stairs_key_lead_to_the_next_level) {
    for (int32_t seed = 0; seed < test_cases(3, 300); seed++) {
        Desk *desk = desk_wander((uint64_t)seed, (Size){80, 20});
        for (int32_t i = 0; i < 50 && !strstr(desk_screen(desk), "Nothing is left"); i++)
            desk_press(desk, 'o');
        CHECK_HAS(desk_screen(desk), "Nothing is left");
        for (int32_t i = 0; i < 2 && desk->view->level.depth == 1; i++)
            desk_press(desk, '>');
        CHECK_HAS(desk_screen(desk), "Depth 2");
        desk_free(desk);
    }
}

TEST(a_click_on_the_map_travels_there_in_any_window) {
    const Size windows[] = {{80, 24}, {131, 47}};
    for (int32_t i = 0; i < COUNT_OF(windows); i++) {
        Desk *desk = desk_wander(9, (Size){80, 20});
        desk->window = windows[i];
        desk_press(desk, 'v');
        desk_click(desk, CODE_CLICK, desk_find(desk, ">"));
        CHECK(point_equal(desk->view->at, desk->view->stairs));
        desk_free(desk);
    }
}

TEST(a_click_steps_next_door_looks_at_a_far_monster_and_opens_the_pack) {
    Desk *desk = desk_drawn("########\n#@.....#\n########\n");
    desk_add_monster(desk, KIND_KEG_RAM, (Point){5, 1});
    const Point player = desk_find(desk, "@");
    desk_click(desk, CODE_CLICK, (Point){player.x + 1, player.y});
    CHECK(desk->request.type == REQUEST_COMMAND && desk->request.command.type == COMMAND_MOVE);
    CHECK_INT(desk->request.command.direction, EAST);
    desk_click(desk, CODE_CLICK, (Point){player.x + 4, player.y});
    CHECK_INT(desk->request.type, REQUEST_NOTHING);
    CHECK_HAS(desk_screen(desk), "Keg ram, ");
    desk_press(desk, CODE_ESCAPE);
    desk_click(desk, CODE_CLICK, player);
    CHECK_HAS(desk_screen(desk), "Pack 0/8");
    desk_free(desk);
}

TEST(a_key_stops_a_long_action_and_does_nothing_else) {
    Desk *desk = desk_wander(3, (Size){400, 200});
    desk_press(desk, 'o');
    for (int32_t i = 0; i < 50 && ui_delay(desk->ui) != 1; i++)
        desk_press(desk, 'o');
    CHECK_INT(ui_delay(desk->ui), 1);
    desk_press(desk, '.');
    CHECK_INT(desk->request.type, REQUEST_NOTHING);
    CHECK_INT(ui_delay(desk->ui), UI_IDLE);
    desk_free(desk);
}
