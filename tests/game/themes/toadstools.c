/* The monsters of the Toadstool Beds: each one's question, and its answer. */
#include "game/maps.h"

#include "game/rules/ground/fire.h"

static bool is_drowsed(const Actor *actor) {
    return status_turns(&actor->statuses, KIND_DROWSED) > 0;
}

static void lay(Game *game, Kind cover, int32_t x, int32_t y) {
    cover_with(game, cover, (Point){x, y});
    game_refresh(game);
}

TEST(a_struck_puffling_rolls_into_its_friends) {
    SCENE(HALL("#.@f.S....#"));
    scene_rouse();
    scene_play("l");
    CHECK(is_drowsed(scene_monster(KIND_SOT)));
    CHECK(!scene_event(EVENT_TURNS_LOST));
}

TEST(a_puffling_struck_against_a_wall_puts_the_player_to_sleep) {
    SCENE(HALL("#f@.......#"));
    scene_play("h");
    CHECK(scene_event(EVENT_TURNS_LOST));
}

TEST(a_puffling_left_alone_marks_its_ring_and_bursts) {
    SCENE(HALL("#.@f......#"));
    scene_rouse();
    scene_play(".");
    CHECK(scene_known(2, 2).flags & SPOT_MARKED);
    scene_play(".");
    CHECK(!scene_monster(KIND_PUFFLING) && scene_event(EVENT_TURNS_LOST));
    CHECK_INT(scene_damage(KIND_PUFFLING, KIND_PLAYER), 2);
}

TEST(a_puffling_does_not_burst_for_a_player_who_steps_away) {
    SCENE(HALL("#.@f......#"));
    scene_rouse();
    scene_play(".h");
    CHECK(scene_monster(KIND_PUFFLING) && !scene_event(EVENT_TURNS_LOST));
}

TEST(no_sidestep_escapes_a_grit_bat) {
    for (const char *move = "hjklyubn"; *move; move++) {
        SCENE(HALL("#.@....b..#"));
        scene_rouse();
        scene_play(".");
        scene_move(*move);
        CHECK_INT(scene_damage(KIND_GRIT_BAT, KIND_PLAYER), 2);
    }
}

TEST(caps_keep_off_the_grit_and_bring_the_bat_down) {
    Game *game = SCENE(HALL("#.@....b..#"));
    lay(game, KIND_TALL_CAPS, 2, 1);
    scene_rouse();
    scene_play(".k....");
    CHECK_INT(scene_damage(KIND_GRIT_BAT, KIND_PLAYER), 0);
    CHECK_INT(point_distance(scene_monster(KIND_GRIT_BAT)->at, game->view.at), 1);
}

static Game *cut_one_ringcap(void) {
    Game *game = SCENE(HALL("#@r..r....#"));
    scene_rouse();
    game->actors[1].health = 1;
    scene_play("l");
    CHECK_INT(scene_spot(2, 2).cover, KIND_STUMP);
    return game;
}

TEST(a_ringcap_is_regrown_unless_its_stump_is_trodden_on) {
    const Game *game = cut_one_ringcap();
    scene_play(".");
    CHECK_INT(game->view.sighting_count, 2);
    CHECK_INT(game->actors[2].health, 3);
    game = cut_one_ringcap();
    scene_play("lh....");
    CHECK_INT(game->view.sighting_count, 0);
    CHECK_INT(scene_spot(2, 2).cover, KIND_NONE);
}

TEST(a_ring_runs_out_even_for_a_player_who_never_moves) {
    const Game *game = SCENE(HALL("#@rrr.....#"));
    scene_set_health(400, 400);
    scene_rouse();
    for (int32_t turn = 0; turn < 200 && game->view.sighting_count > 0; turn++) {
        const Point at = game->view.sightings[0].at;
        if (scene_act(COMMAND_STRIKE, at.x, at.y) != ACCEPTED)
            scene_play(".");
    }
    CHECK(!scene_monster(KIND_RINGCAP));
}

static int32_t slug_health_after(const char *moves) {
    Game *game = SCENE(HALL("#.@..g....#"));
    for (int32_t i = 0; i < 6; i++)
        lay(game, KIND_TALL_CAPS, 6 + i / 3, 1 + i % 3);
    scene_rouse();
    scene_play(moves);
    return scene_monster(KIND_GLUTTON_SLUG)->max_health;
}

TEST(a_glutton_slug_grows_for_as_long_as_the_player_waits) {
    CHECK_INT(slug_health_after("ll......"), 8);
    CHECK_INT(slug_health_after("................"), 16);
}

TEST(a_watched_tiptoe_stands_still_and_falls_asleep) {
    SCENE(HALL("#.@....i..#"));
    scene_rouse();
    scene_play("..");
    CHECK(!is_drowsed(scene_monster(KIND_TIPTOE)));
    scene_play(".");
    CHECK(is_drowsed(scene_monster(KIND_TIPTOE)));
    CHECK_AT(scene_monster(KIND_TIPTOE)->at, 7, 2);
}

TEST(a_watched_tiptoe_shows_its_turns_left_until_the_stare_is_broken) {
    Game *game = SCENE(HALL("#.@......i#"));
    scene_rouse();
    scene_play(".");
    CHECK_INT(status_turns(&game->view.sightings[0].statuses, KIND_WATCHED), 2);
    lay(game, KIND_TALL_CAPS, 9, 2);
    scene_play(".");
    CHECK_INT(status_turns(&scene_monster(KIND_TIPTOE)->statuses, KIND_WATCHED), 0);
    scene_play("..");
    CHECK_INT(status_turns(&game->view.sightings[0].statuses, KIND_WATCHED), 1);
}

TEST(a_tiptoe_runs_at_a_player_who_loses_sight_of_it) {
    Game *game = SCENE(HALL("#.@..i....#"));
    scene_rouse();
    lay(game, KIND_TALL_CAPS, 3, 2);
    scene_play(".");
    CHECK_INT(point_distance(scene_monster(KIND_TIPTOE)->at, game->view.at), 1);
    CHECK_INT(scene_damage(KIND_TIPTOE, KIND_PLAYER), 0);
    scene_play(".");
    CHECK_INT(scene_damage(KIND_TIPTOE, KIND_PLAYER), 3);
}

TEST(a_picker_sows_a_puffball_and_stones_it) {
    SCENE(HALL("#..@...m..#"));
    scene_rouse();
    scene_play(".");
    CHECK_INT(scene_spot(4, 2).cover, KIND_PUFFBALL);
    scene_play("..");
    CHECK(scene_event(EVENT_TURNS_LOST));
}

TEST(a_pickers_cloud_takes_its_friends_instead_of_a_player_who_steps_back) {
    Game *game = SCENE("###########", "#......S..#", "#..@....m.#", "#........>#", "###########");
    scene_rouse();
    scene_play("..h");
    CHECK(is_drowsed(scene_monster(KIND_SOT)));
    CHECK_INT(game->view.health, game->view.max_health);
}

TEST(a_smudge_pot_burns_a_bed_and_what_hides_in_it) {
    Game *game = SCENE(HALL("#@3..r....#"));
    for (int32_t x = 3; x <= 5; x++)
        lay(game, KIND_TALL_CAPS, x, 2);
    game->actors[1].health = 1;
    status_set(&game->actors[1].statuses, KIND_DROWSED, 20);
    CHECK_INT(scene_act(COMMAND_TIP, 2, 2), ACCEPTED);
    scene_play(".....");
    CHECK(!scene_monster(KIND_RINGCAP));
    CHECK_INT(game->view.health, game->view.max_health);
}
