/* Each relic has a scene that ends one way with it, and another way without. */
#include "game/builds/stage.h"
#include "game/monsters/ai.h"
#include "game/rules/ground/fire.h"

static bool hears_next_room(void) {
    const Game *game = stage_equip(SCENE(TWO_ROOMS("#..@..+,,,+.....#")));
    stage_sleeper(13, 2, 9);
    return game->view.sighting_count == 1;
}

static bool knows_far_door(void) {
    stage_equip(SCENE(TWO_ROOMS("#..@..+,,,+.....#")));
    return scene_known(10, 2).ground == GROUND_DOOR_SHUT;
}

static bool reopens_fall(void) {
    stage_equip(SCENE(LOOP("#....@A,,,'.....#")));
    scene_act(COMMAND_PULL, 6, 2);
    return scene_act(COMMAND_REOPEN, 6, 2) == ACCEPTED;
}

static bool crosses_trap(void) {
    const Game *game = stage_equip(SCENE(HALL("#@........#")));
    scene_put(KIND_DART_LANE, 2, 2);
    scene_play("l");
    return game->view.health == game->view.max_health;
}

static bool outlasts_seep(void) {
    Game *game = SCENE(TWO_ROOMS("#..@..+,,,+.....#"));
    game->seep_turns = 4;
    stage_equip(game);
    scene_play(".....");
    return !game->seep_risen;
}

static bool throws_twice(void) {
    stage_equip(SCENE(HALL("#@........#")));
    scene_give(KIND_BRICKBAT);
    stage_foe(6, 2, 4);
    stage_foe(7, 1, 4);
    const Actor *second = stage_sleeper(4, 3, 4);
    scene_use(KIND_BRICKBAT, 6, 2);
    scene_use(KIND_BRICKBAT, second->at.x, second->at.y);
    return is_dead(second);
}

static bool kills_next(int32_t health) {
    const Point at = scene_monster(KIND_MANGLER)->at;
    Actor *foe = scene_monster(KIND_MANGLER);
    foe->health = health;
    CHECK_INT(scene_act(COMMAND_STRIKE, at.x, at.y), ACCEPTED);
    return is_dead(foe);
}

static bool kills_after_loop(void) {
    const Game *game = stage_equip(SCENE(LOOP("#....@',,,'.....#")));
    scene_play("lllllllljjjjjhhhhhhhhhhkkkk");
    CHECK_AT(game->view.at, 3, 3);
    stage_foe(3, 2, 10);
    return kills_next(10);
}

static bool kills_in_dead_end(void) {
    stage_equip(SCENE(TWO_ROOMS("#..@..+,,,+.....#")));
    stage_foe(4, 2, 8);
    return kills_next(8);
}

static bool fells_plain_loop(void) {
    stage_equip(SCENE(LOOP("#....@',,,'.....#")));
    const Actor *foe = stage_foe(8, 2, 20);
    scene_act(COMMAND_PULL, 6, 2);
    return is_dead(foe);
}

static bool stuns_behind_door(void) {
    stage_equip(SCENE(TWO_ROOMS("#....@',,,'.....#")));
    const Actor *foe = stage_foe(7, 2, 20);
    scene_act(COMMAND_SHUT, 6, 2);
    return is_under(foe, KIND_STUNNED);
}

static bool shuts_door_in_passing(void) {
    stage_equip(SCENE(TWO_ROOMS("#....@',,,'.....#")));
    scene_play("ll");
    return scene_spot(6, 2).ground == GROUND_DOOR_SHUT;
}

static bool kills_at_a_run(void) {
    stage_equip(SCENE(HALL("#@........#")));
    stage_foe(3, 2, 8);
    scene_play("l");
    return kills_next(8);
}

static bool kills_after_dodge(void) {
    Game *game = stage_equip(SCENE(HALL("#@........#")));
    wind_up(game, stage_foe(2, 2, 10), &game->view.at, 1);
    game_refresh(game);
    scene_play("k");
    return kills_next(10);
}

static bool kills_the_witness_too(void) {
    stage_equip(SCENE(HALL("#@........#")));
    stage_sleeper(2, 2, 10);
    const Actor *witness = stage_foe(1, 1, 10);
    scene_play("lk");
    return is_dead(witness);
}

