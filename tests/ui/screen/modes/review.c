/* The review on the death screen. */
#include "hall.h"

#include "support/scene.h"

static Timeline timeline;
static Review *review;

/* The player, one step from the stairs, waits until a hunter kills them. */
static Desk *die_at_desk(void) {
    Game *game = SCENE("#########", "#>@.....#", "#########");
    Actor *hunter = scene_hunter(KIND_SOPLING, 7, 1);
    hunter->health = hunter->max_health = 500;
    scene_give(KIND_BRICKBAT);
    scene_set_health(1, 20);
    timeline_begin(&timeline, game);
    Desk *desk = desk_sit_at(game);
    while (game->phase == PHASE_PLAYING && game->turn < 60) {
        LIST_PUSH(timeline.commands, (Command){.type = COMMAND_WAIT});
        game_apply(game, (Command){.type = COMMAND_WAIT}, &desk->events);
    }
    review = review_start(&timeline);
    ui_set_review(desk->ui, review);
    return desk;
}

static void get_up(Desk *desk) {
    desk_leave(desk);
    review_free(review);
    timeline_free(&timeline);
}

static void check_request(Desk *desk, uint32_t key, PracticeRequest request) {
    desk_press(desk, key);
    CHECK(desk->request.type == REQUEST_PRACTICE && desk->request.practice == request);
}

TEST(the_death_screen_has_the_killer_the_way_out_and_what_to_do_next) {
    static const char *const parts[] = {
        "sopling: ",   "It had 500 of 500 HP left", "you could have lived",
        "v  watch it", "Left unused: brickbat",     "R  same seed"};
    static const Size windows[] = {{80, 24}, {100, 30}, {200, 50}};
    Desk *desk = die_at_desk();
    review_wait(review);
    for (int32_t i = 0; i < COUNT_OF(windows); i++) {
        desk->window = windows[i];
        for (int32_t part = 0; part < COUNT_OF(parts); part++)
            CHECK_HAS(desk_screen(desk), parts[part]);
        CHECK(!strstr(desk_screen(desk), " more -"));
    }
    CHECK_HAS(desk_screen(desk), "way out ^");
    check_request(desk, 'v', PRACTICE_SHOW);
    check_request(desk, 'p', PRACTICE_RETRY);
    desk_press(desk, 'R');
    CHECK(desk->request.type == REQUEST_NEXT_GAME && desk->request.next.type == NEXT_SEED);
    CHECK(desk->request.next.seed.value == desk->view->seed.value);
    get_up(desk);
}

TEST(the_screen_is_drawn_again_until_it_has_shown_the_findings) {
    Desk *desk = die_at_desk();
    const bool looking = strstr(desk_screen(desk), "Looking for a way");
    review_wait(review);
    CHECK_INT(ui_delay(desk->ui) != UI_IDLE, looking);
    CHECK_HAS(desk_screen(desk), "On turn ");
    CHECK_INT(ui_delay(desk->ui), UI_IDLE);
    check_request(desk, 'P', PRACTICE_WHOLE_LEVEL);
    get_up(desk);
}

TEST(a_key_during_the_fatal_effect_does_not_skip_the_death_screen) {
    Desk *desk = die_at_desk();
    desk_tell(desk);
    CHECK(!strstr(desk_screen(desk), "You have died"));
    desk_press(desk, CODE_ENTER);
    CHECK_INT(desk->request.type, REQUEST_NOTHING);
    CHECK_HAS(desk_screen(desk), "You have died");
    get_up(desk);
}

TEST(the_death_screen_offers_the_lesson_that_fits) {
    Desk *desk = die_at_desk();
    review_wait(review);
    CHECK_HAS(desk_screen(desk), "T  try lesson 5, Water and sparks");
    desk_press(desk, 'T');
    CHECK(desk->request.type == REQUEST_NEXT_GAME && desk->request.next.type == NEXT_LESSON);
    CHECK_INT(desk->request.next.lesson, 5);
    get_up(desk);
}
