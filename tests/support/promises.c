#include "support/promises.h"
#include "dungeon/prefab.h"

#include "base/geom.h"
#include "base/memory.h"
#include "support/room_promises.h"

#include <stdlib.h>

enum { UNSET = -1 };

/* A 4-connected patch: of floor, which is a room, or of doors and corridor, which is a passage. */
typedef struct {
    bool is_room, is_prefab;
    int32_t cells;
    Point low, high;
    int32_t ends[2], end_count; /* the rooms that a passage opens into */
    bool listed;                /* matched with an entry in the level's lists */
    int32_t steps;
} Patch;

typedef struct {
    const RdLevel *level;
    int32_t *patch_of; /* for each cell */
    LIST(Patch) patches;
    int32_t rooms, passages;
    bool ends_drawn;
    int32_t side_rooms;
} Survey;

static RdTile tile_at(const Survey *survey, Point at) {
    return size_contains(survey->level->size, at) ? rd_tile_at(survey->level, at) : RD_TILE_ROCK;
}

static int32_t patch_index(const Survey *survey, Point at) {
    const Size size = survey->level->size;
    return size_contains(size, at) ? survey->patch_of[grid_index(size, at)] : UNSET;
}

static Patch *patch_at(const Survey *survey, Point at) {
    return &survey->patches.items[patch_index(survey, at)];
}

static bool is_passage(RdTile tile) {
    return tile == RD_TILE_DOOR || tile == RD_TILE_CORRIDOR;
}

static bool is_open(RdTile tile) {
    return tile == RD_TILE_FLOOR || is_passage(tile);
}

static void flood(Survey *survey, Point from, int32_t *stack) {
    const Size size = survey->level->size;
    Patch patch = {.is_room = tile_at(survey, from) == RD_TILE_FLOOR, .low = from, .high = from};
    int32_t count = 1;
    stack[0] = grid_index(size, from);
    survey->patch_of[stack[0]] = survey->patches.count;
    while (count > 0) {
        const Point at = grid_point(size, stack[--count]);
        patch.cells++;
        patch.low = (Point){min32(patch.low.x, at.x), min32(patch.low.y, at.y)};
        patch.high = (Point){max32(patch.high.x, at.x), max32(patch.high.y, at.y)};
        for (int32_t way = 0; way < STRAIGHT_DIRECTIONS; way++) {
            const Point next = point_step(at, (Direction)way);
            const RdTile tile = tile_at(survey, next);
            if ((patch.is_room ? tile == RD_TILE_FLOOR : is_passage(tile)) &&
                patch_index(survey, next) == UNSET) {
                stack[count++] = grid_index(size, next);
                survey->patch_of[grid_index(size, next)] = survey->patches.count;
            }
        }
    }
    survey->rooms += patch.is_room;
    survey->passages += !patch.is_room;
    LIST_PUSH(survey->patches, patch);
}

static Survey survey_new(const RdLevel *level) {
    const int32_t area = size_area(level->size);
    Survey survey = {.level = level, .patch_of = memory_new(area, sizeof(int32_t))};
    int32_t *stack = memory_new(area, sizeof(int32_t));
    LIST_RESERVE(survey.patches, 1);
    for (int32_t i = 0; i < area; i++)
        survey.patch_of[i] = UNSET;
    for (int32_t i = 0; i < area; i++)
        if (is_open((RdTile)level->tiles[i]) && survey.patch_of[i] == UNSET)
            flood(&survey, grid_point(level->size, i), stack);
    free(stack);
    return survey;
}

static const char *floor_fault(const Survey *survey, Point at) {
    for (int32_t way = 0; way < DIRECTIONS; way++) {
        const Point next = point_step(at, (Direction)way);
        const RdTile tile = tile_at(survey, next);
        REQUIRE(tile != RD_TILE_ROCK && tile != RD_TILE_CORRIDOR, "a room is not sealed");
        REQUIRE(tile != RD_TILE_FLOOR || patch_index(survey, next) == patch_index(survey, at),
                "two rooms touch at a corner");
    }
    return NULL;
}

