/* Where monsters were last known to be. Without this, a route would swing about as they pass in
 * and out of sight. */
#ifndef AUTO_MONSTER_MEMORY_H
#define AUTO_MONSTER_MEMORY_H

#include "game/view.h"

typedef struct {
    int32_t id;
    Kind kind;
    Point at;
    Mood mood;
    int32_t turn;
    bool in_sight;
    bool seen; /* at some time, and not only heard */
} RememberedMonster;

/* All zeros remembers none. */
typedef struct {
    int32_t level;
    int32_t count;
    RememberedMonster items[MAX_MONSTERS];
} MonsterMemory;

/* Each is taken to be where it was, until it is found elsewhere or its cell is seen empty. */
void monsters_remember(MonsterMemory *memory, const View *view);

/* NULL if that monster is not remembered. */
const RememberedMonster *monsters_recall(const MonsterMemory *memory, const View *view, int32_t id);

/* The kind that was seen there, or KIND_NONE. */
Kind monsters_seen_at(const MonsterMemory *memory, Point at);

/* To the nearest that was seen; INT16_MAX if there is none. */
int32_t monsters_distance(const MonsterMemory *memory, Point at);

#endif