static bool kills_from_caps(void) {
    Game *game = stage_equip(SCENE(HALL("#@........#")));
    game->hero.weapon.kind = KIND_BOATHOOK;
    stage_cover(KIND_TALL_CAPS, 1, 2);
    stage_foe(2, 2, 8);
    return kills_next(8);
}

static bool shakes_off_hunter(void) {
    stage_equip(SCENE(HALL("#@........#")));
    scene_set_health(20, 40);
    stage_foe(2, 2, 20);
    const Actor *far = stage_foe(8, 2, 20);
    scene_play(".");
    return far->mood == MOOD_WANDERING && scene_spot(1, 2).haze == KIND_SOOT;
}

static bool shoves_into_pit(void) {
    stage_equip(SCENE(HALL("#@........#")));
    scene_put(KIND_PIT, 4, 2);
    stage_foe(2, 2, 30);
    return kills_next(30);
}

static bool hurts_the_one_behind(void) {
    stage_equip(SCENE(HALL("#@........#")));
    scene_give(KIND_BELLOWS);
    stage_foe(2, 2, 30);
    const Actor *behind = stage_foe(4, 2, 5);
    scene_use(KIND_BELLOWS, 2, 2);
    return is_dead(behind);
}

static bool kills_the_stunned(void) {
    stage_equip(SCENE(HALL("#@........#")));
    scene_give(KIND_HAND_BELL);
    stage_foe(2, 2, 10);
    scene_use(KIND_HAND_BELL, 0, 0);
    return kills_next(10);
}

static bool stuns_the_room(void) {
    stage_equip(SCENE(HALL("#@........#")));
    stage_foe(2, 2, 5);
    const Actor *other = stage_foe(7, 2, 20);
    scene_play("l.");
    return other->at.x == 7;
}

static bool shocks_the_pool(void) {
    stage_equip(SCENE(HALL("#@~~~~....#")));
    stage_foe(2, 2, 30);
    const Actor *other = stage_foe(5, 2, 4);
    scene_play("l");
    return is_dead(other);
}

static bool freezes_wader(void) {
    stage_equip(SCENE(HALL("#..@~.....#")));
    const Actor *foe = stage_foe(4, 2, 30);
    scene_play("lhh");
    return foe->at.x == 4 && scene_spot(4, 2).cover == KIND_ICE;
}

static bool keeps_footing(void) {
    const Game *game = stage_equip(SCENE(HALL("#@;.;.....#")));
    scene_play("l");
    if (game->view.at.x != 2)
        return false;
    stage_cover(KIND_ICE, 3, 2);
    stage_foe(3, 2, 8);
    return kills_next(8);
}

static bool burns_the_slick(void) {
    stage_equip(SCENE(HALL("#@;;;.....#")));
    stage_foe(2, 2, 5);
    scene_play("l..");
    return !scene_spot(4, 2).cover;
}

static bool fights_in_fire(void) {
    Game *game = stage_equip(SCENE(HALL("#@........#")));
    ignite(game, game->view.at);
    scene_play("..");
    ignite(game, game->view.at);
    stage_foe(2, 2, 8);
    return kills_next(8) && game->view.health == game->view.max_health;
}

static bool lulls_the_neighbour(void) {
    stage_equip(SCENE(HALL("#@........#")));
    stage_sleeper(2, 2, 10);
    const Actor *other = stage_foe(2, 1, 20);
    scene_play("l");
    return other->mood == MOOD_ASLEEP;
}

static bool stuns_by_working(void) {
    stage_equip(SCENE(LOOP("#....@',,,'.....#")));
    const Actor *foe = stage_foe(3, 2, 20);
    CHECK_INT(scene_trade(6, 2), ACCEPTED);
    return is_under(foe, KIND_STUNNED);
}

static bool gets_keystone_back(void) {
    const Game *game = stage_equip(SCENE(LOOP("#....@',,,'.....#")));
    stage_foe(8, 2, 20);
    CHECK_INT(scene_trade(8, 2), ACCEPTED);
    return game->hero.verb_uses == hero_verb_limit(&game->hero);
}

static bool lurks_in_seep(void) {
    stage_equip(SCENE(HALL("#@........#")));
    stage_seep();
    Actor *passer = stage_sleeper(6, 2, 8);
    passer->mood = MOOD_WANDERING;
    scene_play(".");
    if (passer->mood == MOOD_HUNTING)
        return false;
    const Actor *foe = stage_foe(2, 2, 8);
    scene_play("l");
    return is_dead(foe);
}