static const char *wall_fault(const Survey *survey, Point at) {
    for (int32_t way = 0; way < DIRECTIONS; way++)
        if (tile_at(survey, point_step(at, (Direction)way)) == RD_TILE_FLOOR)
            return NULL;
    return "a wall has no floor beside it";
}

/* Notes the rooms that the door opens into. A diagonal step from it must lead to no other. */
static const char *door_fault(const Survey *survey, Point at) {
    RdTile sides[STRAIGHT_DIRECTIONS];
    for (int32_t way = 0; way < STRAIGHT_DIRECTIONS; way++)
        sides[way] = tile_at(survey, point_step(at, (Direction)way));
    REQUIRE((sides[NORTH] == RD_TILE_WALL && sides[SOUTH] == RD_TILE_WALL) ||
                (sides[EAST] == RD_TILE_WALL && sides[WEST] == RD_TILE_WALL),
            "a door lacks wall on its flanks");
    Patch *passage = patch_at(survey, at);
    const int32_t before = passage->end_count;
    for (int32_t way = 0; way < DIRECTIONS; way++) {
        const Point next = point_step(at, (Direction)way);
        if (tile_at(survey, next) != RD_TILE_FLOOR)
            continue;
        const int32_t room = patch_index(survey, next);
        if (way < STRAIGHT_DIRECTIONS) {
            REQUIRE(passage->end_count < 2, "a corridor has more than two ends");
            passage->ends[passage->end_count++] = room;
        }
        REQUIRE(passage->end_count > before, "a door opens into no room");
        REQUIRE(room == passage->ends[before] || room == passage->ends[passage->end_count - 1],
                "a door touches a room that is not its own");
    }
    return NULL;
}

static const char *passage_fault(const Survey *survey, Point at) {
    int32_t ways_on = 0;
    for (int32_t way = 0; way < DIRECTIONS; way++) {
        const Point next = point_step(at, (Direction)way);
        const RdTile tile = tile_at(survey, next);
        ways_on += way < STRAIGHT_DIRECTIONS && is_open(tile);
        REQUIRE(!is_passage(tile) || patch_index(survey, next) == patch_index(survey, at),
                "two corridors touch");
    }
    REQUIRE(ways_on == 2, "a corridor forks, widens or stops short");
    return tile_at(survey, at) == RD_TILE_DOOR ? door_fault(survey, at) : NULL;
}

static const char *cells_fault(const Survey *survey) {
    const Size size = survey->level->size;
    const char *fault = NULL;
    for (Point at = {0, 0}; at.y < size.height && !fault; at.y++)
        for (at.x = 0; at.x < size.width && !fault; at.x++) {
            const RdTile tile = rd_tile_at(survey->level, at);
            if (tile == RD_TILE_ROCK)
                continue;
            REQUIRE(tile < RD_TILE_COUNT, "a tile is of no known kind");
            REQUIRE(tile == RD_TILE_WALL ||
                        rect_contains((Rect){1, 1, size.width - 2, size.height - 2}, at),
                    "an open cell is on the border");
            fault = tile == RD_TILE_WALL    ? wall_fault(survey, at)
                    : tile == RD_TILE_FLOOR ? floor_fault(survey, at)
                                            : passage_fault(survey, at);
        }
    return fault;
}

static int compare_links(const void *a, const void *b) {
    const Point *one = a;
    const Point *other = b;
    return one->x != other->x ? one->x - other->x : one->y - other->y;
}

/* `links` holds each corridor both ways, as sorted (from, to) pairs. Sets each room's steps, and
 * returns the most to another room, passing over prefabs if it can; or UNSET if some room is not
 * reached. */
