#include "map.h"

#include "export/contents.h"
#include "outline.h"

#include <stdlib.h>

/* A crown or a star. It reaches into the next cell, so it is drawn after all the things. */
typedef struct {
    const char *id;
    Point at;
    const char *transform;
} Badge;

typedef LIST(Badge) Badges;

/* What has been drawn on each cell so far. */
typedef struct {
    const SvgMap *map;
    const KindId *top_kinds;
    uint8_t *crowd;
    Badges *badges;
} Board;

static Point middle_of(Point cell) {
    return (Point){cell.x * SQUARE + HALF_SQUARE, cell.y * SQUARE + HALF_SQUARE};
}

static void use(FILE *out, const char *id, Point at, const char *transform) {
    if (transform)
        fprintf(out, "<use xlink:href=\"#%s\" transform=\"translate(%d %d) %s\"/>\n", id, at.x,
                at.y, transform);
    else
        fprintf(out, "<use xlink:href=\"#%s\" x=\"%d\" y=\"%d\"/>\n", id, at.x, at.y);
}

static void use_kind(FILE *out, Kind kind, Point at, const char *transform) {
    char id[16];
    snprintf(id, sizeof id, "k%d", kind);
    use(out, id, at, transform);
}

static Kind top_kind(const Board *board, Point at) {
    return (Kind)board->top_kinds[grid_index(board->map->level->size, at)];
}

static bool is_crossed_sideways(const RdLevel *level, Point door) {
    return is_open(level, point_step(door, EAST));
}

/* Against one jamb, so that it neither hides the door nor seems to belong to another. */
static Point beside_door(const RdLevel *level, Point door, Kind kind) {
    enum { SHIFT = 16 };
    const int32_t shift = category_of(kind) == CATEGORY_KEYSTONE ? -SHIFT : SHIFT;
    const Point at = middle_of(door);
    return is_crossed_sideways(level, door) ? (Point){at.x, at.y + shift}
                                            : (Point){at.x + shift, at.y};
}

/* A cave has an open mouth, unless it is locked. */
static void add_door(SvgMap *map, const KindId *top_kinds, Point at, bool is_mouth) {
    const Kind top = (Kind)top_kinds[grid_index(map->level->size, at)];
    if (!is_mouth || category_of(top) == CATEGORY_LOCK)
        LIST_PUSH(map->doors, at);
}

static void add_inner_doors(SvgMap *map, const RdRoom *room) {
    EACH_CELL(at, room->box)
        if (rd_tile_at(map->level, at) == RD_TILE_DOOR && rd_room_at(map->level, at) != RD_NONE)
            LIST_PUSH(map->doors, at);
}

void svg_find_doors(SvgMap *map) {
    const RdLevel *level = map->level;
    KindId *top_kinds = exported_level_top_kinds(map->exported);
    for (int32_t room = 0; room < level->room_count; room++)
        if (level->rooms[room].prefab)
            add_inner_doors(map, &level->rooms[room]);
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        const Point *path = rd_corridor_path(level, corridor);
        const bool from_cave = level->rooms[corridor->rooms[0]].shape == RD_SHAPE_CAVE;
        const bool to_cave = level->rooms[corridor->rooms[1]].shape == RD_SHAPE_CAVE;
        add_door(map, top_kinds, path[0], from_cave || (to_cave && corridor->length == 1));
        if (corridor->length > 1)
            add_door(map, top_kinds, path[corridor->length - 1], to_cave);
    }
    free(top_kinds);
}

static void write_doors(const SvgMap *map) {
    for (int32_t i = 0; i < map->doors.count; i++) {
        const Point at = map->doors.items[i];
        use(map->out, "door", middle_of(at),
            is_crossed_sideways(map->level, at) ? NULL : "rotate(90)");
    }
}

