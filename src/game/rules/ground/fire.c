#include "game/rules/ground/fire.h"

#include "game/rules/fight/blast.h"
#include "game/rules/fight/combat.h"
#include "game/rules/ground/knock.h"
#include "game/rules/ground/light.h"
#include "game/rules/senses.h"

void set_haze(Game *game, Point at, Kind haze) {
    Spot spot = spot_at(game, at);
    spot.haze = (KindId)haze;
    spot.haze_turns = (uint8_t)kind_info(haze)->lasts;
    spot.flags &= (uint16_t)~SPOT_KINDLED;
    if (game->players_doing && haze == KIND_FIRE)
        spot.flags |= SPOT_KINDLED;
    set_spot(game, at, spot);
}

static void make_steam(Game *game, Point at) {
    set_cover(game, at, KIND_NONE);
    set_haze(game, at, KIND_STEAM);
}

static bool is_bare(Spot spot) {
    return (spot.ground == GROUND_FLOOR || spot.ground == GROUND_CORRIDOR) && !spot_is_solid(spot);
}

void cover_with(Game *game, Kind cover, Point at) {
    const Spot spot = spot_at(game, at);
    const bool stays = spot_is_wet(spot) || spot_is_glassy(spot) || spot_knocked(spot);
    if (cover == KIND_WATER && spot_is_burning(spot))
        make_steam(game, at);
    else if (is_bare(spot) && !stays && !spot_is_burning(spot))
        set_cover(game, at, cover);
}

bool freeze(Game *game, Point at) {
    if (spot_is_burning(spot_at(game, at)))
        set_haze(game, at, KIND_NONE);
    const Spot spot = spot_at(game, at);
    if (!spot_is_liquid(spot) || !is_bare(spot))
        return false;
    set_cover(game, at, KIND_ICE);
    return true;
}

static bool is_wooden_door(Spot spot) {
    return (spot.ground == GROUND_DOOR_SHUT || spot.ground == GROUND_DOOR_OPEN) &&
           category_of(spot.fixture) != CATEGORY_LOCK;
}

static bool is_fuel(Spot spot) {
    return kind_has(spot.cover, TAG_FLAMMABLE) || kind_has(spot.fixture, TAG_FLAMMABLE) ||
           is_wooden_door(spot);
}

static void consume(Game *game, Point at) {
    knock(game, at);
    Spot spot = spot_at(game, at);
    const Kind fixture = spot.fixture;
    spot.cover = KIND_NONE;
    if (is_wooden_door(spot)) {
        spot.ground = GROUND_DOORWAY;
        spot.flags &= (uint16_t) ~(SPOT_BOLTED | SPOT_WEDGED);
        spot.fixture_turns = 0;
        witness(game, (Event){.type = EVENT_DOOR_BURNT, .at = at});
    } else if (category_of(fixture) == CATEGORY_FURNITURE) {
        spot.fixture = KIND_NONE;
    }
    set_spot(game, at, spot);
    if (fixture && !spot.fixture)
        set_off(game, fixture, at);
}

void ignite(Game *game, Point at) {
    const Spot spot = spot_at(game, at);
    if (spot_is_wet(spot)) {
        make_steam(game, at);
        return;
    }
    if (spot_is_glassy(spot)) {
        set_cover(game, at, KIND_WATER);
        return;
    }
    if (!spot_is_open(spot) && !is_fuel(spot))
        return;
    set_haze(game, at, KIND_FIRE);
    consume(game, at);
    if (spot_at(game, at).light == 0 && room_at(game, at) != NO_ROOM) {
        light_room(game, room_at(game, at));
        witness(game, (Event){.type = EVENT_ROOM_LIT, .at = at});
    }
}

static void burn(Game *game, Point at) {
    game->players_doing = spot_at(game, at).flags & SPOT_KINDLED;
    hurt_at(game, blow_of(spot_at(game, at).haze), at);
    EACH_DIRECTION(way) {
        const Point next = point_step(at, way);
        const Spot spot = spot_at(game, next);
        if (is_fuel(spot) || spot_is_wet(spot) || spot_is_glassy(spot))
            ignite(game, next);
    }
    game->players_doing = false;
}

static void run_down(Game *game, Point at) {
    Spot spot = spot_at(game, at);
    if (spot.haze_turns && --spot.haze_turns == 0) {
        spot.haze = KIND_NONE;
        spot.flags &= (uint16_t)~SPOT_KINDLED;
    }
    if (spot.fixture_turns && --spot.fixture_turns == 0) {
        spot.flags &= (uint16_t) ~(SPOT_BOLTED | SPOT_WEDGED);
        if (kind_info(spot.fixture)->becomes)
            spot.fixture = kind_info(spot.fixture)->becomes;
    }
    set_spot(game, at, spot);
}

void cells_tick(Game *game) {
    const Size size = game->size;
    const Spot *spots = game->spots.cells.items;
    if (!game->ticking)
        return;
    game->ticking = false;
    for (int32_t i = 0; i < size_area(size); i++)
        if ((game->flags.items[i] & CELL_BURNING) &&
            spots[i].haze_turns < kind_info(spots[i].haze)->lasts)
            burn(game, grid_point(size, i));
    for (int32_t i = 0; i < size_area(size); i++)
        if (spots[i].haze_turns | spots[i].fixture_turns)
            run_down(game, grid_point(size, i));
}
