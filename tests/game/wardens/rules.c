/* What all wardens do, and the rule of each. */
#include "auto/duel.h"
#include "game/generation.h"
#include "game/level/descent.h"
#include "game/relic_offer.h"
#include "game/rules/ground/fire.h"
#include "game/rules/ground/knock.h"
#include "game/rules/motion.h"
#include "game/things.h"
#include "support/scene.h"

#include <stdlib.h>

/* clang-format off */
#define LAIR(row) \
    "#############   #####", \
    "#...........#   #..>#", \
    "#...........#   #...#", \
    (row         "',,,'...#"), \
    "#...........#   #...#", \
    "#...........#   #...#", \
    "#############   #####"
/* clang-format on */

static int32_t lost(const Actor *warden) {
    return warden->max_health - warden->health;
}

static bool is_marked(int32_t x, int32_t y) {
    return scene_known(x, y).flags & SPOT_MARKED;
}

TEST(a_warden_takes_half_from_a_hit_stays_in_its_room_and_heals_when_left) {
    Game *game = SCENE(LAIR("#..........@"));
    game->hero.whetstones = 5;
    const Actor *warden = scene_hunter(KIND_STOCKTAKER, 10, 3);
    scene_play("h");
    CHECK_INT(game->view.damage, 8);
    CHECK_INT(lost(warden), 4);
    scene_play("lll...");
    CHECK_INT(lost(warden), 0);
    CHECK(warden->at.x < 12);
}

TEST(a_warden_that_is_fought_from_the_doorway_hits_back_and_does_not_heal) {
    const Game *game = SCENE(LAIR("#..........@"));
    scene_play("l");
    const Actor *warden = scene_hunter(KIND_STOCKTAKER, 11, 3);
    const int32_t health = game->view.health;
    scene_play("h");
    const int32_t by_one_hit = lost(warden);
    CHECK(by_one_hit > 0 && game->view.health < health);
    scene_play("h");
    CHECK_INT(lost(warden), 2 * by_one_hit);
}

TEST(a_pole_does_not_keep_the_player_out_of_a_door_that_a_warden_stands_behind) {
    Game *game = SCENE(LAIR("#..........@"));
    game->hero.weapon = one_of(KIND_WICK_POLE);
    scene_play("ll");
    const Sighting *warden = &game->view.sightings[0];
    scene_hunter(KIND_STOCKTAKER, 11, 3);
    Command attack;
    CHECK(game->view.sighting_count == 1 && !duel_attack(&game->view, warden, &attack));
    scene_play("h");
    CHECK_INT(game->view.at.x, 12);
    CHECK(duel_attack(&game->view, warden, &attack));
}

TEST(a_trade_does_half_to_a_warden_and_cannot_stop_it_twice_running) {
    Game *game = SCENE(LAIR("#.......@..."));
    game->hero.trade = KIND_SAPPER;
    game->hero.verb_uses = 2;
    const Actor *warden = scene_hunter(KIND_STOCKTAKER, 2, 3);
    CHECK_INT(scene_trade(2, 3), ACCEPTED);
    CHECK_INT(lost(warden), 2);
    CHECK_AT(warden->at, 2, 3);
    scene_play(".");
    CHECK_INT(scene_trade(2, 3), ACCEPTED);
    CHECK_INT(lost(warden), 4);
    CHECK_INT(status_turns(&warden->statuses, KIND_HELD), 0);
}

TEST(a_thief_cannot_fool_a_warden_twice_running) {
    Game *game = SCENE(LAIR("#.......@..."));
    game->hero.trade = KIND_THIEF;
    game->hero.verb_uses = 2;
    const Actor *warden = scene_hunter(KIND_STOCKTAKER, 7, 3);
    CHECK_INT(scene_trade(7, 3), ACCEPTED);
    scene_play("l");
    CHECK(scene_event(EVENT_AMBUSH));
    CHECK_INT(scene_trade(warden->at.x, warden->at.y), ACCEPTED);
    CHECK_INT(warden->mood, MOOD_HUNTING);
    CHECK(status_turns(&warden->statuses, KIND_WARY) > 0);
}

TEST(a_ring_of_fire_does_not_hold_a_warden) {
    Game *game = SCENE(LAIR("#.........@."));
    const Actor *warden = scene_hunter(KIND_STOCKTAKER, 3, 3);
    EACH_DIRECTION(way)
        ignite(game, point_step(warden->at, way));
    scene_play("..");
    CHECK(warden->at.x > 3);
}

