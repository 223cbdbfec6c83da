/* Reads a prefab, and refuses one that no level could use. Its cells are kept just as drawn. */
#include "prefab.h"

#include "array.h"
#include "reader.h"

enum { TAB_STOP = 8 };

/* Tiles that last only while a prefab is read. */
enum {
    COUNTED_DOOR = PREFAB_INNER_DOOR + 1, /* among `most_doors` */
    PIECE,                                /* floor that the flood has reached */
    OUTSIDE                               /* and rock */
};

/* What a character stands for. The markers' meanings come last. */
typedef enum { UNKNOWN, SOLID, FLOOR, DOOR, EXIT, FLOOR_MARKER, DOOR_MARKER } Meaning;

typedef struct {
    Reader start;
    uint8_t meanings[UINT8_MAX + 1];
} Drawing;

/* ---- Characters ---- */

static void define(Drawing *drawing, const char *symbols, Meaning meaning) {
    for (; symbols && *symbols; symbols++)
        drawing->meanings[(uint8_t)*symbols] = (uint8_t)meaning;
}

static Drawing drawing_of(const char *text, int32_t length, const RdSymbols *symbols) {
    Drawing drawing = {.start = reader_of(text, length)};
    define(&drawing, ">", EXIT);
    if (symbols) {
        define(&drawing, symbols->things, FLOOR_MARKER);
        define(&drawing, symbols->doors, DOOR_MARKER);
    }
    define(&drawing, "# \t", SOLID);
    define(&drawing, ".", FLOOR);
    define(&drawing, "+", DOOR);
    return drawing;
}

static Meaning meaning_at(const Drawing *drawing, const Reader *reader) {
    return (Meaning)drawing->meanings[(uint8_t)cell_of(reader)];
}

static bool is_floor(Meaning meaning) {
    return meaning == FLOOR || meaning == EXIT || meaning == FLOOR_MARKER;
}

static bool is_door(Meaning meaning) {
    return meaning == DOOR || meaning == DOOR_MARKER;
}

/* A tab moves on as it does on a terminal. */
static void pass_cell_or_tab(Reader *reader) {
    while (cell_of(reader) == '\t' && reader->at.x % TAB_STOP != 0)
        reader->at.x++;
    pass_cell(reader);
}

#define EACH_CHARACTER(reader, drawing)                                                            \
    for (Reader reader = (drawing)->start; find_cell(&(reader)); pass_cell_or_tab(&(reader)))

static Point place_of(const Reader *reader) {
    return (Point){reader->at.x - 1, reader->at.y - 1};
}

/* Checks the characters, finds the box round the floor, and counts the markers. */
static RdError measure(RdPrefab *prefab, const Drawing *drawing) {
    Rect *box = &prefab->box;
    int32_t exits = 0;
    EACH_CHARACTER(reader, drawing) {
        const Meaning meaning = meaning_at(drawing, &reader);
        if (meaning == UNKNOWN)
            return error_at(&reader, RD_ERROR_PREFAB_CHARACTER);
        if (meaning == EXIT && ++exits > 1)
            return error_at(&reader, RD_ERROR_PREFAB_EXITS);
        prefab->marker_count += meaning >= FLOOR_MARKER;
        if (!is_floor(meaning))
            continue;
        const Point at = place_of(&reader);
        if (box->width == 0) {
            *box = (Rect){at.x, at.y, 1, 1};
            prefab->anchor = at;
        }
        *box = rect_including(*box, at);
        if (box->width > RD_PREFAB_MAX_SIDE || box->height > RD_PREFAB_MAX_SIDE)
            return error_at(&reader, RD_ERROR_PREFAB_SIZE);
    }
    prefab->flags |= exits > 0 ? RD_PREFAB_EXIT : 0;
    return (RdError){.code = box->width > 0 ? RD_OK : RD_ERROR_PREFAB_EMPTY};
}

/* ---- Floor and doors ---- */

static void draw_floor_and_walls(const RdPrefab *prefab, const Drawing *drawing) {
    EACH_CHARACTER(reader, drawing) {
        if (!is_floor(meaning_at(drawing, &reader)))
            continue;
        *prefab_tile(prefab, place_of(&reader)) = RD_TILE_FLOOR;
        EACH_DIRECTION(way) {
            uint8_t *beside = prefab_tile(prefab, point_step(place_of(&reader), way));
            if (*beside == RD_TILE_ROCK)
                *beside = RD_TILE_WALL;
        }
    }
}

static bool lies_between(const RdPrefab *prefab, Point at, Point axis, uint8_t tile) {
    return *prefab_tile(prefab, moved(at, axis, -1)) == tile &&
           *prefab_tile(prefab, moved(at, axis, 1)) == tile;
}