static int32_t walk_from(const Survey *survey, const Point *links, int32_t room) {
    Patch *patches = survey->patches.items;
    int32_t *queue = memory_new(survey->rooms, sizeof *queue);
    int32_t *first_link = memory_new(survey->patches.count, sizeof *first_link);
    for (int32_t i = 2 * survey->passages - 1; i >= 0; i--)
        first_link[links[i].x] = i;
    for (int32_t i = 0; i < survey->patches.count; i++)
        patches[i].steps = i == room ? 0 : UNSET;
    int32_t count = 1;
    queue[0] = room;
    for (int32_t next = 0; next < count; next++)
        for (int32_t i = first_link[queue[next]];
             i < 2 * survey->passages && links[i].x == queue[next]; i++)
            if (patches[links[i].y].steps == UNSET) {
                patches[links[i].y].steps = patches[queue[next]].steps + 1;
                queue[count++] = links[i].y;
            }
    int32_t last = count - 1;
    while (last > 0 && patches[queue[last]].is_prefab)
        last--;
    const int32_t most =
        count == survey->rooms ? patches[queue[last ? last : count - 1]].steps : UNSET;
    free(queue);
    free(first_link);
    return most;
}

static const RdRoom *room_flagged(const RdLevel *level, uint32_t flags) {
    for (int32_t i = 0; level->rooms && i < level->room_count; i++)
        if (has_flag(level->rooms[i].prefab, flags))
            return &level->rooms[i];
    return NULL;
}

/* The ends of a level on which a prefab holds the exit, or lies before it. */
static const char *claimed_exit_fault(const Survey *survey, const Point *links) {
    const RdLevel *level = survey->level;
    const RdRoom *holder = room_flagged(level, RD_PREFAB_EXIT);
    const RdRoom *before = room_flagged(level, RD_PREFAB_BEFORE_EXIT);
    const int32_t exit = patch_index(survey, level->exit);
    REQUIRE(holder ? exit == patch_index(survey, holder->centre)
                   : !patch_at(survey, level->exit)->is_prefab,
            "the stairs are in the wrong room");
    for (int32_t i = 0; before && i < 2 * survey->passages; i++)
        REQUIRE(links[i].x != exit || links[i].y == patch_index(survey, before->centre),
                "a way to the stairs passes by the room before them");
    const int32_t farthest = walk_from(survey, links, exit);
    const int32_t steps = patch_at(survey, level->start)->steps;
    REQUIRE(farthest != UNSET, "a room cannot be reached");
    REQUIRE(steps == farthest || (survey->side_rooms > 0 && steps >= RD_SHORTEST_ROUTE),
            "the start is not in a room farthest from the stairs");
    REQUIRE(!before || steps > 1, "the start is not ahead of the room before the stairs");
    REQUIRE(!point_equal(level->start, level->exit) || patch_at(survey, level->start)->cells == 1,
            "the stairs are at the start");
    return NULL;
}

