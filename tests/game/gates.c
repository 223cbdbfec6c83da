#include "game/rules/graph/lintels.h"
#include "game/rules/world.h"
#include "support/scene.h"

/* Two rooms and two corridors, with a gate at the near end of the upper. */
static Game *gated_loop(void) {
    Game *game = SCENE("####   ####", "#.@+,,,+..#", "#..#   #..#", "#..A,,,A.>#", "####   ####");
    scene_put(KIND_GATE, 3, 1);
    lintels_survey(game);
    game_refresh(game);
    return game;
}

TEST(a_gate_lifts_only_when_the_player_is_behind_it) {
    gated_loop();
    CHECK_INT(scene_move('l'), REFUSED_GATED);
    scene_play("jjlllll");
    CHECK_INT(scene_spot(3, 1).fixture, KIND_GATE);
    scene_play("l");
    CHECK_INT(scene_known(3, 1).fixture, KIND_NONE);
    scene_play("kkhhhhhh");
}

TEST(a_gate_opens_if_the_way_round_it_falls) {
    gated_loop();
    scene_play("jj");
    CHECK_INT(scene_act(COMMAND_PULL, 3, 3), ACCEPTED);
    CHECK_INT(scene_spot(3, 1).ground, GROUND_DOOR_OPEN);
    CHECK_INT(scene_spot(3, 1).fixture, KIND_NONE);
}
