/* Finds the rooms. Each connected patch of floor is one, and a flood fill gives it its number.
 * Like a scanline fill it takes a whole row of floor at a time, along with any rows below that are
 * just the same: a block. */
#include "stages.h"

/* Whether the row below a block is unlabelled floor with the same two ends. */
static bool continues_below(const RdLevel *level, Rect box) {
    const int32_t below = grid_index(level->size, (Point){box.x, box.y + box.height});
    const uint8_t *row = &level->tiles[below - 1];
    return memcmp(row, row - level->size.width, (size_t)box.width + 2) == 0 &&
           level->room_at[below] == RD_NONE;
}

/* Labels and lists the block that has this floor cell in its top row. */
static void add_block(RdGenerator *generator, int32_t room, Point cell) {
    const RdLevel *level = &generator->level;
    const int32_t width = level->size.width;
    const uint8_t *row = &level->tiles[cell.y * width];
    Rect box = {cell.x, cell.y, .height = 1};
    while (row[box.x - 1] == RD_TILE_FLOOR)
        box.x--;
    box.width = find_in_row(row, cell.x, width, RD_TILE_ROCK) - box.x;

    int32_t *labels = &level->room_at[box.y * width + box.x];
    for (int32_t x = 0; x < box.width; x++)
        labels[x] = room;
    for (; continues_below(level, box); box.height++)
        memcpy(&labels[box.height * width], labels, (size_t)box.width * sizeof *labels);
    APPEND(generator, generator->blocks, generator->block_count, (Block){room, box});
}

/* Adds the unlabelled floor that touches a block in row `y`, which is just above or below it. */
static void spread(RdGenerator *generator, Block block, int32_t y) {
    const RdLevel *level = &generator->level;
    const uint8_t *row = &level->tiles[y * level->size.width];
    const int32_t end = block.box.x + block.box.width;
    int32_t x = block.box.x;
    while ((x = find_in_row(row, x, end, RD_TILE_FLOOR)) < end) {
        if (rd_room_at(level, (Point){x, y}) == RD_NONE)
            add_block(generator, block.room, (Point){x, y});
        x = find_in_row(row, x, end, RD_TILE_ROCK);
    }
}

/* The middle of a room's box may be solid: a pillar, or the hole in a ring. */
static Point nearest_floor(const Block *blocks, int32_t count, Point target) {
    Point best = {blocks[0].box.x, blocks[0].box.y};
    for (int32_t i = 0; i < count; i++) {
        const Rect box = blocks[i].box;
        const Point cell = {clamp32(target.x, box.x, box.x + box.width - 1),
                            clamp32(target.y, box.y, box.y + box.height - 1)};
        if (point_manhattan(cell, target) < point_manhattan(best, target))
            best = cell;
    }
    return best;
}

static RdRoom measure_room(const Block *blocks, int32_t count) {
    RdRoom room = {.box = blocks[0].box, .shape = RD_SHAPE_IRREGULAR};
    for (int32_t i = 0; i < count; i++) {
        room.box = rect_bounding(room.box, blocks[i].box);
        room.area += blocks[i].box.width * blocks[i].box.height;
    }
    const Point middle = {room.box.x + room.box.width / 2, room.box.y + room.box.height / 2};
    room.centre = nearest_floor(blocks, count, middle);
    return room;
}

/* The list of blocks is also the queue of those that have yet to spread. */
static void flood_room(RdGenerator *generator, Point from) {
    RdLevel *level = &generator->level;
    const int32_t first = generator->block_count;
    add_block(generator, level->room_count, from);
    for (int32_t next = first; next < generator->block_count; next++) {
        const Block block = generator->blocks[next];
        spread(generator, block, block.box.y - 1);
        spread(generator, block, block.box.y + block.box.height);
    }
    APPEND(generator, level->rooms, level->room_count,
           measure_room(&generator->blocks[first], generator->block_count - first));
}

/* The grid cannot tell a small circle from a hexagon, so shapes come from the layout. */
static void match_placements(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    RESERVE(generator, generator->room_states, level->room_count);
    for (int32_t room = 0; room < level->room_count; room++)
        generator->room_states[room] = (RoomState){.placement = RD_NONE};
    for (int32_t i = 0; i < generator->placement_count; i++) {
        const Placement *placement = &generator->placements[i];
        const int32_t room = rd_room_at(level, placement->anchor);
        generator->room_states[room].placement = i;
        level->rooms[room].shape = placement->shape;
        level->rooms[room].prefab = placement->prefab;
        level->rooms[room].origin = placement->origin;
        level->rooms[room].mirror = placement->mirror;
        level->rooms[room].turned = placement->turned;
        generator->room_states[room].takes_one_door = takes_one_door(placement->prefab);
    }
}

void rd_label_rooms(RdGenerator *generator) {
    RdLevel *level = &generator->level;
    const int32_t area = size_area(level->size);
    RESERVE(generator, level->room_at, area);
    for (int32_t cell = 0, *labels = level->room_at; cell < area; cell++)
        labels[cell] = RD_NONE;
    generator->block_count = 0;

    /* The border is rock, so the grid can be read as one long row. */
    int32_t cell = 0;
    while ((cell = find_in_row(level->tiles, cell, area, RD_TILE_FLOOR)) < area) {
        if (level->room_at[cell] == RD_NONE)
            flood_room(generator, grid_point(level->size, cell));
        cell = find_in_row(level->tiles, cell, area, RD_TILE_ROCK);
    }
    match_placements(generator);
}
