/* Finds the walls. A run is a straight stretch of solid cells with floor behind every one, and it
 * faces away from that floor. This room has six:
 *
 *      ^^^^^
 *     <.....>
 *     <.....*^^^         The inside corner (*) is in two runs, one facing right and one up.
 *     <.........>
 *      vvvvvvvvv
 *
 * Every run lies against a block of floor, so it is enough to look along the sides of each. */
#include "stages.h"

static RdRunKind kind_of_run(Size map, Point start, Point facing, int32_t length) {
    if (steps_to_border(map, start, facing) < 1)
        return RD_RUN_FACES_EDGE;
    return length == 1 ? RD_RUN_SHORT : RD_RUN_USABLE;
}

static void add_run(RdGenerator *generator, int32_t room, Point start, Point facing,
                    int32_t length) {
    const RdRunKind kind = kind_of_run(generator->level.size, start, facing, length);
    APPEND(generator, generator->runs, generator->run_count,
           (RdRun){room, start, facing, length, kind});
}

/* Each stretch of rock in the row just above or below a block is a run. */
static void find_horizontal_runs(RdGenerator *generator, Block block, int32_t y, Point facing) {
    const uint8_t *row = &generator->level.tiles[y * generator->level.size.width];
    const int32_t end = block.box.x + block.box.width;
    int32_t x = block.box.x;
    while ((x = find_in_row(row, x, end, RD_TILE_ROCK)) < end) {
        const int32_t length = find_in_row(row, x, end, RD_TILE_FLOOR) - x;
        add_run(generator, block.room, (Point){x, y}, facing, length);
        x += length;
    }
}

static bool is_in_run(const RdLevel *level, Point cell, Point facing) {
    return rd_tile_at(level, cell) != RD_TILE_FLOOR &&
           rd_tile_at(level, moved(cell, facing, -1)) == RD_TILE_FLOOR;
}

/* The whole column beside a block is in one run, which may go on beside other blocks. The top one
 * of them lists it. */
static void find_vertical_run(RdGenerator *generator, Block block, int32_t x, Point facing) {
    const RdLevel *level = &generator->level;
    const Point top = {x, block.box.y};
    if (is_in_run(level, moved(top, UP, 1), facing))
        return;
    int32_t length = block.box.height;
    while (is_in_run(level, moved(top, DOWN, length), facing))
        length++;
    add_run(generator, block.room, top, facing, length);
}

static void build_wall(const RdLevel *level, RdRun run) {
    const ptrdiff_t width = level->size.width;
    uint8_t *first = &level->tiles[grid_index(level->size, run.start)];
    if (run.facing.x != 0) {
        for (int32_t i = 0; i < run.length; i++)
            first[i * width] = RD_TILE_WALL;
        return;
    }
    /* A horizontal run also builds the corner past each of its ends, unless that is floor. */
    uint8_t *from = first[-1] == RD_TILE_FLOOR ? first : first - 1;
    uint8_t *end = first[run.length] == RD_TILE_FLOOR ? first + run.length : first + run.length + 1;
    memset(from, RD_TILE_WALL, (size_t)(end - from));
}

/* Cuts a run of a prefab down to the stretch in which doors were drawn, which may be none. */
static void trim_to_drawn_doors(const RdRoom *room, RdRun *run) {
    const Point along = across(run->facing);
    for (; run->length > 0 && !is_drawn_door(room, run->start); run->length--)
        run->start = moved(run->start, along, 1);
    while (run->length > 0 && !is_drawn_door(room, moved(run->start, along, run->length - 1)))
        run->length--;
    if (run->kind == RD_RUN_SHORT)
        run->kind = RD_RUN_USABLE;
}

void rd_build_walls(RdGenerator *generator) {
    generator->run_count = 0;
    for (int32_t i = 0; i < generator->block_count; i++) {
        const Block block = generator->blocks[i];
        const Rect box = block.box;
        find_horizontal_runs(generator, block, box.y - 1, UP);
        find_horizontal_runs(generator, block, box.y + box.height, DOWN);
        find_vertical_run(generator, block, box.x - 1, LEFT);
        find_vertical_run(generator, block, box.x + box.width, RIGHT);
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < generator->run_count; i++) {
        RdRun run = generator->runs[i];
        build_wall(&generator->level, run);
        if (has_drawn_doors(&generator->level.rooms[run.room]))
            trim_to_drawn_doors(&generator->level.rooms[run.room], &run);
        if (run.length > 0)
            generator->runs[kept++] = run;
    }
    generator->run_count = kept;

    OBSERVE(generator, rooms, &generator->level);
    for (int32_t i = 0; OBSERVED(generator, run) && i < generator->run_count; i++)
        OBSERVE(generator, run, &generator->runs[i]);
}