static bool is_inner_doorway(const RdPrefab *prefab, Point at) {
    const Point way = lies_between(prefab, at, RIGHT, RD_TILE_FLOOR) ? RIGHT : DOWN;
    return lies_between(prefab, at, way, RD_TILE_FLOOR) &&
           lies_between(prefab, at, across(way), RD_TILE_WALL);
}

/* Inner doors count as floor while it is flooded, so that they join its pieces. */
static void flood_floor(RdPrefab *prefab, const Drawing *drawing, int32_t *stack) {
    const Rect box = prefab->box, grid = rect_grown(box, PREFAB_MARGIN);
    EACH_CHARACTER(reader, drawing) {
        const Point at = place_of(&reader);
        if (is_door(meaning_at(drawing, &reader)) && rect_contains(box, at) &&
            is_inner_doorway(prefab, at)) {
            *prefab_tile(prefab, at) = RD_TILE_FLOOR;
            prefab->has_inner_doors = true;
        }
    }
    rd_flood(prefab->tiles, prefab_grid(prefab),
             (Point){prefab->anchor.x - grid.x, prefab->anchor.y - grid.y}, PIECE, stack);
    EACH_CHARACTER(reader, drawing) {
        const Point at = place_of(&reader);
        if (is_door(meaning_at(drawing, &reader)) && rect_contains(box, at) &&
            (*prefab_tile(prefab, at) == PIECE || *prefab_tile(prefab, at) == RD_TILE_FLOOR))
            *prefab_tile(prefab, at) = PREFAB_INNER_DOOR;
    }
}

static bool touches(const RdPrefab *prefab, Point at, uint8_t tile) {
    EACH_DIRECTION(way)
        if (*prefab_tile(prefab, point_step(at, way)) == tile)
            return true;
    return false;
}

/* An outer door needs floor on one side, and on the other, rock that a corridor can get to. */
static bool add_drawn_door(RdPrefab *prefab, Point at) {
    if (!rect_contains(rect_grown(prefab->box, 1), at) || touches(prefab, at, PREFAB_INNER_DOOR))
        return false;
    if (*prefab_tile(prefab, at) == PREFAB_INNER_DOOR)
        return true;
    EACH_STRAIGHT_DIRECTION(way)
        if (*prefab_tile(prefab, point_step(at, way)) == OUTSIDE &&
            *prefab_tile(prefab, point_step(at, direction_opposite(way))) == PIECE) {
            const bool is_apart = !touches(prefab, at, COUNTED_DOOR);
            *prefab_tile(prefab, at) = is_apart ? COUNTED_DOOR : RD_TILE_DOOR;
            prefab->door_faces[way] = true;
            prefab->most_doors += is_apart;
            return true;
        }
    return false;
}

static RdError check_cells(RdPrefab *prefab, const Drawing *drawing) {
    EACH_CHARACTER(reader, drawing) {
        const Meaning meaning = meaning_at(drawing, &reader);
        if (is_floor(meaning) && *prefab_tile(prefab, place_of(&reader)) != PIECE)
            return error_at(&reader, RD_ERROR_PREFAB_PIECES);
        if (is_door(meaning) && !add_drawn_door(prefab, place_of(&reader)))
            return error_at(&reader, RD_ERROR_PREFAB_DOOR);
    }
    return (RdError){.code = RD_OK};
}

static RdError draw(RdPrefab *prefab, const Drawing *drawing) {
    static const uint8_t kept[OUTSIDE + 1] = {[PIECE] = RD_TILE_FLOOR,
                                              [RD_TILE_DOOR] = RD_TILE_DOOR,
                                              [COUNTED_DOOR] = RD_TILE_DOOR,
                                              [PREFAB_INNER_DOOR] = PREFAB_INNER_DOOR};
    const Size size = prefab_grid(prefab);
    const int32_t area = size_area(size);
    prefab->tiles = rd_array_reserve(prefab->allocator, NULL, area, 1);
    int32_t *stack = rd_array_reserve(prefab->allocator, NULL, area, sizeof *stack);
    RdError result = {.code = RD_ERROR_MEMORY};
    if (prefab->tiles && stack) {
        memset(prefab->tiles, RD_TILE_WALL, (size_t)area); /* a border, to stop the floods */
        fill_rect(prefab->tiles, size, map_interior(size), RD_TILE_ROCK);
        draw_floor_and_walls(prefab, drawing);
        flood_floor(prefab, drawing, stack);
        rd_flood(prefab->tiles, size, (Point){1, 1}, OUTSIDE, stack);
        result = check_cells(prefab, drawing);
        for (int32_t i = 0; i < area; i++)
            prefab->tiles[i] = kept[prefab->tiles[i]];
    }
    rd_array_free(prefab->allocator, stack);
    return result;
}

