#include "game/rules/world.h"

#include "game/rules/graph/distances.h"

void set_spot(Game *game, Point at, Spot spot) {
    grid_set(&game->spots, grid_index(game->size, at), spot);
    uint8_t *flags = flags_at(game, at);
    const uint32_t before = *flags;
    *flags = (uint8_t)((before & (CELL_OCCUPIED | CELL_IN_SIGHT)) | cell_flags_of(&spot));
    game->ticking |= spot_is_ticking(&spot);
    game->sight_stale |= ((before ^ *flags) & CELL_OPAQUE) != 0;
    if ((before ^ *flags) & (CELL_SOLID | CELL_LOCKED))
        game->bores.room = NO_ROOM;
}

void set_ground(Game *game, Point at, Ground ground) {
    Spot spot = spot_at(game, at);
    spot.ground = (uint8_t)ground;
    set_spot(game, at, spot);
}

void set_cover(Game *game, Point at, Kind cover) {
    Spot spot = spot_at(game, at);
    spot.cover = (KindId)cover;
    set_spot(game, at, spot);
}

void set_fixture(Game *game, Point at, Kind fixture) {
    Spot spot = spot_at(game, at);
    spot.fixture = (KindId)fixture;
    set_spot(game, at, spot);
}

void set_item(Game *game, Point at, Item item) {
    Spot spot = spot_at(game, at);
    spot.item = item;
    set_spot(game, at, spot);
}

void clear_fixture(Game *game, Point at) {
    Spot spot = spot_at(game, at);
    spot.fixture = spot.label = spot.times_forced = spot.wager_count = 0;
    spot.flags &= (uint16_t)~SPOT_WAGER_SEEN;
    set_spot(game, at, spot);
}

bool rooms_are_joined(const Game *game, int32_t room, int32_t other) {
    EACH_EXIT(way, &game->layout.graph, room)
        if (way->leads_to == other)
            return true;
    return false;
}

Point floor_inside(const Game *game, Point door, int32_t room) {
    Direction way = NORTH;
    while (way < WEST && room_at(game, point_step(door, way)) != room)
        way++;
    return point_step(door, way);
}

Actor *actor_at(Game *game, Point at) {
    if (*flags_at(game, at) & CELL_OCCUPIED)
        for (Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
            if (actor->kind && point_equal(actor->at, at))
                return actor;
    return NULL;
}

static Actor *monster_fill(Game *game, Actor *place, Kind kind, Point at, Mood mood) {
    const int32_t health = kind_info(kind)->health;
    *place = (Actor){.kind = kind,
                     .at = at,
                     .goal = at,
                     .next = NOWHERE,
                     .health = health,
                     .max_health = health,
                     .mood = mood,
                     .patrol = NO_CORRIDOR};
    if (kind_has(kind, TAG_WARDEN))
        status_set(&place->statuses, KIND_WARDING, 1);
    if (kind == KIND_PLUMBWRIGHT && mood == MOOD_ASLEEP)
        status_set(&place->statuses, KIND_ENGROSSED, 1);
    *flags_at(game, at) |= CELL_OCCUPIED;
    return place;
}

Actor *monster_add(Game *game, Kind kind, Point at, Mood mood) {
    for (int32_t id = PLAYER + 1; id < MAX_ACTORS; id++)
        if (!game->actors[id].kind)
            return monster_fill(game, &game->actors[id], kind, at, mood);
    return NULL;
}

Actor *monster_add_last(Game *game, Kind kind, Point at, Mood mood) {
    for (int32_t id = MAX_ACTORS - 1; id > PLAYER; id--)
        if (!game->actors[id].kind)
            return monster_fill(game, &game->actors[id], kind, at, mood);
    return NULL;
}

void spread_from(Game *game, Point from) {
    field_spread(&game->field, world_mask(game, CELL_SOLID | CELL_LOCKED), from, NOWHERE);
}

Point first_reached(const Game *game, CellTest *test) {
    for (int32_t i = 0; i < game->field.reached_count; i++) {
        const Point at = grid_point(game->size, game->field.reached[i]);
        if (test(game, at))
            return at;
    }
    return NOWHERE;
}

Point nearest_cell(Game *game, Point from, CellTest *test) {
    spread_from(game, from);
    return first_reached(game, test);
}

/* Doors are kept clear, so that they can be shut and their lintels read. */
static bool can_hold_item(const Game *game, Point at) {
    const Spot spot = spot_at(game, at);
    return (spot.ground == GROUND_FLOOR || spot.ground == GROUND_CORRIDOR) && !spot.item.kind &&
           (!spot.fixture || category_of(spot.fixture) == CATEGORY_TERRAIN);
}

/* The signs lead only to rooms. */
static bool can_hold_prize(const Game *game, Point at) {
    return can_hold_item(game, at) && room_at(game, at) != NO_ROOM;
}

void item_drop(Game *game, Item item, Point near, bool by_player) {
    const bool is_prize = kind_has(item.kind, TAG_UNIQUE);
    Point at = is_prize ? nearest_cell(game, near, can_hold_prize) : NOWHERE;
    if (point_equal(at, NOWHERE))
        at = nearest_cell(game, near, can_hold_item);
    if (point_equal(at, NOWHERE))
        return;
    Spot spot = spot_at(game, at);
    spot.item = item;
    spot.flags |= by_player ? SPOT_DROPPED : 0;
    set_spot(game, at, spot);
    if (is_prize)
        destination_move(game, item.kind, at);
}

bool door_bolt(Game *game, Point door, int32_t turns) {
    Spot spot = spot_at(game, door);
    if ((spot.ground != GROUND_DOOR_OPEN && spot.ground != GROUND_DOOR_SHUT) ||
        (*flags_at(game, door) & (CELL_OCCUPIED | CELL_LOCKED | CELL_FASTENED)))
        return false;
    spot.ground = GROUND_DOOR_SHUT;
    spot.flags |= SPOT_BOLTED;
    spot.fixture_turns = (uint8_t)turns;
    set_spot(game, door, spot);
    return true;
}

void door_unhinge(Game *game, Point at) {
    const Spot spot = spot_at(game, at);
    if (spot.ground == GROUND_DOOR_SHUT && (!spot.fixture || spot_has_keystone(spot)))
        set_ground(game, at, GROUND_DOORWAY);
}
