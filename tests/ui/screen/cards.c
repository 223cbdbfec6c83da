/* The pace of cards, and where they and the moments are shown. */
#include "desk.h"

#include "bot/policy.h"
#include "game/rules/world.h"
#include "support/scene.h"
#include "ui/words/cards.h"
#include "ui/words/descriptions.h"

#include <string.h>

/* The lines of a tone among those that were added since there were so many. */
static int32_t told_since(const Journal *journal, int32_t added, Tone tone, const char *start) {
    int32_t count = 0;
    for (int32_t i = added; i < journal->added; i++) {
        const JournalLine *line = &journal->ring[i % JOURNAL_LINES];
        count += line->tone == tone && strncmp(line->text, start, strlen(start)) == 0;
    }
    return count;
}

static void play_a_turn(Desk *desk, Bot *bot) {
    const Refusal refusal = game_apply(desk->game, bot_choose(bot, desk->view), &desk->events);
    ui_tell(desk->ui, desk->view, refusal, &desk->events);
}

/* A bot gives every command by hand, so a card could come in any turn. */
static void check_first_levels(uint64_t seed) {
    Desk *desk = desk_play(seed);
    Bot *bot = bot_new(seed % 2 ? POLICY_TOURIST : POLICY_CAREFUL);
    const View *view = desk->view;
    const Journal *journal = &desk->journal;
    int32_t cards = told_since(journal, 0, TONE_LESSON, ""), last_turn = -1, seep_cards = 0;
    while (view->level.depth <= 2 && !phase_is_over(view->phase)) {
        const int32_t added = journal->added;
        play_a_turn(desk, bot);
        const int32_t told = told_since(journal, added, TONE_LESSON, "");
        const bool calm = !view_is_in_fight(view) && view->phase == PHASE_PLAYING;
        CHECK(told <= (view->turn != last_turn));
        CHECK(calm || told + told_since(journal, added, TONE_ROOM, "") == 0);
        last_turn = told ? view->turn : last_turn;
        cards += view->level.depth <= 2 ? told : 0;
        if (told_since(journal, added, TONE_LESSON, "Seep: ")) {
            seep_cards++;
            CHECK_HAS(desk_screen(desk), "Seep: ");
            desk->window = (Size){40, 12};
            CHECK_HAS(desk_screen(desk), "Seep: ");
        }
        if (view->level.depth == 2 && calm)
            CHECK_INT(seep_cards, 1);
    }
    CHECK_BETWEEN(cards, view->level.depth > 2 ? 4 : 1, 10);
    bot_free(bot);
    desk_free(desk);
}

TEST(a_first_run_has_at_most_ten_cards_on_two_levels_one_at_a_time_and_none_in_a_fight) {
    for (int32_t seed = 0; seed < test_cases(20, 1000); seed++)
        check_first_levels((uint64_t)seed);
}

#define ROOM(row) "###########", "#.........#", row, "#........>#", "###########"

static void wait_for(Desk *desk, int32_t turns) {
    while (turns-- > 0)
        desk_type(desk, ".");
    desk_finish_effects(desk);
}

TEST(the_card_that_matters_most_comes_first_and_each_comes_once) {
    Game *game = SCENE(ROOM("#@........#"));
    scene_put(KIND_EMBER_JAR, 3, 1);
    scene_sleeper(KIND_KEG_RAM, 9, 1);
    Desk *desk = desk_sit_at(game);
    wait_for(desk, 1);
    CHECK_HAS(desk_screen(desk), "Keg ram: ");
    CHECK(!strstr(desk_screen(desk), "Ember jar: "));
    wait_for(desk, 4);
    CHECK_HAS(desk_screen(desk), "Ember jar: ");
    wait_for(desk, 20);
    CHECK_INT(told_since(&desk->journal, 0, TONE_LESSON, ""), 2);
    CHECK(!strstr(desk_screen(desk), "Ember jar: "));
    desk_type(desk, "m");
    CHECK(!strstr(desk_screen(desk), "Keg ram: "));
    desk_leave(desk);
}

TEST(a_card_waits_for_the_end_of_a_fight) {
    Game *game = SCENE(ROOM("#@........#"));
    scene_set_health(99, 99);
    scene_put(KIND_EMBER_JAR, 8, 1);
    scene_hunter(KIND_CRUMBLER, 4, 2);
    Desk *desk = desk_sit_at(game);
    while (scene_monster(KIND_CRUMBLER)) {
        CHECK_INT(told_since(&desk->journal, 0, TONE_LESSON, ""), 0);
        desk_press(desk, CODE_TAB);
    }
    CHECK_HAS(desk_screen(desk), "Ember jar: ");
    desk_leave(desk);
}