/* A keystone is listed once, at its corridor's first door, but can be pulled from either. */
static void write_far_keystones(const SvgMap *map) {
    const RdLevel *level = map->level;
    KindId *keystones = memory_new(size_area(level->size), sizeof *keystones);
    for (int32_t i = 0; i < map->exported->things.count; i++) {
        const Thing thing = map->exported->things.items[i];
        if (category_of(thing.kind) == CATEGORY_KEYSTONE)
            keystones[grid_index(level->size, thing.at)] = (KindId)thing.kind;
    }
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        const Point *path = rd_corridor_path(level, corridor);
        const Kind kind = (Kind)keystones[grid_index(level->size, path[0])];
        if (kind && corridor->length > 1)
            use_kind(map->out, kind, beside_door(level, path[corridor->length - 1], kind), NULL);
    }
    free(keystones);
}

static void write_lamps(const SvgMap *map) {
    enum { OUT_FROM_WALL = 6 };
    for (int32_t room = 0; room < map->level->room_count; room++)
        for (int32_t i = 0; i < map->notes.lamps[room].count; i++) {
            const Lamp lamp = map->notes.lamps[room].items[i];
            const Point at = middle_of(lamp.at);
            const int32_t shift = point_step((Point){0, 0}, lamp.facing).y * OUT_FROM_WALL;
            use(map->out, "lamp", (Point){at.x, at.y + shift}, "scale(.8)");
        }
}

/* A pool has a few symbols, but ground that has to be told apart has one on every cell. */
static void write_texture(const Board *board, Thing thing) {
    const MapDrawing drawing = kind_info(thing.kind)->drawing;
    const bool sparse =
        drawing == DRAWING_WATER || drawing == DRAWING_ICE || drawing == DRAWING_SLICK;
    const bool alone = top_kind(board, point_step(thing.at, WEST)) != thing.kind &&
                       top_kind(board, point_step(thing.at, NORTH)) != thing.kind;
    if (board->map->detailed && top_kind(board, thing.at) == thing.kind &&
        (!sparse || alone || noise_at(thing.at) % 3 == 0))
        use_kind(board->map->out, thing.kind, middle_of(thing.at), NULL);
}

/* How much there is on these two sides for it to line up with. */
static int32_t lining(const Board *board, Thing thing, Direction along) {
    const Direction across = along == EAST ? SOUTH : EAST;
    return 2 * (top_kind(board, point_step(thing.at, along)) == thing.kind) +
           2 * (top_kind(board, point_step(thing.at, direction_opposite(along))) == thing.kind) +
           !is_open(board->map->level, point_step(thing.at, across)) +
           !is_open(board->map->level, point_step(thing.at, direction_opposite(across)));
}

static bool holds_prize(const Things *things, int32_t index) {
    bool prize = things->items[index].prize;
    while (++index < things->count && things->items[index].inside)
        prize |= things->items[index].prize;
    return prize;
}

/* The first thing on a cell fills it. Any more, such as a trap's bait, are small, in its corners.
 */
static void write_thing(const Board *board, int32_t index) {
    static const Point corners[] = {{6, 6}, {-6, 6}, {6, -6}, {-6, -6}};
    const SvgMap *map = board->map;
    const Thing thing = map->exported->things.items[index];
    const char *transform = NULL;
    Point at = middle_of(thing.at);
    uint8_t *crowd = &board->crowd[grid_index(map->level->size, thing.at)];
    const bool on_door = rd_tile_at(map->level, thing.at) == RD_TILE_DOOR;
    if (on_door && symbol_turns(thing.kind)) { /* across the passage, as a gate is */
        const bool sideways = is_crossed_sideways(map->level, thing.at);
        at = sideways ? (Point){at.x + SQUARE / 3, at.y} : (Point){at.x, at.y + SQUARE / 3};
        transform = sideways ? "rotate(90)" : NULL;
    } else if (on_door) {
        at = beside_door(map->level, thing.at, thing.kind);
    } else if ((*crowd)++ > 0) {
        const Point corner = corners[(*crowd - 2) % COUNT_OF(corners)];
        at = (Point){at.x + corner.x, at.y + corner.y};
        transform = "scale(.7)";
    } else if (symbol_turns(thing.kind) && !map->symbols.letters[thing.kind][0] &&
               lining(board, thing, SOUTH) > lining(board, thing, EAST)) {
        transform = "rotate(90)";
    }
    use_kind(map->out, thing.kind, at, transform);
    if (category_of(thing.trait) == CATEGORY_ELITE)
        LIST_PUSH(*board->badges, (Badge){"elite", at, transform});
    if (holds_prize(&map->exported->things, index))
        LIST_PUSH(*board->badges, (Badge){"prize", at, NULL});
}