static bool buys_time(void) {
    Game *game = stage_equip(SCENE(TWO_ROOMS("#..@..+,,,+.....#")));
    game->seep_turns = 3;
    stage_foe(4, 2, 5);
    scene_play("l....");
    return !game->seep_risen;
}

static Trial *const TRIALS[KIND_COUNT] = {
    [KIND_EAR_TRUMPET] = hears_next_room,
    [KIND_SURVEYORS_CORD] = knows_far_door,
    [KIND_MASONS_THUMB] = reopens_fall,
    [KIND_CORK_SOLES] = crosses_trap,
    [KIND_SLOW_GLASS] = outlasts_seep,
    [KIND_LODESTONE] = throws_twice,
    [KIND_ENDLESS_KNOT] = kills_after_loop,
    [KIND_RATS_TOOTH] = kills_in_dead_end,
    [KIND_LOOSE_MORTAR] = fells_plain_loop,
    [KIND_IRON_KNOCKER] = stuns_behind_door,
    [KIND_SPRING_HINGE] = shuts_door_in_passing,
    [KIND_RAMS_HORN] = kills_at_a_run,
    [KIND_DODGERS_CAP] = kills_after_dodge,
    [KIND_CATS_COLLAR] = kills_the_witness_too,
    [KIND_MOTH_WING] = kills_from_caps,
    [KIND_SWEEPS_BRUSH] = shakes_off_hunter,
    [KIND_DROVERS_GOAD] = shoves_into_pit,
    [KIND_CANNON_BONE] = hurts_the_one_behind,
    [KIND_NUTCRACKER] = kills_the_stunned,
    [KIND_BELL_CLAPPER] = stuns_the_room,
    [KIND_AMBER_ROD] = shocks_the_pool,
    [KIND_HOAR_NAIL] = freezes_wader,
    [KIND_HOBNAILS] = keeps_footing,
    [KIND_STRIKE_A_LIGHT] = burns_the_slick,
    [KIND_SALAMANDER_WOOL] = fights_in_fire,
    [KIND_PICKERS_VEIL] = lulls_the_neighbour,
    [KIND_GUILD_WHISTLE] = stuns_by_working,
    [KIND_TALLY_STICK] = gets_keystone_back,
    [KIND_BLACK_PEARL] = lurks_in_seep,
    [KIND_FERRYMANS_COIN] = buys_time,
};

TEST(every_relic_changes_the_outcome_of_its_scene) {
    int32_t relics = 0;
    EACH_KIND(kind) {
        if (category_of(kind) != CATEGORY_RELIC)
            continue;
        CHECK_THAT(TRIALS[kind] && kind_info(kind)->lore && kind_info(kind)->worth,
                   "the %s lacks a scene, lore or a worth", kind_info(kind)->name);
        check_parts_matter(TRIALS[kind], (Kind[MAX_PARTS]){kind});
        relics++;
    }
    CHECK_INT(relics, 30);
}

TEST(the_only_way_into_a_room_is_no_loop) {
    const Game *game = SCENE(TWO_ROOMS("#....@',,,'.....#"));
    scene_give(KIND_ENDLESS_KNOT);
    scene_play("llllllhhhhhh");
    CHECK_INT(game->view.statuses.count, 0);
}

TEST(dancing_at_a_door_does_not_keep_a_monster_stunned) {
    const Game *game = stage_equip(SCENE(TWO_ROOMS("#....@',,,'.....#")));
    scene_give(KIND_IRON_KNOCKER);
    scene_give(KIND_SPRING_HINGE);
    stage_foe(7, 2, 200);
    scene_act(COMMAND_SHUT, 6, 2);
    scene_play("llhllh");
    CHECK(game->view.health < game->view.max_health);
}

TEST(a_relic_that_is_found_again_gives_a_guild_token) {
    const Game *game = SCENE(HALL("#@........#"));
    scene_give(KIND_SLOW_GLASS);
    scene_put(KIND_SLOW_GLASS, 2, 2);
    scene_play("l");
    CHECK_INT(game->phase, PHASE_CHOOSING);
}
