/* Digging a corridor in a level that is in use. */
#include "game/rules/graph/dig.h"
#include "bot/policy.h"
#include "game/dig_sites.h"
#include "game/rules/graph/distances.h"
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
    CHECK_INT(scene_known(3, 4).lintel, LINTEL_WAY_ON);
    dig_out(game, &bore);
    game_refresh(game);
    CHECK(scene_known(3, 4).lintel == LINTEL_LOOP && !save_find_flaw(game));
    scene_play("llllll");
    CHECK_AT(game->view.at, 11, 2);
}

TEST(a_sapper_can_tell_the_nearest_wall_that_will_go_through) {
    Game *game = SCENE(ELBOW("###'#########'###"));
    game->hero.trade = KIND_SAPPER;
    game->hero.verb_uses = 1;
    scene_play("hhh");
    const DigSites both = view_best_dig_sites(&game->view);
    CHECK(both.count == 2 && both.items[0].next_door != both.items[1].next_door);
    const DigSite sites = both.items[both.items[0].next_door];
    CHECK(sites.stand.x == 5 && sites.wall.x == 6 && sites.wall.y == sites.stand.y);
    game->actors[PLAYER].at = sites.stand;
    game_restore(game);
    CHECK_INT(scene_trade(sites.wall.x, sites.wall.y), ACCEPTED);
    CHECK(game->layout.corridors.count == 3 && game->hero.verb_uses == 0);
    const DigSites after = view_best_dig_sites(&game->view);
    for (int32_t i = 0; i < after.count; i++)
        CHECK(after.items[i].next_door);
}

TEST(a_sapper_can_make_a_second_way_out_of_a_dead_end_but_a_monster_cannot) {
    Game *game = SCENE("#######   #######", "#.....',,,'.....#", "#.....#   #.....#",
                       "#....@#   #....>#", "#######   #######");
    game->hero.trade = KIND_SAPPER;
    game->hero.verb_uses = 1;
    CHECK(!dig_survey(game, (Point){6, 3}, 9, &(RdBore){0}));
    CHECK_INT(scene_trade(6, 3), ACCEPTED);
    CHECK(scene_known(6, 1).lintel == LINTEL_LOOP && !save_find_flaw(game));
}

TEST(most_first_rooms_have_a_hollow_wall_and_the_best_saves_what_it_says) {
    static Events events;
    const int32_t seeds = test_cases(40, 1000);
    int32_t diggable = 0;
    for (int32_t seed = 0; seed < seeds; seed++) {
        Game *game = game_start(&(Seed){.value = (uint64_t)seed},
                                (Start){.trade = trade_number(KIND_SAPPER)}, &events);
        const DigSites sites = view_best_dig_sites(&game->view);
        diggable += sites.count > 0;
        if (sites.count > 0) {
            const DigSite best = sites.items[0];
            const int32_t before = steps_to(game, best.destination, game->view.at);
            dig_out(game, &best.tunnel);
            CHECK(!save_find_flaw(game));
            CHECK(before - steps_to(game, best.destination, game->view.at) >= best.saves - 2);
        }
        game_free(game);
    }
    CHECK_THAT(4 * diggable >= 3 * seeds, "%d of %d", diggable, seeds);
}

TEST(digging_never_goes_round_a_lock) {
    RdBore bore;
    CHECK(!dig_survey(SCENE(ELBOW("###'#########=###")), (Point){6, 2}, 9, &bore));
}

/* From a player who is put in some room for the purpose. */
static bool find_players_dig(Game *game, int32_t choice, RdBore *bore) {
    game->actors[PLAYER].at = game->layout.rooms.items[choice % game->layout.rooms.count].centre;
    const Bores *bores = player_bores(game);
    game->actors[PLAYER].at = game->view.at;
    if (bores->count > 0)
        *bore = bores->items[choice % bores->count];
    return bores->count > 0;
}

TEST(a_level_that_is_dug_wherever_it_can_be_still_saves_and_can_be_walked) {
    static Events events;
    int32_t dug = 0;
    for (int32_t seed = 0; seed < test_cases(10, 300); seed++) {
        Game *game = game_start(&(Seed){.value = (uint64_t)seed}, (Start){0}, &events);
        RdBore bore;
        for (int32_t i = seed % 7; i < size_area(game->size); i += 7)
            if (seed % 2 ? find_players_dig(game, i, &bore)
                         : dig_survey(game, grid_point(game->size, i), 30, &bore)) {
                dig_out(game, &bore);
                dug++;
                CHECK_THAT(!save_find_flaw(game), "seed %d: %s", seed, save_find_flaw(game));
            }
        game_refresh(game);
        Bot *bot = bot_new(POLICY_CAREFUL);
        for (int32_t i = 0; i < 3000 && game->level.depth == 1; i++) {
            game->actors[PLAYER].health = game->view.health = game->view.max_health;
            game_apply(game, bot_choose(bot, &game->view), &events);
        }
        CHECK_INT(game->level.depth, 2);
        bot_free(bot);
        game_free(game);
    }
    CHECK(dug > 5);
}

TEST(the_sapper_digs_and_keeps_the_use_if_no_ray_finds_a_room) {
    Game *game = SCENE(ELBOW("###'#########'###"));
    const Command dig = {.type = COMMAND_USE, .slot = VERB_SLOT, .target = {6, 2}};
    game->hero.trade = KIND_SAPPER;
    game->hero.verb_uses = 2;
    CHECK_INT(scene_apply(dig), ACCEPTED);
    CHECK(scene_spot(8, 2).ground == GROUND_CORRIDOR && game->hero.verb_uses == 1);
    scene_apply((Command){.type = COMMAND_USE, .slot = VERB_SLOT, .target = {6, 1}});
    CHECK(game->layout.corridors.count == 3 && game->hero.verb_uses == 1);
}