static void write_family(const Board *board, Family family) {
    const Things *things = &board->map->exported->things;
    for (int32_t i = 0; i < things->count; i++) {
        const Thing thing = things->items[i];
        if (thing.inside || family_of(thing.kind) != family)
            continue;
        if (is_ground(thing.kind))
            write_texture(board, thing);
        else
            write_thing(board, i);
    }
}

/* The free cell that is nearest to the centre, within a few steps; in a full room, the wall. */
static Point number_cell(const Board *board, int32_t room) {
    enum { REACH = 3, SIDE = 2 * REACH + 1 };
    const RdLevel *level = board->map->level;
    const Point centre = level->rooms[room].centre;
    Point best = {centre.x, level->rooms[room].box.y - 1};
    for (int32_t i = 0, least = INT32_MAX; i < SIDE * SIDE; i++) {
        const Point at = {centre.x - REACH + i % SIDE, centre.y - REACH + i / SIDE};
        if (!size_contains(level->size, at) || rd_room_at(level, at) != room ||
            board->crowd[grid_index(level->size, at)])
            continue;
        int32_t cost = point_manhattan(at, centre) + (top_kind(board, at) != KIND_NONE);
        for (int32_t way = 0; way < STRAIGHT_DIRECTIONS; way++) {
            const Point next = point_step(at, (Direction)way);
            cost += 2 * (!is_open(level, next) || board->crowd[grid_index(level->size, next)]);
        }
        best = cost < least ? at : best;
        least = min32(least, cost);
    }
    return best;
}

/* Each is written twice, the first time as a white rim. */
static void write_numbers(const Board *board) {
    const SvgMap *map = board->map;
    fputs("<g id=\"rooms\" font-size=\"24\" font-weight=\"bold\" text-anchor=\"middle\" "
          "stroke-width=\"6\" stroke-linejoin=\"round\">\n",
          map->out);
    for (int32_t room = 0; room < map->level->room_count; room++) {
        const Point at = middle_of(number_cell(board, room));
        for (int32_t pass = map->detailed ? 0 : 1; pass < 2; pass++)
            fprintf(map->out, "<text x=\"%d\" y=\"%d\"%s>%d</text>\n", at.x, at.y + 8,
                    pass == 0 ? " stroke=\"#fff\"" : "", map->notes.numbers[room]);
    }
    fputs("</g>\n", map->out);
}

void svg_write_things(const SvgMap *map) {
    const RdLevel *level = map->level;
    KindId *top_kinds = exported_level_top_kinds(map->exported);
    Badges badges = {0};
    const Board board = {map, top_kinds, memory_new(size_area(level->size), 1), &badges};
    fputs("<g id=\"things\" " PEN ">\n", map->out);
    write_lamps(map);
    write_doors(map);
    use(map->out, "start", middle_of(level->start), NULL);
    use(map->out, "exit", middle_of(level->exit), NULL);
    board.crowd[grid_index(level->size, level->start)] = 1;
    board.crowd[grid_index(level->size, level->exit)] = 1;
    write_far_keystones(map);
    write_family(&board, FAMILY_FEATURES);
    write_family(&board, FAMILY_MONSTERS);
    write_family(&board, FAMILY_ITEMS);
    for (int32_t i = 0; i < badges.count; i++)
        use(map->out, badges.items[i].id, badges.items[i].at, badges.items[i].transform);
    fputs("</g>\n", map->out);
    if (!map->exported->for_players)
        write_numbers(&board);
    free(badges.items);
    free(board.crowd);
    free(top_kinds);
}
