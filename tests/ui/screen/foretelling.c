/* What the screen says will happen is what happens, and is put down to its real cause. */
#include "desk.h"
#include "game/monsters/ai.h"
#include "game/rules/ground/fire.h"
#include "game/rules/world.h"
#include "support/scene.h"
#include "ui/plain/threats.h"
#include "ui/words/intent.h"
#include "ui/words/previews.h"
#include "ui/words/sentences.h"
#include "ui/words/side_effects.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROOM(row) SCENE("############", "#..........#", row, "#.........>#", "############")

static void mark(Game *game, Actor *monster, int32_t from_x, int32_t to_x) {
    for (int32_t x = from_x; x >= to_x; x--)
        monster->marks[monster->mark_count++] = (Point){x, 2};
    game_refresh(game);
}

static const char *threats_of(const View *view) {
    static char text[1024];
    Outlook outlook;
    outlook_fill(&outlook, view);
    FILE *out = fmemopen(text, sizeof text, "w");
    print_threats(out, view, &outlook);
    fclose(out);
    return text;
}

static Stop first_stop_going_east(const View *view) {
    AutoAction *action = auto_new();
    auto_start(action, view, (AutoGoal){.type = AUTO_RUN, .direction = EAST});
    const Stop stop = auto_next(action, view, &(Command){0});
    auto_free(action);
    return stop;
}

TEST(marks_that_would_do_nothing_stop_no_walk_and_are_no_danger) {
    Game *game = ROOM("#@.........#");
    mark(game, scene_hunter(KIND_JOLT_NEWT, 9, 1), 3, 1);
    CHECK_INT(first_stop_going_east(&game->view), STOP_ON_MARK);
    CHECK_HAS(threats_of(&game->view), "Danger");
    scene_give(KIND_WADERS);
    CHECK_INT(first_stop_going_east(&game->view), STOP_NONE);
    CHECK_HAS(threats_of(&game->view), "will not hurt you");
}

TEST(a_charge_that_another_monster_would_stop_is_not_called_inescapable) {
    Game *game = ROOM("#@.........#");
    Actor *ram = scene_hunter(KIND_KEG_RAM, 7, 2);
    mark(game, ram, 6, 1);
    const Event event = {
        .type = EVENT_CORNERED, .who = KIND_KEG_RAM, .amount = 5, .actor = actor_id(game, ram)};
    char text[JOURNAL_TEXT_SIZE];
    CHECK_HAS(event_words(&game->view, &event, text), "no step escapes it");
    scene_sleeper(KIND_MANGLER, 5, 2);
    game_refresh(game);
    CHECK_HAS(event_words(&game->view, &event, text), "will not hit you if you stay");
}

TEST(a_burst_is_not_put_down_to_the_monster_that_sets_it_off) {
    Game *game = ROOM("#@.........#");
    Actor *newt = scene_hunter(KIND_JOLT_NEWT, 8, 2);
    Actor *dripling = scene_sleeper(KIND_DRIPLING, 2, 2);
    dripling->health = 1;
    newt->marks[newt->mark_count++] = dripling->at;
    newt->marks[newt->mark_count++] = game->view.at;
    game_refresh(game);
    const Preview staying = preview_of_waiting(&game->view);
    const Outcome *outcome = preview_outcome(&staying, view_monster_at(&game->view, newt->at));
    char words[WORDS_SIZE];
    CHECK_TEXT(intent_of(&game->view, outcome).text, "hits 7+3 (dripling)");
    CHECK_HAS(intent_words(&game->view, outcome, words),
              "for 7, and cost you 3 HP more (dripling)");
}

TEST(lesser_harm_from_no_monster_is_named_too) {
    Game *game = ROOM("#@.........#");
    set_haze(game, game->view.at, KIND_FIRE);
    scene_play(".");
    scene_hunter(KIND_KNOCKER, 2, 2);
    Desk *desk = desk_sit_at(game);
    CHECK_INT(preview_of_waiting(&game->view).cause, KIND_KNOCKER);
    CHECK_HAS(desk_screen(desk), "fire will hurt you");
    CHECK_HAS(threats_of(&game->view), "HP (fire)");
    desk_leave(desk);
}

TEST(a_preview_says_who_is_unharmed_and_why) {
    Game *game = ROOM("#@....H....#");
    set_cover(game, (Point){6, 1}, KIND_WATER);
    scene_sleeper(KIND_MANGLER, 6, 1);
    scene_give(KIND_EMBER_JAR);
    const Command throw = {.type = COMMAND_USE, .target = {6, 2}};
    const Preview preview = preview_of(&game->view, throw);
    char words[WORDS_SIZE];
    CHECK_HAS(unharmed_words(&game->view, throw, &preview, words), "flue hog (immune to fire)");
    CHECK_HAS(words, "mangler (too wet to burn)");
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "f");
    CHECK_HAS(desk_screen(desk), "Unharmed:");
    desk_leave(desk);
}

TEST(a_stoves_preview_says_how_far_the_fire_would_spread) {
    Game *game = ROOM("#@.;;;;;...#");
    scene_put(KIND_STOVE, 2, 2);
    const Command tip = {.type = COMMAND_TIP, .target = {2, 2}};
    const FireSpread spread = fire_spread_of(&game->view, tip);
    CHECK(spread.count >= 4 && spread.hurts_in == 0);
    CHECK_AT(spread.cells[spread.count - 1], 7, 2);
    CHECK_INT(fire_spread_of(&game->view, (Command){.type = COMMAND_WAIT}).count, 0);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "e");
    CHECK_HAS(desk_screen(desk), "The fire would then spread");
    CHECK(desk_cell(desk, 6, 0).ink.style & STYLE_UNDERLINE);
    desk_leave(desk);
}

TEST(a_fire_that_would_reach_the_player_later_is_foretold_to_the_turn) {
    Game *game = ROOM("#@;;;;.....#");
    set_cover(game, game->view.at, KIND_GREASE);
    scene_give(KIND_EMBER_JAR);
    const Command throw = {.type = COMMAND_USE, .target = {6, 2}};
    const FireSpread spread = fire_spread_of(&game->view, throw);
    CHECK(spread.hurts_in > 1 && spread.cause == KIND_FIRE);
    CHECK_INT(scene_apply(throw), ACCEPTED);
    while (scene_damage(KIND_FIRE, KIND_PLAYER) == 0 && game->turn < SPREAD_TURNS)
        scene_play(".");
    CHECK_INT(game->turn, spread.hurts_in);
}
