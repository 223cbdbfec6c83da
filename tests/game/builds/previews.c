/* What aiming says of a relic's own harm, held against what the blow then does. */
#include "game/builds/stage.h"
#include "game/preview.h"

static const Command EASTWARDS = {.type = COMMAND_MOVE, .direction = EAST};

static Game *hall_with(Kind relic, Kind other) {
    Game *game = stage_equip(SCENE(HALL("#@........#")));
    scene_give(relic);
    if (other)
        scene_give(other);
    return game;
}

/* Strikes east, and checks what was shown for a bystander and what it lost. */
static void check_bystander(Game *game, const Actor *bystander, int32_t lost) {
    game_refresh(game);
    const Preview preview = preview_of(&game->view, EASTWARDS);
    const int32_t harm =
        preview_outcome(&preview, view_monster_at(&game->view, bystander->at))->harm;
    CHECK_INT(harm, lost);
    scene_apply(EASTWARDS);
    CHECK_INT(bystander->max_health - bystander->health, lost);
}

TEST(aiming_shows_whom_the_amber_rod_would_shock) {
    for (int32_t joined = 0; joined <= 1; joined++) {
        Game *game = hall_with(KIND_AMBER_ROD, KIND_NONE);
        for (int32_t x = 2; x <= 5; x++)
            if (joined || x != 4)
                stage_cover(KIND_WATER, x, 2);
        stage_foe(2, 2, 30);
        check_bystander(game, stage_foe(5, 2, 30), 4 * joined);
    }
}

TEST(aiming_shows_whom_the_cannon_bone_would_hurt) {
    static const struct {
        int32_t health, x;
        int32_t lost;
    } cases[] = {{30, 4, 5}, {30, 5, 0}, {1, 4, 0}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Game *game = hall_with(KIND_CANNON_BONE, KIND_DROVERS_GOAD);
        stage_foe(2, 2, cases[i].health);
        check_bystander(game, stage_foe(cases[i].x, 2, 30), cases[i].lost);
    }
}