TEST(a_relic_has_a_moment_that_costs_no_key_and_goes_by_itself) {
    Game *game = SCENE(ROOM("#@........#"));
    scene_put(KIND_EAR_TRUMPET, 2, 2);
    Desk *desk = desk_sit_at(game);
    desk_type(desk, "l");
    CHECK_HAS(desk_screen(desk), "E A R   T R U M P E T");
    desk_type(desk, "l");
    CHECK_AT(game->view.at, 3, 2);
    wait_for(desk, 2);
    CHECK(!strstr(desk_screen(desk), "E A R"));
    desk_leave(desk);
}

TEST(the_first_frame_tells_the_goal_and_the_trades_and_goes_with_the_first_move) {
    for (int32_t seed = 0; seed < test_cases(60, 2000); seed++) {
        Desk *desk = desk_play((uint64_t)seed);
        CHECK_HAS(desk_screen(desk), "R A Y D E L V E");
        CHECK_HAS(desk->text, "Plumbwright");
        for (int32_t trade = 0; trade < TRADE_COUNT; trade++)
            CHECK_HAS(desk->text, kind_info(trade_kind(trade))->name);
        desk->window = (Size){100, 30};
        CHECK_HAS(desk_screen(desk), "There are no dice.");
        desk_type(desk, ".");
        CHECK_INT(desk->view->turn, 1);
        CHECK(!strstr(desk_screen(desk), "no dice"));
        CHECK(!strstr(desk_screen(desk), "R A Y D"));
        desk_free(desk);
    }
}

TEST(a_warden_has_a_moment_and_keeps_the_card_while_it_is_in_sight) {
    EACH_KIND(kind) {
        if (!kind_has(kind, TAG_WARDEN))
            continue;
        Game *game = SCENE(ROOM("#@........#"));
        scene_hunter(KIND_CRUMBLER, 3, 2);
        scene_sleeper(kind, 9, 2);
        Desk *desk = desk_sit_at(game);
        desk->window = (Size){120, 36};
        desk->events = (Events){1, {{EVENT_FIRST_SIGHT, .what = kind}}};
        desk_tell(desk);
        CHECK_INT(card_subject(journal_latest(&desk->journal, TONE_MOMENT, 0)), kind);
        char start[JOURNAL_TEXT_SIZE];
        card_words(desk->view, kind, start);
        start[strcspn(start, ":") + 1] = '\0';
        CHECK_HAS(desk_screen(desk), start);
        CHECK_HAS(desk->text, "On guard: ");
        desk_leave(desk);
    }
}

TEST(the_card_under_the_map_follows_what_is_taken_and_does_not_go_stale) {
    Game *game = SCENE(ROOM("#@........#"));
    scene_put(KIND_POULTICE, 2, 2);
    Desk *desk = desk_sit_at(game);
    desk->window = (Size){120, 36};
    desk->taught.kinds[KIND_POULTICE] = true;
    desk_type(desk, "l");
    CHECK_HAS(desk_screen(desk), "Poultice: ");
    wait_for(desk, 20);
    CHECK(!strstr(desk_screen(desk), "Poultice: "));
    desk_leave(desk);
}

TEST(the_card_of_an_elite_gives_its_power) {
    Game *game = SCENE(ROOM("#@........#"));
    scene_hunter(KIND_MANGLER, 6, 2)->elite = KIND_SWOLLEN;
    game_refresh(game);
    Desk *desk = desk_sit_at(game);
    desk->window = (Size){100, 30};
    CHECK_HAS(desk_screen(desk), "Swollen: ");
    desk_leave(desk);
}

TEST(a_card_that_is_cut_short_says_so) {
    Game *game = SCENE(ROOM("#@........#"));
    set_item(game, (Point){2, 2}, (Item){KIND_ICE_SPIKE, KIND_SLY, 1});
    Desk *desk = desk_sit_at(game);
    desk->window = (Size){100, 30};
    desk->taught.kinds[KIND_ICE_SPIKE] = desk->taught.kinds[KIND_SLY] = true;
    desk_type(desk, "l");
    CHECK_HAS(desk_screen(desk), "Ice spike: ");
    CHECK_HAS(desk->text, "stands just...");
    desk->window = (Size){200, 50};
    CHECK_HAS(desk_screen(desk), "Ice spike: ");
    CHECK(!strstr(desk->text, "just..."));
    desk_leave(desk);
}

TEST(a_traits_rule_is_named_so_that_it_is_not_read_as_a_drawback) {
    const Game *game = SCENE(ROOM("#@........#"));
    char text[WORDS_SIZE];
    CHECK_HAS(item_words(&game->view, (Item){KIND_OILSKIN, KIND_SPIKED, 1}, text),
              "more damage. Spiked: A monster that hits you");
}
