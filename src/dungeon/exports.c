/* The release, and the one exported copy of each function that the header defines inline. */
#include "base/version.h"
#include "raydelve/dungeon.h"

const char *rd_version(void) {
    return RELEASE;
}

// NOLINTBEGIN(readability-redundant-declaration): these make C emit the definitions.
extern inline RdPoint rd_prefab_cell(const RdRoom *room, RdPoint drawn);
extern inline RdTile rd_tile_at(const RdLevel *level, RdPoint at);
extern inline int32_t rd_room_at(const RdLevel *level, RdPoint at);
extern inline int32_t rd_loop_count(const RdLevel *level);
extern inline const RdPoint *rd_corridor_path(const RdLevel *level, const RdCorridor *corridor);
extern inline int32_t rd_other_room(const RdCorridor *corridor, int32_t room);
extern inline int32_t rd_door_index(const RdCorridor *corridor, int32_t room);
extern inline const RdExit *rd_first_exit(const RdGraph *graph, int32_t room);
extern inline const RdExit *rd_next_exit(const RdGraph *graph, const RdExit *way);
extern inline bool rd_is_bridge(const RdGraph *graph, int32_t corridor);
extern inline bool rd_is_beyond(const RdGraph *graph, int32_t bridge, int32_t room);
// NOLINTEND(readability-redundant-declaration)
