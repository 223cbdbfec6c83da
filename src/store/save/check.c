/* Whether the parts of a loaded game agree with each other, as the rules take for granted. */
#include "store/save.h"

#include <stdlib.h>

static bool is_inside(const Game *game, Point at) {
    const Size size = game->size;
    return rect_contains((Rect){1, 1, size.width - 2, size.height - 2}, at);
}

static bool is_inside_or_nowhere(const Game *game, Point at) {
    return point_equal(at, NOWHERE) || is_inside(game, at);
}

/* Room + 1 on a floor, -(corridor + 1) in a corridor or door, and otherwise 0. */
typedef int32_t Zone;

static Zone zone_at(const Game *game, Point at) {
    return layout_room_at(&game->layout, at) - layout_corridor_at(&game->layout, at);
}

/* Outside the border there is no zone. */
static Zone zone_of(const Game *game, Point at) {
    return is_inside(game, at) ? zone_at(game, at) : 0;
}

static bool is_of(Kind kind, Category category) {
    return kind_info(kind)->category == category;
}

static bool is_item_or_none(Item item) {
    if (item.kind == KIND_NONE)
        return item.trait == KIND_NONE && item.count == 0;
    return family_of(item.kind) == FAMILY_ITEMS && item.count > 0 &&
           (item.trait == KIND_NONE || is_of(item.trait, CATEGORY_TRAIT));
}

static bool spot_is_flawed(Spot spot) {
    return (!ground_is_walkable(spot.ground) && (spot.fixture || spot.item.kind)) ||
           (spot.cover && !is_of(spot.cover, CATEGORY_TERRAIN)) ||
           (spot.haze && !is_of(spot.haze, CATEGORY_TERRAIN)) ||
           (spot.fixture && family_of(spot.fixture) != FAMILY_FEATURES) ||
           !is_item_or_none(spot.item);
}

static bool zone_suits(const Game *game, Zone zone, Ground ground) {
    if (ground == GROUND_FLOOR || ground == GROUND_STAIRS)
        return zone > 0 && zone <= game->layout.rooms.count;
    if (ground_is_walkable(ground) || ground == GROUND_RUBBLE)
        return zone < 0 && -zone <= game->layout.corridors.count;
    return zone == 0 && ground != GROUND_UNKNOWN;
}

static bool cells_are_sound(const Game *game) {
    const Rect level = {0, 0, game->size.width, game->size.height};
    EACH_CELL(at, level) {
        const Spot real = grid_spot(&game->spots, at), remembered = grid_spot(&game->memory, at);
        const Zone zone = zone_at(game, at);
        if (spot_is_flawed(real) || spot_is_flawed(remembered))
            return false;
        if (!zone_suits(game, zone, real.ground) || (kind_info(real.fixture)->wager && zone <= 0) ||
            (zone != 0 && !is_inside(game, at)) ||
            (zone > 0 && !rect_contains(game->layout.rooms.items[zone - 1].box, at)) ||
            (remembered.ground != GROUND_UNKNOWN && !zone_suits(game, zone, remembered.ground)))
            return false;
    }
    return true;
}

static bool rooms_are_sound(const Game *game) {
    for (int32_t i = 0; i < game->layout.rooms.count; i++) {
        const Rect box = game->layout.rooms.items[i].box;
        if (!is_inside(game, (Point){box.x, box.y}) ||
            !is_inside(game, (Point){box.x + box.width - 1, box.y + box.height - 1}) ||
            zone_of(game, game->layout.rooms.items[i].centre) != i + 1)
            return false;
    }
    return true;
}

static bool touches_room(const Game *game, Point door, int32_t room) {
    for (Direction direction = NORTH; direction <= WEST; direction++)
        if (zone_of(game, point_step(door, direction)) == room + 1)
            return true;
    return false;
}

static bool corridor_is_sound(const Game *game, int32_t index) {
    const RdCorridor *corridor = &game->layout.corridors.items[index];
    const Point *path = &game->layout.paths.items[corridor->first];
    for (int32_t i = 0; i < corridor->length; i++)
        if (zone_of(game, path[i]) != -(index + 1) ||
            (i > 0 && point_manhattan(path[i - 1], path[i]) != 1))
            return false;
    return corridor->rooms[0] != corridor->rooms[1] &&
           touches_room(game, path[0], corridor->rooms[0]) &&
           touches_room(game, path[corridor->length - 1], corridor->rooms[1]);
}

/* Each cell is listed once, so a corridor that is dug later has room for its own. */
static bool corridors_are_sound(const Game *game) {
    int32_t cells = 0;
    for (int32_t cell = 0; cell < size_area(game->size); cell++)
        cells += game->layout.corridor_at.items[cell] != NO_CORRIDOR;
    if (cells != game->layout.paths.count)
        return false;
    for (int32_t i = 0; i < game->layout.corridors.count; i++)
        if (!corridor_is_sound(game, i))
            return false;
    return true;
}

