/* Gives each patch of floor a room number, its colour, and measures it. */
#include "stages.h"

/* The scan left the ledges of each room in one set. The sets become rooms in reading order. */
void label_regions(Generator *generator) {
    int32_t *room_of = generator->sets.items;
    int32_t rooms = 0;
    for (int32_t ledge = 0; ledge < generator->sets.count; ledge++) {
        const int32_t earlier = room_of[ledge];
        room_of[ledge] = rooms;
        room_of[ledge] = room_of[earlier];
        rooms += earlier == ledge;
    }
    for (Walls *walls = generator->walls; walls < generator->walls + STRAIGHT_DIRECTIONS; walls++)
        for (Wall *wall = walls->items; wall < walls->items + walls->count; wall++)
            wall->room = room_of[wall->room];
    generator->level.rooms.count = rooms;
}

/* Every span of floor starts at a wall that faces west. */
static void add_spans(Generator *generator, const Wall *wall) {
    Level *level = &generator->level;
    const int32_t number = wall->room;
    Rect box = {wall->line + 1, wall->lane, 0, wall->length};
    const Window window = window_at(&generator->floor, box.x, box.y);
    int32_t *rooms = &generator->span_rooms.items[span_slot(level->size, (Point){box.x, box.y})];
    LIST_RESERVE(level->spans, level->spans.count + box.height);
    Span *spans = level->spans.items + level->spans.count;
    level->spans.count += box.height;

    int32_t area = 0;
    for (int32_t row = 0; row < box.height; row++) {
        const int32_t length = window_stretch(window, row);
        spans[row] = (Span){{box.x, box.y + row}, length, number};
        rooms[row] = number;
        box.width = max32(box.width, length);
        area += length;
    }
    Room *room = &level->rooms.items[number];
    room->box = room->area ? rect_bounding(room->box, box) : box;
    room->area += area;
}

static Point middle_of(Rect box) {
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

/* The middle of an irregular room's box may be solid, so take its nearest cell in that row. */
static void centre_irregular_rooms(Level *level) {
    for (int32_t i = 0; i < level->spans.count; i++) {
        const Span *span = &level->spans.items[i];
        Room *room = &level->rooms.items[span->room];
        const Point middle = middle_of(room->box);
        if (span->start.y != middle.y)
            continue;
        const int32_t x = clamp32(middle.x, span->start.x, span->start.x + span->length - 1);
        if (room->centre.x == NONE || abs32(x - middle.x) < abs32(room->centre.x - middle.x))
            room->centre = (Point){x, middle.y};
    }
}

/* The grid cannot tell a small circle from a hexagon, so shapes come from the layout. */
static void name_shapes(Generator *generator) {
    int32_t regular = 0;
    for (int32_t i = 0; i < generator->placed.count; i++) {
        const Placed *placed = &generator->placed.items[i];
        const int32_t room = room_at(generator, middle_of(placed->box));
        generator->nodes.items[room].placed = i;
        if (placed->shape == SHAPE_IRREGULAR)
            continue;
        generator->level.rooms.items[room].shape = placed->shape;
        generator->level.rooms.items[room].centre = middle_of(placed->box);
        regular++;
    }
    if (regular < generator->level.rooms.count)
        centre_irregular_rooms(&generator->level);
}

void measure_rooms(Generator *generator) {
    Level *level = &generator->level;
    LIST_RESERVE(level->rooms, level->rooms.count);
    LIST_RESERVE(generator->nodes, level->rooms.count);
    LIST_RESERVE(generator->span_rooms,
                 span_slot(level->size, (Point){level->size.width, level->size.height}));
    for (int32_t i = 0; i < level->rooms.count; i++)
        level->rooms.items[i] = (Room){.centre = NOWHERE, .shape = SHAPE_IRREGULAR};
    level->spans.count = 0;
    for (int32_t i = 0; i < generator->walls[WEST].count; i++)
        add_spans(generator, &generator->walls[WEST].items[i]);
    name_shapes(generator);
}
