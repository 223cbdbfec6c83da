/* Every feat is earned here by the real rules, and a near miss is not. */
#include "game/preview.h"
#include "record/progress.h"
#include "support/scene.h"

#include <string.h>

static Game *game;
static RunTally tally;
static PlayerProgress progress;
static Events events;

static void begin(Game *scene, Kind trade) {
    game = scene;
    game->hero.trade = trade;
    game->hero.verb_uses = 2;
    game->actors[PLAYER].health = game->actors[PLAYER].max_health = 1000;
    game_refresh(game);
    tally = (RunTally){0};
    record_free(&progress.record);
    progress_begin(&progress, &tally, &game->view, NO_DAY);
}

/* The run goes on in another scene, as if on the same level. */
static void go_on_in(Game *scene) {
    game = scene;
}

static void play(Command command) {
    const View before = game->view;
    CHECK_INT(game_apply(game, command, &events), ACCEPTED);
    progress_count_turn(&progress, &before, &game->view, command, &events);
}

static void step(Direction direction) {
    play((Command){.type = COMMAND_MOVE, .direction = direction});
}

static void act(CommandType type, int32_t x, int32_t y) {
    play((Command){.type = type, .target = {x, y}});
}

static void use(Kind item, int32_t x, int32_t y) {
    scene_give(item);
    int32_t slot = 0;
    while (game->hero.pack[slot].kind != item)
        slot++;
    play((Command){.type = COMMAND_USE, .slot = slot, .target = {x, y}});
}

static void use_verb(int32_t x, int32_t y) {
    play((Command){.type = COMMAND_USE, .slot = VERB_SLOT, .target = {x, y}});
}

static void weaken_all(void) {
    for (int32_t id = PLAYER + 1; id < MAX_ACTORS; id++)
        if (game->actors[id].kind)
            game->actors[id].health = 1;
    game_refresh(game);
}

static void take_stairs(void) {
    if (game->phase == PHASE_CHOOSING)
        play((Command){.type = COMMAND_CHOOSE});
    game->actors[PLAYER].at = game->layout.exit;
    game_refresh(game);
    play((Command){.type = COMMAND_DESCEND});
}

static int32_t best_of(const char *name) {
    for (int32_t feat = 0; feat < FEAT_COUNT; feat++)
        if (strcmp(FEATS[feat].name, name) == 0) {
            CHECK(record_of_feat(&progress.record, feat).earned == tally_has_feat(&tally, feat));
            return tally.feats[feat].best;
        }
    FAIL("there is no feat %s", name);
}

#define CHECK_COUNT(name, count) CHECK_INT(best_of(name), count)

TEST(each_feat_has_its_own_name_and_its_goal_in_a_sentence_that_fits) {
    for (int32_t feat = 0; feat < FEAT_COUNT; feat++) {
        const Feat *row = &FEATS[feat];
        CHECK(row->name && row->counts && row->goal > 0 && row->goal < 10);
        CHECK(strlen(row->name) <= 14 && !strpbrk(row->name, ",*") && strlen(row->about) <= 57);
        CHECK(row->goal == 1 || strchr(row->about, '0' + row->goal));
        for (int32_t other = 0; other < feat; other++)
            CHECK(strcmp(FEATS[other].name, row->name) != 0);
    }
}

static Game *hall(void) {
    return SCENE("############", /**/
                 "#@.........#", /**/
                 "#..........#", /**/
                 "#..........#", /**/
                 "#.........>#", /**/
                 "############");
}

static Game *ring(void) {
    return SCENE("#####     #####", /**/
                 "#..@A,,,,,A...#", /**/
                 "#...#     #...#", /**/
                 "#...+,,,,,+..>#", /**/
                 "#####     #####");
}

static void pull_on_sleepers(int32_t count) {
    go_on_in(ring());
    for (int32_t i = 0; i < count; i++)
        scene_sleeper(KIND_SOT, 6 + i, 1);
    act(COMMAND_PULL, 4, 1);
}

TEST(a_feat_of_one_turn_does_not_add_up_and_is_announced_once) {
    begin(hall(), KIND_MASON);
    pull_on_sleepers(2);
    pull_on_sleepers(2);
    CHECK_COUNT("Undertaker", 2);
    pull_on_sleepers(3);
    CHECK_COUNT("Undertaker", 3);
    CHECK_HAS(events.items[events.count - 1].text, "New feat: Undertaker!");
    CHECK_INT(tally.slain[KIND_SOT], 7);

    tally = (RunTally){0};
    pull_on_sleepers(3);
    for (int32_t i = 0; i < events.count; i++)
        CHECK(!events.items[i].text || !strstr(events.items[i].text, "Undertaker"));
}

static void stab_a_sleeper(void) {
    go_on_in(hall());
    scene_sleeper(KIND_SOT, 2, 1);
    weaken_all();
    step(EAST);
}

