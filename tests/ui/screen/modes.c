#include "desk.h"

#include "base/memory.h"
#include "base/rng.h"
#include "bot/policy.h"
#include "game/state.h"
#include "support/kinds.h"
#include "test.h"
#include "ui/words/descriptions.h"

#include <stdio.h>
#include <string.h>

static const char HALL[] = "###########\n"
                           "#.........#\n"
                           "#.@.......+\n"
                           "#........>#\n"
                           "###########\n";

static void check_command(const Desk *desk, CommandType type, int32_t slot) {
    CHECK_INT(desk->request.type, REQUEST_COMMAND);
    CHECK_INT(desk->request.command.type, type);
    CHECK_INT(desk->request.command.slot, slot);
}

static Desk *desk_with_pack(void) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.hero.pack[1] = (Item){.kind = KIND_POULTICE, .count = 2};
    desk->drawn.hero.pack[4] = (Item){.kind = KIND_EMBER_JAR, .count = 1};
    return desk;
}

TEST(the_pack_is_used_by_letter_by_arrows_and_by_mouse) {
    Desk *desk = desk_with_pack();
    desk_type(desk, "ib");
    check_command(desk, COMMAND_USE, 1);
    desk_type(desk, "ij-");
    check_command(desk, COMMAND_DROP, 4);
    desk_press(desk, 'i');
    desk_click(desk, CODE_CLICK, desk_find(desk, "poultice x2"));
    check_command(desk, COMMAND_USE, 1);
    desk_press(desk, 'i');
    desk_click(desk, CODE_CLICK, (Point){0, 0});
    CHECK(!strstr(desk_screen(desk), "Pack"));
    desk_free(desk);
}

TEST(every_slot_of_a_full_pack_can_be_seen_in_the_smallest_window) {
    Desk *desk = desk_drawn(HALL);
    desk->window = (Size){40, 12};
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        desk->drawn.hero.pack[i] = one_of((Kind)(KIND_POULTICE + i));
    desk_press(desk, 'i');
    for (int32_t i = 0; i < PACK_SLOTS; i++) {
        CHECK_INT(desk_find(desk, kind_info((Kind)(KIND_POULTICE + i))->name).y,
                  desk_find(desk, "| > ").y);
        desk_press(desk, CODE_DOWN);
    }
    desk_free(desk);
}

TEST(aiming_starts_on_the_nearest_monster_and_shows_the_path_and_blast) {
    Desk *desk = desk_with_pack();
    desk_add_monster(desk, KIND_KEG_RAM, (Point){6, 2});
    desk_add_monster(desk, KIND_TATTLE, (Point){7, 1});
    desk_press(desk, 'f');
    CHECK_HAS(desk_screen(desk), "@***");
    CHECK_HAS(desk_screen(desk), "ember jar at the keg ram");
    CHECK(desk_cell(desk, 4, 1).ink.style & STYLE_REVERSE);
    CHECK(!(desk_cell(desk, 1, 1).ink.style & STYLE_REVERSE));
    desk_press(desk, CODE_TAB);
    desk_press(desk, 'f');
    check_command(desk, COMMAND_USE, 4);
    CHECK(point_equal(desk->request.command.target, (Point){7, 1}));
    desk_free(desk);
}

TEST(aiming_warns_of_a_blast_that_reaches_the_player_and_never_fires_unaimed) {
    Desk *desk = desk_with_pack();
    desk_type(desk, "ff");
    CHECK_INT(desk->request.type, REQUEST_NOTHING);
    desk_press(desk, 'l');
    CHECK_HAS(desk_screen(desk), "catch you too");
    desk_free(desk);
}

TEST(a_path_can_be_seen_over_a_door_of_its_own_colour) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.hero.weapon = one_of(KIND_ELBOW_SLING);
    desk_put(desk, (Point){3, 2},
             (Spot){.ground = GROUND_DOOR_SHUT, .sign = LINTEL_LOOP, .flags = SPOT_VISIBLE});
    desk_add_monster(desk, KIND_KEG_RAM, (Point){6, 2});
    desk_press(desk, 'f');
    CHECK_INT(desk_cell(desk, 1, 0).ink.back, CANVAS_BACK);
    desk_free(desk);
}

