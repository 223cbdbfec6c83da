/* Reads a prefab, and refuses one that no level could use. Its cells are kept just as drawn. */
#include "prefab.h"

#include "array.h"
#include "reader.h"

enum { TAB_STOP = 8 };
enum { PIECE = RD_TILE_COUNT, OUTSIDE }; /* what floods paint over floor, and over rock */

/* A tab moves on as it does on a terminal. */
static void pass_cell_or_tab(Reader *reader) {
    while (cell_of(reader) == '\t' && reader->at.x % TAB_STOP != 0)
        reader->at.x++;
    pass_cell(reader);
}

static Point place_of(const Reader *reader) {
    return (Point){reader->at.x - 1, reader->at.y - 1};
}

/* Checks the characters, and finds the box round the floor. */
static RdError measure(RdPrefab *prefab, Reader reader) {
    Rect *box = &prefab->box;
    for (; find_cell(&reader); pass_cell_or_tab(&reader)) {
        const char cell = cell_of(&reader);
        if (cell == '#' || cell == ' ' || cell == '\t' || cell == '+')
            continue;
        if (cell != '.')
            return error_at(&reader, RD_ERROR_PREFAB_CHARACTER);
        const Point at = place_of(&reader);
        if (box->width == 0) {
            *box = (Rect){at.x, at.y, 1, 1};
            prefab->anchor = at;
        }
        *box = rect_including(*box, at);
        if (box->width > RD_PREFAB_MAX_SIDE || box->height > RD_PREFAB_MAX_SIDE)
            return error_at(&reader, RD_ERROR_PREFAB_SIZE);
    }
    return (RdError){.code = box->width > 0 ? RD_OK : RD_ERROR_PREFAB_EMPTY};
}

static void draw_floor_and_walls(const RdPrefab *prefab, Reader reader) {
    for (; find_cell(&reader); pass_cell_or_tab(&reader)) {
        if (cell_of(&reader) != '.')
            continue;
        *prefab_tile(prefab, place_of(&reader)) = RD_TILE_FLOOR;
        for (Direction way = NORTH; way <= NORTH_WEST; way++) {
            uint8_t *beside = prefab_tile(prefab, point_step(place_of(&reader), way));
            if (*beside == RD_TILE_ROCK)
                *beside = RD_TILE_WALL;
        }
    }
}

/* A door needs floor on one side, and on the other, rock that a corridor can get to. */
static bool add_drawn_door(RdPrefab *prefab, Point at) {
    if (!rect_contains(rect_grown(prefab->box, 1), at))
        return false;
    for (Direction way = NORTH; way <= WEST; way++)
        if (*prefab_tile(prefab, point_step(at, way)) == OUTSIDE &&
            *prefab_tile(prefab, point_step(at, direction_opposite(way))) == PIECE) {
            *prefab_tile(prefab, at) = RD_TILE_DOOR;
            prefab->door_faces[way] = true;
            prefab->drawn_doors++;
            return true;
        }
    return false;
}

static RdError check_cells(RdPrefab *prefab, Reader reader) {
    for (; find_cell(&reader); pass_cell_or_tab(&reader)) {
        const char cell = cell_of(&reader);
        if (cell == '.' && *prefab_tile(prefab, place_of(&reader)) != PIECE)
            return error_at(&reader, RD_ERROR_PREFAB_PIECES);
        if (cell == '+' && !add_drawn_door(prefab, place_of(&reader)))
            return error_at(&reader, RD_ERROR_PREFAB_DOOR);
    }
    return (RdError){.code = RD_OK};
}

static RdError draw(RdPrefab *prefab, Reader reader) {
    const int32_t area = size_area(prefab_grid(prefab));
    prefab->tiles = rd_array_reserve(prefab->allocator, NULL, area, 1);
    int32_t *stack = rd_array_reserve(prefab->allocator, NULL, area, sizeof *stack);
    RdError result = {.code = RD_ERROR_MEMORY};
    if (prefab->tiles && stack) {
        const Rect grid = rect_grown(prefab->box, PREFAB_MARGIN);
        const Size size = prefab_grid(prefab);
        memset(prefab->tiles, RD_TILE_WALL, (size_t)area); /* a border, to stop the floods */
        fill_rect(prefab->tiles, size, map_interior(size), RD_TILE_ROCK);
        draw_floor_and_walls(prefab, reader);
        rd_flood(prefab->tiles, size, (Point){prefab->anchor.x - grid.x, prefab->anchor.y - grid.y},
                 PIECE, stack);
        rd_flood(prefab->tiles, size, (Point){1, 1}, OUTSIDE, stack);
        result = check_cells(prefab, reader);
        for (int32_t i = 0; i < area; i++)
            if (prefab->tiles[i] != RD_TILE_DOOR)
                prefab->tiles[i] = prefab->tiles[i] == PIECE ? RD_TILE_FLOOR : RD_TILE_ROCK;
    }
    rd_array_free(prefab->allocator, stack);
    return result;
}

static RdError read_prefab(RdPrefab *prefab, const char *text, size_t length, const char *name) {
    if (length > RD_PREFAB_MAX_BYTES)
        return (RdError){.code = RD_ERROR_PREFAB_BYTES};
    prefab->name = rd_array_of_text(prefab->allocator, name);
    if (!prefab->name)
        return (RdError){.code = RD_ERROR_MEMORY};
    const Reader reader = reader_of(text, (int32_t)length);
    const RdError result = measure(prefab, reader);
    return result.code == RD_OK ? draw(prefab, reader) : result;
}

RdPrefab *rd_prefab_parse(const char *text, size_t length, const char *name, uint32_t flags,
                          const RdAllocator *allocator, RdError *error) {
    RdPrefab *prefab = rd_array_reserve(allocator, NULL, 1, sizeof *prefab);
    RdError result = {.code = RD_ERROR_MEMORY};
    if (prefab) {
        *prefab = (RdPrefab){.allocator = allocator, .flags = flags};
        result = read_prefab(prefab, text, length, name ? name : "");
    }
    if (error)
        *error = result;
    if (result.code == RD_OK)
        return prefab;
    rd_prefab_free(prefab);
    return NULL;
}

void rd_prefab_free(RdPrefab *prefab) {
    if (!prefab)
        return;
    rd_array_free(prefab->allocator, prefab->tiles);
    rd_array_free(prefab->allocator, prefab->name);
    rd_array_free(prefab->allocator, prefab);
}

const char *rd_prefab_name(const RdPrefab *prefab) {
    return prefab->name;
}

RdSize rd_prefab_size(const RdPrefab *prefab) {
    return (Size){prefab->box.width, prefab->box.height};
}
