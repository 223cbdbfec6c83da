/* One ray, and the places for doors at which it can start and end. All this reads only a level's
 * size, tiles and rooms, so it works on a level at any stage. */
#ifndef DUNGEON_RAY_H
#define DUNGEON_RAY_H

#include "prefab.h"

/* From worst to best. The floor is below the wall, and + is the place in question.
 *
 *     #+#        #+###       ##+##
 *     #.#        #...#       #...#
 *     narrow     corner      good
 */
typedef enum { DOORWAY_NONE, DOORWAY_NARROW, DOORWAY_CORNER, DOORWAY_GOOD } Doorway;

/* A door needs floor behind it, and wall on both flanks. The cell must not be on the border. */
static inline Doorway doorway_at(const RdLevel *level, Point cell, Point inwards) {
    const uint8_t *door = &level->tiles[grid_index(level->size, cell)];
    const uint8_t *behind = door + grid_index(level->size, inwards);
    const int32_t side = grid_index(level->size, across(inwards));
    if (*behind != RD_TILE_FLOOR || *door != RD_TILE_WALL || door[side] != RD_TILE_WALL ||
        door[-side] != RD_TILE_WALL)
        return DOORWAY_NONE;
    static const Doorway by_floor_beside[] = {DOORWAY_NARROW, DOORWAY_CORNER, DOORWAY_GOOD};
    return by_floor_beside[(behind[side] == RD_TILE_FLOOR) + (behind[-side] == RD_TILE_FLOOR)];
}

/* The same, but a room that was drawn with places for doors has those and no others. */
static inline Doorway doorway_into(const RdLevel *level, int32_t room, Point cell, Point inwards) {
    const Doorway doorway = doorway_at(level, cell, inwards);
    if (doorway == DOORWAY_NONE || !has_drawn_doors(&level->rooms[room]))
        return doorway;
    return is_drawn_door(&level->rooms[room], cell) ? DOORWAY_GOOD : DOORWAY_NONE;
}

typedef struct {
    Point start, facing;
    int32_t length; /* in cells, counting the start and any cell that stopped it */
    RdRayEnd end;
} Ray;

/* Sends a ray from a wall, or from rock, straight on through rock. It stops on the first cell of
 * anything else, or when it is `reach` cells long. It has hit if floor lies just beyond. */
static inline Ray cast_ray(const RdLevel *level, Point start, Point facing, int32_t reach) {
    const uint8_t *tiles = &level->tiles[grid_index(level->size, start)];
    const ptrdiff_t ahead = grid_index(level->size, facing);
    const int32_t longest = min32(reach, 1 + steps_to_border(level->size, start, facing));
    int32_t length = 1;
    while (length < longest && tiles[length * ahead] == RD_TILE_ROCK)
        length++;
    if (length >= longest)
        return (Ray){start, facing, length, RD_RAY_SPENT};
    /* If floor comes at once, the ray started in a wall that two rooms share, and ends there. */
    if (tiles[length * ahead] != RD_TILE_FLOOR)
        length++;
    const bool hit = tiles[length * ahead] == RD_TILE_FLOOR;
    return (Ray){start, facing, length, hit ? RD_RAY_HIT : RD_RAY_BLOCKED};
}

static inline Point ray_tip(const Ray *ray) {
    return moved(ray->start, ray->facing, ray->length - 1);
}

/* The room behind the wall that a ray has hit. */
static inline int32_t room_hit(const RdLevel *level, const Ray *ray) {
    return rd_room_at(level, moved(ray->start, ray->facing, ray->length));
}

/* A corridor follows `first` from its door to where `last` starts, and then `last` to the far door.
 * For an L these are a trunk and one of its branches; for a straight corridor, the same ray. */
typedef struct {
    const Ray *first, *last;
} Legs;

/* The cell that is so many steps along a corridor with at most one bend. */
static inline Point cell_along(Point from, Point bend, Point to, int32_t steps) {
    const int32_t to_bend = point_manhattan(from, bend);
    if (steps <= to_bend)
        return moved(from, (Point){sign32(bend.x - from.x), sign32(bend.y - from.y)}, steps);
    return moved(bend, (Point){sign32(to.x - bend.x), sign32(to.y - bend.y)}, steps - to_bend);
}

/* Whether any of the first cells after a ray's start runs along the side of a wall or corridor. */
static inline bool ray_grazes(const RdLevel *level, const Ray *ray, int32_t cells) {
    const uint8_t *tiles = &level->tiles[grid_index(level->size, ray->start)];
    const ptrdiff_t ahead = grid_index(level->size, ray->facing);
    const ptrdiff_t side = grid_index(level->size, across(ray->facing));
    for (int32_t i = 1; i <= cells; i++)
        if (tiles[i * ahead + side] != RD_TILE_ROCK || tiles[i * ahead - side] != RD_TILE_ROCK)
            return true;
    return false;
}

#endif