static bool landmarks_are_sound(const Game *game) {
    for (int32_t i = 0; i < game->treasure_count; i++)
        if (zone_of(game, game->treasures[i].at) <= 0 || !is_item_or_none(game->treasures[i].item))
            return false;
    return zone_of(game, game->layout.seep_source) > 0 &&
           (point_equal(game->layout.second_exit, NOWHERE) ||
            zone_of(game, game->layout.second_exit) > 0) &&
           zone_of(game, game->layout.start) > 0 && zone_of(game, game->layout.exit) > 0 &&
           (point_equal(game->known_stairs, NOWHERE) ||
            point_equal(game->known_stairs, game->layout.exit) ||
            point_equal(game->known_stairs, game->layout.second_exit)) &&
           is_inside_or_nowhere(game, game->last_doorway);
}

static bool is_standing(const Game *game, const RdCorridor *corridor) {
    for (int32_t i = corridor->first; i < corridor->first + corridor->length; i++)
        if (grid_get(&game->spots, grid_index(game->size, game->layout.paths.items[i])).ground ==
            GROUND_RUBBLE)
            return false;
    return true;
}

static bool rooms_are_joined(const Game *game) {
    bool *reached = memory_new(game->layout.rooms.count, sizeof *reached);
    reached[0] = true;
    int32_t count = 1;
    for (int32_t before = 0; before < count;) {
        before = count;
        for (int32_t i = 0; i < game->layout.corridors.count; i++) {
            const RdCorridor *corridor = &game->layout.corridors.items[i];
            if (reached[corridor->rooms[0]] != reached[corridor->rooms[1]] &&
                is_standing(game, corridor)) {
                reached[corridor->rooms[0]] = reached[corridor->rooms[1]] = true;
                count++;
            }
        }
    }
    free(reached);
    return count == game->layout.rooms.count;
}

static bool actor_is_sound(const Game *game, int32_t id) {
    const Actor *actor = &game->actors[id];
    for (int32_t i = 0; i < actor->mark_count; i++)
        if (!is_inside(game, actor->marks[i]))
            return false;
    for (int32_t other = 0; other < id; other++)
        if (point_equal(game->actors[other].at, actor->at))
            return false;
    const bool may_be_dead = id == PLAYER && game->phase == PHASE_DEAD;
    return is_of(actor->kind, id == PLAYER ? CATEGORY_PLAYER : CATEGORY_MONSTER) &&
           zone_of(game, actor->at) != 0 && is_inside(game, actor->goal) &&
           is_inside_or_nowhere(game, actor->next) && (actor->health > 0 || may_be_dead) &&
           actor->health <= actor->max_health && is_item_or_none(actor->carries) &&
           actor->patrol < game->layout.corridors.count;
}

static bool actors_are_sound(const Game *game) {
    for (int32_t id = 0; id < MAX_ACTORS; id++)
        if ((id == PLAYER || game->actors[id].kind != KIND_NONE) && !actor_is_sound(game, id))
            return false;
    return true;
}

static bool hero_is_sound(const Game *game) {
    const Hero *hero = &game->hero;
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        if (!is_item_or_none(hero->pack[i]))
            return false;
    for (int32_t i = 0; i < hero->owned_count; i++)
        if (family_of(hero->owned[i]) != FAMILY_ITEMS)
            return false;
    return is_of(hero->trade, CATEGORY_TRADE) && is_item_or_none(hero->weapon) &&
           is_item_or_none(hero->armour) && is_of(hero->weapon.kind, CATEGORY_WEAPON) &&
           (hero->armour.kind == KIND_NONE || is_of(hero->armour.kind, CATEGORY_ARMOUR));
}

static bool choices_are_sound(const Game *game) {
    for (int32_t i = 0; i < RELIC_CHOICES; i++)
        if (game->choices[i] != KIND_NONE && !is_of(game->choices[i], CATEGORY_RELIC) &&
            !is_of(game->choices[i], CATEGORY_UPGRADE))
            return false;
    return game->phase != PHASE_CHOOSING || game->choices[0] != KIND_NONE;
}

const char *save_find_flaw(const Game *game) {
    /* Each check relies on those before it. */
    static const struct {
        const char *part;
        bool (*holds)(const Game *game);
    } checks[] = {
        {"cells", cells_are_sound},       {"landmarks", landmarks_are_sound},
        {"rooms", rooms_are_sound},       {"corridors", corridors_are_sound},
        {"room graph", rooms_are_joined}, {"actors", actors_are_sound},
        {"hero", hero_is_sound},          {"choices", choices_are_sound},
    };
    for (int32_t i = 0; i < COUNT_OF(checks); i++)
        if (!checks[i].holds(game))
            return checks[i].part;
    return NULL;
}
