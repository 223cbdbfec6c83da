/* Keys that are pressed from habit do nothing that the player did not mean. */
#include "desk.h"
#include "support/scene.h"

#define ROOM(row) SCENE("############", "#..........#", row, "#.........>#", "############")

TEST(a_throw_that_the_game_aimed_asks_before_it_catches_the_player) {
    Game *game = ROOM("#@M........#");
    scene_give(KIND_EMBER_JAR);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "f");
    desk_press(desk, CODE_ENTER);
    CHECK_INT(game->turn, 0);
    CHECK_HAS(desk_screen(desk), "That would catch you too. Press Enter");
    desk_press(desk, CODE_ENTER);
    CHECK_INT(game->turn, 1);
    desk_leave(desk);
}

TEST(spores_are_not_thrown_at_the_players_feet_by_default) {
    Game *game = ROOM("#@.........#");
    scene_give(KIND_SPORE_POUCH);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "f");
    desk_press(desk, CODE_ENTER);
    desk_press(desk, CODE_ENTER);
    CHECK_INT(game->turn, 0);
    desk_leave(desk);
}

static Desk *at_a_tokens_late_choice(Game *game) {
    scene_put(KIND_GUILD_TOKEN, 2, 2);
    scene_hunter(KIND_CRUMBLER, 4, 2)->health = 1;
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "l");
    CHECK_INT(game->phase, PHASE_PLAYING);
    for (int32_t i = 0; i < 5 && game->phase == PHASE_PLAYING; i++)
        desk_press(desk, CODE_TAB);
    CHECK_INT(game->phase, PHASE_CHOOSING);
    return desk;
}

TEST(a_tokens_late_choice_is_settled_by_the_first_letter_and_enter) {
    Game *game = ROOM("#@.........#");
    Desk *desk = at_a_tokens_late_choice(game);
    desk_type(desk, "a");
    desk_press(desk, CODE_ENTER);
    CHECK_INT(game->phase, PHASE_PLAYING);
    desk_leave(desk);
}

TEST(a_tokens_late_choice_is_not_settled_by_a_key_meant_for_the_map) {
    Game *game = ROOM("#@.........#");
    Desk *desk = at_a_tokens_late_choice(game);
    desk_key(desk, (Key){.code = 'j', .queued = true});
    desk_press(desk, CODE_ENTER);
    CHECK_INT(game->phase, PHASE_CHOOSING);
    desk_press(desk, CODE_ENTER);
    CHECK_INT(game->phase, PHASE_PLAYING);
    desk_leave(desk);
}
