#include "game/level/setup.h"

#include "game/content/themes.h"
#include "game/level/clock.h"
#include "game/perception/signposts.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/graph/lintels.h"
#include "game/rules/ground/knock.h"
#include "game/rules/ground/light.h"
#include "game/rules/ground/sluice.h"
#include "game/rules/wager.h"

#include <stdlib.h>
#include <string.h>

void setup_free(Game *game) {
    layout_fill(&game->layout, &(RdLevel){0});
    ARRAY_RESET(game->spots.cells, 0);
    ARRAY_RESET(game->memory.cells, 0);
    ARRAY_RESET(game->flags, 0);
    ARRAY_RESET(game->field_cells, 0);
}

static void link_field(Game *game) {
    game->field.steps = game->field_cells.items;
    game->field.reached = game->field_cells.items + size_area(game->size);
}

void setup_relink(Game *game) {
    layout_relink(&game->layout);
    ARRAY_RELINK(game->spots.cells);
    ARRAY_RELINK(game->memory.cells);
    ARRAY_RELINK(game->flags);
    ARRAY_RELINK(game->field_cells);
    link_field(game);
    game->view.spots = &game->memory;
    game->view.layout = &game->layout;
}

void setup_flags(Game *game) {
    const int32_t area = size_area(game->size);
    ARRAY_RESET(game->flags, area);
    for (int32_t cell = 0; cell < area; cell++) {
        const Spot *spot = &game->spots.cells.items[cell];
        game->flags.items[cell] = cell_flags_of(spot);
        game->ticking |= spot_is_ticking(spot);
    }
    for (const Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
        if (actor->kind)
            *flags_at(game, actor->at) |= CELL_OCCUPIED;
    ARRAY_RESET(game->field_cells, 2 * area);
    game->field = (Field){.size = game->size};
    link_field(game);
    game->bores.room = NO_ROOM;
    game->sight_box = rect_around(player_at(game), 0);
    game->sight_stale = true;
}

/* What follows from where the corridors, gates and wagers stand. */
static void survey(Game *game) {
    game->view.visible_box = game->sight_box;
    lintels_survey(game);
    signs_label_stairs(game);
    wagers_survey(game);
}

void setup_derive(Game *game) {
    setup_flags(game);
    survey(game);
}

static void lay_ground(Game *game, const RdLevel *level) {
    static const uint8_t grounds[RD_TILE_COUNT] = {
        [RD_TILE_ROCK] = GROUND_ROCK,         [RD_TILE_WALL] = GROUND_WALL,
        [RD_TILE_FLOOR] = GROUND_FLOOR,       [RD_TILE_DOOR] = GROUND_DOOR_SHUT,
        [RD_TILE_CORRIDOR] = GROUND_CORRIDOR,
    };
    game->size = level->size;
    layout_fill(&game->layout, level);
    grid_reset(&game->memory, level->size);
    grid_reset(&game->spots, level->size);
    for (int32_t cell = 0; cell < size_area(level->size); cell++)
        game->spots.cells.items[cell].ground = grounds[level->tiles[cell]];
    spot_in_place(game, level->exit)->ground = GROUND_STAIRS;
}

static void name_rooms(Game *game, const RdLevel *level) {
    Place *places = memory_new(level->room_count, sizeof *places);
    level_places(places, level, game->seed.value, game->level);
    for (int32_t room = 0; room < level->room_count; room++)
        game->layout.room_states.items[room].called =
            (RoomName){places[room].name, places[room].about};
    game->layout.room_states.items[room_at(game, level->start)].entered = true;
    free(places);
}

/* A cave has open mouths, unless a lock or a gate has been built into one. */
static void open_cave_mouths(Game *game) {
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++)
        for (int32_t end = 0; end < 2; end++) {
            const int32_t room = game->layout.corridors.items[corridor].rooms[end];
            if (game->layout.rooms.items[room].shape == RD_SHAPE_CAVE)
                door_unhinge(game, corridor_door(game, corridor, room));
        }
}

static Item item_of(Thing thing) {
    return (Item){(KindId)thing.kind, (KindId)thing.trait, (uint16_t)(1 + thing.extra)};
}

/* The prizes come first, so that they head the list. */
static void list_destinations(Game *game, const Things *things) {
    memset(game->treasures, 0, sizeof game->treasures);
    game->treasure_count = 0;

    for (int32_t i = 0; i < 2 * things->count; i++) {
        const Thing thing = things->items[i % things->count];
        const bool listed = i < things->count
                                ? thing.prize
                                : (category_of(thing.kind) == CATEGORY_KEY && !thing.inside) ||
                                      (thing.inside && family_of(thing.kind) == FAMILY_ITEMS &&
                                       kind_has(thing.kind, TAG_UNIQUE));
        if (listed && game->treasure_count < MAX_TREASURES)
            game->treasures[game->treasure_count++] =
                (Treasure){item_of(thing), thing.at, thing.prize, FATE_WAITING};
        if (category_of(thing.kind) == CATEGORY_STAIR) {
            game->layout.second_exit = thing.at;
            grid_set(&game->spots, grid_index(game->size, thing.at),
                     (Spot){.ground = GROUND_STAIRS});
        }
    }
}

