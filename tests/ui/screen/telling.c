/* What the screen and plain play both tell the player, of the same scene. */
#include "desk.h"
#include "game/maps.h"
#include "game/rules/world.h"
#include "ui/plain.h"
#include "ui/words/intent.h"

#include <string.h>

static const char *plain_view(const View *view) {
    static char text[4096];
    FILE *out = fmemopen(text, sizeof text, "w");
    plain_look(out, view, &(LastReport){0});
    CHECK(fputc('\0', out) != EOF && fclose(out) == 0);
    return text;
}

TEST(a_turn_that_could_kill_names_a_cause_that_is_no_monster) {
    Game *game = SCENE(HALL("#@........#"));
    status_set(&game->actors[PLAYER].statuses, KIND_BLOOD_LOSS, 5);
    scene_set_health(1, 40);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, ">");
    CHECK_HAS(desk_screen(desk), "That would kill you (blood loss).");
    CHECK_HAS(plain_view(desk->view), "would kill you (blood loss).");
    desk_leave(desk);
}

TEST(gear_is_named_with_its_trait_and_pointed_out_only_if_it_is_better) {
    Game *game = SCENE(HALL("#@........#"));
    set_item(game, (Point){2, 2}, one_of(KIND_ELBOW_SLING));
    set_item(game, (Point){3, 2}, (Item){KIND_PAVING_RAMMER, KIND_DRIPPING, 1});
    scene_give(KIND_FELT_COAT);
    scene_put(KIND_FOUNDERS_APRON, 4, 2);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "l");
    CHECK(!strstr(desk_screen(desk), "from your pack"));
    desk_type(desk, "l");
    CHECK_HAS(desk_screen(desk), "You take the dripping paving rammer.");
    CHECK_HAS(desk_screen(desk), "It does more damage than your trowel: use it from your pack.");
    desk_type(desk, "l");
    CHECK_HAS(desk_screen(desk), "It blocks more damage than your felt coat");
    desk_leave(desk);
}

TEST(with_a_full_pack_gear_is_swapped_for_what_is_in_use) {
    Game *game = SCENE(HALL("#@........#"));
    for (int32_t i = 0; i < PACK_SLOTS * SLOT_STACK; i++)
        scene_give(KIND_BRICKBAT);
    scene_put(KIND_AWL, 2, 2);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "l");
    CHECK_HAS(desk_screen(desk), "e swap yours for the awl");
    CHECK_HAS(plain_view(desk->view), "You can: swap yours for the awl");
    desk_type(desk, "e");
    CHECK(game->hero.weapon.kind == KIND_AWL && scene_spot(2, 2).item.kind == KIND_TROWEL);
    desk_leave(desk);
}

TEST(the_way_that_a_shield_faces_is_told_wherever_its_bearer_is_listed) {
    Game *game = SCENE(HALL("#@...L....#"));
    scene_monster(KIND_LATCH_CLERK)->elite = KIND_SHIELDED;
    scene_monster(KIND_LATCH_CLERK)->facing = SOUTH_WEST;
    scene_rouse();
    game->turn = 1;
    game_refresh(game);
    Desk *desk = desk_sit_at(game);
    CHECK_HAS(plain_view(desk->view), "hunting, facing south-west");
    static const Size windows[] = {{40, 12}, {120, 30}, {80, 24}};
    for (int32_t i = 0; i < COUNT_OF(windows); i++) {
        desk->window = windows[i];
        CHECK_HAS(desk_screen(desk), "shield SW");
    }
    desk_type(desk, "x");
    CHECK_HAS(desk_screen(desk), "hunting, facing south-west");
    desk_leave(desk);
}

TEST(being_braced_does_not_hide_that_a_monster_hunts) {
    Game *game = SCENE(HALL("#@...L....#"));
    status_set(&scene_monster(KIND_LATCH_CLERK)->statuses, KIND_BRACED, 9);
    scene_rouse();
    CHECK_HAS(plain_view(&game->view), "4 east, hunting");
}

TEST(the_shading_beside_a_chest_is_explained) {
    Game *game = SCENE(TWO_ROOMS("#@....',,,'.....#"));
    scene_put(KIND_CHEST, 1, 1);
    Desk *desk = desk_sit_at(game);
    CHECK_HAS(desk_screen(desk), "Forcing the chest wakes the shaded rooms.");
    desk_leave(desk);
}

TEST(a_miss_is_told_even_if_the_striker_is_out_of_sight) {
    Game *game = SCENE(TWO_ROOMS("#@....+,,,+.l...#"));
    Actor *sleeter = scene_monster(KIND_SLEETER);
    sleeter->marks[sleeter->mark_count++] = (Point){3, 2};
    Desk *desk = desk_sit_at(game);
    desk_type(desk, ".");
    CHECK_HAS(desk_screen(desk), "Something misses.");
    desk_leave(desk);
}

