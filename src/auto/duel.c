#include "auto/duel.h"

#include "auto/route.h"
#include "game/dry_run.h"

#include <stdlib.h>

enum { LONGEST_DUEL = 60 };

bool duel_attack(const View *view, const Sighting *monster, Command *command) {
    if (point_distance(view->at, monster->at) == 1) {
        *command =
            (Command){.type = COMMAND_MOVE, .direction = direction_towards(view->at, monster->at)};
        return true;
    }
    if (view_warden_would_heal(view, monster))
        return false;
    Flight flight;
    const Refusal refusal = view_aim(view, view->hero.weapon.kind, monster->at, &flight);
    if ((refusal != ACCEPTED && refusal != REFUSED_RELOADING) || flight.length == 0 ||
        !point_equal(flight.path[flight.length - 1], monster->at))
        return false;
    *command = (Command){.type = refusal ? COMMAND_WAIT : COMMAND_STRIKE, .target = monster->at};
    return true;
}

static bool choose(const View *view, const Sighting *monster, Route *route, Command *command) {
    if (duel_attack(view, monster, command))
        return true;
    if (!route_up_to(route, view, monster->at))
        return false;
    *command = route_first_move(route, view);
    /* One who is held can only wait to be free. */
    if (view_check_move(view, command->direction) != ACCEPTED)
        command->type = COMMAND_WAIT;
    return true;
}

static const Sighting *find(const View *view, int32_t id) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (view->sightings[i].id == id)
            return &view->sightings[i];
    return NULL;
}

static void read_turn(Duel *duel, const DryRun *run, int32_t id) {
    const Events *events = dry_run_events(run);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type == EVENT_HIT && event->whom == KIND_PLAYER)
            duel->harm += event->amount;
        if (event->type == EVENT_KILLED && event->actor == id)
            duel->end = DUEL_WON;
    }
    if (dry_run_view(run)->phase == PHASE_DEAD)
        duel->end = DUEL_LOST;
}

Duel duel_foretell(const View *view, const Sighting *monster, Opening opening) {
    Duel duel = {.health_left = monster->health};
    if (!view_has_dry_runs(view))
        return duel;
    const int32_t id = monster->id;
    DryRun *run = dry_run_new();
    dry_run_start(run, view);
    const View *ahead = dry_run_view(run);
    Route route = {0};
    for (int32_t i = 0; monster && duel.end == DUEL_OPEN && i < LONGEST_DUEL; i++) {
        Command command = opening.commands[i < opening.count ? i : 0];
        if ((i >= opening.count && !choose(ahead, monster, &route, &command)) ||
            dry_run_apply(run, command) != ACCEPTED)
            break;
        read_turn(&duel, run, id);
        monster = find(ahead, id);
        duel.turns = ahead->turn - view->turn;
        duel.health_left = monster && duel.end != DUEL_WON ? monster->health : 0;
    }
    route_free(&route);
    free(run);
    return duel;
}
