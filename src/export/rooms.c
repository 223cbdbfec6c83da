#include "export/rooms.h"

#include "game/generation.h"

#include <stdlib.h>

static bool leads_on(const RdRoom *room) {
    return room->role == RD_ROLE_ROUTE || room->role == RD_ROLE_STAIRS;
}

/* Depth first from the start, looking into the side rooms before going on towards the stairs. */
static void number_rooms(RoomNotes *notes, const RdLevel *level) {
    int32_t *stack = memory_new(2 * level->corridor_count + 1, sizeof *stack);
    int32_t waiting = 0, numbered = 0;
    stack[waiting++] = level->start_room;
    while (waiting > 0) {
        const int32_t room = stack[--waiting];
        if (notes->numbers[room])
            continue;
        notes->walk[numbered++] = room;
        notes->numbers[room] = numbered;
        for (int32_t pass = 0; pass < 2; pass++)
            EACH_EXIT(way, &notes->graph, room)
                if (leads_on(&level->rooms[way->leads_to]) == (pass == 0))
                    stack[waiting++] = way->leads_to;
    }
    free(stack);
}

static void light_rooms(RoomNotes *notes, const ExportedLevel *exported) {
    for (int32_t room = 0; room < exported->level->room_count; room++) {
        Place *place = &notes->places[room];
        const Lamps lamps = lamps_of_room(exported->level, room, place, exported->id.condition);
        place->dark = !exported->bare && lamps.count == 0;
        for (int32_t i = 0; i < lamps.count && !exported->bare; i++)
            if (lamps.items[i].hung)
                notes->lamps[room].items[notes->lamps[room].count++] = lamps.items[i];
    }
}

RoomNotes room_notes_new(const ExportedLevel *exported) {
    const RdLevel *level = exported->level;
    RoomNotes notes = {.places = memory_new(level->room_count, sizeof(Place)),
                       .lamps = memory_new(level->room_count, sizeof(Lamps)),
                       .numbers = memory_new(level->room_count, sizeof(int32_t)),
                       .walk = memory_new(level->room_count, sizeof(int32_t))};
    graph_build(&notes.graph, level->room_count, level->corridors, level->corridor_count, NULL,
                level->start_room);
    level_places(notes.places, level, exported->seed.value, exported->id);
    number_rooms(&notes, level);
    light_rooms(&notes, exported);
    return notes;
}

void room_notes_free(RoomNotes *notes) {
    free(notes->places);
    free(notes->lamps);
    free(notes->numbers);
    free(notes->walk);
    rd_graph_free(&notes->graph);
}
