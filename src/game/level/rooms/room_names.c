/* All that a room of the game's own levels can be called. */
#include "game/level/rooms/set_pieces.h"

#include <string.h>

const char *room_name(int32_t index) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        const Purpose *purposes = theme_rules(theme)->purposes;
        for (int32_t i = 0; i < MAX_PURPOSES && purposes[i].name; i++)
            if (index-- == 0)
                return purposes[i].name;
    }
    const SetPieces pieces = set_pieces();
    return index < pieces.count ? pieces.items[index].name : NULL;
}

bool level_may_have_room(uint64_t seed, LevelId id, const char *name) {
    const RdOptions options = level_options(seed, id);
    for (int32_t i = 0; i < RD_MAX_PREFABS; i++)
        if (options.prefabs[i] && strcmp(rd_prefab_name(options.prefabs[i]), name) == 0)
            return true;
    const Purpose *purposes = theme_rules(id.theme)->purposes;
    for (int32_t i = 0; i < MAX_PURPOSES && purposes[i].name; i++)
        if (strcmp(purposes[i].name, name) == 0)
            return true;
    return false;
}