TEST(every_act_ends_with_its_themes_warden_in_the_room_before_the_stairs) {
    RdGenerator *generator = generator_new();
    Things things = {0};
    Kind of_theme[THEME_COUNT] = {KIND_NONE};
    for (int32_t i = 0; i < test_cases(20, 2000) * SIDES * (LAST_DEPTH - 1); i++) {
        const uint64_t seed = (uint64_t)i / SIDES / (LAST_DEPTH - 1);
        const LevelId id = level_id(seed, 1 + i / SIDES % (LAST_DEPTH - 1), i % SIDES);
        const RdOptions options = level_options(seed, id);
        const RdLevel *level =
            generate(generator, &options, seed, level_number(id), NULL, &(Failure){0});
        furnish(&things, level, seed, id);
        int32_t wardens = 0;
        for (const Thing *thing = things.items; thing < things.items + things.count; thing++) {
            if (!kind_has(thing->kind, TAG_WARDEN))
                continue;
            wardens++;
            CHECK(thing[1].inside && thing[1].kind == KIND_CASKET);
            CHECK(!of_theme[id.theme] || of_theme[id.theme] == thing->kind);
            of_theme[id.theme] = thing->kind;
            for (const RdCorridor *way = level->corridors;
                 way < level->corridors + level->corridor_count; way++)
                if (way->rooms[0] == level->exit_room || way->rooms[1] == level->exit_room)
                    CHECK_INT(rd_other_room(way, level->exit_room), rd_room_at(level, thing->at));
        }
        CHECK_THAT(wardens == (id.depth % 3 == 0), "seed %d, depth %d", (int)seed, id.depth);
    }
    for (Theme theme = 1; theme < THEME_PLUMB_ROOM; theme++)
        for (Theme other = 0; other < theme; other++)
            CHECK(of_theme[theme] != of_theme[other]);
    free(things.items);
    rd_generator_free(generator);
}

TEST(the_casket_cannot_be_stolen_and_gives_the_choice_of_relics) {
    Game *game = SCENE_AT(3, LAIR("#.@........."));
    Actor *warden = scene_sleeper(KIND_STOCKTAKER, 3, 3);
    warden->carries = one_of(KIND_CASKET);
    warden->health = 1;
    CHECK_INT(scene_act(COMMAND_ROB, 3, 3), REFUSED_NOTHING_THERE);
    scene_play("ll");
    CHECK_INT(game->phase, PHASE_CHOOSING);
    for (int32_t i = 0; i < RELIC_CHOICES; i++)
        CHECK_INT(category_of(game->choices[i]), CATEGORY_RELIC);
}

TEST(the_stairs_give_the_choice_only_below_a_level_that_had_no_warden) {
    static Events events;
    Game *game = game_start(&(Seed){.value = 1}, (Start){0}, &events);
    game->events = &events;
    CHECK(enter_level(game, level_id(1, 3, 0), &(Failure){0}));
    actor_throw(game, &game->actors[PLAYER], game->layout.exit);
    game_refresh(game);
    CHECK_INT(game_apply(game, (Command){.type = COMMAND_DESCEND}, &events), ACCEPTED);
    CHECK_INT(game->phase, PHASE_PLAYING);
    game_free(game);

    game = SCENE_AT(3, "#####", "#@>.#", "#####");
    scene_play("l");
    CHECK_INT(scene_apply((Command){.type = COMMAND_DESCEND}), ACCEPTED);
    CHECK_INT(game->phase, PHASE_CHOOSING);
}

TEST(the_signs_follow_a_warden_that_is_moved_to_another_room) {
    static Events events;
    static const int32_t depths[] = {3, 6, 9, 12, LAST_DEPTH};
    for (int32_t i = 0; i < test_cases(10, 1000); i++) {
        const uint64_t seed = (uint64_t)i;
        Game *game = game_start(&(Seed){.value = seed}, (Start){0}, &events);
        game->events = &events;
        CHECK(enter_level(game, level_id(seed, depths[i % COUNT_OF(depths)], 0), &(Failure){0}));
        Actor *warden = game->actors;
        while (!kind_has(warden->kind, TAG_WARDEN))
            warden++;
        game_refresh(game);
        const int32_t signed_at = signs_find(&game->view.signs, warden->carries.kind);
        CHECK(signed_at != NO_DESTINATION && game->view.signs.destinations[signed_at].rooms > 0);
        actors_swap(game, &game->actors[PLAYER], warden);
        game_refresh(game);
        const Destination *held = &game->view.signs.destinations[signed_at];
        CHECK_INT(held->fate, FATE_WAITING);
        CHECK_BETWEEN(held->rooms, 1, game->layout.rooms.count - 1);
        CHECK_INT(room_at(game, game->treasures[signed_at].at), room_at(game, warden->at));
        game_free(game);
    }
}

TEST(the_stocktaker_restacks_in_the_row_of_the_other_stack) {
    Game *game = SCENE_AT(3, LAIR("#.4.......4@"));
    set_cover(game, (Point){2, 3}, KIND_CHOCK);
    set_fixture(game, (Point){2, 3}, KIND_NONE);
    const Actor *warden = scene_hunter(KIND_STOCKTAKER, 3, 2);
    scene_play("....");
    CHECK_AT(warden->at, 3, 3);
    CHECK_INT(scene_spot(2, 3).fixture, KIND_BARREL_STACK);
    CHECK_INT(scene_act(COMMAND_TIP, 10, 3), ACCEPTED);
    CHECK(lost(warden) > 0);
}

