#include "game/preview.h"

#include "game/dry_run/state.h"

#include <stdlib.h>

static const Command WAIT = {.type = COMMAND_WAIT};

/* What the player's fires do after one command, if the player then stays. */
typedef struct {
    DryRun *run;
    uint8_t *burns_in; /* for each cell, the first turn after which it is on fire; or 0 */
    int32_t hurts_in;
    Kind cause;
} Blaze;

static void play_turn(Blaze *blaze, Command command, int32_t turn) {
    const Game *game = &blaze->run->game;
    if (dry_run_apply(blaze->run, command) != ACCEPTED)
        return;
    for (int32_t cell = 0; cell < size_area(game->size); cell++) {
        const Spot spot = grid_get(&game->spots, cell);
        if (!blaze->burns_in[cell] && spot_is_burning(spot) && (spot.flags & SPOT_KINDLED))
            blaze->burns_in[cell] = (uint8_t)turn;
    }
    const Events *events = &blaze->run->events;
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (!blaze->hurts_in && event->type == EVENT_HIT && event->whom == KIND_PLAYER &&
            event->players_doing) {
            blaze->hurts_in = turn;
            blaze->cause = event->who;
        }
}

static Blaze blaze_begin(const View *view, Command command) {
    Blaze blaze = {.run = dry_run_new(), .burns_in = memory_new(size_area(view->size), 1)};
    dry_run_start(blaze.run, view);
    play_turn(&blaze, command, 1);
    return blaze;
}

static void blaze_free(Blaze *blaze) {
    free(blaze->run);
    free(blaze->burns_in);
}

static bool lights_a_fire(const View *view, const Blaze *blaze, const Blaze *otherwise) {
    for (int32_t cell = 0; cell < size_area(view->size); cell++)
        if (blaze->burns_in[cell] && !otherwise->burns_in[cell])
            return true;
    return false;
}

static void follow_fire(FireSpread *spread, const View *view, Blaze *blaze, Blaze *otherwise) {
    for (int32_t turn = 2; turn <= SPREAD_TURNS; turn++) {
        play_turn(blaze, WAIT, turn);
        play_turn(otherwise, WAIT, turn);
    }
    for (int32_t cell = 0; cell < size_area(view->size) && spread->count < MAX_SPREAD; cell++)
        if (blaze->burns_in[cell] > 1 && !otherwise->burns_in[cell])
            spread->cells[spread->count++] = grid_point(view->size, cell);
    if (blaze->hurts_in > 1 && (!otherwise->hurts_in || otherwise->hurts_in > blaze->hurts_in)) {
        spread->hurts_in = blaze->hurts_in;
        spread->cause = blaze->cause;
    }
}

FireSpread fire_spread_of(const View *view, Command command) {
    FireSpread spread = {0};
    if (!view_has_dry_runs(view))
        return spread;
    Blaze blaze = blaze_begin(view, command), otherwise = blaze_begin(view, WAIT);
    if (lights_a_fire(view, &blaze, &otherwise))
        follow_fire(&spread, view, &blaze, &otherwise);
    blaze_free(&blaze);
    blaze_free(&otherwise);
    return spread;
}
