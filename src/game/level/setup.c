#include "game/level/setup.h"

#include "game/content/themes.h"
#include "game/level/clock.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/graph/lintels.h"
#include "game/rules/ground/knock.h"
#include "game/rules/ground/light.h"
#include "game/rules/ground/sluice.h"
#include "game/rules/wager.h"
#include "game/view/signposts.h"

#include <stdlib.h>
#include <string.h>

void setup_free(Game *game) {
    grid_free(&game->view.spots);
    grid_free(&game->spots);
    free(game->timers);
    zones_free(&game->zones);
    free(game->flags);
    game->flags = NULL;
}

static void derive_flags(Game *game) {
    const SpotGrid *grid = &game->spots;
    uint8_t *by_number = memory_new(grid->legend.spots.count, sizeof *by_number);
    for (int32_t number = 0; number < grid->legend.spots.count; number++) {
        by_number[number] = cell_flags_of(grid->legend.spots.items[number]);
        game->ticking |= spot_is_ticking(grid->legend.spots.items[number]);
    }
    const int32_t area = size_area(grid->size);
    uint8_t *flags = memory_new(area, sizeof *flags);
    for (int32_t cell = 0; cell < area; cell++)
        flags[cell] = by_number[grid->numbers[cell]];
    free(by_number);
    free(game->flags);
    game->flags = flags;
    for (const Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
        if (actor->kind)
            *flags_at(game, actor->at) |= CELL_OCCUPIED;
    game->sight.count = game->shown.count = 0;
    game->sight_stale = true;
}

/* What follows from where the corridors, gates and wagers stand. */
static void survey(Game *game) {
    lintels_survey(game);
    signs_label_stairs(game);
    wagers_survey(game);
}

void setup_derive(Game *game) {
    derive_flags(game);
    survey(game);
}

#define LIST_COPY(to, from, length)                                                                \
    do {                                                                                           \
        LIST_RESERVE(to, (length));                                                                \
        for ((to).count = 0; (to).count < (length); (to).count++)                                  \
            (to).items[(to).count] = (from)[(to).count];                                           \
    } while (0)

static SpotGrid bare_spots(const RdLevel *level) {
    static const uint8_t grounds[RD_TILE_COUNT] = {
        [RD_TILE_ROCK] = GROUND_ROCK,         [RD_TILE_WALL] = GROUND_WALL,
        [RD_TILE_FLOOR] = GROUND_FLOOR,       [RD_TILE_DOOR] = GROUND_DOOR_SHUT,
        [RD_TILE_CORRIDOR] = GROUND_CORRIDOR,
    };
    SpotGrid grid = grid_new(level->size);
    SpotNumber numbers[RD_TILE_COUNT];
    for (int32_t tile = 0; tile < RD_TILE_COUNT; tile++)
        numbers[tile] = legend_number(&grid.legend, (Spot){.ground = grounds[tile]});
    for (int32_t cell = 0; cell < size_area(grid.size); cell++)
        grid.numbers[cell] = numbers[level->tiles[cell]];
    grid_set(&grid, grid_index(grid.size, level->exit), (Spot){.ground = GROUND_STAIRS});
    return grid;
}

static void lay_ground(Game *game, const RdLevel *level) {
    const int32_t area = size_area(level->size);
    setup_free(game);
    game->view.size = level->size;
    game->view.spots = grid_new(level->size);
    game->spots = bare_spots(level);
    game->timers = memory_new(area, sizeof(Timers));
    game->zones = zones_of_level(level);
    LIST_COPY(game->rooms, level->rooms, level->room_count);
    for (RdRoom *room = game->rooms.items; room < game->rooms.items + level->room_count; room++) {
        room->prefab = NULL; /* A run keeps what was drawn, and not the drawing. */
        room->origin = room->mirror = (Point){0, 0};
    }
    LIST_COPY(game->corridors, level->corridors, level->corridor_count);
    LIST_COPY(game->paths, level->paths, level->path_count);
    game->start = level->start;
    game->exit = level->exit;

    LIST_RESERVE(game->room_states, level->room_count);
    game->room_states.count = level->room_count;
    memset(game->room_states.items, 0, (size_t)level->room_count * sizeof(RoomState));
}

static void name_rooms(Game *game, const RdLevel *level) {
    Place *places = memory_new(level->room_count, sizeof *places);
    level_places(places, level, game->view.seed.value, game->view.level);
    for (int32_t room = 0; room < level->room_count; room++)
        game->room_states.items[room].called = (RoomName){places[room].name, places[room].about};
    game->room_states.items[room_at(game, level->start)].entered = 1;
    free(places);
}

/* A cave has open mouths, unless a lock or a gate has been built into one. */
static void open_cave_mouths(Game *game) {
    for (int32_t corridor = 0; corridor < game->corridors.count; corridor++)
        for (int32_t end = 0; end < 2; end++) {
            const int32_t room = game->corridors.items[corridor].rooms[end];
            if (game->rooms.items[room].shape == RD_SHAPE_CAVE)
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
    game->second_exit = NOWHERE;
    for (int32_t i = 0; i < 2 * things->count; i++) {
        const Thing thing = things->items[i % things->count];
        const bool listed = i < things->count
                                ? thing.prize
                                : (category_of(thing.kind) == CATEGORY_KEY && !thing.inside) ||
                                      category_of(thing.kind) == CATEGORY_PRIZE;
        if (listed && game->treasure_count < MAX_TREASURES)
            game->treasures[game->treasure_count++] =
                (Treasure){item_of(thing), thing.at, thing.prize, FATE_WAITING};
        if (category_of(thing.kind) == CATEGORY_STAIR) {
            game->second_exit = thing.at;
            grid_set(&game->spots, grid_index(game->view.size, thing.at),
                     (Spot){.ground = GROUND_STAIRS});
        }
    }
}

static int32_t awake_share(LevelId level) {
    return kind_has(level.condition, TAG_ALL_AWAKE)    ? 100
           : kind_has(level.condition, TAG_ALL_ASLEEP) ? 0
                                                       : theme_rules(level.theme)->awake_share;
}

static void place_monster(Game *game, Rng *rng, Thing thing) {
    const Kind kind = thing.kind;
    const bool roams = rng_percent(rng, awake_share(game->view.level));
    const bool awake = kind_has(kind, TAG_PATROLS) || (roams && !kind_has(kind, TAG_BOSS));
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
        return; /* the seed says which he has */
    if (category == CATEGORY_MONSTER) {
        place_monster(game, rng, thing);
    } else if (carrier) {
        carrier->carries = item;
    } else if (family_of(thing.kind) == FAMILY_ITEMS) {
        spot.item = item;
        spot.sign = (uint8_t)(thing.inside ? category : CATEGORY_NONE);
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
    for (int32_t room = 0; room < game->rooms.count; room++) {
        Point *centre = &game->rooms.items[room].centre;
        const Rect box = game->rooms.items[room].box;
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
    View *view = &game->view;
    const Actor hero = game->actors[PLAYER];
    EACH_MONSTER(monster, game)
        *monster = (Actor){0};
    game->actors[PLAYER] = (Actor){.kind = KIND_PLAYER,
                                   .at = level->start,
                                   .goal = level->start,
                                   .health = hero.health,
                                   .max_health = hero.max_health,
                                   .beat = NO_CORRIDOR};
    game->rng = rng_stream(view->seed.value, "play", level_number(view->level));
    game->view.last_doorway = view->stairs = NOWHERE;
    game->reopened = game->followed = view->falls.begun = false;
    view->path[view->level.depth - 1] = (uint8_t)view->level.side;
    lay_ground(game, level);
    name_rooms(game, level);
    list_destinations(game, things);
    light_level(game, level);
    derive_flags(game);
    Rng rng = rng_stream(view->seed.value, "moods", level_number(view->level));
    for (int32_t i = 0; i < things->count; i++)
        place(game, &rng, things->items[i]);
    open_cave_mouths(game);
    hang_roofs(game);
    clear_centres(game);
    survey(game);
    clock_set(game);
    for (int32_t i = 0; i < things->count; i++)
        if (kind_has(things->items[i].kind, TAG_SLUICE))
            sluice_connect(game, things->items[i].at);
}
