#include "fire.h"

#include "combat.h"
#include "effects.h"
#include "light.h"
#include "senses.h"

enum { FIRE_TURNS = 3, STEAM_TURNS = 6 };

void set_haze(Game *game, Point at, Kind haze, int32_t turns) {
    spot_at(game, at)->haze = (uint8_t)haze;
    timers_at(game, at)->haze = (uint8_t)turns;
    spot_changed(game, at);
}

void make_steam(Game *game, Point at) {
    spot_at(game, at)->cover = KIND_NONE;
    set_haze(game, at, KIND_STEAM, STEAM_TURNS);
}

static bool is_wooden_door(const Spot *spot) {
    return (spot->ground == GROUND_DOOR_SHUT || spot->ground == GROUND_DOOR_OPEN) &&
           category_of(spot->fixture) != CATEGORY_LOCK;
}

static bool is_fuel(const Spot *spot) {
    return spot->cover == KIND_GREASE || is_wooden_door(spot) || spot->fixture == KIND_SHELF ||
           spot->fixture == KIND_TALLOW_VAT;
}

static void consume(Game *game, Point at) {
    Spot *spot = spot_at(game, at);
    const Kind fixture = spot->fixture;
    spot->cover = KIND_NONE;
    if (is_wooden_door(spot)) {
        spot->ground = GROUND_DOORWAY;
        spot->flags &= (uint8_t) ~(SPOT_BOLTED | SPOT_WEDGED);
        timers_at(game, at)->fixture = 0;
        witness(game, (Event){.type = EVENT_DOOR_BURNT, .at = at});
    } else if (category_of(fixture) == CATEGORY_FURNITURE) {
        spot->fixture = KIND_NONE;
        set_off(game, fixture, at);
    }
}

void ignite(Game *game, Point at) {
    const Spot *spot = spot_at(game, at);
    if (spot->cover == KIND_WATER) {
        make_steam(game, at);
        return;
    }
    if (!spot_is_open(*spot) && !is_fuel(spot))
        return;
    set_haze(game, at, KIND_FIRE, FIRE_TURNS);
    consume(game, at);
    spot_changed(game, at);
    if (spot->light == 0 && room_at(game, at) != NO_ROOM) {
        light_room(game, room_at(game, at));
        witness(game, (Event){.type = EVENT_ROOM_LIT, .at = at});
    }
}

static void burn(Game *game, Point at) {
    effect_strike(game, blow_of(KIND_FIRE), at);
    for (Direction way = NORTH; way < (Direction)DIRECTIONS; way++) {
        const Point next = point_step(at, way);
        const Spot *spot = spot_at(game, next);
        if (is_fuel(spot) || spot->cover == KIND_WATER)
            ignite(game, next);
    }
}

static void run_down(Game *game, Point at) {
    Spot *spot = spot_at(game, at);
    Timers *timers = timers_at(game, at);
    if (timers->haze && --timers->haze == 0)
        spot->haze = KIND_NONE;
    if (ground_is_door(spot->ground) && timers->fixture && --timers->fixture == 0)
        spot->flags &= (uint8_t) ~(SPOT_BOLTED | SPOT_WEDGED);
    spot_changed(game, at);
}

void cells_tick(Game *game) {
    const Size size = game->view.size;
    if (!game->ticking)
        return;
    game->ticking = false;
    for (int32_t i = 0; i < size_area(size); i++)
        if ((game->flags[i] & CELL_BURNING) && game->timers[i].haze < FIRE_TURNS)
            burn(game, grid_point(size, i));
    for (int32_t i = 0; i < size_area(size); i++)
        if (game->timers[i].haze | game->timers[i].fixture)
            run_down(game, grid_point(size, i));
}
