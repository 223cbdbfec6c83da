#include "scout/subject.h"

#include "game/things.h"

#include <string.h>

static bool covers(const Subject *subject, Kind kind, Kind trait) {
    return (subject->kinds[kind] || subject->kinds[trait]) &&
           (!subject->trait || subject->trait == trait);
}

static int32_t count_prizes(const Subject *subject, const LevelCounts *level) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->prizes.count; i++) {
        const Item prize = level->prizes.items[i];
        count += covers(subject, (Kind)prize.kind, (Kind)prize.trait) ? prize.count : 0;
    }
    for (int32_t i = 0; subject->type == SUBJECT_RELIC && i < level->offer.count; i++)
        count += subject->kinds[level->offer.relics[i]];
    return count;
}

static int32_t count_places(const Subject *subject, const LevelCounts *level) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->places.count; i++)
        count += strcmp(level->places.items[i].name, subject->name) == 0;
    return count;
}

static int32_t count_things(const Subject *subject, const LevelCounts *level) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        count += covers(subject, thing->kind, thing->trait) ? 1 + thing->extra : 0;
    }
    return count;
}

int32_t subject_count(const Subject *subject, CountCache *cache, int32_t depth, int32_t side) {
    const LevelId id = count_cache_get(cache, depth, side, PART_ID)->id;
    switch (subject->type) {
    case SUBJECT_THEME:
        return id.theme == subject->theme;
    case SUBJECT_LEVEL_CONDITION:
        return subject->kinds[id.condition];
    case SUBJECT_PRIZE:
    case SUBJECT_RELIC:
        return count_prizes(subject, count_cache_get(cache, depth, side, PART_PRIZES));
    case SUBJECT_PLACE:
        if (!level_may_have_room(cache->seed, id, subject->name))
            return 0;
        return count_places(subject, count_cache_get(cache, depth, side, PART_PLACES));
    case SUBJECT_ROOMS:
        return count_cache_get(cache, depth, side, PART_LAYOUT)->rooms;
    case SUBJECT_LOOPS:
        return count_cache_get(cache, depth, side, PART_LAYOUT)->loops;
    default:
        return count_things(subject, count_cache_get(cache, depth, side, PART_THINGS));
    }
}
