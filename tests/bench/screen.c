#include "bench/bench.h"

#include "game/game.h"
#include "game/things.h"
#include "ui/screen.h"

typedef struct {
    const View *view;
    Journal journal;
    Canvas canvas;
} Sitting;

static void draw(void *context, int32_t round) {
    (void)round;
    Sitting *sitting = context;
    screen_draw(sitting->view, &sitting->journal, (Size){80, 24}, &sitting->canvas);
}

static void time_frame(const char *what, Size size) {
    const LevelRequest request = {.options.size = size};
    Events events;
    Failure failure;
    Game *game = game_wander(&(Seed){.value = 1}, 1, &request, &events, &failure);
    CHECK(game != NULL);
    CHECK_INT(game_apply(game, (Command){.type = COMMAND_REVEAL}, &events), ACCEPTED);
    Sitting sitting = {.view = game_view(game)};
    bench_report((Row){.what = what, .ours = bench_time((Work){draw, &sitting})});
    canvas_free(&sitting.canvas);
    game_free(game);
}

TEST(a_frame_costs_the_same_on_any_level) {
    time_frame("Draw an 80x24 frame of a revealed 80x20 level", (Size){80, 20});
    time_frame("Draw an 80x24 frame of a revealed 4096x4096 level", (Size){4096, 4096});
}
