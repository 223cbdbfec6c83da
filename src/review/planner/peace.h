/* What it is to be out of danger, for a dry run and for the real game alike. */
#ifndef REVIEW_PLANNER_PEACE_H
#define REVIEW_PLANNER_PEACE_H

#include "game/view.h"

/* Peace is a calm that lasts through so many turns of waiting, with no loss of health. */
enum { PEACE_TURNS = 5 };

static inline bool is_calm(const View *view, bool hunted) {
    return view->phase == PHASE_PLAYING && !hunted && !view->sees_marks && !view->falls.begun &&
           !(view_spot(view, view->at).flags & SPOT_SEEP);
}

#endif
