/* Compares each view with the last, to tell what is new enough to interrupt a chore. */
#ifndef BOT_LOOKOUT_H
#define BOT_LOOKOUT_H

#include "bot/chore.h"

/* A reason to stop, and what it is about. All zeros is no reason. */
typedef struct {
    Stop stop;
    Kind subject;
} Reason;

/* A monster as it was last seen. */
typedef struct {
    int32_t id;
    Kind kind;
    Point at;
    Mood mood;
    bool in_sight;
} Noted;

/* All zeros has seen nothing. */
typedef struct {
    int32_t depth, health;
    bool seep_risen, in_seep;
    /* Each is taken to be where it was, until it is seen elsewhere or its cell is seen empty. */
    int32_t monster_count;
    Noted monsters[MAX_MONSTERS];
} Lookout;

/* Takes in the view, and returns the most pressing change since the last one. */
Reason lookout_update(Lookout *lookout, const View *view);

/* KIND_NONE if no monster is seen or remembered there. */
Kind lookout_monster_at(const Lookout *lookout, Point at);

/* To the nearest that is seen or remembered; INT16_MAX if there is none. */
int32_t lookout_monster_distance(const Lookout *lookout, Point at);

static inline bool in_seep(const View *view, Point at) {
    return view_spot(view, at).flags & SPOT_SEEP;
}

static inline bool is_marked(const View *view, Point at) {
    return view_spot(view, at).flags & SPOT_MARKED;
}

#endif
