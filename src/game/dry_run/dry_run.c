#include "game/dry_run/state.h"

#include "game/commands/commands.h"
#include "game/level/setup.h"
#include "game/rules/graph/distances.h"
#include "game/rules/senses.h"
#include "game/rules/world.h"
#include "game/turn.h"

#include <string.h>

DryRun *dry_run_new(void) {
    return memory_new(1, sizeof(DryRun));
}

static void copy_progress(Game *game, const View *view) {
    game->seed = view->seed;
    game->phase = view->phase;
    game->cause = view->cause;
    game->level = view->level;
    memcpy(game->path, view->path, sizeof game->path);
    game->turn = view->turn;
    game->hero = view->hero;
    memcpy(game->choices, view->choices, sizeof game->choices);
    memcpy(game->actors, view->actors, sizeof game->actors);
    game->size = view->size;
    game->known_stairs = view->stairs;
    game->last_doorway = view->last_doorway;
    game->seep_turns = view->seep_turns;
    game->seep_pace = view->seep_pace;
    game->seep_risen = view->seep_risen;
    game->escaping = view->falls.begun;
    game->kits_lie_out = view->kits_lie_out;
    game->follower_came = view->follower_came;
    game->reopened = view->reopened;
}

/* A cell that was never seen, but that the player can tell is open. */
static void infer_open(Game *game, Point at) {
    if (!size_contains(game->size, at) || spot_at(game, at).ground != GROUND_UNKNOWN)
        return;
    if (room_at(game, at) != NO_ROOM)
        spot_in_place(game, at)->ground = GROUND_FLOOR;
    else if (game->layout.tiles.items[grid_index(game->size, at)] == RD_TILE_DOOR)
        spot_in_place(game, at)->ground = GROUND_DOORWAY;
    else if (corridor_at(game, at) != NO_CORRIDOR)
        spot_in_place(game, at)->ground = GROUND_CORRIDOR;
}

/* A monster shows where it stands, where it will step, what it has marked, and the line along which
 * it is seen across the dark. */
static void infer_from_monster(Game *game, const Sighting *seen) {
    const Actor *monster = &game->actors[seen->id];
    infer_open(game, monster->at);
    infer_open(game, monster->next);
    for (int32_t i = 0; i < monster->mark_count; i++)
        infer_open(game, monster->marks[i]);
    for (int32_t i = 1; !seen->sensed && i < point_distance(player_at(game), monster->at); i++)
        infer_open(game, point_along(player_at(game), monster->at, i));
}

/* Only a door that is known shows its corridor's count. */
static void hide_unseen_counts(Game *game, const Falls *falls) {
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++)
        if (!fall_at(falls, corridor_end(game, corridor, 0)) &&
            !fall_at(falls, corridor_end(game, corridor, 1)))
            game->layout.corridor_states.items[corridor].turns_to_fall = 0;
}

static void list_wagers(Game *game, const View *view) {
    for (int32_t i = 0; i < view->terms_count; i++)
        if (i == 0 || !point_equal(view->terms[i].at, view->terms[i - 1].at))
            game->wagers[game->wager_cell_count++] = view->terms[i].at;
}

static void list_bores(Game *game, const View *view) {
    game->bores.room = view->dig_site_count > 0 ? room_near(game, view->at) : NO_ROOM;
    game->bores.count = view->dig_site_count;
    for (int32_t i = 0; i < view->dig_site_count; i++)
        game->bores.items[i] = view->dig_sites[i].tunnel;
}

static void copy_level(Game *game, const View *view) {
    game->layout = *view->layout;
    game->spots = game->memory = *view->spots;
    setup_relink(game);
    for (int32_t cell = 0; cell < size_area(game->size); cell++)
        grid_clear_flags(&game->spots, cell, SPOT_VISIBLE | SPOT_MARKED);
    for (int32_t i = 0; i < view->sighting_count; i++)
        infer_from_monster(game, &view->sightings[i]);
    for (int32_t i = 0; i < view->ally_count; i++)
        infer_from_monster(game, &view->allies[i]);
    hide_unseen_counts(game, &view->falls);
    setup_flags(game);

    distances_survey(game);
    list_wagers(game, view);
    list_bores(game, view);
    look_around(game);
}

void dry_run_start(DryRun *run, const View *view) {
    Game *game = &run->game;
    memset(game, 0, sizeof *game);
    game->is_dry_run = true;
    game->view = *view;
    copy_progress(game, view);
    copy_level(game, view);
    run->events.count = 0;
    run->left = false;
}

void dry_run_copy(DryRun *copy, const DryRun *run) {
    game_copy(&copy->game, &run->game);
    copy->events.count = 0;
    copy->left = run->left;
}

Refusal dry_run_apply(DryRun *run, Command command) {
    run->events.count = 0;
    const Refusal refusal = run->left ? REFUSED_NOT_NOW : command_check(&run->game, command);
    if (refusal != ACCEPTED)
        return refusal;
    if (command.type == COMMAND_DESCEND)
        run->left = true;
    else
        turn_play(&run->game, command, true, &run->events);
    return ACCEPTED;
}

bool dry_run_has_left(const DryRun *run) {
    return run->left;
}

bool dry_run_is_hunted(const DryRun *run) {
    return game_is_hunted(&run->game);
}

const View *dry_run_view(const DryRun *run) {
    return &run->game.view;
}

const Events *dry_run_events(const DryRun *run) {
    return &run->events;
}

const Actor *dry_run_actors(const DryRun *run) {
    return run->game.actors;
}
