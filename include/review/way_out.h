/* The search for a way out of a death: the latest turn from which it finds commands that escape.
 *
 * The commands are chosen by a planner that is shown only the view, turn by turn, as a player is.
 * The real game answers them, and says whether they escape. The search counts turns, not time, so
 * it gives the same answer on any machine. */
#ifndef REVIEW_WAY_OUT_H
#define REVIEW_WAY_OUT_H

#include "game/timeline.h"

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    Branch branch; /* has no commands if none was found */
    int32_t turn;  /* on which it begins; with none, the earliest that was tried */
    bool leaves;   /* by the stairs; otherwise it ends with nothing hunting the player */
    int32_t health, max_health; /* at its end */
} WayOut;

/* The timeline must end in a death. The search gives up soon after `stop` is set, unless that is
 * NULL. Release the result with free(way.branch.commands.items). */
WayOut way_out_search(const Timeline *timeline, const atomic_bool *stop);

static inline bool way_out_is_found(const WayOut *way) {
    return way->branch.commands.count > 0;
}

/* Whether the player has escaped without leaving the level: nothing hunts them, and they could
 * stand still for some turns and come to no harm. */
bool game_is_at_peace(const Game *game);

#endif
