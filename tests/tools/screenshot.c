/* screenshot DEPTH: lets the careful bot play the first few seeds, and writes the fullest screen
 * that it sees at that depth as an SVG picture. */
#include "bot/policy.h"
#include "export/picture.h"
#include "game/game.h"
#include "ui/ui.h"

#include <locale.h>
#include <stdlib.h>

enum { SEEDS_TRIED = 100 };
enum { MONSTER_WORTH = 100, MARKS_WORTH = 60, MOST_MONSTERS_WANTED = 2 };

/* Much of the map known, much of it in sight, and a fight going on. */
static int32_t interest(const View *view) {
    int32_t hunters = 0;
    for (int32_t i = 0; i < view->sighting_count; i++)
        hunters += view->sightings[i].mood == MOOD_HUNTING && !view->sightings[i].sensed;
    int32_t worth = MONSTER_WORTH * min32(hunters, MOST_MONSTERS_WANTED);
    bool marked = false;
    for (int32_t i = 0; i < size_area(view->size); i++) {
        const Spot spot = view->spots[i];
        worth += (spot.ground > GROUND_ROCK) + 2 * (spot.flags & SPOT_VISIBLE);
        marked |= (spot.flags & SPOT_MARKED) != 0;
    }
    return view->phase == PHASE_PLAYING ? worth + (marked ? MARKS_WORTH : 0) : 0;
}

/* Draws any screen that beats `best`, and returns the new best. */
static int32_t play_to_best(const Seed *seed, int32_t depth, int32_t best, Canvas *canvas) {
    const Settings settings = settings_default();
    Journal journal = {0};
    Events events;
    Game *game = game_new(seed, &events);
    const View *view = game_view(game);
    Bot *bot = bot_new(POLICY_CAREFUL);
    Ui *ui = ui_new(&settings, &journal);
    ui_tell(ui, view, ACCEPTED, &events);
    while (view->level.depth <= depth && !phase_is_over(view->phase)) {
        ui_tell(ui, view, game_apply(game, bot_choose(bot, view), &events), &events);
        while (ui_delay(ui) != UI_IDLE)
            ui_tick(ui, view);
        if (view->level.depth == depth && interest(view) > best) {
            best = interest(view);
            ui_draw(ui, view, (Size){80, 24}, canvas);
        }
    }
    ui_free(ui);
    bot_free(bot);
    game_free(game);
    return best;
}

int main(int argc, char **argv) {
    Canvas canvas = {0};
    setlocale(LC_CTYPE, "C.UTF-8");
    const int32_t depth = argc == 2 ? (int32_t)strtol(argv[1], NULL, 10) : 0;
    for (int32_t seed = 1, best = 0; seed <= SEEDS_TRIED; seed++)
        best = play_to_best(&(Seed){.value = (uint64_t)seed}, depth, best, &canvas);
    if (!canvas.cells) {
        fputs("usage: screenshot DEPTH, with a depth that the bot reaches\n", stderr);
        return EXIT_FAILURE;
    }
    picture_write_svg(stdout, &canvas, "raydelve in an 80x24 terminal");
    canvas_free(&canvas);
    return fclose(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
