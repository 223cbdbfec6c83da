/* An ally against the rules that speak of monsters. */
#include "game/rules/fight/status.h"
#include "game/rules/ground/sluice.h"
#include "maps.h"

static Actor *add_ally(Game *game, int32_t health, int32_t x, int32_t y) {
    Actor *ally = monster_add(game, KIND_BOND_HOUND, (Point){x, y}, MOOD_WANDERING);
    ally->health = health;
    status_set(&ally->statuses, KIND_BEHOLDEN, 100);
    game_refresh(game);
    return ally;
}

static void give_status(Game *game, Actor *actor, Kind status, int32_t turns) {
    afflict(game, KIND_NONE, actor, (Affliction){status, turns});
    game_refresh(game);
}

TEST(the_death_of_an_ally_is_no_kill_and_pays_no_coin) {
    for (int32_t is_friend = 0; is_friend < 2; is_friend++) {
        Game *game = SCENE_AT(2, HALL("#@........#"));
        status_set(&add_ally(game, 1, 5, 2)->statuses, KIND_BEHOLDEN, 100 * is_friend);
        scene_give(KIND_FERRYMANS_COIN);
        scene_give(KIND_EMBER_JAR);
        const int32_t seep_turns = game->view.seep_turns;
        CHECK_INT(scene_use(KIND_EMBER_JAR, 5, 2), ACCEPTED);
        CHECK(!scene_monster(KIND_BOND_HOUND));
        CHECK_INT(game->view.hero.kills, !is_friend);
        CHECK_INT(game->view.seep_turns, seep_turns - 1 + (is_friend ? 0 : 6));
    }
}

TEST(burying_an_ally_refunds_no_use_of_the_trade) {
    Game *game = SCENE(LOOP("#....@A,,,+.....#"));
    add_ally(game, 20, 8, 2);
    scene_give(KIND_TALLY_STICK);
    CHECK_INT(scene_act(COMMAND_PULL, 6, 2), ACCEPTED);
    CHECK(!scene_monster(KIND_BOND_HOUND));
    CHECK_INT(game->view.hero.verb_uses, 0);
}

TEST(a_brickbat_that_kills_an_ally_is_no_surprise_and_works_no_relic) {
    Game *game = SCENE(HALL("#@..o.....#"));
    add_ally(game, 1, 4, 2);
    scene_give(KIND_LODESTONE);
    scene_give(KIND_CATS_COLLAR);
    scene_give(KIND_BRICKBAT);
    CHECK_INT(scene_use(KIND_BRICKBAT, 4, 2), ACCEPTED);
    CHECK(!scene_monster(KIND_BOND_HOUND) && !scene_event(EVENT_AMBUSH));
    CHECK_INT(game->view.hero.pack[0].kind, KIND_NONE);
    CHECK_INT(game->view.statuses.count, 0);
}

TEST(an_ally_that_cannot_step_does_not_change_places) {
    for (const KindId *status = kinds_in(CATEGORY_STATUS); *status; status++) {
        if (!kind_has(*status, TAG_ROOTED) && !kind_has(*status, TAG_HELPLESS))
            continue;
        Game *game = SCENE(HALL("#@........#"));
        Actor *ally = add_ally(game, 20, 2, 2);
        give_status(game, ally, *status, 2);
        CHECK_INT(scene_move('l'), REFUSED_ALLY_STUCK);
        CHECK_INT(game->view.turn, 0);
        if (kind_has(*status, TAG_LASTING))
            status_set(&ally->statuses, *status, 0); /* waiting would not end it */
        scene_play("..l");
        CHECK_AT(game->view.at, 2, 2);
        CHECK_AT(ally->at, 1, 2);
    }
}

TEST(an_ally_takes_no_notice_of_a_decoy) {
    Game *game = SCENE(HALL("#@......M.#"));
    const Actor *ally = add_ally(game, 20, 2, 2);
    scene_give(KIND_CLACKER);
    CHECK_INT(scene_use(KIND_CLACKER, 6, 1), ACCEPTED);
    CHECK(status_turns(&scene_monster(KIND_MANGLER)->statuses, KIND_DISTRACTED) > 0);
    CHECK_INT(status_turns(&ally->statuses, KIND_DISTRACTED), 0);
}

TEST(a_sluice_does_not_take_a_drowsed_ally_for_a_sleeper) {
    Game *game = SCENE_AT(2, "##### ##### ####", "#s..+,+.@.+,+.>#", "##### ##### ####");
    scene_put(KIND_SLUICE, 9, 1);
    sluice_connect(game, (Point){9, 1});
    give_status(game, add_ally(game, 20, 3, 1), KIND_DROWSED, 6);
    CHECK_INT(scene_act(COMMAND_TIP, 9, 1), ACCEPTED);
    CHECK(!scene_monster(KIND_SOPLING) && scene_monster(KIND_BOND_HOUND));
}

TEST(smouldering_armour_sheds_no_fire_on_the_ally_that_changes_places) {
    Game *game = SCENE(HALL("#..@M.....#"));
    scene_give(KIND_TALLOW_COAT);
    add_ally(game, 20, 2, 2);
    scene_rouse();
    scene_play("h");
    CHECK(!spot_is_burning(scene_spot(3, 2)));
}

TEST(a_crumbler_cannot_reach_an_ally_in_a_doorway) {
    Game *game = SCENE(TWO_ROOMS("#...c.',,,'@....#"));
    give_status(game, add_ally(game, 20, 6, 2), KIND_STUNNED, 9);
    scene_rouse();
    scene_play("....");
    CHECK_INT(scene_monster(KIND_CRUMBLER)->at.x, 5);
    CHECK_INT(scene_monster(KIND_BOND_HOUND)->health, 20);
}

TEST(the_hunter_that_follows_is_never_of_a_freed_beasts_kind) {
    Game *game =
        SCENE_AT(2, "####                      ##### ####", "#@.+,,,,,,,,,,,,,,,,,,,,,,+...+,+>t#",
                 "####                      ##### ####");
    game->level.condition = KIND_FOLLOWED;
    add_ally(game, 20, 29, 1);
    scene_play("llllllllllllllllllllllllll");
    CHECK_INT(game->actors[3].kind, KIND_TATTLE);
}