TEST(a_sling_is_offered_beside_what_can_be_thrown) {
    Desk *desk = desk_with_pack();
    desk->drawn.hero.weapon = one_of(KIND_ELBOW_SLING);
    desk_add_monster(desk, KIND_KEG_RAM, (Point){6, 2});
    desk_press(desk, 'f');
    CHECK_HAS(desk_screen(desk), "elbow sling");
    CHECK_HAS(desk_screen(desk), "ember jar");
    CHECK(!strstr(desk_screen(desk), "poultice"));
    desk_type(desk, "ff");
    CHECK_INT(desk->request.command.type, COMMAND_STRIKE);
    desk_free(desk);
}

TEST(look_gives_the_damage_both_ways_and_tours_what_is_known) {
    Desk *desk = desk_drawn(HALL);
    Sighting *ram = desk_add_monster(desk, KIND_KEG_RAM, (Point){6, 2});
    ram->dealt = (Range){2, 4};
    ram->to_kill = (Range){2, 4};
    ram->taken = (Range){5, 5};
    ram->to_die = (Range){4, 4};
    DESK_EDIT(desk, ((Point){10, 2}), sign = LINTEL_DEAD_END);
    desk->window.width = 100;
    desk_press(desk, 'x');
    CHECK_HAS(desk_screen(desk), "Keg ram");
    CHECK_HAS(desk_screen(desk), "2-4");
    CHECK_HAS(desk_screen(desk), "deals 5");
    desk_press(desk, CODE_TAB);
    CHECK_HAS(desk_screen(desk), "stairs down");
    desk_press(desk, CODE_TAB);
    CHECK_HAS(desk_screen(desk), "dead end");
    desk_press(desk, CODE_TAB);
    CHECK_HAS(desk_screen(desk), "You are here");
    desk_free(desk);
}

TEST(look_travels_to_the_cursor) {
    Desk *desk = desk_wander(4, (Size){80, 20});
    desk_type(desk, "vx>");
    CHECK_INT(desk->view->turn, 0);
    desk_press(desk, CODE_ENTER);
    CHECK(point_equal(desk->view->at, desk->view->stairs));
    desk_free(desk);
}

TEST(a_lone_offer_is_taken_at_once_unless_it_is_drastic) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.offer_count = 1;
    desk->drawn.offers[0] = (Offer){{.type = COMMAND_SHUT, .target = {3, 2}}, KIND_NONE};
    desk_press(desk, 'e');
    check_command(desk, COMMAND_SHUT, 0);
    desk->drawn.offers[0] = (Offer){{.type = COMMAND_PULL, .target = {3, 2}}, KIND_KEYSTONE};
    desk_press(desk, 'e');
    CHECK_INT(desk->request.type, REQUEST_NOTHING);
    CHECK_HAS(desk_screen(desk), "keystone (east)");
    desk_press(desk, CODE_ENTER);
    check_command(desk, COMMAND_PULL, 0);
    desk_free(desk);
}

TEST(walking_keys_cannot_choose_a_relic) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.phase = PHASE_CHOOSING;
    for (int32_t i = 0; i < RELIC_CHOICES; i++)
        desk->drawn.choices[i] = (Kind)(KIND_EAR_TRUMPET + i);
    for (const char *key = "aadswhjkl.o>b"; *key; key++) {
        desk_press(desk, (uint32_t)*key);
        CHECK_INT(desk->request.type, REQUEST_NOTHING);
    }
    desk_press(desk, CODE_ESCAPE);
    desk_press(desk, 'b');
    CHECK_HAS(desk_screen(desk), "ear trumpet");
    desk_press(desk, CODE_ENTER);
    check_command(desk, COMMAND_CHOOSE, 1);
    desk_free(desk);
}

TEST(abandoning_asks_first_and_a_new_run_can_follow) {
    Desk *desk = desk_play(7);
    desk_type(desk, "Qn");
    CHECK_INT(desk->view->phase, PHASE_PLAYING);
    CHECK_INT(desk->view->turn, 0);
    desk_type(desk, "Qy");
    CHECK_INT(desk->view->phase, PHASE_ABANDONED);
    desk_press(desk, CODE_ENTER);
    CHECK_INT(desk->request.type, REQUEST_NEW_RUN);
    desk_free(desk);
}