static const char *links_fault(const Survey *survey, Point *links) {
    const RdLevel *level = survey->level;
    int32_t count = 0;
    for (int32_t i = 0; i < survey->patches.count; i++) {
        const Patch *patch = &survey->patches.items[i];
        if (patch->is_room)
            continue;
        REQUIRE(patch->end_count == 2, "a corridor does not end in two doors");
        REQUIRE(patch->ends[0] != patch->ends[1], "a corridor leads back to its own room");
        links[count++] = (Point){patch->ends[0], patch->ends[1]};
        links[count++] = (Point){patch->ends[1], patch->ends[0]};
    }
    qsort(links, (size_t)count, sizeof *links, compare_links);
    for (int32_t i = 1; i < count; i++)
        REQUIRE(!point_equal(links[i - 1], links[i]), "two corridors join the same rooms");

    REQUIRE(tile_at(survey, level->start) == RD_TILE_FLOOR &&
                tile_at(survey, level->exit) == RD_TILE_FLOOR,
            "the start or the stairs are not on floor");
    int32_t plain_rooms = survey->rooms;
    for (int32_t i = 0; level->rooms && i < level->room_count; i++)
        if (level->rooms[i].prefab && tile_at(survey, level->rooms[i].centre) == RD_TILE_FLOOR) {
            patch_at(survey, level->rooms[i].centre)->is_prefab = true;
            plain_rooms--;
        }
    if (room_flagged(level, RD_PREFAB_EXIT | RD_PREFAB_BEFORE_EXIT))
        return claimed_exit_fault(survey, links);
    REQUIRE(plain_rooms < 1 || !patch_at(survey, level->start)->is_prefab,
            "the start is in a prefab");
    REQUIRE(plain_rooms < 2 || !patch_at(survey, level->exit)->is_prefab,
            "the stairs are in a prefab");
    const int32_t farthest = walk_from(survey, links, patch_index(survey, level->start));
    REQUIRE(farthest != UNSET, "a room cannot be reached");
    if (survey->ends_drawn)
        return NULL;
    for (int32_t i = 0; level->rooms && plain_rooms > 1 && i < level->room_count; i++)
        if (has_flag(level->rooms[i].prefab, RD_PREFAB_GOAL)) {
            const int32_t most =
                walk_from(survey, links, patch_index(survey, level->rooms[i].centre));
            REQUIRE(patch_at(survey, level->exit)->steps == most &&
                        level->start_room != level->exit_room,
                    "the stairs are not in a room of their own, farthest from the goal");
            return NULL;
        }
    const int32_t limit = max32(RD_SHORTEST_ROUTE, survey->rooms - 1 - survey->side_rooms);
    int32_t allowed = 0;
    for (int32_t i = 0; i < survey->patches.count; i++) {
        const Patch *patch = &survey->patches.items[i];
        if (patch->is_room && !patch->is_prefab && patch->steps <= limit)
            allowed = max32(allowed, patch->steps);
    }
    if (farthest > limit && allowed >= RD_SHORTEST_ROUTE) {
        REQUIRE(patch_at(survey, level->exit)->steps == allowed,
                "the stairs are not as far off as the side rooms allow");
        return NULL;
    }
    REQUIRE(patch_at(survey, level->exit)->steps == farthest,
            "the stairs are not in a room farthest from the start");
    REQUIRE(survey->passages >= survey->rooms || plain_rooms == 1 ||
                walk_from(survey, links, patch_index(survey, level->exit)) == farthest,
            "the start is not at one end of the tree");
    REQUIRE(!point_equal(level->start, level->exit) || patch_at(survey, level->start)->cells == 1,
            "the stairs are at the start");
    return NULL;
}

static const char *survey_fault(const Survey *survey) {
    Point *links = memory_new(2 * survey->passages, sizeof *links);
    const char *fault = cells_fault(survey);
    if (!fault)
        fault = links_fault(survey, links);
    free(links);
    return fault;
}

static int32_t listed_patch(const Survey *survey, int32_t room) {
    const RdLevel *level = survey->level;
    return room >= 0 && room < level->room_count ? patch_index(survey, level->rooms[room].centre)
                                                 : UNSET;
}