TEST(look_explains_a_first_blow_and_a_monster_that_will_not_budge) {
    Game *game = SCENE(HALL("#@........#"));
    scene_give(KIND_PAVING_RAMMER);
    scene_sleeper(KIND_MISCAST, 6, 2);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "x");
    CHECK_HAS(desk_screen(desk), " by surprise");
    CHECK_HAS(desk_screen(desk), "Reaching and");
    CHECK_HAS(desk_screen(desk), "Heavy: you cannot push it.");
    desk_leave(desk);
}

TEST(a_wind_up_points_to_marked_squares_only_if_some_are_in_sight) {
    Desk *desk = desk_drawn("@..\n");
    desk->events =
        (Events){1, {{.type = EVENT_WINDUP, .who = KIND_PLUMBWRIGHT, .actor = 1, .amount = 9}}};
    desk_tell(desk);
    CHECK_HAS(desk_screen(desk), "squares that you cannot see");
    desk->drawn.actors[1] = (Actor){.mark_count = 1, .marks = {{1, 0}}};
    DESK_EDIT(desk, ((Point){1, 0}), flags |= SPOT_MARKED);
    desk_tell(desk);
    CHECK_HAS(desk_screen(desk), "marks squares: they take");
    desk_free(desk);
}

TEST(plain_play_does_not_read_a_signpost_from_behind) {
    const Game *game = SCENE(TWO_ROOMS("#....@',,,+.....#"));
    scene_play("llll");
    CHECK_HAS(plain_view(&game->view), "1 east: shut, only way on, unexplored.\n");
}

TEST(what_befalls_three_monsters_alike_is_said_once) {
    Game *game = SCENE(HALL("#@........#"));
    Desk *desk = desk_sit_at(game);
    const Kind kinds[] = {KIND_CRUMBLER, KIND_KEG_RAM, KIND_CRUMBLER};
    Events *events = &desk->events;
    for (int32_t i = 0; i < 3; i++) {
        Event event = {EVENT_HIT, KIND_PLAYER, kinds[i], .amount = 6, .actor = i + 1};
        events->items[events->count++] = event;
        event.type = EVENT_KILLED;
        events->items[events->count++] = event;
    }
    desk_tell(desk);
    CHECK_HAS(desk_screen(desk), "You hit 3 monsters for 6 damage. 3 monsters die.");
    CHECK_INT(journal_count(&desk->journal), 2);

    events->items[4].actor = 1;
    events->count = 5;
    desk_tell(desk);
    desk_type(desk, "m");
    CHECK_HAS(desk_screen(desk), "You hit the keg ram for 6 damage.");
    CHECK_HAS(desk->text, "The keg ram dies.");
    desk_leave(desk);
}

TEST(a_crowd_that_wakes_is_counted_and_the_keys_keep_their_place_beside_a_panel) {
    Game *game = SCENE(HALL("#@........#"));
    for (int32_t y = 1; y <= 3; y++)
        scene_sleeper(KIND_CRUMBLER, 4, y);
    Desk *desk = desk_sit_at(game);
    desk->window = (Size){120, 36};
    for (int32_t i = 0; i < 12 && !view_is_in_fight(desk->view); i++)
        desk_type(desk, i % 2 ? "h" : "l");
    CHECK_HAS(desk_screen(desk), "3 monsters start to hunt you.");
    CHECK_AT(desk_find(desk, "Tab fight"), 1, 35);
    desk_leave(desk);
}

TEST(a_special_move_that_will_not_come_again_in_this_fight_is_not_counted_down) {
    Game *game = SCENE(HALL("#@........#"));
    scene_hunter(KIND_TATTLE, 4, 2)->cooldown = kind_info(KIND_TATTLE)->recovery;
    Desk *desk = desk_sit_at(game);
    desk_type(desk, ".");
    desk_type(desk, "x");
    CHECK_HAS(desk_screen(desk), "It has used its special");
    desk_leave(desk);
}

TEST(a_count_of_monsters_hurt_is_not_worded_as_damage) {
    const PayoffWords hurts = payoff_words(&(Payoff){.hurt = 2});
    CHECK_TEXT(hurts.text, "hurts 2 monsters");
    CHECK_TEXT(hurts.brief, "hurts 2");
    CHECK_TEXT(payoff_words(&(Payoff){.killed = 1, .hurt = 2}).text, "kills 1, hurts 2");
}

TEST(the_lamp_is_worked_on_an_empty_room_only_when_asked_twice) {
    Game *game = SCENE(HALL("#@........#"));
    game->hero.trade = KIND_LAMPLIGHTER;
    game->hero.verb_uses = 2;
    game_refresh(game);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "t.t");
    CHECK_HAS(desk_screen(desk), "Press t again");
    CHECK_INT(game->hero.verb_uses, 2);
    desk_type(desk, "t");
    CHECK_INT(game->hero.verb_uses, 1);
    desk_leave(desk);
}

