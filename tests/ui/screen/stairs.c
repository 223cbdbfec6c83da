/* Which of two stairs the stairs key goes to, and what is said of them. */
#include "desk.h"

#include "game/state.h"
#include "game/things.h"
#include "test.h"

#include <string.h>

static Desk *desk_alone(uint64_t seed) {
    Desk *desk = desk_play(seed);
    for (int32_t i = PLAYER + 1; i < MAX_ACTORS; i++)
        desk->game->actors[i] = (Actor){0};
    game_restore(desk->game);
    return desk;
}

/* Returns false if a lock or a hazard is in the way. */
static bool press_until_on_stairs(Desk *desk) {
    for (int32_t i = 0; i < 20 && !view_is_on_stairs(desk->view); i++)
        desk_press(desk, desk->view->phase == PHASE_CHOOSING ? CODE_ENTER : '>');
    return view_is_on_stairs(desk->view);
}

static int32_t lines_with(const Desk *desk, const char *part) {
    int32_t count = 0;
    for (int32_t i = 0; i < journal_count(&desk->journal); i++)
        count += strstr(journal_line(&desk->journal, i)->text, part) != NULL;
    return count;
}

TEST(the_stairs_key_goes_to_the_stair_that_was_chosen_and_each_label_is_said_once) {
    int32_t arrivals = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Desk *desk = desk_alone(seed);
        const bool second = seed % 2;
        if (point_equal(desk->view->stairs, NOWHERE)) {
            desk_type(desk, second ? ">j" : ">");
            /* The walk is stopped at once, so that the key has the whole way to go. */
            const Request step = ui_press(desk->ui, desk->view, (Key){.code = CODE_ENTER});
            CHECK_INT(game_apply(desk->game, step.command, &(Events){0}), ACCEPTED);
            ui_press(desk->ui, desk->view, (Key){.code = CODE_ESCAPE});
            if (step.type == REQUEST_COMMAND && press_until_on_stairs(desk)) {
                arrivals++;
                CHECK(point_equal(desk->view->at, second ? desk->game->layout.second_exit
                                                         : desk->game->layout.exit));
                CHECK(lines_with(desk, "to 2a, ") == 1 && lines_with(desk, "to 2b, ") == 1);
                CHECK_HAS(desk_screen(desk),
                          second ? "> take the stair to 2b" : "> take the stair to 2a");
            }
        }
        desk_free(desk);
    }
    CHECK(arrivals >= 10);
}

TEST(with_none_chosen_the_stairs_key_goes_to_the_nearer) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        Desk *desk = desk_alone(seed);
        Game *game = desk->game;
        const Point stairs[] = {game->layout.exit, game->layout.second_exit};
        for (int32_t i = 0; i < 2 * SIDES; i++) {
            game->actors[PLAYER].at = stairs[i % SIDES];
            game_restore(game);
            CHECK(point_equal(view_nearest_stair(desk->view), stairs[i % SIDES]));
        }
        desk_free(desk);
    }
}
