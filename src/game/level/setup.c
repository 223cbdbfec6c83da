#include "game/level/setup.h"

#include "game/content/themes.h"
#include "game/rules/collapse.h"
#include "game/rules/light.h"
#include "game/rules/lintels.h"
#include "game/rules/seep.h"

#include <stdlib.h>
#include <string.h>

void setup_free(Game *game) {
    free(game->view.spots);
    free(game->spots);
    free(game->timers);
    free(game->zones);
    free(game->flags);
    game->flags = NULL;
}

void setup_derive(Game *game) {
    const Size size = game->view.size;
    free(game->flags);
    game->flags = memory_new(size_area(size), sizeof *game->flags);
    for (int32_t y = 0; y < size.height; y++)
        for (int32_t x = 0; x < size.width; x++)
            spot_changed(game, (Point){x, y});
    for (const Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
        if (actor->kind)
            *flags_at(game, actor->at) |= CELL_OCCUPIED;
    game->sight.count = game->shown.count = 0;
    game->sight_stale = true;
    lintels_survey(game);
}

#define LIST_COPY(to, from, length)                                                                \
    do {                                                                                           \
        LIST_RESERVE(to, (length));                                                                \
        for ((to).count = 0; (to).count < (length); (to).count++)                                  \
            (to).items[(to).count] = (from)[(to).count];                                           \
    } while (0)

static void lay_ground(Game *game, const RdLevel *level) {
    static const uint8_t grounds[RD_TILE_COUNT] = {
        [RD_TILE_ROCK] = GROUND_ROCK,         [RD_TILE_WALL] = GROUND_WALL,
        [RD_TILE_FLOOR] = GROUND_FLOOR,       [RD_TILE_DOOR] = GROUND_DOOR_SHUT,
        [RD_TILE_CORRIDOR] = GROUND_CORRIDOR,
    };
    const int32_t area = size_area(level->size);
    setup_free(game);
    game->view.size = level->size;
    game->view.spots = memory_new(area, sizeof(Spot));
    game->spots = memory_new(area, sizeof(Spot));
    game->timers = memory_new(area, sizeof(Timers));
    game->zones = memory_new(area, sizeof(Zone));
    for (int32_t i = 0; i < area; i++)
        game->spots[i].ground = grounds[level->tiles[i]];
    zones_paint(game->zones, level);
    LIST_COPY(game->rooms, level->rooms, level->room_count);
    LIST_COPY(game->corridors, level->corridors, level->corridor_count);
    LIST_COPY(game->paths, level->paths, level->path_count);
    game->start = level->start;
    game->exit = level->exit;
    spot_at(game, level->exit)->ground = GROUND_STAIRS;
}

static void place_monster(Game *game, Rng *rng, Thing thing) {
    const Kind kind = thing.kind;
    const bool roams = rng_percent(rng, theme_rules(game->view.level.theme)->awake_share);
    const bool awake = kind_has(kind, TAG_PATROLS) || (roams && !kind_has(kind, TAG_BOSS));
    Actor *monster = monster_add(game, kind, thing.at, awake ? MOOD_WANDERING : MOOD_ASLEEP);
    if (monster)
        monster->elite = thing.trait;
}

static void place(Game *game, Rng *rng, Thing thing) {
    Spot *spot = spot_at(game, thing.at);
    const Category category = category_of(thing.kind);
    const Item item = {(KindId)thing.kind, (KindId)thing.trait, 1};
    Actor *carrier = thing.inside ? actor_at(game, thing.at) : NULL;
    if (category == CATEGORY_MONSTER) {
        place_monster(game, rng, thing);
    } else if (carrier) {
        carrier->carries = item;
    } else if (family_of(thing.kind) == FAMILY_ITEMS) {
        spot->item = item;
        spot->sign = (uint8_t)(thing.inside ? category : CATEGORY_NONE);
    } else if (category == CATEGORY_KEYSTONE) {
        corridor_set_keystone(game, corridor_at(game, thing.at));
    } else if (category == CATEGORY_STAIR) {
        return;
    } else if (category == CATEGORY_TERRAIN) {
        spot->cover = (KindId)thing.kind;
    } else {
        spot->fixture = (KindId)thing.kind;
        spot->flags |= category == CATEGORY_TRAP ? SPOT_HIDDEN : 0;
        spot_changed(game, thing.at);
    }
}

void setup_level(Game *game, const RdLevel *level, const Things *things) {
    View *view = &game->view;
    const Actor hero = game->actors[PLAYER];
    memset(game->actors, 0, sizeof game->actors);
    game->actors[PLAYER] = (Actor){.kind = KIND_PLAYER,
                                   .at = level->start,
                                   .goal = level->start,
                                   .health = hero.health,
                                   .max_health = hero.max_health,
                                   .beat = NO_CORRIDOR};
    game->rng = rng_stream(view->seed.value, "play", level_number(view->level));
    game->view.last_doorway = view->stairs = NOWHERE;
    game->reopened = false;
    lay_ground(game, level);
    light_level(game, level, view->sandbox ? 0 : theme_rules(view->level.theme)->dark_share);
    setup_derive(game);
    Rng rng = rng_stream(view->seed.value, "moods", level_number(view->level));
    for (int32_t i = 0; i < things->count; i++)
        place(game, &rng, things->items[i]);
    seep_wind(game);
}