TEST(a_feat_of_one_level_starts_again_on_the_stairs) {
    begin(hall(), KIND_MASON);
    for (int32_t i = 0; i < 3; i++)
        stab_a_sleeper();
    take_stairs();
    for (int32_t i = 0; i < 3; i++)
        stab_a_sleeper();
    go_on_in(hall());
    scene_hunter(KIND_SOT, 2, 1);
    weaken_all();
    step(EAST);
    CHECK_COUNT("Cutthroat", 3);
    stab_a_sleeper();
    CHECK_COUNT("Cutthroat", 4);
}

static void gather_sleepers(int32_t count) {
    static const Point crowd[] = {{5, 2}, {6, 2}, {5, 1}, {5, 3}};
    for (int32_t i = 0; i < count; i++)
        scene_sleeper(KIND_SOT, crowd[i].x, crowd[i].y);
}

TEST(fire_sleep_and_ice_earn_their_feats) {
    begin(hall(), KIND_MASON);
    gather_sleepers(4);
    weaken_all();
    use(KIND_EMBER_JAR, 5, 2);
    CHECK_COUNT("Bonfire", 4);

    begin(hall(), KIND_MASON);
    gather_sleepers(3);
    use(KIND_SPORE_POUCH, 5, 2);
    CHECK_COUNT("Lullaby", 3);

    begin(SCENE("#########", "#@...~~.#", "#......>#", "#########"), KIND_MASON);
    scene_sleeper(KIND_SOT, 5, 1)->health = 1000;
    scene_sleeper(KIND_SOT, 6, 1)->health = 1000;
    use(KIND_FROST_FLASK, 5, 1);
    CHECK_COUNT("Cold Feet", 2);
    CHECK_COUNT("Bonfire", 0);
}

TEST(bells_and_props_earn_their_feats) {
    begin(hall(), KIND_MASON);
    gather_sleepers(4);
    scene_put(KIND_BELL, 2, 1);
    act(COMMAND_TIP, 2, 1);
    CHECK_COUNT("Full Peal", 4);

    begin(SCENE("##########", "#@TS.....#", "#..S....>#", "##########"), KIND_MASON);
    scene_put(KIND_LOOSE_ROOF, 3, 1);
    scene_put(KIND_LOOSE_ROOF, 3, 2);
    weaken_all();
    act(COMMAND_TIP, 2, 1);
    CHECK_COUNT("Timber", 2);
}

static void shove_a_sleeper(Game *scene, int32_t health_left) {
    go_on_in(scene);
    game->hero.weapon.trait = KIND_SHOVING;
    game_refresh(game);
    scene_monster(KIND_SOT)->health = game->view.sightings[0].dealt + health_left;
    game_refresh(game);
    step(EAST);
}

TEST(shoves_earn_their_feats) {
    begin(hall(), KIND_MASON);
    for (int32_t i = 0; i < 3; i++)
        shove_a_sleeper(SCENE("#######", "#@SO.>#", "#######"), 100);
    CHECK_COUNT("Mind the Gap", 3);
    CHECK_COUNT("Hard Stop", 0);
    shove_a_sleeper(SCENE("########", "#@S\\\\|>#", "########"), 1);
    CHECK_COUNT("Hard Stop", 1);
}

TEST(each_trade_has_a_feat) {
    begin(SCENE("#########", "#...SSS.#", "#@......#", "#......>#", "#########"), KIND_MASON);
    use_verb(5, 1);
    CHECK_COUNT("Full House", 3);

    begin(SCENE("#########", "#@.SSS.>#", "#########"), KIND_SAPPER);
    use_verb(3, 1);
    CHECK_COUNT("Ditched", 3);

    begin(hall(), KIND_LAMPLIGHTER);
    gather_sleepers(4);
    scene_rouse();
    use_verb(1, 1);
    CHECK_COUNT("Lights Out", 4);

    begin(hall(), KIND_THIEF);
    for (int32_t i = 0; i < 6; i++) {
        go_on_in(hall());
        game->hero.trade = KIND_THIEF;
        game->hero.verb_uses = 1;
        Actor *dupe = scene_hunter(KIND_SOT, 2, 1);
        scene_hunter(KIND_SOT, 1, 2);
        weaken_all();
        dupe->health = kind_info(KIND_THIEF)->harm + 1;
        use_verb(2, 1);
        CHECK_COUNT("Own Goal", i + 1);
    }
    CHECK_COUNT("Scapegoat", 1);
}

TEST(hunters_that_are_lost_and_sleepers_that_are_robbed_earn_feats) {
    begin(hall(), KIND_MASON);
    for (int32_t i = 1; i <= 3; i++) {
        go_on_in(hall());
        scene_hunter(KIND_SOT, 5, 1);
        use(KIND_SOOT_BAG, 5, 1);
        CHECK_COUNT("Runaround", i);
    }

    begin(hall(), KIND_MASON);
    scene_sleeper(KIND_SOT, 2, 1)->carries = one_of(KIND_POULTICE);
    game_refresh(game);
    act(COMMAND_ROB, 2, 1);
    CHECK_COUNT("Light Fingers", 1);
}

