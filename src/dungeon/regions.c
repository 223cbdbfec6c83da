/* Gives each patch of floor a room number. It works on spans, the stretches of floor along a row:
 * two that touch from one row to the next belong to the same room. */
#include "stages.h"

/* Floor that meets other floor only at a corner is joined by opening the cell below the upper one.
 * That can make a new corner only with the row below, so one pass downwards is enough. */
void open_corners(Bitmap *floor) {
    uint64_t *const end = bitmap_row(floor, floor->size.height);
    const uint64_t *above = bitmap_row(floor, 0);
    for (uint64_t *here = bitmap_row(floor, 1); here < end; here++, above++) {
        const uint64_t corners =
            (word_left(here) & ~word_left(above)) | (word_right(here) & ~word_right(above));
        *here |= *above & corners;
    }
}

/* Spans are in order of position, so one index can trail a row behind the other. */
static void join_touching_spans(Sets *sets, const int32_t *edges, int32_t row_bits) {
    int32_t above = 0;
    for (int32_t span = 0; span < sets->count; span++) {
        const int32_t start = edges[2 * span] - row_bits;
        const int32_t end = edges[2 * span + 1] - row_bits;
        while (edges[2 * above + 1] <= start)
            above++;
        for (int32_t other = above; edges[2 * other] < end; other++)
            sets_join(sets, span, other);
    }
}

void label_regions(Generator *generator) {
    Level *level = &generator->level;
    const Bitmap *floor = &generator->floor;
    bitmap_find_set(floor, &generator->span_edges);
    const int32_t *edges = generator->span_edges.at.items;
    const int32_t count = generator->span_edges.at.count / 2;

    sets_reset(&generator->sets, count);
    join_touching_spans(&generator->sets, edges, 1 << floor->row_shift);

    LIST_RESERVE(level->spans, count);
    Span *spans = level->spans.items;
    int32_t rooms = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t earlier = generator->sets.items[i];
        const int32_t room = earlier == i ? rooms++ : spans[earlier].room;
        spans[i] = (Span){bitmap_point(floor, edges[2 * i]), edges[2 * i + 1] - edges[2 * i], room};
    }
    level->spans.count = count;
    level->rooms.count = rooms;
}

static Point middle_of(Rect box) {
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static void extend(Room *room, const Span *span) {
    const int32_t left = min32(room->box.x, span->start.x);
    const int32_t right = max32(room->box.x + room->box.width, span->start.x + span->length);
    room->box = (Rect){left, room->box.y, right - left, span->start.y - room->box.y + 1};
    room->area += span->length;
}

/* The middle of an irregular room's box may be solid, so take its nearest cell in that row. */
static void centre_irregular_rooms(Level *level) {
    for (const Span *span = level->spans.items; span < level->spans.items + level->spans.count;
         span++) {
        Room *room = &level->rooms.items[span->room];
        const Point middle = middle_of(room->box);
        if (span->start.y != middle.y)
            continue;
        const int32_t x = clamp32(middle.x, span->start.x, span->start.x + span->length - 1);
        if (room->centre.x == NONE || abs32(x - middle.x) < abs32(room->centre.x - middle.x))
            room->centre = (Point){x, middle.y};
    }
}

void measure_rooms(Generator *generator) {
    Level *level = &generator->level;
    LIST_RESERVE(level->rooms, level->rooms.count);
    LIST_RESERVE(generator->nodes, level->rooms.count);
    Room *rooms = level->rooms.items;
    int32_t seen = 0;
    for (int32_t i = 0; i < level->spans.count; i++) {
        const Span *span = &level->spans.items[i];
        if (span->room == seen) {
            generator->nodes.items[seen] = (Node){.last_door = NONE, .steps = NONE};
            rooms[seen++] =
                (Room){{span->start.x, span->start.y, 0, 0}, NOWHERE, 0, SHAPE_IRREGULAR};
        }
        extend(&rooms[span->room], span);
    }
    int32_t regular = 0;
    for (int32_t i = 0; i < generator->placed.count; i++) {
        const Placed *placed = &generator->placed.items[i];
        const int32_t room = room_at(generator, middle_of(placed->box));
        generator->nodes.items[room].placed = i;
        if (placed->shape == SHAPE_IRREGULAR)
            continue;
        rooms[room].shape = placed->shape;
        rooms[room].centre = middle_of(placed->box);
        regular++;
    }
    if (regular < level->rooms.count)
        centre_irregular_rooms(level);
}
