/* Practice on the screen. */
#include "hall.h"

#include "support/scene.h"

static Practice *practice;

/* One step from the stairs, which are the answer. */
static Desk *sit_down(PracticeRequest request) {
    Timeline timeline = {0};
    timeline_begin(&timeline, SCENE("########", "#>@....#", "########"));
    Command answer[] = {{.type = COMMAND_MOVE, .direction = WEST}, {.type = COMMAND_DESCEND}};
    practice = practice_new("Practice", &timeline, 0);
    timeline_free(&timeline);
    practice_set_answer(practice,
                        &(Branch){.commands = {.items = answer, .count = COUNT_OF(answer)}});
    practice_rewind(practice, request);
    Desk *desk = desk_drawn(HALL);
    desk->view = practice->view;
    ui_set_practice(desk->ui, practice);
    return desk;
}

static void get_up(Desk *desk) {
    desk_free(desk);
    practice_free(practice);
}

TEST(practice_is_labelled_and_its_keys_are_shown) {
    Desk *desk = sit_down(PRACTICE_RETRY);
    CHECK_HAS(desk_screen(desk), " Practice  z undo  p retry  v way out  Esc leave");
    desk_press(desk, 'z');
    CHECK_HAS(desk_screen(desk), "no earlier turn");
    desk_press(desk, 'Q');
    CHECK(desk->request.type == REQUEST_PRACTICE && desk->request.practice == PRACTICE_LEAVE);
    desk_press(desk, '?');
    for (Action action = ACTION_PRACTICE; action <= ACTION_UNDO; action++)
        CHECK_HAS(desk_screen(desk), action_info(action)->help);
    get_up(desk);
}

TEST(the_answer_plays_itself_and_then_offers_a_try) {
    Desk *desk = sit_down(PRACTICE_SHOW);
    while (ui_delay(desk->ui) != UI_IDLE) {
        CHECK(ui_delay(desk->ui) != UI_NOW);
        const Request request = ui_tick(desk->ui, desk->view);
        if (request.type == REQUEST_COMMAND)
            CHECK_INT(practice_apply(practice, request.command, &desk->events), ACCEPTED);
    }
    CHECK_HAS(desk_screen(desk), "escaped by the stairs");
    desk_press(desk, CODE_ENTER);
    CHECK(desk->request.type == REQUEST_PRACTICE && desk->request.practice == PRACTICE_RETRY);
    get_up(desk);
}

TEST(a_key_stops_the_answer_and_takes_no_turn) {
    Desk *desk = sit_down(PRACTICE_SHOW);
    desk_press(desk, 'l');
    CHECK_INT(desk->request.type, REQUEST_NOTHING);
    CHECK_INT(ui_delay(desk->ui), UI_IDLE);
    desk_press(desk, 'l');
    CHECK_INT(desk->request.type, REQUEST_COMMAND);
    get_up(desk);
}

TEST(practice_shows_its_goal_and_says_when_it_is_met) {
    Game *game = SCENE("########", "#>@....#", "########");
    scene_hunter(KIND_CRUMBLER, 4, 1)->health = 1;
    game_refresh(game);
    Timeline timeline = {0};
    timeline_begin(&timeline, game);
    LIST_PUSH(timeline.commands, (Command){.type = COMMAND_WAIT});
    practice = practice_new("Practice", &timeline, 1);
    timeline_free(&timeline);
    practice->tells_of_peace = true;
    practice_rewind(practice, PRACTICE_RETRY);
    Desk *desk = desk_drawn(HALL);
    desk->view = practice->view;
    ui_set_practice(desk->ui, practice);
    CHECK_HAS(desk_screen(desk), "Get to safety");
    const Command hit = {.type = COMMAND_MOVE, .direction = EAST};
    CHECK_INT(practice_apply(practice, hit, &desk->events), ACCEPTED);
    CHECK_HAS(desk_screen(desk), "You got out");
    practice_rewind(practice, PRACTICE_UNDO);
    CHECK_HAS(desk_screen(desk), "Get to safety");
    practice_rewind(practice, PRACTICE_WHOLE_LEVEL);
    CHECK_HAS(desk_screen(desk), "Reach the stairs");
    get_up(desk);
}
