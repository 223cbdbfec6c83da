/* A wager on the screen and in plain play: its terms come first, and only a fresh yes takes it. */
#include "desk.h"
#include "game/maps.h"
#include "game/rules/wager.h"
#include "game/rules/world.h"
#include "ui/plain.h"

#include <stdlib.h>

static Game *pawnshop(void) {
    Game *game = SCENE(HALL("#@........#"));
    scene_give(KIND_CORK_SOLES);
    scene_give(KIND_SLOW_GLASS);
    scene_put(KIND_LODESTONE, 2, 2);
    scene_put(KIND_PAWNBROKER, 2, 2);
    wagers_survey(game);
    game_refresh(game);
    return game;
}

/* With no game of its own, the desk only notes what is asked for. */
static Desk *desk_at(const Game *game, Size window) {
    Desk *desk = desk_drawn("@\n");
    desk->view = &game->view;
    desk->window = window;
    desk_screen(desk);
    return desk;
}

TEST(no_held_key_takes_a_wager) {
    const Game *game = pawnshop();
    for (uint32_t code = ' '; code <= '~'; code++) {
        Desk *desk = desk_at(game, (Size){80, 24});
        desk_type(desk, "e");
        for (int32_t i = 0; i < 4; i++) {
            desk_press(desk, code);
            CHECK_THAT(desk->request.command.type != COMMAND_WAGER, "%c took it", (int)code);
        }
        desk_free(desk);
    }
}

TEST(walking_into_a_wager_shows_its_terms_and_only_a_fresh_enter_takes_it) {
    static const Size windows[] = {{80, 24}, {40, 12}};
    const Game *game = pawnshop();
    for (int32_t i = 0; i < COUNT_OF(windows); i++) {
        Desk *desk = desk_at(game, windows[i]);
        desk_type(desk, "l");
        CHECK_HAS(desk_screen(desk), "Price: you lose 6 maximum HP");
        CHECK_HAS(desk_screen(desk), "lodestone");
        desk_type(desk, "j");
        CHECK_HAS(desk_screen(desk), "Price: your cork soles");
        desk_key(desk, (Key){.code = CODE_ENTER, .queued = true});
        CHECK_INT(desk->request.type, REQUEST_NOTHING);
        desk_press(desk, CODE_ENTER);
        CHECK_INT(view_terms(&game->view, desk->request.command)->loss.kind, KIND_CORK_SOLES);
        desk_free(desk);
    }
}

TEST(plain_play_gives_every_price_and_takes_only_numbered_terms) {
    const View *view = &pawnshop()->view;
    static LastReport reported;
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    plain_look(out, view, &reported);
    plain_look_at(out, view, (Point){2, 2});
    fclose(out);
    CHECK_HAS(text,
              "Price: you lose 6 maximum HP for the rest of the run. To pay it, type: accept 1.");
    CHECK_HAS(text, "Price: your slow glass. To pay it, type: accept 3.");
    CHECK_HAS(text, "Price: your cork soles or your slow glass");
    free(text);
    Order order;
    Failure failure;
    const char *const mistakes[] = {"accept", "accept 4", "accept 0", "accept x", "take lodestone"};
    for (int32_t i = 0; i < COUNT_OF(mistakes); i++)
        CHECK_THAT(!plain_parse(view, &reported.numbers, mistakes[i], &order, &failure), "%s",
                   mistakes[i]);
    CHECK(plain_parse(view, &reported.numbers, "accept 3", &order, &failure));
    CHECK_INT(view_terms(view, order.command)->loss.kind, KIND_SLOW_GLASS);
}

TEST(a_wager_whose_price_would_kill_asks_and_enter_does_not_answer) {
    Game *game = SCENE(HALL("#@........#"));
    scene_put(KIND_POULTICE, 2, 2);
    scene_put(KIND_LIVE_FONT, 2, 2);
    set_cover(game, (Point){1, 2}, KIND_WATER);
    wagers_survey(game);
    scene_set_health(10, 40);
    Desk *desk = desk_sit_at(game);
    for (int32_t i = 0; i < 2; i++) {
        desk_press(desk, CODE_ENTER);
        desk_press(desk, 'l');
        desk_press(desk, CODE_ENTER);
        CHECK_HAS(desk_screen(desk),
                  "That would kill you (live font, 12 damage). Press y to go ahead.");
        CHECK_INT(game->turn, 0);
    }
    desk_press(desk, 'y');
    CHECK_INT(game->phase, PHASE_DEAD);
    desk_leave(desk);
}