TEST(death_shows_its_cause_and_the_log_can_still_be_read) {
    Desk *desk = desk_play(2);
    for (int32_t i = 0; i < 5000 && !phase_is_over(desk->view->phase); i++) {
        desk->game->actors[PLAYER].health = 1;
        desk_press(desk, desk->view->sighting_count > 0 ? (i % 2 ? CODE_TAB : '.')
                                                        : (uint32_t) "oo>"[i % 3]);
        if (desk->view->phase == PHASE_CHOOSING)
            desk_press(desk, CODE_ENTER);
    }
    CHECK_INT(desk->view->phase, PHASE_DEAD);
    desk_finish_effects(desk);
    CHECK_HAS(desk_screen(desk), "You have died");
    CHECK_HAS(desk_screen(desk), kind_info(desk->view->cause)->name);
    desk_press(desk, 'm');
    desk_press(desk, CODE_HOME);
    CHECK_HAS(desk_screen(desk), "plumb");
    desk_press(desk, CODE_ESCAPE);
    CHECK_HAS(desk_screen(desk), "Enter new run");
    desk_free(desk);
}

TEST(victory_has_its_own_screen) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.phase = PHASE_WON;
    CHECK_HAS(desk_screen(desk), "You have won");
    desk_press(desk, CODE_ENTER);
    CHECK_INT(desk->request.type, REQUEST_NEW_RUN);
    desk_free(desk);
}

TEST(the_log_folds_repeats_and_scrolls_from_end_to_end) {
    Desk *desk = desk_drawn(HALL);
    for (int32_t i = 0; i < 100; i++) {
        char text[32];
        snprintf(text, sizeof text, "Line %d.", min32(i, 97));
        journal_add(&desk->journal, desk->view->turn, TONE_PLAIN, text);
    }
    desk_press(desk, CODE_WHEEL_UP);
    CHECK_HAS(desk_screen(desk), "Line 97. (x3)");
    desk_press(desk, 'k');
    CHECK(!strstr(desk_screen(desk), "Line 97."));
    for (int32_t i = 0; i < 5; i++)
        desk_press(desk, CODE_PAGE_UP);
    CHECK_HAS(desk_screen(desk), "Line 0.");
    desk_free(desk);
}

TEST(help_lists_every_action_and_only_what_has_been_seen) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.hero.met[KIND_TATTLE] = true;
    desk_press(desk, '?');
    for (Action action = ACTION_RUN; action < ACTION_COUNT; action++)
        if (action != ACTION_REVEAL)
            CHECK_HAS(desk_screen(desk), action_info(action)->help);
    desk_press(desk, CODE_END);
    CHECK_HAS(desk_screen(desk), "tattle");
    CHECK(!strstr(desk_screen(desk), "keg ram"));
    desk_free(desk);
}

TEST(a_notice_is_seen_in_any_mode) {
    for (const char *key = ".xim?Q"; *key; key++) {
        Desk *desk = desk_drawn(HALL);
        desk_press(desk, (uint32_t)*key);
        ui_notice(desk->ui, desk->view, TONE_WARNING, "The disk is full.");
        CHECK_HAS(desk_screen(desk), "The disk is full.");
        desk_free(desk);
    }
}

TEST(every_stop_of_an_automatic_action_has_words) {
    Desk *desk = desk_drawn(HALL);
    for (Stop stop = STOP_NONE; stop < STOP_COUNT; stop++) {
        const int32_t before = desk->journal.added;
        tell_stop(&desk->journal, desk->view, stop, KIND_TATTLE);
        CHECK_INT(desk->journal.added - before, stop != STOP_DONE);
    }
    desk_free(desk);
}

TEST(a_burst_and_a_collapse_light_up_what_they_reach) {
    const Event events[] = {{.type = EVENT_BURST, .what = KIND_FIRE, .amount = 1, .at = {6, 2}},
                            {.type = EVENT_COLLAPSE, .from = {5, 1}, .at = {7, 1}}};
    for (int32_t i = 0; i < COUNT_OF(events); i++) {
        Desk *desk = desk_drawn(HALL);
        DESK_EDIT(desk, ((Point){6, 1}), ground = i ? GROUND_RUBBLE : GROUND_FLOOR);
        desk->events.count = 1;
        desk->events.items[0] = events[i];
        desk_tell(desk);
        bool lit = false;
        for (; ui_delay(desk->ui) != UI_IDLE; ui_tick(desk->ui, desk->view)) {
            lit = lit || (desk_cell(desk, 4, -1).ink.style & STYLE_REVERSE);
            CHECK(!(desk_cell(desk, 2, 0).ink.style & STYLE_REVERSE));
        }
        CHECK(lit);
        desk_free(desk);
    }
}

