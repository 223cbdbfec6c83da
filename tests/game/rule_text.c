/* What the text of an item or a status promises, against the rules that it meets. */
#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/ground/sluice.h"
#include "maps.h"
#include "ui/words/sentences.h"

TEST(nothing_can_hold_the_wearer_of_a_soaped_smock) {
    for (const KindId *status = kinds_in(CATEGORY_STATUS); *status; status++) {
        if (!kind_has(*status, TAG_ROOTED))
            continue;
        Game *game = SCENE(HALL("#@........#"));
        scene_give(KIND_SOAPED_SMOCK);
        afflict(game, KIND_NONE, &game->actors[PLAYER], (Affliction){*status, 5});
        game_refresh(game);
        CHECK_THAT(scene_move('l') == ACCEPTED, "%s holds", kind_info(*status)->name);
    }
}

TEST(putting_on_a_soaped_smock_ends_a_hold) {
    Game *game = SCENE(HALL("#@........#"));
    scene_give(KIND_FELT_COAT);
    scene_give(KIND_SOAPED_SMOCK);
    status_set(&game->actors[PLAYER].statuses, KIND_WAXED, 5);
    scene_play(".");
    CHECK_INT(scene_move('l'), REFUSED_HELD);
    CHECK_INT(scene_use(KIND_SOAPED_SMOCK, 0, 0), ACCEPTED);
    CHECK_INT(scene_move('l'), ACCEPTED);
}

TEST(roofs_pits_and_slams_spare_the_wearer_of_a_deputys_jack) {
    static const Kind causes[] = {KIND_LOOSE_ROOF, KIND_FALLING_ROOF, KIND_PIT, KIND_SLAM};
    Game *game = SCENE(HALL("#..@......#"));
    scene_give(KIND_DEPUTYS_JACK);
    for (int32_t i = 0; i < COUNT_OF(causes); i++)
        hurt(game, blow_of(causes[i]), &game->actors[PLAYER]);
    scene_hunter(KIND_PITMAN, 8, 2);
    scene_play(".");
    CHECK(scene_known(3, 2).flags & SPOT_MARKED);
    scene_play(".");
    CHECK_INT(game->view.health, game->view.max_health);
}

TEST(a_player_who_cannot_be_shoved_is_not_said_to_reel) {
    static const Kind gear[] = {KIND_BELL_METAL_PLATE, KIND_HOBNAILS};
    for (int32_t i = 0; i < COUNT_OF(gear); i++) {
        Game *game = SCENE(HALL("#...@L....#"));
        scene_monster(KIND_LATCH_CLERK)->elite = KIND_BARGING;
        scene_give(gear[i]);
        scene_rouse();
        scene_play(".");
        CHECK(scene_damage(KIND_LATCH_CLERK, KIND_PLAYER) > 0);
        CHECK_AT(game->view.at, 4, 2);
        CHECK(!scene_event(EVENT_SAID));
    }
}

TEST(hobnails_hit_harder_on_ice_even_where_an_item_lies) {
    Game *game = SCENE(HALL("#@\\.......#"));
    scene_sleeper(KIND_MANGLER, 2, 2);
    scene_give(KIND_HOBNAILS);
    const Sighting on_bare_ice = game->view.sightings[0];
    scene_put(KIND_POULTICE, 2, 2);
    CHECK_INT(game->view.sightings[0].dealt, on_bare_ice.dealt);
}

TEST(a_held_monster_neither_charges_nor_hurls_itself) {
    static const Kind runners[] = {KIND_KEG_RAM, KIND_CURLER};
    for (int32_t i = 0; i < 2 * COUNT_OF(runners); i++) {
        SCENE(HALL("#.@.......#"));
        Actor *runner = scene_hunter(runners[i / 2], 7, 2);
        scene_play(i % 2 ? "." : "");
        status_set(&runner->statuses, KIND_HELD, 4);
        scene_play("...");
        CHECK_AT(runner->at, 7, 2);
    }
}

static Actor *drowse(Game *game, Kind kind) {
    afflict(game, KIND_NONE, scene_monster(kind), (Affliction){KIND_DROWSED, 50});
    return scene_monster(kind);
}

TEST(a_drowsed_monster_sleeps_through_a_shriek_and_a_decoy) {
    Game *game = SCENE(TWO_ROOMS("#@...t',,,'....s#"));
    const Actor *sleeper = drowse(game, KIND_SOPLING);
    scene_monster(KIND_TATTLE)->mood = MOOD_WANDERING;
    scene_play(".........");
    CHECK(scene_event(EVENT_SHRIEK));
    CHECK_INT(sleeper->mood, MOOD_ASLEEP);

    game = SCENE(HALL("#@......s.#"));
    sleeper = drowse(game, KIND_SOPLING);
    scene_give(KIND_CLACKER);
    CHECK_INT(scene_use(KIND_CLACKER, 5, 2), ACCEPTED);
    CHECK_INT(sleeper->mood, MOOD_ASLEEP);
}

TEST(a_status_that_a_monster_brings_on_itself_lasts_as_long_as_is_said) {
    SCENE(HALL("#@........#"));
    Actor *ox = scene_hunter(KIND_FROZEN_OX, 5, 2);
    status_set(&ox->statuses, KIND_BRACED, 12);
    scene_play(".");
    CHECK_INT(status_turns(&ox->statuses, KIND_THAWING), kind_info(KIND_THAWING)->lasts);
    CHECK_INT(status_turns(&ox->statuses, KIND_BRACED), 11);
}

TEST(nothing_is_told_after_the_players_death) {
    static Events events;
    Game *game = SCENE(HALL("#@.M......#"));
    scene_put(KIND_ALARM, 4, 3);
    scene_set_health(1, 40);
    scene_rouse();
    game_apply(game, (Command){.type = COMMAND_MOVE, .direction = EAST}, &events);
    CHECK_INT(game->view.phase, PHASE_DEAD);
    CHECK_INT(events.items[events.count - 1].type, EVENT_DIED);
}

TEST(the_seep_is_said_to_rise_where_it_does) {
    static Events events = {.count = 1, .items = {{.type = EVENT_SEEP_RISES}}};
    for (int32_t burst = 0; burst < 2; burst++) {
        Journal journal = {0};
        Game *game = SCENE_AT(2, HALL("#@........#"));
        game->level.condition = burst ? KIND_BURST_MAIN : KIND_NONE;
        game_refresh(game);
        tell_events(&journal, &game->view, &events);
        CHECK_HAS(journal_line(&journal, 0)->text, burst ? "in the middle" : "where you came in");
    }
}

TEST(a_sluice_drowns_a_sleeper_that_lies_on_ice) {
    Game *game = SCENE_AT(2, "##### ##### ####", "#\\..+,+.@.+,+.>#", "##### ##### ####");
    scene_sleeper(KIND_BLOCKHEAD, 1, 1);
    scene_put(KIND_SLUICE, 9, 1);
    sluice_connect(game, (Point){9, 1});
    CHECK_INT(scene_act(COMMAND_TIP, 9, 1), ACCEPTED);
    CHECK(!scene_monster(KIND_BLOCKHEAD));
}