TEST(a_prize_keeps_its_whole_name_in_the_list_before_its_distance_does) {
    Desk *desk = desk_drawn("@.\n");
    const Item prize = {KIND_BELL_CLAPPER, .count = 1};
    desk->drawn.signs.count = 1;
    desk->drawn.signs.destinations[0] = (Destination){.type = DESTINATION_PRIZE,
                                                      .item = prize,
                                                      .at = NOWHERE,
                                                      .waypoint = NOWHERE,
                                                      .key = KIND_BRASS_KEY,
                                                      .rooms = 12,
                                                      .turns_left = NO_SEEP};
    desk_type(desk, "g");
    for (int32_t width = 40; width < 100; width++) {
        desk->window = (Size){width, 24};
        CHECK_HAS(desk_screen(desk), " bell clapper ");
        CHECK_HAS(desk->text, "12 rooms away");
    }
    desk_free(desk);
}

TEST(a_monster_that_bursts_is_not_called_another) {
    Game *game = SCENE("#######", "#.....#", "#@....#", "#....>#", "#######");
    scene_hunter(KIND_DRIPLING, 2, 2)->health = 1;
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "l");
    desk_finish_effects(desk);
    CHECK_HAS(desk_screen(desk), "The dripling burns you");
    desk_leave(desk);
}

TEST(a_hit_after_the_death_of_a_namesake_is_by_another) {
    Desk *desk = desk_drawn("@.\n");
    desk->events = (Events){2,
                            {{EVENT_KILLED, KIND_PLAYER, KIND_SOT, .actor = 1},
                             {EVENT_HIT, KIND_SOT, KIND_PLAYER, .amount = 2, .acting = 2}}};
    desk_tell(desk);
    CHECK_HAS(desk_screen(desk), "The sot dies. Another sot hits you for 2 damage.");
    desk->events = (Events){1, {{EVENT_HIT, KIND_SOT, KIND_SOT, .amount = 2}}};
    desk_tell(desk);
    CHECK_HAS(desk_screen(desk), "The sot hits another sot for 2 damage.");
    desk_press(desk, CODE_TAB);
    desk_press(desk, CODE_TAB);
    CHECK_HAS(desk_screen(desk), "No monster is in sight.");
    CHECK(!strstr(desk->text, "(x2)"));
    desk_free(desk);
}

TEST(stacks_of_one_kind_are_one_thing_to_throw) {
    Desk *desk = desk_drawn("@.\n");
    desk->drawn.hero.pack[0] = (Item){KIND_BRICKBAT, .count = 3};
    desk->drawn.hero.pack[1] = (Item){KIND_EMBER_JAR, .count = 1};
    desk->drawn.hero.pack[2] = (Item){KIND_BRICKBAT, .count = 2};
    desk_type(desk, "f");
    CHECK_HAS(desk_screen(desk), "brickbat x5");
    CHECK(!strstr(desk->text, "x3"));
    desk_free(desk);
}

TEST(a_long_offer_is_told_to_its_last_word) {
    Desk *desk = desk_drawn("@.\n");
    desk->drawn.terms_count = 1;
    desk->drawn.terms[0] = (Terms){
        .fixture = KIND_STOPCOCK,
        .prize = "a prize that takes a great many words to describe, and then some more of them",
        .price = "a price that takes even more words, since it has several parts, each of which "
                 "has to be paid in its turn, down to the very last"};
    desk->events = (Events){1, {{EVENT_WAGER_SEEN, .what = KIND_STOPCOCK}}};
    desk_tell(desk);
    CHECK_INT(journal_count(&desk->journal), 2);
    CHECK_HAS(journal_line(&desk->journal, 1)->text, "down to the very last.");
    desk_free(desk);
}

TEST(the_key_bar_names_harm_that_comes_from_no_monster) {
    Game *game = SCENE(HALL("#@........#"));
    status_set(&game->actors[PLAYER].statuses, KIND_FROSTBITE, 5);
    game_refresh(game);
    Desk *desk = desk_sit_at(game);
    CHECK_HAS(desk_screen(desk), "! frostbite will hurt you");
    desk_leave(desk);
}

TEST(a_flask_with_no_target_is_not_dropped_underfoot_by_the_confirm_key) {
    Game *game = SCENE(HALL("#@........#"));
    scene_give(KIND_EMBER_JAR);
    Desk *desk = desk_sit_at(game);
    desk_press(desk, 'f');
    desk_press(desk, CODE_ENTER);
    CHECK_INT(game->turn, 0);
    desk_type(desk, "lh");
    desk_press(desk, CODE_ENTER);
    CHECK_INT(game->turn, 1);
    desk_leave(desk);
}