static Desk *desk_with_a_shot(bool effects) {
    Desk *desk = desk_drawn(HALL);
    desk->settings.effects = effects;
    desk->events.count = 1;
    desk->events.items[0] =
        (Event){.type = EVENT_FLIGHT, .what = KIND_ELBOW_SLING, .from = {2, 2}, .at = {9, 2}};
    desk_tell(desk);
    return desk;
}

TEST(an_effect_is_short_and_leaves_nothing_behind) {
    Desk *desk = desk_with_a_shot(true);
    CHECK_HAS(desk_screen(desk), "@*");
    int32_t milliseconds = 0;
    for (; ui_delay(desk->ui) != UI_IDLE; ui_tick(desk->ui, desk->view))
        milliseconds += ui_delay(desk->ui);
    CHECK(milliseconds > 0 && milliseconds < 300);
    CHECK_HAS(desk_screen(desk), "@.......+");
    desk_free(desk);
}

TEST(a_key_skips_an_effect_and_still_acts_and_effects_can_be_turned_off) {
    Desk *desk = desk_with_a_shot(true);
    desk_press(desk, '.');
    check_command(desk, COMMAND_WAIT, 0);
    CHECK_INT(ui_delay(desk->ui), UI_IDLE);
    desk_free(desk);
    desk = desk_with_a_shot(false);
    CHECK_INT(ui_delay(desk->ui), UI_IDLE);
    desk_free(desk);
}

static Key random_key(Rng *rng, Size window) {
    static const char common[] = "hjklyubnHJKLabcdoo>>efffiixm?r.-vQ";
    Key key = {.shift = rng_percent(rng, 20)};
    key.queued = rng_percent(rng, 5);
    key.at.x = rng_between(rng, -2, window.width + 1);
    key.at.y = rng_between(rng, -2, window.height + 1);
    if (rng_percent(rng, 50))
        key.code = (uint32_t)common[rng_below(rng, COUNT_OF(common) - 1)];
    else if (rng_percent(rng, 90))
        key.code = (uint32_t)rng_between(rng, CODE_UP, CODE_WHEEL_DOWN);
    else
        key.code = (uint32_t)rng_between(rng, ' ', 0x500);
    return key;
}

static Size random_window(Rng *rng) {
    const Size most = rng_percent(rng, 95) ? (Size){120, 30} : (Size){300, 100};
    const Size least = rng_percent(rng, 90) ? (Size){40, 12} : (Size){1, 1};
    const int32_t width = rng_between(rng, least.width, most.width);
    return (Size){width, rng_between(rng, least.height, most.height)};
}

static void check_printable(const Canvas *canvas) {
    for (int32_t i = 0; i < size_area(canvas->size); i++) {
        const Cell cell = canvas->cells[i];
        CHECK(cell.glyph.ascii >= ' ' && cell.glyph.ascii <= '~' && cell.glyph.unicode >= ' ');
        CHECK(cell.ink.fore >= 16 && cell.ink.back >= 16 && cell.ink.fore != cell.ink.back);
    }
}

/* Deeper levels have the locks, relics and crowds that random keys would never reach. */
static void let_a_bot_play(Desk *desk, int32_t depth) {
    Bot *bot = bot_new(POLICY_CAREFUL);
    while (desk->view->level.depth < depth && !phase_is_over(desk->view->phase)) {
        const Refusal refusal = game_apply(desk->game, bot_choose(bot, desk->view), &desk->events);
        ui_tell(desk->ui, desk->view, refusal, &desk->events);
    }
    bot_free(bot);
}

TEST(random_keys_clicks_and_sizes_always_draw_a_printable_screen) {
    for (int32_t seed = 0; seed < test_cases(8, 200); seed++) {
        Rng rng = rng_stream((uint64_t)seed, "keys", 0);
        Desk *desk = seed % 4 == 3 ? desk_wander((uint64_t)seed, (Size){150, 40})
                                   : desk_play((uint64_t)seed);
        if (!desk->view->sandbox)
            let_a_bot_play(desk, 1 + seed * 3 % LAST_DEPTH);
        for (int32_t i = 0; i < PACK_SLOTS; i++)
            desk->game->view.hero.pack[i] = one_of(any_carried_kind(&rng));
        for (int32_t i = 0; i < test_cases(400, 1000); i++) {
            if (rng_percent(&rng, 10))
                desk->window = random_window(&rng);
            const Key key = random_key(&rng, desk->window);
            desk_key(desk, key);
            check_printable(&desk->canvas);
        }
        desk_free(desk);
    }
}

