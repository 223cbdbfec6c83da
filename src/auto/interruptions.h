/* Compares each view with the last, to tell what is new enough to interrupt an action. */
#ifndef AUTO_INTERRUPTIONS_H
#define AUTO_INTERRUPTIONS_H

#include "auto/action.h"
#include "auto/monster_memory.h"

/* A reason to stop, and what it is about. All zeros is no reason. */
typedef struct {
    Stop stop;
    Kind subject;
} Reason;

/* All zeros has seen nothing. */
typedef struct {
    int32_t health, wagers_seen;
    bool in_seep, escaping;
    bool marks_harmless; /* there are some within a step, and none of those would do anything */
    Point at;
    MonsterMemory monsters;
} Awareness;

/* Takes in the view, and returns the most pressing change since the last one. */
Reason awareness_update(Awareness *awareness, const View *view);

static inline bool in_seep(const View *view, Point at) {
    return view_spot(view, at).flags & SPOT_SEEP;
}

static inline bool is_marked(const Awareness *awareness, const View *view, Point at) {
    return !awareness->marks_harmless && (view_spot(view, at).flags & SPOT_MARKED);
}

#endif
