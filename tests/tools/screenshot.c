/* screenshot SEED DEPTH: lets the careful bot play, and writes the fullest screen that it sees at
 * that depth as an SVG picture. */
#include "bot/policy.h"
#include "export/picture.h"
#include "game/game.h"
#include "ui/ui.h"

#include <locale.h>
#include <stdlib.h>

enum { MONSTER_WORTH = 150, MARK_WORTH = 30, MOST_MONSTERS_WANTED = 3 };

/* Much of the map known, much of it in sight, and a fight going on. */
static int32_t interest(const View *view) {
    int32_t worth = MONSTER_WORTH * min32(view->sighting_count, MOST_MONSTERS_WANTED);
    for (int32_t i = 0; i < size_area(view->size); i++) {
        const Spot spot = view->spots[i];
        worth += (spot.ground > GROUND_ROCK) + 2 * (spot.flags & SPOT_VISIBLE) +
                 (spot.flags & SPOT_MARKED ? MARK_WORTH : 0);
    }
    return view->phase == PHASE_PLAYING ? worth : 0;
}

/* Leaves the canvas empty if the run ends above that depth. */
static void play_to_best(const Seed *seed, int32_t depth, Canvas *canvas) {
    const Settings settings = settings_default();
    Journal journal = {0};
    Events events;
    Game *game = game_new(seed, &events);
    const View *view = game_view(game);
    Bot *bot = bot_new(POLICY_CAREFUL);
    Ui *ui = ui_new(&settings, &journal);
    ui_tell(ui, view, ACCEPTED, &events);
    for (int32_t best = 0; view->depth <= depth && !phase_is_over(view->phase);) {
        ui_tell(ui, view, game_apply(game, bot_choose(bot, view), &events), &events);
        while (ui_delay(ui) != UI_IDLE)
            ui_tick(ui, view);
        if (view->depth == depth && interest(view) > best) {
            best = interest(view);
            ui_draw(ui, view, (Size){80, 24}, canvas);
        }
    }
    ui_free(ui);
    bot_free(bot);
    game_free(game);
}

int main(int argc, char **argv) {
    Seed seed;
    Canvas canvas = {0};
    setlocale(LC_CTYPE, "C.UTF-8");
    if (argc == 3 && seed_parse(argv[1], &seed, &(Failure){0}))
        play_to_best(&seed, (int32_t)strtol(argv[2], NULL, 10), &canvas);
    if (!canvas.cells) {
        fputs("usage: screenshot SEED DEPTH, with a depth that the bot reaches\n", stderr);
        return EXIT_FAILURE;
    }
    picture_write_svg(stdout, &canvas, "raydelve in an 80x24 terminal");
    canvas_free(&canvas);
    return fclose(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
