#include "auto/monster_memory.h"

#include <stddef.h>

const RememberedMonster *monsters_recall(const MonsterMemory *memory, const View *view,
                                         int32_t id) {
    for (int32_t i = 0; memory->level == level_number(view->level) && i < memory->count; i++)
        if (memory->items[i].id == id)
            return &memory->items[i];
    return NULL;
}

static bool may_be_there_still(const View *view, const RememberedMonster *monster) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (view->sightings[i].id == monster->id)
            return false;
    return !(view_spot(view, monster->at).flags & SPOT_VISIBLE);
}

void monsters_remember(MonsterMemory *memory, const View *view) {
    MonsterMemory now = {.level = level_number(view->level)};
    for (const Sighting *monster = view->sightings;
         monster < view->sightings + view->sighting_count; monster++) {
        const RememberedMonster *before = monsters_recall(memory, view, monster->id);
        now.items[now.count++] = (RememberedMonster){monster->id,
                                                     monster->kind,
                                                     monster->at,
                                                     monster->mood,
                                                     view->turn,
                                                     !monster->sensed,
                                                     !monster->sensed || (before && before->seen)};
    }
    for (int32_t i = 0; memory->level == now.level && i < memory->count; i++)
        if (now.count < MAX_MONSTERS && may_be_there_still(view, &memory->items[i])) {
            now.items[now.count] = memory->items[i];
            now.items[now.count++].in_sight = false;
        }
    *memory = now;
}

Kind monsters_seen_at(const MonsterMemory *memory, Point at) {
    for (int32_t i = 0; i < memory->count; i++)
        if (memory->items[i].seen && point_equal(memory->items[i].at, at))
            return memory->items[i].kind;
    return KIND_NONE;
}

int32_t monsters_distance(const MonsterMemory *memory, Point at) {
    int32_t nearest = INT16_MAX;
    for (int32_t i = 0; i < memory->count; i++)
        if (memory->items[i].seen)
            nearest = min32(nearest, point_distance(memory->items[i].at, at));
    return nearest;
}
