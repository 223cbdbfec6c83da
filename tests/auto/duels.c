/* Foretelling a plain fight, and the choices that the fight key makes by it. */
#include "auto/action.h"
#include "auto/duel.h"
#include "game/maps.h"
#include "game/rules/world.h"

static Kind subject;

/* Presses the fight key once. */
static Stop press(const Game *game) {
    AutoAction *action = auto_new();
    auto_start(action, &game->view, (AutoGoal){.type = AUTO_FIGHT});
    Command command;
    const Stop stop = auto_next(action, &game->view, &command);
    subject = auto_subject(action);
    auto_free(action);
    if (!stop)
        CHECK_INT(scene_apply(command), ACCEPTED);
    return stop;
}

static Duel foretell(const Game *game) {
    return duel_foretell(&game->view, &game->view.sightings[0], NO_OPENING);
}

/* Shoots or strikes whenever the rules allow it. Returns the turns that the kill took. */
static int32_t turns_to_kill(const Game *game, Kind kind) {
    const int32_t began = game->turn;
    for (const Actor *monster; (monster = scene_monster(kind)) != NULL;)
        if (scene_act(COMMAND_STRIKE, monster->at.x, monster->at.y) != ACCEPTED)
            scene_play(".");
    return game->turn - began;
}

TEST(the_turns_to_kill_count_armour_that_comes_and_goes) {
    const Game *game = SCENE(HALL("#@........#"));
    scene_give(KIND_PAPER_KNIFE);
    scene_sleeper(KIND_FROZEN_OX, 2, 2);
    const Duel duel = foretell(game);
    CHECK(duel.end == DUEL_WON && duel.turns > 3);
    CHECK_INT(turns_to_kill(game, KIND_FROZEN_OX), duel.turns);
    CHECK_INT(40 - game->view.health, duel.harm);
}

TEST(the_turns_to_kill_count_reloading) {
    Game *game = SCENE(HALL("#@........#"));
    scene_give(KIND_SLAG_SLING);
    scene_hunter(KIND_SOT, 8, 2)->health = 13;
    game_refresh(game);
    CHECK_INT(foretell(game).turns, 5);
    CHECK_INT(turns_to_kill(game, KIND_SOT), 5);
}

TEST(a_fight_that_would_be_lost_is_foretold_as_lost) {
    const Game *game = SCENE(HALL("#@........#"));
    scene_hunter(KIND_LATCH_CLERK, 2, 2);
    CHECK(foretell(game).end == DUEL_LOST && foretell(game).turns == 5);
    scene_play("llll");
    CHECK_INT(game->phase, PHASE_PLAYING);
    scene_play("l");
    CHECK_INT(game->phase, PHASE_DEAD);
}

TEST(a_pole_waits_for_its_first_blow) {
    const Game *game = SCENE(HALL("#@........#"));
    scene_give(KIND_BOATHOOK);
    scene_hunter(KIND_MANGLER, 4, 2);
    press(game);
    CHECK_AT(game->view.at, 1, 2);
    press(game);
    CHECK(scene_damage(KIND_PLAYER, KIND_MANGLER) > 0 && game->view.health == 40);
}

TEST(tab_does_not_wait_for_a_monster_that_cannot_come) {
    const Game *game = SCENE("##########", "#...',,@'>#", "###########");
    scene_hunter(KIND_CLAY_SEXTON, 3, 1);
    scene_play("hh");
    press(game);
    CHECK_AT(game->view.at, 4, 1);
}

TEST(tab_does_not_burst_a_puffling_in_its_own_face) {
    const Game *game = SCENE(HALL("#.@.......#"));
    scene_hunter(KIND_PUFFLING, 1, 2);
    CHECK(press(game) == STOP_BACKFIRES && subject == KIND_PUFFLING);
    game = SCENE(HALL("#.@.......#"));
    scene_hunter(KIND_PUFFLING, 3, 2);
    CHECK(press(game) == STOP_NONE && !scene_monster(KIND_PUFFLING));
}

TEST(tab_stops_short_of_a_marked_blow_that_cannot_be_dodged) {
    const Game *game = SCENE("######", "#>@..#", "######");
    scene_hunter(KIND_KEG_RAM, 3, 1);
    scene_play(".");
    scene_set_health(5, 40);
    CHECK(press(game) == STOP_DEADLY && subject == KIND_KEG_RAM);
}

static Actor *shield_bearer(Game *game, Direction facing) {
    Actor *monster = scene_hunter(KIND_SOPLING, 2, 2);
    monster->elite = KIND_SHIELDED;
    monster->facing = facing;
    scene_set_health(99, 99);
    game_refresh(game);
    return monster;
}

TEST(tab_steps_round_a_shield_where_there_is_room) {
    Game *game = SCENE("#####", "#..>#", "#@..#", "#...#", "#####");
    shield_bearer(game, WEST);
    press(game);
    press(game);
    CHECK_INT(scene_damage(KIND_PLAYER, KIND_SOPLING), 3);

    game = SCENE("#####", "#..>#", "#...#", "#@..#", "#####");
    shield_bearer(game, SOUTH_WEST);
    for (int32_t i = 0; i < 3; i++)
        press(game);
    CHECK_INT(scene_damage(KIND_PLAYER, KIND_SOPLING), 3);
}

TEST(tab_hits_a_shield_that_is_nearly_done_or_cannot_be_got_round) {
    Game *game = SCENE("#####", "#..>#", "#@..#", "#...#", "#####");
    shield_bearer(game, WEST)->health = 2;
    game_refresh(game);
    press(game);
    CHECK_INT(scene_damage(KIND_PLAYER, KIND_SOPLING), 1);
    game = SCENE("#####", "#..>#", "#@..#", "#####");
    scene_put(KIND_ALARM, 1, 1);
    scene_put(KIND_ALARM, 2, 1);
    shield_bearer(game, WEST);
    press(game);
    CHECK_INT(scene_damage(KIND_PLAYER, KIND_SOPLING), 1);
}
