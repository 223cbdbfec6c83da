/* Compares each view with the last, to tell what is new enough to interrupt a chore. */
#ifndef BOT_LOOKOUT_H
#define BOT_LOOKOUT_H

#include "bot/chore.h"

/* A reason to stop, and what it is about. All zeros is no reason. */
typedef struct {
    Stop stop;
    Kind subject;
} Reason;

/* All zeros has seen nothing. */
typedef struct {
    int32_t depth, health;
    bool seep_risen, in_seep;
    /* Those in sight, and those last seen asleep, which are taken to be there still. */
    int32_t monster_count;
    Sighting monsters[MAX_MONSTERS];
} Lookout;

/* Takes in the view, and returns the most pressing change since the last one. */
Reason lookout_update(Lookout *lookout, const View *view);

/* KIND_NONE if no monster is seen or remembered there. */
Kind lookout_monster_at(const Lookout *lookout, Point at);

static inline bool in_seep(const View *view, Point at) {
    return view_spot(view, at).flags & SPOT_SEEP;
}

static inline bool is_marked(const View *view, Point at) {
    return view_spot(view, at).flags & SPOT_MARKED;
}

#endif
