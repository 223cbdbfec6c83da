/* What the exports say of the rooms and corridors, beyond the level's own fields. */
#ifndef EXPORT_ROOMS_H
#define EXPORT_ROOMS_H

#include "export/exported_level.h"
#include "game/lamps.h"

typedef struct {
    Place *places; /* for each room; `dark` allows for the level's condition */
    Lamps *lamps;  /* only those that are hung; none on a bare level */
    int32_t *numbers;
    int32_t *walk; /* the rooms in the order of their numbers, which count from 1 */
    RdGraph graph;
} RoomNotes;

RoomNotes room_notes_new(const ExportedLevel *exported);
void room_notes_free(RoomNotes *notes);

static inline bool is_on_loop(const RoomNotes *notes, int32_t corridor) {
    return !rd_is_bridge(&notes->graph, corridor);
}

#endif
