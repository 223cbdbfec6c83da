/* What the game says and counts is what happened. */
#include "game/preview.h"
#include "game/rules/motion.h"
#include "maps.h"
#include "support/grids.h"

TEST(a_death_that_the_player_had_no_hand_in_is_no_kill) {
    const Game *game = SCENE("##########", "#@.....t>#", "##########");
    scene_put(KIND_DART_LANE, 6, 1);
    scene_rouse();
    scene_play(".");
    CHECK(!scene_monster(KIND_TATTLE));
    CHECK_INT(game->hero.kills, 0);
    game = SCENE("##########", "#@.....t>#", "##########");
    scene_put(KIND_DART_LANE, 2, 1);
    scene_play("l");
    CHECK_INT(game->hero.kills, 1);
}

TEST(fire_that_the_player_lit_kills_for_them_however_far_it_runs) {
    Game *game = SCENE("############", "#@..;;;;;t>#", "############");
    GRID_EDIT(&game->spots, grid_index(game->size, (Point){9, 1}), cover = KIND_GREASE);
    status_set(&scene_monster(KIND_TATTLE)->statuses, KIND_STUNNED, 30);
    scene_give(KIND_EMBER_JAR);
    scene_use(KIND_EMBER_JAR, 4, 1);
    scene_play("........");
    CHECK(!scene_monster(KIND_TATTLE));
    CHECK_INT(game->hero.kills, 1);
}

TEST(a_keystone_reports_its_victims_from_the_doorway_and_round_a_bend) {
    Game *game = SCENE("#####", "#>.@A,,,", "#...#  ,", "##'##  ,", "  ,  ##A##", "  ,,,'.L.#",
                       "     #####");
    actor_throw(game, scene_monster(KIND_LATCH_CLERK), (Point){7, 3});
    scene_play("l");
    CHECK_INT(scene_act(COMMAND_PULL, 4, 1), ACCEPTED);
    CHECK_INT(scene_event(EVENT_KILLED)->whom, KIND_LATCH_CLERK);
    CHECK_INT(game->hero.kills, 1);
    CHECK_INT(game->view.health, 40);
}

TEST(every_throw_deals_what_its_preview_says) {
    EACH_KIND(kind) {
        for (int32_t roused = 0; kind_info(kind)->harm && kind_info(kind)->aim && roused < 2;
             roused++) {
            Game *game = SCENE(HALL("#@...G....#"));

            if (roused)
                scene_rouse();
            scene_give(KIND_WHETSTONE);
            scene_give(kind);
            const Preview preview =
                preview_of(&game->view, (Command){.type = COMMAND_USE, .target = {5, 2}});
            CHECK_INT(preview.outcome_count, 1);
            const int32_t shown = preview.outcomes[0].harm;
            scene_use(kind, 5, 2);
            const int32_t dealt =
                scene_damage(kind, KIND_ROUNDSMAN) + scene_damage(KIND_PLAYER, KIND_ROUNDSMAN);
            CHECK_INT(dealt, shown);
            if (kind == KIND_BRICKBAT)
                CHECK_INT(shown, roused ? 6 : 12);
        }
    }
}

TEST(a_stun_is_said_to_last_only_if_it_does) {
    SCENE(HALL("#@...L....#"));
    scene_give(KIND_SPARK_COIL);
    scene_use(KIND_SPARK_COIL, 5, 2);
    CHECK(scene_event(EVENT_AFFLICTED_BRIEFLY) && !scene_event(EVENT_AFFLICTED));
    const Game *game = SCENE(HALL("#@...L....#"));
    scene_give(KIND_TRADING_BELL);
    scene_use(KIND_TRADING_BELL, 5, 2);
    CHECK(scene_event(EVENT_AFFLICTED) && sighting_has(&game->view.sightings[0], TAG_HELPLESS));
}

TEST(a_trail_that_is_found_again_at_once_was_never_said_to_be_lost) {
    SCENE(HALL("#@L.......#"));
    scene_give(KIND_SOOT_BAG);
    scene_rouse();
    scene_use(KIND_SOOT_BAG, 2, 2);
    CHECK_INT(scene_monster(KIND_LATCH_CLERK)->mood, MOOD_HUNTING);
    CHECK(!scene_event(EVENT_LOST_TRAIL) && !scene_event(EVENT_NOTICED));
}

TEST(nobody_is_told_to_step_off_marks_that_have_no_way_off) {
    SCENE("#########", "#>@...R.#", "#########");
    scene_rouse();
    scene_play(".");
    CHECK(scene_event(EVENT_CORNERED) && !scene_event(EVENT_WINDUP));
    SCENE(HALL("#.@...R...#"));
    scene_rouse();
    scene_play(".");
    CHECK(!scene_event(EVENT_CORNERED) && scene_event(EVENT_WINDUP));
}