static const char *rooms_fault(const Survey *survey) {
    const RdLevel *level = survey->level;
    REQUIRE(level->room_count == survey->rooms, "the rooms are miscounted");
    for (const RdRoom *room = level->rooms; room < level->rooms + survey->rooms; room++) {
        REQUIRE(tile_at(survey, room->centre) == RD_TILE_FLOOR, "a room's centre is not floor");
        Patch *patch = patch_at(survey, room->centre);
        const Rect box = room->box;
        REQUIRE(
            !patch->listed && patch->cells == room->area &&
                point_equal(patch->low, (Point){box.x, box.y}) &&
                point_equal(patch->high, (Point){box.x + box.width - 1, box.y + box.height - 1}),
            "a room's box or area is wrong");
        REQUIRE(room->shape != RD_SHAPE_RECT || room->area == box.width * box.height,
                "a rectangular room is not one");
        patch->listed = true;
    }
    for (int32_t cell = 0; cell < size_area(level->size); cell++)
        REQUIRE(level->tiles[cell] == RD_TILE_FLOOR
                    ? listed_patch(survey, level->room_at[cell]) == survey->patch_of[cell]
                    : level->room_at[cell] == RD_NONE,
                "a cell has the wrong room number");
    REQUIRE(listed_patch(survey, level->start_room) == patch_index(survey, level->start) &&
                listed_patch(survey, level->exit_room) == patch_index(survey, level->exit),
            "the start or the stairs are not in the room named");
    return NULL;
}

static bool opens_into(const Survey *survey, Point door, int32_t room) {
    for (int32_t way = 0; way < STRAIGHT_DIRECTIONS; way++)
        if (patch_index(survey, point_step(door, (Direction)way)) == listed_patch(survey, room))
            return tile_at(survey, door) == RD_TILE_DOOR;
    return false;
}

static const char *corridors_fault(const Survey *survey) {
    const RdLevel *level = survey->level;
    REQUIRE(level->corridor_count == survey->passages, "the corridors are miscounted");
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        const Point *path = rd_corridor_path(level, corridor);
        REQUIRE(opens_into(survey, path[0], corridor->rooms[0]) &&
                    opens_into(survey, path[corridor->length - 1], corridor->rooms[1]),
                "a corridor does not join the rooms named");
        Patch *patch = patch_at(survey, path[0]);
        REQUIRE(!patch->listed && patch->cells == corridor->length, "a path is the wrong length");
        patch->listed = true;
        for (int32_t k = 1; k < corridor->length; k++)
            REQUIRE(point_manhattan(path[k - 1], path[k]) == 1 &&
                        is_passage(tile_at(survey, path[k])),
                    "a path leaves its corridor");
    }
    return NULL;
}

static const char *plain_fault(const RdLevel *level, const RdOptions *options, bool ends_drawn) {
    Survey survey = survey_new(level);
    survey.ends_drawn = ends_drawn;
    survey.side_rooms = options ? options->side_rooms : 0;
    const char *fault = survey_fault(&survey);
    if (options && !fault)
        fault = rooms_fault(&survey);
    if (options && !fault)
        fault = corridors_fault(&survey);
    if (options && !fault)
        fault = options_fault(level, options);
    free(survey.patch_of);
    free(survey.patches.items);
    return fault;
}

/* For every other promise, inner doors count as floor. */
static const char *first_fault(const RdLevel *level, const RdOptions *options, bool ends_drawn) {
    if (!level->room_at || !level->rooms)
        return plain_fault(level, options, ends_drawn);
    RdLevel opened = *level;
    opened.tiles = memory_new(size_area(level->size), 1);
    const char *fault = NULL;
    for (int32_t cell = 0; cell < size_area(level->size) && !fault; cell++) {
        const bool is_inner = level->tiles[cell] == RD_TILE_DOOR && level->room_at[cell] != RD_NONE;
        opened.tiles[cell] = is_inner ? (uint8_t)RD_TILE_FLOOR : level->tiles[cell];
        if (is_inner)
            fault = inner_door_fault(level, grid_point(level->size, cell));
    }
    if (!fault)
        fault = plain_fault(&opened, options, ends_drawn);
    free(opened.tiles);
    return fault;
}

const char *grid_fault(const RdLevel *level) {
    return first_fault(level, NULL, false);
}

const char *level_fault(const RdLevel *level, const RdOptions *options) {
    return first_fault(level, options, false);
}

const char *drawn_level_fault(const RdLevel *level) {
    return first_fault(level, &(RdOptions){RD_LAYOUT_PLAN, .loops = INT32_MAX}, true);
}