TEST(a_feat_of_restraint_waits_for_the_stairs_and_one_slip_spoils_its_level) {
    begin(hall(), KIND_MASON);
    pull_on_sleepers(4);
    pull_on_sleepers(4);
    stab_a_sleeper();
    CHECK_COUNT("Untouched", 0);
    take_stairs();
    CHECK_COUNT("Untouched", 9);
    CHECK_COUNT("Clean Hands", 0);

    tally = (RunTally){0};
    record_free(&progress.record);
    pull_on_sleepers(3);
    pull_on_sleepers(3);
    go_on_in(hall());
    scene_hunter(KIND_SOT, 2, 1);
    while (game->view.health == game->view.max_health)
        play((Command){.type = COMMAND_WAIT});
    take_stairs();
    CHECK_COUNT("Untouched", 0);
    CHECK_COUNT("Clean Hands", 4);
}

/* They lie in a row to the east. */
static void lay_prizes(Game *scene, int32_t count) {
    go_on_in(scene);
    game->treasure_count = count;
    for (int32_t i = 0; i < count; i++) {
        game->treasures[i] =
            (Treasure){.item = one_of(KIND_BRICKBAT), .at = {2 + i, 1}, .prize = true};
        scene_put(KIND_BRICKBAT, 2 + i, 1);
    }
    game_restore(game);
}

TEST(prizes_earn_their_feats) {
    begin(hall(), KIND_MASON);
    for (int32_t level = 0; level < 6; level++) {
        lay_prizes(hall(), 2);
        if (level < 5)
            scene_hunter(KIND_SOT, 9, 4);
        step(EAST);
        CHECK_COUNT("Clean Sweep", level);
        step(EAST);
        CHECK_COUNT("Ghost", 0);
        take_stairs();
    }
    CHECK_COUNT("Clean Sweep", 6);
    CHECK_COUNT("Ghost", 1);
    CHECK_COUNT("Nick of Time", 0);

    for (int32_t turns = 40; best_of("Nick of Time") == 0; turns--) {
        lay_prizes(hall(), 1);
        game->seep_turns = turns;
        game_refresh(game);
        const int32_t left = game->view.signs.destinations[0].turns_left;
        step(EAST);
        CHECK_COUNT("Nick of Time", left <= 5);
        CHECK(turns > 1);
    }
}

/* The first of the game's wagers that a rich, healthy player can take from here. */
static void accept_a_wager(void) {
    for (const KindId *kind = kinds_in(CATEGORY_FURNITURE); *kind; kind++) {
        if (!kind_info(*kind)->wager)
            continue;
        go_on_in(hall());
        scene_put(*kind, 2, 1);
        game_restore(game);
        const Command command = {.type = COMMAND_WAGER, .target = {2, 1}};
        if (preview_of(&game->view, command).refusal == ACCEPTED) {
            play(command);
            return;
        }
    }
    FAIL("no wager could be accepted");
}

TEST(wagers_count_through_the_run) {
    begin(hall(), KIND_MASON);
    for (int32_t i = 1; i <= 3; i++) {
        accept_a_wager();
        CHECK_COUNT("Gambler", i);
        take_stairs();
    }
}

TEST(a_poultice_ends_the_count_of_stairs_for_the_run) {
    for (int32_t stairs_first = 5; stairs_first <= 6; stairs_first++) {
        begin(hall(), KIND_MASON);
        for (int32_t i = 0; i < stairs_first; i++) {
            go_on_in(hall());
            take_stairs();
        }
        go_on_in(hall());
        scene_set_health(1, 40);
        use(KIND_POULTICE, 1, 1);
        take_stairs();
        CHECK_COUNT("Thick Skin", stairs_first);
    }
}

TEST(a_win_is_the_dungeons_only_with_most_of_the_kills) {
    for (int32_t by_dungeon = 5; by_dungeon <= 6; by_dungeon++) {
        begin(SCENE_AT(LAST_DEPTH, "####", "#@>#", "####"), KIND_MASON);
        hero_gain(&game->hero, KIND_PLUMB);
        game->hero.kills = 10;
        game->hero.dungeon_kills = by_dungeon;
        take_stairs();
        CHECK_INT(game->phase, PHASE_WON);
        CHECK_COUNT("Wrecker", by_dungeon == 6);
    }
}

TEST(the_feat_that_is_suggested_is_the_nearest_that_is_not_earned) {
    begin(hall(), KIND_SAPPER);
    pull_on_sleepers(2);
    stab_a_sleeper();
    CHECK_TEXT(FEATS[progress_near_feat(&progress, &game->view)].name, "Undertaker");
    pull_on_sleepers(3);
    CHECK_TEXT(FEATS[progress_near_feat(&progress, &game->view)].name, "Cutthroat");
    for (int32_t feat = 0; feat < FEAT_COUNT; feat++)
        record_feat_entry(&progress.record, FEATS[feat].name)->earned = true;
    CHECK_INT(progress_near_feat(&progress, &game->view), NO_FEAT);
}
