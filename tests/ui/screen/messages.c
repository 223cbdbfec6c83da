#include "desk.h"

#include "base/memory.h"
#include "base/rng.h"
#include "test.h"
#include "ui/words/descriptions.h"
#include "ui/words/stop_reasons.h"

#include <stdio.h>
#include <string.h>

/* All in sight down to the last row, so that the messages can borrow none. */
static Desk *tall_hall(void) {
    char map[20 * sizeof "#...#\n"], *end = stpcpy(map, "#####\n#.@.#\n");
    for (int32_t row = 2; row < 19; row++)
        end = stpcpy(end, "#...#\n");
    stpcpy(end, "#####\n");
    return desk_drawn(map);
}

static void say(Desk *desk, Tone tone, const char *text) {
    journal_add(&desk->journal, desk->view->turn, tone, text);
}

TEST(harm_and_warnings_win_the_rows_from_a_stop_for_a_monster) {
    Desk *desk = tall_hall();
    desk_add_monster(desk, KIND_CRUMBLER, (Point){2, 3});
    say(desk, TONE_WARNING, "The floor is sweating. The Seep rises in 20 turns, so make haste.");
    say(desk, TONE_BAD, "The crumbler hits you for 2 damage, and then hits you again.");
    say(desk, TONE_PLAIN, "You tip over the cask, and then you tip over another one.");
    tell_stop(&desk->journal, desk->view, STOP_MONSTER, KIND_CRUMBLER);
    CHECK_HAS(desk_screen(desk), "The floor is sweating.");
    CHECK_HAS(desk_screen(desk), "The crumbler hits you");
    CHECK_HAS(desk_screen(desk), " m 2 more");
    say(desk, TONE_PLAIN, "Something solid is in the way.");
    CHECK_HAS(desk_screen(desk), "Something solid is in the way.");
    desk_free(desk);
}

/* Each message starts and ends with a word that no other has. */
TEST(the_footer_counts_each_new_message_that_is_not_wholly_on_screen) {
    Rng rng = {1};
    for (int32_t round = 0; round < test_cases(300, 20000); round++) {
        Desk *desk = tall_hall();
        desk->window = round % 2 ? (Size){40, 12} : (Size){80, 24};
        if (round % 3)
            desk_add_monster(desk, KIND_CRUMBLER, (Point){2, 3});
        const int32_t count = rng_between(&rng, 1, 8);
        for (int32_t i = 0; i < count; i++) {
            char text[JOURNAL_TEXT_SIZE], *end = text + snprintf(text, sizeof text, "first%d ", i);
            for (int32_t words = rng_below(&rng, 25); words > 0; words--)
                end = stpcpy(end, "word ");
            snprintf(end, 16, "last%d", i);
            say(desk, (Tone)rng_below(&rng, TONE_LESSON), text);
        }
        const char *screen = desk_screen(desk);
        int32_t hidden = 0;
        char text[32];
        for (int32_t i = 0; i < count; i++) {
            snprintf(text, sizeof text, "last%d", i);
            hidden += !strstr(screen, text);
        }
        snprintf(text, sizeof text, " m %d more", hidden);
        CHECK_HAS(screen, "first");
        CHECK_THAT(hidden ? strstr(screen, text) != NULL : !strstr(screen, " more"),
                   "%d hidden in\n%s", hidden, screen);
        desk_free(desk);
    }
}

TEST(a_long_name_in_a_panel_is_not_written_over) {
    Desk *desk = tall_hall();
    EACH_KIND(kind) {
        if (category_of(kind) != CATEGORY_TRAIT)
            continue;
        desk->drawn.hero.weapon = (Item){KIND_PAVING_RAMMER, (KindId)kind, 1};
        desk_press(desk, 'c');
        CHECK_HAS(desk_screen(desk), item_name(desk->drawn.hero.weapon).text);
        desk_press(desk, 'c');
    }
    desk_free(desk);
}

TEST(help_promises_no_save_to_a_wander) {
    Desk *desk = desk_wander(1, (Size){80, 20});
    desk_press(desk, '?');
    CHECK_HAS(desk_screen(desk), "q      quit");
    desk_free(desk);
}

TEST(help_explains_the_topics_and_the_keys_of_look_mode_in_any_window) {
    static const char *const wanted[] = {
        "When looking: e reads more", "  sign", "  trade", "  wager", "  elite", "  gate"};
    for (int32_t i = 0; i < 2 * COUNT_OF(wanted); i++) {
        Desk *desk = tall_hall();
        desk->window = i % 2 ? (Size){40, 12} : (Size){80, 24};
        desk_press(desk, '?');
        for (int32_t page = 0; page < 20 && !strstr(desk_screen(desk), wanted[i / 2]); page++)
            desk_press(desk, ' ');
        CHECK_HAS(desk_screen(desk), wanted[i / 2]);
        desk_free(desk);
    }
}

TEST(stops_that_come_by_turns_are_each_shown_once_but_every_hit_is_shown) {
    Desk *desk = desk_drawn("#####\n#.@.#\n#####\n");
    for (int32_t i = 0; i < 2; i++) {
        say(desk, TONE_BAD, "The sot hits you.");
        tell_stop(&desk->journal, desk->view, STOP_DEADLY, KIND_SOT);
        tell_stop(&desk->journal, desk->view, STOP_IN_THE_WAY, KIND_SOT);
    }
    const char *screen = desk_screen(desk);
    const char *stop = strstr(screen, "That would kill you"), *hit = strstr(screen, "hits you");
    CHECK(stop && !strstr(stop + 1, "That would kill you"));
    CHECK(hit && strstr(hit + 1, "hits you"));
    desk_free(desk);
}
