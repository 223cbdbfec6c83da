/* Things that a glyph, or silence, would leave in doubt. */
#include "desk.h"
#include "game/rules/fight/combat.h"
#include "play/driver.h"
#include "support/scene.h"
#include "ui/cells.h"
#include "ui/words/descriptions.h"
#include "ui/words/sentences.h"
#include "ui/words/stop_reasons.h"

#define ROOM(row) SCENE("############", "#..........#", row, "#.........>#", "############")

TEST(the_key_bar_names_a_key_and_the_bait_on_a_trap) {
    Game *game = ROOM("#@.........#");
    scene_put(KIND_BONE_KEY, 8, 2);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, ".");
    CHECK_HAS(desk_screen(desk), "- bone key");
    scene_put(KIND_ALARM, 3, 2);
    scene_put(KIND_AWL, 3, 2);
    desk_type(desk, ".");
    CHECK_HAS(desk_screen(desk), "^ awl on a trap");
    desk_leave(desk);
}

TEST(walking_into_a_wall_names_it) {
    Desk *desk = desk_sit_at(ROOM("#@.........#"));
    desk_type(desk, "h");
    CHECK_HAS(desk_screen(desk), "A wall is in the way.");
    desk_leave(desk);
}

TEST(walking_into_furniture_names_it_and_a_humming_bell_counts_down) {
    Game *game = ROOM("#@Q........#");
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "l");
    CHECK_HAS(desk_screen(desk), "The bell is in the way. You can ring the bell.");
    CHECK_INT(scene_act(COMMAND_TIP, 2, 2), ACCEPTED);
    scene_play("....");
    char words[WORDS_SIZE];
    CHECK_HAS(spot_words(&game->view, (Point){2, 2}, words), "15 turns left.");
    desk_type(desk, "l");
    CHECK_HAS(desk_screen(desk), "It is ready in 15 turns.");
    desk_leave(desk);
}

TEST(a_card_says_that_a_sleeper_is_deaf_and_what_a_monster_is_immune_to) {
    Game *game = ROOM("#@.........#");
    scene_sleeper(KIND_KNOCKER, 5, 2);
    scene_sleeper(KIND_JOLT_NEWT, 8, 2);
    Desk *desk = desk_sit_at(game);
    char words[WORDS_SIZE];
    desk_type(desk, ".");
    CHECK_HAS(desk_screen(desk), "asleep, deaf");
    CHECK_HAS(monster_words(&game->view, &game->view.sightings[1], words), "Immune to sparks.");
    desk_leave(desk);
}

TEST(great_tom_takes_no_article) {
    const View *view = &ROOM("#@.........#")->view;
    char text[JOURNAL_TEXT_SIZE];
    const Event death = {.type = EVENT_KILLED, .whom = KIND_GREAT_TOM};
    CHECK_TEXT(event_words(view, &death, text), "Great Tom dies.");
    CHECK_TEXT(stop_words(STOP_MONSTER, KIND_GREAT_TOM, text), "You stop: you see Great Tom.");
    CHECK(is_stop_for_a_sight(text));
    CHECK_TEXT(stop_words(STOP_IN_THE_WAY, KIND_GREAT_TOM, text), "Great Tom is in the way.");
}

TEST(flooded_loose_roof_has_the_seeps_colour) {
    Spot spot = {.ground = GROUND_FLOOR, .flags = SPOT_VISIBLE | SPOT_SEEP};
    const Cell seep = spot_cell(PALETTE_STANDARD, 0, spot);
    spot.fixture = KIND_LOOSE_ROOF;
    const Cell roof = spot_cell(PALETTE_STANDARD, 0, spot);
    CHECK(roof.ink.fore == seep.ink.fore && roof.ink.back == seep.ink.back);
    CHECK(roof.glyph.ascii != seep.glyph.ascii);
}

static Game *warden_next_door(void) {
    Game *game = SCENE("###### ######", "#@...+,+...>#", "###### ######");
    scene_sleeper(KIND_PIT_PONY, 10, 1);
    return game;
}

TEST(a_warden_that_is_only_heard_is_not_met_until_it_is_seen) {
    Game *game = warden_next_door();
    scene_give(KIND_EAR_TRUMPET);
    scene_play(".");
    CHECK(game->view.sighting_count == 1 && !game->hero.met[KIND_PIT_PONY]);
    scene_play("llllll");
    CHECK(game->hero.met[KIND_PIT_PONY]);
}

TEST(a_wardens_death_is_told_out_of_sight) {
    static Events events;
    Game *game = warden_next_door();
    game->events = &events;
    kill_monster(game, scene_monster(KIND_PIT_PONY), KIND_FIRE);
    CHECK(events.count > 0 && events.items[0].type == EVENT_KILLED);
}

TEST(a_step_is_said_to_lead_only_into_a_place) {
    char text[JOURNAL_TEXT_SIZE];
    Warning warning = {.type = WARNING_HAZARD, .cause = KIND_LOOSE_ROOF};
    CHECK_TEXT(warning_words(warning, text), "That step would hurt you (loose roof).");
    warning.cause = KIND_PUFFBALL;
    CHECK_TEXT(warning_words(warning, text), "That step leads into the puffball.");
}

TEST(a_flame_that_the_pack_cannot_hold_is_said_to_fall) {
    Game *game = ROOM("#@........M#");
    game->hero.trade = KIND_LAMPLIGHTER;
    game->hero.verb_uses = 1;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        game->hero.pack[slot] = one_of(KIND_AWL);
    game_refresh(game);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "t");
    CHECK_HAS(desk_screen(desk), "lamp flame falls at your feet.");
    desk_leave(desk);
}
