/* Saves of version 1 and 2 keep a stare, a draught's blowing and an ox's warmth in the cooldown. */
#include "game/rules/world.h"
#include "maps.h"
#include "store/save.h"

#include <stdlib.h>

/* Saves the scene with a hunter that has the cooldown, and returns it as loaded. */
static Game *loaded_with(Game *game, Kind kind, int32_t x, int32_t cooldown) {
    scene_hunter(kind, x, 2)->cooldown = cooldown;
    return scene_reloaded(game);
}

static void wait_in(Game *game) {
    static Events events;
    CHECK_INT(game_apply(game, (Command){.type = COMMAND_WAIT}, &events), ACCEPTED);
}

TEST(a_tiptoe_of_an_old_save_falls_asleep_when_it_would_have) {
    Game *game = loaded_with(SCENE(HALL("#.@.......#")), KIND_TIPTOE, 7, 3);
    wait_in(game);
    CHECK_INT(game->actors[1].mood, MOOD_HUNTING);
    wait_in(game);
    CHECK_INT(game->actors[1].mood, MOOD_ASLEEP);
    game_free(game);
}

TEST(a_thawed_ox_of_an_old_save_does_not_thaw_again) {
    for (int32_t warmth = 0; warmth <= 9; warmth += 9) {
        Game *game = loaded_with(SCENE(HALL("#.@.......#")), KIND_FROZEN_OX, 3, warmth);
        wait_in(game);
        CHECK_INT(game->view.health<game->view.max_health, warmth> 0);
        game_free(game);
    }
}

TEST(a_draught_that_was_blowing_in_an_old_save_dies_behind_a_shut_door) {
    for (int32_t blowing = 0; blowing <= 2; blowing += 2) {
        Game *game = loaded_with(SCENE(TWO_ROOMS("#....@+,,,+.....#")), KIND_DRAUGHT, 14, blowing);
        wait_in(game);
        CHECK_INT(game->actors[1].kind, blowing ? KIND_NONE : KIND_DRAUGHT);
        game_free(game);
    }
}