TEST(the_wakeman_treads_on_the_puffball_that_he_threw_and_wilts_until_he_is_hit) {
    SCENE_AT(3, LAIR("#....@......"));
    Actor *warden = scene_hunter(KIND_WAKEMAN, 10, 3);
    scene_play(".hhh");
    CHECK_INT(scene_spot(5, 3).cover, KIND_PUFFBALL);
    while (lost(warden) == 0)
        scene_play(".");
    CHECK_AT(warden->at, 5, 3);
    scene_play("ll");
    CHECK_INT(lost(warden), 3 * kind_info(KIND_WAKEMAN)->amount);
    scene_play("l");
    const int32_t woken = lost(warden);
    scene_play("..");
    CHECK_INT(lost(warden), woken);
}

TEST(the_laundress_throws_the_water_that_joins_her_to_a_jar) {
    for (int32_t waits = 0; waits < 2; waits++) {
        SCENE_AT(6, LAIR("#.~@...~...."));
        scene_put(KIND_SPARK_JAR, 2, 3);
        const Actor *warden = scene_hunter(KIND_LAUNDRESS, 7, 3);
        scene_play(waits ? ".k" : "k");
        CHECK_INT(scene_act(COMMAND_TIP, 2, 3), ACCEPTED);
        CHECK_INT(lost(warden) > 0, waits);
        CHECK_INT(scene_damage(KIND_SPARK_JAR, KIND_PLAYER), 0);
    }
}

TEST(a_slide_into_the_dowager_hurts_by_its_length_and_spoils_her_mark) {
    SCENE_AT(6, LAIR("#@\\\\\\\\\\....."));
    const Actor *warden = scene_hunter(KIND_DOWAGER, 7, 3);
    scene_play(".");
    CHECK(is_marked(1, 3));
    scene_play("l");
    CHECK_INT(lost(warden), 5 * kind_info(KIND_DOWAGER)->amount);
    CHECK_INT(scene_damage(KIND_DOWAGER, KIND_PLAYER), 0);
}

TEST(the_great_candle_lays_its_own_fuse_and_burns_down_once_for_each_lighting) {
    SCENE_AT(9, LAIR("#..@........"));
    scene_put(KIND_STOVE, 2, 3);
    const Actor *warden = scene_hunter(KIND_GREAT_CANDLE, 7, 3);
    scene_set_health(400, 400);
    scene_play(".k");
    CHECK_INT(scene_spot(3, 3).cover, KIND_GREASE);
    CHECK_INT(scene_act(COMMAND_TIP, 2, 3), ACCEPTED);
    scene_play("................");
    CHECK_INT(lost(warden), kind_info(KIND_ALIGHT)->harm * kind_info(KIND_ALIGHT)->lasts);
}

TEST(a_bell_drives_great_tom_straight_away_and_only_a_pit_hurts_him) {
    for (int32_t y = 2; y <= 3; y++) {
        SCENE_AT(9, LAIR("#@Q......O.."));
        const Actor *warden = scene_hunter(KIND_GREAT_TOM, 5, y);
        CHECK_INT(scene_act(COMMAND_TIP, 2, 3), ACCEPTED);
        CHECK_AT(warden->at, y == 3 ? 8 : 6, y == 3 ? 3 : 1);
        CHECK_INT(lost(warden) >= warden->max_health / 3, y == 3);
    }
}

TEST(the_registrar_ignores_steps_jumps_on_a_noise_and_goes_with_his_registers) {
    SCENE_AT(12, LAIR("#@.........."));
    scene_put(KIND_REGISTER, 5, 2);
    const Actor *warden = scene_sleeper(KIND_REGISTRAR, 7, 4);
    scene_play("llll");
    CHECK_INT(warden->mood, MOOD_ASLEEP);
    CHECK_INT(scene_act(COMMAND_TIP, 5, 2), ACCEPTED);
    CHECK_INT(lost(warden), warden->max_health / 4);
    CHECK(is_marked(5, 3));
    scene_play("b");
    CHECK_AT(warden->at, 5, 2);
    CHECK_INT(scene_damage(KIND_REGISTRAR, KIND_PLAYER), 0);
}

TEST(the_pit_pony_keeps_from_under_loose_roof_until_it_charges_the_prop) {
    Game *game = SCENE_AT(12, LAIR("#@T........."));
    Actor *warden = scene_hunter(KIND_PIT_PONY, 7, 3);
    warden->cooldown = 6;
    for (int32_t turn = 0; turn < 6; turn++) {
        scene_play(".");
        CHECK(!spot_is_under_roof(spot_at(game, warden->at)));
    }
    CHECK(is_marked(2, 3));
    scene_play(".");
    CHECK_INT(scene_spot(2, 3).fixture, KIND_NONE);
    CHECK(scene_damage(KIND_LOOSE_ROOF, KIND_PIT_PONY) > 0);
    CHECK_INT(scene_damage(KIND_PIT_PONY, KIND_PLAYER), 0);
}
