/* Each trait has a scene that ends one way with it, and another way without. */
#include "game/content/traits.h"
#include "game/builds/stage.h"

static bool knocks_back(void) {
    stage_equip(SCENE(HALL("#@........#")));
    stage_foe(2, 2, 30);
    scene_play("l");
    return scene_damage(KIND_MANGLER, KIND_PLAYER) == 0;
}

static bool kills_both(int32_t x, int32_t y) {
    stage_equip(SCENE(HALL("#.@.......#")));
    const Actor *first = stage_foe(3, 2, 5), *second = stage_foe(x, y, 5);
    scene_play("l");
    return is_dead(first) && is_dead(second);
}

static bool kills_either_side(void) {
    return kills_both(1, 2);
}

static bool kills_in_line(void) {
    return kills_both(4, 2);
}

static bool kills_big_sleeper(void) {
    stage_equip(SCENE(HALL("#@........#")));
    const Actor *foe = stage_sleeper(2, 2, 15);
    scene_play("l");
    return is_dead(foe);
}

static bool drags_into_pit(void) {
    Game *game = stage_equip(SCENE(HALL("#@........#")));
    game->hero.weapon.kind = KIND_BOATHOOK;
    scene_put(KIND_PIT, 2, 2);
    const Actor *foe = stage_foe(3, 2, 30);
    scene_play("l");
    return is_dead(foe);
}

static bool lets_the_next_sleep(void) {
    stage_equip(SCENE(HALL("#@........#")));
    stage_sleeper(2, 2, 5);
    const Actor *other = stage_sleeper(5, 2, 5);
    scene_play("l");
    return other->mood == MOOD_ASLEEP;
}

static bool wets_the_floor(void) {
    stage_equip(SCENE(HALL("#@........#")));
    stage_foe(2, 2, 30);
    scene_play("l");
    return spot_is_wet(scene_spot(2, 2)) && spot_is_wet(scene_spot(3, 2)) &&
           !spot_is_wet(scene_spot(1, 2));
}

static bool kills_against_wall(void) {
    stage_equip(SCENE(HALL("#.@.......#")));
    const Actor *foe = stage_foe(1, 2, 8);
    scene_play("h");
    return is_dead(foe);
}

static bool kills_by_waiting(void) {
    stage_equip(SCENE(HALL("#@........#")));
    const Actor *foe = stage_foe(2, 2, 2);
    scene_play("...");
    return is_dead(foe);
}

static bool bars_the_corridor(void) {
    stage_equip(SCENE(TWO_ROOMS("#.....',@,'.....#")));
    const Actor *foe = stage_foe(9, 2, 30);
    scene_play("h.");
    return foe->at.x == 9;
}

static bool creeps_past(void) {
    stage_equip(SCENE(HALL("#@........#")));
    const Actor *foe = stage_sleeper(5, 1, 30);
    scene_play("lllllll");
    return foe->mood == MOOD_ASLEEP;
}

static bool kills_in_a_crowd(void) {
    stage_equip(SCENE(HALL("#.@.......#")));
    const Actor *foe = stage_foe(3, 2, 8);
    stage_foe(1, 2, 30);
    scene_play("l");
    return is_dead(foe);
}

static Trial *const TRIALS[KIND_COUNT] = {
    [KIND_SHOVING] = knocks_back,     [KIND_SWEEPING] = kills_either_side,
    [KIND_SLY] = kills_big_sleeper,   [KIND_PIERCING] = kills_in_line,
    [KIND_HOOKED] = drags_into_pit,   [KIND_MUFFLED] = lets_the_next_sleep,
    [KIND_DRIPPING] = wets_the_floor, [KIND_CRUSHING] = kills_against_wall,
    [KIND_SPIKED] = kills_by_waiting, [KIND_SMOULDERING] = bars_the_corridor,
    [KIND_DUSKY] = creeps_past,       [KIND_ROWDY] = kills_in_a_crowd,
};

TEST(every_trait_changes_the_outcome_of_its_scene) {
    EACH_KIND(kind) {
        if (category_of(kind) != CATEGORY_TRAIT)
            continue;
        CHECK_THAT(TRIALS[kind], "%s has no scene", kind_info(kind)->name);
        check_parts_matter(TRIALS[kind], (Kind[MAX_PARTS]){kind});
    }
}

TEST(a_trait_suits_only_gear_on_which_it_does_something) {
    CHECK(trait_suits(KIND_HOOKED, KIND_BOATHOOK) && !trait_suits(KIND_HOOKED, KIND_AWL));
    CHECK(trait_suits(KIND_MUFFLED, KIND_PAVING_RAMMER) && !trait_suits(KIND_MUFFLED, KIND_AWL));
    CHECK(trait_suits(KIND_SPIKED, KIND_OILSKIN) && !trait_suits(KIND_SPIKED, KIND_AWL));
    CHECK(!trait_suits(KIND_SLY, KIND_AWL) && !trait_suits(KIND_SLY, KIND_OILSKIN));
    CHECK(!trait_suits(KIND_PIERCING, KIND_THRESHING_CHAIN));
}

TEST(a_sinking_charge_opens_a_pit_only_where_it_blocks_nothing) {
    stage_equip(SCENE(HALL("#@........#")));
    scene_give(KIND_SINKING_CHARGE);
    scene_give(KIND_BELLOWS);
    CHECK_INT(scene_use(KIND_SINKING_CHARGE, 5, 1), REFUSED_NOT_CLEAR);
    CHECK_INT(scene_use(KIND_SINKING_CHARGE, 5, 2), ACCEPTED);
    const Actor *foe = stage_foe(2, 2, 30);
    scene_use(KIND_BELLOWS, 2, 2);
    CHECK(is_dead(foe));
}

TEST(a_wall_auger_that_finds_no_room_is_kept) {
    const Game *game = SCENE(HALL("#@........#"));
    const int32_t uses = game->hero.verb_uses;
    scene_give(KIND_WALL_AUGER);
    CHECK_INT(scene_use(KIND_WALL_AUGER, 0, 2), ACCEPTED);
    CHECK(game->hero.pack[0].kind == KIND_WALL_AUGER && game->hero.verb_uses == uses);
}
