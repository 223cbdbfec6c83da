/* The commands that are worth trying on one turn. */
#ifndef REVIEW_PLANNER_OPTIONS_H
#define REVIEW_PLANNER_OPTIONS_H

#include "game/view.h"

enum { MAX_OPTIONS = 64 };

typedef struct {
    int32_t count;
    Command items[MAX_OPTIONS];
} TurnOptions;

/* The plainest come first. The rules may yet refuse any of them. */
TurnOptions list_options(const View *view);

#endif