/* ---- Markers, the exit and the flags ---- */

static bool list_markers(RdPrefab *prefab, const Drawing *drawing) {
    if (prefab->marker_count == 0)
        return true;
    RdMarker *marker = prefab->markers =
        rd_array_reserve(prefab->allocator, NULL, prefab->marker_count, sizeof *marker);
    if (!marker)
        return false;
    EACH_CHARACTER(reader, drawing) {
        if (meaning_at(drawing, &reader) >= FLOOR_MARKER)
            *marker++ = (RdMarker){place_of(&reader), RD_NONE, cell_of(&reader)};
    }
    return true;
}

/* The '>', or else the floor with no marker that is nearest to the middle. */
static Point place_for_exit(const RdPrefab *prefab, const Drawing *drawing) {
    const Rect box = prefab->box;
    const Point middle = {box.x + box.width / 2, box.y + box.height / 2};
    Point best = prefab->anchor;
    int32_t nearest = INT32_MAX;
    EACH_CHARACTER(reader, drawing) {
        const Meaning meaning = meaning_at(drawing, &reader);
        if (meaning == EXIT)
            return place_of(&reader);
        if (meaning == FLOOR && point_manhattan(place_of(&reader), middle) < nearest) {
            best = place_of(&reader);
            nearest = point_manhattan(best, middle);
        }
    }
    return best;
}

static RdErrorCode check_flags(const RdPrefab *prefab) {
    const uint32_t claims = prefab->flags & EXIT_FLAGS;
    if (claims & (claims - 1))
        return RD_ERROR_PREFAB_FLAGS;
    if (claims == RD_PREFAB_BEFORE_EXIT && takes_one_door(prefab))
        return RD_ERROR_PREFAB_NO_WAY_THROUGH;
    return RD_OK;
}

static RdError read_prefab(RdPrefab *prefab, const char *text, size_t length, const char *name,
                           const RdSymbols *symbols) {
    if (length > RD_PREFAB_MAX_BYTES)
        return (RdError){.code = RD_ERROR_PREFAB_BYTES};
    const Drawing drawing = drawing_of(text, (int32_t)length, symbols);
    RdError error = rd_check_tabs(drawing.start);
    if (error.code == RD_OK)
        error = measure(prefab, &drawing);
    if (error.code == RD_OK)
        error = draw(prefab, &drawing);
    if (error.code != RD_OK)
        return error;
    prefab->name = rd_array_of_text(prefab->allocator, name);
    if (!prefab->name || !list_markers(prefab, &drawing))
        return (RdError){.code = RD_ERROR_MEMORY};
    prefab->exit = place_for_exit(prefab, &drawing);
    return (RdError){.code = check_flags(prefab)};
}

RdPrefab *rd_prefab_parse_with(const char *text, size_t length, const char *name, uint32_t flags,
                               const RdSymbols *symbols, const RdAllocator *allocator,
                               RdError *error) {
    RdPrefab *prefab = rd_array_reserve(allocator, NULL, 1, sizeof *prefab);
    RdError result = {.code = RD_ERROR_MEMORY};
    if (prefab) {
        *prefab = (RdPrefab){.allocator = allocator, .flags = flags};
        result = read_prefab(prefab, text, length, name ? name : "", symbols);
    }
    if (error)
        *error = result;
    if (result.code == RD_OK)
        return prefab;
    rd_prefab_free(prefab);
    return NULL;
}

RdPrefab *rd_prefab_parse(const char *text, size_t length, const char *name, uint32_t flags,
                          const RdAllocator *allocator, RdError *error) {
    return rd_prefab_parse_with(text, length, name, flags, NULL, allocator, error);
}

void rd_prefab_free(RdPrefab *prefab) {
    if (!prefab)
        return;
    rd_array_free(prefab->allocator, prefab->tiles);
    rd_array_free(prefab->allocator, prefab->markers);
    rd_array_free(prefab->allocator, prefab->name);
    rd_array_free(prefab->allocator, prefab);
}

const char *rd_prefab_name(const RdPrefab *prefab) {
    return prefab->name;
}

RdSize rd_prefab_size(const RdPrefab *prefab) {
    return (Size){prefab->box.width, prefab->box.height};
}

bool rd_prefab_has_inner_doors(const RdPrefab *prefab) {
    return prefab->has_inner_doors;
}
