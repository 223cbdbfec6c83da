/* Whether a turn has brought a danger, so that keys typed ahead of it should be dropped. */
#ifndef UI_SCREEN_ALARM_H
#define UI_SCREEN_ALARM_H

#include "game/view.h"

/* What the player had before them when they gave the latest command. */
typedef struct {
    Point at;
    Phase phase;
    int32_t health;
    int32_t monster_count;
    int32_t monsters[MAX_MONSTERS];
} ViewSnapshot;

ViewSnapshot take_snapshot(const View *view);

/* For a new monster, a hit that leaves health low, a mark underfoot, or a choice or an ending. */
bool is_alarming(const ViewSnapshot *before, const View *view);

#endif
