/* Digging a corridor in a level that is in use. */
#include "game/rules/graph/dig.h"
#include "bot/policy.h"
#include "game/sounding.h"
#include "store/save.h"
#include "support/scene.h"

/* clang-format off */
#define ELBOW(door) \
    "#######   #######", \
    "#.....#   #.....#", \
    "#....@#   #.....#", \
    "#.....#   #.....#", \
    "###'###   ###'###", \
    "   ,         ,   ", \
    door, \
    "#..............>#", \
    "#################"
/* clang-format on */

TEST(digging_makes_a_loop_that_the_doors_show) {
    Game *game = SCENE(ELBOW("###'#########'###"));
    RdBore bore;
    CHECK(!dig_survey(game, (Point){6, 2}, 4, &bore) && !dig_survey(game, (Point){0, 2}, 9, &bore));
    CHECK(dig_survey(game, (Point){6, 2}, 9, &bore));
    CHECK_INT(scene_known(3, 4).sign, LINTEL_WAY_ON);
    dig_out(game, &bore);
    game_refresh(game);
    CHECK(scene_known(3, 4).sign == LINTEL_LOOP && !save_find_flaw(game));
    scene_play("llllll");
    CHECK_AT(game->view.at, 11, 2);
}

TEST(a_sapper_can_tell_the_nearest_wall_that_will_go_through) {
    Game *game = SCENE(ELBOW("###'#########'###"));
    game->view.hero.trade = KIND_SAPPER;
    game->view.hero.verb_uses = 1;
    scene_play("hhh");
    const Sounding sounding = view_sound_walls(&game->view);
    CHECK(sounding.stand.x == 5 && sounding.wall.x == 6 && sounding.wall.y == sounding.stand.y);
    game->actors[PLAYER].at = sounding.stand;
    game_restore(game);
    CHECK_INT(scene_trade(sounding.wall.x, sounding.wall.y), ACCEPTED);
    CHECK(game->corridors.count == 3 && game->view.hero.verb_uses == 0);
    CHECK_AT(view_sound_walls(&game->view).wall, -1, -1);
}

TEST(digging_never_goes_round_a_lock) {
    RdBore bore;
    CHECK(!dig_survey(SCENE(ELBOW("###'#########=###")), (Point){6, 2}, 9, &bore));
}

TEST(a_level_that_is_dug_wherever_it_can_be_still_saves_and_can_be_walked) {
    static Events events;
    int32_t dug = 0;
    for (int32_t seed = 0; seed < test_cases(10, 300); seed++) {
        Game *game = game_new(&(Seed){.value = (uint64_t)seed}, &events);
        RdBore bore;
        for (int32_t i = seed % 7; i < size_area(game->view.size); i += 7)
            if (dig_survey(game, grid_point(game->view.size, i), 30, &bore)) {
                dig_out(game, &bore);
                dug++;
                CHECK_THAT(!save_find_flaw(game), "seed %d: %s", seed, save_find_flaw(game));
            }
        game_refresh(game);
        Bot *bot = bot_new(POLICY_CAREFUL);
        for (int32_t i = 0; i < 3000 && game->view.level.depth == 1; i++) {
            game->actors[PLAYER].health = game->view.health = game->view.max_health;
            game_apply(game, bot_choose(bot, &game->view), &events);
        }
        CHECK_INT(game->view.level.depth, 2);
        bot_free(bot);
        game_free(game);
    }
    CHECK(dug > 5);
}

TEST(the_sapper_digs_and_keeps_the_use_if_no_ray_finds_a_room) {
    Game *game = SCENE(ELBOW("###'#########'###"));
    const Command dig = {.type = COMMAND_USE, .slot = VERB_SLOT, .target = {6, 2}};
    game->view.hero.trade = KIND_SAPPER;
    game->view.hero.verb_uses = 2;
    CHECK_INT(scene_apply(dig), ACCEPTED);
    CHECK(scene_spot(8, 2).ground == GROUND_CORRIDOR && game->view.hero.verb_uses == 1);
    scene_apply((Command){.type = COMMAND_USE, .slot = VERB_SLOT, .target = {6, 1}});
    CHECK(game->corridors.count == 3 && game->view.hero.verb_uses == 1);
}