static int32_t awake_share(LevelId level) {
    return level.condition == KIND_ON_WATCH        ? 100
           : level.condition == KIND_DEAD_OF_NIGHT ? 0
                                                   : theme_rules(level.theme)->awake_share;
}

static void place_monster(Game *game, Rng *rng, Thing thing) {
    const Kind kind = thing.kind;
    const bool prowls = (kind_has(kind, TAG_SLEEPLESS) || kind_has(thing.trait, TAG_SLEEPLESS)) &&
                        game->level.condition != KIND_DEAD_OF_NIGHT;
    const bool roams = rng_percent(rng, awake_share(game->level)) || prowls;
    const bool awake = kind_has(kind, TAG_PATROLS) || (roams && !kind_has(kind, TAG_WARDEN));
    Actor *monster = monster_add(game, kind, thing.at, awake ? MOOD_WANDERING : MOOD_ASLEEP);
    if (monster)
        monster->elite = thing.trait;
}

static void place(Game *game, Rng *rng, Thing thing) {
    Spot spot = spot_at(game, thing.at);
    const Category category = category_of(thing.kind);
    const Item item = item_of(thing);
    Actor *carrier = thing.inside ? actor_at(game, thing.at) : NULL;
    if (category == CATEGORY_TOOL)
        return; /* the Plumbwright's tools follow from the seed */
    if (category == CATEGORY_MONSTER) {
        place_monster(game, rng, thing);
    } else if (carrier) {
        carrier->carries = item;
    } else if (family_of(thing.kind) == FAMILY_ITEMS) {
        spot.item = item;
        spot.label = (uint8_t)(thing.inside ? category : CATEGORY_NONE);
        set_spot(game, thing.at, spot);
    } else if (category == CATEGORY_KEYSTONE) {
        corridor_set_keystone(game, corridor_at(game, thing.at));
    } else if (category == CATEGORY_STAIR) {
        return;
    } else if (category == CATEGORY_TERRAIN) {
        set_cover(game, thing.at, thing.kind);
    } else {
        spot.fixture = (KindId)thing.kind;
        spot.flags |= category == CATEGORY_TRAP ? SPOT_HIDDEN : 0;
        set_spot(game, thing.at, spot);
    }
}

static bool is_open_floor(const Game *game, Point at) {
    return room_at(game, at) != NO_ROOM && !spot_is_solid(spot_at(game, at));
}

/* Monsters head for the centres of rooms, so each is moved off any furniture. */
static void clear_centres(Game *game) {
    for (int32_t room = 0; room < game->layout.rooms.count; room++) {
        Point *centre = &game->layout.rooms.items[room].centre;
        const Rect box = game->layout.rooms.items[room].box;
        const Point middle = *centre;
        for (int32_t i = 0, least = INT32_MAX;
             !is_open_floor(game, middle) && i < box.width * box.height; i++) {
            const Point at = {box.x + i % box.width, box.y + i / box.width};
            if (room_at(game, at) == room && is_open_floor(game, at) &&
                point_manhattan(at, middle) < least) {
                least = point_manhattan(at, middle);
                *centre = at;
            }
        }
    }
}

void setup_level(Game *game, const RdLevel *level, const Things *things) {
    const Actor hero = game->actors[PLAYER];
    EACH_MONSTER(monster, game)
        *monster = (Actor){0};
    game->actors[PLAYER] = (Actor){.kind = KIND_PLAYER,
                                   .at = level->start,
                                   .goal = level->start,
                                   .next = NOWHERE,
                                   .health = hero.health,
                                   .max_health = hero.max_health,
                                   .patrol = NO_CORRIDOR};

    game->last_doorway = game->known_stairs = NOWHERE;
    game->chosen_destination = game->chosen_stair = NO_DESTINATION;
    game->reopened = game->follower_came = game->escaping = false;
    game->path[game->level.depth - 1] = (uint8_t)game->level.side;
    lay_ground(game, level);
    name_rooms(game, level);
    list_destinations(game, things);
    light_level(game, level);
    setup_flags(game);
    Rng rng = rng_stream(game->seed.value, "moods", level_number(game->level));
    for (int32_t i = 0; i < things->count; i++)
        place(game, &rng, things->items[i]);
    open_cave_mouths(game);
    hang_roofs(game);
    clear_centres(game);
    survey(game);
    seep_clock_set(game);
    for (int32_t i = 0; i < things->count; i++)
        if (things->items[i].kind == KIND_SLUICE)
            sluice_connect(game, things->items[i].at);
}
