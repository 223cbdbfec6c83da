/* The builds of docs/builds.md. Each scene fails if any one part is left out. */
#include "game/builds/stage.h"

#define BUILD(name, ...)                                                                           \
    static bool name(void);                                                                        \
    TEST(the_##name##_needs_all_its_parts) {                                                       \
        check_parts_matter(name, (Kind[MAX_PARTS]){__VA_ARGS__});                                  \
    }                                                                                              \
    static bool name(void)

BUILD(doorkeeper, KIND_SPRING_HINGE, KIND_IRON_KNOCKER, KIND_NUTCRACKER) {
    stage_equip(SCENE(TWO_ROOMS("#....@',,,'.....#")));
    scene_play("l");
    const Actor *foe = stage_foe(7, 2, 10);
    scene_play("h");
    if (!is_under(foe, KIND_STUNNED))
        return false;
    scene_play("ll");
    return is_dead(foe);
}

BUILD(wrecker, KIND_LOOSE_MORTAR, KIND_RATS_TOOTH, KIND_TALLY_STICK) {
    Game *game = stage_equip(SCENE(LOOP("#....@',,,'.....#")));
    game->hero.verb_uses = 0;
    stage_foe(8, 2, 30);
    scene_act(COMMAND_PULL, 6, 2);
    const Actor *last = stage_foe(4, 2, 8);
    scene_play("h");
    return is_dead(last) && game->hero.verb_uses == 1;
}

BUILD(billiard_player, KIND_DROVERS_GOAD, KIND_CANNON_BONE, KIND_SHOVING) {
    stage_equip(SCENE(HALL("#@........#")));
    stage_foe(2, 2, 30);
    const Actor *far = stage_foe(5, 2, 5);
    scene_play("l");
    return is_dead(far);
}

BUILD(washerwoman, KIND_DRIPPING, KIND_AMBER_ROD) {
    stage_equip(SCENE(HALL("#@........#")));
    stage_foe(2, 2, 30);
    const Actor *beside = stage_foe(2, 1, 4);
    scene_play("l");
    return is_dead(beside);
}

BUILD(ice_cutter, KIND_DRIPPING, KIND_HOAR_NAIL, KIND_NUTCRACKER, KIND_HOBNAILS) {
    stage_equip(SCENE(HALL("#@........#")));
    Actor *foe = stage_foe(2, 2, 30);
    scene_play("l");
    foe->health = 16;
    scene_play("l");
    return is_dead(foe);
}

BUILD(salamander, KIND_STRIKE_A_LIGHT, KIND_SALAMANDER_WOOL) {
    stage_equip(SCENE(HALL("#@........#")));
    stage_foe(2, 2, 5);
    const Actor *next = stage_foe(1, 1, 8);
    scene_play("lk");
    return is_dead(next);
}

BUILD(cat, KIND_CATS_COLLAR, KIND_SLY, KIND_PICKERS_VEIL) {
    stage_equip(SCENE(HALL("#.@.......#")));
    stage_sleeper(3, 2, 15);
    const Actor *guard = stage_foe(1, 2, 15), *third = stage_foe(3, 1, 30);
    scene_play("lh");
    return is_dead(guard) && third->mood == MOOD_ASLEEP;
}

BUILD(ringer, KIND_BELL_CLAPPER, KIND_NUTCRACKER, KIND_SWEEPING) {
    stage_equip(SCENE(HALL("#.@.......#")));
    stage_foe(3, 2, 5);
    Actor *left = stage_foe(1, 2, 30), *above = stage_foe(2, 1, 30);
    scene_play("l");
    left->health = above->health = 10;
    scene_play("h");
    return is_dead(left) && is_dead(above);
}

BUILD(ferryman, KIND_BLACK_PEARL, KIND_HOAR_NAIL, KIND_FERRYMANS_COIN) {
    Game *game = stage_equip(SCENE(TWO_ROOMS("#..@..+,,,+.....#")));
    stage_seep();
    game->seep_turns = 20;
    Actor *foe = stage_foe(4, 2, 30);
    scene_play("l");
    const bool held = is_under(foe, KIND_HELD);
    foe->health = 8;
    scene_play("l");
    return held && is_dead(foe) && game->seep_turns > 20;
}