TEST(the_offer_that_the_footer_names_is_the_one_selected) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.offer_count = 2;
    desk->drawn.offers[0] = (Offer){{.type = COMMAND_SHUT, .target = {3, 2}}, KIND_NONE};
    desk->drawn.offers[1] = (Offer){{.type = COMMAND_PULL, .target = {3, 2}}, KIND_KEYSTONE};
    CHECK_HAS(desk_screen(desk), "e pull the keystone");
    desk_press(desk, 'e');
    desk_press(desk, CODE_ENTER);
    check_command(desk, COMMAND_PULL, 0);
    desk_free(desk);
}

TEST(a_wedge_is_placed_and_not_let_fly) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.hero.pack[0] = (Item){.kind = KIND_DOOR_WEDGE, .count = 1};
    desk_press(desk, 'f');
    CHECK_HAS(desk_screen(desk), "Enter wedge it");
    desk_free(desk);
}

TEST(only_the_sling_is_said_to_reload) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.hero.reloading = true;
    desk->drawn.hero.weapon = one_of(KIND_PAVING_RAMMER);
    CHECK(!strstr(desk_screen(desk), "Reload"));
    desk->drawn.hero.weapon = one_of(KIND_ELBOW_SLING);
    CHECK_HAS(desk_screen(desk), "Reload");
    desk_free(desk);
}

TEST(a_greeting_lasts_until_a_key_and_is_not_kept) {
    Desk *desk = desk_drawn(HALL);
    ui_notice(desk->ui, desk->view, TONE_PLAIN, "Welcome back.");
    CHECK_HAS(desk_screen(desk), "Welcome back.");
    desk_press(desk, 'm');
    CHECK(!strstr(desk_screen(desk), "Welcome back."));
    desk_free(desk);
}

TEST(the_legend_has_the_lamp_and_gives_each_character_one_meaning) {
    Desk *desk = desk_drawn(HALL);
    desk_press(desk, '?');
    desk_press(desk, CODE_PAGE_DOWN);
    CHECK_HAS(desk_screen(desk), "# lamp");
    CHECK_HAS(desk_screen(desk), "B bolted door");
    CHECK_HAS(desk_screen(desk), "+ only way on");
    CHECK(!strstr(desk_screen(desk), "+ shut door"));
    desk_free(desk);
}

TEST(the_pack_opens_on_a_poultice_when_the_footer_says_to_heal) {
    Desk *desk = desk_with_pack();
    desk->drawn.hero.pack[0] = (Item){.kind = KIND_TROWEL, .count = 1};
    desk_type(desk, "i");
    desk_press(desk, CODE_ENTER);
    check_command(desk, COMMAND_USE, 0);
    desk->drawn.health = 2;
    CHECK_HAS(desk_screen(desk), "i heal");
    desk_type(desk, "i");
    desk_press(desk, CODE_ENTER);
    check_command(desk, COMMAND_USE, 1);
    desk_free(desk);
}

TEST(the_stairs_key_offers_the_signs_until_the_stairs_are_found) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Desk *desk = desk_play(seed);
        if (point_equal(desk->view->stairs, NOWHERE)) {
            desk_type(desk, ">");
            CHECK_HAS(desk_screen(desk), "follow the signs");
            CHECK_HAS(desk_screen(desk), "To 2a");
            desk_press(desk, CODE_ENTER);
            CHECK(desk->view->turn > 0);
        }
        desk_free(desk);
    }
}

TEST(a_door_marked_as_a_dead_end_is_never_signed_to_the_stairs) {
    Desk *desk = desk_drawn(HALL);
    const Point door = {10, 2};
    char text[WORDS_SIZE];
    desk->drawn.signs = (Signs){.count = 1,
                                .destinations = {{.type = DESTINATION_STAIR, .at = NOWHERE}},
                                .signpost_count = 1,
                                .signposts = {{door, {1}}}};
    DESK_EDIT(desk, door, sign = LINTEL_WAY_ON);
    CHECK_HAS(spot_words(desk->view, door, text), "This way: stairs");
    DESK_EDIT(desk, door, sign = LINTEL_DEAD_END);
    CHECK(!strstr(spot_words(desk->view, door, text), "This way"));
    desk_free(desk);
}
