/* The floor is one shape. The walls are a thick stroke along it, whose inner half the floor then
 * hides, so rooms and corridors join up wherever they overlap. A large level is cut into bands of
 * rows, so that no attribute is too long for a viewer. */
#include "map.h"

#include "export/contents.h"
#include "outline.h"

#include <stdlib.h>

enum { BAND_CELLS = 1 << 17 };

static int32_t band_count(const RdLevel *level) {
    const int32_t rows = BAND_CELLS / level->size.width;
    return (level->size.height + rows - 1) / rows;
}

/* Bands overlap, so that no seam shows. */
static Rect band_box(const RdLevel *level, int32_t band) {
    const int32_t rows = BAND_CELLS / level->size.width, top = band * rows;
    return (Rect){0, top, level->size.width, min32(rows + 1, level->size.height - top)};
}

static OutlineStyle style_of(const RdRoom *room) {
    static const OutlineStyle styles[RD_SHAPE_COUNT] = {[RD_SHAPE_CIRCLE] = OUTLINE_ELLIPSE,
                                                        [RD_SHAPE_RING] = OUTLINE_ELLIPSE,
                                                        [RD_SHAPE_HEX] = OUTLINE_HEXAGON,
                                                        [RD_SHAPE_APSE] = OUTLINE_APSE,
                                                        [RD_SHAPE_CAVE] = OUTLINE_ROUGH};
    return styles[room->shape];
}

typedef struct {
    const SvgMap *map;
    bool only_dark;
    int32_t room;
} Floor;

static bool is_wanted(const Floor *floor, int32_t room) {
    return !floor->only_dark || (room != RD_NONE && floor->map->notes.places[room].dark);
}

static bool is_in_room(const void *context, Point at) {
    const Floor *floor = context;
    return rd_room_at(floor->map->level, at) == floor->room;
}

/* The cell inside a door is square in any room, so that its corridor always reaches it. */
static bool is_square_floor(const void *context, Point at) {
    const Floor *floor = context;
    const RdLevel *level = floor->map->level;
    const int32_t room = rd_room_at(level, at);
    if (rd_tile_at(level, at) < RD_TILE_FLOOR || !is_wanted(floor, room))
        return false;
    bool square = room == RD_NONE || style_of(&level->rooms[room]) == OUTLINE_SQUARE;
    for (int32_t way = 0; way < STRAIGHT_DIRECTIONS && !square; way++)
        square = rd_tile_at(level, point_step(at, (Direction)way)) == RD_TILE_DOOR;
    return square;
}

static void define_floor(const SvgMap *map, const char *id, bool only_dark) {
    const RdLevel *level = map->level;
    Floor floor = {map, only_dark, 0};
    for (int32_t band = 0; band < band_count(level); band++) {
        const Rect box = band_box(level, band);
        fprintf(map->out, "<path id=\"%s%d\" d=\"M0 0", id, band);
        outline_write(map->out, (Region){box, is_square_floor, &floor, false}, OUTLINE_SQUARE);
        for (;
             floor.room < level->room_count && level->rooms[floor.room].box.y < box.y + box.height;
             floor.room++) {
            const RdRoom *room = &level->rooms[floor.room];
            const bool is_upright =
                level->cells == RD_CELLS_SQUARE && room->box.height > room->box.width;
            if (style_of(room) != OUTLINE_SQUARE && is_wanted(&floor, floor.room))
                outline_write(map->out, (Region){room->box, is_in_room, &floor, is_upright},
                              style_of(room));
        }
        fputs("\"/>\n", map->out);
    }
}

static void use_bands(const SvgMap *map, const char *id) {
    for (int32_t band = 0; band < band_count(map->level); band++)
        fprintf(map->out, "<use xlink:href=\"#%s%d\"/>", id, band);
}

static void paint(const SvgMap *map, const char *id, const char *attributes) {
    fprintf(map->out, "<g %s>", attributes);
    use_bands(map, id);
    fputs("</g>\n", map->out);
}

/* Adds the cells of a kind to a grid, with the walls beside them: an area is clipped to the floor,
 * and so meets a wall of any shape. */
static void fill_area(const SvgMap *map, Kind kind, KindId *cells) {
    const RdLevel *level = map->level;
    for (int32_t i = 0; i < map->exported->things.count; i++) {
        const Thing thing = map->exported->things.items[i];
        if (thing.kind != kind)
            continue;
        cells[grid_index(level->size, thing.at)] = (KindId)kind;
        EACH_DIRECTION(way) {
            const Point at = point_step(thing.at, way);
            if (!is_open(level, (Point){at.x, thing.at.y}) ||
                !is_open(level, (Point){thing.at.x, at.y}))
                if (!is_open(level, at))
                    cells[grid_index(level->size, at)] = (KindId)kind;
        }
    }
}

typedef struct {
    Size size;
    const KindId *cells;
    Kind kind;
} Area;

static bool is_in_area(const void *context, Point at) {
    const Area *area = context;
    return area->cells[grid_index(area->size, at)] == area->kind;
}

static void write_areas(const SvgMap *map) {
    const RdLevel *level = map->level;
    KindId *cells = memory_new(size_area(level->size), sizeof *cells);
    EACH_KIND(kind) {
        if (!map->symbols.listed[kind] || !is_ground(kind))
            continue;
        fill_area(map, kind, cells);
        const Area area = {level->size, cells, kind};
        for (int32_t band = 0; band < band_count(level); band++) {
            fprintf(map->out, "<path class=\"area\" fill=\"%s\" %s d=\"M0 0", ground_colour(kind),
                    map->detailed ? ground_edge(kind) : "");
            outline_write(map->out, (Region){band_box(level, band), is_in_area, &area, false},
                          map->detailed ? OUTLINE_SMOOTH : OUTLINE_SQUARE);
            fputs("\"/>\n", map->out);
        }
    }
    free(cells);
}

static void write_grid(const SvgMap *map) {
    const Size size = map->level->size;
    fputs("<path id=\"grid\" stroke=\"" INK "\" stroke-opacity=\".26\" stroke-width=\"1.1\" d=\"",
          map->out);
    for (int32_t x = 1; x < size.width; x++)
        fprintf(map->out, "M%d 0v%d", x * FINE, size.height * FINE);
    for (int32_t y = 1; y < size.height; y++)
        fprintf(map->out, "M0 %dh%d", y * FINE, size.width * FINE);
    fputs("\"/>\n", map->out);
}

void svg_write_ground(const SvgMap *map) {
    FILE *out = map->out;
    fputs("<g id=\"ground\" transform=\"scale(.5)\" stroke-linejoin=\"round\">\n<defs>\n", out);
    define_floor(map, "floor", false);
    define_floor(map, "dark", true);
    fputs("<clipPath id=\"inside\">", out);
    use_bands(map, "floor");
    fputs("</clipPath>\n</defs>\n", out);
    paint(map, "floor",
          map->detailed ? "stroke=\"#e6e0d3\" stroke-width=\"50\""
                        : "stroke=\"#cfc7b6\" stroke-width=\"50\"");
    if (map->detailed)
        svg_write_hatching(map);
    paint(map, "floor", "id=\"walls\" stroke=\"" INK "\" stroke-width=\"18\"");
    paint(map, "floor", "fill=\"#d9d3c6\""); /* what the next leaves bare is the walls' shadow */
    fputs("<g clip-path=\"url(#inside)\">\n", out);
    paint(map, "floor", "fill=\"#fff\" transform=\"translate(6 6)\"");
    write_areas(map);
    paint(map, "dark", DARK_FILL);
    write_grid(map);
    fputs("</g>\n</g>\n", out);
}
